//! What is only copied, and what one build keeps for the next. Neither may change a result.

use std::fs::{self, File};
use std::thread::sleep;
use std::time::Duration;

use crate::folder::{assert_has, assert_same, page};
use crate::posts::{post, site};
use crate::serving::Server;

#[test]
fn static_files_are_published_as_they_are() {
    let files = [("READ ME.MD", "# {{ x }}"), ("a/index.html", "<img src=/gone>"), ("pic.png", "")];
    let folder = site("").with("content/b.md", page("![](/pic.png) [x](</READ ME.MD>)"));
    files.iter().for_each(|(path, text)| folder.write(&format!("static/{path}"), text));
    let folder = folder.built();
    files.iter().for_each(|(path, text)| assert_eq!(folder.read(&format!("dist/{path}")), *text));
    let folder = folder.with("content/pic.png", "mine").with("static/index.html", "");
    assert_has(
        &folder.run(&["build"]),
        "static/pic.png: it is left out, since content/pic.png has",
    );
    assert_eq!(folder.read("dist/pic.png"), "mine");
    assert_has(&folder.read("dist/index.html"), "data-game");

    let folder = folder.with("content/b.md", "").with("content/site.toml", "copy_static = false");
    assert!(!folder.built().has("dist/a"));
}

#[test]
fn a_site_can_be_written_to_a_folder_called_static() {
    let folder = site("").built();
    (0..2).for_each(|_| drop(folder.run(&["build", "--out", "static"])));
    assert_same(&folder.files("static"), &folder.files("dist"));
}

