//! The programs that build.rs compiled, and the tags that start one in a page.

use accretion_game::accretion::bodies::LADDER;
use accretion_game::hooks::{PROGRAMS, ROOMS};
use anyhow::{Context, Error, Result};
use include_dir::{Dir, include_dir};
use minijinja::{HtmlEscape, Value};

use super::assets::Assets;
use crate::files::SERVICE_WORKER;
use crate::parse::Settings;

static COMPILED: Dir = include_dir!("$OUT_DIR/programs");

/// The programs of the first release, whose names no site could use for assets of its own.
const RESERVED: [&str; 5] = ["accretion", "article", "devastation", "disc", "replay"];

/// Goes before the name of a later program's files, on a site that had that name first.
const DISPLACED: &str = "built-in-";

pub fn add_all(assets: &mut Assets, settings: &Settings) -> Result<()> {
    let language = settings.language();
    let locale = language.locale.map_or("undefined".to_owned(), |locale| format!("`{locale}`"));
    let names = serde_json::to_string(&LADDER.each_ref().map(|it| settings.bodies.label(it)))?;
    for module in COMPILED.files() {
        let file = module.path().to_string_lossy();
        let Some(name) = file.strip_suffix(".wasm") else { continue };
        let is_taken = ["js", "wasm"].iter().any(|end| assets.has(&format!("{name}.{end}")));
        let prefix = if is_taken && !RESERVED.contains(&name) { DISPLACED } else { "" };
        let wasm_name = format!("{prefix}{file}");
        assets.add(&wasm_name, module.contents(), vec![]);
        let wasm = assets.get(&wasm_name).map_err(Error::msg)?;

        let script_name = format!("{name}.js");
        let script =
            if is_never_first(name) { format!("{name}.later.js") } else { script_name.clone() };
        let script = COMPILED.get_file(script).and_then(|file| file.contents_utf8());
        let script = script.context("a program was embedded without its script")?;
        let script = script
            .replace("WASM_FILE", &format!("`{}`", wasm.sibling_url()))
            .replace("SITE_LANGUAGE", &format!("`{}`", language.grammar))
            .replace("SITE_LOCALE", &locale)
            .replace("SITE_BODIES", &names);
        let loads = vec![wasm.path.clone(), SERVICE_WORKER.to_owned()];
        assets.add(&format!("{prefix}{script_name}"), script.into_bytes(), loads);
    }
    Ok(())
}

/// Whether only another program fetches this one, so that its loader need not prepare the page.
fn is_never_first(name: &str) -> bool {
    let mut later = PROGRAMS.iter().flat_map(|program| program.later);
    let is_later = later.any(|it| it.asset.strip_suffix(".js") == Some(name));
    is_later && !RESERVED.contains(&name) || ROOMS.iter().any(|it| it.name == name)
}

/// The name of the asset that holds this file of ours.
pub fn asset_name(assets: &Assets, file: &str) -> String {
    Some(format!("{DISPLACED}{file}"))
        .filter(|it| assets.has(it))
        .unwrap_or_else(|| file.to_owned())
}

/// `url_of` gives the URL of an asset.
pub fn tags<E>(
    name: &str,
    assets: &Assets,
    storage: Option<&str>,
    url_of: impl Fn(&str) -> Result<Value, E>,
) -> Result<String, E> {
    let (script, wasm) = (url_of(&format!("{name}.js"))?, url_of(&format!("{name}.wasm"))?);
    let mut tags = String::new();
    // Our scripts know their wasm's name. One of the site's own has only the page to learn it from.
    let wasm_name = format!("{name}.wasm");
    if !COMPILED.contains(&wasm_name) || asset_name(assets, &wasm_name) != wasm_name {
        tags += &format!("<link rel=\"preload\" href=\"{wasm}\" as=\"fetch\" crossorigin>\n");
    }
    if let Some(storage) = storage {
        tags += &format!("<meta name=\"storage\" content=\"{}\">\n", HtmlEscape(storage));
    }
    for later in PROGRAMS.iter().filter(|it| it.name == name).flat_map(|it| it.later) {
        let (asset, url) = (later.asset, url_of(&asset_name(assets, later.asset))?);
        let instead = later.instead_for.map(|it| format!(" data-instead=\"{}\"", HtmlEscape(it)));
        let instead = instead.unwrap_or_default();
        tags += &format!("<meta name=\"later:{asset}\" content=\"{url}\"{instead}>\n");
    }
    Ok(tags + &format!("<script type=\"module\" src=\"{script}\"></script>"))
}
