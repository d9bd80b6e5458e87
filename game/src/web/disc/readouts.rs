//! The figures and the plots.

use alloc::string::String;

use super::line_up;
use crate::disc::laws::AU;
use crate::disc::number::fixed as digits;
use crate::disc::{Body, Fate, Following, Gas, Orbit, Run, Stage, plots};
use crate::hooks::Hook;
use crate::hooks::disc::*;
use crate::web::dom::Element;
use crate::web::text::{decimal, fill, join, numeral};

/// Seconds between redrawings of the plots, which change too slowly to need every frame.
const PLOT_INTERVAL: f32 = 0.2;
/// Of a thousand years. An orbit at the snowline takes 0.0052.
const TIME_PLACES: u32 = 4;
const YEAR_PLACES: u32 = 2;
/// As the page names each `Kind`.
pub const KINDS: [&str; 3] = ["rocky", "icy", "giant"];
/// The opacity of untouched gas, which leaves room for what heaps up beside a gap.
const FRESH_GAS: f64 = 0.6;

pub struct Readouts {
    root: Element,
    since_plotting: f32,
}

impl Readouts {
    pub fn find(root: &Element) -> Self {
        Self { root: root.clone(), since_plotting: 0.0 }
    }

    pub fn show(&self, run: &Run, slowed_to: Option<u32>) {
        let (now, gas) = (run.now(), run.disc.gas_ledger());
        self.part(COUNT).set_number(now.count);
        self.part(LARGEST).set_number(now.largest);
        self.part(TIME).set_text(&time(run));
        self.part(YEARS).set_text(&fixed(run.disc.laws.years(now.step), YEAR_PLACES));
        self.part(STEPS).set_text(&numeral(&decimal(now.step)));
        self.part(MERGES).set_number(now.merges);
        self.part(ORBITING).set_number(run.grains() + gas.captured - now.fallen - now.escaped);
        self.part(FALLEN).set_number(now.fallen);
        self.part(ESCAPED).set_number(now.escaped);
        self.part(GAS_IN_DISC).set_number(gas.in_disc);
        self.part(GAS_CAPTURED).set_number(gas.captured);
        self.part(GAS_DISPERSED).set_number(gas.dispersed);
        self.part(SLOWED).show(slowed_to.is_some());
        self.part(PACE).set_number(slowed_to.unwrap_or(100));
        self.show_followed(run);
    }

    /// Tells of a stop that is still ahead.
    pub fn show_stop(&self, stop: Option<u64>) {
        let remark = self.part(STOP);
        remark.show(stop.is_some());
        if let Some(step) = stop {
            remark.part(STOP_NEWS).set_text(&fill(&remark.get("data-stop"), &[&decimal(step)]));
        }
    }

    /// Redraws the plots, if `seconds` more make it time to.
    pub fn plot(&mut self, run: &Run, seconds: f32) {
        self.since_plotting += seconds;
        if self.since_plotting < PLOT_INTERVAL {
            return;
        }
        self.since_plotting = 0.0;
        self.root.set("data-decades", &decimal(plots::decades(run).into()));
        let (mut spectrum, giants) = (plots::spectrum(run), run.disc.giants().count() as u32);
        if let Some(entry) = self.root.search(GIANTS) {
            entry.set_number(giants);
            spectrum[Stage::Protoplanet as usize].count -= giants;
        }
        for (stage, census) in spectrum.iter().enumerate() {
            self.part(BARS[stage]).set("d", &census.bars);
            self.part(CENSUS[stage]).set_number(census.count);
        }
        self.part(COUNT_LINE).set("d", &plots::line(run, |sample| sample.count));
        self.part(LARGEST_LINE).set("d", &plots::line(run, |sample| sample.largest));
        self.part(ELAPSED).set_text(&time(run));
        line_up::show(&self.root, run);
        if let Some(gas) = &run.disc.gas {
            self.part(NEBULA).set_style(&rings(gas));
        }
        if let Some(body) = run.followed() {
            self.show_life(run, body);
        }
    }

    fn show_life(&self, run: &Run, body: &Body) {
        let (life, story) = (run.life(body), self.part(LIFE));
        let since = life.envelope.map_or(0.0, |it| run.disc.laws.years(it.since));
        let values = [
            &digits(life.birthplace / AU, 1)[..],
            &decimal(life.mergers.into()),
            &digits(since, 0),
            &decimal(life.envelope.map_or(0, |it| it.mass).into()),
        ];
        let phrase = story.get(&join(&["data-say-", KINDS[life.kind as usize]]));
        story.set_text(&fill(&phrase, &values));
        self.part(GROWTH).set("d", &plots::growth(run, body));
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

/// The stops of a gradient, one for each ring.
fn rings(gas: &Gas) -> String {
    let mut style = String::from("--rings:");
    for share in gas.profile() {
        style.push_str(&join(&["rgb(0 0 0/", &digits(share * FRESH_GAS, 2), "),"]));
    }
    style.pop();
    style
}

fn fixed(value: f64, places: u32) -> String {
    numeral(&digits(value, places))
}

fn time(run: &Run) -> String {
    fixed(run.disc.laws.kiloyears(run.disc.steps), TIME_PLACES)
}
