//! The four giants and the Sun.

use super::light::sunlight_through_air;
use super::paint::{CELLS, CLEAR, DISC, Ellipse, Extent, Paint, STREAKS, ink, layer};
use crate::art::colour::Colour;

/// Centred far above the north pole, so that its stops cross the disc as lines of latitude do on
/// a globe tipped towards us. The pole is at 33% and the disc ends at 100%.
const LATITUDES: Ellipse = [50, -50, 190, 150];

#[rustfmt::skip]
pub fn neptune() -> Paint {
    let surface = vec![
        layer("bands").wash(LATITUDES, &[
            (34, 0x2a3cb8ff), (44, 0x3c5ce8ff), (46, 0x3250dcff), (53, 0x4670f4ff), (55, 0x3a5ee8ff),
            (66, 0x3250dcff), (73, 0x4670f4ff), (79, 0x3c5ce8ff), (81, 0x2a3cb8ff), (87, 0x2a3cb8ff),
            (89, 0x3c5ce8ff), (100, 0x3250dcff),
        ]),
        layer("winds").ripples(0x55bbff0e, 7, &STREAKS),
        layer("dark spot")
            .wash([39, 52, 22, 12], &ink(0x88bbff66, 78))
            .spots(&ink(0x2430a8ff, 85), &[[37, 50, 18, 10], [64, 76, 7, 2]])
            .wash([36, 50, 14, 7], &ink(0x141870ff, 30)),
        layer("cirrus").spots(&ink(0xeef6ffcc, 30), &[
            [40, 60, 17, 2], [52, 58, 11, 1], [62, 27, 19, 2], [71, 30, 14, 1], [52, 25, 11, 1], [38, 75, 11, 1],
        ]),
    ];
    Paint { signature: Colour(0x4670f4ff), tilt: -14, surface, light: sunlight_through_air(0x10085000, 0x5599ff00) }
}

/// It lies on its side, so its bands are rings around a pale pole that faces us.
#[rustfmt::skip]
pub fn uranus() -> Paint {
    let surface = vec![
        layer("bands").wash([50, 22, 88, 78], &[
            (0, 0xe6fffaff), (17, 0xccf8f2ff), (19, 0xb4eeecff), (28, 0xc0f4f0ff), (33, 0xccf8f2ff),
            (35, 0x9ce4e6ff), (47, 0x92e0e4ff), (49, 0xa4eaeaff), (54, 0x9ce4e6ff), (56, 0x80d6e0ff),
            (70, 0x78d0deff), (72, 0x8cdee4ff), (78, 0x80d6e0ff), (80, 0x6cc6daff), (100, 0x78d0deff),
        ]),
        layer("winds").ripples(0x2299bb07, 3, &[[50, 22, 88, 78], [50, 22, 62, 55]]),
        layer("storms").spots(&ink(0xffffff99, 30), &[[50, 70, 13, 2], [57, 73, 8, 1], [44, 86, 9, 1]]),
    ];
    Paint { signature: Colour(0x92e0e4ff), tilt: 68, surface, light: sunlight_through_air(0x0c407000, 0x88eeff00) }
}

#[rustfmt::skip]
pub fn saturn() -> Paint {
    const RING: Ellipse = [50, 50, 66, 24];
    let ring = [
        (76, CLEAR), (77, 0x886650ff), (80, 0xb89874ff), (81, 0xe4d0acff), (86, 0xfcecccff), (90, 0xe4d0acff),
        (91, 0x664838ff), (92, 0x664838ff), (93, 0xd8bc94ff), (99, 0xb89874ff), (100, CLEAR),
    ];
    let surface = vec![
        layer("far ring").wash(RING, &ring).reaching(Extent::Beyond),
        layer("bands").wash(LATITUDES, &[
            (34, 0x98905cff), (39, 0xc09c54ff), (40, 0xdcac58ff), (45, 0xecc068ff), (46, 0xd49c48ff),
            (49, 0xdcac58ff), (50, 0xf8d480ff), (55, 0xecc068ff), (56, 0xe0a048ff), (61, 0xe8b058ff),
            (62, 0xffe098ff), (68, 0xf8d480ff), (69, 0xecc068ff), (76, 0xe0a048ff), (88, 0xecc068ff),
            (89, 0xf8d480ff), (92, 0xecc068ff), (93, 0xd49c48ff), (100, 0xc09c54ff),
        ]),
        layer("winds").ripples(0x8844110a, 1, &[[50, -50, 190, 150], [50, -50, 146, 115], [50, -50, 106, 84]]),
        layer("ring shadow").wash([50, 38, 76, 42], &[(68, CLEAR), (80, 0x44221133), (89, 0x44221188), (100, CLEAR)]),
        layer("near ring").wash(RING, &ring).reaching(Extent::Near),
    ];
    Paint { signature: Colour(0xecc068ff), tilt: -20, surface, light: sunlight_through_air(0x50241c00, 0xffcc7700) }
}

