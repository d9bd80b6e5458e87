//! Rubble: what sends it, and what it does in a well. A stone is a piece from beyond the ladder that
//! merges with nothing, and breaks beside a merge.

use crate::accretion::bodies::{SUN, Tier, radius};
use crate::accretion::bot::Taste;
use crate::accretion::rules::Table;
use crate::accretion::{Event, Game, Merge, Piece, Rules, classic};
use crate::math::Vec2;
use crate::physics::Body;

pub const STONE: Tier = SUN + 1;
pub const STONE_RADIUS: f32 = 62.0;

/// A stone sounds as this body does when it lands.
const SOUNDS_LIKE: Tier = 2;

/// A merge breaks every stone within this many units of the bodies that went into it or came of it.
const BLAST: f32 = 70.0;

/// The stones that a merge sends, by the tier of its parents: none below a new Neptune.
const FOR_SIZE: [u32; 10] = [0, 0, 0, 0, 1, 2, 4, 6, 9, 12];

/// It sends one more for each merge that led up to it in a chain, up to this many.
const MOST_FOR_LINK: u32 = 3;

/// One stone goes back for this many that are broken, so a buried player has much to answer with.
/// At one for one, an attack arms the rival so well that the better player hardly gains by it.
pub(super) const BROKEN_FOR_ONE: u32 = 2;

/// Classic, with stones. No game of these rules is ever stored, so they need no id of their own.
pub(super) static RULES: Rules = Rules(&TABLE);
static TABLE: Table =
    Table { step, taste: Taste { side: 0.07, ..classic::TABLE.taste }, ..classic::TABLE };

/// What the merges of the last step have earned.
pub(super) fn stones_for_merges(game: &Game) -> u32 {
    let stones = |event: &Event| match event {
        Event::Merged(it) => FOR_SIZE[usize::from(it.parent_tier)] + it.chain.min(MOST_FOR_LINK),
        _ => 0,
    };
    game.events().iter().map(stones).sum()
}

pub(super) fn stones_in(game: &Game) -> u32 {
    game.pieces.iter().filter(|piece| piece.tier == STONE).count() as u32
}

/// Lets go of a stone, which is turned by `angle`.
pub(super) fn let_fall(game: &mut Game, at: Vec2, angle: f32) {
    game.world.squeeze_in(Body { angle, last_angle: angle, ..Body::new(at, STONE_RADIUS) });
    game.next_id += 1;
    game.pieces.push(Piece { id: game.next_id, tier: STONE, landed: false, count: 0 });
}

fn step(game: &mut Game) {
    game.move_and_merge_only(|tier| tier != STONE);
    for index in 0..game.events.len() {
        match &mut game.events[index] {
            Event::Thud { tier: tier @ STONE, .. } => *tier = SOUNDS_LIKE,
            &mut Event::Merged(merge) => break_stones(game, &merge),
            _ => {}
        }
    }
}

fn break_stones(game: &mut Game, merge: &Merge) {
    let [first, second] = merge.parents.map(|(_, body)| (body.position, body.full_radius));
    let born = (merge.at, radius(merge.tier().unwrap_or(SUN)));
    for index in (0..game.pieces.len()).rev() {
        let at = game.world.bodies()[index].position;
        let reaches =
            |(centre, size): (Vec2, f32)| (at - centre).length() < size + STONE_RADIUS + BLAST;
        if game.pieces[index].tier == STONE && [first, second, born].into_iter().any(reaches) {
            game.pieces.remove(index);
            game.world.remove(index);
        }
    }
}
