//! Pages through templates.

mod errors;
mod globals;
mod limits;
mod weights;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, ensure};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context};

pub use self::errors::mistake;
pub use self::weights::NotYetWeighed;
use crate::assets::Assets;
use crate::content::Content;
use crate::files::PageWeight;
use crate::page::{NOT_FOUND, Page};
use crate::settings::Settings;
use crate::sources::Sources;
use crate::url::{self, BaseUrl};
use crate::{markdown, problem};

pub struct Renderer<'a> {
    env: Environment<'static>,
    sources: &'a Sources,
    content: &'a Content<'a>,
    settings: &'a Settings,
    base_url: Option<&'a BaseUrl>,
    /// Template code that imports every macro, for Markdown to call.
    macro_imports: String,
    /// The pages of the navigation, in its order.
    listed: Vec<&'a Page<'a>>,
    /// By page and expression. Some run a simulation, and a page may be rendered twice.
    evaluated: Mutex<HashMap<(String, String), String>>,
}

impl<'a> Renderer<'a> {
    pub fn new(
        sources: &'a Sources,
        content: &'a Content,
        settings: &'a Settings,
        assets: &Arc<Assets>,
        base_url: Option<&'a BaseUrl>,
    ) -> Result<Self> {
        let mut env = environment(sources)?;
        globals::register(&mut env, settings, assets);
        crate::article::register(&mut env, settings, sources)?;
        let macro_imports = macro_imports(&env, sources)?;
        let mut listed: Vec<_> = content.pages.iter().filter(|p| p.front.nav.is_some()).collect();
        listed.sort_by_key(|page| page.front.nav);
        let evaluated = Mutex::default();
        Ok(Self { env, sources, content, settings, base_url, macro_imports, listed, evaluated })
    }

    pub fn reveal_weights(&mut self, pages: BTreeMap<String, PageWeight>) {
        self.env.add_function("page_weight", move |page: &str| weights::look_up(&pages, page));
    }

    pub fn render(&self, page: &Page) -> Result<String> {
        let path = page.path();
        // The 404 page is served at any depth, so no relative link from it can be right.
        let root = match page.name {
            NOT_FOUND => self.base_url.map_or("/", BaseUrl::as_str).to_owned(),
            _ => url::root_from(&path),
        };
        let about = context! {
            title => page.front.title.as_str(),
            description => page.front.description.as_ref().unwrap_or(&self.settings.description).as_str(),
            url => Value::from_safe_string(url::of(&path)),
            words => Serde(&page.front.words),
        };
        let surroundings = context! {
            nav => self.nav(page, &root),
            root => Value::from_safe_string(root.clone()),
            base_url => self.base_url.map(|url| Value::from_safe_string(url.to_string())),
        };

        let for_markdown = context! { page => about.clone(), ..surroundings.clone() };
        let body = markdown::render(
            page,
            |expression, line| self.evaluate(expression, &for_markdown, page, line),
            |link| self.content.relink(page, &root, link),
        )?;
        let about = context! {
            html => Value::from_safe_string(body.html),
            headings => Serde(&body.headings),
            ..about
        };
        let default = if page.name == NOT_FOUND { "404.html" } else { "page.html" };
        self.env
            .get_template(page.front.template.as_deref().unwrap_or(default))
            .and_then(|template| template.render(context! { page => about, ..surroundings }))
            .map_err(|error| errors::in_template(&error, page, self.sources))
    }

    fn evaluate(
        &self,
        expression: &str,
        names: &Value,
        page: &Page,
        line: usize,
    ) -> Result<String> {
        limits::require_short_tags(expression, page.file(), line)?;
        let evaluated = || self.evaluated.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (page.name.to_owned(), expression.to_owned());
        if let Some(html) = evaluated().get(&key) {
            return Ok(html.clone());
        }
        let code = format!("{}{expression}", self.macro_imports);
        let html = self.env.render_str(&code, names.clone()).map_err(|error| {
            let inside = errors::place(&error, self.sources).map(|place| format!("in {place}"));
            errors::explain(&error, format!("{}:{line}", page.file()), inside)
        })?;
        evaluated().insert(key, html.clone());
        Ok(html)
    }

    fn nav(&self, current: &Page, root: &str) -> Vec<Value> {
        let entry = |page: &&Page| {
            context! {
                label => page.front.label.as_ref().unwrap_or(&page.front.title).as_str(),
                url => Value::from_safe_string(url::join(root, &url::of(&page.path()))),
                current => page.name == current.name,
            }
        };
        self.listed.iter().map(entry).collect()
    }
}

fn environment(sources: &Sources) -> Result<Environment<'static>> {
    let mut env = Environment::new();
    env.set_undefined_behavior(UndefinedBehavior::Strict);
    env.set_auto_escape_callback(|_| AutoEscape::Html);
    env.set_syntax(
        SyntaxConfig::builder()
            .trim_blocks(true)
            .lstrip_blocks(true)
            .keep_trailing_newline(true)
            .build()?,
    );
    // Errors then say which name was undefined.
    env.set_debug(true);
    env.set_fuel(Some(limits::MAX_STEPS));

    let mut templates = HashMap::new();
    for (name, source) in sources.under("templates/") {
        if !name.starts_with("styles/") && !name.starts_with("assets/") {
            let kind = mime_guess::from_path(name).first_or_text_plain();
            let is_media = ["image", "font", "audio", "video"].contains(&kind.type_().as_str());
            let remedy = "move it to templates/assets/, or to content/";
            ensure!(
                !is_media || kind.subtype() == "svg",
                problem::in_file(&source.label, "it is not a template", remedy)
            );
            let text = source.text()?;
            limits::require_short_tags(&text, &source.label, 1)?;
            templates.insert(name.to_owned(), text);
        }
    }
    env.set_loader(move |name| Ok(templates.get(name).cloned()));
    Ok(env)
}

/// Imports all that templates/macros.html and templates/macros/*.html define.
fn macro_imports(env: &Environment, sources: &Sources) -> Result<String> {
    let mut imports = String::new();
    for (rest, source) in sources.under("templates/macros") {
        let name = format!("macros{rest}");
        let module =
            env.get_template(&name).and_then(|it| it.render_captured(())).map_err(|error| {
                let place = errors::place(&error, sources).unwrap_or_else(|| source.label.clone());
                errors::explain(&error, place, None)
            })?;
        let exports = module.state().exports();
        if !exports.is_empty() {
            imports += &format!("{{% from {name:?} import {} %}}", exports.join(", "));
        }
    }
    Ok(imports)
}
