//! Going back in an attempt, and looking ahead. A puzzle is short, so both play it afresh.

use super::{Puzzle, SETTLING_STEPS};
use crate::accretion::{Drop, Game};

/// A pile that is a little off the solution's may need an aim that is too, by about this much.
const ADJUSTMENTS: [f32; 5] = [0.0, -20.0, 20.0, -50.0, 50.0];

impl Puzzle<'_> {
    /// The game as these drops leave it, once it is at rest.
    pub(crate) fn after(&self, drops: &[Drop]) -> Game {
        let mut game = self.game();
        for drop in drops {
            (game.clock()..drop.step).for_each(|_| game.step());
            game.drop_at(drop.x);
        }
        settle(&mut game);
        game
    }

    /// The solution's next aim, if the rest of it still works after these drops.
    pub(crate) fn hint(&self, drops: &[Drop]) -> Option<u32> {
        let (&next, later) = self.solution.get(drops.len()..)?.split_first()?;
        ADJUSTMENTS.iter().find_map(|adjustment| {
            let mut game = self.after(drops);
            let aim = game.aim(f32::from(next) + adjustment);
            game.drop_at(aim);
            for &aim in later {
                settle(&mut game);
                game.drop_at(aim.into());
            }
            settle(&mut game);
            game.is_solved().then_some(aim)
        })
    }
}

fn settle(game: &mut Game) {
    (0..SETTLING_STEPS).for_each(|_| game.step());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::accretion::{RELOAD_STEPS, save};

    fn all() -> impl Iterator<Item = &'static Puzzle<'static>> {
        (1..).map_while(Puzzle::numbered)
    }

    #[test]
    fn hints_alone_solve_every_puzzle_at_par() {
        for puzzle in all() {
            let mut game = puzzle.game();
            while let Some(aim) = puzzle.hint(game.drops()) {
                assert!(game.drop_at(aim));
                settle(&mut game);
            }
            assert!(game.is_solved() && game.drops().len() == puzzle.solution.len(), "{puzzle:?}");
        }
    }

    #[test]
    fn a_hint_after_a_stray_drop_is_either_good_or_withheld() {
        let mut withheld = 0;
        for puzzle in all().filter(|puzzle| puzzle.solution.len() > 1) {
            let mut game = puzzle.after(&[Drop { step: 0, x: (puzzle.solution[0] + 500).into() }]);
            while let Some(aim) = puzzle.hint(game.drops()) {
                game.drop_at(aim);
                settle(&mut game);
            }
            assert!(game.is_solved() || game.drops().len() == 1, "{puzzle:?}");
            withheld += u32::from(!game.is_solved());
        }
        assert!(withheld > Puzzle::COUNT / 2);
    }

    #[test]
    fn hurried_drops_are_played_again_to_the_bit() {
        for puzzle in all() {
            let mut game = puzzle.game();
            while game.drop_at(400) {
                (0..RELOAD_STEPS + 3).for_each(|_| game.step());
            }
            settle(&mut game);
            assert_eq!(save::write(&puzzle.after(game.drops())), save::write(&game));
        }
    }
}
