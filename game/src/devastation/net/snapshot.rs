//! A round at one step, in whole numbers. Both ends keep one, so only its changes need be sent.

use super::table::{LARGEST, Row, Table};
use crate::devastation::STEP;
use crate::devastation::arena::{Gate, distance};
use crate::devastation::body::{Body, Id, Look, Role};
use crate::devastation::bosses::{Boss, KINDS, Omen, Phase};
use crate::devastation::hole::Hole;
use crate::devastation::melee::{MOST_SEATS, Melee, ROUND_STEPS};
use crate::math::{Vec2, clamp, vec2};
use crate::rooms::wire::{Malformed, Reader, Writer, require};

/// Lengths go in eighths of a unit, and directions in thousandths.
const GRAIN: f32 = 8.0;
const FINE: f32 = 1000.0;

/// A planet is told of again only when it is this many units off the course that was last told.
const ASTRAY: f32 = 1.0;

/// The column of a hole's row that says how far ahead its page should run.
const LEAD: usize = 5;

pub const PHASES: [Phase; 5] =
    [Phase::Entering, Phase::Warning, Phase::Attacking, Phase::Resting, Phase::Spent];

const LOOKS: [Look; 20] = {
    use Look::*;
    [
        Asteroid, Moon, Ice, Mercury, Mars, Lava, Venus, Earth, Neptune, Uranus, Saturn, Jupiter,
        Sun, Comet, Hunter, Shepherd, Pulsar, Binary, Rival, Hole,
    ]
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub clock: u32,
    holes: Table,
    bodies: Table,
    bosses: Table,
    omens: Table,
}

impl Snapshot {
    /// The one that follows this. `leads` has each seat's.
    pub fn next(&self, melee: &Melee, leads: &dyn Fn(usize) -> u32) -> Self {
        let (game, clock) = (&melee.game, melee.game.clock);
        let hole = |hole: &Hole| {
            let seat = hole.body.id as usize;
            (hole.body.id, hole_row(hole, melee.back_at[seat], leads(seat)))
        };
        let body = |body: &Body| {
            let told = self.bodies.get(body.id).filter(|told| still_holds(told, body, clock));
            (body.id, told.copied().unwrap_or_else(|| body_row(body, clock)))
        };
        Self {
            clock,
            holes: Table(game.holes.iter().map(hole).collect()),
            bodies: Table(game.bodies.iter().map(body).collect()),
            bosses: Table(game.bosses.iter().map(|boss| (boss.id, boss_row(boss))).collect()),
            omens: Table(game.omen.iter().map(|omen| (0, omen_row(omen))).collect()),
        }
    }

    /// As changes to the one `before` it, or else whole.
    pub fn write(&self, before: Option<&Self>, out: &mut Writer) {
        out.number(before.map_or(0, |before| before.clock + 1));
        out.number(self.clock);
        let nothing = Self::default();
        let before = before.unwrap_or(&nothing);
        self.holes.write_changes(&before.holes, out);
        self.bodies.write_changes(&before.bodies, out);
        self.bosses.write_changes(&before.bosses, out);
        self.omens.write_changes(&before.omens, out);
    }

    /// The one that a message makes of this, and whether it came whole.
    pub fn read(&self, message: &mut Reader) -> Result<(Self, bool), Malformed> {
        let base = message.number()?.checked_sub(1);
        require(base.is_none_or(|base| base == self.clock))?;
        let mut next = if base.is_some() { self.clone() } else { Self::default() };
        next.clock = message.below(ROUND_STEPS as usize + 1)? as u32;
        require(next.clock >= self.clock)?;
        for table in [&mut next.holes, &mut next.bodies, &mut next.bosses, &mut next.omens] {
            table.read_changes(message)?;
        }
        Ok((next, base.is_none()))
    }

    pub fn lead(&self, seat: usize) -> Option<f32> {
        Some(self.holes.get(seat as Id)?[LEAD] as f32)
    }

