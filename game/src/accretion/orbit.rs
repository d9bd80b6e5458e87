//! Orbit 1: bodies are let go from a ring and fall to a core, and the pile must stay within a circle.

use alloc::vec;

use super::bodies::radius;
use super::bot::Taste;
use super::rules::{Rings, RulesId, Table};
use super::{Flight, Game};
use crate::math::{Vec2, sqrt, vec2};
use crate::physics::{Body, Floor, STEPS_PER_SECOND, Settings, Space};

/// A Sun on the core reaches to 650, so it fits, and little else fits beyond it. The largest held
/// body just clears the limit.
const RINGS: Rings = Rings { core: 80.0, limit: 700.0, launch: 800.0 };

/// Room for the largest held body beyond the ring.
const MIDDLE: Vec2 = vec2(RINGS.launch + 100.0, RINGS.launch + 100.0);

/// Tenths of a degree, clockwise from the top.
const AIMS: u32 = 3600;

/// How fast a body is going along the ring, clockwise, when it is let go, in units/s. Much faster,
/// and the first Moon would miss the core.
const SWING: f32 = 450.0;

/// A body that lands spins the pile by this many radians a second, times the square of its radius,
/// over the pile's mass. Its own momentum would turn a full pile by less than a degree, and each size
/// could be sent to a place of its own by rote, as in a well. The square makes an Earth's turn ten
/// times a Moon's, so that no steady sweep keeps up with the pile either.
const SPIN: f32 = 0.45;

/// Counted with the pile's mass, so that the first few bodies are not whirled round.
const CORE_MASS: f32 = 900.0;

/// The core is slippery, so that the pile can turn on it. The drag has it still again in about a
/// second, and straightens the end of a flight.
const SPACE: Space = Space::round(Floor { radius: RINGS.core, grip: 0.1, brake: 0.02 }, 2.5);

/// Stronger than the well's gravity, to make up for the drag, in units/s².
const PULL: f32 = 5500.0;

pub(super) static TABLE: Table = Table {
    id: RulesId::ORBIT,
    field: vec2(2.0 * MIDDLE.x, 2.0 * MIDDLE.y),
    rings: Some(RINGS),
    space: &SPACE,
    settings: Settings { gravity: PULL, ..Settings::GAME },
    depth: RINGS.limit - RINGS.core,
    sweep: AIMS,
    aim: |aim, _| ((aim + 0.5f32.copysign(aim)) as i32).rem_euclid(AIMS as i32) as u32,
    aim_towards,
    launch,
    flight,
    headroom: |body| RINGS.limit - (body.position - MIDDLE).length() - body.full_radius,
    // Going round with the pile is no excuse.
    passing_speed: |body| {
        let out = body.position - MIDDLE;
        (body.velocity.dot(out) / out.length()).abs()
    },
    // Two seconds. A turning pile is slow to level, and many a hump that would end a well's game
    // rolls back in.
    patience: 4,
    step,
    taste: Taste { candidates: 30, height: 0.45, side: 0.0 },
};

/// Whatever lands in this step spins the pile, whether or not it merges as it does.
fn step(game: &mut Game) {
    let before = still_to_strike(game);
    game.move_and_merge();
    let struck = before - still_to_strike(game);
    if struck > 0.0 {
        let spin = SPIN * struck / game.pile().fold(CORE_MASS, |sum, (_, body)| sum + body.mass());
        for (piece, body) in game.pieces.iter().zip(&mut game.world.bodies) {
            if piece.landed {
                body.velocity += (body.position - MIDDLE).turned() * spin;
                body.rim_speed += body.radius * spin;
            }
        }
    }
}

/// The squares of the radii of what is in flight. They are whole numbers, so the sum is exact.
fn still_to_strike(game: &Game) -> f32 {
    let falling = game.pieces().filter(|(piece, _)| !piece.landed);
    falling.fold(0.0, |sum, (_, body)| sum + body.full_radius * body.full_radius)
}

/// From the middle towards an aim that is within a turn of 0. It sums the series for e^(iθ), since
/// a library's sine need not give the same bits everywhere.
fn direction(aim: f32) -> Vec2 {
    let turns = aim / AIMS as f32;
    let angle = (turns - (2.0 * turns) as i32 as f32) * core::f32::consts::TAU;
    let (mut sum, mut term) = (Vec2::ZERO, vec2(0.0, -1.0));
    for power in 1..20 {
        sum += term;
        term = term.turned() * (angle / power as f32);
    }
    sum
}

/// By bisection.
fn aim_towards(point: Vec2) -> f32 {
    let (mut aim, mut stride) = (0.0, AIMS as f32 / 4.0);
    while stride > 0.01 {
        aim += stride.copysign(direction(aim).turned().dot(point - MIDDLE));
        stride /= 2.0;
    }
    aim
}

fn launch(aim: f32) -> (Vec2, Vec2) {
    let out = direction(aim);
    (MIDDLE + out * RINGS.launch, out.turned() * SWING)
}

fn flight(game: &Game, aim: f32) -> Flight {
    let radius = radius(game.held());
    let (mut at, velocity) = launch(aim);
    let mut flier = Body::new(at, radius).moving(velocity);
    let (mut path, mut target) = (vec![at], None);
    // No flight lasts a second, unless a test has switched gravity off.
    for _ in 0..STEPS_PER_SECOND {
        game.world().coast(&mut flier);
        let travel = flier.position - at;
        let mut share = share_until_touch(at - MIDDLE, travel, radius + RINGS.core);
        for (piece, body) in game.pile() {
            let sooner = share_until_touch(at - body.position, travel, radius + body.radius);
            if sooner < share {
                (share, target) = (sooner, Some(*piece));
            }
        }
        at += travel * share;
        path.push(at);
        if share < 1.0 {
            break;
        }
    }
    Flight { path, end: at, target }
}

/// How much of `travel` takes a point from `start` to within `span` of the origin. 1 if none does.
fn share_until_touch(start: Vec2, travel: Vec2, span: f32) -> f32 {
    let (outside, closing) = (start.dot(start) - span * span, -start.dot(travel));
    let discriminant = closing * closing - travel.dot(travel) * outside;
    if outside <= 0.0 {
        0.0
    } else if closing > 0.0 && discriminant > 0.0 {
        (outside / (closing + sqrt(discriminant))).min(1.0)
    } else {
        1.0
    }
}
