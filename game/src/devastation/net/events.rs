//! What happened between two snapshots, for a page to show and sound. They end a message.

use super::snapshot::{PHASES, pair, place};
use super::table::LARGEST;
use crate::devastation::Event;
use crate::devastation::body::{Body, Id};
use crate::math::Vec2;
use crate::rooms::wire::{Malformed, Reader, Writer};

const EATEN: u8 = 0;
const SLIMMED: u8 = 1;
const COUNTDOWN: u8 = 2;
const TURNED: u8 = 3;
const STRUCK: u8 = 4;
const BEATEN: u8 = 5;
const SCORCHED: u8 = 6;

pub fn write(event: Event, out: &mut Writer) {
    let spot = |out: &mut Writer, kind, at| {
        out.byte(kind);
        pair(at).into_iter().for_each(|part| out.signed(part));
    };
    match event {
        Event::Eaten { prey, by, slimmed } => {
            out.byte(if slimmed { SLIMMED } else { EATEN });
            out.number(prey.id);
            out.number(by);
        }
        Event::Countdown => out.byte(COUNTDOWN),
        Event::Turned(phase) => out.raw(&[TURNED, phase as u8]),
        Event::Struck(at) => spot(out, STRUCK, at),
        Event::Beaten(at) => spot(out, BEATEN, at),
        Event::Scorched(hole) => {
            out.byte(SCORCHED);
            out.number(hole);
        }
    }
}

/// Prey is named by its id. None if `find` does not know it, for then nobody saw it go.
pub fn read(
    message: &mut Reader,
    find: &dyn Fn(Id) -> Option<Body>,
) -> Result<Option<Event>, Malformed> {
    Ok(match message.byte()? {
        kind @ (EATEN | SLIMMED) => {
            let (prey, by) = (find(message.number()?), message.number()?);
            prey.map(|prey| Event::Eaten { prey, by, slimmed: kind == SLIMMED })
        }
        COUNTDOWN => Some(Event::Countdown),
        TURNED => Some(Event::Turned(PHASES[message.below(PHASES.len())?])),
        STRUCK => Some(Event::Struck(read_spot(message)?)),
        BEATEN => Some(Event::Beaten(read_spot(message)?)),
        SCORCHED => Some(Event::Scorched(message.number()?)),
        _ => return Err(Malformed),
    })
}

fn read_spot(message: &mut Reader) -> Result<Vec2, Malformed> {
    Ok(place(message.within(-LARGEST..=LARGEST)?, message.within(-LARGEST..=LARGEST)?))
}
