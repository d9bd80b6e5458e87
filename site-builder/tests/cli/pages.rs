//! From sources to pages.

use sha2::{Digest, Sha256};

use crate::folder::{Folder, assert_has, assert_same, page};

#[test]
fn an_empty_folder_gives_the_whole_site_and_always_the_same_bytes() {
    let site = Folder::new().built().files("dist");
    let pages =
        ["", "how-it-is-built/", "disc/", "devastation/"].map(|it| format!("{it}index.html"));
    for path in pages.iter().map(String::as_str).chain(["404.html", "_headers", "sw.js"]) {
        assert!(site.contains_key(path), "{path}");
    }
    assert!(site.keys().any(|path| path.ends_with(".wasm")));
    assert_same(&site, &Folder::new().built().files("dist"));
}

#[test]
fn assets_are_named_by_their_final_bytes() {
    for (name, bytes) in Folder::new().built().files("dist/assets") {
        let hash: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        assert_has(&name, &format!(".{}.", &hash[..10]));
    }
}

#[test]
fn init_writes_sources_that_build_the_built_in_site() {
    let folder = Folder::new();
    folder.run(&["init", "mine"]);
    assert_has(&folder.read("mine/content/site.toml"), "sky_seed");
    folder.run(&["build", "--source", "mine", "--out", "public"]);
    assert_same(&folder.files("public"), &Folder::new().built().files("dist"));
}

#[test]
fn init_never_overwrites() {
    let folder = Folder::new().with("content/index.md", "mine");
    assert_has(&folder.run(&["init", "."]), "kept  ./content/index.md");
    assert_eq!(folder.read("content/index.md"), "mine");
    assert!(folder.has("templates/base.html"));
}

#[test]
fn a_site_folder_of_format_1_still_builds() {
    let folder = Folder::new().with_fixture("site-format-1", "").built();
    let notes = folder.read("dist/notes/index.html");
    for expected in [
        "<a href=\"../notes/\">Log</a>",
        "<h1>Notes, Orrery: What was seen.</h1>",
        "Contents: <a href=\"#rings\">2 Rings</a>",
        "</h2>\n<div class=\"planet saturn\"></div>\n<p><img src=\"../notes/ring.svg\"",
        "10 rungs: <a href=\"../\">play</a>",
        "<p>Sun 9 285 45 ../ notes/</p>",
    ] {
        assert_has(&notes, expected);
    }
    assert_has(&folder.read("dist/404.html"), ".contents{background:url(\"data:image/svg+xml");
    assert!(!folder.has("dist/how-it-is-built"));
}

#[test]
fn the_seed_changes_the_sky_and_a_colour_changes_the_stylesheet() {
    let names = |settings: &str, prefix: &str| -> Vec<String> {
        let assets = Folder::new().with("content/site.toml", settings).built().files("dist/assets");
        assets.into_keys().filter(|name| name.starts_with(prefix)).collect()
    };
    assert_ne!(names("", "sky-"), names("sky_seed = 2", "sky-"));
    assert_ne!(names("", "site."), names("planets.earth = \"#ff0000\"", "site."));
}

#[test]
fn the_home_page_follows_the_sites_title_until_it_has_its_own() {
    let folder = Folder::new().with("content/site.toml", "title = \"Orrery\"");
    folder.run(&["init", "."]);
    let folder = folder.built();
    assert_has(&folder.read("dist/index.html"), "<title>Orrery</title>");
    let own = folder.read("content/index.md").replacen("\"Accretion\"", "\"Play\"", 1);
    let folder = folder.with("content/index.md", own).built();
    assert_has(&folder.read("dist/index.html"), "<title>Play · Orrery</title>");
}

#[test]
fn a_template_overrides_only_its_namesake() {
    let folder = Folder::new()
        .with("templates/partials/nav.html", "<nav>mine</nav>")
        .with("content/a.md", page("Text."))
        .built();
    let html = folder.read("dist/a/index.html");
    assert_has(&html, "<nav>mine</nav>");
    assert_has(&html, "class=\"wordmark\"");
}

#[test]
fn a_page_keeps_the_built_in_words_that_it_leaves_out() {
    let game =
        "+++\ntitle = \"Mine\"\ntemplate = \"accretion.html\"\nwords.score = \"Mass\"\n+++\n";
    let html = Folder::new().with("content/index.md", game).built().read("dist/index.html");
    assert_has(&html, ">Mass<");
    assert_has(&html, "Out of room");
}

