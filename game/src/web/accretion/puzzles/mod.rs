//! Solving puzzles.

use crate::accretion::address::Address;

pub fn start(address: Address) {
    super::play::start::<()>(super::Way::CLASSIC, address);
}
