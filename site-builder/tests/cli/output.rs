//! The output folder: nothing is lost, and no page is ever broken.

use std::fs;
use std::process::Stdio;

use crate::folder::{Folder, assert_has, assert_same, page};

#[test]
fn a_failed_build_leaves_the_site_untouched() {
    let folder = Folder::new().built();
    let before = folder.files("dist");
    folder.write("content/site.toml", "sky_seed = 2");
    folder.write("content/z.md", page("[broken](gone)"));
    folder.refuses(&["build"]);
    assert_same(&before, &folder.files("dist"));
}

#[test]
fn only_the_builders_own_files_are_removed() {
    let folder = Folder::new()
        .with("dist/.git/HEAD", "ref")
        .with("dist/CNAME", "example.org")
        .with("content/old/a.md", page(""))
        .with("content/kept.md", page(""))
        .built()
        .with("dist/kept/mine.txt", "mine");
    fs::remove_dir_all(folder.path("content")).unwrap();
    let folder = folder.with("content/site.toml", "sky_seed = 2").built();
    assert!(!folder.has("dist/old"));

    let expected = Folder::new()
        .with("content/site.toml", "sky_seed = 2")
        .built()
        .with("dist/.git/HEAD", "ref")
        .with("dist/CNAME", "example.org")
        .with("dist/kept/mine.txt", "mine");
    assert_same(&folder.files("dist"), &expected.files("dist"));
}

#[test]
fn a_file_that_was_there_first_stays_even_if_the_sources_once_had_its_twin() {
    let folder = Folder::new()
        .with("dist/CNAME", "example.org")
        .with("content/CNAME", "example.org")
        .built();
    fs::remove_file(folder.path("content/CNAME")).unwrap();
    assert!(folder.built().has("dist/CNAME"));
}

#[test]
fn a_page_that_changes_letter_case_goes_only_when_the_build_succeeds() {
    let folder = Folder::new().with("content/About.md", page("")).built();
    fs::rename(folder.path("content/About.md"), folder.path("content/about.md")).unwrap();
    let folder = folder.with("dist/b.txt", "mine").with("content/b.txt", "in its way");
    let before = folder.files("dist");
    folder.refuses(&["build"]);
    assert_same(&before, &folder.files("dist"));

    fs::remove_file(folder.path("dist/b.txt")).unwrap();
    let files = folder.built().files("dist");
    assert!(files.contains_key("about/index.html") && !files.contains_key("About/index.html"));
}

#[test]
fn an_output_folder_of_format_1_is_still_known() {
    let folder = Folder::new().with_fixture("output-format-1", "dist/").built();
    assert!(!folder.has("dist/old") && folder.has("dist/kept.txt"));
}

#[test]
fn a_folder_that_the_builder_did_not_make_is_refused() {
    let folder = Folder::new().with("dist/thesis.txt", "years of work");
    assert_has(
        &folder.refuses(&["build"]),
        "it holds `thesis.txt`, and accretion-site did not make",
    );
    assert_eq!(folder.files("dist").len(), 1);
}

#[test]
fn a_file_that_the_builder_did_not_write_is_never_overwritten() {
    let folder =
        Folder::new().built().with("dist/a/index.html", "mine").with("content/a.md", page(""));
    let before = folder.files("dist");
    assert_has(&folder.refuses(&["build"]), "dist/a/index.html: accretion-site did not write it");
    assert_same(&before, &folder.files("dist"));
}

#[test]
fn a_folder_that_overlaps_the_sources_is_refused() {
    let folder = Folder::new().with("site/content/a.md", page(""));
    let refusal = |out| folder.refuses(&["build", "--source", "site", "--out", out]);
    for out in [".", "site", "site/new/.."] {
        assert_has(&refusal(out), "it holds the sources");
    }
    for out in ["site/content", "site/content/out", "site/templates/out"] {
        assert_has(&refusal(out), "it is among the sources");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("site", folder.path("link")).unwrap();
        assert_has(&refusal("link"), "it holds the sources");
    }
    assert_eq!(folder.files("site").len(), 1);
}

