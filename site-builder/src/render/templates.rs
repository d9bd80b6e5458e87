//! The template engine, holding the site's templates.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, UndefinedBehavior};

use super::{errors, limits, markdown};
use crate::load::Sources;
use crate::problem;

pub fn environment(sources: &Sources) -> Result<Environment<'static>> {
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
    limits::impose(&mut env);
    env.add_test("rich_prose", markdown::needs_stylesheet);

    let mut templates = HashMap::new();
    for (name, source) in sources.under("templates/").chain(sources.retired("templates/")) {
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
            templates.insert(name.to_owned(), limits::with_assignments_checked(&text));
        }
    }
    env.set_loader(move |name| Ok(templates.get(name).cloned()));
    Ok(env)
}

/// Imports all that templates/macros.html and templates/macros/*.html define.
pub fn macro_imports(env: &Environment, sources: &Sources) -> Result<String> {
    let mut imports = String::new();
    // A site's own come last, so that none is hidden by a built-in one that has its name.
    let mut files = Vec::from_iter(sources.under("templates/macros"));
    files.sort_by_key(|(rest, _)| sources.is_own(&format!("templates/macros{rest}")));
    for (rest, source) in files {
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