#[cfg(unix)]
#[test]
fn a_file_is_copied_again_only_if_it_or_its_copy_has_changed() {
    use std::os::unix::fs::MetadataExt;
    let names = ["same", "edited", "spoiled"];
    let folder = names.iter().fold(site(""), |it, name| it.with(&format!("static/{name}"), "old"));
    // A file that has only just changed is always compared.
    sleep(Duration::from_millis(2100));
    let folder = folder.built();
    let inode = || fs::metadata(folder.path("dist/same")).unwrap().ino();
    let before = inode();
    for path in ["static/edited", "dist/spoiled"] {
        let modified = fs::metadata(folder.path(path)).unwrap().modified().unwrap();
        folder.write(path, "new");
        File::open(folder.path(path)).unwrap().set_modified(modified).unwrap();
    }
    folder.run(&["build"]);
    assert_eq!(names.map(|name| folder.read(&format!("dist/{name}"))), ["old", "new", "old"]);
    assert_eq!(inode(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn the_site_is_the_same_with_a_cache_that_is_empty_full_damaged_or_out_of_reach() {
    let folder = site("");
    let built = |cache: &str| {
        let mut command = folder.command(&["build"]);
        assert!(
            command.env("XDG_CACHE_HOME", folder.path(cache)).output().unwrap().status.success()
        );
        folder.files("dist")
    };
    let expected = built("cache");
    assert_same(&built("cache"), &expected);
    let (name, mut bytes) = folder.files("cache").pop_last().unwrap();
    bytes[9999] ^= 1;
    folder.write(&format!("cache/{name}"), bytes);
    assert_same(&built("cache"), &expected);
    assert_same(&built("content/site.toml"), &expected);
}

#[test]
fn a_large_site_lists_its_files_on_request() {
    let folder = site("");
    (0..200).for_each(|number| folder.write(&format!("static/{number}.txt"), "text"));
    assert!(!folder.run(&["build"]).contains("199.txt"));
    assert_has(&folder.run(&["build", "--sizes"]), "199.txt");
}

#[test]
fn serve_answers_range_requests() {
    let folder = site("").with("static/film.mp4", "0123456789");
    let server = Server::start(&folder);
    for (range, status, extent, body) in [
        ("bytes=2-4", "206", "content-range: bytes 2-4/10", "234"),
        ("bytes=7-", "206", "content-range: bytes 7-9/10", "789"),
        ("bytes=-2", "206", "content-range: bytes 8-9/10", "89"),
        ("bytes=8-99", "206", "content-length: 2", "89"),
        ("bytes=10-", "416", "content-range: bytes */10", ""),
        ("bytes=0-1,4-5", "200", "accept-ranges: bytes", "0123456789"),
        ("seconds=1-2", "200", "content-type: video/mp4", "0123456789"),
    ] {
        let response = server.ask("/film.mp4", &format!("Range: {range}\r\n"));
        let (head, sent) = response.split_once("\r\n\r\n").unwrap();
        assert_eq!((head.split(' ').nth(1), sent), (Some(status), body), "{range}");
        assert_has(head, extent);
    }
    assert!(server.ask("/manifest.webmanifest", "Range: bytes=0-1\r\n").ends_with("\r\n{\""));
    folder.write("static/film.mp4", "a longer film");
    server.wait_for("/film.mp4", "a longer film");
}

#[test]
fn after_any_edit_serve_shows_what_it_would_if_started_afresh() {
    let folder = site("posts_per_page = 2")
        .with("content/reader.md", page("{{ posts[0].summary }}"))
        .with("content/weigher.md", page("{{ page_weight('posts/b').html.raw }}"))
        .with("content/quoter.md", page("{{ excerpt('a.txt') }}"))
        .with("content/a.txt", "First")
        .with("content/linker.md", page("[a](posts/a.md)"));
    for (day, name) in (1..).zip(["a", "b", "c"]) {
        folder.write(
            &format!("content/posts/{name}.md"),
            post(name, &format!("2024-01-0{day}"), "tags: x", "Old."),
        );
    }
    let server = Server::start(&folder);
    let edits = [
        ("content/posts/c.md", post("c", "2024-01-03", "tags: x", "Body."), "/posts/c/", "Body."),
        ("content/posts/c.md", post("Renamed", "2024-01-03", "tags: y", ""), "/tags/y/", "Renamed"),
        (
            "content/posts/c.md",
            post("Early", "2023-01-01", "draft: true", ""),
            "/posts/c/",
            "Early",
        ),
        ("content/posts/a.md", post("a", "2024-01-01", "slug: z", "Moved."), "/posts/z/", "Moved."),
        ("content/posts/d.md", post("d", "2024-01-05", "", "New."), "/posts/d/", "New."),
        ("content/a.txt", "Second".to_owned(), "/quoter/", "Second"),
        ("content/posts/_index.md", "# Devlog".to_owned(), "/posts/", "Devlog"),
        ("content/site.toml", "title = 'Orrery'".to_owned(), "/", "Orrery"),
    ];
    let paths = "/ /reader/ /weigher/ /linker/ /posts/ /posts/page/2/ /posts/a/ /posts/b/ /posts/c/ \
                 /tags/ /tags/x/ /feed.xml /_headers";
    let shown = |server: &Server, path| {
        let response = server.get(path);
        let body = response.split_once("\r\n\r\n").unwrap().1;
        body.split("/.preview/reload.js").next().unwrap().to_owned()
    };
    for (file, text, path, expected) in edits {
        // Saved whole, so that the page is never seen with the edit half made.
        folder.write("saving", text);
        fs::rename(folder.path("saving"), folder.path(file)).unwrap();
        server.wait_for(path, expected);
        let afresh = Server::start(&folder);
        for path in paths.split(' ') {
            assert_eq!(shown(&server, path), shown(&afresh, path), "{path}, after {expected}");
        }
    }
}

#[test]
fn serve_notices_a_link_that_an_edit_elsewhere_has_broken() {
    let folder = site("")
        .with("content/a.md", page("[b](../b/#part)"))
        .with("content/b.md", page("## Part"))
        .with("content/c.md", page("![](../moon.png) [Feed](../feed.xml)"))
        .with("content/posts/d.md", post("D", "2024-01-01", "tags: x", ""))
        .with("content/e.md", page("[x](../tags/x/)"))
        .with("static/moon.png", "");
    let server = Server::start(&folder);
    folder.write("content/b.md", page("## Other"));
    server.wait_for("/", "has no anchor");
    folder.write("content/posts/d.md", post("D", "2024-01-01", "tags: y", ""));
    server.wait_for("/", "the site has no `tags/x/`");
    fs::remove_file(folder.path("static/moon.png")).unwrap();
    server.wait_for("/", "the site has no `moon.png`");
}
