//! What a player sees of a round over a slow link. `--nocapture` prints the figures.

use accretion_game::devastation::arena::{CENTRE, distance};
use accretion_game::devastation::body::Role;
use accretion_game::devastation::melee::{Melee, Steer};
use accretion_game::devastation::{Event, STEP};
use accretion_game::math::{Vec2, vec2};
use accretion_game::rooms::wire::{Reader, Writer};
use accretion_game::rooms::{Presence, Round};

use super::link::{FAR, NEAR, Network, Page};

/// Goes for the nearest meal that it is shown, as a person with a mouse would.
fn forage(page: &mut Page) {
    let game = &page.shown().game;
    let Some(hole) = page.seat.and_then(|seat| game.holes.get(seat)) else { return };
    let me = &hole.body;
    let prey = game.bodies.iter().filter(|body| me.can_eat(body));
    let nearest = prey.min_by(|a, b| me.gap(a).total_cmp(&me.gap(b)));
    page.steer = Steer::towards(hole, nearest.map_or(CENTRE, |prey| prey.at));
}

/// Everyone forages, and `watch` sees each frame.
fn play(network: &mut Network, seconds: u32, mut watch: impl FnMut(&Network)) {
    for _ in 0..seconds * network.hertz as u32 {
        network.pages.iter_mut().for_each(forage);
        network.frame();
        watch(network);
    }
}

fn percentile(values: &mut [f32], percent: usize) -> f32 {
    assert!(values.len() > 500, "only {} values", values.len());
    values.sort_by(f32::total_cmp);
    values[(values.len() - 1) * percent / 100]
}

#[track_caller]
fn assert_alike(told: &Melee, truth: &Melee) {
    let facts = |melee: &Melee| {
        let game = &melee.game;
        let holes: Vec<_> = game.holes.iter().map(|hole| (hole.score, hole.eaten_by)).collect();
        let bodies: Vec<_> = game.bodies.iter().map(|it| (it.id, it.look, it.is_boss())).collect();
        let bosses: Vec<_> = game.bosses.iter().map(|it| (it.id, it.kind, it.phase)).collect();
        let safe: Vec<_> = (0..holes.len()).map(|seat| melee.steps_safe(seat)).collect();
        (game.clock, holes, safe, bodies, bosses, game.omen.map(|omen| omen.kind))
    };
    assert_eq!(facts(told), facts(truth));
    let holes = told.game.holes.iter().zip(&truth.game.holes).map(|(a, b)| (&a.body, &b.body));
    for (told, truth) in holes.chain(told.game.bodies.iter().zip(&truth.game.bodies)) {
        assert!(distance(told.at, truth.at) < 1.01 && (told.radius - truth.radius).abs() < 0.07);
    }
}

/// Runs until a page has the host's latest snapshot, which a near link allows between ticks.
fn catch_up(network: &mut Network, page: usize) {
    network.line = NEAR;
    network.run(0.5);
    for _ in 0..3 {
        if network.pages[page].client.latest().game.clock != network.host.melee().game.clock {
            network.frame();
        }
    }
    assert_alike(network.pages[page].client.latest(), network.host.melee());
}

#[test]
fn changes_alone_keep_a_page_within_a_unit_of_the_truth_all_round() {
    for seed in 0..5 {
        let (mut network, mut compared) = (Network::new(seed, 1, NEAR), 0);
        play(&mut network, 121, |network| {
            let (told, truth) = (network.pages[0].client.latest(), network.host.melee());
            if told.game.clock == truth.game.clock && truth.game.clock > 0 {
                assert_alike(told, truth);
                compared += 1;
            }
        });
        assert!(compared > 2400 && network.host.result().is_some());
    }
}

#[test]
fn your_own_hole_answers_in_the_next_frame_at_any_refresh_rate() {
    for hertz in [30.0, 60.0, 144.0] {
        for phase in 0..7 {
            let [still, pushed] = [Steer::STILL, Steer::new(vec2(1.0, 0.0))].map(|steer| {
                let mut network = Network::new(1, 1, FAR);
                network.hertz = hertz;
                network.run(2.0 + f64::from(phase) / hertz);
                network.pages[0].steer = steer;
                network.frame();
                network.pages[0].drawn(0)
            });
            // From rest, a hole goes 5.7 units in its first sixtieth of a second.
            let least = 0.8 * 5.7 * 60.0 / hertz as f32;
            assert!(pushed.x - still.x > least, "{} at {hertz} Hz", pushed.x - still.x);
        }
    }
}

