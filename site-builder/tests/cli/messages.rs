//! What a mistake in the sources is told, word for word.

use rayon::prelude::*;

use crate::folder::{Folder, assert_has, page};

type Case<'a> = (&'a str, &'a [(&'a str, &'a [u8])]);

/// Holds the message of each case's failed build against a file in snapshots/.
fn assert_told(snapshot: &str, cases: &[Case]) {
    let message = |(name, files): &Case| {
        let folder =
            files.iter().fold(Folder::new(), |folder, (path, text)| folder.with(path, text));
        let message = folder.refuses(&["build"]);
        assert!(!folder.has("dist"), "{name}");
        format!("# {name}\n{message}\n")
    };
    let messages: String = cases.par_iter().map(message).collect();
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(snapshot, messages);
    });
}

#[test]
fn front_matter_and_settings() {
    const PAGE: &str = "content/a.md";
    const SETTINGS: &str = "content/site.toml";
    assert_told(
        "front_matter_and_settings",
        &[
            ("never closed", &[(PAGE, b"+++\ntitle = \"Hello\"\n")]),
            ("YAML never closed", &[(PAGE, b"\n---\ntitle: Hello\n")]),
            ("a colon in YAML", &[(PAGE, b"---\nnav: 1\ntitle: Moons: a list\n---\n")]),
            ("TOML for YAML", &[(PAGE, b"---\ntitle = \"Hello\"\n---\n")]),
            ("no-break space in YAML", &[(PAGE, "---\ntitle:\u{a0}Hello\n---\n".as_bytes())]),
            ("no such day", &[(PAGE, b"---\ntitle: Hello\ndate: 2023-02-29\n---\n")]),
            ("day or month", &[(PAGE, b"---\nDate: 01/02/2024\n---\n")]),
            ("no quotes", &[(PAGE, b"\r\n+++\r\nnav = 1\r\ntitle = Hello\r\n+++\r\n")]),
            ("quotes in quotes", &[(PAGE, b"+++\ntitle = \"Say \"hello\"\"\n+++\n")]),
            ("no-break space", &[(PAGE, "+++\ntitle\u{a0}= \"Hello\"\n+++\n".as_bytes())]),
            ("key below a table", &[(PAGE, b"+++\ntitle = \"Hello\"\n[words]\nnav = 1\n+++\n")]),
            ("wrong kind", &[(PAGE, b"+++\ntitle = \"Hello\"\nnav = \"first\"\n+++\n")]),
            ("Latin-1", &[(PAGE, b"+++\ntitle = \"Caf\xe9\"\n+++\n")]),
            ("unknown setting", &[(SETTINGS, b"title = \"Mine\"\nskyseed = 2\n")]),
            ("setting below a table", &[(SETTINGS, b"[words]\nhome = \"Home\"\nsky_seed = 2\n")]),
            ("setting in both places", &[(SETTINGS, b"title = \"A\"\n[words]\ntitle = \"B\"\n")]),
            ("empty title", &[(SETTINGS, b"title = \"\"")]),
            ("unknown planet", &[(SETTINGS, b"[planets]\npluto = \"#ffffff\"\n")]),
            ("bad colour", &[(SETTINGS, b"[planets]\nmars = \"#12\"\n")]),
            ("unknown page", &[(SETTINGS, b"\ndrop = [\"how-its-built\"]\n")]),
            ("newer format", &[(SETTINGS, b"format = 2\nnew_setting = true\n")]),
        ],
    );
}

