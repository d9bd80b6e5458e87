//! All that shows one well, whoever plays it.

use super::stones::Stones;
use crate::accretion::bodies::{SUN, radius};
use crate::accretion::versus::well::Well;
use crate::accretion::{Event, FIELD, Game};
use crate::hooks::merge::NEXT;
use crate::hooks::versus::{BLOCKED, BLOCKED_COUNT, NAME, SCORE, STONE, URGE};
use crate::math::{Vec2, lerp, vec2};
use crate::web::accretion::board::Board;
use crate::web::accretion::guides::Plumb;
use crate::web::accretion::spectacle::Spectacle;
use crate::web::dom::Element;
use crate::web::field::Field;
use crate::web::sprite::{Pose, Sprite};
use crate::web::text::decimal;

/// A ring closes on the held body for this many steps before it drops by itself, from this many
/// units outside it. The stylesheet lays the ring out at a radius of `URGE_SIZE`.
const URGE_STEPS: u32 = 90;
const URGE_REACH: f32 = 110.0;
const URGE_SIZE: f32 = 220.0;

/// Another player's hand closes this share of the way to their aim in a second's sixtieth.
const HAND_SPEED: f32 = 0.2;

pub struct WellView {
    pub root: Element,
    field: Field,
    board: Board,
    spectacle: Spectacle,
    stones: Stones,
    urge: Sprite,
    /// Where the held body is drawn.
    hand: f32,
}

impl WellView {
    pub fn find(root: Element, field: Field, stencils: &Element) -> Self {
        let mut board = Board::find(&root, Plumb::find(&root));
        board.planets.add(stencils.part(STONE));
        Self {
            spectacle: Spectacle::find(&root),
            stones: Stones::find(&root, stencils),
            urge: Sprite::new(root.part(URGE)),
            hand: FIELD.x / 2.0,
            board,
            field,
            root,
        }
    }

    pub fn show_player(&self, name: &str, colour: u8, is_away: bool) {
        self.root.part(NAME).set_text(name);
        self.root.set("data-colour", &decimal(colour.into()));
        self.root.set_flag("data-away", is_away);
    }

    pub fn reset(&mut self, well: &Well) {
        self.spectacle.clear();
        self.board.reset(well.game());
        self.stones.reset(well);
        self.show_score(well.game());
        self.show_next(well.game());
    }

    /// Shows what the last step or drop did.
    pub fn follow(&mut self, well: &Well) {
        let (game, traffic) = (well.game(), well.traffic());
        for event in game.events() {
            self.board.follow(game, event);
            match event {
                Event::Merged(merge) => {
                    self.spectacle.celebrate(game, merge);
                    self.show_score(game);
                }
                Event::Dropped => self.show_next(game),
                Event::Thud { .. } | Event::Ended => {}
            }
        }
        if traffic.fell > 0 {
            self.board.take_stock(game, 0.0);
        }
        if traffic.cancelled > 0 {
            self.root.part(BLOCKED_COUNT).set_number(traffic.cancelled);
            self.root.part(BLOCKED).replay_animation();
        }
        self.stones.follow(well);
    }

    /// The player's own hand is exactly at its aim. Another's `glides` there, between reports.
    pub fn draw(&mut self, well: &Well, aim: u32, glides: bool, share: f32, seconds: f32) {
        let pull = if glides { (HAND_SPEED * 60.0 * seconds).min(1.0) } else { 1.0 };
        self.hand = lerp(self.hand, aim as f32, pull);
        let game = well.game();
        self.board.draw_aim(game, game.aim(self.hand));
        self.board.draw(game, share, seconds);

        self.root.set_flag("data-reloading", well.reload_left() > 0);
        let left = well.hold_left().min(URGE_STEPS);
        let size = radius(game.held()) + URGE_REACH * left as f32 / URGE_STEPS as f32;
        self.urge.draw(Pose::at(Vec2::ZERO).scaled(size / URGE_SIZE));
        self.urge.element.set_flag("data-closing", left < URGE_STEPS);
    }

    /// Where a point in the well is in the window, in pixels.
    pub fn locate(&self, at: Vec2) -> Vec2 {
        let bounds = self.field.frame.0.get_bounding_client_rect();
        vec2(bounds.left() as f32, bounds.top() as f32) + at * (bounds.width() as f32 / FIELD.x)
    }

    fn show_score(&self, game: &Game) {
        self.root.part(SCORE).set_number(game.score());
        self.root.set_flag("data-sunlit", game.pieces().any(|(piece, _)| piece.tier == SUN));
    }

    fn show_next(&self, game: &Game) {
        self.board.planets.put(&self.root.part(NEXT), game.next());
        self.root.set_flag("data-begun", !game.drops().is_empty());
    }
}
