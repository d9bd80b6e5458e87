//! The ellipse that a body would follow if only the star acted on it.

use super::body::Body;
use super::vector::Vector;

pub struct Orbit {
    /// Negative for a body that is not bound.
    pub semi_major_axis: f64,
    /// Points from the star to the orbit's nearest point, and is as long as the eccentricity.
    pub eccentricity: Vector,
    semi_latus_rectum: f64,
}

impl Orbit {
    pub fn of(&Body { position, velocity, .. }: &Body, star: f64) -> Self {
        let (nearness, vigour) = (1.0 / position.length(), velocity.squared() / star);
        let momentum = position.turned().dot(velocity);
        Self {
            semi_latus_rectum: momentum * momentum / star,
            semi_major_axis: 1.0 / (2.0 * nearness - vigour),
            eccentricity: position * (vigour - nearness)
                - velocity * (position.dot(velocity) / star),
        }
    }

    /// How far it is from the star in a direction. Negative where an unbound orbit never goes.
    pub fn distance(&self, direction: Vector) -> f64 {
        self.semi_latus_rectum / (1.0 + self.eccentricity.dot(direction))
    }
}
