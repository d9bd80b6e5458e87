//! Where the merge game is: at home, unless the site has given that place to another page.

use std::collections::{BTreeSet, HashMap};

use accretion_game::accretion::puzzles::Puzzle;
use minijinja::{Environment, Error, Value, context};

use super::errors::mistake;
use crate::index::Index;
use crate::load::Sources;
use crate::parse::Page;
use crate::url;

const HOME: &str = "index";

pub fn register(env: &mut Environment, index: &Index, sources: &Sources) {
    let page = find(index, sources);
    let about = context! {
        name => page.map_or(HOME, |it| &it.name),
        title => page.map_or(&index.content.settings.title, |it| &it.front.title).as_str(),
        url => Value::from_safe_string(page.map(|it| url::of(&it.path)).unwrap_or_default()),
    };
    env.add_global("game", about);
    let exists = page.is_some();
    env.add_function("game_address", move |link: &str, puzzle: Option<i64>| {
        if !exists {
            let remedy = "give a page template = \"accretion.html\"";
            return Err(mistake("no page has the game, so it cannot be embedded", remedy));
        }
        address(link, puzzle)
    });
}

/// What follows the page in a link to a game. `link` may be a whole one, as a browser shows it.
fn address(link: &str, puzzle: Option<i64>) -> Result<String, Error> {
    let link = link.trim();
    match (link.find(['?', '#']), puzzle) {
        (None, None) if link.is_empty() => Ok(String::new()),
        (None, Some(number)) if link.is_empty() => {
            let last = Puzzle::COUNT;
            let cause = format!("there is no puzzle {number}");
            let missing = || mistake(cause, format!("choose from 1 to {last}"));
            (1..=last.into())
                .contains(&number)
                .then(|| format!("?puzzle={number}"))
                .ok_or_else(missing)
        }
        (Some(start), None) => Ok(link[start..].to_owned()),
        _ => {
            let remedy = "give either a link such as \"?mode=orbit&seed=7\", or puzzle=3";
            Err(mistake(format!("`{link}` does not say which game to embed"), remedy))
        }
    }
}

/// Of several pages that have the game, the first in the navigation wins.
fn find<'a>(index: &'a Index, sources: &Sources) -> Option<&'a Page> {
    let mut known = HashMap::new();
    let games = index.public_pages().filter(|page| {
        *known.entry(page.template()).or_insert_with(|| starts_the_game(page.template(), sources))
    });
    games.min_by_key(|page| (page.name != HOME, page.front.nav.unwrap_or(i64::MAX))).map(|it| &**it)
}

/// By itself, or through any template that it names.
fn starts_the_game(template: &str, sources: &Sources) -> bool {
    let (mut pending, mut seen) = (vec![template.to_owned()], BTreeSet::new());
    while let Some(name) = pending.pop() {
        let source = sources.get(&format!("templates/{name}")).filter(|_| seen.insert(name));
        let text = source.and_then(|it| it.text().ok()).unwrap_or_default();
        let pieces = Vec::from_iter(text.split(['"', '\'']));
        if pieces
            .windows(2)
            .any(|it| it[0].trim_end().ends_with("program(") && it[1] == "accretion")
        {
            return true;
        }
        pending.extend(pieces.into_iter().filter(|it| it.ends_with(".html")).map(str::to_owned));
    }
    false
}
