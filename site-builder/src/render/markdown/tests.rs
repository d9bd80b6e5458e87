use anyhow::anyhow;
use proptest::prelude::*;

use super::*;
use crate::seeded::{soup, source};

fn page(body: &str) -> Page {
    Page::parse("a", &source(&format!("+++\ntitle = \"a\"\n+++\n{body}"))).unwrap()
}

/// Only an expression that holds `known` has a value.
fn body_with(markdown: &str, dialect: Dialect) -> Body {
    let mut settings = Settings::default();
    settings.markdown = dialect;
    let evaluate = |code: &str, line| match code.contains("known") {
        true => Ok("42".to_owned()),
        false => Err(anyhow!("a.md:{line}: no value for {code}")),
    };
    render(&page(markdown), &settings, &[], &evaluate, &|_| None)
}

#[track_caller]
fn html(markdown: &str) -> String {
    let Body { html, findings, .. } = body_with(markdown, Dialect::default());
    assert_eq!([findings.errors, findings.warnings].concat(), [""; 0], "{markdown}");
    html
}

#[track_caller]
fn assert_gives(cases: &[(&str, &str)]) {
    for (markdown, expected) in cases {
        let html = html(markdown);
        assert!(html.contains(expected), "{markdown:?} gave {html:?}, with no {expected:?}");
    }
}

/// The first line of each error, and then of each warning.
fn told(markdown: &str) -> Vec<String> {
    let Findings { errors, warnings } = body_with(markdown, Dialect::default()).findings;
    errors.iter().chain(&warnings).flat_map(|it| it.lines().next()).map(str::to_owned).collect()
}

fn ids_in(html: &str) -> Vec<&str> {
    html.split(" id=\"").skip(1).flat_map(|it| it.split('"').next()).collect()
}

#[test]
fn formulas_are_found_in_each_spelling() {
    let squared = "<msup><mi>x</mi><mn>2</mn></msup>";
    let inline = ["$x^2$", "$x^{{2}}$", "$`x^2`$", "$ x^2 $", r"\\(x^2\\)", r"\(x^2\)", "$$x^2$$"];
    for formula in inline {
        assert_eq!(html(&format!("a {formula} b")), format!("<p>a <math>{squared}</math> b</p>\n"));
    }
    let displayed = [
        "$$x^2$$",
        "$$\nx^2\n$$",
        "$$\n\n    x^2\n\n$$",
        r"\\[x^2\\]",
        "\\[\nx^2\n\\]",
        "```math\nx^2\n```",
        "> $$\n> x^2\n> $$",
        "- a\n\n  $$\n  x^2\n  $$",
        "<div>$$x^2$$\n</div>",
    ];
    for formula in displayed {
        assert_gives(&[(formula, &format!("<math display=\"block\">{squared}</math>"))]);
    }
}

#[test]
fn markdown_keeps_out_of_a_formula() {
    assert!(!html("$a*b*c$ and $x_{1}$, ${y}_2$").contains("<em>"));
    for matrix in [r"$$\begin{matrix}a\\b\end{matrix}$$", r"\\(\begin{matrix}a\\\\b\end{matrix}\\)"]
    {
        assert_eq!(html(matrix).matches("<mtr>").count(), 2);
    }
    assert_eq!(html("$$\na\n=\nb\n- c\n$$"), html("$$a = b - c$$"));
    assert_gives(&[
        ("$a<b$ and $c>d$", "&lt;"),
        ("$x = {{ known }}$", "<mn>42</mn>"),
        ("$n$th", "</math>th"),
    ]);
}

#[test]
fn prices_variables_and_escapes_stay_text() {
    let texts = [
        "It was $5 and is now $7",
        "$5-$7",
        "$5, or 5$.",
        "US$5 and 6$",
        "$HOME/$USER",
        "a $ and a $ b",
        "$$$ and $$$",
        "$5\n\n6$",
        "${A}:${B}",
    ];
    for text in texts {
        assert_eq!(html(text), format!("<p>{}</p>\n", text.replace("\n\n", "</p>\n<p>")));
    }
    assert_gives(&[
        (r"\$x$ \(a\) \[1\] \[^2\]", "$x$ (a) [1] [^2]"),
        ("`$x$` <code>$y$</code>", "<code>$x$</code> <code>$y$</code>"),
        ("${{ known }}-${{ known }}", "$42-$42"),
        ("![$x$](//a/$b$)", "src=\"//a/$b$\" alt=\"$x$\""),
        ("````\n```math\nx\n```\n````", "```math"),
    ]);
}

