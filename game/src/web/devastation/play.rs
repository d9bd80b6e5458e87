//! Playing: from the player's input to the rules, and from what the rules did to the page.

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::hud::Hud;
use super::lesson;
use super::report::Report;
use super::scene::Scene;
use super::scores::Scores;
use super::seeds::Seeds;
use super::sounds::Sounds;
use super::steering::Steering;
use super::{PLAYER, player};
use crate::devastation::arena::ARENA;
use crate::devastation::coach::Coach;
use crate::devastation::journey::Journey;
use crate::devastation::music::tension;
use crate::devastation::{Event as Happening, Game, STEPS_PER_SECOND};
use crate::hooks::devastation::{NOT_ARENA, SIGNING};
use crate::hooks::journey::{LESSON, SEED};
use crate::hooks::shell::VOLUME;
use crate::stepper::Stepper;
use crate::web::dom::{Element, window};
use crate::web::input::{Key, Press, is_touch};
use crate::web::shell::{self, Action, Change, Page, Pause, Phase, Shell};
use crate::web::slider;
use crate::web::text::decimal;

/// A finger that resumes the game has three beats to get back in place. In seconds.
const BEAT: f32 = 0.5;
const COUNT_IN: f32 = 3.0 * BEAT;

/// In seconds after a loss: when its result is on show and a mouse may dismiss it, and when a key,
/// a finger or a pad may, which are still busy at the end of a game. Its own button always can.
const RESULT_SHOWN: f32 = 0.75;
const RESULT_READ: f32 = 2.0;

struct Play {
    shell: Shell,
    game: Game,
    journey: Journey,
    seeds: Seeds,
    /// What it has taught stays learnt from one game to the next.
    coach: Coach,
    lesson: Element,
    report: Report,
    scene: Scene,
    hud: Hud,
    scores: Scores,
    sounds: Sounds,
    steering: Steering,
    stepper: Stepper,
    /// Seconds left of the count before play resumes, or before a lost game may be dismissed.
    wait: f32,
    /// The last press was a finger's.
    by_touch: bool,
    /// The last press was to steer, or to leave the name field, so its click means nothing.
    press_is_spent: bool,
}

pub fn start() {
    let shell = Shell::find(ARENA.y);
    let root = shell.root.clone();
    let (seeds, scores) = (Seeds::asked(), Scores::open(&root));
    root.set("data-mode", seeds.mode());
    let mut play = Play {
        journey: Journey::new(0),
        game: Game::new(0, 1),
        seeds,
        coach: Coach::for_best(scores.best()),
        lesson: root.part(LESSON),
        report: Report::open(&root),
        scene: Scene::find(&root, &shell.field.world),
        hud: Hud::find(&root, &shell.field.frame),
        scores,
        sounds: Sounds::default(),
        steering: Steering::default(),
        stepper: Stepper::default(),
        wait: 0.0,
        by_touch: false,
        press_is_spent: false,
        shell,
    };
    play.follow_screen();
    play.new_game();
    if seeds == Seeds::Daily {
        play.report.call_epilogue();
    }

    let name_field = play.scores.name_field.clone();
    let (app, window) = (shell::run(play), window());
    slider::ignore_scrolling_fingers();
    app.on(&window, &["pointerdown"], Play::press);
    app.on(&window, &["pointerdown", "pointermove", "pointerup", "pointercancel"], Play::point);
    app.intercept(&["keydown"], |play, _| play.by_touch = false);
    app.on(&root.0, &["click"], Play::click);
    app.on(&root.part(VOLUME).0, &["input"], |play, _| play.chime());
    app.on(&name_field.0, &["input"], |play, _| play.scores.sign());
    app.on(&name_field.0, &["keydown"], |play, event| {
        if Key::of(event) == Some(Key::Enter) {
            play.shell.field.frame.focus();
        }
    });
    app.on(&window, &["resize"], |play, _| play.follow_screen());
    app.on(&window, &["scroll"], |play, _| {
        if !play.shell.field.is_in_view() {
            play.interrupt();
        }
    });
}

impl Page for Play {
    const WHEN_HIDDEN: Pause = Pause::Held;

    fn shell(&mut self) -> &mut Shell {
        &mut self.shell
    }

    fn frame(&mut self, seconds: f32) -> bool {
        self.wait = (self.wait - seconds).max(0.0);
        let counting = self.is_playing() && self.wait > 0.0;
        if self.hud.count(counting.then_some((self.wait / BEAT) as u32 + 1)) {
            self.chime();
        }
        let seconds = if counting || self.shell.pause().is_some() { 0.0 } else { seconds };
        if counting {
            self.steering.forget_goal();
        } else if self.is_playing() {
            for _ in 0..self.stepper.due(seconds, STEPS_PER_SECOND as f32) {
                self.step();
            }
            let tension = tension(&self.game, &player(&self.game).body);
            self.sounds.band.play(self.shell.sound(), tension);
        }
        self.hud.draw(&self.game, &self.journey);
        lesson::draw(
            &self.lesson,
            &self.coach,
            &self.game,
            &self.scene.painter,
            self.stepper.share(),
        );
        let settling = self.scene.draw(&self.game, self.stepper.share(), seconds);
        self.is_playing() || self.shell.phase() == Phase::Over && (settling || self.wait > 0.0)
    }

