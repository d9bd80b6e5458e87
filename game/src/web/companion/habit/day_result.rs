//! The game that counted on a day's sky: as a row on the page, and as a few lines to send.

use alloc::string::String;

use super::daily::query;
use super::stored;
use crate::accretion::RulesId;
use crate::accretion::days::{Finish, Sky, number};
use crate::hooks::habit::{COPY_DAY, DAY_RESULT, DAY_TEXT, VERDICT};
use crate::web::accretion::calendar::today;
use crate::web::accretion::planets::name;
use crate::web::companion::outlets::page_address;
use crate::web::companion::words::{phrase, say};
use crate::web::dom::Element;
use crate::web::text::{decimal, join};

/// By the best medal won.
const MEDAL_ROWS: [&str; 4] = ["⚪⚪⚪", "🥉⚪⚪", "🥉🥈⚪", "🥉🥈🥇"];

pub fn show(words: &Element, sky: &Sky) {
    let Some(finish) = sky.finish else { return };
    for row in Element::page().all(DAY_RESULT) {
        row.show(true);
        row.set("data-medal", &medal_number(sky));
        row.part(VERDICT).set_text(&verdict(words, sky, finish));
        row.part(COPY_DAY).set_flag("disabled", sky.medal().is_none());
    }
}

/// Such as "Silver, 1540".
pub fn verdict(words: &Element, sky: &Sky, finish: Finish) -> String {
    phrase(words, &join(&["medal", &medal_number(sky)]), &[finish.score])
}

/// Empty until the game has been judged.
pub fn medal_number(sky: &Sky) -> String {
    sky.medal().map(|medal| decimal(medal as u64)).unwrap_or_default()
}

/// Copies the lines, or leaves them showing and selected where copying is not allowed. They hold
/// nothing of the order in which the bodies come.
pub fn copy(button: &Element, words: &Element, rules: RulesId, sky: &Sky) {
    let (Some(row), Some(finish), Some(medal)) =
        (button.closest(DAY_RESULT), sky.finish, sky.medal())
    else {
        return;
    };
    let score = decimal(finish.score.into());
    let mut lines = join(&[
        &phrase(words, rules.name(), &[number(sky.day)]),
        "\n",
        &say(words, "score", &[MEDAL_ROWS[medal], &score, &name(finish.largest)]),
        "\n",
    ]);
    let streak = stored::records(rules).streak(today());
    if streak > 1 && sky.day == today() {
        lines += &(phrase(words, "streak", &[streak]) + "\n");
    }
    lines += &page_address();
    lines += &query(rules, sky.day);

    let (text, button) = (row.part(DAY_TEXT), row.part(COPY_DAY));
    text.set_text(&lines);
    text.show(true);
    text.focus();
    if text.copy() {
        button.set_text(&phrase(words, "copied", &[]));
        button.focus();
        text.show(false);
    }
}
