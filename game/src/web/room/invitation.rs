//! A room's link: to copy, to send, or to scan off the screen.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec;

use qrcodegen_no_heap::{QrCode, QrCodeEcc, Version};
use web_sys::HtmlInputElement;

use crate::codec::push_decimal;
use crate::hooks::rooms::{CODE, CODE_PATH, INVITATION, LINK, ONLY_HERE};
use crate::web::app::callback;
use crate::web::companion::outlets;
use crate::web::dom::{Element, window};
use crate::web::text::{decimal, join, place_in};

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn show(root: &Element, room: &str) {
    let link = join(&[&outlets::page_address(), "?room=", room]);
    root.part(LINK).cast::<HtmlInputElement>().set_value(&link);
    let host = window().location().hostname().unwrap_or_default();
    root.part(ONLY_HERE).show(place_in("localhost,127.0.0.1,[::1]", &host).is_some());
    root.part(CODE).show(draw_code(root, &link).is_some());
}

/// By the share sheet on a phone, and else by the clipboard.
pub fn send(root: &Element) {
    let is_phone =
        window().match_media("(pointer:coarse)").is_ok_and(|it| it.is_some_and(|it| it.matches()));
    if !is_phone || !outlets::has_sheet() {
        return copy(root);
    }
    let (link, root) = (root.part(LINK).cast::<HtmlInputElement>().value(), root.clone());
    let refused = callback(Box::new(move |error| {
        if !outlets::is_harmless(&error) {
            copy(&root);
        }
    }));
    outlets::open_sheet(&link, None, &refused);
}

/// Where copying is refused, the link is left selected.
fn copy(root: &Element) {
    let link = root.part(LINK);
    link.focus();
    root.part(INVITATION).set_flag("data-copied", link.copy());
}

fn draw_code(root: &Element, link: &str) -> Option<()> {
    let (mut work, mut out) =
        (vec![0; Version::MAX.buffer_len()], vec![0; Version::MAX.buffer_len()]);
    work.get_mut(..link.len())?.copy_from_slice(link.as_bytes());
    let (least, most) = (Version::MIN, Version::MAX);
    let code = QrCode::encode_binary(
        &mut work,
        link.len(),
        &mut out,
        QrCodeEcc::Low,
        least,
        most,
        None,
        true,
    )
    .ok()?;
    let mut path = String::new();
    for (y, x) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (y, x))) {
        if code.get_module(x, y) {
            for (before, place) in [('M', x), (' ', y)] {
                path.push(before);
                push_decimal(&mut path, (place + QUIET_ZONE) as u64);
            }
            path.push_str("h1v1h-1z");
        }
    }
    let side = decimal((code.size() + 2 * QUIET_ZONE) as u64);
    root.part(CODE).set("viewBox", &join(&["0 0 ", &side, " ", &side]));
    root.part(CODE_PATH).set("d", &path);
    Some(())
}
