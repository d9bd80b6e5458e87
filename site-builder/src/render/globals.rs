//! Everything that every template, macro and Markdown expression can use. New names go here.

use std::sync::Arc;

use accretion_game::accretion::bodies::{LADDER, points};
use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::value::{Rest, Serde};
use minijinja::{Environment, Error, State, Value, context};
use sha2::{Digest, Sha256};

use super::about;
use super::assets::{Asset, Assets};
use super::errors::mistake;
use super::programs;
use super::rooms::Rooms;
use crate::art::sky;
use crate::index::Index;
use crate::parse::Settings;
use crate::parse::policy::Policy;
use crate::url;

pub fn register(env: &mut Environment, index: &Index, assets: &Arc<Assets>, rooms: &Rooms) {
    let settings = &index.content.settings;
    env.add_global("site", Serde(settings));
    let feed = index.layout.feeds.iter().find(|feed| feed.list.is_none());
    env.add_global("feed", feed.map(|feed| about::url_of(&feed.path)));
    env.add_global("ladder", ladder(settings));
    env.add_global("policy", Value::from_safe_string(settings.policy.to_string()));
    env.add_global("theme_colour", sky::PAGE.to_string());

    let with_assets = |function: fn(&Assets, &State, &str) -> Result<Value, Error>| {
        let assets = Arc::clone(assets);
        move |state: &State, name: &str| function(&assets, state, name)
    };
    env.add_function("asset", with_assets(asset));
    env.add_function("absolute_asset", with_assets(absolute_asset));
    env.add_function("inline_asset", with_assets(inline_asset));
    env.add_function("asset_weight", with_assets(asset_weight));
    env.add_function("inline_style", {
        let (assets, policy) = (Arc::clone(assets), settings.policy.clone());
        move |names: Rest<String>| inline_style(&assets, &policy, &names)
    });
    env.add_function("program", {
        let (assets, storage) = (Arc::clone(assets), settings.storage.clone());
        let rooms = rooms.clone();
        move |state: &State, name: &str| {
            let entrance = rooms.entrance(name, &assets, state)?;
            programs::tags(name, &assets, storage.as_deref(), |file| asset(&assets, state, file))
                .map(|tags| Value::from_safe_string(entrance + &tags))
        }
    });
}

fn ladder(Settings { bodies, .. }: &Settings) -> Vec<Value> {
    let rungs = (0u8..).zip(&LADDER);
    rungs
        .map(|(tier, kind)| {
            context! {
                tier,
                name => kind.name,
                label => bodies.label(kind),
                plural => bodies.plural(kind),
                radius => kind.radius as u32,
                points => points(tier),
            }
        })
        .collect()
}

/// The URL of an asset, from the page being rendered.
fn asset(assets: &Assets, state: &State, name: &str) -> Result<Value, Error> {
    let root = state.lookup("root").unwrap_or_default().to_string();
    Ok(Value::from_safe_string(url::join(&root, &url::of(&find(assets, name)?.path))))
}

/// The whole URL of an asset where the base URL is known, for readers on other sites.
fn absolute_asset(assets: &Assets, state: &State, name: &str) -> Result<Value, Error> {
    let Some(base_url) = state.lookup("base_url").filter(Value::is_true) else {
        return asset(assets, state, name);
    };
    Ok(Value::from_safe_string(format!("{base_url}{}", url::of(&find(assets, name)?.path))))
}

fn inline_asset(assets: &Assets, _: &State, name: &str) -> Result<Value, Error> {
    Ok(Value::from_safe_string(find(assets, name)?.data_url()))
}

/// Stylesheets as one `element` for the page itself, and the `policy` that allows it there.
fn inline_style(assets: &Assets, policy: &Policy, names: &[String]) -> Result<Value, Error> {
    let sheets = names.iter().map(|name| Ok(assets.self_contained(find(assets, name)?)));
    let css = sheets.collect::<Result<String, Error>>()?;
    let hash = format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(css.as_bytes())));
    Ok(context! {
        element => Value::from_safe_string(format!("<style>{css}</style>")),
        policy => Value::from_safe_string(policy.with_styles([hash.as_str()]).to_string()),
    })
}

/// The `raw` and `gzipped` size of an asset.
fn asset_weight(assets: &Assets, _: &State, name: &str) -> Result<Value, Error> {
    Ok(Serde(find(assets, name)?.file.weight(name)).into())
}

fn find<'a>(assets: &'a Assets, name: &str) -> Result<&'a Asset, Error> {
    assets.get(name).map_err(|remedy| mistake(format!("there is no asset `{name}`"), remedy))
}
