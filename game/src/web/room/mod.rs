//! A room's page: finding the others, the countdown and the result, round any game's [`RoomView`].
//!
//! The view hears of a round only through its updates, so it cannot tell whether the room is on a
//! server or in this page.

mod arrival;
mod card;
mod chimes;
mod invitation;
mod line;
mod lobby;
mod local;
mod socket;
mod tab;
mod table;
mod words;

pub use arrival::open;
pub use lobby::Lobby;
pub use table::{Sitter, Table};

use super::app::App;
use super::input::Press;
use super::shell::Action;
use crate::rooms::Round;
use crate::rooms::wire::{Malformed, Reader};

pub trait RoomView: Sized + 'static {
    type Round: Round;

    /// The field's shorter side, in world units.
    const BREADTH: f32;

    fn new(table: &Table) -> Self;

    /// Adds the view's own listeners.
    fn listen(app: &'static App<Lobby<Self>>);

    /// A new round, or one that is joined late. A `first` update follows.
    fn begin(&mut self, table: &mut Table);

    /// Takes what [`Round::write`] wrote. A `first` update leans on nothing before it. One with no
    /// `begin` before it follows a cut, in which input may have been lost.
    fn update(
        &mut self,
        table: &mut Table,
        first: bool,
        update: &mut Reader,
    ) -> Result<(), Malformed>;

    /// Someone has been cut off, come back or left.
    fn seats_changed(&mut self, _: &Table) {}

    /// Called from `begin` until a few seconds after the round's end.
    fn frame(&mut self, table: &mut Table, seconds: f32);

    /// What a key means while a round is on, if anything.
    fn key(&mut self, table: &mut Table, press: Press) -> Option<Action>;

    fn act(&mut self, _: &mut Table, _: Action) {}
}
