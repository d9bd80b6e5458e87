//! What the article says of this figure.

use super::*;

fn lags() -> impl Iterator<Item = u32> {
    let Dial { least, most, notch, .. } = Netcode::DIAL;
    (least..=most).step_by(5 * notch as usize)
}

fn readings(lag: u32, prediction: bool, interpolation: bool) -> Readings {
    Readings::take(Conditions { lag, prediction, interpolation })
}

#[test]
fn prediction_answers_in_the_next_frame_and_without_it_a_round_trip_passes() {
    for lag in lags() {
        for interpolation in [false, true] {
            assert_eq!(readings(lag, true, interpolation).answer, 17, "at {lag} ms");
            let answer = readings(lag, false, interpolation).answer;
            assert!((lag + 18..lag + 400).contains(&answer), "{answer} at {lag} ms");
        }
    }
}

#[test]
fn interpolation_makes_rivals_glide_and_shows_them_later() {
    for lag in lags() {
        for prediction in [false, true] {
            let [off, on] = [false, true].map(|it| readings(lag, prediction, it));
            assert!((25..=35).contains(&off.gliding) && on.gliding >= 95, "{lag}: {off:?} {on:?}");
            assert!(off.behind.abs_diff(lag / 2) <= 34, "{lag}: {off:?}");
            assert!(
                (off.behind + 1..off.behind + 150).contains(&on.behind),
                "{lag}: {off:?} {on:?}"
            );
        }
    }
}

#[test]
fn a_still_has_every_hole() {
    for lag in lags() {
        for on in [false, true] {
            let still = Netcode::still(Conditions { lag, prediction: on, interpolation: on });
            assert_eq!(still.session.living().count(), 3, "at {lag} ms");
        }
    }
}

/// How often the hole goes well past a pointer that stays put, in the time that it is safe.
fn overshoots(conditions: Conditions) -> usize {
    let mut netcode = Netcode::new(conditions);
    let place = |netcode: &Netcode| netcode.session.hole(YOU).unwrap().body.at;
    let goal = place(&netcode).lerp(CENTRE, 0.5);
    let onward = crate::devastation::arena::towards(place(&netcode), goal);
    let mut sides = Vec::new();
    for _ in 0..170 {
        netcode.play(FRAME, Some(goal));
        let past = (place(&netcode) - goal).dot(onward);
        sides.extend((past.abs() > 30.0).then_some(past > 0.0));
    }
    sides.dedup();
    sides.len() - 1
}

#[test]
fn without_the_tricks_the_hole_cannot_be_parked() {
    assert!(overshoots(Conditions { prediction: false, interpolation: false, lag: 150 }) >= 4);
    assert_eq!(overshoots(Conditions::START), 0);
}

#[test]
fn the_server_has_your_hole_behind_and_your_rivals_ahead() {
    let mut netcode = Netcode::still(Conditions::START);
    let (mut frames, mut ahead) = ([0; 2], [0; 2]);
    while !netcode.is_finished() {
        netcode.play(FRAME, None);
        for (seat, drawn) in netcode.session.living().filter(|it| it.1.velocity.length() > 200.0) {
            let real = netcode.session.host.melee().game.holes[seat].body.at;
            let whose = usize::from(seat != YOU);
            frames[whose] += 1;
            ahead[whose] += usize::from((real - drawn.at).dot(drawn.velocity) > 0.0);
        }
    }
    assert!(frames.iter().all(|&count| count > 500), "{frames:?}");
    assert!(ahead[0] < frames[0] / 5 && ahead[1] > frames[1] * 4 / 5, "{ahead:?} of {frames:?}");
    assert!(netcode.session.host.melee().game.bosses.is_empty());
}
