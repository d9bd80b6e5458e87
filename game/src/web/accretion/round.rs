//! A game in a player's hands: from their input to the rules, and from the rules to the scene.

use super::aim::Aim;
use super::narrator::Narrator;
use super::scene::Scene;
use super::way::Way;
use crate::accretion::Game;
use crate::accretion::pace::Pace;
use crate::web::app::App;
use crate::web::input::{Direction, Key, Press};
use crate::web::shell::{self, Action, Change, Page, Pause, Phase};

pub struct Round {
    pub game: Game,
    pub scene: Scene,
    pub aim: Aim,
    pub narrator: Narrator,
    pace: Pace,
    /// A drop asked for a moment too soon. It is made as soon as the rules allow.
    waiting_drop: Option<u32>,
}

/// A page that is built round a [`Round`].
pub trait HasRound: Page {
    fn round(&mut self) -> &mut Round;
}

/// Starts the page, with pointers that aim and drop.
pub fn run<P: HasRound>(mut page: P) -> &'static App<P> {
    let root = page.shell().root.clone();
    let app = shell::run(page);
    let events = ["pointerdown", "pointermove", "pointerup", "pointercancel"];
    app.on(&root.0, &events, |page, event| {
        let Round { game, scene, aim, .. } = page.round();
        if scene.shell.is_live() && aim.point(event, &scene.shell, game) {
            page.act(Action::Drop);
        }
    });
    app
}

impl Round {
    /// Nothing is shown until a game is [`begun`](Self::begin).
    pub fn open(way: Way) -> Self {
        let (scene, game) = (Scene::open(way), Game::with_rules(0, way.rules));
        let (narrator, aim) = (Narrator::find(&scene.shell.root), Aim::centred(&game));
        Self { game, scene, aim, narrator, pace: Pace::default(), waiting_drop: None }
    }

    /// Takes up a game that has not been stepped to from the one before: new, resumed or undone.
    pub fn begin(&mut self, game: Game) {
        (self.game, self.pace) = (game, Pace::default());
        (self.waiting_drop, self.aim.hint) = (None, None);
        self.scene.reset(&self.game);
        self.narrator.introduce(&self.game, self.aim.of(&self.game));
        self.show_phase();
    }

    pub fn is_under_way(&self) -> bool {
        self.scene.shell.phase() == Phase::Playing
    }

    pub fn drop(&mut self) {
        if self.scene.shell.is_live() {
            self.waiting_drop = Some(self.aim.of(&self.game));
            self.make_waiting_drop();
        }
    }

    /// Returns whether anything is still moving.
    pub fn frame(&mut self, seconds: f32) -> bool {
        let mut busy = false;
        if self.scene.shell.is_live() {
            busy = self.aim.glide(&self.scene.shell, &self.game, seconds);
            for _ in 0..self.pace.due(&self.game, seconds) {
                if !self.step() {
                    break;
                }
            }
            busy |= !self.game.is_idle();
        }
        let (game, aim) = (&self.game, self.aim.of(&self.game));
        busy |= self.scene.shell.is_live() && self.narrator.frame(game, aim, seconds);
        self.scene.board.guide.draw_hint(self.aim.hint.map(|hint| game.hanging(hint)));
        busy | self.scene.draw(game, aim, self.pace.share(), seconds)
    }

    pub fn key(&mut self, press: Press) -> Option<Action> {
        let shell = &self.scene.shell;
        Some(match press.key {
            Key::Letter(b'r') => Action::Restart,
            Key::Letter(b'l') => Action::Labels,
            Key::Letter(b'u') => Action::Undo,
            Key::Letter(b'h') => Action::Hint,
            Key::Space | Key::Enter if shell.pause().is_some() => Action::Resume,
            Key::Enter if shell.phase() == Phase::Over => Action::Again,
            Key::Space => Action::Drop,
            Key::Move(side @ (Direction::Left | Direction::Right)) if shell.is_live() => {
                if !press.repeat {
                    self.aim.tap(if side == Direction::Left { -1.0 } else { 1.0 }, &self.game);
                }
                Action::Move
            }
            _ => return None,
        })
    }

    pub fn follow(&mut self, change: Change) {
        if matches!(change, Change::Left | Change::Pause(_)) {
            self.aim.let_go(&self.scene.shell);
        }
        match (change, self.scene.shell.pause()) {
            (Change::Pause(_), Some(Pause::Held)) => self.narrator.say("paused", &[]),
            (Change::Pause(Some(Pause::Held)), None) => {
                self.narrator.describe(&self.game, self.aim.of(&self.game));
            }
            _ => {}
        }
    }

    /// Returns whether another step may follow in this frame.
    fn step(&mut self) -> bool {
        if self.game.is_idle() {
            return false;
        }
        self.game.step();
        self.show_events();
        let held = self.pace.holds(&self.game);
        self.make_waiting_drop();
        !held
    }

    fn make_waiting_drop(&mut self) {
        let Some(aim) = self.waiting_drop else { return };
        self.pace.hurry();
        if self.game.can_drop() {
            self.game.drop_at(aim);
            (self.waiting_drop, self.aim.hint) = (None, None);
            self.show_events();
            self.show_phase();
        }
    }

    fn show_events(&mut self) {
        self.scene.follow(&self.game);
        self.narrator.follow(&self.game, self.aim.of(&self.game));
        if self.game.is_over() {
            self.show_phase();
        }
    }

    fn show_phase(&mut self) {
        self.scene.shell.enter(match self.game.drops() {
            _ if self.game.is_over() => Phase::Over,
            [] => Phase::Ready,
            _ => Phase::Playing,
        });
    }
}
