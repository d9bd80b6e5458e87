//! Pages and the referee, over links that delay, stall and break.

use std::collections::VecDeque;

use super::PEOPLE;
use crate::accretion::players::aim_by_looking;
use crate::accretion::versus::mirror::{Audience, Mirror, Report, Update};
use crate::accretion::versus::well::{RELOAD_STEPS, Well};
use crate::accretion::versus::{Seen, Versus};
use crate::accretion::{Event, save};
use crate::random::Random;
use crate::rooms::Round;

const SEED: u64 = 5;
const FRAME: f32 = 1.0 / 60.0;

/// Keeps its order, as TCP does. Each message has the frame in which it arrives.
struct Link<T>(VecDeque<(u32, T)>);

impl<T> Link<T> {
    fn take(&mut self, frame: u32) -> Option<T> {
        self.0.pop_front_if(|(due, _)| *due <= frame).map(|(_, message)| message)
    }
}

#[derive(Default)]
struct Counts {
    drops: [usize; 2],
    resets: [u32; 2],
}

impl Audience for Counts {
    fn follow(&mut self, seat: usize, well: &Well) {
        self.drops[seat] += usize::from(well.game().events() == [Event::Dropped]);
    }

    fn reset(&mut self, seat: usize, _: &Well) {
        self.resets[seat] += 1;
    }
}

struct Page {
    seat: Option<usize>,
    mirror: Mirror,
    counts: Counts,
    seen: Option<Seen>,
    up: Link<Report>,
    down: Link<Update>,
}

impl Page {
    fn new(seat: Option<usize>) -> Self {
        let (mirror, counts) = (Mirror::new(SEED, seat), Counts::default());
        Self { seat, mirror, counts, seen: None, up: Link([].into()), down: Link([].into()) }
    }

    fn cut(&mut self) {
        self.up.0.clear();
        self.down.0.clear();
        self.seen = None;
    }

    /// What is sent in this frame arrives in frame `due`.
    fn frame(&mut self, round: &mut Versus, frame: u32, due: u32) {
        self.down.0.extend(round.news(&mut self.seen).map(|update| (due, update)));
        while let Some(update) = self.down.take(frame) {
            self.mirror.hear(update);
        }
        self.mirror.frame(FRAME, 600, &mut self.counts);
        assert!((0..2).all(|seat| (0.0..=1.0).contains(&self.mirror.share(seat))));
        let Some(seat) = self.seat else { return };
        if frame.is_multiple_of(60 + 3 * seat as u32) && self.mirror.can_play() {
            let well = self.mirror.well(seat).expect("a well in play");
            let (aim, can_drop, before) =
                (aim_by_looking(well.game()), well.reload_left() == 0, self.counts.drops);
            self.mirror.drop_at(aim, &mut self.counts);
            assert!(!can_drop || self.counts.drops[seat] == before[seat] + 1, "a drop lagged");
        }
        self.up.0.extend(self.mirror.report(600).map(|report| (due, report)));
        while let Some(report) = self.up.take(frame) {
            round.tell(seat, &report);
        }
    }
}

/// Plays a whole round, with two players and a watcher. `mishap` may do something to a page before
/// a frame, and says when what is sent then arrives. Fails unless all end with the referee's wells.
fn play(mut mishap: impl FnMut(&mut Page, u32) -> u32) -> (Versus, [Page; 3]) {
    let mut round = Versus::start(SEED, &PEOPLE);
    let (mut pages, mut frame) = ([Some(0), Some(1), None].map(Page::new), 0u32);
    while pages.iter().any(|page| page.mirror.ending().is_none()) {
        frame += 1;
        if frame.is_multiple_of(3) {
            round.tick();
        }
        for page in &mut pages {
            let due = mishap(page, frame);
            page.frame(&mut round, frame, due);
        }
    }
    assert!(frame > 2000 && round.sides.iter().all(|side| side.script.volleys.len() > 2));
    for (page, seat) in pages.iter().flat_map(|page| [(page, 0), (page, 1)]) {
        let (ours, theirs) = (page.mirror.well(seat).expect("a well"), &round.sides[seat].well);
        assert_eq!(
            (page.mirror.ending(), ours.game().score()),
            (round.ending, theirs.game().score())
        );
        // A winner's own well has gone a little further.
        if page.seat != Some(seat) || theirs.is_done() {
            assert_eq!(save::write(ours.game()), save::write(theirs.game()));
            assert_eq!(ours.hanging(), theirs.hanging());
        }
    }
    (round, pages)
}

/// How many of the drops that a player saw are not in the referee's script.
fn lost_drops(round: &Versus, page: &Page, seat: usize) -> usize {
    page.counts.drops[seat].saturating_sub(round.sides[seat].script.drops.len())
}

#[test]
fn with_lag_and_jitter_nothing_is_ever_taken_back() {
    let mut random = Random::new(1);
    // From 130 to 270 ms there and back.
    let (round, pages) = play(|page, frame| {
        if frame == 600 {
            // Ten seconds in, less the time that news takes.
            assert_eq!((page.mirror.seconds_left(), page.mirror.aim(0) > 0), (171, true));
        }
        frame + 4 + random.below(5)
    });
    assert!(pages.iter().all(|page| page.counts.resets == [1, 1]));
    assert!((0..2).all(|seat| lost_drops(&round, &pages[seat], seat) <= 1));
}

#[test]
fn after_stalls_of_three_seconds_late_rubble_is_put_right_and_no_drop_is_lost() {
    let (round, pages) = play(|page, frame| match (page.seat, frame % 400) {
        (Some(0), stalled @ 220..) => frame - stalled + 400,
        _ => frame + 2,
    });
    assert!(pages[0].counts.resets[0] > 1);
    let steps: Vec<_> = round.sides[0].script.drops.iter().map(|drop| drop.step).collect();
    assert!(steps.windows(2).all(|pair| pair[1] - pair[0] < 80), "{steps:?}");
}

#[test]
fn a_short_cut_loses_no_drop_and_a_long_one_loses_only_its_oldest() {
    for (length, lost) in [(120, 0..=1), (600, 5..=8)] {
        let (round, pages) = play(|page, frame| {
            if page.seat == Some(0) && (300..300 + length).contains(&frame) {
                page.cut();
            }
            frame + 2
        });
        let lost_drops = lost_drops(&round, &pages[0], 0);
        assert!(lost.contains(&lost_drops), "{lost_drops} in {length} frames");
    }
}

#[test]
fn a_reloaded_page_and_a_latecomer_get_both_wells_whole() {
    let (_, pages) = play(|page, frame| {
        if frame == 1500 && page.seat != Some(1) {
            *page = Page::new(page.seat);
        }
        frame + 2
    });
    assert!(pages[0].counts.drops[0] > 10 && pages[2].counts.drops[1] > 10);
}

#[test]
fn a_drop_that_is_asked_for_too_soon_is_made_where_it_was_aimed() {
    let (mut round, mut mirror) = (Versus::start(SEED, &PEOPLE), Mirror::new(SEED, Some(0)));
    round.tick();
    mirror.hear(round.news(&mut None).expect("a first update"));
    mirror.frame(FRAME, 600, &mut ());
    for x in [200, 900] {
        mirror.drop_at(x, &mut ());
    }
    assert_eq!(mirror.waiting_drop(), Some(900));
    (0..2 * RELOAD_STEPS).for_each(|_| mirror.frame(FRAME, 600, &mut ()));
    let drops = mirror.report(600).expect("a report").drops;
    assert_eq!((drops.len(), drops[1].step - drops[0].step, drops[1].x), (2, RELOAD_STEPS, 900));
}
