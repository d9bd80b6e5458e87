//! Posts, and the lists, tags and feeds that the builder makes of them.

use crate::folder::{Folder, assert_has, assert_same, page};

/// `front` is more YAML.
pub fn post(title: &str, date: &str, front: &str, body: &str) -> String {
    format!("---\ntitle: {title}\ndate: {date}\n{front}\n---\n{body}\n")
}

/// Without the article, whose figures are most of a small site's build.
pub fn site(settings: &str) -> Folder {
    Folder::new().with("content/site.toml", format!("drop = ['how-it-is-built']\n{settings}"))
}

/// Whatever stands between each `start` and the `end` after it.
fn each<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    text.split(start).skip(1).flat_map(|rest| rest.split(end).next()).collect()
}

fn listed(folder: &Folder, list: &str) -> Vec<String> {
    let html = folder.read(&format!("dist/{list}/index.html"));
    let title = |link: &str| link.split_once('>').unwrap().1.to_owned();
    each(&html, "<h2><a href=", "</a>").into_iter().map(title).collect()
}

fn link(folder: &Folder, page: &str, relation: &str) -> Option<String> {
    let html = folder.read(&format!("dist/{page}/index.html"));
    each(&html, &format!("rel=\"{relation}\" href=\""), "\"").pop().map(str::to_owned)
}

#[test]
fn a_folder_of_posts_is_listed_newest_first_a_page_at_a_time() {
    let folder = site("posts_per_page = 2")
        .with("content/log/_index.md", "---\ntitle: Devlog\n---\nWhat is *new*.")
        .with("content/log/2024-03-01-third-try.md", "No front matter.")
        .with("content/log/a.md", post("Second", "2024-02-01 23:30 -08:00", "", "Late."))
        .with("content/log/2023/b/index.md", post("First", "2 Feb 2024", "author: Ada", ""))
        .with("content/log/undated.md", "# Colophon\n\nText.")
        .with("content/log/2020-01-01-z.md", post("Fourth", "2024-04-01", "description: Why.", ""))
        .built();
    assert_eq!(listed(&folder, "log"), ["Fourth", "Third try"]);
    assert_eq!(listed(&folder, "log/page/2"), ["Second", "First"]);
    assert_eq!(listed(&folder, "log/page/3"), ["Colophon"]);
    let first = folder.read("dist/log/index.html");
    for expected in ["<p>What is <em>new</em>.</p>", "<p>Why.</p>", "<p>No front matter.</p>"] {
        assert_has(&first, expected);
    }
    assert_eq!(link(&folder, "log/page/2", "prev").unwrap(), "../../../log/");
    assert_eq!(link(&folder, "log/page/2", "next").unwrap(), "../../../log/page/3/");
    assert_eq!([link(&folder, "log", "prev"), link(&folder, "log/page/3", "next")], [None, None]);

    assert_eq!(link(&folder, "log/a", "prev").unwrap(), "../../log/2023/b/");
    assert_eq!(link(&folder, "log/a", "next").unwrap(), "../../log/2024-03-01-third-try/");
    assert_eq!(link(&folder, "log/2023/b", "prev"), None);
    let second = folder.read("dist/log/a/index.html");
    assert_has(&second, "2024-02-01T23:30:00-08:00\">1 February 2024</time>");
    assert_has(&second, "aria-current=\"true\">Devlog</a>");
    assert_has(&second, "<meta name=\"description\" content=\"Late.\">");

    let home = folder.read("dist/index.html");
    assert_has(&home, "<a href=\"log/\">Devlog</a>");
    assert!(!home.contains("devlog."));
}

#[test]
fn every_post_is_in_a_list_wherever_its_generator_kept_it() {
    let folder = site("")
        .with("content/loose.md", post("Loose", "2024-01-04", "", ""))
        .with("content/about.md", post("About", "2024-01-04", "nav: 9", ""))
        .with("content/_posts/2024-01-03-jekyll.md", "")
        .with("content/posts/series/index.md", "---\ndate: 2020-01-01\n---\n# A series")
        .with("content/posts/series/one.md", post("One", "2024-01-02", "", ""))
        .built();
    assert_eq!(listed(&folder, "posts"), ["Loose", "Jekyll", "One"]);
    assert_eq!(listed(&folder, "posts/series"), ["One"]);
    assert_eq!(link(&folder, "loose", "prev").unwrap(), "../posts/2024-01-03-jekyll/");
    assert_eq!(link(&folder, "posts/series/one", "next"), None);
}

