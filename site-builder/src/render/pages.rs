//! A page through its template.

use std::cell::Cell;
use std::sync::Arc;

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Environment, Error, Template, Value, context};

use super::assets::Assets;
use super::document::Document;
use super::rooms::Rooms;
use super::{article, errors, globals, limits, markdown, rewrite, templates};
use crate::index::Index;
use crate::load::Sources;
use crate::parse::Page;
use crate::parse::page::NOT_FOUND;
use crate::url::{self, BaseUrl};

#[derive(Clone)]
pub struct Renderer {
    pub env: Environment<'static>,
    pub index: Arc<Index>,
    pub rooms: Rooms,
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
        base_url: Option<&BaseUrl>,
    ) -> Result<Self> {
        let mut env = templates::environment(sources)?;
        let rooms = Rooms::default();
        globals::register(&mut env, index, assets, &rooms);
        article::register(&mut env, &index.content.settings, sources)?;
        Ok(Self {
            macro_imports: templates::macro_imports(&env, sources)?,
            env,
            rooms,
            index: Arc::clone(index),
            sources: Arc::clone(sources),
            base_url: base_url.cloned(),
        })
    }

    pub fn render(&self, page: &Page) -> Result<Document> {
        let mut document = self.document(page, &[])?;
        // Only now are the template's ids known. Rarely, a heading has to make way for one.
        if !document.outline.repeated_ids.is_empty() {
            let again = self.document(page, &document.outline.repeated_ids)?;
            if again.outline.repeated_ids.len() < document.outline.repeated_ids.len() {
                document = again;
            }
        }
        Ok(match rewrite::links(&document, &self.index, self.base_url.as_ref()) {
            Some(html) => Document::rendered(page, html, document.findings),
            None => document,
        })
    }

    fn document(&self, page: &Page, reserved_ids: &[String]) -> Result<Document> {
        // The 404 page is served at any depth, so no relative link from it can be right.
        let root = match page.name.as_str() {
            NOT_FOUND => self.base_url.as_ref().map_or("/", BaseUrl::as_str).to_owned(),
            _ => url::root_from(&page.path()),
        };
        let about = globals::about(page, &self.index.content.settings);
        let surroundings = context! {
            nav => self.nav(page, &root),
            root => Value::from_safe_string(root.clone()),
            base_url => self.base_url.as_ref().map(|url| Value::from_safe_string(url.to_string())),
        };

        let steps = Cell::new(0);
        let for_markdown = context! { page => about.clone(), ..surroundings.clone() };
        let mut body = markdown::render(
            page,
            &self.index.content.settings,
            reserved_ids,
            &|expression, line| self.evaluate(expression, &for_markdown, page, line, &steps),
            &|link| self.index.relink(page, &root, link),
        );
        if page.repeats_title && !body.headings.is_empty() {
            let title = body.headings.remove(0);
            leave_only_anchor(&mut body.html, title.level, &title.id);
        }
        let about = context! {
            html => Value::from_safe_string(body.html),
            headings => Serde(&body.headings),
            ..about
        };
        let names = context! { page => about, ..surroundings };
        let html = run(self.env.get_template(page.template()), names, &steps).map_err(|error| {
            body.findings.before(errors::in_template(&error, page, &self.sources))
        })?;
        Ok(Document::rendered(page, html, body.findings))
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

    fn nav(&self, current: &Page, root: &str) -> Vec<Value> {
        let entry = |page: &Page| {
            context! {
                label => page.label(),
                url => Value::from_safe_string(url::join(root, &url::of(&page.path()))),
                current => page.name == current.name,
            }
        };
        self.index.navigation().map(entry).collect()
    }
}

/// Takes a heading out, though links to it go on working.
fn leave_only_anchor(html: &mut String, level: u8, id: &str) {
    let (id, closing) = (html_escape::encode_double_quoted_attribute(id), format!("</h{level}>"));
    if let Some(start) = html.find(&format!("<h{level} id=\"{id}\""))
        && let Some(length) = html[start..].find(&closing)
    {
        html.replace_range(start..start + length + closing.len(), &format!("<a id=\"{id}\"></a>"));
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