#[test]
fn single_brackets_hold_a_formula_if_it_or_its_page_is_plainly_mathematics() {
    let count = |markdown| html(markdown).matches("<math").count();
    assert_eq!(count(r"\(a_i\), \(x=1\) and \(a*b*c\)"), 3);
    assert_eq!(count(r"\(x\), \(my_file\) and \(C++\); `\(x^2\)`"), 0);
    assert_eq!(count(r"Let \(x\) be \(y^2\) \(or not at all\)"), 2);
    let asking = Page::parse("a", &source("---\nmath: true\n---\n\\(x\\)")).unwrap();
    let body = render(&asking, &Settings::default(), &[], &|_, _| Ok(String::new()), &|_| None);
    assert!(body.html.contains("<math>"));
}

#[test]
fn a_formula_needs_no_style_attribute_and_may_use_the_pages_own_commands() {
    let html = html(
        r"$\newcommand{\R}{\mathbb{R}}\newcommand\sq[1]{#1^2}$
$$\begin{split} \sq{y} &\in \R \\ \boxed{a} &= \textcolor{red}{b} \! \mbox{if} \end{split}$$",
    );
    for expected in
        ["ℝ", "<mi>y</mi><mn>2</mn>", "mathcolor=\"#", "data-look=\"boxed;\"", "text-align:right"]
    {
        assert!(html.contains(expected), "{expected} in {html}");
    }
    assert!(!html.contains(" style="));
}

#[test]
fn a_formula_that_cannot_be_set_is_shown_whole_and_warned_of() {
    let markdown = "\n$\\nope *a* <b>$";
    assert!(body_with(markdown, Dialect::default()).html.contains("$\\nope *a* &lt;b&gt;$"));
    assert!(told(markdown)[0].starts_with("a.md:5: this formula shows as it is written"));
}

#[test]
fn bare_addresses_become_links_as_they_are_typed() {
    let link = |url: &str| format!("<a href=\"{url}\">{url}</a>");
    assert_gives(&[
        ("See https://a.org/b--c/__d__.py.", &(link("https://a.org/b--c/__d__.py") + ".")),
        ("(https://a.org/b_(c))", &format!("({})", link("https://a.org/b_(c)"))),
        ("**http://a.org?b&c**", &format!("<strong>{}</strong>", link("http://a.org?b&amp;c"))),
        ("|a|\n|-|\n|https://a.org|", &link("https://a.org")),
        ("https://a.org/é。", &(link("https://a.org/é") + "。")),
        (
            "www.a.org, me@a.org.",
            "href=\"http://www.a.org\">www.a.org</a>, <a href=\"mailto:me@a.org\">",
        ),
        ("[see https://a.org/b--c](//d)", "<a href=\"//d\">see https://a.org/b--c</a>"),
        ("<a href=\"//d\">https://a.org</a>", "<a href=\"//d\">https://a.org</a></p>"),
        ("[a]\n\n[a]: https://a.org", "<a href=\"https://a.org\">a</a>"),
        (
            "`https://a.org` a@2x.png git@a.org:b v@1.2",
            "<code>https://a.org</code> a@2x.png git@a.org:b v@1.2",
        ),
        ("## At https://a.org", "</span>At <a href"),
        (":tada::+1: 10:100:20 a::book::b :nope:", "🎉👍 10:100:20 a::book::b :nope:"),
    ]);
}

#[test]
fn punctuation_is_curled_in_prose_only() {
    assert_gives(&[(
        "<code>--a \"b\"...</code> <KBD>--c</KBD> -- <code>\n\n--",
        "<code>--a \"b\"...</code> <KBD>--c</KBD> – <code></p>\n<p>–",
    )]);
}

