//! The bytes of reports and updates.

use proptest::collection::vec;
use proptest::prelude::*;

use super::{PEOPLE, bytes};
use crate::accretion::Drop;
use crate::accretion::versus::messages::{MOST_REPORTED_DROPS, Progress, Report, Update};
use crate::accretion::versus::mirror::{Audience, Mirror};
use crate::accretion::versus::well::{Script, Volley, Well};
use crate::accretion::versus::{Cause, Ending, ROUND_STEPS, Versus};
use crate::properties::seeded;
use crate::rooms::wire::{Malformed, Reader};
use crate::rooms::{LONGEST_MESSAGE, Round};

/// A report, and then the whole of a finished round as a latecomer is told it.
const FIXTURE: &str = include_str!("../../../../../tests/fixtures/rooms/versus-1.txt");

fn fixture(name: &str) -> Vec<u8> {
    let line =
        FIXTURE.lines().find_map(|line| line.strip_prefix(name)).expect("a line of that name");
    line.split_whitespace().map(|byte| u8::from_str_radix(byte, 16).expect("hex")).collect()
}

impl Audience for () {
    fn follow(&mut self, _: usize, _: &Well) {}
    fn reset(&mut self, _: usize, _: &Well) {}
}

#[test]
fn the_fixture_of_a_report_reads_and_writes_alike() {
    let report = Report { reached: 300, aim: 600, drops: vec![Drop { step: 290, x: 96 }] };
    assert_eq!(bytes(|out| report.write(out)), fixture("report:"));
    assert_eq!(Report::read(&mut Reader::new(&fixture("report:"))), Ok(report));
}

/// This pins the rules too. If it fails, pages of two builds would disagree: raise `rooms::VERSION`.
#[test]
fn the_fixture_of_a_round_plays_to_its_ending() {
    let update = Update::read(true, &mut Reader::new(&fixture("round:"))).expect("an update");
    assert_eq!(bytes(|out| update.write(out)), fixture("round:"));
    let mut round = Versus::start(update.seed.expect("a seed"), &PEOPLE);
    for (seat, progress) in update.wells.iter().enumerate() {
        let drops = progress.added.drops.chunks(MOST_REPORTED_DROPS);
        let report = |drops: &[Drop]| Report {
            reached: ROUND_STEPS,
            aim: progress.aim,
            drops: drops.into(),
        };
        drops.for_each(|drops| round.tell(seat, &report(drops)));
    }
    while round.ending.is_none() {
        round.tick();
    }
    assert_eq!(round.news(&mut None), Some(update));
}

#[test]
fn a_report_past_its_limits_is_refused_and_the_longest_fits_a_message() {
    let drop = Drop { step: ROUND_STEPS, x: 1200 };
    let longest =
        Report { reached: ROUND_STEPS, aim: 1200, drops: vec![drop; MOST_REPORTED_DROPS] };
    assert!(bytes(|out| longest.write(out)).len() < LONGEST_MESSAGE / 2);
    for report in [
        Report { aim: 1201, ..longest.clone() },
        Report { reached: u32::MAX, ..longest.clone() },
        Report { drops: vec![drop; MOST_REPORTED_DROPS + 1], ..longest },
    ] {
        assert_eq!(Report::read(&mut Reader::new(&bytes(|out| report.write(out)))), Err(Malformed));
    }
}

fn drops() -> impl Strategy<Value = Vec<Drop>> {
    vec((0..200u32, 0..=1200u32).prop_map(|(step, x)| Drop { step, x }), 0..=MOST_REPORTED_DROPS)
}

fn report() -> impl Strategy<Value = Report> {
    (0..=ROUND_STEPS, 0..=1200u32, drops()).prop_map(|(reached, aim, drops)| Report {
        reached,
        aim,
        drops,
    })
}

fn update() -> impl Strategy<Value = Update> {
    let volley = (0..200u32, 0..=255u32).prop_map(|(step, stones)| Volley { step, stones });
    let progress =
        (0..100u32, report(), vec(volley, 0..4)).prop_map(|(reached, report, volleys)| Progress {
            reached,
            aim: report.aim,
            added: Script { drops: report.drops, volleys },
        });
    let causes = proptest::sample::select(vec![Cause::Overflow, Cause::Score, Cause::Forfeit]);
    let ending = (proptest::option::of(0..2usize), causes)
        .prop_map(|(winner, cause)| Ending { winner, cause });
    (
        any::<Option<u64>>(),
        0..100u32,
        proptest::array::uniform2(progress),
        proptest::option::weighted(0.2, ending),
    )
        .prop_map(|(seed, now, wells, ending)| Update { seed, now, wells, ending })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_message_reads_as_it_was_written_and_not_if_cut_short(report in report(), update in update()) {
        let (up, down) = (bytes(|out| report.write(out)), bytes(|out| update.write(out)));
        let first = update.seed.is_some();
        prop_assert_eq!(Report::read(&mut Reader::new(&up)), Ok(report));
        prop_assert_eq!(Update::read(first, &mut Reader::new(&down)), Ok(update));
        prop_assert!(Report::read(&mut Reader::new(&up[..up.len() - 1])).is_err());
        prop_assert!(Update::read(first, &mut Reader::new(&down[..down.len() - 1])).is_err());
    }

    #[test]
    fn any_bytes_that_read_have_one_spelling(input in vec(prop_oneof![0..3u8, any::<u8>()], 0..40)) {
        if let Ok(report) = Report::read(&mut Reader::new(&input)) {
            prop_assert!(input.starts_with(&bytes(|out| report.write(out))));
        }
        if let Ok(update) = Update::read(true, &mut Reader::new(&input)) {
            prop_assert!(input.starts_with(&bytes(|out| update.write(out))));
        }
    }

    #[test]
    fn whatever_is_reported_a_watcher_sees_the_referees_well(reports in vec(report(), 1..30)) {
        let (mut round, mut seen, mut mirror) = (Versus::start(1, &PEOPLE), None, Mirror::new(1, None));
        for report in &reports {
            round.tell(0, report);
            round.tick();
            mirror.hear(round.news(&mut seen).expect("news of a tick"));
            prop_assert!(round.sides[0].well.clock() <= round.now);
        }
        round.attend(1, crate::rooms::Presence::Gone);
        mirror.hear(round.news(&mut seen).expect("news of the end"));
        mirror.frame(0.0, 0, &mut ());
        let seen = mirror.well(0).expect("a well that has caught up").game();
        prop_assert!(seen.pieces().eq(round.sides[0].well.game().pieces()));
    }

    #[test]
    fn a_page_plays_on_whatever_it_is_told(updates in vec(update(), 1..6)) {
        let mut mirror = Mirror::new(1, Some(0));
        for update in updates {
            mirror.hear(update);
            mirror.frame(0.05, 600, &mut ());
            mirror.drop_at(300, &mut ());
            if let Some(report) = mirror.report(300) {
                let written = bytes(|out| report.write(out));
                prop_assert_eq!(Report::read(&mut Reader::new(&written)), Ok(report));
            }
        }
    }
}
