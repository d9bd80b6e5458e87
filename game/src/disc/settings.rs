//! What a visitor can choose. One table gives the link, the sliders and the checks their limits.
//!
//! Every value is a whole number of some decimal place, so that a link holds it exactly.

use alloc::string::String;
use alloc::vec::Vec;

use super::number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Grains,
    /// Σ.
    Density,
    /// v_stick.
    Sticking,
    /// β.
    Drag,
    Gravity,
    Ice,
    /// How many times denser the solids are beyond the snowline, with `Ice` on.
    Solids,
    Headwind,
    /// Steps in a sixtieth of a second.
    Speed,
    ShowSnowline,
}

pub struct Limits {
    /// In links, and of the page's control.
    pub name: &'static str,
    /// A value of 150 with two places means 1.5.
    pub places: u32,
    pub least: u32,
    pub most: u32,
    pub default: u32,
    /// How far a slider moves at a time. None where it has to span several powers of ten.
    stride: Option<u32>,
}

/// The stops of a slider in each power of ten.
const ROUND_NUMBERS: [u32; 10] = [10, 12, 15, 20, 25, 30, 40, 50, 60, 80];

const fn limits(name: &'static str, places: u32, range: [u32; 3], stride: Option<u32>) -> Limits {
    Limits { name, places, least: range[0], default: range[1], most: range[2], stride }
}

/// In the order of [`Setting`]. Each range is least, default, most.
static LIMITS: [Limits; 10] = [
    limits("n", 0, [10, DENSE[0], 100_000], None),
    limits("sigma", 2, [20, DENSE[1], 300], Some(5)),
    limits("stick", 3, [0, DENSE[2], 500], None),
    limits("drag", 6, [0, DENSE[3], 2000], None),
    limits("gravity", 0, [0, 0, 1], Some(1)),
    limits("ice", 0, [0, 0, 1], Some(1)),
    limits("solids", 1, [20, 20, 42], Some(1)),
    limits("headwind", 0, [0, 0, 1], Some(1)),
    limits("speed", 0, [1, 8, 200], None),
    limits("snowline", 0, [0, 1, 1], Some(1)),
];

/// N, Σ, v_stick and β.
pub type Preset = [u32; 4];

const DENSE: Preset = [800, 100, 100, 10];

pub static PRESETS: [(&str, Preset); 4] = [
    ("dense", DENSE),
    ("sparse", [150, 60, 100, 2]),
    ("beyond-snowline", [2500, 300, 400, 15]),
    ("inner-system", [250, 50, 80, 80]),
];

impl Setting {
    pub const ALL: [Self; 10] = [
        Self::Grains,
        Self::Density,
        Self::Sticking,
        Self::Drag,
        Self::Gravity,
        Self::Ice,
        Self::Solids,
        Self::Headwind,
        Self::Speed,
        Self::ShowSnowline,
    ];

    pub fn limits(self) -> &'static Limits {
        &LIMITS[self as usize]
    }

    /// Whether a run depends on it, rather than only how the run is shown.
    pub fn shapes_the_run(self) -> bool {
        !matches!(self, Self::Speed | Self::ShowSnowline)
    }
}

impl Limits {
    pub fn is_switch(&self) -> bool {
        self.most == 1
    }

    /// A value as people write it.
    pub fn text(&self, value: u32) -> String {
        number::shortest(value.into(), self.places)
    }

    /// The values at which a slider stops, rising. A link may hold any value between them.
    pub fn stops(&self) -> Vec<u32> {
        let (mut stops, mut value) = (Vec::new(), self.least);
        while value <= self.most {
            stops.push(value);
            value = self.stride.map_or_else(|| next_round_number(value), |stride| value + stride);
        }
        stops
    }
}

fn next_round_number(value: u32) -> u32 {
    let mut scale = 1;
    loop {
        let mut candidates = ROUND_NUMBERS.iter().map(|round| round * scale / 10);
        match candidates.find(|&candidate| candidate > value) {
            Some(next) => return next,
            None => scale *= 10,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub seed: u64,
    values: [u32; Setting::ALL.len()],
}

impl Settings {
    pub fn new(seed: u64) -> Self {
        Self { seed, values: core::array::from_fn(|index| LIMITS[index].default) }
    }

    pub fn get(&self, setting: Setting) -> u32 {
        self.values[setting as usize]
    }

    pub fn is_on(&self, switch: Setting) -> bool {
        self.get(switch) == 1
    }

    pub fn real(&self, setting: Setting) -> f64 {
        f64::from(self.get(setting)) / f64::from(10u32.pow(setting.limits().places))
    }

    /// These settings with one changed, and kept within its limits.
    pub fn with(mut self, setting: Setting, value: u32) -> Self {
        let limits = setting.limits();
        self.values[setting as usize] = value.max(limits.least).min(limits.most);
        self
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// A preset is a classic disc: it sets the four sliders, and turns the three switches off.
    pub fn with_preset(self, preset: Preset) -> Self {
        let switches = [Setting::Gravity, Setting::Ice, Setting::Headwind].map(|it| (it, 0));
        let changes = Setting::ALL.into_iter().zip(preset).chain(switches);
        changes.fold(self, |settings, (setting, value)| settings.with(setting, value))
    }

    /// Whether the two differ only in their seed and in how they are shown.
    pub fn has_laws_of(&self, other: &Self) -> bool {
        Setting::ALL.iter().all(|&it| !it.shapes_the_run() || self.get(it) == other.get(it))
    }
}
