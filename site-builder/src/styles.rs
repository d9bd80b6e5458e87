//! Stylesheets: templates/styles/NAME.css and NAME/*.css become the one minified asset NAME.css.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use lightningcss::dependencies::{Dependency, DependencyOptions};
use lightningcss::error::Error as CssError;
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use crate::assets::Assets;
use crate::sources::Sources;
use crate::{problem, url};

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

pub fn add_all(assets: &mut Assets, sources: &Sources, planets: &str) -> Result<()> {
    let mut sheets: BTreeMap<&str, Sheet> = BTreeMap::new();
    for (path, source) in sources.under("templates/styles/") {
        if let Some(name) = path.strip_suffix(".css").and_then(|path| path.split('/').next()) {
            sheets.entry(name).or_default().append(&source.text()?, &source.label, assets)?;
        }
    }
    sheets.entry(MAIN).or_default().append(planets, "the planets' stylesheet", assets)?;
    for (name, sheet) in sheets {
        assets.add(&format!("{name}.css"), sheet.css.into_bytes(), sheet.loads);
    }
    Ok(())
}

impl Sheet {
    fn append(&mut self, css: &str, file: &str, assets: &Assets) -> Result<()> {
        require_shallow(css, file)?;
        let mut sheet = StyleSheet::parse(css, ParserOptions::default())
            .map_err(|error| mistake(file, &error))?;
        sheet
            .minify(MinifyOptions { targets: targets(), ..Default::default() })
            .map_err(|error| mistake(file, &error))?;
        let printing = PrinterOptions {
            minify: true,
            targets: targets(),
            analyze_dependencies: Some(DependencyOptions { remove_imports: false }),
            ..Default::default()
        };
        let printed = sheet.to_css(printing).map_err(|error| mistake(file, &error))?;

        let mut code = printed.code;
        for dependency in printed.dependencies.unwrap_or_default() {
            let (target, placeholder, line) = match dependency {
                Dependency::Url(it) => (it.url, it.placeholder, it.loc.start.line),
                Dependency::Import(it) => (it.url, it.placeholder, it.loc.start.line),
            };
            let target = if url::is_external(&target) || target.starts_with('#') {
                target.replace('"', "\\\"")
            } else {
                let asset = assets.get(&target).map_err(|remedy| {
                    let cause = format!("there is no asset `{target}`");
                    problem::at_line(file, line as usize, cause, remedy)
                })?;
                self.loads.push(asset.path.clone());
                asset.sibling_url()
            };
            code = code.replace(&placeholder, &target);
        }
        self.css += &code;
        Ok(())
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

/// The first versions with WebAssembly SIMD or container units, whichever came later. Newer
/// syntax, such as nesting, is rewritten for them.
fn targets() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Targets::from(Browsers {
        chrome: version(105, 0),
        firefox: version(110, 0),
        safari: version(16, 4),
        ios_saf: version(16, 4),
        ..Default::default()
    })
}

fn mistake(file: &str, error: &CssError<impl std::fmt::Display>) -> anyhow::Error {
    match &error.loc {
        Some(at) => {
            problem::at_line(file, at.line as usize + 1, &error.kind, "correct the CSS here")
        }
        None => anyhow!("{file}: {}", error.kind),
    }
}
