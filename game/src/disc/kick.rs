//! The star's pull and the gas's drag, then the second half of the drift.
//!
//! Roots and quotients are the slow part, and two cost no more than one, so bodies go in twos.

use super::body::Body;
use super::laws::Laws;
use super::meeting::HALF_STEP;
use super::pair::Pair;

pub fn kick_and_drift(bodies: &mut [Body], laws: &Laws) {
    in_twos(bodies, laws);
    if let (_, [last]) = bodies.as_chunks_mut::<2>() {
        let mut twins = [*last, *last];
        in_twos(&mut twins, laws);
        *last = twins[0];
    }
}

#[inline(never)]
fn in_twos(mut bodies: &mut [Body], laws: &Laws) {
    let (star, drag, gas_speed) =
        (Pair::both(laws.star), Pair::kept(laws.drag), Pair::both(laws.gas_speed));
    let (gas_orbits, half_step) = (laws.gas_speed > 0.0, Pair::kept(HALF_STEP));
    let inward = Pair::kept(-laws.star);
    while let [a, b, later @ ..] = bodies {
        bodies = later;
        let (at_a, at_b) = (Pair::load(&a.position), Pair::load(&b.position));
        let (x, y) = (Pair::new(at_a.x(), at_b.x()), Pair::new(at_a.y(), at_b.y()));
        let distance = (x.times(x) + y.times(y)).sqrt();
        let pull = inward.over(distance.times(distance).times(distance));
        let slowing = drag.over(Pair::new(a.mass.into(), b.mass.into()));
        if gas_orbits {
            let spin = gas_speed.times(star.over(distance).sqrt()).over(distance);
            finish(a, at_a, [pull.x(), slowing.x()], Some(spin.x()), half_step);
            finish(b, at_b, [pull.y(), slowing.y()], Some(spin.y()), half_step);
        } else {
            finish(a, at_a, [pull.x(), slowing.x()], None, half_step);
            finish(b, at_b, [pull.y(), slowing.y()], None, half_step);
        }
    }
}

/// `pull` is for each unit of distance, `slowing` for each unit of speed, and `spin` is the gas's.
#[inline(always)]
fn finish(
    body: &mut Body,
    at: Pair,
    [pull, slowing]: [f64; 2],
    spin: Option<f64>,
    half_step: Pair,
) {
    let (velocity, pull) = (Pair::load(&body.velocity), at * pull);
    // Drag acts on the velocity midway through the kick, which is the one along the orbit.
    let mut through_gas = velocity + pull.times(half_step);
    if let Some(spin) = spin {
        through_gas = through_gas - Pair::new(-at.y(), at.x()) * spin;
    }
    let velocity = velocity + (pull - through_gas * slowing);
    velocity.store(&mut body.velocity);
    (at + velocity.times(half_step)).store(&mut body.position);
}
