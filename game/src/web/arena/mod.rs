//! Devastation in a room: the solo game's scene, steering and sounds, round a [`Client`].

mod badges;
mod hud;

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use self::badges::Badges;
use self::hud::Hud;
use super::app::App;
use super::devastation::menace::Menace;
use super::devastation::scene::Scene;
use super::devastation::sounds::Sounds;
use super::devastation::steering::Steering;
use super::dom::window;
use super::input::{Key, Press};
use super::room::{self, Lobby, RoomView, Table};
use super::shell::Action;
use crate::devastation::Event as Happening;
use crate::devastation::arena::ARENA;
use crate::devastation::body::{Id, Role};
use crate::devastation::hole::Hole;
use crate::devastation::melee::{Melee, Steer};
use crate::devastation::music::tension;
use crate::devastation::net::{Client, Host};
use crate::rooms::wire::{Malformed, Reader};

/// The clock and the music press for this many seconds at the end, and the last few are counted.
const CLOSING: u32 = 15;
const COUNTED: u32 = 5;

pub fn start() {
    room::open::<Arena>();
}

struct Arena {
    client: Client,
    scene: Scene,
    badges: Badges,
    hud: Hud,
    menace: Menace,
    sounds: Sounds,
    steering: Steering,
    /// The round's clock at the last frame, in seconds left.
    seconds_left: Option<u32>,
    rounds_begun: usize,
}

impl RoomView for Arena {
    type Round = Host;

    const BREADTH: f32 = ARENA.y;

    fn new(table: &Table) -> Self {
        let (root, world) = (&table.shell.root, &table.shell.field.world);
        Self {
            client: Client::new(None),
            scene: Scene::find(root, world),
            badges: Badges::find(root, world),
            hud: Hud::find(root),
            menace: Menace::find(root),
            sounds: Sounds::default(),
            steering: Steering::default(),
            seconds_left: None,
            rounds_begun: 0,
        }
    }

    fn listen(app: &'static App<Lobby<Self>>) {
        let pointing = ["pointerdown", "pointermove", "pointerup", "pointercancel"];
        app.on(&window(), &pointing, |lobby, event| lobby.view.point(&lobby.table, event));
        app.on(&window(), &["resize"], |lobby, _| lobby.view.follow_screen(&lobby.table));
    }

    fn begin(&mut self, table: &mut Table) {
        self.client = Client::new(table.seat);
        let me = table.seat.map_or(Id::MAX, |seat| seat as Id);
        (self.scene.viewer, self.sounds.listener) = (me, me);
        (self.steering, self.seconds_left) = (Steering::default(), None);
        self.sounds.band.start_piece(self.rounds_begun);
        self.rounds_begun += 1;
        self.scene.clear();
        self.badges.clear();
        self.hud.begin(table);
        self.follow_screen(table);
    }

    fn update(&mut self, _: &mut Table, _: bool, update: &mut Reader) -> Result<(), Malformed> {
        self.client.receive(update)
    }

    fn seats_changed(&mut self, table: &Table) {
        self.hud.name(table);
    }

    fn frame(&mut self, table: &mut Table, seconds: f32) {
        let steer = self.steer(table);
        self.client.frame(seconds, steer);
        if let Some(input) = self.client.input() {
            table.send(|out| input.write(out));
        }
        if self.client.shown().game.holes.is_empty() {
            return;
        }
        for event in self.client.take_events() {
            self.follow(event, table);
        }
        self.keep_time(table);
        let melee = self.client.shown();
        self.scene.draw(&melee.game, 1.0, seconds);
        self.badges.draw(melee, table, &self.scene.painter, seconds);
        self.hud.draw(melee, seconds);
        let hole = &own_hole(melee, table).unwrap_or(&melee.game.holes[0]).body;
        self.menace.draw(&melee.game, hole);
        if table.is_live() {
            let closing = CLOSING.saturating_sub(melee.seconds_left()) as f32 / CLOSING as f32;
            self.sounds.band.play(table.shell.sound(), tension(&melee.game, hole).max(closing));
        }
    }

    fn key(&mut self, _: &mut Table, press: Press) -> Option<Action> {
        // Space, which pauses the solo game, must at least not scroll this one.
        matches!(press.key, Key::Move(_) | Key::Space).then_some(Action::Move)
    }
}

impl Arena {
    fn point(&mut self, table: &Table, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        if let Some(hole) = own_hole(self.client.shown(), table) {
            let at = self.scene.painter.turned(table.shell.field.locate(pointer));
            self.steering.point(pointer, at, &hole.body);
        }
    }

    fn follow_screen(&mut self, table: &Table) {
        let portrait = table.shell.field.is_portrait();
        if core::mem::replace(&mut self.scene.painter.portrait, portrait) != portrait {
            self.steering = Steering::default();
        }
    }

    fn steer(&mut self, table: &Table) -> Steer {
        let Some(mut hole) = own_hole(self.client.shown(), table).cloned() else {
            return Steer::STILL;
        };
        if !hole.is_alive() {
            // It comes back at rest, wherever the pointer was left.
            self.steering.forget_goal();
        }
        self.steering.steer(&mut hole, &table.shell, &self.scene.painter);
        if table.is_live() { Steer::of(&hole) } else { Steer::STILL }
    }

    fn follow(&mut self, event: Happening, table: &Table) {
        let (game, sound) = (&self.client.shown().game, table.shell.sound());
        self.scene.follow(event, game);
        self.sounds.follow(sound, event, game);
        match event {
            Happening::Eaten { prey, by, .. } if prey.role == Role::Hole => {
                self.hud.report(game, prey.id, by, table);
                if by == self.scene.viewer {
                    self.sounds.fanfare(sound, 4);
                }
                if [prey.id, by].contains(&self.scene.viewer) {
                    self.menace.jolt();
                }
            }
            Happening::Beaten(_) => self.menace.jolt(),
            _ => {}
        }
    }

    /// Counts the last seconds aloud, and ends the round with a wave from the winner.
    fn keep_time(&mut self, table: &Table) {
        let (melee, latest) = (self.client.shown(), self.client.latest());
        // The picture runs ahead, and the round is over only when the server says so.
        let left = melee.seconds_left().max(u32::from(!latest.is_over()));
        self.hud.show_time(left, left <= CLOSING);
        if self.seconds_left.replace(left).is_none_or(|before| before == left) {
            return;
        }
        match (left, latest.leader().and_then(|seat| melee.game.holes.get(seat))) {
            (0, Some(winner)) => self.scene.follow(Happening::Beaten(winner.body.at), &melee.game),
            (1..=COUNTED, _) => {
                self.sounds.follow(table.shell.sound(), Happening::Countdown, &melee.game);
            }
            _ => {}
        }
    }
}

fn own_hole<'a>(melee: &'a Melee, table: &Table) -> Option<&'a Hole> {
    melee.game.holes.get(table.seat?)
}
