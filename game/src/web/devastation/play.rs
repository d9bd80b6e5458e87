//! Playing: from the player's input to the rules, and from what the rules did to the page.

use js_sys::Math;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::hud::Hud;
use super::scene::Scene;
use super::scores::Scores;
use super::sounds::Sounds;
use super::steering::Steering;
use super::{PLAYER, player};
use crate::codec;
use crate::devastation::arena::ARENA;
use crate::devastation::music::tension;
use crate::devastation::{Event as Happening, Game, STEPS_PER_SECOND};
use crate::hooks::shell::{BAD_SEED, VOLUME};
use crate::stepper::Stepper;
use crate::web::dom::{Element, address, window};
use crate::web::input::{Key, Press, is_on_control, is_touch};
use crate::web::shell::notices::notify;
use crate::web::shell::{self, Action, Change, Page, Pause, Phase, Shell};

struct Play {
    shell: Shell,
    game: Game,
    /// The seed that the address fixes, if it does.
    seed: Option<u64>,
    scene: Scene,
    hud: Hud,
    scores: Scores,
    sounds: Sounds,
    steering: Steering,
    stepper: Stepper,
    /// The pointer that is down went down to steer, so the click that it ends in means nothing.
    steering_press: bool,
}

pub fn start() {
    let shell = Shell::find(ARENA.y);
    let root = shell.root.clone();
    let mut play = Play {
        game: Game::new(0, 1),
        seed: asked_seed(),
        scene: Scene::find(&root, shell.field.clone()),
        hud: Hud::find(&root),
        scores: Scores::open(&root),
        sounds: Sounds::default(),
        steering: Steering::default(),
        stepper: Stepper::default(),
        steering_press: false,
        shell,
    };
    play.new_game();

    let name_field = play.scores.name_field.clone();
    let (app, window) = (shell::run(play), window());
    app.on(&window, &["pointerdown", "pointermove"], Play::point);
    app.on(&root.0, &["click"], Play::click);
    app.on(&root.part(VOLUME).0, &["input"], |play, _| {
        play.sounds.follow(play.shell.sound(), Happening::Countdown, &play.game);
    });
    app.on(&name_field.0, &["input"], |play, _| play.scores.sign());
    app.on(&name_field.0, &["keydown"], |play, event| {
        if Key::of(event) == Some(Key::Enter) {
            play.shell.field.frame.focus();
        }
    });
    app.on(&window, &["resize"], |play, _| play.scene.follow_screen());
    app.on(&window, &["scroll"], |play, _| {
        if !play.shell.field.is_in_view() {
            play.follow(Change::Left);
        }
    });
}

/// The address's `?seed=N`. The player is told if it is not a seed.
fn asked_seed() -> Option<u64> {
    let seed = codec::decimal(address().query("seed")?);
    if seed.is_none() {
        notify(BAD_SEED);
    }
    seed
}

impl Page for Play {
    const WHEN_HIDDEN: Pause = Pause::Held;

    fn shell(&mut self) -> &mut Shell {
        &mut self.shell
    }

    fn frame(&mut self, seconds: f32) -> bool {
        let seconds = if self.shell.pause().is_some() { 0.0 } else { seconds };
        if self.is_playing() {
            for _ in 0..self.stepper.due(seconds, STEPS_PER_SECOND as f32) {
                self.step();
            }
            let tension = tension(&self.game, &player(&self.game).body);
            self.sounds.band.play(self.shell.sound(), tension);
        }
        self.hud.draw(&self.game);
        let settling = self.scene.draw(&self.game, self.stepper.share(), seconds);
        self.is_playing() || settling && self.shell.phase() == Phase::Over
    }

    fn key(&mut self, press: Press) -> Option<Action> {
        match press.key {
            Key::Space | Key::Enter => Some(Action::Go),
            Key::Move(_) if !press.on_slider && self.shell.phase() != Phase::Ready => {
                self.steering = Steering::default();
                Some(Action::Move)
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action) {
        match (action, self.shell.phase()) {
            (Action::Go, Phase::Playing) => self.act(Action::Pause),
            (Action::Go | Action::Drop | Action::Again, Phase::Ready | Phase::Over) => self.begin(),
            (Action::Pause, Phase::Ready) => {}
            _ => self.act_in_shell(action),
        }
    }

    fn follow(&mut self, change: Change) {
        match change {
            // A game that nobody is watching pauses.
            Change::Left if self.is_playing() => {
                self.steering = Steering::default();
                self.set_pause(Some(Pause::Held));
            }
            Change::Pause(_) if self.is_playing() => self.shell.field.frame.focus(),
            Change::Stored => self.scores.show(),
            _ => {}
        }
    }
}

impl Play {
    fn is_playing(&self) -> bool {
        self.shell.is_live() && self.shell.phase() == Phase::Playing
    }

    fn new_game(&mut self) {
        let seed = self.seed.unwrap_or_else(|| (Math::random() * f64::from(u32::MAX)) as u64);
        (self.game, self.stepper) = (Game::new(seed, 1), Stepper::default());
        self.sounds.band.start_piece(seed as u8 as usize);
        self.scene.clear();
    }

    fn begin(&mut self) {
        if self.shell.phase() == Phase::Over {
            self.new_game();
            self.steering = Steering::default();
        }
        self.shell.enter(Phase::Playing);
        self.shell.field.frame.focus();
    }

    fn step(&mut self) {
        self.steering.steer(&mut self.game.holes[PLAYER as usize], &self.shell, &self.scene);
        self.game.step();
        for &event in &self.game.events {
            self.scene.follow(event, &self.game);
            self.sounds.follow(self.shell.sound(), event, &self.game);
            if matches!(event, Happening::Struck(_) | Happening::Beaten(_)) {
                self.hud.jolt();
            }
        }
        if self.game.is_over() && self.is_playing() {
            self.hud.jolt();
            self.scores.enter(&self.game);
            self.shell.enter(Phase::Over);
        }
    }

    fn point(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        let (playing, touch) = (self.is_playing(), is_touch(pointer));
        if event.type_() == "pointerdown" {
            self.steering_press = playing && touch;
        }
        // A finger that is starting the game or pressing a button is not showing the way.
        if pointer.is_primary() && (!touch || playing && !is_on_control(event)) {
            self.steering.point(pointer, &self.scene);
        }
    }

    fn click(&mut self, event: &Event) {
        let elsewhere = Element::target(event).nearest("label,.notices").is_some();
        if !self.steering_press && !is_on_control(event) && !elsewhere {
            self.act(Action::Go);
        }
    }
}
