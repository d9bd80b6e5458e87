//! What every body has been through, so that one can be asked at any time how it came to be.

use alloc::vec;
use alloc::vec::Vec;

use super::body::Body;
use super::gas::Envelope;
use super::world::Disc;

/// What a body is mostly made of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Kind {
    Rocky,
    Icy,
    Giant,
}

/// One body's story. Where two merge, it is the heavier whose story goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Life {
    pub kind: Kind,
    /// How far from the star its first grain began.
    pub birthplace: f64,
    pub mergers: u32,
    pub envelope: Option<Envelope>,
}

#[derive(Clone, Copy, Default)]
struct Record {
    birthplace: f32,
    mergers: u32,
    icy_grains: u32,
}

/// A body reached this mass at this step.
#[derive(Clone, Copy)]
pub struct Growth {
    pub step: u64,
    pub mass: u32,
    id: u32,
}

pub struct Lives {
    /// By id.
    records: Vec<Record>,
    /// Every merger ends a body, so this is never much longer than the list of grains.
    growth: Vec<Growth>,
}

impl Lives {
    /// Grains that begin beyond `frost` are ice.
    pub fn new(grains: &[Body], frost: f64) -> Self {
        let mut records = vec![Record::default(); grains.len()];
        for grain in grains {
            let distance = grain.position.length();
            records[grain.id as usize] = Record {
                birthplace: distance as f32,
                mergers: 0,
                icy_grains: (distance > frost).into(),
            };
        }
        Self { records, growth: Vec::new() }
    }

    /// Notes what the disc's last step did.
    pub fn follow(&mut self, disc: &Disc) {
        for merger in disc.mergers() {
            let (Body { id, mass, .. }, absorbed) = (merger.body, self.record(merger.absorbed));
            if let Some(record) = self.records.get_mut(id as usize) {
                record.mergers += 1;
                record.icy_grains += absorbed.icy_grains;
            }
            self.growth.push(Growth { step: disc.steps, mass, id });
        }
        for &(id, mass) in disc.gas.as_ref().map_or(&[][..], |gas| &gas.fed) {
            self.growth.push(Growth { step: disc.steps, mass, id });
        }
    }

    pub fn of(&self, body: &Body, disc: &Disc) -> Life {
        let Record { birthplace, mergers, icy_grains } = self.record(body.id);
        let envelope = disc.envelope(body).copied();
        let solids = body.mass - envelope.map_or(0, |envelope| envelope.mass);
        let kind = match envelope {
            Some(envelope) if envelope.makes_a_giant_of(body) => Kind::Giant,
            _ if 2 * icy_grains > solids => Kind::Icy,
            _ => Kind::Rocky,
        };
        Life { kind, birthplace: birthplace.into(), mergers, envelope }
    }

    pub fn growth_of(&self, id: u32) -> impl Iterator<Item = &Growth> {
        self.growth.iter().filter(move |growth| growth.id == id)
    }

    fn record(&self, id: u32) -> Record {
        self.records.get(id as usize).copied().unwrap_or_default()
    }
}
