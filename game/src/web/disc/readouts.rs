//! The figures and the plots.

use alloc::string::String;

use crate::disc::laws::AU;
use crate::disc::{Fate, Following, Orbit, Run, number, plots};
use crate::hooks::Hook;
use crate::hooks::disc::*;
use crate::web::dom::Element;
use crate::web::text::{decimal, numeral};

/// Seconds between redrawings of the plots, which change too slowly to need every frame.
const PLOT_INTERVAL: f32 = 0.2;
/// Of a thousand years. An orbit at the snowline takes 0.0052.
const TIME_PLACES: u32 = 4;

pub struct Readouts {
    root: Element,
    since_plotting: f32,
}

impl Readouts {
    pub fn find(root: &Element) -> Self {
        Self { root: root.clone(), since_plotting: 0.0 }
    }

    pub fn show(&self, run: &Run, slowed_to: Option<u32>) {
        let now = run.now();
        self.part(COUNT).set_number(now.count);
        self.part(LARGEST).set_number(now.largest);
        self.part(TIME).set_text(&time(run));
        self.part(MERGES).set_number(now.merges);
        self.part(ORBITING).set_number(run.grains() - now.fallen - now.escaped);
        self.part(FALLEN).set_number(now.fallen);
        self.part(ESCAPED).set_number(now.escaped);
        self.part(SLOWED).show(slowed_to.is_some());
        self.part(PACE).set_number(slowed_to.unwrap_or(100));
        self.show_followed(run);
    }

    /// Redraws the plots, if `seconds` more make it time to.
    pub fn plot(&mut self, run: &Run, seconds: f32) {
        self.since_plotting += seconds;
        if self.since_plotting < PLOT_INTERVAL {
            return;
        }
        self.since_plotting = 0.0;
        self.root.set("data-decades", &decimal(plots::decades(run).into()));
        for (stage, census) in plots::spectrum(run).iter().enumerate() {
            self.part(BARS[stage]).set("d", &census.bars);
            self.part(CENSUS[stage]).set_number(census.count);
        }
        self.part(COUNT_LINE).set("d", &plots::line(run, |sample| sample.count));
        self.part(LARGEST_LINE).set("d", &plots::line(run, |sample| sample.largest));
        self.part(ELAPSED).set_text(&time(run));
    }

    fn show_followed(&self, run: &Run) {
        let mut status = match run.following {
            Following::Lost(Fate::Fell) => "fell",
            Following::Lost(Fate::Left) => "left",
            _ => "nobody",
        };
        if let Some(body) = run.followed() {
            let orbit = Orbit::of(body, run.disc.laws.star);
            status = if orbit.semi_major_axis > 0.0 { "bound" } else { "unbound" };
            self.part(FOLLOWED_MASS).set_number(body.mass);
            self.part(FOLLOWED_AXIS).set_text(&fixed(orbit.semi_major_axis / AU, 2));
            self.part(FOLLOWED_ECCENTRICITY).set_text(&fixed(orbit.eccentricity.length(), 3));
        }
        self.part(FOLLOWING).set("data-following", status);
    }

    fn part(&self, hook: Hook) -> Element {
        self.root.part(hook)
    }
}

fn fixed(value: f64, places: u32) -> String {
    numeral(&number::fixed(value, places))
}

fn time(run: &Run) -> String {
    fixed(run.disc.laws.kiloyears(run.disc.steps), TIME_PLACES)
}
