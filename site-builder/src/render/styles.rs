//! Stylesheets: templates/styles/NAME.css and NAME/*.css become the one minified asset NAME.css.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use lightningcss::dependencies::{Dependency, DependencyOptions};
use lightningcss::error::Error as CssError;
use lightningcss::stylesheet::{
    MinifyOptions, ParserOptions, PrinterOptions, StyleSheet, ToCssResult,
};
use lightningcss::targets::{Browsers, Features, Targets};
use rayon::prelude::*;

use super::assets::{self, Assets, Borrowed};
use crate::load::{Source, Sources};
use crate::problem::{self, Findings};
use crate::url;

const FOLDER: &str = "templates/styles/";

/// The sheet that every page links.
const MAIN: &str = "site";

/// Brackets inside one another. The parser recurses, so it needs a limit.
const MAX_NESTING: usize = 100;

#[derive(Default)]
struct Sheet {
    css: String,
    /// The paths of the assets that it refers to.
    loads: Vec<String>,
}

/// One file of a sheet, minified, with a placeholder for each `url(...)`.
pub struct Part<'a> {
    sheet: &'a str,
    file: String,
    minified: Result<ToCssResult>,
}

/// In the order that they are joined. This needs no assets, so it can run while they are made.
pub fn parts<'a>(sources: &'a Sources, planets: &str) -> Vec<Part<'a>> {
    let in_use = || sources.under(FOLDER);
    // A sheet that is gone altogether comes back whole, for a template that still links it.
    let is_of_no_sheet =
        |(path, _): &(&str, _)| in_use().all(|it| sheet_of(it.0) != sheet_of(path));
    // The planets follow the builder's own files, so that a site's later ones can restyle them.
    let originals = sources.originals(FOLDER).map(|(path, _)| path);
    let last_original = originals.filter(|path| sheet_of(path) == Some(MAIN)).max();
    let files = in_use().chain(sources.retired(FOLDER).filter(is_of_no_sheet));
    let (early, late): (Vec<_>, Vec<_>) = files.partition(|(path, _)| Some(*path) <= last_original);
    let planets =
        Source { label: "the planets' stylesheet".into(), bytes: planets.as_bytes().into() };
    let files = Vec::from_iter(early.into_iter().chain([("site.css", &planets)]).chain(late));
    let part = |(path, source): (&'a str, &Source)| {
        let (sheet, file) = (sheet_of(path)?, source.label.to_string());
        let minified = source.text().and_then(|css| minify(&css, &file));
        Some(Part { sheet, file, minified })
    };
    files.into_par_iter().filter_map(part).collect()
}

pub fn add_all(assets: &mut Assets, parts: Vec<Part>) -> Result<()> {
    let mut sheets: BTreeMap<&str, Sheet> = BTreeMap::new();
    let mut findings = Findings::default();
    for Part { sheet, file, minified } in parts {
        let sheet = sheets.entry(sheet).or_default();
        if let Err(error) = minified.and_then(|printed| sheet.append(printed, &file, assets)) {
            findings.fail(error);
        }
    }
    ensure!(findings.errors.is_empty(), problem::joined(&findings.errors));
    for (name, sheet) in sheets {
        assets.add(&format!("{name}.css"), sheet.css.into_bytes(), sheet.loads);
    }
    Ok(())
}

fn sheet_of(path: &str) -> Option<&str> {
    path.strip_suffix(".css")?.split('/').next()
}

fn minify(css: &str, file: &str) -> Result<ToCssResult> {
    require_shallow(css, file)?;
    let mut sheet =
        StyleSheet::parse(css, ParserOptions::default()).map_err(|error| mistake(file, &error))?;
    sheet
        .minify(MinifyOptions { targets: targets(), ..Default::default() })
        .map_err(|error| mistake(file, &error))?;
    let printing = PrinterOptions {
        minify: true,
        targets: targets(),
        analyze_dependencies: Some(DependencyOptions { remove_imports: false }),
        ..Default::default()
    };
    sheet.to_css(printing).map_err(|error| mistake(file, &error))
}

impl Sheet {
    fn append(&mut self, printed: ToCssResult, file: &str, assets: &mut Assets) -> Result<()> {
        let mut code = printed.code;
        for dependency in printed.dependencies.unwrap_or_default() {
            let link = match dependency {
                Dependency::Url(link) => link,
                Dependency::Import(import) => {
                    let cause = "@import does not work in stylesheets that are joined";
                    let remedy = "put the other file in this stylesheet's folder, to be joined too";
                    return Err(problem::at_line(
                        file,
                        import.loc.start.line as usize,
                        cause,
                        remedy,
                    ));
                }
            };
            let place = format!("{file}:{}", link.loc.start.line);
            let target = self.locate(link.url, place, assets)?;
            code = code.replace(&link.placeholder, &target.replace('"', "\\\""));
        }
        self.css += &code;
        Ok(())
    }

    /// What to write in place of a `url(...)`.
    fn locate(&mut self, link: String, place: String, assets: &mut Assets) -> Result<String> {
        if url::is_external(&link) {
            assets.borrowed.push(Borrowed { place, url: link.clone() });
            return Ok(link);
        }
        // The hash in an asset's name does the work of a query such as `?v=2`.
        let name = url::decode(url::split(&link).0);
        let fragment = link.find('#').map_or("", |start| &link[start..]);
        if name.is_empty() {
            return Ok(fragment.to_owned());
        }
        let asset =
            assets.get(name.trim_start_matches(['.', '/']).trim_start_matches(assets::FOLDER));
        let asset = asset.map_err(|remedy| {
            problem::in_file(place, format_args!("there is no asset `{name}`"), remedy)
        })?;
        self.loads.push(asset.path.clone());
        Ok(asset.sibling_url() + fragment)
    }
}

fn require_shallow(css: &str, file: &str) -> Result<()> {
    let mut depth = 0usize;
    for (offset, bracket) in css.match_indices(['{', '(', '[', '}', ')', ']']) {
        depth = if "{([".contains(bracket) { depth + 1 } else { depth.saturating_sub(1) };
        if depth > MAX_NESTING {
            let cause = format!("brackets are nested more than {MAX_NESTING} deep");
            return Err(problem::at_line(
                file,
                problem::line_at(css, offset),
                cause,
                "close them sooner",
            ));
        }
    }
    Ok(())
}

/// The oldest browsers that the site works in. Newer syntax, such as nesting, is rewritten for them.
fn targets() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let browsers = Some(Browsers {
        chrome: version(108, 0),
        firefox: version(121, 0),
        safari: version(16, 4),
        ios_saf: version(16, 4),
        ..Default::default()
    });
    // Its rewriting works only beside a `color-scheme` rule, and pages give theirs in a <meta>.
    Targets { browsers, exclude: Features::LightDark, ..Default::default() }
}

fn mistake(file: &str, error: &CssError<impl std::fmt::Display>) -> anyhow::Error {
    match &error.loc {
        Some(at) => {
            problem::at_line(file, at.line as usize + 1, &error.kind, "correct the CSS here")
        }
        None => anyhow!("{file}: {}", error.kind),
    }
}
