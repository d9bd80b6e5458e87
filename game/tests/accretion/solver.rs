//! Each of the solver's mechanisms, on the smallest scene that shows it, switched on and off.

use accretion_game::accretion::FIELD;
use accretion_game::accretion::bodies::{ARRIVING_TIERS, Tier, radius};
use accretion_game::math::{Vec2, vec2};
use accretion_game::physics::{Body, Settings, World};
use accretion_game::random::Random;

use crate::scenes::*;

const GAME: Settings = Settings::GAME;

fn any_tier(random: &mut Random) -> Tier {
    random.below(10) as Tier
}

fn arriving_tier(random: &mut Random) -> Tier {
    random.below(ARRIVING_TIERS.into()) as Tier
}

#[test]
fn separating_two_bodies_leaves_them_no_speed() {
    owed_to(Settings { rigid_pass: false, ..GAME }, 0.05, 200, |settings, random| {
        let (a, b) = (radius(arriving_tier(random)), radius(arriving_tier(random)));
        let apart = vec2(random.between(-1.0, 1.0), random.between(0.1, 1.0));
        let apart = apart * ((a + b) * random.between(0.3, 0.95) / apart.length());
        let bodies = [Body::new(FIELD * 0.5, a), Body::new(FIELD * 0.5 + apart, b)];
        let mut world = world_of(Settings { gravity: 0.0, sleeping: false, ..settings }, &bodies);
        run(&mut world, SECOND / 2);
        assert!(world.deepest_overlap() < 0.1);
        world.bodies().iter().map(Body::speed).fold(0.0, f32::max)
    });
}

#[test]
fn a_dropped_body_stops_at_the_surface_it_lands_on() {
    owed_to(Settings { speculative: false, ..GAME }, 0.5, 600, |settings, random| {
        let (below, above) = (any_tier(random), any_tier(random));
        let room = MIDDLE - radius(above);
        let x = MIDDLE + random.between(-room, room) * random.unit() as f32;
        let mut world = world_of(settings, &[on_floor(below, MIDDLE), dropped(above, x)]);
        let mut deepest = 0.0f32;
        for _ in 0..2 * SECOND {
            world.step();
            deepest = deepest.max(world.deepest_overlap());
        }
        deepest
    });
}

#[test]
fn nothing_passes_through_a_wall_or_a_body_at_three_times_the_speed_of_a_fall() {
    owed_to(Settings { speculative: false, ..GAME }, 4.0, 200, |settings, random| {
        let mut world = World::new(FIELD, settings);
        for column in 0..8 {
            let at = vec2(75.0 + 150.0 * column as f32, random.between(1200.0, 1500.0));
            let velocity = vec2(random.between(-1.0, 1.0), random.between(0.0, 1.0)) * 10_000.0;
            world.add(Body::new(at, radius(random.below(3) as Tier)).moving(velocity));
        }
        let mut deepest = 0.0f32;
        for _ in 0..SECOND {
            world.step();
            deepest = deepest.max(world.deepest_overlap());
        }
        deepest
    });
}

#[test]
fn a_skidding_body_starts_to_roll_and_then_stops() {
    owed_to(Settings { friction_at_rim: false, ..GAME }, 0.02, 200, |settings, random| {
        let (tier, speed) = (arriving_tier(random), random.between(300.0, 1100.0));
        let mut world = world_of(settings, &[on_floor(tier, 100.0).moving(vec2(speed, 0.0))]);
        // The least that its rim slips over the floor, as a share of its speed, while it has some.
        let mut least_slip = 1.0f32;
        for _ in 0..3 * SECOND {
            world.step();
            let Body { velocity, rim_speed, .. } = world.bodies()[0];
            if velocity.x > speed / 4.0 {
                least_slip = least_slip.min((1.0 - rim_speed / velocity.x).abs());
            }
        }
        assert!(world.is_asleep() && world.bodies()[0].position.x < FIELD.x - radius(tier) - 1.0);
        least_slip
    });
}

