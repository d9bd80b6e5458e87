//! What docs/your-own-game.md promises of the builder. The browser's tests play the results.

use std::path::Path;

use crate::folder::{Folder, assert_has, files_in, page};

const GAME: &str = "+++\ntitle = 'Play'\ntemplate = 'mine.html'\n+++\n";

fn example() -> Folder {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("example"));
    files.into_iter().fold(Folder::new(), |folder, (path, bytes)| folder.with(&path, bytes))
}

fn asset(folder: &Folder, start: &str) -> Vec<u8> {
    folder.files("dist/assets").into_iter().find(|(name, _)| name.starts_with(start)).unwrap().1
}

fn pixels(png: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn the_example_builds_with_nothing_left_in_english() {
    let folder = example();
    let printed = folder.run(&["build", "--base-url", "https://example.org/"]);
    assert!(!printed.contains("warning"), "{printed}");
    assert_has(&folder.read("dist/spiel/index.html"), "data-name=\"Wassermelone\"");
    assert_has(&folder.read("dist/404.html"), "href=\"https://example.org/spiel/\"");
    assert_has(&folder.read("dist/index.html"), "11. April 2026");
    assert_has(&folder.read("dist/feed.xml"), "Obst statt Planeten");
}

#[test]
fn the_article_follows_the_game_to_another_page_and_numbers_follow_the_language() {
    let folder = Folder::new()
        .with("content/site.toml", "language = 'de'")
        .with("content/index.md", page("{{ page_weight('a/play').total.gzipped | number }}"))
        .with("content/a/play.md", GAME.to_owned() + "{{ 1234.56 | number(1) }}")
        .with("templates/mine.html", "{% extends 'accretion.html' %}");
    let printed = folder.run(&["build"]);
    assert_has(&printed, "content/site.toml: these are still in English: `words.");
    assert_has(&printed, "content/disc.md: these are still in English");
    assert_has(&folder.read("dist/a/play/index.html"), "<p>1.234,6</p>");

    let article = folder.read("dist/how-it-is-built/index.html");
    for link in ["\">Accretion", "?mode=orbit\"", "#replay="] {
        assert_has(&article, &format!("href=\"../a/play/{link}"));
    }
    let home = folder.read("dist/index.html");
    let weight = home.rsplit_once("<p>").unwrap().1.split('<').next().unwrap();
    assert_has(&article, &format!("is {weight} bytes"));
}

#[test]
fn a_picture_of_any_kind_reaches_the_icon_and_the_link_preview() {
    const PINK: [u8; 3] = [255, 0, 153];
    let mut picture = Vec::new();
    let mut encoder = png::Encoder::new(&mut picture, 8, 4);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&PINK.repeat(32)).unwrap();

    // Its name is wrong about its kind, and needs escaping.
    let settings = "[bodies]\nmoon = 'A \"<b>\"'\nsun.picture = 'assets/my (1).jpg'";
    let folder = Folder::new()
        .with("content/site.toml", settings)
        .with("templates/assets/my (1).jpg", picture)
        .with("content/a.md", "+++\nwords.mine = '{title} {sun}'\n+++\n{{ page.words.mine }}")
        .built();
    for name in ["icon-192.", "social."] {
        let pink = pixels(&asset(&folder, name)).chunks(3).filter(|it| *it == PINK).count();
        assert!(pink > 5000, "{name} {pink}");
    }
    assert_has(&String::from_utf8(asset(&folder, "site.")).unwrap(), "my%20%281%29.");
    let html = folder.read("dist/index.html");
    assert!(html.contains("<b>Sun</b><p></p>") && !html.contains("<b>Earth</b><p></p>"));
    assert_has(&html, "Clear every A &quot;&lt;b&gt;&quot;");
    assert!(!html.contains("\"<b>"));
    assert_has(&folder.read("dist/a/index.html"), "<p>{title} {sun}</p>");
}

