//! Messages that the page holds ready, and a program shows.

use crate::hooks::Hook;
use crate::hooks::shell::NOTICE;
use crate::web::dom::Element;

pub fn notify(notice: Hook) {
    Element::page().part(notice).show(true);
}

pub fn dismiss() {
    Element::page().all(NOTICE).iter().for_each(|notice| notice.show(false));
}