#[test]
fn a_heading_has_githubs_id_and_answers_to_the_released_one() {
    let cases: [(&str, &[&str]); 9] = [
        ("# What's new in v1.2?", &["whats-new-in-v12", "whats-new-in-v1-2"]),
        ("# Q & A -- `my_fn`", &["q--a----my_fn", "q-a-my-fn"]),
        ("# 🚀 Go", &["-go", "go"]),
        ("# A\n# A\n# A", &["a", "a-1", "a-2"]),
        // GitHub's id for the first is the released id of the second.
        ("# a.b\n# ab", &["a-b", "ab-1", "ab"]),
        ("# Bug {#12 fixed}", &["bug-12-fixed", "12"]),
        ("# Own {#mine .wide}", &["mine"]),
        ("<p id=\"a\"></p>\n\n# A", &["a", "a-1"]),
        ("# 1\n[^1]\n\n[^1]: b", &["1", "cite-1", "note-1"]),
    ];
    for (markdown, expected) in cases {
        assert_eq!(ids_in(&html(markdown)), expected, "{markdown}");
    }
    assert_eq!(told("# A {#x}\n# B {#x}"), ["a.md:5: the id `x` is already in use on this page"]);
}

#[test]
fn braces_that_end_a_heading_are_words_unless_they_are_attributes() {
    for title in ["Bug {#12 fixed}", "Half {.5}", "f{x}", "Empty {}", "Set {a, b}", "{x=1}"] {
        for markdown in [format!("# {title}"), format!("# {title} #"), format!("{title}\n===")] {
            let body = body_with(&markdown, Dialect::default());
            assert_eq!(crate::html::text(&body.html).trim(), title);
            assert_eq!(body.headings[0].title, title);
            assert_eq!(Page::parse("a", &source(&markdown)).unwrap().front.title, title);
        }
    }
    assert_eq!(Page::parse("a", &source("# A {#b .wide}")).unwrap().front.title, "A");
    assert_gives(&[("# A {.wide}", "<h1 id=\"a\" class=\"wide\">A</h1>")]);
}

#[test]
fn footnotes_are_gathered_in_the_order_of_their_citing_whatever_their_case() {
    let html =
        html("[^b]: Second\n\n[^spare]: Third\n\nA[^Été] b[^B] c[^été]\n\n[^ÉTÉ]: First\n\nEnd");
    let text = crate::html::text(&html).replace(['\n', '\u{a0}', '\u{fe0e}'], "");
    assert_eq!(text, "A1 b2 c1End1First↩↩2Second↩3Third");
    let outline = Outline::of(html.as_bytes());
    assert_eq!(outline.links.len(), 6);
    assert!(outline.links.iter().all(|link| outline.ids.contains(&link.url[1..])), "{html}");
}

#[test]
fn tasks_alerts_and_code_have_their_markup() {
    assert_gives(&[
        ("- [X] a", "<li><input class=\"task\" type=\"checkbox\" disabled checked"),
        (
            "> [!Tip]\n> a",
            "markdown-alert-tip\" role=\"note\">\n<p class=\"markdown-alert-title\">",
        ),
        (
            "```rust,ignore\nlet a;\n```",
            "class=\"language-rust\"><span class=\"keyword\">let</span> a",
        ),
        ("```{hl_lines=[2]}\n<a>\n```", "<code>&lt;a&gt;"),
    ]);
}

#[test]
fn a_no_break_space_that_spoils_a_mark_is_named() {
    for mark in ["##", "-", "12."] {
        let expected =
            format!("a.md:6: a no-break space after `{mark}` makes this line plain text");
        assert_eq!(told(&format!("a\n\n{mark}\u{a0}b")), [expected]);
    }
    assert!(told("```\n#\u{a0}a\n```\n10\u{a0}km -\u{a0}b").is_empty());
}

#[test]
fn an_expression_ends_at_its_own_braces() {
    assert_gives(&[
        ("{{ known({'a': {'b': 1}}) }}.", "<p>42.</p>"),
        ("{{ known(\"}}\") }}.", "<p>42.</p>"),
    ]);
}

#[test]
fn braces_in_literal_html_are_shown_unless_they_have_a_value() {
    assert_gives(&[
        (
            "<pre>\n{{ a }} {{1}} {% b %} {{ known }}\n\n{{ c\n</pre>",
            "{{ a }} {{1}} {% b %} 42\n\n{{ c",
        ),
        (
            "a <!-- {{< b >}} {{ --> <code>{{ c }}</code>",
            "<!-- {{< b >}} {{ --> <code>{{ c }}</code>",
        ),
    ]);
    assert_eq!(told("<script src=\"{{ a }}\"></script>").len(), 1);
}

