use proptest::prelude::*;

use super::*;

/// The coloured pieces, as `class:text`.
fn coloured(language: &str, code: &str) -> String {
    let tokens = tokens(language, code).into_iter().filter(|(class, _)| !class.is_empty());
    tokens.map(|(class, text)| format!("{class}:{text}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_kind_of_language_is_cut_where_a_reader_would() {
    let cases = [
        (
            "Rust",
            "fn go<'a>(c: &'a Orb) { 0..2; '\"'; r#\"a\"b\"#; x.type } // if",
            "keyword:fn function:go property:'a property:'a type:Orb literal:0 literal:2 string:'\"' string:r#\"a\"b\"# comment:// if",
        ),
        (
            "py",
            "def f(x=1.5):\n  '''it's'''  # no\n  return None",
            "keyword:def function:f literal:1.5 string:'''it's''' comment:# no keyword:return literal:None",
        ),
        (
            "js",
            "const a = /'/.test(`x\ny`) / 2 /* c */",
            "keyword:const string:/'/ function:test string:`x\ny` literal:2 comment:/* c */",
        ),
        ("c", "#include <a.h>\nint x;", "keyword:#include type:int"),
        (
            "sh",
            "A=1; git add for a#b $HOME | wc # n",
            "property:A function:git property:$HOME function:wc comment:# n",
        ),
        ("console", "$ ls -l\nit's if", "comment:$ function:ls"),
        ("sql", "Select 1 from t -- c", "keyword:Select literal:1 keyword:from comment:-- c"),
        ("json", "{\"a\": [\"b\", true]}", "property:\"a\" string:\"b\" literal:true"),
        (
            "yml",
            "a: it's # c\n- b: 2\nc: |\n  d: e\nf: \"g\"",
            "property:a comment:# c property:b literal:2 property:c string:d: e property:f string:\"g\"",
        ),
        (
            "toml",
            "[a]\nb = \"#\" # c\nd = [1]",
            "type:[a] property:b string:\"#\" comment:# c property:d literal:1",
        ),
        (
            "css",
            "a:hover { color: #fff; top: calc(1px) }",
            "keyword:a type::hover property:color literal:#fff property:top function:calc literal:1px",
        ),
        (
            "html",
            "<p id=\"a\">it's</p><script>let a</script>",
            "keyword:p property:id string:\"a\" keyword:p keyword:script keyword:let keyword:script",
        ),
        ("liquid", "{% if 'a' %}", "type:{% keyword:if string:'a' type:%}"),
        ("diff", "--- a\n-b\n+c\n d", "comment:--- a removed:-b added:+c"),
        ("unheard-of", "if 1", ""),
    ];
    for (language, code, expected) in cases {
        assert_eq!(coloured(language, code), expected, "{language}");
    }
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn the_html_shows_the_code_and_nothing_else(
        pieces in prop::collection::vec(r##"[ -~\n\té🪐]|['"\\#$<{]|<script>|<style>|/\*|"""|r#"|url\(|: |- |\{%|&lt;"##, 0..40),
    ) {
        let code = pieces.concat();
        for language in "rs js c py rb hs sh sql json yml toml css html diff console md".split(' ') {
            let mut html = String::new();
            write(&mut html, language, &code);
            prop_assert_eq!(&crate::html::text(&html), &code, "{}", language);
        }
    }
}
