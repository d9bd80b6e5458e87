//! What the article says of each experiment, at every setting of its dial.
#![cfg(test)]

use accretion_game::accretion::{Game, bot};
use accretion_game::figures::{Contest, EXPERIMENTS, Experiment, Player, Trial};
use accretion_game::math::{Vec2, vec2};
use accretion_game::physics::Settings;

fn finished(name: &str, dial: Option<u32>) -> Player {
    let experiment = Experiment::named(name).unwrap();
    Player::at(experiment, dial, experiment.steps)
}

/// For each notch of the dial, what a gauge reads at the end of each trial: off, and then on.
fn readings<const TRIALS: usize>(name: &str, gauge: &str) -> Vec<[f32; TRIALS]> {
    let experiment = Experiment::named(name).unwrap();
    let gauge = experiment.gauges.iter().find(|it| it.name == gauge).unwrap();
    let dial = experiment.dial.unwrap();
    let read = |value| {
        let trials = finished(name, Some(value)).trials;
        trials.iter().map(gauge.measure).collect::<Vec<_>>().try_into().unwrap()
    };
    (dial.least..=dial.most).step_by(dial.notch as usize).map(read).collect()
}

#[track_caller]
fn always(readings: &[[f32; 2]], holds: fn(f32, f32) -> bool) {
    assert!(readings.iter().all(|&[off, on]| holds(off, on)), "{readings:?}");
}

fn places(trial: &Trial) -> Vec<Vec2> {
    trial.planets().map(|(_, (at, _))| at).collect()
}

fn play_out(player: &mut Player) {
    (0..20 * 60).for_each(|_| player.play(1.0 / 60.0));
    assert!(player.is_finished());
}

#[test]
fn the_well_carries_the_weight_of_the_pile_however_it_is_poked() {
    let mut player = finished("pile", None);
    assert!(player.is_finished(), "the still is of a pile at rest");
    for poke in 0..10 {
        let before = places(&player.trials[0]);
        player.trials[0].poke(poke * 7);
        play_out(&mut player);
        assert_ne!(places(&player.trials[0]), before);
        let carried = (player.experiment.gauges[1].measure)(&player.trials[0]);
        assert!((carried - 100.0).abs() < 1.5, "{carried}");
    }
}

#[test]
fn a_hand_lifts_the_planet_under_it() {
    let mut player = finished("pile", None);
    assert!(!player.trials[0].grab(vec2(640.0, -200.0)));
    let (start, goal) = (places(&player.trials[0])[0], vec2(640.0, 100.0));
    assert!(player.trials[0].grab(start));
    player.trials[0].drag(goal);
    (0..120).for_each(|_| player.play(1.0 / 60.0));
    assert!((places(&player.trials[0])[0] - goal).length() < 10.0);
    player.trials[0].let_go(true);
    play_out(&mut player);
}

#[test]
fn each_substep_leaves_less_overlap() {
    let overlaps: Vec<_> = readings("substeps", "overlap").iter().map(|&[it]| it).collect();
    assert!(overlaps.is_sorted_by(|more, less| more > less), "{overlaps:?}");
    assert!(overlaps[0] > 3.0 * overlaps[1] && overlaps[7] < 0.1, "{overlaps:?}");
}

#[test]
fn the_rigid_pass_takes_back_all_the_speed() {
    always(&readings("rigid-pass", "speed"), |off, on| off > 200.0 && on < 0.5);
}

#[test]
fn a_contact_found_early_stops_a_body_at_the_surface() {
    always(&readings("early-contacts", "deepest"), |off, on| off > 5.0 && on < 0.1);
}

#[test]
fn an_impact_bounces_only_if_it_is_carried() {
    always(&readings("impact", "rebound"), |off, on| off > 400.0 && on < 5.0);
}

#[test]
fn only_friction_at_the_rim_turns_a_body() {
    always(&readings("rolling", "turns"), |off, on| off == 0.0 && on > 0.2);
}

#[test]
fn soaking_up_spin_keeps_a_body_near_where_it_fell() {
    always(&readings("shoulder", "apart"), |off, on| off > 2.0 * on);
}

#[test]
fn a_body_that_keeps_its_spin_lands_rolling() {
    let mut player = Player::at(Experiment::named("shoulder").unwrap(), None, 0);
    let mars = |player: &Player| player.trials[0].world.bodies()[1];
    let mut in_the_air = mars(&player);
    while mars(&player).position.y + in_the_air.radius < player.experiment.well.y - 0.5 {
        in_the_air = mars(&player);
        player.play(1.0 / 60.0);
    }
    assert!(in_the_air.rim_speed > in_the_air.velocity.x, "{in_the_air:?}");
    assert!(mars(&player).velocity.x > 0.75 * in_the_air.velocity.x);
}

#[test]
fn a_snowman_stands_a_little_off_centre_unless_it_is_tipped() {
    let perched = readings("snowman", "perched");
    always(&perched, |off, on| on < 1.0 && off > on);
    always(&perched[..5], |off, _| off > 2.99);
}

#[test]
fn drawing_between_steps_moves_a_body_in_every_frame() {
    let fresh = readings("between-steps", "fresh");
    always(&fresh, |_, on| on > 94.0);
    always(&fresh[..20], |off, _| off < 40.0);
}

#[test]
fn beside_a_mechanism_switched_off_the_settings_are_the_games() {
    for experiment in EXPERIMENTS {
        let player = Player::at(experiment, None, 0);
        let expected = match experiment.name {
            "substeps" => Settings { substeps: 1, ..Settings::GAME },
            "rigid-pass" => Settings { gravity: 0.0, ..Settings::GAME },
            "impact" => Settings { tipping: false, ..Settings::GAME },
            _ => Settings::GAME,
        };
        assert_eq!(player.trials.last().unwrap().world.settings, expected);
    }
}

#[test]
fn every_still_is_inside_its_picture() {
    for experiment in EXPERIMENTS {
        for trial in Player::at(experiment, None, experiment.still_step()).trials {
            let tops = trial.world.bodies().iter().map(|body| body.position.y - body.radius);
            assert!(tops.fold(0.0, f32::min) >= 0.0, "{}", experiment.name);
        }
    }
}

#[test]
fn orbit_every_pattern_loses_while_the_bot_has_more_points_in_fewer_planets() {
    let dial = Contest::DIAL;
    for degrees in (dial.least..=dial.most).step_by(dial.notch as usize) {
        let [blind, bot] = &Contest::at_the_end(degrees).games;
        assert!(blind.is_over() && !bot.is_over(), "{degrees}");
        assert_eq!((blind.drops().len(), blind.held()), (bot.drops().len(), bot.held()));
        assert!(bot.score() > blind.score(), "{degrees}");
        assert!(bot.pieces().count() < blind.pieces().count(), "{degrees}");
    }
}

#[test]
fn orbit_the_bots_side_is_the_game_that_the_bot_plays() {
    let dial = Contest::DIAL;
    let ends = (dial.least..=dial.most).step_by(dial.notch as usize).map(Contest::at_the_end);
    let [_, shown] = ends.max_by_key(|contest| contest.games[1].drops().len()).unwrap().games;
    let mut played = Game::with_rules(shown.seed(), shown.rules());
    shown.drops().iter().for_each(|_| bot::take_turn(&mut played));
    assert_eq!(played.drops(), shown.drops());
}
