//! Watching a replay. It touches no save, so whatever game was in progress is still there after.
//!
//! A link holds only drops, so the score and the length are found by playing it: a scout runs ahead
//! of the picture for a few milliseconds each frame, and leaves checkpoints to seek from.

use alloc::vec;
use alloc::vec::Vec;

use web_sys::{Event, HtmlInputElement};

use super::scores::Scores;
use super::stage::Stage;
use super::{linked_replay, reload};
use crate::accretion::records::Mode;
use crate::accretion::replay::Replay;
use crate::accretion::{FIELD, Game};
use crate::math::{clamp, lerp};
use crate::physics::STEPS_PER_SECOND;
use crate::stepper::Stepper;
use crate::web::app::{App, View};
use crate::web::dom::{Element, now, window};
use crate::web::input::{self, Key};
use crate::web::notices::notify;
use crate::web::text::{decimal, join};

/// Steps between checkpoints: the most that a seek has to play.
const CHECKPOINT_STEPS: u32 = 600;

/// The least and the most of a frame that the scout takes, in milliseconds. Between the two it takes
/// two fifths, so a device that draws slowly does not scout slowly too.
const SCOUTING_TIME: (f32, f32) = (7.0, 40.0);

const TOP_SPEED: u32 = 8;

struct Viewer {
    replay: Replay,
    game: Game,
    stage: Stage,
    slider: Element,
    stepper: Stepper,
    speed: u32,
    paused: bool,
    ended: bool,
    aim: f32,
    /// None once it has reached the end.
    scout: Option<Game>,
    checkpoints: Vec<Game>,
    /// A step to go to as soon as the scout has passed it.
    seeking: Option<u32>,
}

pub fn start(mut stage: Stage, replay: Replay) {
    let (root, game) = (stage.root.clone(), Game::new(replay.seed));
    let slider = root.part("seek");
    Scores::open(Mode::Open, &stage.board);
    root.set("data-mode", "replay");
    for link in root.all("[data-play-seed]") {
        link.set("href", &join(&["?seed=", &decimal(replay.seed)]));
    }
    slider.set("max", &decimal(replay.drops.last().map_or(0, |last| last.step).into()));
    stage.board.reset(&game);
    window().scroll_to_with_x_and_y(0.0, 0.0);
    let app = App::run(Viewer {
        scout: Some(game.clone()),
        checkpoints: vec![game.clone()],
        slider: slider.clone(),
        stepper: Stepper::default(),
        speed: 1,
        paused: false,
        ended: false,
        aim: FIELD.x / 2.0,
        seeking: None,
        replay,
        game,
        stage,
    });
    app.on(&root.0, &["click"], |viewer, event| {
        viewer.act(&input::action(event).unwrap_or_default())
    });
    app.on(&window(), &["keydown"], Viewer::key_down);
    app.on(&slider.0, &["input"], |viewer, _| {
        viewer.seeking = Some(viewer.slider.cast::<HtmlInputElement>().value_as_number() as u32);
    });
    app.on(&window(), &["hashchange"], |viewer, _| {
        if linked_replay().and_then(Result::ok).as_ref() != Some(&viewer.replay) {
            reload();
        }
    });
}

impl View for Viewer {
    fn frame(&mut self, seconds: f32) -> bool {
        self.scout(seconds);
        let scouted = self.scout.as_ref().map_or(u32::MAX, Game::clock);
        if let Some(step) = self.seeking.take_if(|step| *step < scouted) {
            self.seek(step);
        }
        let playing = !self.paused && !self.ended;
        if playing && self.seeking.is_none() {
            for _ in 0..self.stepper.due(seconds, (self.speed * STEPS_PER_SECOND) as f32) {
                self.step();
            }
            self.slider.cast::<HtmlInputElement>().set_value_as_number(self.game.clock().into());
        }
        self.stage.set_state(match (self.ended && self.game.is_over(), playing) {
            (true, _) => "over",
            (_, true) => "playing",
            (_, false) => "paused",
        });
        self.stage.board.draw_aim(&self.game, self.aim);
        let swelling = self.stage.board.draw(&self.game, self.stepper.share(), seconds);
        playing || swelling || self.scout.is_some()
    }
}

impl Viewer {
    fn scout(&mut self, frame_seconds: f32) {
        let (least, most) = SCOUTING_TIME;
        let deadline = now() + f64::from(clamp(400.0 * frame_seconds, least, most));
        while let Some(scout) = self.scout.as_mut().filter(|_| now() < deadline) {
            if scout.clock() == self.checkpoints.len() as u32 * CHECKPOINT_STEPS {
                self.checkpoints.push(scout.clone());
            }
            match self.replay.advance(scout) {
                Ok(true) => continue,
                Ok(false) => self.stage.root.part("verified").set_number(scout.score()),
                Err(_) => notify("damaged-link"),
            }
            self.slider.set("max", &decimal(scout.clock().into()));
            self.scout = None;
        }
    }

    /// Plays up to the next step of the clock, through any drop on the way.
    fn step(&mut self) {
        let clock = self.game.clock();
        while self.game.clock() == clock && !self.ended {
            self.ended = self.replay.advance(&mut self.game) != Ok(true);
            if !self.ended {
                self.stage.witness(&self.game);
            }
        }
        // The link does not say how the player aimed, so the aim eases to the next drop.
        if let Some(drop) = self.replay.drops.get(self.game.drops().len()) {
            let steps_left = drop.step.saturating_sub(clock).max(1);
            self.aim = lerp(self.aim, drop.x as f32, (3.0 / steps_left as f32).min(1.0));
        }
    }

    fn seek(&mut self, step: u32) {
        let nearest = ((step / CHECKPOINT_STEPS) as usize).min(self.checkpoints.len() - 1);
        self.game = self.checkpoints[nearest].clone();
        while self.game.clock() < step && self.replay.advance(&mut self.game) == Ok(true) {}
        self.ended = self.game.is_over();
        self.stage.board.reset(&self.game);
    }

    fn key_down(&mut self, event: &Event) {
        let Some(key) = Key::of(event).filter(|_| self.stage.board.field.is_in_view()) else {
            return;
        };
        self.act(match key.name.as_str() {
            "p" => "pause",
            " " if !key.on_control => "pause",
            "r" => "restart",
            "m" => "sound",
            "l" => "labels",
            _ => return,
        });
        event.prevent_default();
    }

    fn act(&mut self, action: &str) {
        match action {
            "pause" if !self.ended => self.paused ^= true,
            "pause" | "restart" | "again" => (self.seeking, self.paused) = (Some(0), false),
            "speed" => {
                self.speed = if self.speed == TOP_SPEED { 1 } else { 2 * self.speed };
                self.stage.root.part("speed").set_number(self.speed);
            }
            _ => self.stage.act(action),
        }
        self.stage.sounds.sound.wake();
    }
}
