//! What stones do in one well.

use crate::accretion::bodies::Tier;
use crate::accretion::versus::rubble::{self, STONE, STONE_RADIUS};
use crate::accretion::versus::well::{
    FUSE_STEPS, HOLD_STEPS, LANES, Script, Traffic, Volley, Well,
};
use crate::accretion::{Drop, FIELD, Game};
use crate::math::{Vec2, vec2};

/// Two Moons whose merge sets off a chain of three, up to a Venus.
const CHAIN: [(Tier, f32, f32); 4] =
    [(0, 570.0, 1620.0), (0, 630.0, 1620.0), (1, 600.0, 1545.0), (2, 705.0, 1560.0)];

fn set(well: &mut Well, bodies: &[(Tier, f32, f32)]) {
    for &(tier, x, y) in bodies {
        well.game.place(tier, vec2(x, y), Vec2::ZERO).landed = true;
    }
}

fn volley(stones: u32) -> Script {
    Script { drops: Vec::new(), volleys: vec![Volley { step: 1, stones }] }
}

/// Returns all the traffic on the way.
fn play_to(well: &mut Well, script: &Script, step: u32) -> Traffic {
    let mut total = Traffic::default();
    while well.is_short_of(step) {
        well.advance(script);
        let Traffic { arrived, fell, broken, cancelled, sent } = well.traffic();
        total.broken += broken;
        (total.arrived, total.fell) = (total.arrived + arrived, total.fell + fell);
        (total.cancelled, total.sent) = (total.cancelled + cancelled, total.sent + sent);
    }
    total
}

fn stones(game: &Game) -> Vec<Vec2> {
    game.pieces().filter(|(piece, _)| piece.tier == STONE).map(|(_, body)| body.position).collect()
}

#[test]
fn chains_and_large_merges_send_stones_and_small_ones_do_not() {
    let twins =
        |tier, radius: f32| [(tier, 600.0 - radius, 1300.0), (tier, 600.0 + radius, 1300.0)];
    for (bodies, sent) in [
        (&twins(3, 76.0)[..], 0),
        (&CHAIN[..3], 1),
        (&CHAIN, 1 + 2),
        (&twins(4, 96.0), 1),
        (&twins(9, 285.0), 12),
    ] {
        let mut well = Well::new(1);
        set(&mut well, bodies);
        assert_eq!(play_to(&mut well, &Script::default(), 120).sent, sent, "{bodies:?}");
        assert!(well.game().score() > 0);
    }
}

#[test]
fn a_drop_ends_a_chain() {
    let (mut well, drops) = (Well::new(1), vec![Drop { step: 1, x: 100 }]);
    set(&mut well, &CHAIN);
    assert_eq!(play_to(&mut well, &Script { drops, volleys: Vec::new() }, 120).sent, 1);
}

#[test]
fn a_stone_hangs_for_its_fuse_and_falls_from_where_it_hung() {
    let (mut well, script) = (Well::new(1), volley(1));
    assert_eq!(play_to(&mut well, &script, FUSE_STEPS).arrived, 1);
    let hung = well.hanging()[0].at;
    assert_eq!(stones(well.game()), []);
    assert_eq!(play_to(&mut well, &script, FUSE_STEPS + 1).fell, 1);
    assert_eq!((stones(well.game()), well.hanging().len()), (vec![hung], 0));
}

#[test]
fn stones_hang_apart_and_never_merge() {
    let (mut well, script) = (Well::new(2), volley(25));
    play_to(&mut well, &script, 1);
    for row in well.hanging().windows(LANES) {
        for (index, stone) in row.iter().enumerate() {
            assert!((STONE_RADIUS..=FIELD.x - STONE_RADIUS).contains(&stone.at.x));
            assert!(
                row[..index].iter().all(|it| (it.at.x - stone.at.x).abs() >= 2.0 * STONE_RADIUS)
            );
        }
    }
    play_to(&mut well, &script, 2 * HOLD_STEPS);
    assert_eq!((stones(well.game()).len(), well.game().score()), (25, 0));
}

#[test]
fn a_merge_breaks_the_stones_beside_it_and_no_others() {
    let mut well = Well::new(1);
    for x in [475.0, 1100.0] {
        rubble::let_fall(&mut well.game, vec2(x, FIELD.y - STONE_RADIUS), 0.0);
    }
    set(&mut well, &CHAIN[..2]);
    play_to(&mut well, &Script::default(), 1);
    assert!(matches!(stones(well.game())[..], [far] if far.x > 1000.0));
}

#[test]
fn every_second_stone_that_is_broken_goes_back() {
    let mut well = Well::new(1);
    for (step, x, sent) in [(1, 200.0, 0), (2, 600.0, 1), (3, 1000.0, 0)] {
        rubble::let_fall(&mut well.game, vec2(x - 125.0, FIELD.y - STONE_RADIUS), 0.0);
        set(&mut well, &[(0, x - 30.0, 1620.0), (0, x + 30.0, 1620.0)]);
        well.game.chain = (0, 0);
        let traffic = play_to(&mut well, &Script::default(), step);
        assert_eq!(traffic, Traffic { broken: 1, sent, ..Traffic::default() });
    }
}

#[test]
fn a_merge_cancels_the_soonest_stones_before_it_sends_any() {
    // A new Saturn earns four.
    for (hanging, cancelled, sent) in [(1, 1, 3), (7, 4, 0)] {
        let (mut well, script) = (Well::new(1), volley(hanging));
        play_to(&mut well, &script, 10);
        let spared = well.hanging()[cancelled as usize..].to_vec();
        set(&mut well, &[(6, 452.0, 1500.0), (6, 748.0, 1500.0)]);
        assert_eq!(
            play_to(&mut well, &script, 20),
            Traffic { cancelled, sent, ..Traffic::default() }
        );
        assert_eq!(well.hanging(), spared);
    }
}

#[test]
fn both_wells_get_classics_bodies_whatever_falls_in_them() {
    let drops = (0..20).map(|turn| Drop { step: 60 * turn, x: 100 + 50 * turn }).collect();
    let (script, mut well, mut classic) =
        (Script { drops, ..volley(8) }, Well::new(7), Game::new(7));
    for drop in &script.drops {
        play_to(&mut well, &script, drop.step);
        assert_eq!((well.game().held(), well.game().next()), (classic.held(), classic.next()));
        assert!(classic.drop_at(600));
        (0..40).for_each(|_| classic.step());
    }
    assert!(!stones(well.game()).is_empty());
}

#[test]
fn a_body_that_is_held_too_long_drops_by_itself() {
    let mut well = Well::new(1);
    play_to(&mut well, &Script::default(), 2 * HOLD_STEPS);
    assert_eq!(well.game().drops().len(), 0);
    play_to(&mut well, &Script::default(), 4 * HOLD_STEPS + 1);
    assert_eq!(well.game().drops().len(), 3);
}
