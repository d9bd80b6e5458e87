//! `page_weight(name)`, which renders the page in question there and then, and weighs it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::anyhow;
use minijinja::value::Serde;
use minijinja::{Error, State, Value};

use super::errors::{mistake, passed_on};
use super::names::Reads;
use super::pages::Renderer;
use crate::files::{Files, PageWeight};
use crate::index::Placed;
use crate::problem;

pub struct Scales {
    renderer: Renderer,
    /// All that a page can load, except assets and other rendered pages.
    files: Files,
    known: Mutex<HashMap<String, PageWeight>>,
}

pub fn register(renderer: &mut Renderer, files: Files) -> Arc<Scales> {
    let scales = Arc::new(Scales { renderer: renderer.clone(), files, known: Mutex::default() });
    renderer.env.add_function("page_weight", {
        let scales = Arc::clone(&scales);
        move |state: &State, name: &str| -> Result<Value, Error> {
            let weight = scales.weigh(name)?;
            Reads::note_weight(state, name, weight);
            Ok(Serde(weight).into())
        }
    });
    scales
}

impl Scales {
    pub fn weigh(&self, name: &str) -> Result<PageWeight, Error> {
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let weighed: Option<PageWeight> = known().get(name).copied();
        let weight =
            weighed.map_or_else(|| weigh(name, self.renderer.clone(), self.files.clone()), Ok)?;
        known().insert(name.to_owned(), weight);
        Ok(weight)
    }
}

/// Dropped pages can be weighed too, since the prose that quotes them remains.
fn weigh(name: &str, mut renderer: Renderer, mut files: Files) -> Result<PageWeight, Error> {
    const REMEDY: &str = "name a page that does not itself call `page_weight`";
    let (index, cause) = (Arc::clone(&renderer.index), format!("the page `{name}` has no weight"));
    let Some(page) = index.all_pages().find(|page| page.name == name) else {
        let names = index.all_pages().map(|page| &page.name);
        return Err(mistake(cause, problem::suggest(name, names, REMEDY)));
    };
    renderer.env.add_function("page_weight", {
        let cause = cause.clone();
        move |_: &str| Err::<(), _>(mistake(&cause, REMEDY))
    });

    let alone = Placed::alone(Arc::clone(page));
    let published = || index.layout.pages.iter();
    // A page may load others, in frames.
    let mut pending = vec![published().find(|it| it.page == *page).unwrap_or(&alone)];
    while let Some(next) = pending.pop() {
        let document = renderer.render(next, &Arc::default()).map_err(passed_on)?;
        // Its other mistakes are reported when it is rendered for itself.
        if let Some(circle) = document.findings.errors.iter().find(|it| it.contains(&cause)) {
            return Err(passed_on(anyhow!("{circle}")));
        }
        let file = document.file();
        let loads = Arc::clone(&file.loads);
        files.insert(next.page.path(), file);
        let is_wanted = |path: &String| loads.contains(path) && !files.contains_key(path);
        pending.extend(published().filter(|other| is_wanted(&other.page.path)));
    }
    renderer.assets.add_to(&mut files);
    Ok(PageWeight::of(&page.path, &files))
}
