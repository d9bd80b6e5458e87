//! Reading the page's address, and following it when it changes.
//!
//! The loader picks a program by the address's look, and gives Classic's and Orbit's only those that
//! are plain. Any other goes to a program that can read it properly, and pass it on if need be.

use alloc::boxed::Box;

use wasm_bindgen::JsCast;
use web_sys::Event;

use super::calendar::today;
use crate::accretion::Rules;
use crate::accretion::address::{Activity, Address, Fault, plain_puzzle};
use crate::codec::Unreadable;
use crate::hooks::shell::BAD_SEED;
use crate::hooks::{Later, merge as hooks};
use crate::link::Link;
use crate::web::app::{callback, listen};
use crate::web::dom::{self, Element, document, reload, window};
use crate::web::later;
use crate::web::shell::notices::notify;
use crate::web::unchecked::{href, replace};

/// Calls `start` if the address is `this` program's, and else hands the page to the right one.
pub fn arrive(this: &Later, start: fn(Address)) {
    let address = read();
    let wanted = match address.activity {
        Activity::Watch => &hooks::VIEWER,
        Activity::Puzzle => return replace(&plain_puzzle(&dom::address())),
        _ => &hooks::FULL,
    };
    follow_fragment(&address);
    if wanted.asset == this.asset {
        complain(address.fault);
        start(address);
    } else {
        later::hand_over(wanted);
    }
}

pub fn read_plain(rules: Rules) -> Address {
    Address::plain(&Link::clean(href()), rules.id(), today())
}

pub fn read() -> Address {
    Address::read(&dom::address(), today())
}

pub fn complain(fault: Option<Fault>) {
    notify(match fault {
        Some(Fault::Seed) => BAD_SEED,
        Some(Fault::Mode) => hooks::BAD_MODE,
        Some(Fault::Code(Unreadable::Damaged)) => hooks::DAMAGED_LINK,
        Some(Fault::Code(Unreadable::Newer)) => hooks::NEWER_LINK,
        Some(Fault::Code(Unreadable::TooLong)) => hooks::LONG_LINK,
        None => return,
    });
}

/// A new code is a new page. A link to a heading must not take the place of this one's.
fn follow_fragment(address: &Address) {
    let (activity, code, fault) = (address.activity, address.code.clone(), address.fault);
    let follow = callback(Box::new(move |event| {
        let event: &Event = event.unchecked_ref();
        if event.type_() == "hashchange" {
            let now = read();
            if now.activity != activity || now.code != code || now.fault != fault {
                reload();
            }
        } else if let Some(link) = Element::target(event).closest(hooks::ANCHOR)
            && let Ok(Some(heading)) = document().query_selector(&link.get("href"))
            && !code.is_empty()
        {
            event.prevent_default();
            heading.scroll_into_view();
        }
    }));
    listen(&window(), &["hashchange", "click"], &follow, false);
}
