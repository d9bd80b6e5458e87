//! Solving puzzles: a round with a goal, which can be taken back a drop at a time.

mod brief;
mod map;

use super::round::{self, HasRound, Round};
use super::sounds;
use super::way::Way;
use crate::accretion::Game;
use crate::accretion::puzzles::Puzzle;
use crate::codec::decimal;
use crate::hooks::puzzles::{MARKUP, MODE_LINK, NO_PUZZLE, NO_PUZZLES, OPEN_MAP, PARTS, STYLE};
use crate::hooks::shell::{GAME, LOADING};
use crate::web::dom::{Element, announce, present};
use crate::web::input::{Key, Press};
use crate::web::later;
use crate::web::shell::gamepad::Button;
use crate::web::shell::notices::notify;
use crate::web::shell::{Action, Change, Page, Pause, Phase, Shell};
use crate::web::unchecked::{href, replace, replaceState};
use brief::{Brief, Outcome};
use map::Map;

/// What the pad's buttons do beside dropping and pausing.
const BUTTONS: [(Button, Action); 3] =
    [(Button::East, Action::Undo), (Button::West, Action::Restart), (Button::North, Action::Hint)];

struct Attempt {
    round: Round,
    number: u32,
    puzzle: &'static Puzzle<'static>,
    brief: Brief,
    map: Map,
    /// The number of drops and the outcome, as they were last shown.
    shown: (usize, Outcome),
    /// A hint is given once the pile is at rest.
    wants_hint: bool,
}

pub fn start() {
    if Element::page().search(MARKUP).is_some() {
        later::cannot_start_without(&later::style(&STYLE, open));
    } else {
        Element::page().part(LOADING).show(false);
        notify(NO_PUZZLES);
    }
}

fn open() {
    let root = Element::page().part(GAME);
    let parts = root.stamp(&root.part(MARKUP).content().part(PARTS));
    // Practice is the mode that has buttons for undo and a hint.
    root.set("data-mode", "practice");
    root.part(MODE_LINK).set("aria-current", "true");

    let map = Map::find(&parts);
    let number = asked_for().unwrap_or(map.first_unsolved());
    let puzzle = present(Puzzle::numbered(number));
    let round = Round::open(Way::of(puzzle.rules.id()));
    let (brief, shown) = (Brief::find(&root, &parts), (0, Outcome::Open));
    let mut attempt = Attempt { round, number, puzzle, brief, map, shown, wants_hint: false };
    attempt.go_to(number);
    round::run(attempt).on(&parts.part(OPEN_MAP).0, &["click"], |attempt, _| attempt.open_map());
}

/// The puzzle that the address names. The player is told if there is no such puzzle. The loader
/// sends only plain addresses here.
fn asked_for() -> Option<u32> {
    let address = href();
    let query = address.as_bytes().split(|&byte| byte == b'?').nth(1)?;
    let digits = query.strip_prefix(b"puzzle=")?.split(|byte| !byte.is_ascii_digit()).next()?;
    let number = decimal(digits).filter(|number| (1..=Puzzle::COUNT.into()).contains(number));
    if number.is_none() {
        notify(NO_PUZZLE);
    }
    number.map(|number| number as u32)
}

impl HasRound for Attempt {
    fn round(&mut self) -> &mut Round {
        &mut self.round
    }
}

impl Page for Attempt {
    const WHEN_HIDDEN: Pause = Pause::Brief;

    fn shell(&mut self) -> &mut Shell {
        &mut self.round.scene.shell
    }

    fn frame(&mut self, seconds: f32) -> bool {
        self.follow_pad();
        let hinting = self.wants_hint;
        if hinting && self.round.game.is_idle() {
            self.hint();
        }
        let busy = self.round.frame(seconds);
        self.keep_up();
        busy || hinting && self.shell().is_live()
    }

    fn key(&mut self, press: Press) -> Option<Action> {
        match press.key {
            Key::Enter if self.is_decided() => Some(Action::Again),
            _ => self.round.key(press),
        }
    }

