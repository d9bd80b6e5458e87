//! Playing: from the player's input to the rules, and from what the rules did to the page.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, HtmlInputElement};

use super::address::Address;
use super::aim::Aim;
use super::keeper::Keeper;
use super::narrator::Narrator;
use super::practice::Practice;
use super::scores::Scores;
use super::stage::Stage;
use super::{linked_replay, reload};
use crate::accretion::Game;
use crate::accretion::records::Mode;
use crate::accretion::replay::{FRAGMENT, MOST_STEPS, Replay};
use crate::physics::STEPS_PER_SECOND;
use crate::stepper::{LONGEST_FRAME, Stepper};
use crate::web::app::{App, View};
use crate::web::dom::{document, window};
use crate::web::gamepad::{Button, Gamepad};
use crate::web::input::{self, Key};
use crate::web::text::{decimal, join};

#[derive(Clone, Copy, PartialEq)]
enum Pause {
    ByPlayer,
    /// The tab is hidden or a question is being asked. Play goes on when that is over.
    Briefly,
}

struct Play {
    game: Game,
    stage: Stage,
    address: Address,
    keeper: Keeper,
    scores: Scores,
    narrator: Narrator,
    practice: Option<Practice>,
    aim: Aim,
    pad: Gamepad,
    stepper: Stepper,
    pause: Option<Pause>,
    /// A drop asked for a moment too soon. It is made as soon as the rules allow.
    waiting_drop: Option<u32>,
}

pub fn start(stage: Stage) {
    let (root, field) = (stage.root.clone(), stage.board.field.frame.clone());
    let address = Address::read(&root);
    let mut keeper = Keeper::open(&address);
    let mut play = Play {
        game: keeper.news().unwrap_or_else(|| address.new_game()),
        scores: Scores::open(address.mode, &stage.board),
        narrator: Narrator::find(&root),
        practice: (address.mode == Mode::Practice).then(Practice::default),
        aim: Aim::centred(),
        pad: Gamepad::default(),
        stepper: Stepper::default(),
        pause: None,
        waiting_drop: None,
        stage,
        address,
        keeper,
    };
    play.show_game();

    let (app, window) = (App::run(play), window());
    let pointer_events = ["pointerdown", "pointermove", "pointerup", "pointercancel"];
    app.on(&field.0, &pointer_events, Play::point);
    app.on(&field.0, &["contextmenu"], |_, event| event.prevent_default());
    app.on(&root.0, &["click"], Play::click);
    app.on(&root.part("confirm").0, &["close"], |play, _| play.set_pause(None));
    app.on(&window, &["keydown"], Play::key_down);
    app.on(&window, &["keyup"], |play, event| {
        play.aim.key(&input::key_name(event), false, &play.game);
    });
    app.on(&window, &["blur", "gamepadconnected"], |play, _| play.aim.let_go());
    app.on(&window, &["pagehide"], |play, _| play.keeper.keep(&play.game));
    app.on(&document(), &["visibilitychange"], Play::follow_visibility);
    app.on(&window, &["storage"], |play, _| play.scores.show(&play.stage.board));
    app.on(&window, &["focus"], |play, _| play.catch_up());
    app.on(&window, &["hashchange"], |_, _| {
        if linked_replay().is_some() {
            reload();
        }
    });
}

impl View for Play {
    fn frame(&mut self, seconds: f32) -> bool {
        let seconds = seconds.min(LONGEST_FRAME);
        self.follow_gamepad();
        let mut busy = self.pad.connected;
        if self.is_live() {
            busy |= self.aim.glide(&self.pad, &self.game, seconds) | self.think();
            for _ in 0..self.stepper.due(seconds, STEPS_PER_SECOND as f32) {
                self.step();
            }
            busy |= !self.game.is_idle();
        }
        let x = self.aim.x(&self.game);
        if self.is_live() {
            busy |= self.narrator.frame(&self.game, x, seconds);
        }
        self.stage.board.draw_aim(&self.game, x as f32);
        self.stage.board.draw_hint(self.aim.hint);
        busy | self.stage.board.draw(&self.game, self.stepper.share(), seconds)
    }
}

impl Play {
    fn is_live(&self) -> bool {
        self.pause.is_none() && !self.game.is_over()
    }

    fn step(&mut self) {
        if self.game.is_idle() {
            return;
        }
        self.game.step();
        self.witness();
        self.scores.follow(&self.game, &self.stage.board);
        if self.game.is_over() {
            self.show_state();
        }
        if self.game.is_idle() {
            self.keeper.keep(&self.game);
        }
        if let Some(x) = self.waiting_drop.take() {
            self.drop_at(x);
        }
    }

    fn drop_at(&mut self, x: u32) {
        if !self.is_live() {
            return;
        }
        if !self.game.can_drop() {
            self.waiting_drop = Some(x);
            return;
        }
        if let Some(practice) = &mut self.practice {
            practice.before_drop(&self.game);
        }
        self.game.drop_at(x);
        self.aim.hint = None;
        self.witness();
        self.keeper.keep(&self.game);
        self.show_state();
    }

    fn witness(&mut self) {
        self.stage.witness(&self.game);
        self.narrator.witness(&self.game, self.aim.x(&self.game));
    }

    /// Gives the bot its share of the frame. Returns whether it needs more.
    fn think(&mut self) -> bool {
        let Some(practice) = &mut self.practice else { return false };
        if let Some(x) = practice.think() {
            self.aim.take_hint(x as f32);
            self.narrator.say("hint", &[]);
        }
        self.stage.root.set_flag("data-thinking", practice.is_thinking());
        practice.is_thinking()
    }

    fn point(&mut self, event: &Event) {
        if self.is_live() && self.aim.point(event, &self.stage.board.field) {
            self.stage.sounds.sound.wake();
            self.act("drop");
        }
    }

