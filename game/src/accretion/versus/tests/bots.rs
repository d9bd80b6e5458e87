//! Whole rounds between bots, which are what the rubble is tuned by.

use std::f32::consts::PI;

use crate::accretion::versus::search::BY_SIZE;
use crate::accretion::versus::well::Well;
use crate::accretion::versus::{Cause, Ending, Versus};
use crate::accretion::{Drop, FIELD, Game, LINE_Y};
use crate::physics::STEPS_PER_SECOND;
use crate::random::Random;
use crate::rooms::Strength::{Easy, Fair, Hard};
use crate::rooms::{Occupant, Round, Strength};
use Player::{Anywhere, Bot, BySize, Idle};

/// One who is in trouble has half of their well filled, and this much more of it than their rival.
const TROUBLE: f32 = 0.1;

/// The share of the well's area, under the line, that its pieces would cover.
fn fill(game: &Game) -> f32 {
    let area: f32 = game.pieces().map(|(_, body)| PI * body.full_radius * body.full_radius).sum();
    area / (FIELD.x * (FIELD.y - LINE_Y))
}

#[derive(Debug, Default)]
struct Tally {
    rounds: u32,
    /// By the first seat.
    won: u32,
    overflows: u32,
    seconds: u32,
    stones: u32,
    /// Rounds that a player won after being in trouble.
    comebacks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Player {
    Bot(Strength),
    /// Never drops.
    Idle,
    /// Drops as fast as it may, without a look at the pile: anywhere, or by the body's size.
    Anywhere,
    BySize,
}

impl Player {
    fn occupant(self) -> Occupant {
        if let Bot(strength) = self { Occupant::Bot(strength) } else { Occupant::Person }
    }

    fn drop(self, well: &Well, random: &mut Random) -> Option<Drop> {
        let x = match self {
            Bot(_) | Idle => return None,
            Anywhere => random.below(FIELD.x as u32),
            BySize => BY_SIZE.aim(well.game()),
        };
        (well.reload_left() == 0).then_some(Drop { step: well.clock(), x })
    }
}

fn play(players: [Player; 2], rounds: u32) -> Tally {
    let (mut tally, mut random) = (Tally { rounds, ..Tally::default() }, Random::new(1));
    for seed in 0..rounds {
        let mut round = Versus::start(seed.into(), &players.map(Player::occupant));
        let mut troubled = [false; 2];
        let Ending { winner, cause } = loop {
            for seat in (0..2).filter(|&seat| !matches!(players[seat], Bot(_))) {
                let drop = players[seat].drop(&round.sides[seat].well, &mut random);
                round.claim(seat, round.now + 3, drop.as_slice());
            }
            round.tick();
            if let Some(ending) = round.ending {
                break ending;
            }
            let fills = round.sides.each_ref().map(|side| fill(side.well.game()));
            for seat in 0..2 {
                troubled[seat] |= fills[seat] >= (fills[1 - seat] + TROUBLE).max(0.5);
            }
        };
        let volleys = round.sides.iter().flat_map(|side| &side.script.volleys);
        tally.won += u32::from(winner == Some(0));
        tally.overflows += u32::from(cause == Cause::Overflow);
        tally.seconds += round.now / STEPS_PER_SECOND;
        tally.stones += volleys.map(|volley| volley.stones).sum::<u32>();
        tally.comebacks += u32::from(winner.is_some_and(|winner| troubled[winner]));
    }
    tally
}

#[test]
fn the_better_player_usually_wins() {
    let tally = play([Bot(Fair), Bot(Easy)], 8);
    assert!(tally.won >= 6 && tally.stones > 0, "{tally:?}");
}

#[test]
fn a_player_in_trouble_can_come_back() {
    let tally = play([Bot(Fair); 2], 8);
    assert!(tally.comebacks >= 2 && tally.overflows >= 2, "{tally:?}");
}

#[test]
#[ignore = "run by `make soak`"]
fn long_series_bear_both_out() {
    println!(
        "| Match | Rounds | Won by the first | By overflow | Comebacks | Seconds | Stones sent |"
    );
    for (seats, rounds, wins) in [
        ([Bot(Hard), Bot(Fair)], 20, 0.75..=1.0),
        ([Bot(Fair), Bot(Easy)], 60, 0.75..=1.0),
        ([Bot(Fair), Bot(Fair)], 60, 0.35..=0.65),
        ([Bot(Easy), Idle], 20, 0.75..=1.0),
        ([Bot(Fair), Anywhere], 20, 0.75..=1.0),
        ([Bot(Hard), BySize], 20, 0.75..=1.0),
        ([Bot(Fair), BySize], 20, 0.1..=0.9),
    ] {
        let Tally { rounds, won, overflows, seconds, stones, comebacks } = play(seats, rounds);
        let (seconds, stones) = (seconds / rounds, stones / rounds);
        println!(
            "| {seats:?} | {rounds} | {won} | {overflows} | {comebacks} | {seconds} | {stones} |"
        );
        assert!(wins.contains(&(won as f32 / rounds as f32)));
        assert!(seats[0] != seats[1] || comebacks >= rounds / 5);
    }
}
