//! The `[policy]` table, in the pages, in `_headers` and in the warnings.

use crate::folder::{Folder, assert_has, page};

const VIDEO: &str = "<iframe title=\"A\" src=\"https://www.example.org/embed/1\"></iframe>";

#[test]
fn a_blocked_frame_is_named_with_the_setting_that_then_allows_it_everywhere() {
    let setting = "frame-src = [\"https://www.example.org\"]";
    let folder = Folder::new().with("content/a.md", page(VIDEO));
    assert_has(&folder.run(&["build"]), &format!("add {setting} under [policy]"));

    let sound = "\n\n<audio src=\"https://www.example.org/a.ogg\"></audio>";
    folder.write("content/a.md", page(&format!("{VIDEO}{sound}")));
    folder.write("content/site.toml", format!("rooms = 'rooms.example.org'\n[policy]\n{setting}"));
    let printed = folder.run(&["build"]);
    assert_has(&printed, "add media-src = ");
    assert_eq!(printed.matches("warning").count(), 1, "{printed}");
    for file in ["a/index.html", "index.html", "404.html", "_headers"] {
        let text = folder.read(&format!("dist/{file}"));
        assert_has(&text, "; frame-src 'self' https://www.example.org;");
        assert_has(&text, "; connect-src 'self' wss://rooms.example.org");
    }
}

#[test]
fn a_mistake_in_the_table_is_named_with_its_line() {
    for (setting, expected) in [
        ("frame_src = 'a.org'", "did you mean `frame-src`?"),
        ("frame-src = 'https://a.org/embed?v=1'", "`https://a.org/embed?v=1` is not a source"),
        ("img-src = ['a.org; script-src *']", "`a.org;` is not a source"),
        ("img-src = true", "expected a list of sources"),
    ] {
        let folder = Folder::new().with("content/site.toml", format!("[policy]\n{setting}"));
        let message = folder.refuses(&["build"]);
        assert_has(&message, "content/site.toml:2: ");
        assert_has(&message, expected);
    }
}
