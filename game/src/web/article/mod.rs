//! The article: its figures, and the reader's place in its table of contents.

mod contest;
mod figure;
pub mod netcode;
mod simulation;
mod transport;
mod width;

use alloc::vec::Vec;

use web_sys::Event;

use super::app::{App, View};
use super::dom::{Element, document, present, window};
use super::text::{has_locale, numeral};
use super::{later, slider};
use crate::hooks::article::*;
use figure::Figure;

/// How much of a figure must be on screen for it to run, in pixels.
const GLIMPSE: f64 = 96.0;

/// A figure's own program is fetched once the figure is within this many screens.
const NEAR: f64 = 2.5;

/// A section is the current one once its heading has passed this share of the way down the screen.
const READING_LINE: f64 = 0.4;

struct Article {
    figures: Vec<Figure>,
    /// The first figure that has a program of its own, until that is fetched.
    netcode: Option<Element>,
    /// Each link of the table of contents, with the heading that it leads to.
    contents: Vec<(Element, Element)>,
}

pub fn start() {
    let page = Element::page();
    let ours = page.all(FIGURE).into_iter().filter(|it| it.closest(NETCODE).is_none());
    let figures = ours.map(|it| Figure::new(it, is_calm())).collect();
    let links = page.part(CONTENTS).all(LINK).into_iter();
    let contents = links.zip(page.all(HEADING)).collect();

    let app = App::run(Article { figures, netcode: page.search(NETCODE), contents });
    slider::ignore_scrolling_fingers();
    // These need only a frame, which reads the controls and sees what is on screen.
    app.on(&window(), &["scroll", "resize", "input"], |_, _| {});
    let for_figures = ["click", "reset", "pointerdown", "pointerup", "pointercancel"];
    app.on(&page.0, &for_figures, Article::pass_on);
    for stage in page.all(GRIP) {
        app.on(&stage.0, &["pointermove"], Article::pass_on);
    }
}

/// Whether the reader has asked for less motion.
fn is_calm() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

fn screen_height() -> f64 {
    present(document().document_element()).client_height().into()
}

fn is_on_screen(figure: &Element, screen: f64) -> bool {
    let bounds = figure.0.get_bounding_client_rect();
    bounds.bottom() > GLIMPSE && bounds.top() < screen - GLIMPSE
}

impl Article {
    fn pass_on(&mut self, event: &Event) {
        let target = Element::target(event);
        for figure in &mut self.figures {
            if figure.root.0.contains(Some(&target.0)) {
                figure.handle(event, &target);
            }
        }
    }

    fn mark_place(&self, screen: f64) {
        let passed =
            |heading: &Element| heading.0.get_bounding_client_rect().top() < READING_LINE * screen;
        let current = self.contents.iter().rposition(|(_, heading)| passed(heading));
        for (index, (link, _)) in self.contents.iter().enumerate() {
            link.set("aria-current", if current == Some(index) { "true" } else { "false" });
        }
    }
}

impl View for Article {
    fn frame(&mut self, seconds: f32) -> bool {
        let screen = screen_height();
        // All the measuring comes before any drawing, so that the page is laid out only once.
        for figure in &mut self.figures {
            figure.on_screen = is_on_screen(&figure.root, screen);
        }
        let is_near =
            |it: &mut Element| it.0.get_bounding_client_rect().top().abs() < NEAR * screen;
        if self.netcode.take_if(is_near).is_some() {
            later::run(&NETCODE_PROGRAM);
        }
        self.mark_place(screen);
        self.figures.iter_mut().fold(false, |moving, figure| figure.frame(seconds) | moving)
    }
}

/// A number in plain digits, as the builder writes it in a still.
fn readout(plain: &str) -> alloc::string::String {
    if has_locale() { numeral(plain) } else { crate::figures::grouped(plain) }
}