#[test]
fn raw_marks_are_obeyed_and_taken_out() {
    assert_gives(&[
        ("a {% raw %}{{ b }} {% c %}{%- endraw -%} {{ known }}", "<p>a {{ b }} {% c %} 42</p>"),
        ("{% raw %}\n```\n{{ a }}\n```\n{% endraw %}", "<code>{{ a }}\n</code></pre>\n"),
        ("```\n{% raw %}\n{{ a }}\n{% endraw %}\n```", "<code>{{ a }}\n</code>"),
        ("`{% raw %}{% raw %}{% endraw %}`", "<code>{% raw %}</code>"),
        ("`{% raw %}` and `{% endraw %}`", "<code>{% raw %}</code> and <code>{% endraw %}</code>"),
        ("{{</* a */>}} `{{%/* b */%}}`", "{{&lt; a &gt;}} <code>{{% b %}}</code>"),
    ]);
}

#[test]
fn every_foreign_tag_is_named_with_its_line() {
    let markdown = "```\n{% raw %}\n{{ a }}\n{% endraw %}\n```\n{{< youtube\n  a >}}\n{{ '/' | relative_url }}\n\
                    {{ .Title }} {{#include a.rs}}\n{{ b }}\n{% include a.html %}\n{: .note}\n{% raw %}";
    assert_eq!(
        told(markdown),
        [
            "a.md:9: `{{< youtube a >}}` is a Hugo shortcode, which this builder does not run",
            "a.md:11: `{{ '/' | relative_url }}` is Liquid, which this builder does not run",
            "a.md:12: `{{ .Title }}` is from a Hugo template, which this builder does not run",
            "a.md:12: `{{#include a.rs}}` is an mdBook command, which this builder does not run",
            "a.md:13: no value for {{ b }}",
            "a.md:14: `{% include a.html %}` is a Liquid tag, which this builder does not run",
            "a.md:15: `{: .note}` is a list of kramdown attributes, and shows as text",
            "a.md:16: `{% raw %}` has no partner",
        ]
    );
}

#[test]
fn with_everything_turned_off_the_text_is_as_commonmark_has_it() {
    let off =
        "expressions raw math highlight bare_urls emoji tasks alerts github_ids gather_footnotes";
    let off =
        toml::from_str(&off.split(' ').map(|it| format!("{it} = false\n")).collect::<String>());
    let markdown = "{{ a }} {% raw %}{% endraw %} $x$ www.a.org :tada:\n- [ ] a\n\n> [!NOTE]\n```rust\nlet\n```\n";
    let Body { html, findings, .. } = body_with(markdown, off.clone().unwrap());
    let mut plain = String::new();
    pulldown_cmark::html::push_html(&mut plain, pulldown_cmark::Parser::new(markdown));
    assert_eq!(html.replace(" tabindex=\"0\"", ""), plain);
    assert!(findings.errors.is_empty() && findings.warnings.is_empty());
    let html = body_with("[^n]: b\n\n# v1.2\n[^n]", off.unwrap()).html;
    assert_eq!(ids_in(&html), ["n", "v1-2", "cite-1"]);
}

