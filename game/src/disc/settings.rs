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

/// Anything that has a place in a link and a control on the page: a [`Setting`], or one of the gas's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameter(usize);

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

/// In the order of [`Parameter::all`]. Each range is least, default, most.
static LIMITS: [Limits; Parameter::COUNT] = [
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
    limits("gas", 0, [0, 0, 1], Some(1)),
    limits("lifetime", 0, [1, 100, 500], None),
];

/// N, Σ, v_stick and β.
pub type Preset = [u32; 4];

const DENSE: Preset = [800, 100, 100, 10];

pub static PRESETS: [(&str, Preset); 4] = [
    ("dense", DENSE),
    ("sparse", [40, 30, 100, 0]),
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

impl Parameter {
    pub const GAS: Self = Self(Setting::ALL.len());
    /// Years until the gas is gone.
    pub const LIFETIME: Self = Self(Self::GAS.0 + 1);
    const COUNT: usize = Self::LIFETIME.0 + 1;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn limits(self) -> &'static Limits {
        &LIMITS[self.0]
    }

    pub fn shapes_the_run(self) -> bool {
        self.setting().is_none_or(Setting::shapes_the_run)
    }

    /// The switch without which it has no effect.
    fn depends_on(self) -> Option<Self> {
        match self {
            Self::LIFETIME => Some(Self::GAS),
            _ => (self == Setting::Solids.into()).then_some(Setting::Ice.into()),
        }
    }

    pub(super) fn setting(self) -> Option<Setting> {
        Setting::ALL.get(self.0).copied()
    }
}

impl From<Setting> for Parameter {
    fn from(setting: Setting) -> Self {
        Self(setting as usize)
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

    /// The same with `value` among them, so that one notch either way is the nearest round number.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn stops_with(&self, value: u32) -> Vec<u32> {
        let mut stops = self.stops();
        if !stops.contains(&value) {
            stops.insert(stops.iter().filter(|&&stop| stop < value).count(), value);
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
    values: [u32; Parameter::COUNT],
}

impl Settings {
    pub fn new(seed: u64) -> Self {
        Self { seed, values: core::array::from_fn(|index| LIMITS[index].default) }
    }

    pub fn get(&self, setting: impl Into<Parameter>) -> u32 {
        self.values[setting.into().0]
    }

    pub fn is_on(&self, switch: impl Into<Parameter>) -> bool {
        self.get(switch) == 1
    }

    pub fn real(&self, setting: impl Into<Parameter>) -> f64 {
        let parameter = setting.into();
        f64::from(self.get(parameter)) / f64::from(10u32.pow(parameter.limits().places))
    }

    /// These settings with one changed, and kept within its limits.
    pub fn with(mut self, setting: impl Into<Parameter>, value: u32) -> Self {
        let parameter = setting.into();
        let limits = parameter.limits();
        self.values[parameter.0] = value.max(limits.least).min(limits.most);
        self
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether the two differ only in their seed, in how they are shown, and in what is idle.
    pub fn has_laws_of(&self, other: &Self) -> bool {
        let mut laws = Parameter::all().filter(|&it| it.shapes_the_run() && !self.is_idle(it));
        laws.all(|it| self.get(it) == other.get(it))
    }

    /// Whether the switch that gives it any effect is off.
    pub(crate) fn is_idle(&self, parameter: Parameter) -> bool {
        parameter.depends_on().is_some_and(|switch| !self.is_on(switch))
    }
}
