//! Plays Planetary Devastation with each bot, and prints the tables in docs/devastation.md.
//!
//!     cargo run -p accretion-game --example devastation_bots [GAMES]

use accretion_game::devastation::bosses::{KINDS, Kind};
use accretion_game::devastation::bot::Bot;
use accretion_game::devastation::{Game, STEPS_PER_SECOND};

/// A game still going after this many seconds is stopped.
const LIMIT: u32 = 1800;

/// What became of the bosses of one kind.
#[derive(Clone, Copy, Default)]
struct Fights {
    met: u32,
    beaten: u32,
    won: u32,
    steps: u32,
}

fn main() {
    let games = std::env::args().nth(1).and_then(|count| count.parse().ok()).unwrap_or(500);
    let mut fights = [Fights::default(); KINDS.len()];
    println!("| Bot | Shortest | Median | 90th percentile | Median score | Median last radius |");
    println!("|---|---|---|---|---|---|");
    for bot in [Bot::Still, Bot::Greedy, Bot::Careful] {
        fights.fill(Fights::default());
        let played: Vec<_> = (0..games).map(|seed| play(bot, seed, &mut fights)).collect();
        let percentile = |percent: usize, measure: fn(&Game) -> f32| {
            let mut values: Vec<_> = played.iter().map(measure).collect();
            values.sort_by(f32::total_cmp);
            values[values.len() * percent / 100]
        };
        let [shortest, median, long] = [0, 50, 90]
            .map(|percent| percentile(percent, |game| game.clock as f32 / STEPS_PER_SECOND as f32));
        let score = percentile(50, |game| game.holes[0].score as f32);
        let radius = percentile(50, |game| game.holes[0].body.radius);
        println!(
            "| {bot:?} | {shortest:.1} s | {median:.0} s | {long:.0} s | {score} | {radius:.0} |"
        );
    }
    println!("\n| Boss | Met by the careful bot | Beaten | Ate the bot | Mean fight |");
    println!("|---|---|---|---|---|");
    for (kind, Fights { met, beaten, won, steps }) in KINDS.iter().zip(fights) {
        let seconds = steps / met.max(1) / STEPS_PER_SECOND;
        println!("| {kind:?} | {met} | {beaten} | {won} | {seconds} s |");
    }
}

fn play(bot: Bot, seed: u64, fights: &mut [Fights]) -> Game {
    let mut before: Vec<(u32, Kind)> = Vec::new();
    bot.play(seed, LIMIT, |game| {
        let now: Vec<_> = game.bosses.iter().map(|boss| (boss.id, boss.kind)).collect();
        for boss @ &(_, kind) in &now {
            let fight = &mut fights[kind as usize];
            fight.steps += 1;
            fight.met += u32::from(!before.contains(boss));
            fight.won += u32::from(game.holes[0].eaten_by == Some(kind.look()));
        }
        for (_, kind) in before.iter().filter(|boss| !now.contains(boss)) {
            fights[*kind as usize].beaten += 1;
        }
        before = now;
    })
}