/// Text made of every mark that the steps look for.
fn marks() -> impl Strategy<Value = String> {
    let piece = r#"\$|\$\$|\\\\[()\[\]]|\\[()\[\]]|\{% (end)?raw %\}|\{\{</\*|\*/>\}\}|\{\{ known \}\}|[{}%@:.|`^_=&!\\é x]|https://|www\.|a\.org|:tada:|</?(pre|code|a)>|<!--|-->|\[\^a\]:?|\n(## |> |- |    |```math|===|)|\{#a\}|!\[|\]\(a\)"#;
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

/// A stand-in word holds hexadecimal digits, and nothing else here has a long run of them.
fn has_stand_in(html: &str) -> bool {
    html.split(|c: char| !c.is_ascii_hexdigit()).any(|run| run.len() >= 10)
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn any_marks_give_a_page_with_no_stand_in_left_and_no_id_twice(markdown in marks()) {
        let Body { html, headings, .. } = body_with(&markdown, Dialect::default());
        prop_assert!(!has_stand_in(&html), "{}", html);
        prop_assert!(headings.iter().all(|it| !has_stand_in(&it.title) && !has_stand_in(&it.id)));
        prop_assert_eq!(Outline::of(html.as_bytes()).repeated_ids, [""; 0]);
    }

    #[test]
    fn an_address_among_words_is_linked_whole(
        address in "https?://[a-z]{1,5}\\.org(/([a-z]|--|__|\\*|\\.|=|\\(a\\))*[a-z]){0,3}",
        (before, after) in prop::sample::select(&[("", ""), ("(", ")"), ("*", "*"), ("\"", "\".")]),
    ) {
        let html = html(&format!("See {before}{address}{after} here"));
        prop_assert!(html.contains(&format!("<a href=\"{address}\">{address}</a>")), "{}", html);
    }

    #[test]
    fn prices_in_a_sentence_are_never_a_formula(
        prices in prop::collection::vec(("(US)?\\$[1-9][0-9]{0,2}(\\.99|,000|k)?", "[,;]? (and |or |[a-z]{3,6} )?|/|-"), 2..6),
    ) {
        let sentence: String = prices.into_iter().map(|(price, words)| price + &words).collect();
        prop_assert_eq!(html(&sentence), format!("<p>{}</p>\n", sentence.trim_end()));
    }

    #[test]
    fn a_formula_is_set_from_just_what_was_typed(
        terms in prop::collection::vec(r"[a-z]|\*|_\{i\}x|\^\{\{2\}\}x|--|<|\\\{|\\,|\[x\]\(y\)", 0..8),
        (open, close) in prop::sample::select(&[("$", "$"), ("$`", "`$"), ("$$", "$$")]),
    ) {
        let tex = format!("a{}b", terms.concat());
        let mathml = mathml::Typesetter::default().typeset(&tex, false).unwrap();
        prop_assert_eq!(html(&format!("So {open}{tex}{close} holds")), format!("<p>So {mathml} holds</p>\n"));
    }

    #[test]
    fn whatever_is_marked_raw_is_shown_and_never_told_of(
        pieces in prop::collection::vec(r"\{\{|\}\}|\{% a %\}|\{: \.a\}|known|é | x", 0..10),
    ) {
        let text = format!("a{}b", pieces.concat());
        prop_assert_eq!(html(&format!("{{% raw %}}{text}{{% endraw %}}")), format!("<p>{text}</p>\n"));
    }

    #[test]
    fn every_heading_answers_to_its_released_id(titles in prop::collection::vec("[aB][aB1 .'-]{0,3}", 1..8)) {
        let html = html(&titles.iter().map(|title| format!("### {title}\n")).collect::<String>());
        let mut released = Ids::default();
        for (title, heading) in titles.iter().zip(html.lines()) {
            let id = released.like(&ids::released(&title.replace(" '", " ")));
            prop_assert!(ids_in(heading).contains(&id.as_str()), "{} in {}", id, html);
        }
    }

    #[test]
    fn any_tex_is_set_or_refused(
        pieces in prop::collection::vec(r"[{}\[\]^_&#1xé ]|\\(\\|newcommand|a|frac|textcolor|boxed|text|begin\{split\}|end\{split\})", 0..12),
    ) {
        if let Ok(mathml) = mathml::Typesetter::default().typeset(&pieces.concat(), true) {
            prop_assert!(!mathml.contains(" style="));
        }
    }

    #[test]
    fn each_expression_is_told_the_line_that_it_starts_on(body in soup()) {
        let page = page(&body);
        let evaluate = |expression: &str, line: usize| {
            let first_line = expression.lines().next().unwrap();
            assert!(page.text.lines().nth(line - 1).unwrap().contains(first_line));
            Ok("value".to_owned())
        };
        let html = render(&page, &Settings::default(), &[], &evaluate, &|_| None).html;
        prop_assert!(!has_stand_in(&html), "{}", html);
    }

    #[test]
    fn every_expression_between_words_is_replaced_by_its_own_value(
        pieces in prop::collection::vec(("[a-zé]{1,4}( |\n|\n\n)", "[a-z][a-z*_<\\[ ]{0,6}"), 1..8),
    ) {
        let body: String = pieces.iter().map(|(word, code)| format!("{word}{{{{{code}}}}}")).collect();
        let evaluate = |code: &str, _| Ok(format!("(({code}))"));
        let html = render(&page(&body), &Settings::default(), &[], &evaluate, &|_| None).html;
        let expected = body.replace("{{", "(({{").replace("}}", "}}))");
        prop_assert_eq!(html.replace("</p>\n<p>", "\n\n"), format!("<p>{expected}</p>\n"));
    }
}