#[test]
fn a_list_joins_the_navigation_unless_its_introduction_says_not() {
    let folder = site("")
        .with("content/log/index.md", page(""))
        .with("content/log/a.md", post("A", "2024-01-01", "", ""))
        .with("content/quiet/_index.md", "---\nnav: false\n---")
        .with("content/quiet/a.md", post("A", "2024-01-01", "", ""))
        .with("content/released/index.md", page(""))
        .with("content/released/2024-01-01-a.md", page(""))
        .built();
    let home = folder.read("dist/index.html");
    let is_linked = |list| home.contains(&format!("href=\"{list}/\""));
    assert_eq!(["log", "quiet", "released"].map(is_linked), [true, false, false]);
}

#[test]
fn tags_share_a_page_if_they_differ_only_in_spelling() {
    let folder = site("")
        .with("content/posts/a.md", post("A", "2024-01-01", "tags: game-design C", ""))
        .with("content/posts/b.md", post("B", "2024-01-02", "tags: Game Design, C++, c++", ""))
        .with("content/posts/c.md", "+++\ntaxonomies.tags = ['C#', '<b>', '..']\n+++")
        .built();
    assert_eq!(listed(&folder, "tags/game-design"), ["B", "A"]);
    for (tag, title) in [("c", "A"), ("c-plus-plus", "B"), ("c-sharp", "C")] {
        assert_eq!(listed(&folder, &format!("tags/{tag}")), [title]);
    }
    let all = folder.read("dist/tags/index.html");
    assert_has(&all, ">Game Design <small>2</small>");
    assert_has(&all, ">&lt;b&gt; <small>1</small>");
}

#[test]
fn the_feed_is_atom_with_whole_addresses() {
    let body = "![](moon.png) [Top](#top) a\u{8}b ]]>";
    let folder = site("").with("content/posts/moon.png", "").with(
        "content/posts/new.md",
        post("R&D <1>", "2024-05-01", "tags: ['\"q\"']\nauthor: [Ada]\nupdated: 2024-06-01", body),
    );
    (1..=21).for_each(|day| folder.write(&format!("content/old/2023-01-{day:02}.md"), "Old."));
    folder.run(&["build", "--base-url", "https://example.org/x/"]);
    let xml = folder.read("dist/feed.xml");
    let feed = resvg::usvg::roxmltree::Document::parse(&xml).unwrap();
    assert_eq!(feed.root_element().tag_name().namespace(), Some("http://www.w3.org/2005/Atom"));
    let texts = |name: &str| -> Vec<_> {
        feed.descendants().filter(|it| it.has_tag_name(name)).flat_map(|it| it.text()).collect()
    };
    assert_eq!(texts("title")[..3], ["Accretion", "R&D <1>", "2023-01-21"]);
    assert_eq!(texts("id").len(), 1 + 20);
    assert_eq!(texts("id")[1], "https://example.org/x/posts/new/");
    assert_eq!(texts("updated")[0], "2024-06-01T00:00:00Z");
    assert_has(texts("content")[0], "src=\"https://example.org/x/posts/moon.png\"");
    assert_has(texts("content")[0], "href=\"https://example.org/x/posts/new/#top\"");
    assert_eq!(folder.read("dist/posts/feed.xml").matches("<entry>").count(), 1);
    assert_has(&folder.read("dist/sitemap.xml"), "x/old/page/3/</loc>");

    let folder = folder.built();
    assert_has(&folder.read("dist/posts/feed.xml"), "href=\"../posts/new/\"");
    assert_has(&folder.read("dist/index.html"), "atom+xml\" href=\"./feed.xml\"");
}

