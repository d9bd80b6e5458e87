//! A room's markup. It is rendered with its page's words, but is an asset that only a room fetches.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use accretion_game::hooks::{ROOM_PATTERN, ROOMS, RoomProgram};
use minijinja::{Error, HtmlEscape, State, context};

use super::assets::{self, Asset, Assets};
use super::errors::mistake;
use super::programs::asset_name;
use crate::url;

const TEMPLATE: &str = "room/room.html";

#[derive(Clone)]
pub struct RoomMarkup {
    pub program: &'static RoomProgram,
    pub asset: Asset,
}

/// Those that pages have asked for so far, by path.
#[derive(Clone, Default)]
pub struct Rooms(Arc<Mutex<BTreeMap<String, RoomMarkup>>>);

impl Rooms {
    /// The tag that leads from a page with the program `solo` to its room. A page that lacks a
    /// room's words has none.
    pub fn entrance(&self, solo: &str, assets: &Assets, state: &State) -> Result<String, Error> {
        let [page, root] = ["page", "root"].map(|name| state.lookup(name).unwrap_or_default());
        let has_words = |name| {
            let words = page.get_attr("words").and_then(|words| words.get_attr(name));
            words.and_then(|table| table.get_attr("pitch")).is_ok_and(|it| !it.is_undefined())
        };
        let Some(program) = ROOMS.iter().find(|it| it.instead_of == solo && has_words(it.name))
        else {
            return Ok(String::new());
        };
        let name = program.name;
        let script = assets.get(&asset_name(assets, &format!("{name}.js")));
        let script =
            script.map_err(|remedy| mistake(format!("there is no program `{name}`"), remedy))?;
        let names = context! { page, root => root.clone(), played => name };
        let html = state.env().get_template(TEMPLATE)?.render(names)?;
        let loads = assets::mentioned_in(&html).collect();
        // Hosts redirect from a name that ends in .html.
        let asset = Asset::new(&format!("{name}.txt"), html.into_bytes().into(), loads);

        let [script, markup] =
            [script, &asset].map(|it| url::join(&root.to_string(), &url::of(&it.path)));
        self.lock().insert(asset.path.clone(), RoomMarkup { program, asset });
        let pattern = HtmlEscape(ROOM_PATTERN);
        Ok(format!(
            "<meta name=\"room\" data-markup=\"{markup}\" content=\"{script}\" data-instead=\"{pattern}\">\n"
        ))
    }

    pub fn all(&self) -> Vec<RoomMarkup> {
        self.lock().values().cloned().collect()
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<String, RoomMarkup>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
