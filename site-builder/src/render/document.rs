//! An HTML file of the site, rendered or copied.

use std::sync::Arc;

use crate::files::{File, Role};
use crate::html::{Outline, Usage};
use crate::index::Placed;
use crate::load::Source;
use crate::problem::Findings;
use crate::url;

pub struct Document {
    pub path: String,
    /// The Markdown or HTML file that it was made from.
    pub source: Source,
    /// The name of the template that it went through, if any.
    pub template: Option<String>,
    pub html: Arc<[u8]>,
    pub outline: Outline,
    /// What is wrong with its Markdown.
    pub findings: Findings,
}

impl Document {
    pub fn rendered(placed: &Placed, html: String, findings: Findings) -> Self {
        let page = &placed.page;
        let (outline, template) =
            (Outline::of(html.as_bytes()), Some(placed.template().to_owned()));
        let html = html.into_bytes().into();
        Self { path: page.path(), source: page.source.clone(), template, html, outline, findings }
    }

    pub fn copied(path: &str, source: &Source) -> Self {
        let (html, outline) = (Arc::clone(&source.bytes), Outline::of(&source.bytes));
        let findings = Findings::default();
        Self {
            path: path.to_owned(),
            source: source.clone(),
            template: None,
            html,
            outline,
            findings,
        }
    }

    pub fn file(&self) -> File {
        let links = self.outline.links.iter();
        let loaded =
            links.filter(|link| link.usage == Usage::Loaded && !url::is_external(&link.url));
        let paths = loaded.filter_map(|link| url::resolve(&self.path, url::split(&link.url).0));
        File::new(Role::Page, Arc::clone(&self.html), paths.collect())
    }
}
