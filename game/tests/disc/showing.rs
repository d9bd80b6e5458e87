//! The picture, the plots and the pace.

use accretion_game::disc::picture::{Colour, Picture, Raster, locate};
use accretion_game::disc::{
    Body, Disc, Following, Laws, Pace, Run, Setting, Settings, plots, vector,
};

use super::{circling, empty_space};

/// At this size a pixel is a unit, and the star is at 340, 340.
const SIDE: usize = 680;

fn star() -> Laws {
    Laws { star: 20.0, ..empty_space() }
}

fn run_of(bodies: Vec<Body>) -> Run {
    let mut run = Run::new(&Settings::new(0));
    run.disc = Disc::new(star(), bodies);
    run
}

fn paint(run: &Run) -> Raster {
    let mut picture = Picture::new([0xff0000, 0, 0, 0x00ff00, 0x0000ff].map(Colour::hex));
    picture.begin(run);
    picture.paint(run, SIDE);
    picture.raster
}

fn pixel(raster: &Raster, x: usize, y: usize) -> [u8; 4] {
    raster.pixels[y * raster.side + x]
}

#[test]
fn a_body_has_its_stages_colour_and_its_true_size_and_is_lit_from_the_star() {
    let raster = paint(&run_of(vec![circling(&star(), 0, 27, 100.0)]));
    let [red, green, blue, alpha] = pixel(&raster, 440, 340);
    assert!(green > 200 && red < 40 && blue < 40 && alpha == 255);
    let solid = raster.pixels.iter().filter(|pixel| pixel[3] == 255).count();
    assert!((145..177).contains(&solid), "{solid} pixels for a radius of 7.5");
    assert!(pixel(&raster, 435, 340)[1] > pixel(&raster, 445, 340)[1] + 80);
}

#[test]
fn a_tail_lies_behind_its_body_and_a_followed_orbit_goes_all_the_way_round() {
    let mut run = run_of(vec![circling(&star(), 0, 1, 200.0)]);
    let inked = |run: &Run| {
        let raster = paint(run);
        [(515, 435), (340, 140), (140, 340), (400, 400)].map(|(x, y)| pixel(&raster, x, y)[3] > 0)
    };
    assert_eq!(inked(&run), [true, false, false, false]);
    run.following = Following::Body(0);
    assert_eq!(inked(&run), [true, true, true, false]);
}

#[test]
fn plunging_unbound_and_outermost_bodies_can_be_painted() {
    for velocity in [vector(-0.3, 0.0), vector(-0.3, 1e-9), vector(0.0, 0.0), vector(2.0, 2.0)] {
        let mut run = run_of(vec![star().body(0, 700, vector(339.0, 0.0), velocity)]);
        run.following = Following::Body(0);
        assert_eq!(pixel(&paint(&run), 679, 340)[3], 255);
    }
}

#[test]
fn a_dot_keeps_its_ink_wherever_it_falls_between_pixels() {
    for shift in [0.0, 0.3, 0.5, 0.99] {
        let mut raster = Raster::default();
        raster.clear(8);
        raster.pen().dot(vector(4.0 + shift, 3.0 - shift), Colour::hex(0xffffff), 1.0);
        let ink: u32 = raster.pixels.iter().map(|pixel| u32::from(pixel[3])).sum();
        assert!((251..=255).contains(&ink));
    }
}

#[test]
fn a_click_picks_the_nearest_rim_within_reach() {
    let body = |id, mass, x| star().body(id, mass, vector(x, 170.0), vector(0.0, 0.0));
    let disc = Disc::new(star(), vec![body(0, 1, 10.0), body(1, 216, -20.0)]);
    let picked = |down| disc.nearest(locate(0.5, down), 20.0).map(|body| body.id);
    assert_eq!([picked(0.25), picked(0.75)], [Some(1), None]);
}

#[test]
fn the_spectrum_counts_every_body_in_its_stage() {
    let masses = [1, 1, 2, 3, 7, 8, 19, 20, 60, 61].into_iter().chain([100; 10]);
    let run = run_of(masses.map(|mass| circling(&star(), 0, mass, 100.0)).collect());
    let stages = plots::spectrum(&run);
    assert_eq!(stages.each_ref().map(|stage| stage.count), [3, 2, 2, 2, 11]);
    // Ten bodies of mass 100: a third of the way up from 1, and two thirds of the way across.
    assert!(stages[4].bars.ends_with("M670 1000 V600 H732 V1000 "), "{}", stages[4].bars);
}

#[test]
fn the_history_runs_from_the_first_step_to_the_present() {
    let mut run = Run::new(&Settings::new(0).with(Setting::Grains, 10));
    (0..25).for_each(|_| run.step());
    assert_eq!(plots::line(&run, |sample| sample.count), "M0 450 L800 450 L1000 450 ");
}

/// Runs frames at Speed 8 on a machine that has time for so many steps in each.
fn pace_after(frames: u32, hertz: f32, steps_a_frame: u32) -> (u32, Option<u32>) {
    let (mut pace, mut total) = (Pace::default(), 0);
    for _ in 0..frames {
        let limit = total + steps_a_frame;
        pace.advance(1.0 / hertz, 8, || {
            total += 1;
            total < limit
        });
    }
    (total, pace.slowed_to)
}

#[test]
fn speed_is_the_same_on_every_screen_and_a_slow_machine_is_told_how_slow() {
    assert_eq!(pace_after(64, 32.0, 99), (960, None));
    assert_eq!(pace_after(256, 128.0, 99), (960, None));
    assert_eq!(pace_after(128, 64.0, 3), (384, Some(40)));
    assert_eq!(pace_after(40, 64.0, 3), (120, None), "one slow spell is only a hiccup");
}