#[test]
fn a_mistake_in_a_body_or_the_locale_is_named_with_its_line() {
    for (setting, expected) in [
        ("pluto = 'Plum'", "there is no planet called \"pluto\""),
        ("moon = { nmae = 'Plum' }", "did you mean `name`?"),
        ("moon = '100%'", "\"100%\" cannot be a body's name"),
        ("moon = { picture = 'plum.pgn' }", "did you mean `plum.png`?"),
        ("moon = { picture = 'plum.png' }", "`plum.png` cannot be read as a picture"),
        ("moon = { picture = 'huge.gif' }", "`huge.gif` is over the limit of 1 MB"),
    ] {
        let message = Folder::new()
            .with("content/site.toml", format!("[bodies]\n{setting}"))
            .with("templates/assets/plum.png", "no picture")
            .with("templates/assets/huge.gif", vec![0; 1_000_001])
            .refuses(&["build"]);
        assert_has(&message, "content/site.toml:2: ");
        assert_has(&message, expected);
    }
    let message =
        Folder::new().with("content/site.toml", "locale = 'Swiss German'").refuses(&["build"]);
    assert_has(&message, "content/site.toml:1: `Swiss German` is not a language tag");
}

#[test]
fn an_embedded_game_may_be_any_link_to_it_and_a_macro_of_the_same_name_is_kept() {
    let call = "{{ play('https://example.org/?mode=orbit&seed=7') }}";
    let folder = Folder::new().with("content/a.md", page(call)).built();
    assert_has(&folder.read("dist/a/index.html"), "<iframe src=\"../?mode=orbit&amp;seed=7\"");

    folder.write("content/b.md", page("{{ play(puzzle=0) }}"));
    assert_has(&folder.refuses(&["build"]), "there is no puzzle 0");
    folder.write("templates/macros.html", "{% macro play(a, puzzle) %}Mine{% endmacro %}");
    assert_has(&folder.built().read("dist/b/index.html"), "Mine");
}

#[test]
fn an_excerpt_quotes_the_sites_own_files() {
    let bot = "\u{feff}import os\r\n\r\n# Low is safe.\r\ndef aim(pile):\r\n    return pile < 3\r\nrest = 1\r\n";
    let calls = "{{ excerpt('bot.py', start='def aim') }}\n\n{{ excerpt('static/a.txt', lines=2) }}\n\n\
                 {{ excerpt('../site.toml') }}";
    let folder = Folder::new()
        .with("content/site.toml", "sky_seed = 8")
        .with("content/log/bot.py", bot)
        .with("static/a.txt", "one\n{{ two }}\nthree")
        .with("content/log/post.md", page(calls))
        .built();
    let html = folder.read("dist/log/post/index.html");
    for expected in [
        "<code><span class=\"comment\"># Low is safe.</span>\n<span class=\"keyword\">def</span>",
        " pile &lt; <span class=\"literal\">3</span></code>",
        "bot.py:3</figcaption>",
        "<code>{{ two }}</code>",
        "site.toml:1</figcaption>",
    ] {
        assert_has(&html, expected);
    }

    let mistakes = [
        ("'bot.pi'", "did you mean `bot.py`?"),
        ("'../../../outside.txt'", "there is no excerpt `../../../outside.txt`"),
        ("'bot.py', lines='5-7'", "content/log/bot.py has no lines `5-7`"),
        ("'bot.py', start='fn aim'", "no line of content/log/bot.py holds `fn aim`"),
        ("'bot.py', start='def', end='import'", "after line 4 of content/log/bot.py, no line"),
        ("'bot.py', end='rest'", "these do not choose one passage"),
        ("'photo.jpg'", "content/log/photo.jpg:1: this is not UTF-8 text"),
    ];
    let calls = mistakes.map(|(given, _)| format!("{{{{ excerpt({given}) }}}}"));
    folder.write("content/log/photo.jpg", [0xff, 0xd8, 0xff]);
    folder.write("content/log/post.md", page(&calls.join("\n\n")));
    let message = folder.refuses(&["build"]);
    mistakes.iter().for_each(|(_, expected)| assert_has(&message, expected));
}
