//! `page_weight(name)`, which renders the page in question there and then, and weighs it.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use minijinja::value::Serde;
use minijinja::{Error, Value};

use super::errors::{mistake, passed_on};
use super::pages::Renderer;
use crate::files::{Files, PageWeight};
use crate::problem;

/// `files` holds all that a page can load, except other rendered pages.
pub fn register(renderer: &mut Renderer, files: Files) {
    let (plain, known) = (renderer.clone(), Mutex::new(HashMap::new()));
    renderer.env.add_function("page_weight", move |name: &str| -> Result<Value, Error> {
        let known = || known.lock().unwrap_or_else(PoisonError::into_inner);
        let weighed: Option<PageWeight> = known().get(name).copied();
        let weight = weighed.map_or_else(|| weigh(name, plain.clone(), files.clone()), Ok)?;
        known().insert(name.to_owned(), weight);
        Ok(Serde(weight).into())
    });
}

/// Dropped pages can be weighed too, since the prose that quotes them remains.
fn weigh(name: &str, mut renderer: Renderer, mut files: Files) -> Result<PageWeight, Error> {
    const REMEDY: &str = "name a page that does not itself call `page_weight`";
    let cause = format!("the page `{name}` has no weight");
    let Some(page) = renderer.index.all_pages().find(|page| page.name == name) else {
        let names = renderer.index.all_pages().map(|page| &page.name);
        return Err(mistake(cause, problem::suggest(name, names, REMEDY)));
    };
    renderer.env.add_function("page_weight", move |_: &str| Err::<(), _>(mistake(&cause, REMEDY)));

    // A page may load others, in frames.
    let mut pending = vec![page];
    while let Some(next) = pending.pop() {
        let file = renderer.render(next).map_err(passed_on)?.file();
        let loads = file.loads.clone();
        files.insert(next.path(), file);
        let is_wanted = |path: String| loads.contains(&path) && !files.contains_key(&path);
        pending.extend(renderer.index.public_pages().filter(|other| is_wanted(other.path())));
    }
    Ok(PageWeight::of(&page.path(), &files))
}
