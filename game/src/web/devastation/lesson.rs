//! Holds a lesson's words beside the body that they are about.

use alloc::string::String;

use super::painter::Painter;
use super::scene::find;
use crate::devastation::Game;
use crate::devastation::arena::ARENA;
use crate::devastation::coach::Coach;
use crate::web::dom::Element;
use crate::web::text::push_css;

/// `share` is how far through its last step the game is drawn.
pub fn draw(label: &Element, coach: &Coach, game: &Game, painter: &Painter, share: f32) {
    let shown = coach.showing.and_then(|(lesson, id)| Some((lesson, find(game, id)?)));
    let Some((lesson, body)) = shown else { return label.set("data-lesson", "") };
    let (at, size) = (painter.turned(body.was.lerp(body.at, share)), painter.turned(ARENA));
    let mut style = String::new();
    push_css(&mut style, "--x:", at.x / size.x);
    push_css(&mut style, ";--y:", at.y / size.y);
    push_css(&mut style, ";--reach:", body.radius / size.y);
    label.set_style(&style);
    label.set("data-lesson", ["steer", "flee", "eat", "slim"][lesson as usize]);
}
