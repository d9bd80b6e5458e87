use proptest::prelude::*;

use super::*;

/// The coloured pieces, as `class:text`.
fn coloured(language: &str, code: &str) -> String {
    let tokens = tokens(language, code).into_iter().filter(|(class, _)| !class.is_empty());
    tokens.map(|(class, text)| format!("{class}:{text}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_grammar_loads_and_colours_its_language() {
    let cases = [
        (
            "Rust",
            "fn go(c: &Orb) { 2; r#\"a\"b\"#; } // if",
            "keyword:fn function:go type:Orb literal:2 string:r#\"a\"b\"# comment:// if",
        ),
        ("rs", "/// Why (not).", "comment:/// Why (not)."),
        ("rs", "} else if x { ... \"s\" }", "keyword:else keyword:if string:\"s\""),
        (
            "py",
            "def f(x=1.5): f'{x}s'  # no",
            "keyword:def function:f literal:1.5 string:f' string:s' comment:# no",
        ),
        (
            "js",
            "const a = /'/.test(`x`) / 2",
            "keyword:const string:/'/ function:test string:`x` literal:2",
        ),
        ("ts", "let a: number = f(1)", "keyword:let type:number function:f literal:1"),
        ("tsx", "const a = <b c=\"d\" />", "keyword:const property:c string:\"d\""),
        ("c", "int x = f(1);", "type:int function:f literal:1"),
        ("c++", "class A {};", "keyword:class type:A"),
        (
            "c#",
            "public void Go() { var a = \"b\"; }",
            "keyword:public type:void function:Go keyword:var string:\"b\"",
        ),
        (
            "go",
            "func f() int { return g(1) }",
            "keyword:func function:f type:int keyword:return function:g literal:1",
        ),
        ("java", "class A { int b = 1; }", "keyword:class type:A type:int literal:1"),
        (
            "lua",
            "if a then f(\"b\") end -- c",
            "keyword:if keyword:then function:f string:\"b\" keyword:end comment:-- c",
        ),
        ("php", "echo f(\"a\", 1);", "keyword:echo function:f string:\"a\" literal:1"),
        ("rb", "gem \"a\" # c", "function:gem string:\"a\" comment:# c"),
        ("sh", "git add a#b | wc # n", "function:git function:wc comment:# n"),
        (
            "sql",
            "Select 'a' from t -- c",
            "keyword:Select string:'a' keyword:from type:t comment:-- c",
        ),
        ("json", "{\"a\": [\"b\", true]}", "property:\"a\" string:\"b\" literal:true"),
        ("yml", "a: it's # c\nb: 2", "property:a string:it's comment:# c property:b literal:2"),
        (
            "toml",
            "[a]\nb = \"#\" # c\nd = [1, 2]",
            "type:a property:b string:\"#\" comment:# c property:d literal:1 literal:2",
        ),
        ("css", "a { top: calc(1) }", "keyword:a property:top function:calc literal:1"),
        (
            "html",
            "<p id=\"a\">it's</p><script>let a</script>",
            "keyword:p property:id string:a keyword:p keyword:script keyword:let keyword:script",
        ),
        ("diff", "-b\n+c\n d\n", "removed:-b added:+c"),
        ("unheard-of", "if 1", ""),
    ];
    let found = cases.map(|(language, code, _)| (language, coloured(language, code)));
    assert_eq!(found, cases.map(|(language, _, expected)| (language, expected.to_owned())));
}

#[test]
fn very_long_code_is_left_plain() {
    let code = "1,".repeat(LONGEST);
    assert_eq!(tokens("json", &code), [("", code.as_str())]);
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn the_html_shows_the_code_and_nothing_else(
        pieces in prop::collection::vec(r##"[ -~\n\té🪐]|['"\\#$<{]|<script>|<style>|/\*|"""|r#"|url\(|: |- |\{%|&lt;"##, 0..40),
    ) {
        let code = pieces.concat();
        for language in "rs js c py rb sh sql json yml toml css html diff".split(' ') {
            let mut html = String::new();
            write(&mut html, language, &code);
            prop_assert_eq!(&crate::html::text(&html), &code, "{}", language);
        }
    }
}
