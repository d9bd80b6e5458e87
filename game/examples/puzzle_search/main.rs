//! Looks for puzzles: `puzzle_search RULES KIND FIRST_SEED SEEDS FOLDER`.
//!
//! Each seed drafts one, and each that proves fair is printed as a line for the catalogue, under a
//! comment that says what its solution does. Its picture goes in the folder.

mod draft;
mod picture;
mod solving;

use std::error::Error;
use std::path::Path;

use accretion_game::accretion::puzzles::ideas::Ideas;
use accretion_game::accretion::puzzles::trials::{Waits, solves_by_luck, solves_unsteadily};
use accretion_game::accretion::{Game, Rules};
use accretion_game::random::Random;
use draft::{Draft, Kind};

/// The most that luck may solve, of this many tries. The promise is one in twenty.
const MOST_LUCK: u32 = 3;
const LUCKY_TRIES: u32 = 150;

/// How far off a thumb on a phone may be, in units.
const THUMB: f32 = 24.0;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, kind, first, seeds, folder] = &arguments[..] else {
        return Err("usage: puzzle_search RULES KIND FIRST_SEED SEEDS FOLDER".into());
    };
    let rules = Rules::find(name, 1).ok_or("the rules must be classic or orbit")?;
    let kind = match kind.as_str() {
        "lesson" => Kind::Lesson,
        "make" => Kind::Make,
        "bank" => Kind::Bank,
        "nudge" => Kind::Nudge,
        "clear" => Kind::Clear,
        _ => return Err("the kind must be lesson, make, bank, nudge or clear".into()),
    };
    std::fs::create_dir_all(folder)?;
    for seed in (first.parse::<u64>()?..).take(seeds.parse()?) {
        let random = &mut Random::new(seed);
        let Some((draft, luck)) = search(rules, kind, random) else { continue };
        let (puzzle, start) = (draft.puzzle(), draft.puzzle().game());
        let by_thumb =
            |_: &_| solves_unsteadily(&start, puzzle.solution, THUMB, Waits::Settled, random);
        let (thumb, ideas) = (10 * (0..10).filter(by_thumb).count(), Ideas::of(&puzzle));
        println!("// {name} {seed}: luck {luck:.1}%, thumb {thumb}%, {ideas:?}");
        println!("{draft},");
        std::fs::write(Path::new(folder).join(format!("{name}-{seed}.svg")), picture::of(&puzzle))?;
    }
    Ok(())
}

/// The tests that reject most for least come first. Returns the percentage that luck solves too.
fn search(rules: Rules, kind: Kind, random: &mut Random) -> Option<(Draft, f32)> {
    let mut draft = Draft::new(rules, kind, random)?;
    let (start, drops) = (draft.puzzle().game(), draft.queue.len());
    let opening = match kind {
        Kind::Bank | Kind::Nudge => vec![solving::indirect_opening(&start)?],
        _ => Vec::new(),
    };
    if kind == Kind::Lesson {
        let aims = solving::climb(&start, opening, drops, 25, random)?;
        draft.solution = solving::steadied(&start, aims, random)?;
        return Some((draft, luck(&start, 30, 12, random)?));
    }
    luck(&start, 6, 0, random)?;
    draft.solution = solving::climb(&start, opening, drops, 20 * drops, random)?;
    luck(&start, 36, 1, random)?;
    draft.solution = solving::steadied(&start, draft.solution, random)?;
    let lucky = luck(&start, LUCKY_TRIES, MOST_LUCK, random)?;
    // A shorter way that is only a fluke would make a par that nobody could play to.
    if solving::climb(&start, Vec::new(), draft.solution.len() - 1, 60, random).is_some() {
        return None;
    }
    // A second chance makes the par worth a mark, if it does not let luck in.
    if let Some(roomier) = draft.with_spare().filter(|_| lucky < 0.5)
        && let Some(lucky) = luck(&roomier.puzzle().game(), LUCKY_TRIES, MOST_LUCK, random)
    {
        return Some((roomier, lucky));
    }
    Some((draft, lucky))
}

/// The percentage of random tries that solve it, unless that is more than `most` of them or is
/// clearly going to be.
fn luck(start: &Game, tries: u32, most: u32, random: &mut Random) -> Option<f32> {
    let mut solved = 0;
    for (tried, waits) in (0..tries).zip(Waits::ALL.into_iter().cycle()) {
        solved += u32::from(solves_by_luck(start, waits, random));
        if solved > most.min(2 + most * tried / tries) {
            return None;
        }
    }
    Some(100.0 * solved as f32 / tries as f32)
}
