//! A puzzle as a strip of SVG: the pile before each drop of its solution, and as it ends.

use accretion_game::accretion::Game;
use accretion_game::accretion::bodies::{Tier, radius};
use accretion_game::accretion::puzzles::trials::wait;
use accretion_game::accretion::puzzles::{Puzzle, SETTLING_STEPS};
use accretion_game::math::Vec2;

/// By tier.
const COLOURS: [&str; 10] =
    ["#ccc", "#a87", "#e64", "#ed9", "#4a6", "#46e", "#9ee", "#cb6", "#d96", "#fe4"];

pub fn of(puzzle: &Puzzle) -> String {
    let (mut game, Vec2 { x: width, y: height }) = (puzzle.game(), puzzle.rules.field());
    let mut frames = Vec::new();
    for &aim in puzzle.solution {
        let flight = game.flight(aim.into());
        let points: Vec<_> =
            flight.path.iter().map(|at| format!("{:.0},{:.0}", at.x, at.y)).collect();
        let path = format!("<polyline points='{}' fill='none' stroke='#fff'/>", points.join(" "));
        frames.push(pile(&game) + &path + &body(game.held(), game.hanging(aim.into())));
        game.drop_at(aim.into());
        wait(&mut game, SETTLING_STEPS);
    }
    frames.push(pile(&game));
    let size = format!("0 0 {} {height}", width * frames.len() as f32);
    let mut svg =
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='{size}' stroke-width='8'>");
    for (place, frame) in frames.iter().enumerate() {
        let field = format!("<rect width='{width}' height='{height}' fill='#112' stroke='#889'/>");
        svg += &format!("<g transform='translate({})'>{field}{frame}</g>", width * place as f32);
    }
    svg + "</svg>"
}

fn pile(game: &Game) -> String {
    game.pieces().map(|(piece, it)| body(piece.tier, it.position)).collect()
}

fn body(tier: Tier, Vec2 { x, y }: Vec2) -> String {
    let (size, colour) = (radius(tier), COLOURS[usize::from(tier)]);
    format!("<circle cx='{x:.0}' cy='{y:.0}' r='{size}' fill='{colour}'/>")
}