    fn act(&mut self, action: Action) {
        let (drops, is_solved) = (self.round.game.drops(), self.round.game.is_solved());
        match action {
            Action::Drop if self.round.scene.shell.phase() == Phase::Over => {
                self.act(Action::Again)
            }
            Action::Drop if is_solved => {}
            Action::Drop => {
                self.round.drop();
                self.keep_up();
            }
            Action::Again if is_solved && self.number == Puzzle::COUNT => self.open_map(),
            Action::Again if is_solved => self.go_to(self.number + 1),
            Action::Again | Action::Restart => self.begin(self.puzzle.after(&[])),
            Action::Undo => self.begin(self.puzzle.after(&drops[..drops.len().saturating_sub(1)])),
            Action::Hint => {
                self.wants_hint = !is_solved;
                self.set_pause(None);
            }
            _ => self.act_in_shell(action),
        }
    }

    fn follow(&mut self, change: Change) {
        self.round.follow(change);
    }
}

impl Attempt {
    /// Does nothing if there is no such puzzle.
    fn go_to(&mut self, number: u32) {
        let Some(puzzle) = Puzzle::numbered(number) else { return };
        let link = map::link(number);
        // The page is dressed for one field.
        if puzzle.rules != self.puzzle.rules {
            return replace(&link);
        }
        replaceState(0, "", &link);
        (self.number, self.puzzle) = (number, puzzle);
        self.begin(self.puzzle.after(&[]));
    }

    fn begin(&mut self, game: Game) {
        self.round.begin(game);
        self.set_pause(None);
        let planets = &self.round.scene.board.planets;
        self.brief.show_goal(self.number, self.puzzle, &self.map.chapter(self.number), planets);
        self.show(Outcome::of(&self.round.game));
        self.brief.introduce();
    }

    fn is_decided(&self) -> bool {
        self.shown.1 != Outcome::Open
    }

    /// Brings the page up to date with the round.
    fn keep_up(&mut self) {
        let game = &self.round.game;
        let (outcome, is_at_rest) = (Outcome::of(game), game.is_idle());
        if (game.drops().len(), outcome) != self.shown {
            announce("later");
            self.show(outcome);
        }
        self.brief.correct_narrator(&self.round.game);
        // The verdict comes at once, and the pile plays on until it is still.
        if self.is_decided() && is_at_rest {
            self.shell().enter(Phase::Over);
        }
    }

    fn show(&mut self, outcome: Outcome) {
        let Round { game, scene, .. } = &self.round;
        let drops = game.drops().len();
        if outcome == Outcome::Solved {
            self.map.record(self.number, drops);
            sounds::run(scene.shell.sound(), &[10, 12, 13, 15], 0.12, 0.2);
        }
        self.brief.show_attempt(self.puzzle, game, outcome, &scene.board.planets);
        (self.shown, self.wants_hint) = ((drops, outcome), false);
    }

    fn hint(&mut self) {
        self.wants_hint = false;
        match self.puzzle.hint(self.round.game.drops()) {
            Some(aim) => {
                self.round.aim.take_hint(aim);
                self.round.narrator.say("hint", &[]);
            }
            None => self.brief.advise_going_back(),
        }
    }

    fn open_map(&mut self) {
        self.map.open(self.number, &self.brief);
        self.set_pause(None);
    }

    fn follow_pad(&mut self) {
        if self.map.is_open() {
            if self.shell().pad.just_pressed(Button::East) {
                self.map.close();
            }
            return;
        }
        for (button, action) in BUTTONS {
            if self.shell().pad.just_pressed(button) {
                self.act(action);
            }
        }
        if self.shell().pad.just_pressed(Button::LeftShoulder) {
            self.go_to(self.number - 1);
        } else if self.shell().pad.just_pressed(Button::RightShoulder) {
            self.go_to(self.number + 1);
        }
    }
}
