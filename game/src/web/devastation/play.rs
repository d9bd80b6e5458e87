//! Playing: from the player's input to the rules, and from what the rules did to the page.

use js_sys::Math;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, PointerEvent};

use super::hud::Hud;
use super::scene::Scene;
use super::scores::Scores;
use super::sounds::Sounds;
use super::steering::{Steering, is_touch};
use super::{PLAYER, player};
use crate::devastation::music::tension;
use crate::devastation::{Event as Happening, Game, STEPS_PER_SECOND};
use crate::preferences::Preferences;
use crate::stepper::{LONGEST_FRAME, Stepper};
use crate::web::app::{App, View};
use crate::web::dom::{Element, document, window};
use crate::web::gamepad::{Button, Gamepad};
use crate::web::input::{self, Key};
use crate::web::notices;
use crate::web::storage::Shared;
use crate::web::text::decimal;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Ready,
    Playing,
    Paused,
    Over,
}

struct Play {
    game: Game,
    state: State,
    /// The seed that the address fixes, if it does.
    seed: Option<u64>,
    root: Element,
    scene: Scene,
    hud: Hud,
    scores: Scores,
    sounds: Sounds,
    preferences: Shared<Preferences>,
    steering: Steering,
    pad: Gamepad,
    stepper: Stepper,
    /// The pointer that is down went down to steer, so the click that it ends in means nothing.
    steering_press: bool,
}

pub fn start() {
    let root = Element::page().part("game");
    let seed = notices::asked_seed();
    let mut play = Play {
        game: Game::new(0, 1),
        state: State::Ready,
        seed,
        scene: Scene::find(&root),
        hud: Hud::find(&root),
        scores: Scores::open(&root),
        sounds: Sounds::default(),
        preferences: Shared::preferences(),
        steering: Steering::default(),
        pad: Gamepad::default(),
        stepper: Stepper::default(),
        steering_press: false,
        root: root.clone(),
    };
    play.new_game();
    play.follow_preferences();
    play.enter(State::Ready);
    root.part("loading").show(false);

    let name_field = play.scores.name_field.clone();
    let (app, window) = (App::run(play), window());
    app.on(&window, &["pointerdown", "pointermove"], Play::point);
    app.on(&root.0, &["click"], Play::click);
    app.on(&root.part("field").0, &["contextmenu"], |_, event| event.prevent_default());
    app.on(&root.part("volume").0, &["input"], Play::set_volume);
    app.on(&name_field.0, &["input"], |play, _| play.scores.sign());
    app.on(&name_field.0, &["keydown"], |play, event| {
        if input::key_name(event) == "enter" {
            play.scene.field.frame.focus();
        }
    });
    app.on(&window, &["keydown"], Play::key_down);
    app.on(&window, &["keyup"], |play, event| {
        _ = play.steering.key(&input::key_name(event), false)
    });
    app.on(&window, &["resize", "gamepadconnected"], |play, _| play.scene.follow_screen());
    app.on(&window, &["storage"], |play, _| play.scores.show());
    app.on(&window, &["blur"], |play, _| play.look_away(true));
    app.on(&window, &["scroll"], |play, _| play.look_away(!play.scene.field.is_in_view()));
    app.on(&document(), &["visibilitychange"], |play, _| play.look_away(document().hidden()));
}

impl View for Play {
    fn frame(&mut self, seconds: f32) -> bool {
        self.pad.poll();
        let south = self.pad.just_pressed(Button::South) && self.state != State::Playing;
        if south || self.pad.just_pressed(Button::Start) {
            self.act("go");
        }
        let seconds = if self.state == State::Paused { 0.0 } else { seconds.min(LONGEST_FRAME) };
        if self.state == State::Playing {
            for _ in 0..self.stepper.due(seconds, STEPS_PER_SECOND as f32) {
                self.step();
            }
            let tension = tension(&self.game, &player(&self.game).body);
            self.sounds.band.play(&self.sounds.sound, tension);
        }
        self.hud.draw(&self.game);
        let settling = self.scene.draw(&self.game, self.stepper.share(), seconds);
        self.pad.connected || self.state == State::Playing || settling && self.state == State::Over
    }
}

