//! Files as people really save them give the same site as clean ones.

use crate::folder::{Folder, assert_same};

const FILES: [(&str, &str); 4] = [
    (
        "content/café notes.md",
        "+++\ntitle = \"Café\"\nnav = 7\n+++\n\nOne\ntwo\n\n```\ncode\n```\n",
    ),
    ("content/site.toml", "title = \"Mine\"\ndescription = \"\"\"\nTwo\nlines\"\"\"\n"),
    ("templates/partials/nav.html", "<nav>\n{% for link in nav %}\n{{ link.url }}\n{% endfor %}\n"),
    ("templates/styles/site/90-mine.css", "p {\n  color: red;\n}\n"),
];

fn saved(name: impl Fn(&str) -> String, bytes: impl Fn(&str) -> Vec<u8>) -> Folder {
    FILES.iter().fold(Folder::new(), |folder, (path, text)| folder.with(&name(path), bytes(text)))
}

#[track_caller]
fn assert_builds_the_clean_site(folder: Folder) {
    let clean = saved(str::to_owned, |text| text.into()).built();
    assert!(clean.has("dist/café notes/index.html"));
    assert_same(&folder.built().files("dist"), &clean.files("dist"));
}

#[test]
fn as_windows_saves_them() {
    let notepad = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_builds_the_clean_site(saved(str::to_owned, |text| notepad(text).into()));
    let powershell = |text: &str| notepad(text).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_builds_the_clean_site(saved(str::to_owned, powershell));
}

#[test]
fn with_no_final_newline() {
    assert_builds_the_clean_site(saved(str::to_owned, |text| text.trim_end().into()));
}

#[test]
fn with_blank_lines_and_spaces_around_the_front_matter() {
    let loose = |text: &str| text.replace("+++\nt", "\n \n+++ \nt").replace("7\n+++", "7\n\n+++\t");
    assert_builds_the_clean_site(saved(str::to_owned, |text| loose(text).into()));
}

#[test]
fn with_upper_case_extensions_and_decomposed_accents() {
    let shouted = |path: &str| {
        let (stem, extension) = path.rsplit_once('.').unwrap();
        format!("{}.{}", stem.replace('é', "e\u{301}"), extension.to_uppercase())
    };
    assert_builds_the_clean_site(saved(shouted, |text| text.into()));
}

#[test]
fn among_backup_files() {
    let folder = saved(str::to_owned, |text| text.into());
    for name in ["a.md~", ".a.md.swp", "#a.md#", "a.md.bak", "._a.md", ".DS_Store", "Thumbs.db"] {
        folder.write(&format!("content/{name}"), [0xff, 0]);
        folder.write(&format!("templates/macros/{name}"), [0xff, 0]);
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("someone@somewhere.1", folder.path("content/.#a.md")).unwrap();
    assert_builds_the_clean_site(folder);
}
