//! A month of daily skies, each with its medal and a link to play it.

use super::daily::query;
use super::day_result::{medal_number, verdict};
use crate::accretion::RulesId;
use crate::accretion::days::{Days, FIRST_DAY, month_of, weekday};
use crate::accretion::records::Day;
use crate::codec;
use crate::hooks::habit as hooks;
use crate::web::accretion::calendar::{date, today};
use crate::web::dom::Element;
use crate::web::text::{decimal, join};

/// The first Monday of 1970.
const A_MONDAY: Day = 4;

pub struct Calendar {
    section: Element,
    rules: RulesId,
    /// How many days after Monday a week starts.
    late_start: Day,
    /// Any day of the month that is wanted.
    month: Day,
    /// What it was last drawn from: that month, the date and the days.
    shown: Option<(Day, Day, Days)>,
}

impl Calendar {
    pub fn open(rules: RulesId, month: Day) -> Self {
        let section = Element::page().part(hooks::CALENDAR);
        section.set("data-calendar", rules.name());
        section.show(true);
        let first = codec::decimal(section.get("data-first-weekday").as_bytes()).unwrap_or(1);
        let late_start = (first % 7 + 6) as Day % 7;
        for (heading, day) in section.all(hooks::WEEKDAY).iter().zip(A_MONDAY + late_start..) {
            heading.set_text(&date(day, r#""weekday":"narrow""#));
        }
        Self { section, rules, late_start, month, shown: None }
    }

    pub fn turn(&mut self, later: bool) {
        let month = month_of(self.month);
        let next = if later { month.end } else { month.start - 1 };
        if (FIRST_DAY..=today()).contains(&next) {
            self.month = next;
        }
    }

    pub fn show(&mut self, days: &Days, words: &Element) {
        let (month, today) = (month_of(self.month), today());
        let wanted = Some((month.start, today, days.clone()));
        if core::mem::replace(&mut self.shown, wanted) == self.shown {
            return;
        }
        let part = |hook| self.section.part(hook);
        part(hooks::MONTH).set_text(&date(month.start, r#""month":"long","year":"numeric""#));
        for (arrow, spent) in
            [(hooks::EARLIER, month.start <= FIRST_DAY), (hooks::LATER, month.end > today)]
        {
            part(arrow).set("aria-disabled", if spent { "true" } else { "false" });
        }
        let (grid, stencil) = (part(hooks::DATES), part(hooks::DATE).content().part(hooks::LINK));
        grid.clear();
        grid.set_style(&join(&[
            "--first:",
            &decimal((weekday(month.start - self.late_start) + 1).into()),
        ]));
        for (day, number) in month.zip(1..) {
            let (cell, sky) = (grid.stamp(&stencil), days.sky(day));
            cell.set_number(number);
            if !(FIRST_DAY..=today).contains(&day) {
                continue;
            }
            let mut label = date(day, r#""day":"numeric","month":"long""#);
            if let Some(finish) = sky.finish {
                cell.set("data-medal", &medal_number(&sky));
                label = join(&[&label, ": ", &verdict(words, &sky, finish)]);
            }
            cell.set("href", &query(self.rules, day));
            cell.set("title", &label);
            cell.set("aria-label", &label);
            cell.set("aria-current", if day == today { "date" } else { "false" });
        }
    }
}