    fn key(&mut self, press: Press) -> Option<Action> {
        match press.key {
            Key::Space | Key::Enter => Some(self.next_action()),
            Key::Move(_) if !press.on_slider && self.shell.phase() != Phase::Ready => {
                self.steering.forget_goal();
                Some(Action::Move)
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action) {
        match (action, self.shell.phase()) {
            (Action::Go, Phase::Playing) => self.act(Action::Pause),
            // Whoever is still pressing has not seen the result yet.
            (Action::Again | Action::Drop, Phase::Over) if self.wait > 0.0 => {
                self.wait = RESULT_READ;
            }
            (Action::Go | Action::Drop | Action::Again, Phase::Ready | Phase::Over) => self.begin(),
            (Action::Pause, Phase::Ready) => {}
            _ => self.act_in_shell(action),
        }
    }

    fn follow(&mut self, change: Change) {
        match change {
            Change::Left => self.interrupt(),
            Change::Pause(_) if self.is_playing() => {
                self.take_the_screen();
                self.wait = if self.by_touch { COUNT_IN } else { 0.0 };
            }
            Change::Pause(None) if self.shell.pause().is_some() => self.stand_by(),
            Change::Stored => self.scores.show(),
            _ => {}
        }
    }
}

impl Play {
    fn is_playing(&self) -> bool {
        self.shell.is_live() && self.shell.phase() == Phase::Playing
    }

    /// What a press that may be a stray one asks for.
    fn next_action(&self) -> Action {
        if self.shell.phase() == Phase::Over { Action::Again } else { Action::Go }
    }

    fn new_game(&mut self) {
        let seed = self.seeds.next();
        (self.game, self.stepper) = (Game::new(seed, 1), Stepper::default());
        self.journey = Journey::new(seed);
        self.shell.root.all(SEED).iter().for_each(|label| label.set_text(&decimal(seed)));
        self.sounds.band.start_piece(seed as u8 as usize);
        self.scene.clear();
    }

    fn begin(&mut self) {
        let is_overnight = self.seeds == Seeds::Daily && self.seeds.next() != self.journey.seed;
        if self.shell.phase() == Phase::Over || is_overnight {
            self.new_game();
            (self.steering, self.wait) = (Steering::default(), 0.0);
        }
        self.shell.enter(Phase::Playing);
        self.report.call_epilogue();
        self.take_the_screen();
    }

    fn take_the_screen(&self) {
        self.shell.root.0.scroll_into_view_with_bool(false);
        self.shell.field.frame.focus();
    }

    /// Pauses a game that the player cannot be following.
    fn interrupt(&mut self) {
        if self.is_playing() {
            self.steering = Steering::default();
            self.set_pause(Some(Pause::Held));
        }
    }

    /// Leaving the page pauses too, so any pause may be the last that is seen of this game.
    fn stand_by(&mut self) {
        self.sounds.band.stop();
        self.shell.hush();
        if player(&self.game).score > 0 {
            self.scores.record(&self.game);
            self.report.tell(&self.journey);
        }
    }

    fn follow_screen(&mut self) {
        let portrait = self.shell.field.is_portrait();
        if core::mem::replace(&mut self.scene.painter.portrait, portrait) != portrait {
            self.interrupt();
        }
    }

    fn step(&mut self) {
        let hole = &mut self.game.holes[PLAYER as usize];
        self.steering.steer(hole, &self.shell, &self.scene.painter);
        self.game.step();
        self.coach.follow(&self.game);
        if let Some(boss) = self.journey.follow(&self.game) {
            self.scene.sector = self.journey.sector();
            self.sounds.band.start_song(boss);
        }
        let mut culprit = None;
        for &event in &self.game.events {
            self.scene.follow(event, &self.game);
            self.sounds.follow(self.shell.sound(), event, &self.game);
            match event {
                Happening::Struck(_) | Happening::Beaten(_) => self.hud.menace.jolt(),
                Happening::Eaten { prey, by, .. } if prey.id == PLAYER => culprit = Some(by),
                _ => {}
            }
        }
        if let Some(culprit) = culprit {
            self.hud.menace.jolt();
            self.scores.conclude(&self.game, &self.scene.name_of(culprit));
            self.shell.enter(Phase::Over);
            self.report.tell(&self.journey);
            self.wait = RESULT_READ;
        }
    }

    fn chime(&mut self) {
        self.sounds.follow(self.shell.sound(), Happening::Countdown, &self.game);
    }

    fn press(&mut self, event: &Event) {
        self.by_touch = is_touch(event.unchecked_ref());
        self.press_is_spent =
            self.by_touch && self.is_playing() || self.shell.root.search(SIGNING).is_some();
    }

    fn point(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        let at = self.scene.painter.turned(self.shell.field.locate(pointer));
        self.steering.point(pointer, at, &player(&self.game).body);
    }

    fn click(&mut self, event: &Event) {
        let is_second = event.unchecked_ref::<PointerEvent>().detail() > 1;
        let on_arena = Element::target(event).closest(NOT_ARENA).is_none();
        if on_arena && !is_second && !self.press_is_spent {
            let is_meant = !self.by_touch && self.wait <= RESULT_READ - RESULT_SHOWN;
            self.act(if is_meant { Action::Go } else { self.next_action() });
        }
    }
}
