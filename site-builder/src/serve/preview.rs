//! The last site that built, and the error since then, as HTTP responses. Everything is answered
//! from memory, so no request can reach a file outside the site.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use axum::body::Bytes;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use minijinja::HtmlEscape;

use crate::files::{Role, SERVICE_WORKER};
use crate::site::Site;
use crate::url;

/// Hidden folders are not copied into a site, so these cannot clash with its files.
pub const EVENTS: &str = "/.preview/events";
const SCRIPT: &str = "/.preview/reload.js";
const STYLE: &str = "/.preview/error.css";

#[derive(Default)]
pub struct Preview {
    site: Site,
    error: Option<String>,
    /// Changes whenever what is served does. A page reloads when its own is out of date.
    pub version: u64,
}

impl Preview {
    pub fn update(&mut self, built: Result<Site>) {
        match built {
            Ok(site) => (self.site, self.error) = (site, None),
            Err(error) => self.error = Some(format!("error: {error:#}")),
        }
        let mut hasher = DefaultHasher::new();
        self.error.hash(&mut hasher);
        self.site.files.iter().for_each(|(path, file)| (path, &file.bytes).hash(&mut hasher));
        self.version = hasher.finish();
    }

    pub fn respond(&self, uri: &Uri) -> Response {
        match uri.path() {
            SCRIPT => {
                return send(SCRIPT, include_str!("../../../templates/scripts/reload.js").into());
            }
            STYLE => return send(STYLE, include_str!("error.css").into()),
            // A worker would outlive the preview, and answer for whatever uses this port next.
            path if path.strip_prefix('/') == Some(SERVICE_WORKER) => {
                return send(path, Bytes::new());
            }
            _ => {}
        }
        let files = &self.site.files;
        let path = url::resolve("", uri.path());
        if let Some((path, file)) =
            path.as_ref().and_then(|it| files.get_key_value(&url::file_for(it)))
        {
            return match file.role {
                Role::Page => self.page(&file.bytes),
                _ => send(path, Bytes::from_owner(file.bytes.clone())),
            };
        }
        if let Some(page) = path.map(|it| it + "/index.html").filter(|it| files.contains_key(it)) {
            let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
            return Redirect::temporary(&format!("/{}{query}", url::of(&page))).into_response();
        }
        let not_found = files.get("404.html").map_or(&b"<!doctype html>"[..], |file| &file.bytes);
        let status =
            if files.is_empty() { StatusCode::SERVICE_UNAVAILABLE } else { StatusCode::NOT_FOUND };
        (status, self.page(not_found)).into_response()
    }

    /// Browsers treat what follows a page's end as the end of its body.
    fn page(&self, html: &[u8]) -> Response {
        let mut added =
            format!("<script type=\"module\" src=\"{SCRIPT}?{}\"></script>", self.version);
        if let Some(error) = &self.error {
            added += &self.notice(error);
        }
        send("page.html", [html, added.as_bytes()].concat().into())
    }

    fn notice(&self, error: &str) -> String {
        let behind =
            if self.site.files.is_empty() { "" } else { " This page is from the last good one." };
        let line = |line: &str| {
            let element = if line.starts_with("  ") { "span" } else { "samp" };
            format!("<{element}>{}</{element}>", HtmlEscape(line.trim())).replace("&#x2f;", "/")
        };
        let lines: String = error.lines().filter(|line| !line.is_empty()).map(line).collect();
        format!(
            "<link rel=\"stylesheet\" href=\"{STYLE}\">\
             <aside class=\"build-error\" role=\"alert\"><b>The build failed.</b>{behind}{lines}</aside>"
        )
    }
}

fn send(path: &str, body: Bytes) -> Response {
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    let headers = [
        (header::CONTENT_TYPE, format!("{kind}{charset}")),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
    ];
    (headers, body).into_response()
}
