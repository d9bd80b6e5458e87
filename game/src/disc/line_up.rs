//! The planets that have formed, in order from the star, to stand beside the Solar System's.

use alloc::vec::Vec;

use super::laws::{AU, SNOWLINE};
use super::lives::Kind;
use super::orbit::Orbit;
use super::run::Run;

/// On each side of the snowline. If there are more, the lightest are left out.
const MOST_PLANETS: usize = 6;
/// In Earths.
const LIGHTEST_PLANET: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Planet {
    pub id: u32,
    pub kind: Kind,
    pub earths: f64,
    /// Its semi-major axis.
    pub au: f64,
}

/// Those inside the snowline, and those beyond it.
pub fn of(run: &Run) -> [Vec<Planet>; 2] {
    let mut sides = [Vec::<Planet>::new(), Vec::new()];
    let lightest = LIGHTEST_PLANET * run.earth_mass();
    for body in run.disc.bodies.iter().filter(|body| f64::from(body.mass) >= lightest) {
        let axis = Orbit::of(body, run.disc.laws.star).semi_major_axis;
        if axis > 0.0 {
            let (kind, earths) = (run.life(body).kind, f64::from(body.mass) / run.earth_mass());
            let planet = Planet { id: body.id, kind, earths, au: axis / AU };
            admit(&mut sides[usize::from(axis > SNOWLINE)], planet);
        }
    }
    sides
}

fn admit(side: &mut Vec<Planet>, planet: Planet) {
    side.insert(side.iter().filter(|other| other.au < planet.au).count(), planet);
    if side.len() > MOST_PLANETS {
        let lighter = |a: usize, b: usize| if side[b].earths < side[a].earths { b } else { a };
        side.remove((1..side.len()).fold(0, lighter));
    }
}