#[test]
fn templates_and_expressions() {
    const OWN: (&str, &[u8]) =
        ("content/a.md", b"+++\ntitle = \"A\"\ntemplate = \"own.html\"\n+++");
    const MACRO: (&str, &[u8]) =
        ("templates/macros/m.html", b"{% macro m() %}\n{{ x }}{% endmacro %}");
    let body = |text| page(text).into_bytes();
    assert_told(
        "templates_and_expressions",
        &[
            ("undefined", &[OWN, ("templates/own.html", b"<p>\n{{ page.titel }}")]),
            (
                "undefined in a partial",
                &[("content/a.md", &body("")), ("templates/partials/nav.html", b"\n\n{{ menu }}")],
            ),
            ("syntax", &[OWN, ("templates/own.html", b"\n{% if page %}\n{% endfor %}")]),
            ("no such template", &[OWN]),
            ("no such asset", &[OWN, ("templates/own.html", b"{{ asset('sit.css') }}")]),
            ("endless include", &[OWN, ("templates/own.html", b"{% include 'own.html' %}")]),
            ("in Markdown", &[("content/a.md", &body("{{ 1 +\n1 }}\n\n{{ nothing }}"))]),
            ("no such macro", &[("content/a.md", &body("{{ figur('pile') }}"))]),
            ("inside a macro", &[("content/a.md", &body("{{ m() }}")), MACRO]),
            ("never closed", &[("content/a.md", &body("\nSay {{ site.title"))]),
            ("its own weight", &[("content/a.md", &body("{{ page_weight('a') }}"))]),
            ("CSS", &[("templates/styles/own.css", b"p {}\np:: { color: red }")]),
            ("CSS import", &[("templates/styles/own.css", b"\n@import 'other.css';")]),
            ("picture", &[("templates/logo.png", b"\x89PNG")]),
            ("CSS asset", &[("templates/styles/own.css", b"\np { background: url(skies.svg) }")]),
        ],
    );
}

#[test]
fn links_and_urls() {
    const A: &str = "content/a.md";
    let body = |text| page(text).into_bytes();
    let other: (&str, &[u8]) = ("content/other.md", &body("## Part one"));
    assert_told(
        "links_and_urls",
        &[
            ("page", &[(A, &body("gone is a word\n\n[x](gone)"))]),
            ("nearly a page", &[(A, &body("[x](other/)")), other]),
            ("nearly a page's file", &[(A, &body("[x](disk.md)"))]),
            ("a space", &[(A, &body("\n![x](my photo.png)")), ("content/my photo.png", b"")]),
            ("image", &[(A, &body("\n![x](<my photo.png>)"))]),
            ("anchor", &[(A, &body("[x](#nowhere)\n[y](other.md#part-on)")), other]),
            ("outside", &[(A, &body("[x](../../x)"))]),
            (
                "in a template",
                &[
                    (A, &body("")),
                    ("templates/partials/nav.html", b"\n<a href=\"{{ root }}gone/\">x</a>"),
                ],
            ),
            ("from the root", &[("templates/partials/nav.html", b"<a href=\"/404.html\">x</a>")]),
            ("on the 404 page", &[("content/404.md", &body("[x](how-it-is-built/)"))]),
            ("in a copied page", &[("content/own.html", b"<p>\n<img src=gone.png>")]),
            ("in a copied .HTM", &[("content/own.HTM", b"<img src=gone.png>")]),
            ("without JavaScript", &[(A, &body("<noscript><img src=gone.png></noscript>"))]),
            ("a page and the builder", &[("content/_headers.md", &body(""))]),
            ("two pages", &[(A, &body("")), ("content/a/index.md", &body(""))]),
            ("two extensions", &[(A, &body("")), ("content/a.markdown", &body(""))]),
            ("a page and a copy", &[("content/index.html", b"")]),
            ("a page and a file", &[(A, &body("")), ("content/a", b"")]),
        ],
    );
}

#[test]
fn limits() {
    let deep_path = format!("content/{}a.md", "d/".repeat(40));
    let deep_toml = format!("drop = {}", "[".repeat(100_000));
    let chain = |links| page(&format!("{{{{ {}1 }}}}", "1+".repeat(links)));
    Folder::new().with("content/a.md", chain(4990)).built();
    let endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}";
    let deep_expression = page(&format!("{{{{ {} }}}}", "(".repeat(1000)));
    assert_told(
        "limits",
        &[
            ("size", &[("content/a.md", &vec![b'a'; 9 << 20])]),
            ("folders", &[(&deep_path, b"")]),
            ("quotes", &[("content/a.md", page(&">".repeat(100_000)).as_bytes())]),
            ("settings", &[("content/site.toml", deep_toml.as_bytes())]),
            ("expression", &[("content/a.md", deep_expression.as_bytes())]),
            ("chain", &[("content/a.md", chain(100_000).as_bytes())]),
            ("chain in a template", &[("templates/own.html", chain(100_000).as_bytes())]),
            ("loops", &[("templates/404.html", endless.as_bytes())]),
            ("CSS", &[("templates/styles/own.css", "a{".repeat(100_000).as_bytes())]),
        ],
    );
}

