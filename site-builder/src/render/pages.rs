//! A page through its template.

use std::cell::Cell;
use std::sync::Arc;

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Environment, Error, Template, Value, context};

use super::assets::Assets;
use super::document::Document;
use super::markdown::Body;
use super::names::{self, Catalogue, Names, Reads};
use super::rooms::Rooms;
use super::{
    article, contents, errors, game, globals, limits, markdown, numbers, rewrite, templates,
};
use crate::index::{Index, Placed};
use crate::load::Sources;
use crate::parse::Page;
use crate::parse::page::NOT_FOUND;
use crate::url::{self, BaseUrl};

#[derive(Clone)]
pub struct Renderer {
    pub env: Environment<'static>,
    pub index: Arc<Index>,
    pub assets: Arc<Assets>,
    pub rooms: Rooms,
    catalogue: Arc<Catalogue>,
    sources: Arc<Sources>,
    base_url: Option<BaseUrl>,
    /// Template code that imports every macro, for Markdown to call.
    macro_imports: String,
}

impl Renderer {
    pub fn new(
        sources: &Arc<Sources>,
        index: &Arc<Index>,
        assets: &Arc<Assets>,
        rooms: &Rooms,
        base_url: Option<&BaseUrl>,
    ) -> Result<Self> {
        let mut env = templates::environment(sources)?;
        let catalogue = Catalogue::of(index);
        globals::register(&mut env, index, assets, rooms);
        // For the top of a file of macros, which is first run with no page.
        for name in Catalogue::NAMES {
            env.add_global(name, catalogue.get(name).cloned());
        }
        game::register(&mut env, index, sources);
        numbers::register(&mut env, &index.content.settings);
        article::register(&mut env, &index.content.settings, sources)?;
        Ok(Self {
            macro_imports: templates::macro_imports(&env, sources)?,
            env,
            assets: Arc::clone(assets),
            rooms: rooms.clone(),
            catalogue,
            index: Arc::clone(index),
            sources: Arc::clone(sources),
            base_url: base_url.cloned(),
        })
    }

    /// `reads` is told what the page learns of others.
    pub fn render(&self, placed: &Placed, reads: &Arc<Reads>) -> Result<Document> {
        let mut document = self.document(placed, reads, &[])?;
        // Only now are the template's ids known. Rarely, a heading has to make way for one.
        if !document.outline.repeated_ids.is_empty() {
            let again = self.document(placed, reads, &document.outline.repeated_ids)?;
            if again.outline.repeated_ids.len() < document.outline.repeated_ids.len() {
                document = again;
            }
        }
        Ok(self.rewritten(placed, document))
    }

    /// A page's Markdown, without its template.
    pub fn body_alone(&self, placed: &Placed) -> Document {
        let body = self.body(&self.names(placed, &Arc::default()), &[], &Cell::new(0));
        self.rewritten(placed, Document::rendered(placed, body.html, body.findings))
    }

    fn rewritten(&self, placed: &Placed, document: Document) -> Document {
        match rewrite::links(&document, &self.index, self.base_url.as_ref()) {
            Some(html) => Document::rendered(placed, html, document.findings),
            None => document,
        }
    }

    fn document(
        &self,
        placed: &Placed,
        reads: &Arc<Reads>,
        reserved_ids: &[String],
    ) -> Result<Document> {
        let (page, names, steps) = (&placed.page, self.names(placed, reads), Cell::new(0));
        let body = self.body(&names, reserved_ids, &steps);
        let about = context! {
            contents => contents::table(page, &body),
            html => Value::from_safe_string(body.html),
            headings => Serde(&body.headings),
            ..names.page.clone()
        };
        let names = Value::from_object(Names { page: about, ..names });
        let html =
            run(self.env.get_template(placed.template()), names, &steps).map_err(|error| {
                body.findings.before(errors::in_template(&error, page, &self.sources))
            })?;
        Ok(Document::rendered(placed, html, body.findings))
    }

    pub fn root_from(&self, page: &Page) -> String {
        // The 404 page is served at any depth, so no relative link from it can be right.
        match page.name.as_str() {
            NOT_FOUND => self.base_url.as_ref().map_or("/", BaseUrl::as_str).to_owned(),
            _ => url::root_from(&page.path),
        }
    }

    fn names(&self, placed: &Placed, reads: &Arc<Reads>) -> Names {
        Names {
            placed: placed.clone(),
            page: names::page(placed, &self.index),
            root: Value::from_safe_string(self.root_from(&placed.page)),
            base_url: self
                .base_url
                .as_ref()
                .map(|url| Value::from_safe_string(url.to_string()))
                .into(),
            catalogue: Arc::clone(&self.catalogue),
            reads: Arc::clone(reads),
        }
    }

    fn body(&self, names: &Names, reserved_ids: &[String], steps: &Cell<u64>) -> Body {
        let (page, root) = (&names.placed.page, names.root.as_str().unwrap_or_default());
        let relink = |link: &str| {
            let url = self.index.relink(page, root, link);
            names.reads.note_link(link, url.as_deref());
            url
        };
        let names = Value::from_object(names.clone());
        let mut body = markdown::render(
            page,
            &self.index.content.settings,
            reserved_ids,
            &|expression, line| self.evaluate(expression, &names, page, line, steps),
            &relink,
        );
        if page.repeats_title {
            contents::remove_title(&mut body);
        }
        body
    }

    fn evaluate(
        &self,
        expression: &str,
        names: &Value,
        page: &Page,
        line: usize,
        steps: &Cell<u64>,
    ) -> Result<String> {
        limits::require_short_tags(expression, page.file(), line)?;
        let code = format!("{}{expression}", self.macro_imports);
        run(self.env.template_from_str(&code), names.clone(), steps).map_err(|error| {
            let inside = errors::place(&error, &self.sources).map(|place| format!("in {place}"));
            errors::explain(&error, format!("{}:{line}", page.file()), inside)
        })
    }
}

/// Adds the steps that this takes to those that its page has taken.
fn run(
    template: Result<Template, Error>,
    names: Value,
    steps: &Cell<u64>,
) -> Result<String, Error> {
    let rendered = template?.render_captured(names)?;
    let (taken, _) = rendered.state().fuel_levels().unwrap_or_default();
    rendered.state().consume_fuel(steps.replace(steps.get() + taken))?;
    Ok(rendered.into_output())
}
