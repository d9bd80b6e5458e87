//! Which game an address asks for.

use alloc::string::String;

use super::records::{Day, Mode, daily_seed};
use super::{Recording, RulesId};
use crate::codec::{self, Unreadable, push_decimal};
use crate::link::{Link, plausible};

/// A code's checksum, which tells one challenge on a sky from another.
const TAG: usize = 6;

/// What is wrong with an address. The player is told, and gets the game that the rest asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    Seed,
    Mode,
    Code(Unreadable),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Activity {
    Play,
    Practice,
    Challenge,
    Watch,
    Puzzle,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Address {
    pub activity: Activity,
    pub rules: RulesId,
    /// The seed that it fixes, if it does.
    pub seed: Option<u64>,
    /// The day whose sky that is, if it is today's.
    pub day: Option<Day>,
    /// That of the replay to watch or to beat.
    pub code: String,
    pub fault: Option<Fault>,
}

impl Address {
    /// For a link that is known to hold nothing but a sky, which takes far less code to read.
    pub fn plain(link: &Link, rules: RulesId, today: Day) -> Self {
        let todays = Some(daily_seed(today));
        let seed =
            link.query("daily").map_or(link.query("seed").and_then(codec::decimal), |_| todays);
        let day = (seed == todays).then_some(today);
        Self { activity: Activity::Play, rules, seed, day, code: String::new(), fault: None }
    }

    pub fn read(link: &Link, today: Day) -> Self {
        let mut address = Self::plain(link, RulesId::CLASSIC, today);
        let watched = link.code("replay");
        match watched.or(link.code("challenge")).map(|code| (code, peek(code))) {
            Some((code, Ok((rules, seed)))) => {
                let activity = watched.map_or(Activity::Challenge, |_| Activity::Watch);
                return Self {
                    activity,
                    rules,
                    seed: Some(seed),
                    day: (seed == daily_seed(today)).then_some(today),
                    code: code.into(),
                    fault: None,
                };
            }
            Some((_, Err(why))) => address.fault = Some(Fault::Code(why)),
            None if link.has_stray_code() => address.fault = Some(Fault::Code(Unreadable::Damaged)),
            None if address.seed.is_none() => {
                address.fault = link.query("seed").map(|_| Fault::Seed)
            }
            None => {}
        }
        match link.query("mode") {
            Some(b"orbit") => address.rules = RulesId::ORBIT,
            Some(b"classic") | None => {}
            Some(_) => address.fault = Some(Fault::Mode),
        }
        if link.query("puzzle").or(link.query("puzzles")).is_some() {
            (address.activity, address.day) = (Activity::Puzzle, None);
        } else if link.query("practice").is_some() {
            (address.activity, address.day) = (Activity::Practice, None);
        }
        address
    }

    pub fn mode(&self) -> Mode {
        match self.activity {
            Activity::Practice => Mode::Practice,
            _ => self.day.map_or(Mode::Open, Mode::Daily),
        }
    }

    /// Every seed and every challenge has a save of its own, as do the open game and practice, so
    /// following a link never takes the place of another game.
    pub fn save_name(&self) -> String {
        let kind = if self.activity == Activity::Practice { "practice" } else { "game" };
        let mut name = stored_name(self.rules, kind);
        if let Some(seed) = self.seed {
            name.push('.');
            push_decimal(&mut name, seed);
        }
        if let Some((_, tag)) = self.code.as_bytes().split_last_chunk::<TAG>() {
            name.push('.');
            tag.iter().for_each(|&byte| name.push(char::from(byte & 0x7f)));
        }
        name
    }
}

/// Classic's things are stored under plain names, and those of other rules under their own.
pub(crate) fn stored_name(rules: RulesId, thing: &str) -> String {
    let mut name = String::new();
    if rules != RulesId::CLASSIC {
        name.push_str(rules.name());
        name.push('.');
    }
    name + thing
}

/// Holds `1` while the save of this name is paused.
pub(crate) fn pause_name(save: &str) -> String {
    String::from(save) + ".paused"
}

/// Whether a stored name is that of the save of a seed or a challenge.
pub(crate) fn is_seeded_save(name: &str) -> bool {
    let mut parts =
        name.split('.').skip_while(|part| !matches!(*part, "game" | "practice")).skip(1);
    parts.next().is_some_and(|seed| codec::decimal(seed.as_bytes()).is_some())
        && parts.all(|part| !matches!(part, "paused" | "aside"))
}

/// The query of a link to a puzzle, in the one form that the puzzles' program reads. What is not a
/// number becomes 0, of which there is no puzzle.
pub(crate) fn plain_puzzle(link: &Link) -> String {
    let Some(digits) = link.query("puzzle").filter(|digits| !digits.is_empty()) else {
        return "?puzzles".into();
    };
    let mut query = String::from("?puzzle=");
    push_decimal(&mut query, codec::decimal(digits).unwrap_or(0));
    query
}

fn peek(code: &str) -> Result<(RulesId, u64), Unreadable> {
    Recording::peek(plausible(code)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::accretion::{Game, Rules};

    /// 25 December 2026.
    const TODAY: Day = 20_812;

    fn read(link: &str) -> Address {
        Address::read(&Link::mended(link), TODAY)
    }

    #[test]
    fn each_address_has_a_save_of_its_own() {
        for (link, save, mode) in [
            ("https://a.b/", "game", Mode::Open),
            ("?seed=7.", "game.7", Mode::Open),
            ("?daily.", "game.20261225", Mode::Daily(TODAY)),
            ("?seed=20261225", "game.20261225", Mode::Daily(TODAY)),
            ("?seed=20261224", "game.20261224", Mode::Open),
            ("?practice", "practice", Mode::Practice),
            ("?daily&amp;practice", "practice.20261225", Mode::Practice),
            ("?mode=orbit", "orbit.game", Mode::Open),
            ("?mode=orbit&daily&utm_source=x", "orbit.game.20261225", Mode::Daily(TODAY)),
            ("?practice&seed=3&mode=orbit", "orbit.practice.3", Mode::Practice),
        ] {
            let address = read(link);
            assert_eq!((address.save_name().as_str(), address.mode()), (save, mode), "{link}");
            assert_eq!(address.fault, None, "{link}");
            assert_eq!(is_seeded_save(save), address.seed.is_some(), "{link}");
            assert!(!is_seeded_save(&pause_name(save)));
        }
    }

    #[test]
    fn a_plain_address_reads_the_same_either_way() {
        for link in ["https://a.b/", "?seed=7", "?daily#records", "?utm_source=daily&seed=20261225"]
        {
            assert_eq!(
                Address::plain(&Link::clean(link.into()), RulesId::CLASSIC, TODAY),
                read(link)
            );
        }
    }

    #[test]
    fn a_code_brings_its_own_rules_and_seed() {
        let code = Recording::of(&Game::with_rules(20_261_225, Rules::ORBIT)).code();
        let challenge = read(&format!("?seed=1&practice#challenge={code})."));
        assert_eq!((challenge.activity, challenge.rules), (Activity::Challenge, RulesId::ORBIT));
        assert_eq!((challenge.mode(), &challenge.code), (Mode::Daily(TODAY), &code));
        assert_eq!(
            challenge.save_name(),
            format!("orbit.game.20261225.{}", &code[code.len() - 6..])
        );
        assert_eq!(read(&format!("#replay%3D{code}")).activity, Activity::Watch);
    }

    #[test]
    fn a_link_to_a_puzzle_is_made_plain() {
        for (link, plain) in [
            ("?utm_source=x&amp;puzzle=7).", "?puzzle=7"),
            ("?puzzle%3D12", "?puzzle=12"),
            ("?puzzle=seven", "?puzzle=0"),
            ("?puzzle", "?puzzles"),
            ("?mode=orbit&puzzles", "?puzzles"),
        ] {
            assert_eq!(read(link).activity, Activity::Puzzle, "{link}");
            assert_eq!(plain_puzzle(&Link::mended(link)), plain, "{link}");
        }
    }

    #[test]
    fn what_cannot_be_read_is_never_passed_over() {
        let damaged = Fault::Code(Unreadable::Damaged);
        for (link, fault) in [
            ("?seed=12abc", Fault::Seed),
            ("?mode=orbi", Fault::Mode),
            ("#challenge=", damaged),
            ("#replay=3.14", damaged),
            ("#repla=1.abcdefghijkl", damaged),
            ("#replay=7.abcdefghijkl", Fault::Code(Unreadable::Newer)),
        ] {
            assert_eq!(read(link).fault, Some(fault), "{link}");
        }
    }
}
