//! A circle.

use crate::math::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub position: Vec2,
    /// Travel too small for `position` to register yet. Were it dropped, a contact that asks for a
    /// tiny move would ask for ever, and its friction would wind up until the pile slipped.
    pub unmoved: Vec2,
    pub velocity: Vec2,
    /// In radians, clockwise on screen. Nothing in the solver depends on it.
    pub angle: f32,
    /// How fast the rim runs round the centre, in units/s: the rate of turn times the radius.
    pub rim_speed: f32,
    /// The radius that collides. It is less than `full_radius` while the body grows.
    pub radius: f32,
    pub full_radius: f32,
    /// How fast the radius grows during this step, in units/s.
    pub growth: f32,
    /// Where the last step began, for drawing between steps.
    pub last_position: Vec2,
    pub last_angle: f32,
}

impl Body {
    pub fn new(position: Vec2, radius: f32) -> Self {
        Self { position, last_position: position, radius, full_radius: radius, ..Self::default() }
    }

    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// Mass follows radius, not area. By area the largest body would outweigh the smallest ninety
    /// times over, and crush it through whatever lay beneath.
    pub fn mass(&self) -> f32 {
        self.full_radius
    }

    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    /// The position and angle at `share` (0 to 1) of the way through the last step.
    pub fn pose_at(&self, share: f32) -> (Vec2, f32) {
        (
            self.last_position.lerp(self.position, share),
            crate::math::lerp(self.last_angle, self.angle, share),
        )
    }
}
