//! Messages that the page holds ready, and a program shows by name.

use super::dom::{Element, query};
use super::text::join;
use crate::codec;

/// Shows the page's `[data-notice=NAME]`.
pub fn notify(name: &str) {
    Element::page().part(&join(&["notice=", name])).show(true);
}

pub fn dismiss() {
    Element::page().all("[data-notice]").iter().for_each(|notice| notice.show(false));
}

/// The address's `?seed=N`. The player is told if it is not a seed.
pub fn asked_seed() -> Option<u64> {
    let seed = codec::decimal(query("seed")?.as_bytes());
    if seed.is_none() {
        notify("bad-seed");
    }
    seed
}