#[rustfmt::skip]
pub fn jupiter() -> Paint {
    let surface = vec![
        layer("belts").wash([50, -100, 270, 200], &[
            (50, 0x94786cff), (56, 0xc09878ff), (57, 0xecd0acff), (60, 0xf8e8d0ff), (61, 0xc8844cff),
            (63, 0xdca068ff), (64, 0xf8e8d0ff), (66, 0xfff4e4ff), (67, 0xb4582cff), (72, 0xd07c44ff),
            (73, 0xfff4e4ff), (76, 0xf0c488ff), (79, 0xfff4e4ff), (80, 0xd07c44ff), (85, 0xb4582cff),
            (86, 0xf8e8d0ff), (90, 0xecd0acff), (91, 0xc8844cff), (94, 0xecd0acff), (100, 0x94786cff),
        ]),
        layer("eddies")
            .spots(&ink(0xb85c30ff, 78), &[[22, 32, 13, 2], [50, 33, 11, 2], [79, 32, 13, 2]])
            .spots(&ink(0xfff4e4ff, 78), &[[35, 32, 7, 2], [64, 32, 7, 2], [17, 43, 12, 2], [44, 45, 11, 2], [74, 44, 13, 2], [22, 57, 13, 2]])
            .spots(&ink(0xffddbb99, 60), &[
                [28, 38, 18, 1], [66, 39, 21, 1], [42, 64, 11, 2], [31, 66, 10, 1], [18, 63, 12, 1], [88, 62, 11, 1],
            ])
            .spots(&ink(0x77331166, 60), &[[48, 37, 10, 1], [24, 41, 12, 1], [76, 36, 9, 1], [28, 68, 14, 1], [64, 24, 16, 2]])
            .spots(&ink(0x66778866, 30), &[[31, 47, 11, 2], [60, 47, 11, 2]])
            .ripples(0xbb66220c, 4, &STREAKS),
        layer("red spot")
            .wash([62, 67, 19, 11], &ink(0xb4582cff, 92))
            .wash([63, 69, 18, 11], &ink(0xf8e8d0ff, 92))
            .wash([63, 68, 14, 8], &ink(0xcc4424ff, 92))
            .wash([62, 67, 11, 6], &ink(0xf08450ff, 85))
            .wash([64, 68, 10, 5], &ink(0xd8502cff, 85))
            .wash([63, 69, 6, 3], &ink(0xf08450ff, 78))
            .wash([62, 68, 5, 3], &ink(0xcc4424ff, 78)),
        layer("white ovals").spots(&ink(0xfff4e4ff, 78), &[[29, 82, 3, 2], [39, 83, 3, 1], [50, 84, 3, 1], [70, 23, 2, 1]]),
    ];
    Paint { signature: Colour(0xdca068ff), tilt: 6, surface, light: sunlight_through_air(0x44142400, 0xffbb8800) }
}

#[rustfmt::skip]
pub fn sun() -> Paint {
    let surface = vec![
        layer("streamers")
            .spots(&ink(0xff771199, 10), &[[24, 22, 26, 26], [85, 32, 20, 20], [64, 84, 25, 25], [13, 70, 17, 17], [58, 9, 16, 16]])
            .reaching(Extent::Beyond),
        layer("photosphere").wash(DISC, &[(0, 0xffee55ff), (100, 0xffdd33ff)]),
        layer("granules")
            .ripples(0xff55001c, 7, &CELLS)
            .ripples(0xffee4420, 4, &CELLS)
            .ripples(0xff55000b, 2, &CELLS),
        layer("faculae").spots(&ink(0xffffaa88, 10), &[[70, 24, 17, 9], [24, 58, 11, 15], [60, 80, 16, 8]]),
        layer("sunspots")
            .spots(&ink(0xee660077, 10), &[[80, 37, 9, 5], [27, 76, 7, 4]])
            .spots(&ink(0xbb3300dd, 60), &[[83, 36, 2, 2], [82, 38, 1, 1], [78, 37, 1, 1], [75, 39, 1, 1], [25, 75, 2, 1], [29, 77, 1, 1]]),
    ];
    let light = vec![
        layer("core").wash(DISC, &[(0, 0xffffddcc), (25, 0xffffccaa), (55, 0xffff9955), (85, CLEAR)]),
        layer("limb").wash(DISC, &[(60, CLEAR), (83, 0xff880044), (94, 0xff550088), (100, 0xee3300bb)]),
        layer("corona")
            .wash([50, 50, 72, 72], &[(67, CLEAR), (69, 0xffbb44dd), (70, 0xff8822aa), (76, 0xff66114c), (87, 0xff441118), (100, CLEAR)])
            .reaching(Extent::Beyond),
    ];
    Paint { signature: Colour(0xffcc33ff), tilt: 0, surface, light }
}
