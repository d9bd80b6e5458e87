//! A copy of a game that someone else is playing, kept up from its recording a little at a time.
//!
//! The next drop may come at any step, so the copy goes only as far as the game is known to have.

use super::highlights::Highlights;
use super::{Game, Recording};

/// How far past its last drop a game is known to have gone.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    /// Far enough to have this score.
    Score(u32),
    End,
}

pub(crate) struct Follower {
    pub recording: Recording,
    pub game: Game,
    pub highlights: Highlights,
    reach: Reach,
    caught_up: bool,
}

impl Follower {
    pub fn new(recording: Recording, reach: Reach) -> Self {
        let (game, highlights) = (recording.new_game(), Highlights::default());
        Self { recording, game, highlights, reach, caught_up: false }
    }

    /// Takes the latest news. Returns whether it is of another game, or of this one undone, so that
    /// the copy has started afresh.
    pub fn follow(&mut self, recording: Recording, reach: Reach) -> bool {
        let (game, drops) = (&self.game, recording.drops());
        let carries_on = (recording.rules(), recording.seed()) == (game.rules(), game.seed())
            && drops.starts_with(game.drops())
            && drops.get(game.drops().len()).is_none_or(|next| next.step >= game.clock());
        if carries_on {
            self.caught_up &= recording == self.recording && reach == self.reach;
            (self.recording, self.reach) = (recording, reach);
        } else {
            *self = Self::new(recording, reach);
        }
        !carries_on
    }

    /// Moves the copy on by a drop or a step, unless it has caught up. Returns whether it moved.
    pub fn advance(&mut self) -> bool {
        let has_every_drop = self.game.drops().len() == self.recording.drops().len();
        self.caught_up |= has_every_drop
            && matches!(self.reach, Reach::Score(score) if self.game.score() >= score);
        self.caught_up = self.caught_up || self.recording.advance(&mut self.game) != Ok(true);
        if !self.caught_up {
            self.highlights.follow(&self.game);
        }
        !self.caught_up
    }

    pub fn has_caught_up(&self) -> bool {
        self.caught_up
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::accretion::bot::RandomPlayer;
    use crate::accretion::replay::Replay;
    use crate::accretion::{Drop, Event, Merge, Rules, save};

    fn merges(game: &Game) -> Vec<Merge> {
        let merge = |event: &Event| if let Event::Merged(it) = event { Some(*it) } else { None };
        game.events().iter().filter_map(merge).collect()
    }

    fn catch_up(follower: &mut Follower) -> Vec<Merge> {
        let mut seen = Vec::new();
        while follower.advance() {
            seen.extend(merges(&follower.game));
        }
        seen
    }

    /// Plays a game to its end, with a follower that hears of every drop and every merge.
    fn followed(rules: Rules) -> (Game, Follower, Vec<Merge>) {
        let (mut game, mut player) = (Game::with_rules(3, rules), RandomPlayer::new(3));
        let (mut follower, mut seen) = (Follower::new(Recording::of(&game), Reach::End), vec![]);
        while !game.is_over() {
            let before = (game.drops().len(), game.score());
            player.advance(&mut game);
            if game.is_over() || before != (game.drops().len(), game.score()) {
                let reach = if game.is_over() { Reach::End } else { Reach::Score(game.score()) };
                assert!(!follower.follow(Recording::of(&game), reach));
                seen.extend(catch_up(&mut follower));
                assert_eq!(follower.game.score(), game.score());
                assert!(follower.game.clock() <= game.clock());
            }
        }
        (game, follower, seen)
    }

    #[test]
    fn it_sees_each_merge_once_and_ends_on_the_same_bits() {
        for &rules in Rules::ALL {
            let (game, follower, seen) = followed(rules);
            assert_eq!(save::write(&follower.game), save::write(&game));
            assert_eq!(seen.iter().map(|merge| merge.points).sum::<u32>(), game.score());
        }
    }

    #[test]
    fn the_best_moment_is_the_richest_chain_and_plays_again() {
        let (_, Follower { recording, highlights, .. }, seen) = followed(Rules::CLASSIC);
        let chains: Vec<_> = seen.chunk_by(|_, next| next.chain > 0).collect();
        let worth = |chain: &&[Merge]| chain.iter().map(|merge| merge.points).sum::<u32>();
        let (best, longest) = (highlights.best.unwrap(), highlights.longest_chain as usize);
        assert_eq!(Some(longest), chains.iter().map(|chain| chain.len()).max());
        assert_eq!(Some(best.points), chains.iter().map(worth).max());

        let (mut game, mut shown) = (best.start, Vec::new());
        while game.clock() < best.until && recording.advance(&mut game) == Ok(true) {
            shown.extend(merges(&game).into_iter().filter(|_| game.clock() > best.from));
        }
        let richest = chains.iter().find(|chain| worth(chain) == best.points).unwrap();
        assert!(shown.windows(richest.len()).any(|run| run == *richest));
    }

    #[test]
    fn an_undo_or_another_game_starts_it_afresh() {
        let (game, mut follower, _) = followed(Rules::CLASSIC);
        let undone = Replay { seed: 3, drops: game.drops()[..9].into() };
        assert!(follower.follow(Recording::new(Rules::CLASSIC, undone), Reach::Score(0)));
        catch_up(&mut follower);
        assert_eq!(follower.game.drops().len(), 9);
        assert!(follower.follow(Recording::of(&Game::new(4)), Reach::Score(0)));
        assert_eq!(follower.highlights.longest_chain, 0);
    }

    #[test]
    fn it_stops_at_an_impossible_drop() {
        let outside = Replay { seed: 3, drops: vec![Drop { step: 0, x: 0 }] };
        let mut follower = Follower::new(Recording::new(Rules::CLASSIC, outside), Reach::End);
        catch_up(&mut follower);
        assert!(follower.has_caught_up() && follower.game.drops().is_empty());
    }
}
