//! The games' own constants, for prose to quote.

use accretion_game::accretion::FIELD;
use accretion_game::devastation::{self, bosses, hole, music};
use accretion_game::disc::Setting;
use accretion_game::physics::{self, STEPS_PER_SECOND};
use minijinja::{Value, context};

use super::plain;

pub fn solver() -> Value {
    let physics::Settings { gravity, substeps, friction, .. } = physics::Settings::GAME;
    context! {
        gravity => plain(gravity.into()),
        substeps,
        friction,
        steps_per_second => STEPS_PER_SECOND,
        contact_hertz => plain(physics::CONTACT_HERTZ.into()),
        most_passes => physics::MOST_PASSES,
        load_rise => physics::LOAD_RISE,
        nudge => physics::NUDGE,
        width => plain(FIELD.x.into()),
        height => plain(FIELD.y.into()),
    }
}

pub fn disc() -> Value {
    context! { most_grains => Setting::Grains.limits().most }
}

pub fn devastation() -> Value {
    context! {
        balance_radius => plain(hole::BALANCE_RADIUS.into()),
        boss_seconds => bosses::BOSS_STEPS / devastation::STEPS_PER_SECOND,
        pieces => music::PIECES.len(),
    }
}
