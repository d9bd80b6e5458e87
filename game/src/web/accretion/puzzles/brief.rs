//! What the page says of a puzzle: its goal, its lesson, the bodies that are left, and the verdict.

use alloc::string::String;

use crate::accretion::Game;
use crate::accretion::bodies::SUN;
use crate::accretion::puzzles::{Goal, Puzzle};
use crate::hooks::merge::NARRATOR;
use crate::hooks::puzzles::{CHAPTER_NAME, EMBLEM, GOAL, LESSON, OPEN_MAP, QUEUE, VERDICT};
use crate::web::accretion::planets::{Planets, name};
use crate::web::dom::Element;
use crate::web::text::{decimal, fill, join};

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Open,
    Solved,
    Failed,
}

impl Outcome {
    pub fn of(game: &Game) -> Self {
        if game.is_solved() {
            Self::Solved
        } else if game.is_idle() && !game.can_drop() {
            Self::Failed
        } else {
            Self::Open
        }
    }
}

/// What solving a puzzle in this many drops earns, as the stylesheet and the phrases name it.
pub fn mark(puzzle: &Puzzle, drops: usize) -> &'static str {
    if drops <= puzzle.solution.len() { "par" } else { "solved" }
}

pub struct Brief {
    root: Element,
    /// Its `data-say-` attributes hold the phrases.
    parts: Element,
    narrator: Element,
    /// What the narrator is to say instead, once no body is held.
    last_word: String,
}

impl Brief {
    pub fn find(root: &Element, parts: &Element) -> Self {
        let narrator = root.part(NARRATOR);
        // Its own phrase has a score in it, which a puzzle has not.
        narrator.set("data-say-merged", &parts.get("data-say-merged"));
        Self { root: root.clone(), parts: parts.clone(), narrator, last_word: String::new() }
    }

    pub fn phrase(&self, name: &str, values: &[&str]) -> String {
        fill(&self.parts.get(&join(&["data-say-", name])), values)
    }

    pub fn result(&self, puzzle: &Puzzle, drops: usize) -> String {
        self.phrase(mark(puzzle, drops), &[&decimal(drops as u64)])
    }

    pub fn show_goal(&self, number: u32, puzzle: &Puzzle, chapter: &Element, planets: &Planets) {
        let (phrase, tier) = match puzzle.goal {
            Goal::Make(SUN) => ("sun", SUN),
            Goal::Make(tier) => ("make", tier),
            Goal::Clear(0) => ("moons", 0),
            Goal::Clear(tier) => ("clear", tier),
        };
        let (number, emblem) = (decimal(number.into()), self.parts.part(EMBLEM));
        self.root.set("data-puzzle", &number);
        planets.put(&emblem, tier);
        emblem.set("data-emblem", phrase);
        self.parts.part(GOAL).set_text(&self.phrase(phrase, &[&name(tier)]));
        let par = decimal(puzzle.solution.len() as u64);
        let place = [&number[..], &text(&chapter.part(CHAPTER_NAME)), &par];
        self.parts.part(OPEN_MAP).set_text(&self.phrase("place", &place));
        self.show_lesson(&chapter.get("title"), "chapter");
    }

    pub fn show_attempt(&mut self, puzzle: &Puzzle, game: &Game, outcome: Outcome, art: &Planets) {
        let (queue, drops) = (self.parts.part(QUEUE), game.drops().len());
        queue.clear();
        for &tier in puzzle.queue.iter().skip(drops) {
            let item = queue.stamp(&Element::create("li"));
            item.set_text(&join(&[&name(tier), ". "]));
            item.stamp(art.stencil(tier));
        }
        let (state, verdict) = match outcome {
            Outcome::Solved => (mark(puzzle, drops), self.result(puzzle, drops)),
            Outcome::Failed if game.is_over() => ("failed", self.phrase("over", &[])),
            Outcome::Failed => ("failed", self.phrase("spent", &[])),
            Outcome::Open if drops == puzzle.queue.len() => ("spent", String::new()),
            Outcome::Open => ("open", String::new()),
        };
        self.root.set("data-outcome", state);
        self.parts.part(VERDICT).set_text(&verdict);
        self.last_word = verdict;
    }

    /// Puts the goal and the queue before whatever the narrator has just said.
    pub fn introduce(&self) {
        let [goal, queue] = [GOAL, QUEUE].map(|hook| self.parts.part(hook));
        let (label, aim) = (queue.get("aria-label"), text(&self.narrator));
        self.narrator.set_text(&join(&[&text(&goal), ". ", &label, ": ", &text(&queue), &aim]));
    }

    /// The narrator knows only of games in which a body is always held.
    pub fn correct_narrator(&self, game: &Game) {
        if game.drops_left() == Some(0) || !self.last_word.is_empty() {
            self.narrator.set_text(&self.last_word);
        }
    }

    pub fn advise_going_back(&mut self) {
        let advice = self.phrase("astray", &[]);
        self.show_lesson(&advice, "advice");
        self.narrator.set_text(&advice);
        if !self.last_word.is_empty() {
            self.last_word = advice;
        }
    }

    fn show_lesson(&self, lesson: &str, kind: &str) {
        let element = self.parts.part(LESSON);
        element.set_text(lesson);
        element.set("data-lesson", kind);
    }
}

fn text(element: &Element) -> String {
    element.0.text_content().unwrap_or_default()
}