#[test]
fn nothing_of_a_draft_is_published_unless_it_is_asked_for() {
    let folder = site("")
        .with("content/posts/a.md", post("Out", "2024-01-01", "", "[Soon](b/index.md)"))
        .with("content/posts/b/index.md", post("secret", "2024-01-02", "Draft: yes", ""))
        .with("content/posts/b/secret.png", "")
        .with("content/posts/c.md", post("secret", "2024-01-03", "published: false", ""))
        .with("content/_drafts/d.md", "---\ntags: secret\naliases: [/secret/]\n---\n# Unborn")
        .with("content/_drafts/secret.png", "");
    let assert_private = || {
        folder.run(&["build", "--base-url", "https://example.org/"]);
        for (path, bytes) in folder.files("dist") {
            let text = path.clone() + &String::from_utf8_lossy(&bytes);
            assert!(!text.contains("secret") && !text.contains("posts/b/"), "{path}");
        }
    };
    assert_private();
    folder.run(&["build", "--drafts"]);
    assert_eq!(listed(&folder, "posts"), ["Unborn", "secret", "secret", "Out"]);
    assert_has(&folder.read("dist/posts/b/index.html"), "class=\"draft\">Draft<");
    assert!(folder.has("dist/posts/b/secret.png"));
    assert_private();
}

#[test]
fn a_slug_moves_a_page_and_its_aliases_lead_there() {
    let front = "slug: First Light\naliases: [/2024/old.html, older, /disc/]";
    let folder = site("")
        .with("content/posts/a/index.md", post("A", "2024-01-01", front, "![](moon.png)"))
        .with("content/posts/a/moon.png", "")
        .with("content/b.md", page("[A](posts/a/index.md) [Old](/posts/older/)"));
    assert_has(&folder.run(&["build"]), "a/index.md:5: the alias /disc/ is left out");
    assert_has(&folder.read("dist/posts/first-light/index.html"), "\"../../posts/a/moon.png\"");
    assert_has(&folder.read("dist/b/index.html"), "\"../posts/first-light/\">A<");
    assert_has(&folder.read("dist/2024/old.html"), "\"0; url=../posts/first-light/\"");
    assert_has(&folder.read("dist/posts/older/index.html"), "url=../../posts/first-light/\"");

    let folder = folder
        .with("content/c.md", "---\nslug: ../../x\n---")
        .with("content/d.md", "---\naliases: [/.git/hooks]\n---\n")
        .with("content/e.md", page("[c](c.md) [f](f.md) [gone](gone)"))
        .with("content/f.md", "---\ntemplate: gone.html\n---");
    let message = folder.refuses(&["build"]);
    assert_eq!(each(&message, "error: content/", ": "), ["c.md:2", "d.md:2", "f.md:2", "e.md:4"]);
}

#[test]
fn a_released_site_keeps_its_addresses_and_its_template() {
    let folder = site("")
        .with("content/notes/2024-01-05-a.md", page(""))
        .with("content/_posts/2024-01-05-a.md", page(""))
        .with("content/guide/_index.md", page(""))
        .with("content/feed.xml", "mine")
        .with("content/notes/index.html", "mine")
        .with("templates/page.html", "mine")
        .built();
    for path in ["notes/2024-01-05-a/", "_posts/2024-01-05-a/", "notes/"] {
        assert_eq!(folder.read(&format!("dist/{path}index.html")).trim(), "mine");
    }
    assert_eq!(folder.read("dist/feed.xml"), "mine");
    assert_has(&folder.read("dist/guide/_index/index.html"), "url=../../guide/\"");

    let folder = folder.with("content/site.toml", "dates_in_names = false").built();
    assert!(!folder.has("dist/posts") && !folder.has("dist/notes/feed.xml"));
}

#[test]
fn a_page_is_the_same_however_its_front_matter_is_written() {
    let toml = "+++\ntitle = 'Moons'\ndate = 2024-05-31\ntags = ['a', 'b']\n+++\nText.";
    let others = [
        "\u{feff}---\r\nTitle: \"Moons\"\r\nDATE: May 31st, 2024\r\ntags:\r\n- a\r\n- b\r\n...\r\nText.",
        "\n--- \n# A comment\ntitle: Moons\ndate: '31/05/2024'\ntags: a, b\nauthor:\n---\n\nText.\n",
    ];
    let built = |text| site("").with("content/posts/a.md", text).built().files("dist");
    let expected = built(toml);
    others.into_iter().for_each(|text| assert_same(&built(text), &expected));
}