#[test]
fn lists_and_stylesheets_nest_as_deep_as_the_limit() {
    let list = |depth: usize| page(&format!("{}*x*", "- ".repeat(depth - 1)));
    let css = format!("{}color: red{}", "a {".repeat(100), "}".repeat(100));
    let folder =
        Folder::new().with("content/a.md", list(100)).with("templates/styles/a.css", css).built();
    assert_eq!(folder.read("dist/a/index.html").matches("<ul>").count(), 99);
    assert_has(&folder.with("content/a.md", list(101)).refuses(&["build"]), "more than 100 deep");
}

#[test]
fn the_limit_on_steps_is_for_a_whole_page() {
    let slow = "{% macro slow() %}{% for a in range(10) %}{% for b in range(50000) %}\
                {% endfor %}{% endfor %}{% endmacro %}";
    let folder = Folder::new().with("templates/macros/slow.html", slow);
    let folder = folder.with("content/a.md", page("{{ slow() }}")).built();
    let message =
        folder.with("content/a.md", page(&"{{ slow() }}\n".repeat(1000))).refuses(&["build"]);
    assert_has(&message, "error: content/a.md:");
    assert_has(&message, "runs for more than 5000000 steps");
}

#[test]
fn a_namespace_may_not_hold_itself_or_grow_without_end() {
    let with = |code: &str| {
        let start = "{% set a = namespace(x=0) %}{% set b = namespace(x=a) %}";
        Folder::new().with("templates/404.html", format!("{start}\n{code}"))
    };
    let mistakes = [
        "{% set a.x = a %}{{ a }}",
        "{%- set a.x = {'y': [b]} -%}{{ a ~ '' }}",
        "{% for _ in range(99999) %}{% set a.x = [a.x] %}{% endfor %}{{ a == b }}",
    ];
    mistakes.par_iter().for_each(|code| {
        assert_has(&with(code).refuses(&["build"]), "templates/404.html:2: this namespace holds");
    });
    let fair = "{% set a.x = a.x + 1 -%}  {% set b.y = 2 %}\n{{ b.x.x }}{% raw %} {% set a.x = a %}{% endraw %}";
    assert_eq!(with(fair).built().read("dist/404.html"), "1 {% set a.x = a %}");
}

#[test]
fn a_mistake_in_a_page_that_is_weighed_is_told_as_its_own() {
    let folder = Folder::new()
        .with("content/a.md", page("{{ page_weight('b').html.raw }}"))
        .with("content/b.md", page("\n{{ nothing }}"));
    assert!(
        folder.refuses(&["build"]).starts_with("error: content/b.md:5: `nothing` is undefined")
    );
}

#[test]
fn a_no_break_space_in_an_expression_is_named() {
    let folder = Folder::new().with("content/a.md", page("{{ ladder\u{a0}| length }}"));
    assert_has(&folder.refuses(&["build"]), "content/a.md:4: there is a no-break space here");
}

#[test]
fn what_the_policy_would_block_is_warned_of() {
    let body = "<p style=\"color: red\">\n\n![](https://example.org/a.png)\n\n|a|\n|-:|\n|1|";
    let printed = Folder::new()
        .with("content/a.md", page(body))
        .with("content/copied.html", "<script>go()</script>")
        .with("templates/styles/site/90-mine.css", "a { background: url(//example.org/b.png) }")
        .run(&["build"]);
    assert_has(&printed, "warning: content/copied.html:1: the security policy blocks this inline");
    assert_has(&printed, "90-mine.css:1: the security policy blocks `//example.org/b.png`");
    assert_has(
        &printed,
        "warning: content/a.md:4: the security policy blocks this inline `style=`",
    );
    assert_has(
        &printed,
        "warning: content/a.md:6: the security policy blocks `https://example.org",
    );
    assert_eq!(printed.matches("warning").count(), 4);
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_read_is_named_with_the_cause() {
    let folder = Folder::new().with("content/a.md", page(""));
    std::os::unix::fs::symlink("gone.md", folder.path("content/b.md")).unwrap();
    assert_has(&folder.refuses(&["build"]), "content/b.md: cannot be read: No such file");
    assert_has(&folder.refuses(&["build", "--source", "gone"]), "gone: no such folder");
}
