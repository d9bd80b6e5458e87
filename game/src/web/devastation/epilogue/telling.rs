//! Puts a run's story into words, on its result.

use alloc::string::String;
use alloc::vec::Vec;

use super::chart::{self, Stretch};
use crate::devastation::bosses::Kind;
use crate::devastation::journey::Journey;
use crate::devastation::story::Line;
use crate::hooks::devastation::{LOOKS, RESULT, STENCILS};
use crate::hooks::journey::{FATE, REPLAY_SEED, STORY};
use crate::hooks::sharing::TITLE;
use crate::web::companion::outlets::page_address;
use crate::web::companion::words::{phrase, say, text_of};
use crate::web::dom::Element;
use crate::web::text::{clock, decimal, join};

/// A run, with all that the page says of it.
pub struct Told {
    pub journey: Journey,
    pub stretches: Vec<Stretch>,
    pub title: String,
    /// What its score counts, and what its seed is called.
    pub unit: String,
    pub seed_label: String,
    /// What ate it, or that it won.
    pub fate: String,
    pub lines: Vec<String>,
    pub boast: String,
    /// Plays its seed.
    pub link: String,
}

pub fn tell(root: &Element, journey: Journey) -> Told {
    let result = root.part(RESULT);
    let story = result.part(STORY);
    let lines = Vec::from_iter(journey.story().into_iter().map(|it| sentence(root, &story, it)));
    story.clear();
    for line in &lines {
        let span = Element::create("span");
        span.set_text(line);
        story.append(&span);
    }
    let query = join(&["?seed=", &decimal(journey.seed)]);
    result.part(REPLAY_SEED).set("href", &query);

    let (title, has_won) = (text_of(&root.part(TITLE)), journey.victory().is_some());
    let boasted = [&*title, &decimal(journey.end().score.into()), &clock(journey.seconds())];
    Told {
        stretches: chart::draw(&result, &journey),
        unit: phrase(&story, "unit", &[journey.end().score]),
        seed_label: phrase(&story, "seed", &[]),
        fate: if has_won { phrase(&story, "won", &[]) } else { text_of(&result.part(FATE)) },
        boast: say(&story, if has_won { "boast-won" } else { "boast" }, &boasted),
        link: join(&[&page_address(), &query]),
        journey,
        title,
        lines,
    }
}

fn sentence(root: &Element, story: &Element, line: Line) -> String {
    let of_boss = |name, kind: Kind, seconds: u32| {
        let boss = root.part(STENCILS).stencil(LOOKS[kind.look() as usize]);
        say(story, name, &[&boss.get("data-called"), &decimal(seconds.into())])
    };
    match line {
        Line::Speck => phrase(story, "speck", &[]),
        Line::Grew { times, feast } => phrase(story, "grew", &[times, feast]),
        Line::Short { by, of } => of_boss("short", of, by),
        Line::Held { against, lasting } => of_boss("held", against, lasting),
        Line::Beat { boss, taking } => of_boss("beat", boss, taking),
        Line::Victory { at, then } => say(story, "victory", &[&clock(at), &clock(then)]),
        Line::Heavy => phrase(story, "heavy", &[]),
    }
}
