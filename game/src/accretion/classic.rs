//! Classic 1: bodies fall straight into a well, and the pile must stay under a line.

use alloc::vec;

use super::bodies::radius;
use super::bot::Taste;
use super::rules::{RulesId, Table};
use super::{Flight, Game};
use crate::math::{Vec2, clamp, sqrt, vec2};
use crate::physics::{Body, Settings, Space};

/// Classic's version. Nothing that alters how a game turns out, in the rules or the solver, may
/// change under it.
pub const RULES_VERSION: u32 = 1;

pub const FIELD: Vec2 = vec2(1200.0, 1650.0);

/// Where the aimed body hangs.
pub const HANG_Y: f32 = 170.0;

pub const LINE_Y: f32 = 340.0;

pub(super) static TABLE: Table = Table {
    id: RulesId::CLASSIC,
    field: FIELD,
    rings: None,
    space: &Space::WELL,
    settings: Settings::GAME,
    depth: FIELD.y - LINE_Y,
    sweep: FIELD.x as u32,
    aim: |x, radius| (clamp(x, radius, FIELD.x - radius) + 0.5) as u32,
    aim_towards: |point| point.x,
    launch: |x| (vec2(x, HANG_Y), Vec2::ZERO),
    flight,
    headroom: |body| body.position.y - body.full_radius - LINE_Y,
    passing_speed: Body::speed,
    patience: 1,
    step: Game::move_and_merge,
    taste: Taste { candidates: 25, height: 0.08, side: 0.02 },
};

fn flight(game: &Game, x: f32) -> Flight {
    let radius = radius(game.held());
    let (mut end, mut target) = (FIELD.y - radius, None);
    for (piece, body) in game.pieces() {
        let (span, across) = (radius + body.radius, body.position.x - x);
        if piece.landed && across.abs() < span {
            let y = (body.position.y - sqrt(span * span - across * across)).max(HANG_Y);
            if y < end {
                (end, target) = (y, Some(*piece));
            }
        }
    }
    Flight { path: vec![vec2(x, HANG_Y), vec2(x, end)], end: vec2(x, end), target }
}