#[test]
fn a_dropped_page_goes_with_its_program_and_the_links_to_it() {
    let folder = Folder::new()
        .with("content/site.toml", "drop = [\"game\"]")
        .with("content/game.md", "+++\ntitle = \"Game\"\nnav = 5\n+++\n{{ asset(\"own.txt\") }}")
        .with("templates/assets/own.txt", "only the dropped page uses this")
        .with("content/a.md", page("[One](game.md) <a href='../game/#x' id=two>Two</a>"))
        .built();
    let html = folder.read("dist/a/index.html");
    assert_has(&html, "<a >One</a> <a  id=two>Two</a>");
    assert!(!html.contains("game/") && !folder.has("dist/game"));
    assert!(!folder.files("dist/assets").keys().any(|name| name.starts_with("own.")));
}

#[test]
fn any_built_in_page_can_be_dropped() {
    let whole = Folder::new().built().files("dist");
    for path in whole.keys().filter(|path| path.ends_with(".html")) {
        let name = path.trim_end_matches("/index.html").trim_end_matches(".html");
        let folder = Folder::new().with("content/site.toml", format!("drop = [{name:?}]"));
        for arguments in [&["build"][..], &["build", "--base-url", "https://example.org/"]] {
            assert!(!folder.run(arguments).contains("warning"), "{name}");
            let is_its =
                |file: &String| file == path || file.starts_with(&format!("assets/{name}."));
            assert!(!folder.files("dist").keys().any(is_its), "{name}");
        }
    }
}

#[test]
fn links_may_name_files_as_an_editor_shows_them() {
    let body =
        "![](my%20photo.png) [a](<trips/é.md#top>) [b](/trips/é/) [c](../trips/é) <me@x.org>";
    let folder = Folder::new()
        .with("content/a.md", page(body))
        .with("content/my photo.png", [0x89, 0, 0xff])
        .with("content/trips/é.md", page(""))
        .built();
    let html = folder.read("dist/a/index.html");
    for url in ["../my%20photo.png", "../trips/%C3%A9/#top", "../trips/%C3%A9/", "mailto:me@x.org"]
    {
        assert_has(&html, &format!("=\"{url}\""));
    }
    assert_eq!(folder.files("dist")["my photo.png"], [0x89, 0, 0xff]);
}

#[test]
fn expressions_are_evaluated_only_outside_code() {
    let body = "{{ 2 * 3 * 7 }} `{{ a }}` \\{{ b }} {{ \"<i>\" }}\n\n    {{ c }}\n\n{{ 1 + 1 }}";
    let html = Folder::new().with("content/a.md", page(body)).built().read("dist/a/index.html");
    assert_has(&html, "<p>42 <code>{{ a }}</code> {{ b }} &lt;i&gt;</p>");
    assert_has(&html, "<code>{{ c }}\n</code></pre>\n<p>2</p>");
}

#[test]
fn dates_among_the_words_are_text() {
    let text = "+++\ntitle = \"A\"\nwords.on = [2024-02-29]\n+++\n{{ site.words.since }} {{ page.words.on[0] }}";
    let folder = Folder::new().with("content/site.toml", "words.since = 1999-12-31");
    let html = folder.with("content/a.md", text).built().read("dist/a/index.html");
    assert_has(&html, "<p>1999-12-31 2024-02-29</p>");
}

#[test]
fn a_folder_without_sources_is_pointed_out() {
    let folder = Folder::new().with("mine/content/a.md", page(""));
    assert_has(&folder.run(&["build"]), "This is the built-in site");
    assert!(!folder.run(&["build", "--source", "mine"]).contains("built-in"));
}

#[test]
fn headings_get_distinct_ids() {
    let body = "## It's `on`\n## It's on\n## Own {#its-on-2}\n## It's on\n## ?\n## Cafe\u{301}";
    let html = Folder::new().with("content/a.md", page(body)).built().read("dist/a/index.html");
    let ids: Vec<_> = html.split("<h2 id=\"").skip(1).flat_map(|it| it.split('"').next()).collect();
    assert_eq!(ids, ["its-on", "its-on-1", "its-on-2", "its-on-3", "section", "café"]);
}

