//! The daily skies that a device has played: what each asks for a medal, and the game that counted.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::Recording;
use super::bodies::{LADDER, Tier};
use super::medals::MEDALS;
use super::records::{Day, Record, daily_seed};
use crate::codec::{Reader, Unreadable, Writer, require};

const VERSION: u32 = 1;

/// Day 1 is 1 January 2026.
pub(crate) const FIRST_DAY: Day = 20_454;

/// 1 January 10000, whose date no longer fits a seed's eight digits.
const END_OF_DAYS: Day = 2_932_897;

pub(crate) fn number(day: Day) -> u32 {
    (day + 1).saturating_sub(FIRST_DAY)
}

/// The day whose sky has this seed, if that day has come.
pub(crate) fn day_of(seed: u64, today: Day) -> Option<Day> {
    let (mut earliest, mut latest) = (FIRST_DAY, today);
    while earliest < latest {
        let middle = earliest.midpoint(latest);
        if daily_seed(middle) < seed { earliest = middle + 1 } else { latest = middle }
    }
    (daily_seed(latest) == seed).then_some(latest)
}

/// The days of the month that `day` is in.
pub(crate) fn month_of(day: Day) -> Range<Day> {
    let first = |day: Day| day + 1 - (daily_seed(day) % 100) as Day;
    first(day)..first(first(day) + 31)
}

