//! The last site that built, and the error since then, as HTTP responses. A request only ever
//! picks from the site's list of files, so none can reach a file outside it.

use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Result;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use minijinja::HtmlEscape;

use super::sending;
use crate::files::{Body, File, Files, Role, SERVICE_WORKER};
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
    pub version: u128,
}

impl Preview {
    pub fn update(&mut self, built: Result<Site>) {
        let error = built.as_ref().err().map(|error| format!("error: {error:#}"));
        let is_same = built.as_ref().is_ok_and(|site| are_the_same(&site.files, &self.site.files));
        if error != self.error || built.is_ok() && !is_same {
            // The clock keeps it apart from those of an earlier `serve`.
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
            self.version = now.max(self.version + 1);
        }
        self.error = error;
        if let Ok(site) = built {
            self.site = site;
        }
    }

    pub fn respond(&self, uri: &Uri, request: &HeaderMap) -> Response {
        match uri.path() {
            SCRIPT => {
                return sending::whole(
                    SCRIPT,
                    include_str!("../../../templates/scripts/reload.js"),
                );
            }
            STYLE => return sending::whole(STYLE, include_str!("error.css")),
            // A worker would outlive the preview, and answer for whatever uses this port next.
            path if path.strip_prefix('/') == Some(SERVICE_WORKER) => {
                return sending::whole(path, "");
            }
            _ => {}
        }
        let files = &self.site.files;
        let path = url::resolve("", uri.path());
        if let Some((path, file)) =
            path.as_ref().and_then(|it| files.get_key_value(&url::file_for(it)))
        {
            return match page_in(file) {
                Some(html) => self.page(html),
                None => sending::as_asked(path, &file.body, request),
            };
        }
        if let Some(page) = path.map(|it| it + "/index.html").filter(|it| files.contains_key(it)) {
            let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
            return Redirect::temporary(&format!("/{}{query}", url::of(&page))).into_response();
        }
        let not_found = files.get("404.html").and_then(page_in).unwrap_or(b"<!doctype html>");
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
        sending::whole("page.html", [html, added.as_bytes()].concat())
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

fn page_in(file: &File) -> Option<&[u8]> {
    match &file.body {
        Body::Made(html) if file.role == Role::Page => Some(html),
        _ => None,
    }
}

fn are_the_same(one: &Files, other: &Files) -> bool {
    let is_same = |(one, other): (&File, &File)| match (&one.body, &other.body) {
        (Body::Made(one), Body::Made(other)) if Arc::ptr_eq(one, other) => true,
        (one, other) => one == other,
    };
    one.keys().eq(other.keys()) && one.values().zip(other.values()).all(is_same)
}
