//! What holds over 500 seeded games of each bot.

use std::sync::LazyLock;

use accretion_game::devastation::arena::contains;
use accretion_game::devastation::body::Body;
use accretion_game::devastation::bosses::KINDS;
use accretion_game::devastation::bot::Bot;
use accretion_game::devastation::hole::START_RADIUS;
use accretion_game::devastation::{CLEARANCE, Event, Game, STEPS_PER_SECOND};

use crate::scenes::steps;

const GAMES: u64 = 500;

/// Long enough to meet every boss. Stopping there can only understate how long a bot lasts.
const LIMIT: u32 = 310;

/// A hole this large may leave no clear place in the arena, and must wait for prey to drift in.
const CRAMPED: f32 = 250.0;

struct Report {
    /// How long each game lasted, in seconds, shortest first.
    lives: Vec<f32>,
    /// From rim to rim, the nearest to the hole that anything appeared.
    nearest_arrival: f32,
    /// The most steps in a row with nothing to eat.
    longest_famine: u32,
    /// How many times a boss of each kind was beaten.
    beaten: [u32; KINDS.len()],
}

static STILL: LazyLock<Report> = LazyLock::new(|| report(Bot::Still));
static GREEDY: LazyLock<Report> = LazyLock::new(|| report(Bot::Greedy));
static CAREFUL: LazyLock<Report> = LazyLock::new(|| report(Bot::Careful));

fn report(bot: Bot) -> Report {
    let mut report =
        Report { lives: Vec::new(), nearest_arrival: f32::MAX, longest_famine: 0, beaten: [0; _] };
    for seed in 0..GAMES {
        let (mut newest, mut famine, mut radius_before) = (0, 0, START_RADIUS);
        let mut watch = |game: &Game| {
            let hole = &game.holes[0].body;
            // A meal later in the same step moves the rim, and is no fault of the newcomer's.
            let unfed = Body { radius: hole.radius.min(radius_before), ..*hole };
            for body in game.bodies.iter().filter(|body| body.id > newest && !game.is_over()) {
                report.nearest_arrival = report.nearest_arrival.min(unfed.gap(body));
            }
            radius_before = hole.radius;
            newest = game.bodies.iter().fold(newest, |newest, body| newest.max(body.id));
            let in_reach = |body: &Body| contains(body.at) || hole.radius > CRAMPED;
            let fed = game.bodies.iter().any(|body| hole.can_eat(body) && in_reach(body));
            famine = if fed { 0 } else { famine + 1 };
            report.longest_famine = report.longest_famine.max(famine);
            for pair in game.events.windows(2) {
                if let [Event::Eaten { prey, .. }, Event::Beaten(_)] = pair {
                    for (times, kind) in report.beaten.iter_mut().zip(KINDS) {
                        *times += u32::from(kind.look() == prey.look);
                    }
                }
            }
        };
        watch(&Game::new(seed, 1));
        let game = bot.play(seed, LIMIT, watch);
        report.lives.push(game.clock as f32 / STEPS_PER_SECOND as f32);
    }
    report.lives.sort_by(f32::total_cmp);
    report
}

fn median(report: &Report) -> f32 {
    report.lives[report.lives.len() / 2]
}

#[test]
fn nobody_dies_in_the_first_three_seconds() {
    for report in [&STILL, &GREEDY, &CAREFUL] {
        assert!(report.lives[0] > 3.0);
    }
}

#[test]
fn nothing_in_the_arena_could_eat_a_new_hole_in_the_first_three_seconds() {
    for seed in 0..GAMES {
        let mut game = Game::new(seed, 1);
        for _ in steps(3) {
            game.step();
            assert!(game.bodies.iter().all(|body| body.radius <= START_RADIUS), "seed {seed}");
        }
    }
}

#[test]
fn standing_still_loses() {
    assert!(STILL.lives.iter().all(|&life| life < 120.0), "{:?}", STILL.lives.last());
}

#[test]
fn careful_play_lasts_several_times_longer_than_greedy_play() {
    let (careful, greedy) = (median(&CAREFUL), median(&GREEDY));
    assert!(careful > 5.0 * greedy, "{careful} s against {greedy} s");
}

#[test]
fn every_boss_is_beaten_in_many_games() {
    assert!(CAREFUL.beaten.iter().all(|&times| times > 150), "{:?}", CAREFUL.beaten);
}

#[test]
fn nothing_appears_on_or_next_to_the_hole() {
    assert_eq!(CLEARANCE, 160.0);
    for report in [&STILL, &GREEDY, &CAREFUL] {
        assert!(report.nearest_arrival > CLEARANCE - 0.01, "{}", report.nearest_arrival);
    }
}

/// In a crowded arena, it can take a crumb a few steps to find room.
#[test]
fn there_is_always_something_to_eat() {
    for report in [&STILL, &GREEDY, &CAREFUL] {
        assert!(report.longest_famine <= STEPS_PER_SECOND / 10, "{}", report.longest_famine);
    }
}
