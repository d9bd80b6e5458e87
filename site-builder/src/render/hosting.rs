//! The files that hosts, search engines and home screens look for.

use std::collections::BTreeSet;

use anyhow::{Error, Result};
use serde_json::json;

use super::assets::{self, Assets};
use crate::art::sky;
use crate::files::{Files, Role, SITEMAP};
use crate::index::Index;
use crate::parse::Settings;
use crate::parse::page::NOT_FOUND;
use crate::parse::policy::Policy;
use crate::url::{self, BaseUrl};

pub const SERVICE_WORKER_SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/sw.js"));

/// Cloudflare's limit. An asset that is left without a rule is only cached for less long.
const MOST_HEADER_RULES: usize = 100;

/// In pixels: the two that browsers ask of an installable site.
pub const ICON_SIZES: [u32; 2] = [192, 512];

pub fn manifest(settings: &Settings, assets: &Assets) -> Result<String> {
    let mut icons = Vec::new();
    for size in ICON_SIZES {
        let icon = assets.get(&format!("icon-{size}.png")).map_err(Error::msg)?;
        icons.push(json!({
            "src": url::of(&icon.path),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": "any maskable",
        }));
    }
    let manifest = json!({
        "name": settings.title,
        "description": settings.description,
        "lang": settings.language,
        "start_url": if settings.index_links { "index.html" } else { "./" },
        "display": "standalone",
        "background_color": sky::PAGE.to_string(),
        "theme_color": sky::PAGE.to_string(),
        "icons": icons,
    });
    Ok(manifest.to_string())
}

/// The `_headers` file of Netlify and Cloudflare Pages, given the policies in the site's pages.
pub fn headers<'a>(
    policy: &Policy,
    policies: impl Iterator<Item = &'a str>,
    files: &Files,
    base_url: Option<&BaseUrl>,
) -> String {
    // A browser obeys both the header and the page, so the header must allow every inline style.
    let directives = policies.flat_map(|policy| policy.split(';'));
    let sources = directives.filter(|it| it.contains("style-src")).flat_map(str::split_whitespace);
    let hashes: BTreeSet<_> = sources.filter(|source| source.starts_with("'sha256-")).collect();
    let policy = policy.with_styles(hashes);
    let root = base_url.map_or("/", BaseUrl::path);
    let mut headers = format!(
        "{root}*\n  \
           Content-Security-Policy: {policy}\n  \
           X-Content-Type-Options: nosniff\n"
    );
    for url in never_changing(files).iter().take(MOST_HEADER_RULES - 1) {
        headers +=
            &format!("\n{root}{url}\n  Cache-Control: public, max-age=31536000, immutable\n");
    }
    headers
}

/// The whole folder of assets, unless content/ has put files there whose names hold no hash.
fn never_changing(files: &Files) -> Vec<String> {
    let in_folder = || files.iter().filter(|(path, _)| path.starts_with(assets::FOLDER));
    if in_folder().all(|(_, file)| file.role == Role::Asset) {
        return vec![format!("{}*", assets::FOLDER)];
    }
    in_folder().filter(|(_, it)| it.role == Role::Asset).map(|(path, _)| url::of(path)).collect()
}

pub fn sitemap(index: &Index, base_url: &BaseUrl) -> String {
    let pages = index.layout.pages.iter().map(|it| &it.page).filter(|it| it.name != NOT_FOUND);
    let urls: BTreeSet<_> = pages.map(|page| url::of(&page.path)).collect();
    let entries: String =
        urls.iter().map(|url| format!("<url><loc>{base_url}{url}</loc></url>\n")).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
    )
}

pub fn robots(base_url: &BaseUrl) -> String {
    format!("User-agent: *\nAllow: /\n\nSitemap: {base_url}{SITEMAP}\n")
}