#[test]
fn a_title_comes_from_the_first_heading_or_the_name_and_shows_once() {
    let folder = site("")
        .with("content/a.md", "<!-- A note -->\n\nThe *real* one\n===\n\n[Up](#the-real-one)")
        .with("content/b.md", "---\ntitle: Twice\n---\n# Twice\n\nText.")
        .with("content/night_sky/index.md", "---\n\nText under a rule.")
        .built();
    for (page, title) in [("a", "The real one"), ("b", "Twice"), ("night_sky", "Night sky")] {
        let html = folder.read(&format!("dist/{page}/index.html"));
        assert_eq!(each(&html, "<h1", "</h1>"), [format!(">{title}")]);
    }
}

#[test]
fn foreign_keys_reach_templates_and_are_told_once() {
    let folder = site("")
        .with("content/a.md", "---\nlayout: x\ncover: {alt: Moon}\n---\n{{ page.extra.cover.alt }}")
        .with(
            "content/b.md",
            "+++\nlayout = 1\ntitel = 'B'\n[extra]\nmine = 2\n+++\n{{ page.extra.mine }}",
        );
    let printed = folder.run(&["build"]);
    assert_has(&printed, "b.md:3: the key `titel` does nothing\n  help: did you mean `title`?");
    assert_has(&printed, "front matter: `layout` (2 pages), `cover` (1 page)\n");
    assert_eq!(printed.matches("warning:").count(), 2);
    assert_has(&folder.read("dist/a/index.html"), "<p>Moon</p>");
    assert_has(&folder.read("dist/b/index.html"), "<p>2</p>");
}

#[test]
fn a_macro_can_read_the_posts_and_tags() {
    let latest = "{% macro latest() %}{% for it in posts[:2] %}({{ it.title }}, {{ it.date_text }}, \
                  {{ it.summary }}){% endfor %} {{ tags[0].name }} {{ tags[0].count }}{% endmacro %}";
    let folder = site("words.devlog.date = '{month} {day}, {year}'")
        .with("templates/macros/mine.html", latest)
        .with("content/a.md", page("{{ latest() }}"));
    for day in 1..=3 {
        folder.write(
            &format!("content/log/{day}.md"),
            post("T", &format!("2024-05-0{day}"), "tags: x", "Hi."),
        );
    }
    let html = folder.built().read("dist/a/index.html");
    assert_has(&html, "(T, May 3, 2024, Hi.)(T, May 2, 2024, Hi.) x 3");
}

#[test]
fn only_a_long_post_has_a_table_of_contents() {
    let sections = |words: usize| format!("## Part\n\n### Inner\n\n{}\n\n", "word ".repeat(words));
    let folder = site("")
        .with("content/posts/long.md", post("Long", "2024-01-02", "", &sections(250).repeat(3)))
        .with("content/posts/short.md", post("Short", "2024-01-01", "", &sections(9).repeat(2)))
        .built();
    let html = folder.read("dist/posts/long/index.html");
    assert_eq!(each(&html, "<li><a href=\"#", "\""), ["part", "part-1", "part-2"]);
    assert_eq!(html.matches("<li class=\"inner\">").count(), 3);
    assert!(!folder.read("dist/posts/short/index.html").contains("class=\"contents\""));
}

#[test]
fn a_long_navigation_is_kept_whole_on_one_page() {
    let folder = site("");
    (0..30).for_each(|n| {
        folder.write(&format!("content/{n}.md"), format!("---\nnav: {}\n---", 10 + n))
    });
    let links = |folder: &Folder| {
        each(&folder.read("dist/7/index.html"), "<nav", "</nav>")[0].matches("<a ").count()
    };
    let folder = folder.built();
    assert_eq!(links(&folder), 5);
    assert_eq!(folder.read("dist/all-pages/index.html").matches("<li>").count(), 33);
    assert_eq!(links(&folder.with("content/site.toml", "nav_limit = 0").built()), 34);
}
