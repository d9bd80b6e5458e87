//! A solver for circles in a well or round a core, after Erin Catto's soft step. It knows nothing of planets,
//! merging or scores.
//!
//! Lengths are world units, times are seconds, and y points down. Only exactly rounded arithmetic
//! is used, in a fixed order, so the same scene gives the same bits on every platform.

mod batch;
mod body;
mod colouring;
mod contact;
pub(crate) mod lanes;
mod pairs;
mod register;
mod settings;
mod side;
mod slots;
mod solver;
mod space;
mod tipping;
mod tuning;
mod world;

pub use body::Body;
pub use contact::{Contact, Impulse, Other, Wall};
pub use pairs::reach;
pub use settings::Settings;
pub use solver::MOST_PASSES;
pub(crate) use space::{Floor, Space};
pub use tipping::NUDGE;
pub use tuning::{CONTACT_HERTZ, DAMPING_RATIO, LOAD_RISE, MAX_PUSH_SPEED};
pub use world::World;

pub const STEPS_PER_SECOND: u32 = 60;

/// The length of a step, in seconds.
pub const STEP: f32 = 1.0 / STEPS_PER_SECOND as f32;
