//! Markdown as it is written for other generators, through a whole build.
//! The unit tests in render/markdown/ have each piece of syntax.

use crate::folder::{Folder, assert_has, page};

/// A site with none of the pages that take time to build.
fn site(settings: &str) -> Folder {
    let drop = "drop = ['how-it-is-built', 'disc', 'devastation']";
    Folder::new().with("content/site.toml", format!("{drop}\n{settings}"))
}

fn stylesheet(folder: &Folder, name: &str) -> String {
    let mut assets = folder.files("dist/assets").into_iter();
    String::from_utf8(assets.find(|(it, _)| it.starts_with(name)).unwrap().1).unwrap()
}

#[test]
fn a_rich_page_builds_with_no_warning_and_alone_pays_for_its_styles() {
    let body = "> [!NOTE]\n> See[^a] $$\\begin{aligned} a &= b \\end{aligned}$$\n\n- [x] Done\n\n\
                ```js\nlet a\n```\n\n[^A]: Here.\n\n[Old](#v1-2) [new](#v12)\n\n## v1.2";
    let folder = site("words.prose.note = 'Hinweis <1>'")
        .with("content/rich.md", page(body))
        .with("content/plain.md", page("Only *words*, and `<pre>`."));
    let printed = folder.run(&["build"]);
    assert!(!printed.contains("warning"), "{printed}");
    let rich = folder.read("dist/rich/index.html");
    for expected in ["/prose.", ">Hinweis &lt;1&gt;<", "aria-label=\"Back to the text\"", "<mtable"]
    {
        assert_has(&rich, expected);
    }
    for path in ["dist/plain/index.html", "dist/index.html"] {
        assert!(!folder.read(path).contains("/prose."), "{path}");
    }
}

#[test]
fn html_may_name_a_file_as_markdown_does_but_what_worked_comes_first() {
    let body = "<img src=\"/pic.png\"> <IMG alt=pic.png SRC=pic.png> <img src='both.png'>\n\n\
                <picture><source\n  srcset=\"pic.png 1x, /both.png 2x\"></picture>\n\n\
                <a href=\"b.md#top\">b</a>";
    let folder = ["pic.png", "both.png", "a/both.png"]
        .iter()
        .fold(site(""), |folder, name| folder.with(&format!("content/{name}"), ""))
        .with("content/a.md", page(body))
        .with("content/b.md", page(""))
        .built();
    let html = folder.read("dist/a/index.html");
    assert_has(
        &html,
        "<img src=\"../pic.png\"> <IMG alt=pic.png SRC=../pic.png> <img src='both.png'>",
    );
    assert_has(&html, "srcset=\"../pic.png 1x, ../both.png 2x\"");
    assert_has(&html, "href=\"../b/#top\"");
}

#[test]
fn a_heading_makes_way_for_an_id_of_its_template() {
    let html = site("")
        .with("templates/partials/nav.html", "<nav id=\"menu\"></nav>")
        .with("content/a.md", page("## Menu"))
        .built()
        .read("dist/a/index.html");
    assert_eq!(html.matches("id=\"menu\"").count(), 1);
    assert_has(&html, "<h2 id=\"menu-1\"><a class=\"anchor\" href=\"#menu-1\">");
}

#[test]
fn one_run_tells_every_mistake_once() {
    let links: String = (0..30).map(|n| format!("[a](gone-{n})\n")).collect();
    let message = site("")
        .with(
            "content/a.md",
            "---\ntitle: A\n---\n{% include a %}\n[a]({{ site.baseurl }}/x)\n{{< b >}}",
        )
        .with("content/b.md", page(&format!("{{{{ nothing }}}}\n{links}")))
        .refuses(&["build"]);
    let places = message.lines().filter_map(|line| line.strip_prefix("error: content/"));
    let places: Vec<_> = places.flat_map(|it| it.split(": ").next()).collect();
    let expected =
        (4..=6).map(|n| format!("a.md:{n}")).chain((4..=34).map(|n| format!("b.md:{n}")));
    assert_eq!(places, Vec::from_iter(expected), "{message}");
}

#[test]
fn expressions_and_formulas_can_be_off_for_a_site_or_a_page() {
    let body = "{{ 6 * 7 }} $x$";
    let folder = site("markdown.expressions = false")
        .with("content/a.md", page(body))
        .with("content/b.md", format!("---\nexpressions: true\nmath: false\n---\n{body}"))
        .built();
    assert_has(&folder.read("dist/a/index.html"), "<p>{{ 6 * 7 }} <math>");
    assert_has(&folder.read("dist/b/index.html"), "<p>42 $x$</p>");
    // The built-in pages are written with expressions, whatever the site's own are.
    assert!(!folder.read("dist/index.html").contains("{{"));
}

#[test]
fn what_a_word_processor_puts_in_an_expression_is_named() {
    let body = "{{\u{a0}site.title\u{a0}}}\n{{ site.title\u{a0}}}\n{{ asset(“a”) }}\n{{ '\u{a0}' ~ nothing }}";
    let message = site("").with("content/a.md", page(body)).refuses(&["build"]);
    for expected in [
        "a.md:4: there is a no-break space here",
        "a.md:5: there is a no-break space here",
        "a.md:6: there is a curled quote here",
        "a.md:7: `nothing` is undefined",
    ] {
        assert_has(&message, expected);
    }
}

#[test]
fn a_variable_of_jekylls_is_said_to_be_perhaps_liquid() {
    let post = "---\ntitle: A\n---\n[a]({{ site.repository }}/issues)";
    let message = site("").with("content/a.md", post).refuses(&["build"]);
    assert_has(&message, "a.md:4: `site.repository` is undefined");
    assert_has(&message, "note: if it is Liquid");
    assert_eq!(message.matches("error:").count(), 1, "{message}");
}

#[test]
fn a_late_stylesheet_can_restyle_a_body_and_use_light_dark() {
    let css = ".mars::before { background: light-dark(#123, #456) }";
    let css = stylesheet(&site("").with("templates/styles/site/90-mine.css", css).built(), "site.");
    assert!(css.ends_with(".mars:before{background:light-dark(#123,#456)}"), "{css}");
    assert_has(&css, ".mars{--radius");
}

#[test]
fn the_longest_formula_nested_as_deep_as_it_can_be_is_set() {
    let braces = format!("${}x{}$", "{".repeat(2499), "}".repeat(2499));
    let body = format!("{braces}\n\n${}$\n\n${} x$", "{".repeat(5000), r"\hat".repeat(1249));
    let body = body + "\n\n$\\newcommand{\\a}{{\\a}} \\a$";
    let printed = site("").with("content/a.md", page(&body)).run(&["build"]);
    assert_eq!(printed.matches("warning").count(), 2, "{printed}");
}