#[test]
fn a_section_links_to_itself_unless_it_holds_a_link() {
    let body = "## The set {a, b}\n## [Home](index.md)\n<h2>Raw</h2>";
    let html = Folder::new().with("content/a.md", page(body)).built().read("dist/a/index.html");
    assert_has(
        &html,
        "<h2 id=\"the-set-a-b\"><a class=\"anchor\" href=\"#the-set-a-b\">The set {a, b}</a></h2>",
    );
    assert_has(&html, "<h2 id=\"home\"><a href=\"../\">Home</a></h2>\n<h2>Raw</h2>");
}

#[test]
fn a_column_is_aligned_without_a_style_and_code_is_left_alone() {
    let body = "|a|\n|-:|\n|`<td style=\"text-align: right\">`|";
    let html = Folder::new().with("content/a.md", page(body)).built().read("dist/a/index.html");
    assert_has(&html, "<td data-align=\"right\"><code>&lt;td style=\"text-align: right\"&gt;");
}

#[test]
fn a_stylesheet_may_name_an_asset_as_an_editor_would() {
    let css = "a { background: url('../../assets/my%20art.svg?v=2#moon'); filter: url(#blur) }";
    let folder = Folder::new()
        .with("templates/assets/my art.svg", "<svg/>")
        .with("templates/styles/site/90-mine.css", css)
        .built();
    let assets = folder.files("dist/assets");
    let named = |start| assets.iter().find(|(name, _)| name.starts_with(start)).unwrap();
    let css = str::from_utf8(named("site.").1).unwrap();
    assert_has(css, &format!("url(\"{}#moon\")", named("my art.").0.replace(' ', "%20")));
    assert_has(css, "#blur");
}

#[test]
fn titles_stay_text_everywhere() {
    let title = r#"'<b>"R&D"</b>'"#;
    let folder = Folder::new()
        .with("content/site.toml", format!("title = {title}\ndescription = {title}"))
        .with(
            "content/a.md",
            format!("+++\ntitle = {title}\nnav = 1\n+++\n## {{{{ site.title }}}}"),
        )
        .built();
    for path in ["index.html", "a/index.html", "404.html"] {
        let html = folder.read(&format!("dist/{path}"));
        assert!(!html.contains("<b>\"") && !html.contains("R&D") && !html.contains("&amp;amp;"));
        assert_has(&html, "&lt;b&gt;&quot;R&amp;D&quot;");
    }
    let manifest: serde_json::Value =
        serde_json::from_str(&folder.read("dist/manifest.webmanifest")).unwrap();
    assert_eq!(manifest["name"], title.trim_matches('\''));
}

#[test]
fn a_page_can_quote_the_sizes_that_the_build_prints() {
    let quote = "({{ page_weight('b').html.raw }}, {{ page_weight('b').html.gzipped }})";
    let folder = Folder::new().with("content/a.md", page(quote)).with("content/b.md", page("B"));
    let report = folder.run(&["build"]).replace(',', "");
    let row = report.lines().find(|line| line.starts_with("b/index.html")).unwrap();
    let figures: Vec<usize> = row.split_whitespace().flat_map(str::parse).collect();
    let [raw, gzipped, 0, 0, total, _] = figures[..] else { panic!("{row}") };
    assert_eq!(raw, folder.read("dist/b/index.html").len());
    assert!(gzipped < raw && raw < total);
    assert_has(&folder.read("dist/a/index.html"), &format!("({raw}, {gzipped})"));
}

#[test]
fn a_template_can_list_the_pages() {
    let list = "{% for it in pages if it.name is startingwith 'notes/' or it.name == '404' %}\
                <a href=\"{{ root }}{{ it.url }}\">{{ it.label }}, {{ it.title }}: {{ it.words.on }}</a>\
                {% endfor %}";
    let note =
        |title| format!("+++\ntitle = '{title}'\nlabel = 'Note'\nwords.on = 2024-02-29\n+++");
    let folder = Folder::new()
        .with("content/site.toml", "drop = ['notes/c']")
        .with("content/notes/b.md", note("B"))
        .with("content/notes/a.md", note("A"))
        .with("content/notes/c.md", note("C"))
        .with("templates/page.html", list)
        .built();
    assert_eq!(
        folder.read("dist/notes/a/index.html").trim(),
        "<a href=\"../../notes/a/\">Note, A: 2024-02-29</a><a href=\"../../notes/b/\">Note, B: 2024-02-29</a>"
    );
}