    /// As much of the round as a page can know.
    pub fn melee(&self) -> Result<Melee, Malformed> {
        let mut melee = Melee::empty();
        let game = &mut melee.game;
        game.clock = self.clock;
        for &(id, row) in &self.holes.0 {
            require(id as usize == game.holes.len() && game.holes.len() < MOST_SEATS)?;
            let [.., score, back_at, eaten_by] = row;
            let eaten_by = if eaten_by == 0 { None } else { Some(pick(&LOOKS, eaten_by - 1)?) };
            let body = Body { id, role: Role::Hole, ..moving(Look::Hole, &row)? };
            game.holes.push(Hole {
                body,
                score: count(score)?,
                eaten_by,
                ..Hole::new(id, body.at)
            });
            melee.back_at.push(count(back_at)?);
        }
        for &(id, row) in &self.bodies.0 {
            require(id as usize >= game.holes.len())?;
            let [.., look, role, boss] = row;
            let (boss, at) = (count(boss)?, reckon(&row, self.clock));
            let role = pick(&[Role::Planet, Role::Boss(boss), Role::Moon(boss, 0)], role)?;
            game.bodies.push(Body { id, role, at, was: at, ..moving(pick(&LOOKS, look)?, &row)? });
        }
        for &(id, [x, y, radius, spread, phase, drained_by, kind, full_radius, ..]) in
            &self.bosses.0
        {
            game.bosses.push(Boss {
                id,
                kind: pick(&KINDS, kind)?,
                phase: pick(&PHASES, phase)?,
                // It is wherever its bodies are drawn.
                at: Vec2::ZERO,
                was: Vec2::ZERO,
                velocity: Vec2::ZERO,
                radius: length(radius),
                full_radius: length(full_radius),
                axis: vec2(x as f32, y as f32) * (1.0 / FINE),
                spread: length(spread),
                drained_by: count(drained_by)?.checked_sub(1),
                timer: 0.0,
            });
        }
        if let Some(&[x, y, across, down, kind, ..]) = self.omens.get(0) {
            let gate = Gate { at: place(x, y), inward: place(across, down) };
            game.omen = Some(Omen { kind: pick(&KINDS, kind)?, gate });
        }
        Ok(melee)
    }
}

/// A hole's row and a body's begin alike: place, velocity and radius.
fn row_of(body: &Body, [a, b, c, d]: [u32; 4]) -> Row {
    let ([x, y], [across, down]) = (pair(body.at), pair(body.velocity));
    [x, y, across, down, whole(body.radius), a as i32, b as i32, c as i32, d as i32]
}

fn moving(look: Look, &[x, y, across, down, radius, ..]: &Row) -> Result<Body, Malformed> {
    require(radius > 0)?;
    Ok(Body { velocity: place(across, down), ..Body::new(look, place(x, y), length(radius)) })
}

fn hole_row(hole: &Hole, back_at: u32, lead: u32) -> Row {
    let eaten_by = hole.eaten_by.map_or(0, |look| look as u32 + 1);
    row_of(&hole.body, [lead, hole.score, back_at, eaten_by])
}

/// Its course: where it is at this step, and how it is moving.
fn body_row(body: &Body, clock: u32) -> Row {
    let (role, boss) = allegiance(body);
    row_of(body, [clock, body.look as u32, role, boss])
}

fn allegiance(body: &Body) -> (u32, Id) {
    match body.role {
        Role::Boss(boss) => (1, boss),
        Role::Moon(boss, _) => (2, boss),
        Role::Planet | Role::Hole => (0, 0),
    }
}

fn still_holds(told: &Row, body: &Body, clock: u32) -> bool {
    let &[_, _, _, _, radius, _, _, role, ..] = told;
    let is_adrift = role == 0 && body.role == Role::Planet;
    is_adrift && radius == whole(body.radius) && distance(reckon(told, clock), body.at) < ASTRAY
}

/// Where a body that has kept its course is at this step.
fn reckon(&[x, y, across, down, _, since, ..]: &Row, clock: u32) -> Vec2 {
    place(x, y) + place(across, down) * ((clock as i32 - since) as f32 * STEP)
}

fn boss_row(boss: &Boss) -> Row {
    let [x, y] = pair(boss.axis * (FINE / GRAIN));
    let [radius, spread, full_radius] = [boss.radius, boss.spread, boss.full_radius].map(whole);
    let drained_by = boss.drained_by.map_or(0, |id| id as i32 + 1);
    [x, y, radius, spread, boss.phase as i32, drained_by, boss.kind as i32, full_radius, 0]
}

fn omen_row(omen: &Omen) -> Row {
    let ([x, y], [across, down]) = (pair(omen.gate.at), pair(omen.gate.inward));
    [x, y, across, down, omen.kind as i32, 0, 0, 0, 0]
}

fn whole(length: f32) -> i32 {
    clamp(length * GRAIN + 0.5f32.copysign(length), -LARGEST as f32, LARGEST as f32) as i32
}

fn length(whole: i32) -> f32 {
    whole as f32 / GRAIN
}

pub fn pair(vector: Vec2) -> [i32; 2] {
    [whole(vector.x), whole(vector.y)]
}

pub fn place(x: i32, y: i32) -> Vec2 {
    vec2(length(x), length(y))
}

fn count(value: i32) -> Result<u32, Malformed> {
    value.try_into().map_err(|_| Malformed)
}

fn pick<T: Copy>(list: &[T], index: i32) -> Result<T, Malformed> {
    list.get(index as usize).copied().ok_or(Malformed)
}
