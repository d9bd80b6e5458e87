//! The `[bodies]` table: a site's own names and pictures for the ten bodies.

use std::collections::BTreeMap;

use accretion_game::accretion::bodies::{Kind, LADDER};
use anyhow::Result;
use serde::Deserialize;
use toml::{Table, Value};

use crate::art::planets::{Colours, Name, Portrait};
use crate::load::{Source, Sources};
use crate::problem::{self, BEFORE_REMEDY};

const FOLDER: &str = "templates/assets/";

/// In bytes. A player downloads all ten before the game looks right.
const LARGEST_PICTURE: usize = 1_000_000;

#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Bodies(BTreeMap<Name, Entry>);

/// A table, or just a name.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Entry(Body);

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Body {
    name: Option<String>,
    plural: Option<String>,
    picture: Option<String>,
}

impl TryFrom<Value> for Entry {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let body = match value {
            Value::String(name) => Body { name: Some(name), ..Body::default() },
            table => table.try_into().map_err(|error| error.message().to_owned())?,
        };
        // Names go into phrases, where these marks have meanings.
        let is_unfit = |name: &&String| {
            name.trim().is_empty()
                || name.contains(|it: char| it.is_control() || "%{|}".contains(it))
        };
        match body.name.iter().chain(&body.plural).find(is_unfit) {
            Some(name) => Err(format!(
                "{name:?} cannot be a body's name{BEFORE_REMEDY}give one line, without % {{ | or }}"
            )),
            None => Ok(Self(body)),
        }
    }
}

impl Bodies {
    fn own(&self, kind: &Kind) -> Option<&Body> {
        self.0.get(&Name::of(kind)).map(|Entry(body)| body)
    }

    /// What a player knows it as.
    pub fn label(&self, kind: &Kind) -> &str {
        self.own(kind).and_then(|body| body.name.as_deref()).unwrap_or(kind.name)
    }

    pub fn plural(&self, kind: &Kind) -> String {
        let own = self.own(kind).and_then(|body| body.plural.clone());
        own.unwrap_or_else(|| format!("{}s", self.label(kind)))
    }

    /// Writes the names in place of each `{sun}`, `{suns}` and so on, and the title for `{title}`.
    /// A word that `built_in` lacks is the site's own, and may use braces for its own ends.
    pub fn name_in(&self, words: &mut Table, built_in: &Table, title: &str) {
        let ours = words.iter_mut().filter(|(key, _)| built_in.contains_key(*key));
        ours.for_each(|(_, value)| self.name_in_value(value, title));
    }

    fn name_in_value(&self, value: &mut Value, title: &str) {
        match value {
            Value::Table(table) => table.iter_mut().for_each(|it| self.name_in_value(it.1, title)),
            Value::Array(list) => list.iter_mut().for_each(|it| self.name_in_value(it, title)),
            Value::String(text) if text.contains('{') => {
                for kind in &LADDER {
                    let key = kind.name.to_lowercase();
                    *text = text
                        .replace(&format!("{{{key}}}"), self.label(kind))
                        .replace(&format!("{{{key}s}}"), &self.plural(kind));
                }
                *text = text.replace("{title}", title);
            }
            _ => {}
        }
    }

    /// Empties each of the atlas's facts that is still `built_in`'s, of a body that is a planet no more.
    pub fn forget_facts(&self, words: &mut Table, built_in: &Table) {
        let stock = built_in.get("habit").and_then(|it| it.get("facts")?.as_array());
        let facts = words.get_mut("habit").and_then(|it| it.get_mut("facts")?.as_array_mut());
        let pairs = facts.into_iter().flatten().zip(stock.into_iter().flatten());
        for ((fact, stock), kind) in pairs.zip(&LADDER) {
            if fact == stock && self.own(kind).is_some() {
                *fact = "".into();
            }
        }
    }

    /// Reads the pictures, for all that draws a body. `settings` is the file that names them.
    pub fn portray(&self, art: &mut Colours, settings: &Source, sources: &Sources) -> Result<()> {
        let text = settings.text()?;
        for (body, Entry(Body { picture, .. })) in &self.0 {
            let Some(written) = picture else { continue };
            let line = problem::line_at(&text, text.find(written.as_str()).unwrap_or(0));
            let portrait = read(written, sources).map_err(|(cause, remedy)| {
                problem::at_line(&settings.label, line, cause, remedy)
            })?;
            art.portray(body.clone(), portrait);
        }
        Ok(())
    }
}

/// Or a cause and a remedy.
fn read(written: &str, sources: &Sources) -> Result<Portrait, (String, String)> {
    let name = written.trim_start_matches(['.', '/']).trim_start_matches("templates/");
    let name = name.trim_start_matches("assets/");
    let Some(Source { bytes, .. }) = sources.get(&format!("{FOLDER}{name}")) else {
        let names = sources.under(FOLDER).map(|(name, _)| name);
        let remedy = problem::suggest(name, names, &format!("put the picture in {FOLDER}"));
        return Err((format!("there is no {FOLDER}{name}"), remedy));
    };
    if bytes.len() > LARGEST_PICTURE {
        let remedy = "scale it down: the largest body is 570 pixels wide";
        return Err((format!("`{name}` is over the limit of 1 MB"), remedy.to_owned()));
    }
    Portrait::new(name, bytes).ok_or_else(|| {
        let remedy = "save it as a PNG, JPEG, WebP, GIF or SVG file";
        (format!("`{name}` cannot be read as a picture"), remedy.to_owned())
    })
}
