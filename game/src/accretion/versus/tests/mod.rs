mod bots;
mod links;
mod messages;
mod referee;
mod rubble;

use super::messages::{Report, Update};
use super::{Seen, Versus};
use crate::accretion::Drop;
use crate::rooms::wire::{Reader, Writer};
use crate::rooms::{Occupant, Round};

const PEOPLE: [Occupant; 2] = [Occupant::Person; 2];

fn bytes(write: impl FnOnce(&mut Writer)) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut Writer::new(&mut bytes));
    bytes
}

impl Versus {
    fn tell(&mut self, seat: usize, report: &Report) {
        let bytes = bytes(|out| report.write(out));
        self.input(seat, &mut Reader::new(&bytes)).expect("a sound report");
    }

    fn claim(&mut self, seat: usize, reached: u32, drops: &[Drop]) {
        self.tell(seat, &Report { reached, aim: 600, drops: drops.into() });
    }

    /// What a watcher is told next, by way of its bytes.
    fn news(&self, seen: &mut Option<Seen>) -> Option<Update> {
        let first = seen.is_none();
        let bytes = bytes(|out| self.write(None, seen.get_or_insert_default(), out));
        (!bytes.is_empty())
            .then(|| Update::read(first, &mut Reader::new(&bytes)).expect("an update"))
    }
}