    fn click(&mut self, event: &Event) {
        let Some(action) = input::action(event) else { return };
        // After a click, Space should drop again rather than press the same button.
        if input::is_pointed(event) {
            self.stage.board.field.frame.focus();
        }
        self.act(&action);
        self.stage.sounds.sound.wake();
    }

    fn key_down(&mut self, event: &Event) {
        let Some(key) = Key::of(event).filter(|_| self.stage.board.field.is_in_view()) else {
            return;
        };
        let action = match key.name.as_str() {
            "p" | "escape" => "pause",
            "r" => "restart",
            "m" => "sound",
            "l" => "labels",
            "u" => "undo",
            "h" => "hint",
            _ if key.on_control => return,
            " " | "enter" if self.pause.is_some() => "resume",
            "enter" if self.game.is_over() => "again",
            " " => "drop",
            name if self.is_live() && self.aim.key(name, true, &self.game) => "",
            _ => return,
        };
        event.prevent_default();
        // Escape is the one key that browsers do not count as a gesture.
        if key.name != "escape" {
            self.stage.sounds.sound.wake();
        }
        if !key.repeat {
            self.act(action);
        }
    }

    fn follow_gamepad(&mut self) {
        self.pad.poll();
        if self.pad.just_pressed(Button::Start) {
            self.act(if self.game.is_over() { "again" } else { "pause" });
        } else if self.pad.just_pressed(Button::South) {
            self.stage.sounds.sound.wake();
            self.act(if self.pause == Some(Pause::ByPlayer) { "resume" } else { "drop" });
        }
    }

    fn follow_visibility(&mut self, _: &Event) {
        if document().hidden() {
            self.keeper.keep(&self.game);
            self.set_pause(self.pause.or(Some(Pause::Briefly)));
            return;
        }
        self.catch_up();
        if self.pause == Some(Pause::Briefly) {
            self.set_pause(None);
        }
    }

    /// While the player was away, another tab may have played on, or the day may have ended.
    fn catch_up(&mut self) {
        if let Some(game) = self.keeper.news() {
            self.begin(game);
        } else if self.game.drops().is_empty() {
            self.address.follow_the_date();
        }
    }

    fn act(&mut self, action: &str) {
        let under_way = !self.game.drops().is_empty() && !self.game.is_over();
        match (action, &mut self.practice) {
            ("drop", _) => self.drop_at(self.aim.x(&self.game)),
            ("pause", _) if self.pause.is_none() => self.set_pause(Some(Pause::ByPlayer)),
            ("pause" | "resume", _) => self.set_pause(None),
            ("restart", _) if under_way => {
                self.set_pause(Some(Pause::Briefly));
                let _ = self.confirmation().show_modal();
            }
            ("restart" | "again", _) => {
                self.begin(self.address.new_game());
                self.address.follow_the_date();
            }
            ("share", _) => self.share(),
            ("hint", Some(practice)) => practice.ask(&self.game),
            ("undo", Some(practice)) => {
                if let Some(game) = practice.undo(&self.game) {
                    self.game = game;
                    self.show_game();
                }
            }
            _ => self.stage.act(action),
        }
    }

    fn confirmation(&self) -> HtmlDialogElement {
        self.stage.root.part("confirm").0.unchecked_into()
    }

    fn set_pause(&mut self, pause: Option<Pause>) {
        let asking = self.confirmation().open().then_some(Pause::Briefly);
        let pause = asking.or(pause).filter(|_| !self.game.is_over());
        if pause.is_none() && self.pause == Some(Pause::ByPlayer) {
            self.narrator.describe(&self.game, self.aim.x(&self.game));
        } else if pause == Some(Pause::ByPlayer) {
            self.narrator.say("paused", &[]);
        }
        self.pause = pause;
        self.aim.let_go();
        self.keeper.keep(&self.game);
        self.show_state();
    }

    fn begin(&mut self, game: Game) {
        self.game = game;
        self.practice = self.practice.take().map(|_| Practice::default());
        self.show_game();
    }

    /// Shows a game that has not been stepped to from the one before: new, resumed or undone.
    fn show_game(&mut self) {
        (self.waiting_drop, self.aim.hint) = (None, None);
        self.scores.take_up(&self.game);
        self.stage.board.reset(&self.game);
        self.stage.root.part("seed").set_text(&decimal(self.game.seed()));
        self.narrator.introduce(&self.game, self.aim.x(&self.game));
        self.set_pause(None);
    }

    fn show_state(&self) {
        let (root, game) = (&self.stage.root, &self.game);
        // The focus would be lost with a panel that closes.
        if self.is_live() && !root.all(".panel:focus-within").is_empty() {
            self.stage.board.field.frame.focus();
        }
        self.stage.set_state(match self.pause {
            _ if game.is_over() => "over",
            Some(_) => "paused",
            None if game.drops().is_empty() => "ready",
            None => "playing",
        });
        if game.is_over() {
            root.part("watch").set("href", &join(&[FRAGMENT, &Replay::of(game).code()]));
            root.part("new-best").show(self.scores.is_new_best());
            root.part("sharing").show(game.clock() <= MOST_STEPS);
            root.part("shared").show(false);
        }
    }

    /// Copies the replay's link, and shows it selected for wherever copying is not allowed.
    fn share(&self) {
        let (root, location) = (&self.stage.root, window().location());
        let page = join(&[
            &location.origin().unwrap_or_default(),
            &location.pathname().unwrap_or_default(),
        ]);
        root.part("shared").show(true);
        let link = root.part("link");
        link.cast::<HtmlInputElement>().set_value(&join(&[&page, &root.part("watch").get("href")]));
        link.focus();
        root.part("copied").show(link.copy());
    }
}
