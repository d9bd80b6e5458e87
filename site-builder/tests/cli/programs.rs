//! `program(name)`: the tags that it writes, and the markup that it insists on.

use accretion_game::hooks::PROGRAMS;

use crate::folder::{Folder, assert_has, page};

fn initialised() -> Folder {
    let folder = Folder::new();
    folder.run(&["init", "."]);
    folder
}

#[test]
fn what_a_program_loads_later_is_named_and_written_but_not_weighed() {
    let folder = Folder::new();
    let report = folder.run(&["build"]).replace(',', "");
    let html = folder.read("dist/index.html");
    assert!(!html.contains("as=\"fetch\"") && !html.contains("name=\"storage\""));

    let program = PROGRAMS.iter().find(|it| it.name == "accretion").unwrap();
    assert!(!program.later.is_empty());
    for later in program.later {
        let opening = format!("<meta name=\"later:{}\" content=\"", later.asset);
        let tag = html.split_once(&opening).unwrap().1.split('>').next().unwrap();
        let (url, rest) = tag.split_once('"').unwrap();
        assert!(folder.has(&format!("dist/{url}")), "{url}");
        let instead = later.instead_for.map(|text| format!(" data-instead=\"{text}\""));
        assert_eq!(html_escape::decode_html_entities(rest), instead.unwrap_or_default());
    }

    let raw_size = |start: &str, column: usize| -> usize {
        let rows = report.lines().filter(|row| row.starts_with(start));
        rows.map(|row| row.split_whitespace().nth(column).unwrap().parse::<usize>().unwrap()).sum()
    };
    let own: usize = ["js", "wasm"]
        .map(|end| {
            let assets = folder.files("dist/assets");
            assets
                .iter()
                .find(|(name, _)| name.starts_with("accretion.") && name.ends_with(end))
                .unwrap()
                .1
                .len()
        })
        .iter()
        .sum();
    assert_eq!(raw_size("index.html", 3), own + raw_size("sw.js", 1));
}

#[test]
fn the_storage_setting_reaches_every_page_with_a_program() {
    let folder = Folder::new().with("content/site.toml", "storage = 'My \"games\"'").built();
    for page in ["", "devastation/", "disc/", "how-it-is-built/"] {
        let html = folder.read(&format!("dist/{page}index.html"));
        assert_has(&html, "<meta name=\"storage\" content=\"My &quot;games&quot;\">");
    }
    let message = folder.with("content/site.toml", "\nstorage = ' '").refuses(&["build"]);
    assert_has(&message, "content/site.toml:2: `storage` is empty");
}

#[test]
fn a_missing_hook_is_named_with_its_template() {
    let folder = initialised();
    let edited = folder.read("templates/accretion.html").replace(" data-pile", "");
    let message = folder.with("templates/accretion.html", edited).refuses(&["build"]);
    assert_has(
        &message,
        "error: templates/accretion.html: the program `accretion` needs `[data-pile]`",
    );
    assert_eq!(message.matches("error:").count(), 1, "{message}");
}

#[test]
fn a_page_with_no_markup_for_its_program_is_refused() {
    let folder = Folder::new().with("content/a.md", page("\n{{ program('accretion') }}"));
    assert_has(
        &folder.refuses(&["build"]),
        "error: content/a.md:5: it starts the program `accretion`, but has none of its markup",
    );
}

#[test]
fn it_is_only_warned_of_under_settings_that_the_first_release_wrote() {
    let folder = initialised().with("content/a.md", page("{{ program('accretion') }}"));
    let edited = folder.read("content/site.toml") + "# Edited.";
    folder.write("content/site.toml", &edited);
    assert_has(&folder.refuses(&["build"]), "has none of its markup");
    folder.write("content/site.toml", edited.replace("require_markup = true", ""));
    assert_has(&folder.run(&["build"]), "warning: content/a.md:4: it starts the program");
}

#[test]
fn a_program_of_the_sites_own_is_started_and_told_where_its_wasm_is() {
    let folder = Folder::new()
        .with("templates/assets/mine.js", "")
        .with("templates/assets/mine.wasm", "")
        .with("content/a.md", page("{{ program('mine') }}"))
        .built();
    let html = folder.read("dist/a/index.html");
    assert_has(&html, "<link rel=\"preload\" href=\"../assets/mine.");
    assert_has(&html, "<script type=\"module\" src=\"../assets/mine.");
    assert_eq!(folder.files("dist/assets").keys().filter(|it| it.starts_with("mine.")).count(), 2);
}
