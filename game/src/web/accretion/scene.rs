//! All that shows and sounds a game, whether it is played or watched.

use super::board::Board;
use super::hud;
use super::sounds::Sounds;
use super::spectacle::Spectacle;
use super::way::{Way, is_round};
use crate::accretion::{Event, Game};
use crate::math::vec2;
use crate::web::shell::Shell;
use crate::web::sky::Sky;

pub struct Scene {
    pub shell: Shell,
    pub board: Board,
    spectacle: Spectacle,
    sounds: Sounds,
    sky: Sky,
}

impl Scene {
    pub fn open(way: Way) -> Self {
        let (shell, guide) = way.open();
        Self {
            board: Board::find(&shell.root, guide),
            spectacle: Spectacle::find(&shell.root),
            sounds: Sounds::default(),
            sky: Sky::find(),
            shell,
        }
    }

    /// Shows a game that has not been stepped to from the one before.
    pub fn reset(&mut self, game: &Game) {
        self.spectacle.clear();
        self.board.reset(game);
        hud::show_next(&self.shell.root, game, &self.board.planets);
        hud::show_progress(&self.shell.root, game);
    }

    /// Shows and sounds what the last step or drop did.
    pub fn follow(&mut self, game: &Game) {
        for event in game.events() {
            self.board.follow(game, event);
            match event {
                Event::Dropped => hud::show_next(&self.shell.root, game, &self.board.planets),
                Event::Merged(merge) => self.spectacle.celebrate(game, merge),
                Event::Ended => {}
                Event::Thud { .. } => continue,
            }
            hud::show_progress(&self.shell.root, game);
        }
        self.sounds.follow(self.shell.sound(), game);
    }

    /// Draws the game `share` of the way through its last step. Returns whether more is to come.
    pub fn draw(&mut self, game: &Game, aim: u32, share: f32, seconds: f32) -> bool {
        self.board.draw_aim(game, aim);
        let (hanging, field) = (game.hanging(aim), game.rules().field());
        let down = if is_round() { 2.0 * hanging.y / field.y - 1.0 } else { 0.0 };
        self.sky.lean(vec2(2.0 * hanging.x / field.x - 1.0, down));
        self.board.draw(game, share, seconds)
    }
}
