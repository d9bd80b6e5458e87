//! Watching a replay. It touches no save, so whatever game was in progress is still there after.

use web_sys::HtmlInputElement;

use super::report::Report;
use super::routing::complain;
use super::scene::Scene;
use super::scores::Scores;
use super::way::Way;
use crate::accretion::address::{Address, Fault};
use crate::accretion::pace::Pace;
use crate::accretion::playback::Playback;
use crate::accretion::records::Mode;
use crate::accretion::{Game, Recording};
use crate::hooks::merge::{CLOCK, PLAY_SEED, SEEK, SPEED, VERIFIED};
use crate::math::clamp;
use crate::physics::STEPS_PER_SECOND;
use crate::stepper::Stepper;
use crate::web::dom::{Element, now, window};
use crate::web::input::{Direction, Key, Press};
use crate::web::shell::{self, Action, Change, Page, Pause, Phase, Shell};
use crate::web::slider;
use crate::web::text::{clock, decimal, join};

/// The least and the most of a frame that the scout takes, in milliseconds. Between the two it takes
/// two fifths, so a device that draws slowly does not scout slowly too.
const SCOUTING_TIME: (f32, f32) = (7.0, 40.0);

const TOP_SPEED: u32 = 8;

struct Viewer {
    playback: Playback,
    scene: Scene,
    report: Report,
    slider: Element,
    /// At the player's own speed, chains keep their beats. Faster, it just runs.
    pace: Pace,
    stepper: Stepper,
    speed: u32,
    aim: f32,
    scouting: bool,
}

pub fn start(address: Address) {
    let way = Way::of(address.rules);
    let recording = Recording::from_code(&address.code).unwrap_or_else(|why| {
        complain(Some(Fault::Code(why)));
        Recording::of(&Game::with_rules(0, way.rules))
    });
    let (mut scene, playback) = (Scene::open(way), Playback::new(recording));
    let (root, game) = (scene.shell.root.clone(), &playback.game);
    Scores::open(address.rules, Mode::Open, &scene.board.planets);
    for link in root.all(PLAY_SEED) {
        link.set("href", &join(&["#challenge=", &address.code]));
    }
    let mut report = Report::open(&root, &address);
    report.tell(&address.code);
    report.call_companion();
    scene.reset(game);
    scene.shell.enter(Phase::Playing);
    window().scroll_to_with_x_and_y(0.0, 0.0);
    let app = shell::run(Viewer {
        aim: playback.recording.drops().first().map_or(0.0, |drop| drop.x as f32),
        slider: root.part(SEEK),
        pace: Pace::default(),
        stepper: Stepper::default(),
        speed: 1,
        scouting: true,
        playback,
        scene,
        report,
    });
    app.view().show_place();
    app.on(&window(), &["click"], |viewer, _| viewer.report.insist_on_companion());
    slider::ignore_scrolling_fingers();
    app.on(&root.part(SEEK).0, &["input"], |viewer, _| {
        viewer.playback.seek(viewer.slider.cast::<HtmlInputElement>().value_as_number() as u32);
    });
}

impl Page for Viewer {
    const WHEN_HIDDEN: Pause = Pause::Brief;

    fn shell(&mut self) -> &mut Shell {
        &mut self.scene.shell
    }

    fn frame(&mut self, seconds: f32) -> bool {
        self.scout(seconds);
        if self.playback.arrive() {
            self.scene.reset(&self.playback.game);
            self.ease_aim(1.0);
        }
        let share = if self.scene.shell.is_live() { self.play(seconds) } else { 1.0 };
        let (game, ended) = (&self.playback.game, self.playback.has_ended());
        self.scene.shell.enter(if ended && game.is_over() { Phase::Over } else { Phase::Playing });
        let swelling = self.scene.draw(game, game.aim(self.aim), share, seconds);
        if ended && self.scene.shell.is_live() {
            self.set_pause(Some(Pause::Held));
        }
        self.show_place();
        self.scene.shell.is_live() || swelling || self.scouting
    }

    fn key(&mut self, press: Press) -> Option<Action> {
        Some(match press.key {
            Key::Space => Action::Pause,
            Key::Letter(b'r') => Action::Restart,
            Key::Letter(b'l') => Action::Labels,
            Key::Move(side @ (Direction::Left | Direction::Right)) => {
                self.playback.seek_drop(side == Direction::Right);
                self.hold();
                Action::Move
            }
            _ => return None,
        })
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Pause | Action::Resume if !self.playback.has_ended() => {
                self.act_in_shell(action)
            }
            Action::Pause | Action::Resume | Action::Restart | Action::Again => {
                self.playback.seek(0);
                self.scene.shell.enter(Phase::Playing);
                self.set_pause(None);
            }
            Action::Speed => {
                self.speed = if self.speed == TOP_SPEED { 1 } else { 2 * self.speed };
                self.scene.shell.root.part(SPEED).set_number(self.speed);
            }
            _ => self.act_in_shell(action),
        }
    }

    fn follow(&mut self, _: Change) {}
}

impl Viewer {
    fn hold(&mut self) {
        self.scene.shell.enter(Phase::Playing);
        self.set_pause(Some(Pause::Held));
    }

    fn scout(&mut self, frame_seconds: f32) {
        let (least, most) = SCOUTING_TIME;
        let deadline = now() + f64::from(clamp(400.0 * frame_seconds, least, most));
        while self.scouting && now() < deadline {
            self.scouting = self.playback.scout();
            match self.playback.score() {
                Some(Ok(score)) => self.scene.shell.root.part(VERIFIED).set_number(score),
                Some(Err(why)) => complain(Some(Fault::Code(why))),
                None => {}
            }
        }
    }

    /// Returns how far through its last step to draw the game.
    fn play(&mut self, seconds: f32) -> f32 {
        let due = match self.speed {
            1 => self.pace.due(&self.playback.game, seconds),
            speed => self.stepper.due(seconds, (speed * STEPS_PER_SECOND) as f32),
        };
        for _ in 0..due {
            self.playback.step(&mut |game| self.scene.follow(game));
            self.ease_aim(0.0);
            if self.speed == 1 && self.pace.holds(&self.playback.game) {
                break;
            }
        }
        if self.speed == 1 { self.pace.share() } else { self.stepper.share() }
    }

    /// A link does not say how the player aimed, so the aim eases to the next drop, the short way,
    /// by at least this share.
    fn ease_aim(&mut self, least: f32) {
        let Playback { recording, game, .. } = &self.playback;
        let Some(drop) = recording.drops().get(game.drops().len()) else { return };
        let mut gap = drop.x as f32 - self.aim;
        if game.rules().aims_wrap() {
            let half = game.aims().end as f32 / 2.0;
            gap = game.aim(gap + half) as f32 - half;
        }
        let steps_left = drop.step.saturating_sub(game.clock()).max(1);
        self.aim += gap * clamp(3.0 / steps_left as f32, least, 1.0);
    }

    fn show_place(&self) {
        let length = self.playback.length().max(self.playback.game.clock());
        let place = self.playback.place().min(length);
        self.slider.set("max", &decimal(length.into()));
        self.slider.cast::<HtmlInputElement>().set_value_as_number(place.into());
        let time =
            join(&[&clock(place / STEPS_PER_SECOND), " / ", &clock(length / STEPS_PER_SECOND)]);
        self.slider.set("aria-valuetext", &time);
        self.scene.shell.root.part(CLOCK).set_text(&time);
    }
}
