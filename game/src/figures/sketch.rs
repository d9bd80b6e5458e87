//! Drawing as SVG path data, with one path for each pen. The stylesheet says how each pen looks.

use alloc::string::String;

use super::fixed;
use crate::math::{Vec2, sqrt, vec2};

#[derive(Clone, Copy)]
pub enum Pen {
    Ghost,
    Trail,
    Reach,
    Force,
    Overlap,
    Touch,
    Spoke,
    /// The plot's two lines.
    First,
    Second,
    /// What the lens shows.
    Upper,
    Lower,
    Both,
}

impl Pen {
    /// What the page calls each, in order.
    pub const NAMES: [&str; 12] = [
        "ghost", "trail", "reach", "force", "overlap", "touch", "spoke", "first", "second",
        "upper", "lower", "both",
    ];
}

#[derive(Clone, Copy)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

#[derive(Default)]
pub struct Sketch {
    /// In the order of [`Pen::NAMES`].
    pub paths: [String; Pen::NAMES.len()],
}

impl Sketch {
    fn write(&mut self, pen: Pen, command: char, numbers: &[f32]) {
        let path = &mut self.paths[pen as usize];
        path.push(command);
        for &number in numbers {
            let text = fixed(number, 1);
            path.push_str(text.strip_suffix(".0").unwrap_or(&text));
            path.push(' ');
        }
        path.pop();
    }

    pub(super) fn line(&mut self, pen: Pen, points: &[Vec2]) {
        for (index, point) in points.iter().enumerate() {
            self.write(pen, if index == 0 { 'M' } else { 'L' }, &[point.x, point.y]);
        }
    }

    /// The pen's round cap makes it visible, at the same size however the figure is scaled.
    pub(super) fn dot(&mut self, pen: Pen, at: Vec2) {
        self.write(pen, 'M', &[at.x, at.y]);
        self.write(pen, 'h', &[0.0]);
    }

    pub(super) fn circle(&mut self, pen: Pen, centre: Vec2, radius: f32) {
        self.write(pen, 'M', &[centre.x - radius, centre.y]);
        // An arc too small to span its ends is enlarged until it does, to a half circle.
        for across in [2.0 * radius, -2.0 * radius] {
            self.write(pen, 'a', &[1.0, 1.0, 0.0, 0.0, 0.0, across, 0.0]);
        }
    }

    /// The part of a circle that lies more than `to_chord` from its centre, in a direction.
    pub(super) fn cap(&mut self, pen: Pen, circle: Circle, towards: Vec2, to_chord: f32) {
        let Circle { centre, radius } = circle;
        if to_chord.abs() < radius {
            let half = vec2(-towards.y, towards.x) * sqrt(radius * radius - to_chord * to_chord);
            let (start, across) = (centre + towards * to_chord + half, half * -2.0);
            let major = f32::from(u8::from(to_chord < 0.0));
            self.write(pen, 'M', &[start.x, start.y]);
            self.write(pen, 'a', &[radius, radius, 0.0, major, 0.0, across.x, across.y]);
        }
    }

    /// What two circles have in common, if they overlap by more than `least`.
    pub(super) fn intersection(&mut self, pen: Pen, a: Circle, b: Circle, least: f32) {
        let distance = (b.centre - a.centre).length();
        if distance < a.radius + b.radius - least {
            for (one, other) in [(a, b), (b, a)] {
                let lopsided = one.radius * one.radius - other.radius * other.radius;
                let towards = (other.centre - one.centre) * (1.0 / distance);
                self.cap(pen, one, towards, (distance + lopsided / distance) / 2.0);
            }
        }
    }
}
