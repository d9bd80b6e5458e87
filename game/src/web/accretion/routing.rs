//! Finding the program that an address asks for, and following the address when it changes.

use alloc::boxed::Box;

use wasm_bindgen::JsCast;
use web_sys::Event;

use super::calendar::today;
use crate::accretion::RulesId;
use crate::accretion::address::{Activity, Address, Fault};
use crate::codec::Unreadable;
use crate::hooks::merge as hooks;
use crate::hooks::shell::BAD_SEED;
use crate::web::app::{callback, listen};
use crate::web::dom::{self, Element, document, reload, window};
use crate::web::later;
use crate::web::shell::notices::notify;

#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Classic,
    Orbit,
    Practice,
    Viewer,
    Puzzles,
}

/// Calls `start` if the address is `this` program's, and else hands the page to the right one. The
/// loader has already done so for an address that came clean, to save fetching two.
pub fn arrive(this: Program, start: fn(Address)) {
    let address = read();
    let (wanted, script) = match address.activity {
        Activity::Watch => (Program::Viewer, Some(&hooks::VIEWER)),
        Activity::Puzzle => (Program::Puzzles, Some(&hooks::PUZZLES)),
        Activity::Practice => (Program::Practice, Some(&hooks::PRACTICE)),
        _ if address.rules == RulesId::ORBIT => (Program::Orbit, Some(&hooks::ORBIT)),
        _ => (Program::Classic, None),
    };
    match script {
        _ if wanted == this => {
            complain(address.fault);
            follow_fragment(&address);
            start(address);
        }
        Some(script) => later::hand_over(script),
        // The page's own script has run already, so the page must start afresh: without the query
        // that led here, or with the fragment that changed while the viewer was on its way.
        None if this == Program::Viewer => reload(),
        None => drop(window().location().set_search("")),
    }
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