/// From 0 on a Monday.
pub(crate) fn weekday(day: Day) -> u32 {
    (day + 3) % 7
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Finish {
    pub score: u32,
    pub largest: Tier,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sky {
    pub day: Day,
    /// The score for each medal, lowest first, as far as they have been worked out.
    pub goals: Vec<u32>,
    /// The first game that was finished on it.
    pub finish: Option<Finish>,
}

impl Sky {
    /// From 0 for none to 3 for gold, once there is a game and enough is known to judge it.
    pub fn medal(&self) -> Option<usize> {
        let score = self.finish?.score;
        let reached = self.goals.iter().take_while(|&&goal| goal <= score).count();
        (reached < self.goals.len() || reached == MEDALS).then_some(reached)
    }
}

/// In order of date.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Days(Vec<Sky>);

impl Days {
    pub fn sky(&self, day: Day) -> Sky {
        self.place(day).map_or(Sky { day, ..Sky::default() }, |place| self.0[place].clone())
    }

    /// The latest sky whose game is waiting to be judged.
    pub fn unjudged(&self) -> Option<Day> {
        Some(self.0.iter().rfind(|sky| sky.finish.is_some() && sky.medal().is_none())?.day)
    }

    /// Two tabs may work out the same medal, and the second is then too late.
    pub fn set_goal(&mut self, day: Day, medal: usize, score: u32) {
        let goals = &mut self.entry(day).goals;
        if goals.len() == medal {
            goals.push(score);
        }
    }

    /// Only a sky's first game counts.
    pub fn finish(&mut self, day: Day, finish: Finish) {
        self.entry(day).finish.get_or_insert(finish);
    }

    /// Counts the earliest of these games on each sky that has none yet.
    pub fn fill_from(&mut self, top: &[Record], today: Day) {
        let mut left: Vec<&Record> = top.iter().collect();
        while let Some(earliest) = (0..left.len()).min_by_key(|&place| left[place].minute) {
            let Record { score, largest, replay, .. } = left.remove(earliest);
            if let Some(day) = Recording::peek(replay).ok().and_then(|it| day_of(it.1, today)) {
                self.finish(day, Finish { score: *score, largest: *largest });
            }
        }
    }

    /// Where two devices each had a first game, the better stands, so that no medal is lost.
    pub fn merge(&mut self, other: Self) {
        for theirs in other.0 {
            let ours = self.entry(theirs.day);
            if theirs.goals.len() > ours.goals.len() {
                ours.goals = theirs.goals;
            }
            if theirs.finish > ours.finish {
                ours.finish = theirs.finish;
            }
        }
    }

    pub fn write(&self) -> String {
        let mut writer = Writer::new(VERSION);
        writer.count(self.0.len());
        for sky in &self.0 {
            writer.number(sky.day);
            writer.count(sky.goals.len());
            sky.goals.iter().for_each(|&goal| writer.number(goal));
            writer.number(sky.finish.is_some().into());
            if let Some(Finish { score, largest }) = sky.finish {
                writer.number(score);
                writer.number(largest.into());
            }
        }
        writer.finish()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let (mut reader, mut skies) = (Reader::open(text, VERSION)?, Vec::<Sky>::new());
        for _ in 0..reader.number()? {
            let mut sky = Sky { day: reader.below(END_OF_DAYS as usize)? as Day, ..Sky::default() };
            require(skies.last().is_none_or(|last| last.day < sky.day))?;
            for _ in 0..reader.below(MEDALS + 1)? {
                sky.goals.push(reader.number()?);
            }
            if reader.below(2)? == 1 {
                let score = reader.number()?;
                sky.finish = Some(Finish { score, largest: reader.below(LADDER.len())? as Tier });
            }
            skies.push(sky);
        }
        reader.finish()?;
        Ok(Self(skies))
    }

    fn place(&self, day: Day) -> Result<usize, usize> {
        self.0.binary_search_by_key(&day, |sky| sky.day)
    }

    fn entry(&mut self, day: Day) -> &mut Sky {
        let place = self.place(day).unwrap_or_else(|place| {
            self.0.insert(place, Sky { day, ..Sky::default() });
            place
        });
        &mut self.0[place]
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::accretion::Game;
    use crate::properties::seeded;

    /// Friday, 25 December 2026.
    const TODAY: Day = 20_812;

    fn played(days: &mut Days, day: Day, goals: &[u32], score: Option<u32>) {
        goals.iter().enumerate().for_each(|(medal, &goal)| days.set_goal(day, medal, goal));
        score.into_iter().for_each(|score| days.finish(day, Finish { score, largest: 7 }));
    }

    #[test]
    fn dates_fall_where_a_calendar_has_them() {
        assert_eq!((daily_seed(FIRST_DAY), daily_seed(END_OF_DAYS)), (20_260_101, 100_000_101));
        assert_eq!((number(FIRST_DAY), number(TODAY), weekday(TODAY)), (1, 359, 4));
        assert_eq!(month_of(TODAY), TODAY - 24..TODAY + 7);
        assert_eq!(day_of(20_280_229, TODAY + 999).map(|day| month_of(day).len()), Some(29));
        for day in FIRST_DAY..=TODAY {
            assert_eq!(day_of(daily_seed(day), TODAY), Some(day));
        }
        for seed in [0, 20_251_231, 20_260_229, 20_261_200, 20_261_226, u64::MAX] {
            assert_eq!(day_of(seed, TODAY), None, "{seed}");
        }
    }

    #[test]
    fn the_first_game_counts_and_is_judged_as_soon_as_it_can_be() {
        let mut days = Days::default();
        played(&mut days, TODAY, &[700], Some(700));
        assert_eq!((days.sky(TODAY).medal(), days.unjudged()), (None, Some(TODAY)));
        played(&mut days, TODAY, &[1, 1100], Some(5000));
        assert_eq!((days.sky(TODAY).medal(), days.unjudged()), (Some(1), None));
        assert_eq!(days.sky(TODAY).goals, [700, 1100]);
    }

    #[test]
    fn a_top_ten_gives_each_past_sky_its_earliest_game() {
        let record = |seed, score, minute| Record {
            score,
            minute,
            largest: 7,
            replay: Recording::of(&Game::new(seed)).code(),
        };
        let top = [(20_261_224, 900, 2), (20_261_224, 800, 1), (20_261_226, 7, 1), (5, 6, 1)];
        let (mut days, mut expected) = (Days::default(), Days::default());
        days.fill_from(&top.map(|(seed, score, minute)| record(seed, score, minute)), TODAY);
        played(&mut expected, TODAY - 1, &[], Some(800));
        assert_eq!(days, expected);
    }

    #[test]
    fn the_first_version_opens() {
        let mut days = Days::default();
        for (ago, score) in [(0, None), (1, Some(1850)), (2, Some(1200)), (4, Some(90))] {
            played(&mut days, TODAY - ago, &[700, 1100, 1800], score);
        }
        played(&mut days, TODAY - 3, &[700, 1100], Some(750));
        let text = include_str!("../../../tests/fixtures/accretion/days-1.txt").trim();
        assert_eq!(Days::read(text), Ok(days));
    }

    fn any_days() -> impl Strategy<Value = Days> {
        let sky = (TODAY - 9..TODAY, 0..=MEDALS, prop::option::of(0..2500u32));
        prop::collection::vec(sky, 0..9).prop_map(|skies| {
            let mut days = Days::default();
            for (day, known, score) in skies {
                played(&mut days, day, &[700, 1100, 1800][..known], score);
            }
            days
        })
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_days_come_back_whole_and_no_part_is_taken_for_them(
            days in any_days(),
            cut in any::<prop::sample::Index>(),
        ) {
            let text = days.write();
            prop_assert_eq!(Days::read(&text), Ok(days));
            prop_assert!(Days::read(&text[..cut.index(text.len())]).is_err());
        }

        #[test]
        fn a_merge_is_the_same_either_way_and_lowers_no_score(a in any_days(), b in any_days()) {
            let (mut ab, mut ba) = (a.clone(), b.clone());
            ab.merge(b);
            ba.merge(a.clone());
            prop_assert!(a.0.iter().all(|sky| ab.sky(sky.day).finish >= sky.finish));
            prop_assert_eq!(ab, ba);
        }
    }
}
