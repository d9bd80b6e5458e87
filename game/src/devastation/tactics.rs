//! What every bot knows of bosses: where they are dangerous, and where they can be hurt.

use super::Game;
use super::arena::{across, towards};
use super::body::{Body, Role};
use super::bosses::{Boss, Kind, Phase};
use crate::math::Vec2;

/// From 0 with `margin` to spare, through 1 with no `room` at all, and on up.
pub(super) fn within(room: f32, margin: f32) -> f32 {
    let share = (1.0 - room / margin).max(0.0);
    share * share
}

/// How bad a lane or a beam makes it for a hole to be `at`, in units of distance from its goal.
pub(super) fn line_of_fire(boss: &Boss, at: Vec2, radius: f32) -> f32 {
    let (offset, armed) = (at - boss.at, [Phase::Warning, Phase::Attacking]);
    let aside = across(boss.axis).dot(offset).abs() - radius;
    match boss.kind {
        _ if !armed.contains(&boss.phase) => 0.0,
        Kind::Hunter if boss.axis.dot(offset) > 0.0 => 30.0 * within(aside, 2.0 * boss.radius),
        Kind::Pulsar => 25.0 * within(aside, 90.0),
        _ => 0.0,
    }
}

/// Where to go to hurt a boss, if there is such a place just now.
pub(super) fn opening(game: &Game, boss: &Boss, me: &Body) -> Option<Vec2> {
    let nearest = |belongs: &dyn Fn(Role) -> bool| {
        let parts = game.bodies.iter().filter(|body| belongs(body.role));
        parts.min_by(|a, b| me.gap(a).total_cmp(&me.gap(b))).map(|body| body.at)
    };
    match (boss.kind, boss.phase) {
        (_, Phase::Spent) if boss.radius < 0.7 * me.radius => {
            nearest(&|role| role == Role::Boss(boss.id))
        }
        (Kind::Shepherd, Phase::Resting) => nearest(&|role| matches!(role, Role::Moon(..))),
        (Kind::Pulsar, Phase::Resting) => {
            Some(boss.at + towards(boss.at, me.at) * (boss.radius + me.radius + 90.0))
        }
        (Kind::Binary, Phase::Attacking) => Some(boss.at),
        _ => None,
    }
}
