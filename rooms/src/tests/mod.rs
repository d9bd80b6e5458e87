//! Whole servers, on a paused clock and with pipes for sockets, so that no test waits or races.

mod addresses;
mod endings;
mod limits;
mod stage;
mod toy;
