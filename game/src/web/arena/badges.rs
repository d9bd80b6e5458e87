//! What each hole wears: its colour, its name, a collar that says what it is to you, and the points
//! that it has just won or lost.

use alloc::vec::Vec;

use crate::devastation::arena::ARENA;
use crate::devastation::body::Body;
use crate::devastation::melee::Melee;
use crate::hooks::arena::{BADGES, BOARD, COLLAR, LABEL, PRIZE, TAG};
use crate::math::{Vec2, clamp, vec2};
use crate::web::devastation::painter::{Key, Painter, Part, Shape};
use crate::web::dom::Element;
use crate::web::room::Table;
use crate::web::text::{decimal, fill};

/// A smaller change of score is only a few crumbs.
const LEAST_PRIZE: u32 = 4;

/// In seconds. The stylesheet's animation of a prize is shorter.
const PRIZE_SHOWN: f32 = 1.6;

/// Safety is shown to be running out for this many steps.
const FADING_STEPS: u32 = 50;

/// How near the sides and the foot of the field a name may be written, in units.
const MARGIN: Vec2 = vec2(90.0, 72.0);

struct Prize {
    key: Key,
    seat: usize,
    at: Vec2,
    from: u32,
    to: u32,
    age: f32,
}

pub struct Badges {
    painter: Painter,
    board: Element,
    /// By seat, at the last frame: the score, and where the hole was last seen.
    last: Vec<(u32, Vec2)>,
    prizes: Vec<Prize>,
    prizes_made: u32,
}

impl Badges {
    pub fn find(root: &Element, world: &Element) -> Self {
        let (painter, board) = (Painter::new(world.clone(), root.part(BADGES)), root.part(BOARD));
        Self { painter, board, last: Vec::new(), prizes: Vec::new(), prizes_made: 0 }
    }

    pub fn clear(&mut self) {
        self.last.clear();
        self.prizes.clear();
        self.painter.end_frame();
    }

    /// `scene` has drawn the holes themselves.
    pub fn draw(&mut self, melee: &Melee, table: &Table, scene: &Painter, seconds: f32) {
        self.painter.portrait = scene.portrait;
        self.painter.begin_frame(seconds);
        let (leader, you) = (melee.leader(), self.board.get("data-say-you"));
        for (seat, (hole, sitter)) in melee.game.holes.iter().zip(&table.seats).enumerate() {
            let (body, is_mine) = (&hole.body, table.seat == Some(seat));
            let colour = decimal(sitter.colour.into());
            if let Some(element) = scene.element(Key(Part::Body, body.id)) {
                element.set("data-colour", &colour);
                // If frames were missed, it may be back before it has finished falling.
                element.set_flag("data-falling", !hole.is_alive());
            }
            self.notice_score(seat, hole.score, hole.is_alive().then_some(body.at));
            // Where a rival will come back is no business of yours.
            if !hole.is_alive() && !is_mine {
                continue;
            }
            let eases = melee.game.clock > 0 && hole.is_alive();
            let shape = Shape { eases, ..Shape::round(body.at, body.radius) };
            let collar = self.painter.draw(Key(Part::Aura, body.id), &COLLAR, shape);
            collar.set("data-colour", &colour);
            collar.set("data-collar", standing(melee, seat, table.seat));
            collar.set_flag("data-mine", is_mine);

            let shape = caption(self.beneath(body));
            let tag = self.painter.draw(Key(Part::Body, body.id), &TAG, shape);
            tag.set("data-colour", &colour);
            tag.set_flag("data-mine", is_mine);
            tag.set_flag("data-leading", leader == Some(seat));
            tag.part(LABEL).set_text(if is_mine { &you } else { &sitter.name });
        }
        self.draw_prizes(table, seconds);
        self.painter.end_frame();
    }

    /// Below it on the page, and inside the field.
    fn beneath(&self, hole: &Body) -> Vec2 {
        let (at, field) = (self.painter.turned(hole.at), self.painter.turned(ARENA));
        let y = (at.y + 1.4 * hole.radius).min(field.y - MARGIN.y);
        self.painter.turned(vec2(clamp(at.x, MARGIN.x, field.x - MARGIN.x), y))
    }

    fn notice_score(&mut self, seat: usize, to: u32, at: Option<Vec2>) {
        let Some(last) = self.last.get_mut(seat) else {
            return self.last.push((to, at.unwrap_or_default()));
        };
        let (from, at) = (last.0, at.unwrap_or(last.1));
        *last = (to, at);
        if from.abs_diff(to) >= LEAST_PRIZE {
            self.prizes_made += 1;
            let key = Key(Part::Flourish, self.prizes_made);
            self.prizes.push(Prize { key, seat, at, from, to, age: 0.0 });
        }
    }

    fn draw_prizes(&mut self, table: &Table, seconds: f32) {
        self.prizes.retain_mut(|prize| {
            let element = self.painter.draw(prize.key, &PRIZE, caption(prize.at));
            let signed = if prize.to > prize.from { "+%" } else { "−%" };
            let points = decimal(prize.from.abs_diff(prize.to).into());
            element.part(LABEL).set_text(&fill(signed, &[&points]));
            element.set("data-colour", &decimal(table.seats[prize.seat].colour.into()));
            prize.age += seconds;
            prize.age < PRIZE_SHOWN
        });
    }
}

/// Text keeps one size, whatever the hole's.
fn caption(at: Vec2) -> Shape {
    Shape { eases: false, ..Shape::round(at, 1.0) }
}

/// What a seat's hole is to the player at `mine`, as the stylesheet calls it.
fn standing(melee: &Melee, seat: usize, mine: Option<usize>) -> &'static str {
    let holes = &melee.game.holes;
    match (melee.steps_safe(seat), mine) {
        _ if !holes[seat].is_alive() => "away",
        (1..FADING_STEPS, _) => "fading",
        (FADING_STEPS.., _) => "safe",
        (_, Some(mine)) if melee.outweighs(seat, mine) => "deadly",
        (_, Some(mine)) if melee.threatens(mine, seat) => "prey",
        _ => "even",
    }
}