impl Play {
    fn new_game(&mut self) {
        let seed = self.seed.unwrap_or_else(|| (Math::random() * f64::from(u32::MAX)) as u64);
        (self.game, self.stepper) = (Game::new(seed, 1), Stepper::default());
        self.sounds.band.start_piece(seed as u8 as usize);
        self.scene.clear();
    }

    fn step(&mut self) {
        self.steering.steer(&mut self.game.holes[PLAYER as usize], &self.pad, &self.scene);
        self.game.step();
        for &event in &self.game.events {
            self.scene.witness(event, &self.game);
            self.sounds.witness(event, &self.game);
            if matches!(event, Happening::Struck(_) | Happening::Beaten(_)) {
                self.hud.jolt();
            }
        }
        if self.game.is_over() && self.state == State::Playing {
            self.hud.jolt();
            self.scores.enter(&self.game);
            self.enter(State::Over);
        }
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.root.set("data-state", ["ready", "playing", "paused", "over"][state as usize]);
        self.root.part("action=pause").set_pressed(state == State::Paused);
    }

    fn act(&mut self, action: &str) {
        match (action, self.state) {
            ("go" | "pause", State::Playing) => self.enter(State::Paused),
            ("go", _) | ("pause", State::Paused) => {
                if self.state == State::Over {
                    self.new_game();
                    self.steering = Steering::default();
                }
                self.enter(State::Playing);
                self.scene.field.frame.focus();
            }
            ("sound", _) => {
                self.preferences.toggle(|settings| &mut settings.muted);
                self.follow_preferences();
            }
            ("dismiss", _) => notices::dismiss(),
            _ => {}
        }
        if self.state == State::Playing {
            self.sounds.sound.wake();
        }
    }

    /// A game that nobody is watching pauses, and forgets keys whose release it may not hear.
    fn look_away(&mut self, away: bool) {
        if away {
            self.steering = Steering::default();
            if self.state == State::Playing {
                self.enter(State::Paused);
            }
        }
    }

    fn point(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        let (playing, touch) = (self.state == State::Playing, is_touch(pointer));
        if event.type_() == "pointerdown" {
            self.steering_press = playing && touch;
        }
        // A finger that is starting the game or pressing a button is not showing the way.
        let on_control = target(event).closest("a,button").is_some();
        if pointer.is_primary() && (!touch || playing && !on_control) {
            self.steering.point(pointer, &self.scene);
        }
    }

    fn click(&mut self, event: &Event) {
        // After a click, keys should go to the game rather than to the control that was clicked.
        if input::is_pointed(event) && target(event).closest("button,[data-volume]").is_some() {
            self.scene.field.frame.focus();
        }
        if let Some(action) = input::action(event) {
            self.act(&action);
        } else if !self.steering_press && target(event).closest("a,label,input,.notices").is_none()
        {
            self.act("go");
        }
    }

    fn key_down(&mut self, event: &Event) {
        let Some(key) = Key::of(event).filter(|_| self.scene.field.is_in_view()) else { return };
        let action = match key.name.as_str() {
            "p" | "escape" => "pause",
            "m" => "sound",
            " " | "enter" if !key.on_control => "go",
            name if self.steering.key(name, true) && self.state != State::Ready => "",
            _ => return,
        };
        event.prevent_default();
        if !key.repeat {
            self.act(action);
        }
    }

    fn set_volume(&mut self, event: &Event) {
        let volume = target(event).cast::<HtmlInputElement>().value_as_number() as u32;
        self.preferences.change(|settings| (settings.volume, settings.muted) = (volume, false));
        self.follow_preferences();
        self.sounds.sound.wake();
        self.sounds.witness(Happening::Countdown, &self.game);
    }

    fn follow_preferences(&mut self) {
        let preferences = self.preferences.value;
        self.sounds.sound.follow(preferences);
        self.root.part("action=sound").set_pressed(!preferences.muted);
        let slider = self.root.part("volume");
        slider.cast::<HtmlInputElement>().set_value(&decimal(preferences.volume.into()));
    }
}

fn target(event: &Event) -> Element {
    Element::wrap(event.target())
}
