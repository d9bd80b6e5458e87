//! What the result says beyond the score: the game's highlights, and how it compares with others.

use alloc::string::String;
use alloc::vec::Vec;

use super::miniature::Miniature;
use super::played::Played;
use super::words::{number_in, phrase};
use crate::accretion::rerun::Rerun;
use crate::accretion::standing::Standing;
use crate::hooks::merge::{BEST, RECORDS, ROW, ROW_LINK, ROW_SCORE};
use crate::hooks::sharing as hooks;
use crate::web::accretion::planets::Planets;
use crate::web::dom::{Element, window};
use crate::web::text::push_css;

pub struct ResultCard {
    card: Element,
    moment: Option<(Rerun, Miniature)>,
}

impl ResultCard {
    /// Takes the card out of the well, where it stands for a page that has no companion.
    pub fn open(root: &Element) -> Self {
        if let Some(card) = root.search(hooks::CARD) {
            let _ =
                root.part(hooks::STAGE).0.after_with_node_2(&card.0, &root.part(hooks::SHARED).0);
            root.set_flag("data-result", true);
        }
        Self { card: root.part(hooks::CARD), moment: None }
    }

    /// The well glides aside for a result, but keeps up with a phone that is turned afterwards.
    pub fn follow_screen(&self, played: &Played) {
        self.card.set_flag("data-resized", played.is_over());
    }

    pub fn clear(&mut self) {
        self.card.set_flag("data-resized", false);
        if self.moment.take().is_some() {
            self.card.part(hooks::MOMENT).clear();
        }
    }

    /// The companion's copy is of the whole game.
    pub fn fill(&mut self, played: &Played) {
        let (card, follower) = (&self.card, &played.follower);
        Planets::find().put(&card.part(hooks::LARGEST_PLANET), follower.game.largest());
        card.part(hooks::LONGEST_CHAIN).set_number(follower.highlights.longest_chain);
        card.set_flag("data-eventful", follower.highlights.best.is_some());
        self.moment = follower.highlights.best.as_ref().map(|best| {
            card.part(hooks::MOMENT_POINTS).set_number(best.points);
            let rerun = Rerun::new(follower.recording.clone(), best);
            let mut view =
                Miniature::square(card.part(hooks::MOMENT), played.game().rules(), best.at);
            view.draw(&rerun.glimpse(), rerun.newborn);
            (rerun, view)
        });
        if !played.is_watched() {
            self.compare(played);
        }
    }

    /// Returns whether the best moment is still playing.
    pub fn frame(&mut self, played: &Played, seconds: f32) -> bool {
        let Some((rerun, view)) = &mut self.moment else { return false };
        let playing = played.is_over() && !prefers_stillness() && rerun.frame(seconds);
        if playing {
            view.draw(&rerun.glimpse(), rerun.newborn);
        }
        playing
    }

    pub fn click(&mut self, target: &Element) {
        if let Some((rerun, _)) = &mut self.moment
            && target.closest(hooks::MOMENT).is_some()
        {
            rerun.encore();
        }
    }

    /// The page's own top ten is read, since it is right even where nothing can be stored.
    fn compare(&self, played: &Played) {
        let (score, line) = (played.score(), self.card.part(hooks::STANDING));
        if played.root.get("data-mode") == "practice" {
            let lack = number_in(&played.root.part(BEST)).unwrap_or(0).saturating_sub(score);
            return line.set_text(&phrase(&line, if lack > 0 { "practice" } else { "" }, &[lack]));
        }
        let (rows, code) = (Element::page().part(RECORDS).all(ROW), played.root.get("data-played"));
        let top: Vec<u32> = rows.iter().filter_map(|row| number_in(&row.part(ROW_SCORE))).collect();
        let place = rows.iter().position(|row| row.part(ROW_LINK).get("href").ends_with(&code));
        line.set_text(&match Standing::of(score, &top, place) {
            Some(Standing::First) => phrase(&line, "first", &[]),
            Some(Standing::Ahead(lead)) => phrase(&line, "ahead", &[lead]),
            Some(Standing::Level) => phrase(&line, "level", &[]),
            Some(Standing::Placed(place, lack)) => phrase(&line, "placed", &[place, lack]),
            Some(Standing::Short(lack)) => phrase(&line, "short", &[lack]),
            None => String::new(),
        });
        self.chart(score, top, place);
    }

    /// A bar for each of the top ten, and one after them for this game if it is not among them.
    fn chart(&self, score: u32, mut scores: Vec<u32>, place: Option<usize>) {
        let (chart, own) = (self.card.part(hooks::CHART), place.unwrap_or(scores.len()));
        scores.extend(place.is_none().then_some(score));
        chart.clear();
        for (place, &score) in scores.iter().enumerate() {
            let (bar, mut style) = (Element::create("i"), String::new());
            push_css(&mut style, "--share:", score as f32 / scores[0].max(1) as f32);
            bar.set_style(&style);
            bar.set_flag("data-own", place == own);
            chart.append(&bar);
        }
    }
}

fn prefers_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
