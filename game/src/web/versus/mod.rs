//! Versus, in a room: from the player's input to the [`Mirror`], and from the mirror to the wells.

mod commentary;
mod fleeting;
mod sides;
mod sounds;
mod stones;
mod well;

use super::accretion::aim::Aim;
use super::app::App;
use super::input::{Direction, Key, Press};
use super::room::{self, Lobby, RoomView, Table};
use super::shell::Action;
use super::sky::Sky;
use super::text::clock;
use crate::accretion::versus::mirror::{Mirror, Update};
use crate::accretion::versus::{Ending, Versus};
use crate::accretion::{FIELD, Game};
use crate::hooks::versus::{DUEL, TIME_LEFT};
use crate::math::vec2;
use crate::rooms::wire::{Malformed, Reader};
use crate::web::dom::{Element, window};
use sides::Sides;

/// The clock is urgent, and ticks aloud, for this many seconds.
const LAST_SECONDS: u32 = 10;

pub fn start() {
    room::open::<Duel>();
}

struct Duel {
    root: Element,
    /// From a round's first update on.
    mirror: Option<Mirror>,
    sides: Sides,
    aim: Aim,
    sky: Sky,
    seconds_shown: Option<u32>,
    ending_shown: Option<Ending>,
}

impl RoomView for Duel {
    type Round = Versus;
    const BREADTH: f32 = FIELD.x;

    fn new(table: &Table) -> Self {
        let root = table.shell.root.part(DUEL);
        Self {
            sides: Sides::find(&root, &table.shell.field),
            mirror: None,
            aim: Aim::centred(&Game::new(0)),
            sky: Sky::find(),
            seconds_shown: None,
            ending_shown: None,
            root,
        }
    }

    fn listen(app: &'static App<Lobby<Self>>) {
        let events = ["pointerdown", "pointermove", "pointerup", "pointercancel"];
        let root = app.view().view.root.clone();
        app.on(&root.0, &events, |Lobby { view, table, .. }, event| {
            let Some(game) = own_game(&view.mirror, table) else { return };
            if view.aim.point(event, &table.shell, game) {
                view.act(table, Action::Drop);
            }
        });
        app.on(&window(), &["blur"], |lobby, _| lobby.view.aim.let_go(&lobby.table.shell));
    }

    fn begin(&mut self, table: &mut Table) {
        (self.mirror, self.ending_shown) = (None, None);
        self.aim.let_go(&table.shell);
        self.sides.begin(table);
    }

    fn update(
        &mut self,
        table: &mut Table,
        first: bool,
        input: &mut Reader,
    ) -> Result<(), Malformed> {
        let update = Update::read(first, input)?;
        if let Some(seed) = update.seed {
            self.mirror.get_or_insert_with(|| Mirror::new(seed, table.seat));
        }
        self.mirror.as_mut().ok_or(Malformed)?.hear(update);
        Ok(())
    }

    fn seats_changed(&mut self, table: &Table) {
        self.sides.show_players(table);
    }

    fn frame(&mut self, table: &mut Table, seconds: f32) {
        let aim = own_game(&self.mirror, table).map_or(FIELD.x as u32 / 2, |game| {
            self.aim.glide(&table.shell, game, seconds);
            self.aim.of(game)
        });
        let Some(mirror) = &mut self.mirror else { return };
        mirror.frame(seconds, aim, &mut self.sides.at(table, aim));
        if let Some(report) = mirror.report(aim) {
            table.send(|out| report.write(out));
        }
        self.sides.at(table, aim).draw(mirror, seconds);
        self.sky.lean(vec2(2.0 * aim as f32 / FIELD.x - 1.0, 0.0));

        if let Some(ending) = mirror.ending().filter(|_| self.ending_shown.is_none()) {
            self.ending_shown = Some(ending);
            self.sides.at(table, aim).end(mirror, ending);
        }
        let (left, is_running) = (mirror.seconds_left(), mirror.is_under_way());
        self.show_clock(table, left, is_running);
    }

    fn key(&mut self, table: &mut Table, press: Press) -> Option<Action> {
        Some(match press.key {
            Key::Letter(b'l') => Action::Labels,
            Key::Space => own_game(&self.mirror, table).map(|_| Action::Drop)?,
            Key::Move(side @ (Direction::Left | Direction::Right)) => {
                let game = own_game(&self.mirror, table)?;
                if !press.repeat {
                    self.aim.tap(if side == Direction::Left { -1.0 } else { 1.0 }, game);
                }
                Action::Move
            }
            Key::Letter(b'i') => {
                self.sides.commentary.tell_standing(self.mirror.as_ref()?, table);
                Action::Other
            }
            _ => return None,
        })
    }

    fn act(&mut self, table: &mut Table, action: Action) {
        let aim = own_game(&self.mirror, table).map(|game| self.aim.of(game));
        if let (Action::Drop, Some(aim), Some(mirror)) = (action, aim, &mut self.mirror) {
            mirror.drop_at(aim, &mut self.sides.at(table, aim));
        }
    }
}

impl Duel {
    fn show_clock(&mut self, table: &Table, left: u32, is_running: bool) {
        if self.seconds_shown.replace(left) == Some(left) {
            return;
        }
        let face = self.root.part(TIME_LEFT);
        face.set_text(&clock(left));
        face.set_flag("data-urgent", left <= LAST_SECONDS);
        if is_running {
            self.sides.commentary.tell_time(left);
            if (1..=LAST_SECONDS).contains(&left) {
                sounds::tick(table.shell.sound());
            }
        }
    }
}

/// The player's game, from the countdown until it is done. They may aim before they may drop.
fn own_game<'a>(mirror: &'a Option<Mirror>, table: &Table) -> Option<&'a Game> {
    let mirror = mirror.as_ref().filter(|mirror| mirror.ending().is_none())?;
    mirror.well(table.seat?).filter(|well| !well.is_done()).map(|well| well.game())
}