#[test]
fn a_list_of_built_files_that_is_damaged_or_newer_is_not_acted_on() {
    for (list, cause) in [
        ("{\"format\": 1, \"files\": [\"a", "is damaged"),
        ("{\"format\": 2, \"files\": []}", "a newer accretion-site"),
        ("{\"format\": 1, \"files\": [\"../mine.txt\"]}", "outside the folder"),
    ] {
        let folder = Folder::new().with("mine.txt", "").with("dist/.accretion-site.json", list);
        assert_has(&folder.refuses(&["build"]), cause);
        assert!(folder.has("mine.txt"));
    }
}

#[test]
fn a_file_can_become_a_folder_and_back() {
    let folder = Folder::new().with("content/a", "file").built();
    fs::remove_file(folder.path("content/a")).unwrap();
    let folder = folder.with("content/a.md", page("")).built();
    assert!(folder.has("dist/a/index.html"));
    fs::remove_file(folder.path("content/a.md")).unwrap();
    assert_eq!(folder.with("content/a", "file").built().read("dist/a"), "file");
}

#[test]
fn a_build_that_is_killed_leaves_every_page_working_and_the_next_tidies_up() {
    let folder = Folder::new();
    (0..300).for_each(|number| folder.write(&format!("content/{number}.md"), page("")));
    let folder = folder.built();
    let staging = || folder.has("dist/.accretion-site.stage");
    let mut seeds = 100..200;

    for waits_for_pages in [false, true] {
        // A build may finish before the signal reaches it, so it is tried until one is caught.
        let is_caught = seeds.any(|seed| {
            folder.run(&["build"]);
            let first_page = folder.read("dist/0/index.html");
            let has_moved = || folder.read("dist/0/index.html") != first_page;
            let is_time = || if waits_for_pages { has_moved() } else { staging() };
            folder.write("content/site.toml", format!("sky_seed = {seed}"));
            let mut build = folder.command(&["build"]).stdout(Stdio::null()).spawn().unwrap();
            while !is_time() && build.try_wait().unwrap().is_none() {}
            build.kill().unwrap();
            build.wait().unwrap();
            staging()
        });
        assert!(is_caught, "no build was interrupted");

        let files = folder.files("dist");
        for (path, bytes) in files.iter().filter(|(path, _)| path.ends_with("index.html")) {
            let html = str::from_utf8(bytes).unwrap();
            assert!(html.ends_with("</html>\n"), "{path} is cut short");
            for asset in html.split("assets/").skip(1).flat_map(|rest| rest.split('"').next()) {
                assert!(files.contains_key(&format!("assets/{asset}")), "{path} lacks {asset}");
            }
        }
    }
    folder.run(&["build"]);
    folder.run(&["build", "--out", "afresh"]);
    assert_same(&folder.files("dist"), &folder.files("afresh"));
}

#[cfg(unix)]
#[test]
fn a_folder_of_sources_that_is_a_link_to_nowhere_fails_the_build_and_removes_nothing() {
    for name in ["content", "templates"] {
        let folder = Folder::new().with(&format!("drive/{name}/a.md"), page(""));
        std::os::unix::fs::symlink(format!("drive/{name}"), folder.path(name)).unwrap();
        let folder = folder.built();
        let before = folder.files("dist");
        fs::rename(folder.path("drive"), folder.path("unmounted")).unwrap();
        assert_has(&folder.refuses(&["build"]), &format!("error: {name}: cannot be read"));
        assert_same(&before, &folder.files("dist"));
    }
}

#[test]
fn folders_that_an_interrupted_build_left_empty_are_removed() {
    let folder = Folder::new().with("content/a/b/c.md", page("")).built();
    fs::remove_dir_all(folder.path("dist/a/b/c")).unwrap();
    fs::remove_dir_all(folder.path("content")).unwrap();
    assert!(!folder.built().has("dist/a"));
}
