//! Folders that each release's `init` wrote, built by this builder.
//! tests/browser/upgrading.test.mjs plays their games.

use std::collections::BTreeMap;
use std::fs;

use accretion_game::hooks::PROGRAMS;
use rayon::prelude::*;

use crate::folder::{Folder, assert_has, assert_same, files_in, fixture, page};

type Release = BTreeMap<String, String>;

fn releases() -> Vec<Release> {
    let folders = fs::read_dir(fixture("site-releases")).unwrap();
    let as_text = |(name, bytes)| (name, String::from_utf8(bytes).unwrap());
    folders.map(|it| files_in(&it.unwrap().path()).into_iter().map(as_text).collect()).collect()
}

fn released(name: &str) -> String {
    fs::read_to_string(fixture("site-releases/01").join(name)).unwrap()
}

/// A release's folder, with an edit to each file that `is_edited` picks.
fn folder_of(release: &Release, is_edited: impl Fn(&str) -> bool) -> Folder {
    release.iter().fold(Folder::new(), |folder, (name, text)| {
        let edit = match name.rsplit('.').next().unwrap() {
            _ if !is_edited(name) => "",
            "md" => "\nEdited by its owner.\n",
            "css" => ".edited-by-its-owner { order: 1 }\n",
            "toml" => "# Edited.\n",
            _ => "{# Edited. #}\n",
        };
        folder.with(name, text.clone() + edit)
    })
}

#[test]
fn an_unedited_folder_gives_the_built_in_site_however_its_files_were_saved() {
    let built_in = Folder::new().built().files("dist");
    for release in releases() {
        let resaved = |text: &String| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
        let from_windows =
            release.iter().map(|(name, text)| (name.clone(), resaved(text))).collect();
        for files in [release, from_windows] {
            let folder = folder_of(&files, |_| false);
            let printed = folder.run(&["build"]);
            assert!(!printed.contains("note:") && !printed.contains("warning:"), "{printed}");
            assert_same(&folder.files("dist"), &built_in);
        }
    }
}

#[test]
fn a_folder_that_is_edited_throughout_keeps_its_edits_and_hears_once_what_it_misses() {
    let folder = folder_of(&releases()[0], |_| true);
    let printed = folder.run(&["build"]);
    for page in ["", "how-it-is-built/", "disc/", "devastation/"] {
        assert_has(&folder.read(&format!("dist/{page}index.html")), "Edited by its owner.");
    }
    assert_has(&folder.read("dist/404.html"), ".edited-by-its-owner");

    let html = folder.read("dist/index.html");
    let features = PROGRAMS.iter().filter(|it| it.name == "accretion").flat_map(|it| it.features);
    let missed: Vec<_> = features.filter(|it| !released_has(it.partial)).collect();
    assert_eq!(printed.matches("note:").count(), usize::from(!missed.is_empty()), "{printed}");
    for feature in missed {
        let (name, partial, place) = (feature.name, feature.partial, feature.place);
        let advice = format!(
            "{name}: in templates/accretion.html, add {{% include \"{partial}\" %}} {place}"
        );
        assert_has(&printed, &advice);
    }
    assert_has(&html, "data-pile");
}

fn released_has(template: &str) -> bool {
    fixture("site-releases/01/templates").join(template).exists()
}

/// An old file among new ones is what breaks when a built-in template comes to rely on a change in
/// a released one, or when something that a released file names is taken away.
#[test]
fn any_one_file_that_differs_from_todays_can_be_the_only_edited_one() {
    let today = Folder::new();
    today.run(&["init", "."]);
    for release in releases() {
        let has_changed = |name: &str| !today.has(name) || today.read(name) != release[name];
        let names = release.keys().filter(|name| !name.ends_with(".css") && has_changed(name));
        Vec::from_iter(names).par_iter().for_each(|name| {
            let printed = folder_of(&release, |it| it == *name).run(&["build"]);
            assert!(!printed.contains("warning:"), "{name}: {printed}");
        });
    }
}

#[test]
fn any_one_kind_of_file_can_be_edited() {
    for release in releases() {
        [".md", ".html", ".css"].par_iter().for_each(|kind| {
            let printed = folder_of(&release, |name| name.ends_with(kind)).run(&["build"]);
            assert!(!printed.contains("warning:"), "{kind}: {printed}");
        });
    }
}

#[test]
fn a_page_made_from_the_home_page_gains_every_word_that_the_built_in_one_has() {
    let today = Folder::new();
    today.run(&["init", "."]);
    let home = today.read("content/index.md");
    let front: toml::Table = home.split("+++\n").nth(1).unwrap().parse().unwrap();
    let names: Vec<_> = front["words"].as_table().unwrap().keys().cloned().collect();

    let mine = released("content/index.md").replace("\nscore = ", "\nmine = ")
        + "\n({{ page.words | join(' ') }})";
    let extending = mine.replace("accretion.html", "mine.html");
    let folder = Folder::new()
        .with("content/index.md", &mine)
        .with("content/copy/index.md", mine.replace("](", "](../"))
        .with("content/extending/index.md", extending.replace("](", "](../"))
        .with("templates/mine.html", "{% extends 'accretion.html' %}")
        .built();
    for page in ["", "copy/", "extending/"] {
        let html = folder.read(&format!("dist/{page}index.html"));
        let words: Vec<_> =
            html.rsplit_once("<p>(").unwrap().1.split(')').next().unwrap().split(' ').collect();
        for name in names.iter().map(String::as_str).chain(["mine"]) {
            assert!(words.contains(&name), "{page} lacks {name}");
        }
    }
}

#[test]
fn every_template_and_asset_of_the_first_release_can_still_be_named() {
    let programs = ["accretion", "article", "devastation", "disc", "replay"];
    let sheets = ["404", "article", "devastation", "disc", "figures", "page", "site", "stills"];
    let assets = (programs.iter().flat_map(|it| [format!("{it}.js"), format!("{it}.wasm")]))
        .chain(sheets.map(|it| format!("{it}.css")));
    let calls: String = assets.map(|name| format!("{{{{ asset({name:?}) }}}}\n")).collect();
    let imports = "{% from 'partials/controls.html' import icon, tool, excuses, notices %}\
                   {% macro mine() %}{{ tool('a', 'b', ['pause', 'close']) }}{% endmacro %}";
    let viewer = released("templates/accretion.html")
        .replace("program(\"accretion\")", "program(\"replay\")");
    Folder::new()
        .with("content/a.md", page(&format!("{calls}{{{{ mine() }}}}")))
        .with("templates/macros/mine.html", imports)
        .with("templates/accretion.html", viewer)
        .built();
}

#[test]
fn a_sites_own_script_keeps_a_name_that_a_new_program_has_too() {
    let folder = Folder::new()
        .with("templates/assets/orbit.js", "mine")
        .with("content/a.md", page("<script src=\"{{ asset('orbit.js') }}\"></script>"))
        .built();
    let file_after = |html: &str, start: &str| {
        let url = html.split_once(start).unwrap().1.split('"').next().unwrap();
        folder.read(&format!("dist/{}", url.trim_start_matches("../")))
    };
    assert_eq!(file_after(&folder.read("dist/a/index.html"), "<script src=\""), "mine");
    let ours = file_after(&folder.read("dist/index.html"), "later:orbit.js\" content=\"");
    assert_has(&ours, "WebAssembly");
}
