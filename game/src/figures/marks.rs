//! What a figure marks on a trial: forces, overlaps, spin, paths, a lens and a plot.

use alloc::vec::Vec;

use super::sketch::Circle;
use super::{Pen, Sketch, Trial};
use crate::math::{Vec2, vec2};
use crate::physics::{Body, Contact, Other};

/// The size of a plot, in its own units.
pub const PLOT: Vec2 = vec2(400.0, 100.0);

/// How much the lens magnifies, and its size in world units.
pub const LENS_POWER: f32 = 14.0;
pub const LENS_RADIUS: f32 = 210.0;

/// A shallower overlap than this, in units, is too thin to paint.
const VISIBLE_OVERLAP: f32 = 0.25;

/// A force's bar widens by this many units for each unit of impulse, within limits: the lightest
/// must show, and an impact must not blot out the pile.
const FORCE_WIDTH: f32 = 0.0075;
const THINNEST_FORCE: f32 = 3.0;
const WIDEST_FORCE: f32 = 44.0;

/// The least distance between two dots of a trail, in units.
const TRAIL_SPACING: f32 = 8.0;

impl Sketch {
    /// A dot where each contact pushes, and a bar through it that widens with the push.
    pub(super) fn forces(&mut self, trial: &Trial) {
        let bodies = trial.world.bodies();
        for contact in trial.world.contacts().iter().filter(|it| it.impulse.push > 0.0) {
            let Contact { body, other, normal, impulse, .. } = *contact;
            let Circle { centre: from, radius } = outline(trial, &bodies[body]);
            let touch = from - normal * radius;
            let to = match other {
                Other::Body(other) => outline(trial, &bodies[other]).centre,
                Other::Wall(_) => touch,
            };
            let width = (THINNEST_FORCE + FORCE_WIDTH * impulse.push).min(WIDEST_FORCE);
            let side = vec2(-normal.y, normal.x) * (width / 2.0);
            self.line(Pen::Force, &[from, touch + side, to, touch - side]);
            self.dot(Pen::Touch, touch);
        }
    }

    /// Fills in wherever a body is inside another, or inside the floor.
    pub(super) fn overlaps(&mut self, trial: &Trial) {
        let bodies = trial.world.bodies();
        for (index, body) in bodies.iter().enumerate() {
            let circle = outline(trial, body);
            let to_floor = trial.world.well().y - circle.centre.y;
            if to_floor < circle.radius - VISIBLE_OVERLAP {
                self.cap(Pen::Overlap, circle, vec2(0.0, 1.0), to_floor);
            }
            for other in &bodies[..index] {
                self.intersection(Pen::Overlap, circle, outline(trial, other), VISIBLE_OVERLAP);
            }
        }
    }

    /// A line from the subject's centre to its rim, which turns as it does.
    pub(super) fn spoke(&mut self, trial: &Trial) {
        let (centre, angle) = trial.pose(trial.subject());
        self.line(Pen::Spoke, &[centre, centre + upwards(angle) * trial.subject().radius]);
    }

    /// A dot for each finished step, wherever `of` says that it belongs.
    pub(super) fn trail(&mut self, trial: &Trial, of: fn(&Body) -> Vec2) {
        let finished = &trial.history[..trial.history.len() - 1];
        self.dots(&mut finished.iter().map(|moment| of(&moment.subject)));
    }

    pub(super) fn dots(&mut self, points: &mut dyn Iterator<Item = Vec2>) {
        let mut last = None;
        for point in points {
            if last.is_none_or(|last| (point - last).length() > TRAIL_SPACING) {
                self.dot(Pen::Trail, point);
                last = Some(point);
            }
        }
    }

    /// Rings the place where the subject meets another body, and draws it again about the origin.
    pub(super) fn lens(&mut self, trial: &Trial, other: usize) {
        let upper = outline(trial, trial.subject());
        let lower = outline(trial, &trial.world.bodies()[other]);
        let apart = upper.centre - lower.centre;
        let focus = lower.centre + apart * (lower.radius / apart.length());
        self.circle(Pen::Spoke, focus, LENS_RADIUS / LENS_POWER);
        let [upper, lower] = [upper, lower].map(|Circle { centre, radius }| Circle {
            centre: (centre - focus) * LENS_POWER,
            radius: radius * LENS_POWER,
        });
        self.circle(Pen::Upper, upper.centre, upper.radius);
        self.circle(Pen::Lower, lower.centre, lower.radius);
        self.intersection(Pen::Both, upper, lower, VISIBLE_OVERLAP);
    }

    pub(super) fn plot(
        &mut self,
        trial: &Trial,
        speeds: [fn(&Body) -> f32; 2],
        ceiling: f32,
        steps: u32,
    ) {
        for (pen, speed) in [Pen::First, Pen::Second].into_iter().zip(speeds) {
            let mut points = Vec::new();
            for (step, moment) in trial.history.iter().enumerate() {
                let height = speed(&moment.subject) / ceiling;
                points.push(vec2(PLOT.x * step as f32 / steps as f32, PLOT.y * (1.0 - height)));
            }
            self.line(pen, &points);
        }
    }
}

/// A body as it is drawn in this frame.
fn outline(trial: &Trial, body: &Body) -> Circle {
    Circle { centre: trial.pose(body).0, radius: body.radius }
}

/// Straight up, turned clockwise by `angle`.
pub(super) fn upwards(angle: f32) -> Vec2 {
    // Whole turns are taken off first, which keeps the series short and accurate. A library sine
    // would add kilobytes, to handle angles that no planet reaches.
    use core::f32::consts::TAU;
    let angle = angle - TAU * (angle / TAU) as i32 as f32;
    let (mut term, mut sum) = (vec2(0.0, -1.0), Vec2::ZERO);
    for power in 1..24u8 {
        sum += term;
        term = vec2(-term.y, term.x) * (angle / f32::from(power));
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_agrees_with_sine_and_cosine() {
        for angle in (-200..200i16).map(|tenths| f32::from(tenths) / 10.0) {
            assert!((upwards(angle) - vec2(angle.sin(), -angle.cos())).length() < 1e-3, "{angle}");
        }
    }
}
