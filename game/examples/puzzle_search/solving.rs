//! Finding a draft's solution, and moving its aims to where they bear the most error.

use accretion_game::accretion::Game;
use accretion_game::accretion::puzzles::ideas::{is_at_twin, sees_twin};
use accretion_game::accretion::puzzles::trials::{
    SLIP, Waits, any_aim, solves, solves_unsteadily, wait,
};
use accretion_game::random::Random;

/// Steps between drops while climbing, and after the last. A solution must work with any waits, so
/// short ones lose nothing, and cost least.
const PACE: u32 = 30;
const LAST_WAIT: u32 = 110;
const OPENING_WAIT: u32 = 80;

/// The widest gap that a nudge is likely to close, in units.
const NUDGE: f32 = 130.0;

/// Tries with an unsteady hand, and how many of them may fail.
const FAIR_TRIES: usize = 30;
const MOST_FAILURES: usize = 1;

/// A solution without the drops that it does not need, and centred. None if it is not fair.
pub fn steadied(start: &Game, mut aims: Vec<u16>, random: &mut Random) -> Option<Vec<u16>> {
    while aims.len() > 1 && works(start, &aims[..aims.len() - 1], random) {
        aims.pop();
    }
    for spread in [48.0, 32.0] {
        aims = centre(start, &aims, spread, random)?;
    }
    let tries = Waits::ALL.into_iter().cycle().take(FAIR_TRIES);
    let mut failures = tries.filter(|&waits| !solves_unsteadily(start, &aims, SLIP, waits, random));
    (failures.nth(MOST_FAILURES).is_none() && works(start, &aims, random)).then_some(aims)
}

fn works(start: &Game, aims: &[u16], random: &mut Random) -> bool {
    solves(start, aims.len(), Waits::Settled, random, |game, _| aims[game.drops().len()].into())
}

/// An aim for a first drop that brings a merge about, though it has no twin in sight.
pub fn indirect_opening(start: &Game) -> Option<u16> {
    let may_merge = start.pieces().any(|(piece, body)| {
        let mut twins = start.pieces().filter(|(it, _)| it.tier == piece.tier && it.id < piece.id);
        let is_near =
            twins.any(|(_, it)| (it.position - body.position).length() < 2.0 * it.radius + NUDGE);
        is_near || piece.tier == start.held()
    });
    if !may_merge || sees_twin(start) {
        return None;
    }
    let score_after = |aim| {
        let mut game = start.clone();
        game.drop_at(aim);
        wait(&mut game, OPENING_WAIT);
        (game.score(), aim as u16)
    };
    let aims = start.aims().step_by(start.aims().len() / 15);
    let merging: Vec<_> = aims.map(score_after).filter(|&(score, _)| score > 0).take(4).collect();
    // If many aims do it, it takes no finding.
    merging.iter().max().filter(|_| merging.len() < 4).map(|&(_, aim)| aim)
}

/// Changes one aim at a time, and keeps each change that scores no less. It starts from `aims`.
pub fn climb(
    start: &Game,
    mut aims: Vec<u16>,
    drops: usize,
    tries: usize,
    random: &mut Random,
) -> Option<Vec<u16>> {
    // The best game so far, as it was before each of its drops.
    let (mut best, mut score) = (vec![start.clone()], 0);
    for tried in 0..tries * drops.min(1) {
        let changed = random.below(best.len() as u32) as usize;
        let (mut game, mut later) = (best[changed].clone(), Vec::new());
        for turn in changed..drops {
            later.push(game.clone());
            let kept = aims.get(turn).filter(|_| tried == 0 || turn != changed);
            game.drop_at(kept.map_or_else(|| promising_aim(&game, random), |&aim| aim.into()));
            wait(&mut game, if turn + 1 < drops { PACE } else { LAST_WAIT });
            if game.is_solved() {
                return Some(game.drops().iter().map(|drop| drop.x as u16).collect());
            }
        }
        if game.score() >= score && !game.is_over() {
            best.truncate(changed);
            best.append(&mut later);
            (aims, score) = (game.drops().iter().map(|drop| drop.x as u16).collect(), game.score());
        }
    }
    None
}

/// Any aim, but more often one at a twin.
fn promising_aim(game: &Game, random: &mut Random) -> u32 {
    let aims = [(); 4].map(|()| any_aim(game, random));
    aims.into_iter().find(|&aim| is_at_twin(game, aim)).unwrap_or(aims[0])
}

/// The mean of those tries, within `spread` of each aim, that work. None if hardly any do.
fn centre(start: &Game, aims: &[u16], spread: f32, random: &mut Random) -> Option<Vec<u16>> {
    let spread = spread * if start.rules().aims_wrap() { 2.0 } else { 1.0 };
    let (mut sums, mut solved) = (vec![0.0; aims.len()], 0);
    for (tried, waits) in Waits::ALL.into_iter().cycle().take(18).enumerate() {
        let slips: Vec<f32> = aims.iter().map(|_| random.between(-spread, spread)).collect();
        let aim = |game: &Game, _: &mut Random| {
            let turn = game.drops().len();
            game.aim(f32::from(aims[turn]) + slips[turn])
        };
        if solves(start, aims.len(), waits, random, aim) {
            sums.iter_mut().zip(&slips).for_each(|(sum, slip)| *sum += slip);
            solved += 1;
        } else if solved < (tried + 1) / 9 {
            return None;
        }
    }
    let mut game = start.clone();
    let centred = aims.iter().zip(sums).map(|(&aim, sum)| {
        // How near a wall an aim may be depends on the body that is held.
        let aim = game.aim(f32::from(aim) + sum / solved as f32);
        game.drop_at(aim);
        (0..PACE).for_each(|_| game.step());
        aim as u16
    });
    Some(centred.collect())
}