#[test]
fn a_body_that_clips_a_shoulder_comes_to_rest_nearby() {
    owed_to(Settings { soak_spin: false, ..GAME }, 250.0, 600, |settings, random| {
        let (below, above) = (any_tier(random), arriving_tier(random));
        let span = radius(below) + radius(above);
        // Far wider than the game's, so that no wall does the stopping.
        let mut world = World::new(vec2(4.0 * FIELD.x, FIELD.y), settings);
        world.add(on_floor(below, 2.0 * FIELD.x));
        world.add(dropped(above, 2.0 * FIELD.x + span * random.between(0.05, 0.99)));
        run(&mut world, 6 * SECOND);
        (world.bodies()[1].position - world.bodies()[0].position).length() - span
    });
}

#[test]
fn an_earth_dropped_on_a_moon_does_not_come_back_up() {
    owed_to(Settings { spend_impacts: false, ..GAME }, 100.0, 200, |settings, random| {
        let mut earth =
            dropped(EARTH, MIDDLE + random.between(-110.0, 110.0) * random.unit() as f32);
        earth.position.y += random.between(0.0, 60.0);
        let mut world = world_of(settings, &[on_floor(MOON, MIDDLE), earth]);
        let mut fastest_rise = 0.0f32;
        for _ in 0..2 * SECOND {
            world.step();
            fastest_rise = fastest_rise.max(-world.bodies()[1].velocity.y);
        }
        fastest_rise
    });
}

/// `above` set down on the crown of any body. Half the cases are dead centre.
fn snowman(above: Tier, settings: Settings, random: &mut Random) -> World {
    let below = on_floor(any_tier(random), 1.5 * FIELD.x);
    let lean = random.between(-0.15, 0.15) * random.below(2) as f32;
    let up = vec2(lean, -(1.0 - lean * lean).sqrt()) * (below.radius + radius(above));
    let mut world = World::new(vec2(3.0 * FIELD.x, FIELD.y), settings);
    world.add(below);
    world.add(Body::new(below.position + up, radius(above)));
    world
}

#[test]
fn a_body_on_a_crown_is_visibly_rolling_off_within_half_a_second() {
    // Measured as the seconds it takes to travel a Moon's radius.
    owed_to(Settings { tipping: false, ..GAME }, 0.5, 400, |settings, random| {
        let mut world = snowman(any_tier(random), settings, random);
        let start = world.bodies()[1].position;
        seconds_until(&mut world, |world| (world.bodies()[1].position - start).length() > 30.0)
    });
}

#[test]
fn a_body_on_a_crown_is_gone_within_two_seconds_or_one_if_small() {
    for (tiers, limit) in [(ARRIVING_TIERS, 1.0), (10, 2.0)] {
        owed_to(Settings { tipping: false, ..GAME }, limit, 400, |settings, random| {
            let mut world = snowman(random.below(tiers.into()) as Tier, settings, random);
            // Gone: on the floor, or past the other's shoulder.
            seconds_until(&mut world, |world| {
                let [below, above] = [0, 1].map(|index| world.bodies()[index]);
                let apart = above.position - below.position;
                above.position.y + above.radius > FIELD.y - 1.0 || apart.x.abs() > -apart.y
            })
        });
    }
}

#[test]
fn a_body_in_a_notch_or_against_a_wall_is_left_alone() {
    let rest = |tipping, bodies: &[Body]| {
        let mut world = world_of(Settings { tipping, ..GAME }, bodies);
        run(&mut world, 2 * SECOND);
        world.bodies().iter().map(|body| body.position).collect::<Vec<Vec2>>()
    };
    for seed in 0..100 {
        let mut random = Random::new(seed);
        let small = radius(arriving_tier(&mut random));
        // Two giants that fill the floor make a notch.
        let notch_y = FIELD.y - 300.0 - ((300.0 + small).powi(2) - 300.0f32.powi(2)).sqrt();
        let giants = [300.0, 900.0].map(|x| Body::new(vec2(x, FIELD.y - 300.0), 300.0));
        let notch = [giants[0], giants[1], Body::new(vec2(MIDDLE, notch_y), small)];
        assert_eq!(rest(true, &notch), rest(false, &notch));

        // On the crown of a body in the corner, but leaning on the wall.
        let big = small * random.between(1.05, 1.8);
        let height = ((big + small).powi(2) - (big - small).powi(2)).sqrt();
        let corner = Body::new(vec2(big, FIELD.y - big), big);
        let wall = [corner, Body::new(vec2(small, FIELD.y - big - height), small)];
        assert_eq!(rest(true, &wall), rest(false, &wall));
    }
}
