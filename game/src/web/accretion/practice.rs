//! Practice: taking a drop back, and asking the bot.

use super::play::Coach;
use super::round::Round;
use crate::accretion::Game;
use crate::accretion::bot::Search;
use crate::accretion::timeline::Timeline;
use crate::web::dom::now;

/// How much of each frame the bot may think for, in milliseconds.
const THINKING_TIME: f64 = 5.0;

#[derive(Default)]
pub struct Practice {
    /// With the seed of its game.
    timeline: Option<(u64, Timeline)>,
    /// With the number of drops that had been made when it was asked for.
    search: Option<(usize, Search)>,
}

impl Practice {
    fn timeline(&mut self, game: &Game) -> &mut Timeline {
        self.timeline.take_if(|(seed, _)| *seed != game.seed());
        let start = || (game.seed(), Timeline::new(Game::with_rules(game.seed(), game.rules())));
        &mut self.timeline.get_or_insert_with(start).1
    }
}

impl Coach for Practice {
    fn undo(&mut self, game: &Game) -> Option<Game> {
        self.timeline(game).undo(game)
    }

    fn hint(&mut self, game: &Game) {
        self.search = Some((game.drops().len(), Search::new(game)));
    }

    fn frame(&mut self, round: &mut Round) -> bool {
        let game = &round.game;
        self.timeline(game).note(game);
        self.search.take_if(|(drops, _)| *drops != game.drops().len() || game.is_over());
        let deadline = now() + THINKING_TIME;
        while let Some((_, search)) = self.search.as_mut().filter(|_| now() < deadline) {
            if let Some(aim) = search.advance() {
                self.search = None;
                round.aim.take_hint(aim);
                round.narrator.say("hint", &[]);
            }
        }
        round.scene.shell.root.set_flag("data-thinking", self.search.is_some());
        self.search.is_some()
    }
}