#[test]
fn where_your_hole_is_drawn_is_where_the_server_then_has_it() {
    let mut network = Network::new(2, 4, FAR);
    let (mut drawn, mut errors) = (vec![None; 7300], Vec::new());
    play(&mut network, 120, |network| {
        let (shown, truth) = (&network.pages[0].shown().game, &network.host.melee().game);
        let Some(hole) = shown.holes.first().filter(|hole| hole.is_alive()) else { return };
        drawn[shown.clock as usize] = Some(hole.body.at);
        let at = drawn[truth.clock as usize].take().filter(|_| truth.holes[0].is_alive());
        errors.extend(at.map(|at| distance(at, truth.holes[0].body.at)));
    });
    let (median, worst) = (percentile(&mut errors, 50), percentile(&mut errors, 99));
    println!("own hole, units off: median {median:.1}, 99th percentile {worst:.1}");
    // It is drawn up to a step further on, which is 10 units at full speed.
    assert!(median < 8.0 && worst < 20.0);
}

/// How far each frame's movement of a rival is from the last frame's, in units.
fn jerks(place: fn(&Page) -> &Melee) -> Vec<f32> {
    let mut network = Network::new(3, 1, FAR);
    let (mut paths, mut jerks): ([Vec<Vec2>; 4], _) = (Default::default(), Vec::new());
    play(&mut network, 100, |network| {
        for (seat, path) in paths.iter_mut().enumerate().skip(1) {
            let hole = place(&network.pages[0]).game.holes.get(seat);
            match hole.filter(|hole| hole.is_alive()) {
                Some(hole) => path.push(hole.body.at),
                None => path.clear(),
            }
            if let [.., a, b, c] = path[..] {
                jerks.push(distance(b - a, c - b));
            }
        }
    });
    jerks
}

#[test]
fn rivals_glide_where_bare_snapshots_would_stutter() {
    let (mut drawn, mut bare) = (jerks(Page::shown), jerks(|page| page.client.latest()));
    let figures = |jerks: &mut [f32]| [50, 99, 100].map(|percent| percentile(jerks, percent));
    let (drawn, bare) = (figures(&mut drawn), figures(&mut bare));
    println!("jerk in units (median, 99th, most): drawn {drawn:.2?}, bare {bare:.2?}");
    assert!(drawn[0] < 0.5 && drawn[1] < 6.0 && drawn[2] < 16.0);
    assert!(bare[0] > 10.0);
}

#[test]
fn planets_are_drawn_where_they_will_be_when_your_steering_arrives() {
    let mut network = Network::new(4, 1, FAR);
    let (mut drawn, mut errors) = (vec![Vec::new(); 7300], Vec::new());
    play(&mut network, 60, |network| {
        let (shown, truth) = (&network.pages[0].shown().game, &network.host.melee().game);
        drawn[shown.clock as usize] = shown.bodies.clone();
        for body in drawn[truth.clock as usize].drain(..).filter(|it| it.role == Role::Planet) {
            let real = truth.bodies.iter().find(|real| real.id == body.id);
            let step = body.velocity.length() * STEP;
            errors.extend(real.map(|real| (distance(real.at, body.at) - step).max(0.0)));
        }
    });
    assert!(percentile(&mut errors, 95) < 2.0, "{}", percentile(&mut errors, 95));
}

#[test]
fn a_meal_is_shown_once_and_before_the_server_has_told_of_it() {
    let mut network = Network::new(5, 1, FAR);
    let (mut seen, mut early) = (0, 0);
    play(&mut network, 100, |network| {
        let page = &network.pages[0];
        for event in &page.events[seen..] {
            if let Event::Eaten { prey, by: 0, .. } = event {
                early +=
                    usize::from(page.client.latest().game.bodies.iter().any(|it| it.id == prey.id));
            }
        }
        seen = page.events.len();
    });
    let meals = network.pages[0].events.iter().filter_map(|event| match event {
        Event::Eaten { prey, by: 0, .. } if prey.role == Role::Planet => Some(prey.id),
        _ => None,
    });
    let mut meals: Vec<u32> = meals.collect();
    let count = meals.len();
    meals.sort();
    meals.dedup();
    println!("{count} meals, {early} foreseen, {} told twice", count - meals.len());
    assert!(count > 50 && early * 10 > count * 9 && (count - meals.len()) * 50 < count);
}

