//! Prediction: a snapshot played on by what a page can know. Its own hole moves and feeds by the
//! rules, and everything else keeps its course. Nobody is foreseen to be eaten.

use crate::devastation::arena::{confine, turn};
use crate::devastation::body::{Body, Look, Role};
use crate::devastation::bosses::{Kind, Phase, SWEEP_SPEED};
use crate::devastation::game::pull;
use crate::devastation::melee::{LARGEST_RADIUS, Melee, Steer};
use crate::devastation::step::PULL_RANGE;
use crate::devastation::{Event, STEP};

/// Takes a step, and adds the meals that it foresees to the game's events.
pub fn step(melee: &mut Melee, seat: usize, steer: Steer) {
    melee.game.clock += 1;
    melee.steer(seat, steer);
    melee.move_hole(seat);
    let sweep = SWEEP_SPEED * melee.game.pace() * STEP;
    let game = &mut melee.game;
    game.bodies.iter_mut().for_each(coast);
    for boss in &mut game.bosses {
        if (boss.kind, boss.phase) == (Kind::Pulsar, Phase::Attacking) {
            boss.axis = turn(boss.axis, sweep);
        }
    }
    let hole = &mut game.holes[seat];
    if !hole.is_alive() {
        return;
    }
    let mouth = hole.body;
    game.bodies.retain_mut(|prey| {
        if prey.role == Role::Planet {
            pull(&mouth, prey, PULL_RANGE);
        }
        // A boss is worth too much to be given and then taken back.
        let is_eaten = !prey.is_boss() && mouth.can_eat(prey) && mouth.meets(prey);
        if is_eaten {
            let slimmed = hole.is_slimmed_by(prey);
            game.events.push(Event::Eaten { prey: *prey, by: mouth.id, slimmed });
            hole.eat(prey);
        }
        !is_eaten
    });
    hole.body.radius = hole.body.radius.min(LARGEST_RADIUS);
}

fn coast(body: &mut Body) {
    let was_inside = body.look == Look::Hunter && confine(body.at, body.radius) == body.at;
    body.at += body.velocity * STEP;
    // A charge ends at the wall.
    if was_inside {
        body.at = confine(body.at, body.radius);
    }
}
