//! The daily run's best score and streak, which are kept as the merge game's are.

use crate::accretion::days::day_of;
use crate::accretion::records::{Day, Mode, Records};
use crate::devastation::journey::Journey;
use crate::hooks::journey::{DAILY, DAY};
use crate::web::accretion::calendar::{date, today};
use crate::web::companion::words::say;
use crate::web::dom::Element;
use crate::web::shell::storage::{Shared, leave_warning_to_another_program};
use crate::web::text::decimal;

pub struct Daily {
    root: Element,
    records: Shared<Records>,
}

impl Daily {
    /// None unless the page is playing the daily run.
    pub fn open(root: &Element) -> Option<Self> {
        root.closest(DAILY)?;
        leave_warning_to_another_program();
        let records = Shared::open("devastation.daily", Records::read, Records::write);
        let daily = Self { root: root.clone(), records };
        daily.show(today());
        Some(daily)
    }

    /// A run counts for the day of its seed, even if it ends after midnight.
    pub fn note(&mut self, journey: &Journey) {
        let score = journey.end().score;
        if let Some(day) = day_of(journey.seed, today()).filter(|_| score > 0) {
            self.records.change(|records| records.note_score(Mode::Daily(day), score));
            self.show(day);
        }
    }

    fn show(&self, day: Day) {
        let records = &self.records.value;
        let (best, streak) = (records.best(Mode::Daily(day)), records.streak(day));
        let date = date(day, r#""day":"numeric","month":"long""#);
        let phrase = match (best, streak) {
            (0, 0) => "fresh",
            (0, _) => "at-stake",
            (_, 0 | 1) => "played",
            _ => "streak",
        };
        let values = [&*date, &decimal(best.into()), &decimal(streak.into())];
        self.root.all(DAY).iter().for_each(|line| line.set_text(&say(line, phrase, &values)));
    }
}
