//! The daily sky: its number and its medals, the game that counts, and yesterday's unfinished one.

use alloc::string::String;

use js_sys::Date;

use super::calendar::Calendar;
use super::{Work, day_result, is_scored, stored};
use crate::accretion::address::stored_name;
use crate::accretion::days::{self, Days, Finish, Sky, day_of};
use crate::accretion::medals::{MEDALS, Trial};
use crate::accretion::records::{Day, daily_seed};
use crate::accretion::{Game, Recording, RulesId};
use crate::hooks::habit as hooks;
use crate::hooks::merge::SCORE;
use crate::hooks::shell::FIELD;
use crate::web::accretion::calendar::{MINUTE, today};
use crate::web::companion::words::{number_in, phrase};
use crate::web::dom::Element;
use crate::web::shell::storage::Shared;
use crate::web::text::{decimal, join};

pub struct Daily {
    root: Element,
    /// The line over the field. It also holds the phrases.
    line: Element,
    rules: RulesId,
    /// The day whose sky this page plays, if it is any day's.
    day: Option<Day>,
    days: Shared<Days>,
    trial: Option<(Day, Trial)>,
    calendar: Calendar,
    /// The player has chosen today's sky over yesterday's game.
    has_moved_on: bool,
    /// When the time to the next sky was last shown, in minutes since 1970.
    minute: u32,
}

impl Daily {
    pub fn open(root: &Element) -> Self {
        let (rules, seed) =
            Recording::peek(&root.get("data-played")).unwrap_or((RulesId::CLASSIC, 0));
        let has_line = root.search(hooks::DAY_LINE).is_some();
        let is_daily = has_line && is_scored(root) && !root.0.has_attribute("data-challenge");
        Self {
            root: root.clone(),
            line: root.part(hooks::DAY_LINE),
            rules,
            day: day_of(seed, today()).filter(|_| is_daily),
            days: Shared::open(&stored_name(rules, "days"), Days::read, Days::write),
            trial: None,
            calendar: Calendar::open(rules, day_of(seed, today()).unwrap_or(today())),
            has_moved_on: false,
            minute: 0,
        }
    }

    pub fn refresh(&mut self) {
        let top = stored::records(self.rules).top;
        self.change(&|days| days.fill_from(&top, today()));
    }

    /// A game has ended. It counts if it is the first on a day's sky, however it was come to.
    pub fn finish(&mut self, game: &Game, score: u32) {
        if let Some(day) = day_of(game.seed(), today()) {
            // An earlier game may have been left before the companion's copy reached its end.
            self.refresh();
            self.change(&|days| days.finish(day, Finish { score, largest: game.largest() }));
        }
    }

    /// A step towards this page's medals, and then towards judging the games of other days.
    pub fn work(&mut self) -> Option<Work> {
        let Some((day, trial)) = &mut self.trial else {
            let days = &self.days.value;
            let own = self.day.filter(|&day| days.sky(day).goals.len() < MEDALS);
            let Sky { day, goals, .. } = days.sky(own.or(days.unjudged())?);
            self.trial = Some((day, Trial::new(self.rules.rules(), daily_seed(day), &goals)));
            return Some(Work::Continues);
        };
        let Some(goal) = trial.advance() else { return Some(Work::Continues) };
        let (day, medal) = (*day, trial.medal());
        self.trial = None;
        self.change(&|days| days.set_goal(day, medal, goal));
        Some(Work::Finished)
    }

    pub fn act(&mut self, action: &str, target: &Element) {
        match (action, self.day) {
            ("copy-day", Some(day)) => {
                day_result::copy(target, &self.line, self.rules, &self.days.value.sky(day));
            }
            ("today", _) => {
                self.has_moved_on = true;
                self.root.part(FIELD).focus();
                self.show_progress();
            }
            ("earlier" | "later", _) => {
                self.calendar.turn(action == "later");
                self.show();
            }
            _ => {}
        }
    }

    pub fn tick(&mut self) {
        let minute = (Date::now() / MINUTE) as u32;
        if self.day.is_some() && core::mem::replace(&mut self.minute, minute) != minute {
            self.show();
        }
    }

    pub fn show(&mut self) {
        self.calendar.show(&self.days.value, &self.line);
        let Some(day) = self.day else { return };
        let (page, sky) = (Element::page(), self.days.value.sky(day));
        page.all(hooks::OF_THE_DAY).iter().for_each(|part| part.show(true));
        let title = phrase(&self.line, "day", &[days::number(day)]);
        page.all(hooks::DAY_NUMBER).iter().for_each(|number| number.set_text(&title));
        for next in page.all(hooks::NEXT_SKY) {
            self.show_next_sky(&next, day == today());
        }
        day_result::show(&self.line, &sky);
        self.show_progress();
    }

    /// What changes with a drop: the medals that the game that counts has reached, and the offer
    /// of yesterday's.
    pub fn show_progress(&self) {
        let Some(day) = self.day else { return };
        let sky = self.days.value.sky(day);
        let counted = sky.finish.map(|finish| finish.score);
        let score = counted.or(number_in(&self.root.part(SCORE))).unwrap_or(0);
        for (goal, medal) in Element::page().all(hooks::GOAL).iter().zip((0..MEDALS).cycle()) {
            if let Some(&asked) = sky.goals.get(medal) {
                goal.set_number(asked);
                goal.set_flag("data-reached", score >= asked);
            }
        }

        let yesterday = daily_seed(day - 1);
        let save = join(&[&stored_name(self.rules, "game."), &decimal(yesterday)]);
        let is_offered = !self.has_moved_on
            && self.root.get("data-state") == "ready"
            && (day, sky.finish) == (today(), None)
            && self.days.value.sky(day - 1).finish.is_none()
            && !stored::text(&save).is_empty();
        self.root.part(hooks::YESTERDAY).show(is_offered);
        self.root.part(hooks::FINISH_YESTERDAY).set("href", &query(self.rules, day - 1));
    }

    /// The time to the next sky, or a link to today's if this one is past.
    fn show_next_sky(&self, next: &Element, is_today: bool) {
        if !is_today {
            next.set("href", &query(self.rules, today()));
            return next.set_text(&phrase(&self.line, "today", &[]));
        }
        // By the calendar, since a day on which the clocks change does not have 24 hours.
        let now = Date::new(&Date::now().into());
        let (month, date) = (now.get_month() as i32, now.get_date() as i32);
        let midnight = Date::new_with_year_month_day(now.get_full_year(), month, date + 1);
        let left = (midnight.get_time() / MINUTE) as u32 - (now.get_time() / MINUTE) as u32;
        next.set_text(&phrase(&self.line, "next", &[left / 60, left % 60]));
    }

    /// Stores nothing if nothing changes.
    fn change(&mut self, change: &dyn Fn(&mut Days)) {
        self.days.refresh();
        let mut changed = self.days.value.clone();
        change(&mut changed);
        if changed != self.days.value {
            self.days.change(|days| *days = changed);
        }
    }
}

/// Where a day's sky is played.
pub fn query(rules: RulesId, day: Day) -> String {
    let start = if rules == RulesId::ORBIT { "?mode=orbit&" } else { "?" };
    match day == today() {
        true => join(&[start, "daily"]),
        false => join(&[start, "seed=", &decimal(daily_seed(day))]),
    }
}
