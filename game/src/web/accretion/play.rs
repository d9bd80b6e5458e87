//! Playing for a score: a round that is saved as it goes, and entered in the records at its end.

use js_sys::Math;

use super::calendar::today;
use super::report::Report;
use super::round::{self, HasRound, Round};
use super::saves::Saves;
use super::scores::Scores;
use super::way::Way;
use crate::accretion::address::{Activity, Address};
use crate::accretion::replay::{FRAGMENT, MOST_STEPS};
use crate::accretion::{Game, Recording, RulesId};
use crate::hooks::merge::{CONFIRM, ENDED_ELSEWHERE, NEW_BEST, SEED, SHARING, WATCH};
use crate::web::dom::window;
use crate::web::input::Press;
use crate::web::shell::notices::notify;
use crate::web::shell::{Action, Change, Page, Pause, Shell};
use crate::web::text::{decimal, join};
use crate::web::unchecked::{replace, unchecked};

/// A random seed is below this, so that it is short enough to read out.
const RANDOM_SEEDS: f64 = 1e7;

/// Whoever gives undo and hints in practice. A program that has no practice has nobody.
pub trait Coach: Default + 'static {
    /// The game as it was before its last drop.
    fn undo(&mut self, _: &Game) -> Option<Game> {
        None
    }

    fn hint(&mut self, _: &Game) {}

    /// Returns whether it needs another frame.
    fn frame(&mut self, _: &mut Round) -> bool {
        false
    }
}

impl Coach for () {}

struct Play<C> {
    round: Round,
    address: Address,
    saves: Saves,
    scores: Scores,
    report: Report,
    coach: C,
    /// The number of drops, and whether the game was over, when it was last made known.
    reported: Option<(usize, bool)>,
}

pub fn start<C: Coach>(way: Way, address: Address) {
    let round = Round::open(way);
    let root = round.scene.shell.root.clone();
    let mut play = Play {
        saves: Saves::open(&address, way.rules),
        scores: Scores::open(address.rules, address.mode(), &round.scene.board.planets),
        report: Report::open(&root, &address),
        coach: C::default(),
        reported: None,
        round,
        address,
    };
    if !play.catch_up() {
        play.begin(play.new_game());
    }
    let expected = play.address.day.is_some() || play.address.activity == Activity::Challenge;
    if expected || play.scores.has_any() {
        play.report.call_companion();
    }
    let app = round::run(play);
    app.on(&window(), &["scroll"], |play, _| play.report.call_companion());
    app.on(&window(), &["click"], |play, _| play.report.insist_on_companion());
}

impl<C: Coach> HasRound for Play<C> {
    fn round(&mut self) -> &mut Round {
        &mut self.round
    }
}

impl<C: Coach> Page for Play<C> {
    const WHEN_HIDDEN: Pause = Pause::Brief;

    fn shell(&mut self) -> &mut Shell {
        &mut self.round.scene.shell
    }

    fn frame(&mut self, seconds: f32) -> bool {
        let busy = self.coach.frame(&mut self.round) | self.round.frame(seconds);
        self.keep_up();
        busy
    }

    fn key(&mut self, press: Press) -> Option<Action> {
        self.round.key(press)
    }

    fn act(&mut self, action: Action) {
        let coached = self.address.activity == Activity::Practice;
        match action {
            Action::Drop => {
                // A drop that was aimed at one pile is not made on another.
                let drops = self.round.game.drops().len();
                if !self.catch_up() || self.round.game.drops().len() == drops {
                    self.round.drop();
                    self.keep_up();
                }
            }
            Action::Restart if self.round.is_under_way() => {
                unchecked(&self.shell().root.part(CONFIRM).0).showModal();
                self.set_pause(Some(Pause::Brief));
            }
            Action::Restart | Action::Again => {
                self.begin(self.new_game());
                self.follow_the_date();
            }
            Action::Undo if coached => {
                if let Some(game) = self.coach.undo(&self.round.game) {
                    self.begin(game);
                }
            }
            Action::Hint if coached => {
                self.coach.hint(&self.round.game);
                self.set_pause(None);
            }
            _ => self.act_in_shell(action),
        }
    }

    fn follow(&mut self, change: Change) {
        self.round.follow(change);
        match change {
            Change::Pause(_) => {
                let paused = self.shell().pause() == Some(Pause::Held);
                self.saves.keep(&self.round.game);
                self.saves.note_pause(paused);
            }
            Change::Left => self.saves.keep(&self.round.game),
            Change::Returned => {
                if !self.catch_up() && self.round.game.drops().is_empty() {
                    self.follow_the_date();
                }
            }
            Change::Stored => {
                self.scores.show(&self.round.scene.board.planets);
                if self.saves.has_ended_elsewhere() {
                    self.catch_up();
                }
            }
        }
    }
}

impl<C: Coach> Play<C> {
    fn new_game(&self) -> Game {
        let seed = self.address.seed.unwrap_or_else(|| (Math::random() * RANDOM_SEEDS) as u64);
        Game::with_rules(seed, self.round.game.rules())
    }

    fn begin(&mut self, game: Game) {
        self.take_up(game, None);
    }

    fn take_up(&mut self, game: Game, pause: Option<Pause>) {
        self.shell().root.part(SEED).set_text(&decimal(game.seed()));
        self.scores.take_up(&game);
        self.round.begin(game);
        self.reported = None;
        self.set_pause(pause);
        self.keep_up();
    }

    /// Takes up what an earlier visit or another tab has made of the game. Returns whether it did.
    fn catch_up(&mut self) -> bool {
        let ended = self.saves.has_ended_elsewhere();
        if let Some(game) = self.saves.load() {
            self.take_up(game, self.saves.was_left_paused().then_some(Pause::Held));
        } else if ended {
            notify(ENDED_ELSEWHERE);
            self.begin(self.new_game());
        } else {
            return false;
        }
        true
    }

    /// Brings the records, the save and the companion up to date with the round.
    fn keep_up(&mut self) {
        let Round { game, scene, .. } = &self.round;
        self.scores.follow(game);
        let progress = (game.drops().len(), game.is_over());
        let moved = self.reported.replace(progress) != Some(progress);
        if moved || game.is_idle() {
            self.saves.keep(game);
        }
        if moved {
            let code = Recording::of(game).code();
            if game.is_over() {
                let root = &scene.shell.root;
                self.scores.enter(game, &scene.board.planets);
                root.part(WATCH).set("href", &join(&[FRAGMENT, &code]));
                root.part(NEW_BEST).show(self.scores.is_new_best());
                root.part(SHARING).show(game.clock() <= MOST_STEPS);
            }
            self.report.tell(&code);
            if progress.0 > 0 {
                self.report.insist_on_companion();
            }
        }
    }

    /// Leaves for today's sky, if this is the sky of a day that has ended.
    fn follow_the_date(&self) {
        let Address { activity, day, rules, .. } = self.address;
        if activity == Activity::Play && day.is_some_and(|day| day != today()) {
            replace(if rules == RulesId::ORBIT { "?daily&mode=orbit" } else { "?daily" });
        }
    }
}