#[test]
fn a_player_costs_under_three_kilobytes_and_forty_one_messages_a_second() {
    let mut network = Network::new(6, 4, FAR);
    play(&mut network, 120, |_| {});
    let Page { up, down, .. } = &network.pages[0];
    println!("a second: {} bytes down, {} up", down.bytes / 120, up.bytes / 120);
    assert!((up.bytes + down.bytes) / 120 < 3000);
    assert!(down.messages <= 20 * 120 && up.messages <= 21 * 120);
}

#[test]
fn a_player_who_keeps_still_sends_three_messages_a_second() {
    let mut network = Network::new(6, 1, FAR);
    network.run(10.0);
    assert!((25..=32).contains(&network.pages[0].up.messages));
}

#[test]
fn a_page_that_was_skipped_stalled_or_cut_off_recovers() {
    type Change = fn(&mut Page);
    let mishaps: [(Change, Change); 3] = [
        (|page| page.skipped = true, |page| page.skipped = false),
        (|page| page.stalled = true, |page| page.stalled = false),
        (|page| page.stalled = true, Page::reconnect),
    ];
    for (begin, end) in mishaps {
        for seconds in [1, 12] {
            let mut network = Network::new(7, 2, FAR);
            play(&mut network, 40, |_| {});
            begin(&mut network.pages[0]);
            play(&mut network, seconds, |_| {});
            end(&mut network.pages[0]);
            play(&mut network, 4, |_| {});
            let clock = |page: usize| network.pages[page].shown().game.clock;
            assert!(clock(0).abs_diff(clock(1)) <= 8, "{} and {}", clock(0), clock(1));
            assert_steers(&mut network);
            catch_up(&mut network, 0);
        }
    }
}

/// The host has the first seat's hole going where its page says.
#[track_caller]
fn assert_steers(network: &mut Network) {
    network.pages[0].steer = Steer::new(vec2(0.0, -1.0));
    network.run(0.6);
    let steer = network.host.melee().game.holes[0].steer;
    assert!(steer.x == 0.0 && steer.y < -0.3, "{steer:?}");
}

#[test]
fn a_latecomer_sees_the_round_as_it_is_and_sends_nothing() {
    let mut network = Network::new(8, 1, FAR);
    play(&mut network, 50, |_| {});
    network.pages.push(Page::new(None));
    catch_up(&mut network, 1);
    let (watcher, truth) = (&network.pages[1], &network.host.melee().game);
    assert_eq!(watcher.up.messages, 0);
    assert_eq!(watcher.shown().game.bosses.len(), 1);
    assert!(distance(watcher.shown().game.bosses[0].at, truth.bosses[0].at) < 120.0);
}

#[test]
fn a_bot_plays_for_whoever_leaves_or_falls_silent_and_gives_the_hole_back() {
    for presence in [Presence::Here, Presence::Away, Presence::Gone] {
        let mut network = Network::new(9, 1, FAR);
        network.run(1.0);
        let start = network.host.melee().game.holes[0].body.at;
        network.pages[0].stalled = true;
        network.host.attend(0, presence);
        network.run(1.5);
        let has_moved = |network: &Network| network.host.melee().game.holes[0].body.at != start;
        assert_eq!(has_moved(&network), presence != Presence::Here);
        network.run(2.5);
        assert!(has_moved(&network));
        network.pages[0].reconnect();
        network.host.attend(0, Presence::Here);
        network.run(1.0);
        assert_steers(&mut network);
    }
}

#[test]
fn nothing_moves_in_the_countdown() {
    let mut network = Network::new(0, 1, NEAR);
    let (mut first, page) = (Vec::new(), &mut network.pages[0]);
    network.host.write(Some(0), &mut page.seen, &mut Writer::new(&mut first));
    assert_eq!(page.client.receive(&mut Reader::new(&first)), Ok(()));
    for _ in 0..180 {
        page.client.frame(STEP, Steer::new(vec2(1.0, 0.0)));
        assert_eq!(page.client.input(), None);
    }
    assert_alike(page.shown(), network.host.melee());
}
