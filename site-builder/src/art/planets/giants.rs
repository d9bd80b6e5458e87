//! The four giants and the Sun.

use super::light::sunlight_through_air;
use super::paint::{CLEAR, DISC, Ellipse, Extent, Paint, ink, layer};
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
        layer("winds")
            .spots(&ink(0x1c248855, 60), &[[70, 38, 34, 3], [22, 22, 26, 2], [76, 53, 26, 2]])
            .spots(&ink(0x88bbff44, 60), &[[30, 33, 32, 2], [66, 62, 34, 3], [40, 85, 28, 2]]),
        layer("dark spots").spots(
            &[(30, 0x161c74ff), (66, 0x1f2c9cff), (76, 0x88bbff55), (100, CLEAR)],
            &[[37, 50, 20, 12], [66, 76, 8, 4]],
        ),
        layer("cirrus").spots(&ink(0xeef6ffdd, 30), &[
            [41, 60, 14, 2], [52, 58, 9, 1], [62, 27, 15, 2], [71, 30, 11, 1], [53, 25, 9, 1], [38, 73, 8, 1], [66, 76, 3, 1],
        ]),
    ];
    Paint { signature: Colour(0x4670f4ff), tilt: -14, surface, light: sunlight_through_air(0x0c084400, 0x77aaff00) }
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
        layer("storms").spots(&ink(0xffffff99, 30), &[[50, 70, 13, 2], [57, 73, 8, 1], [44, 86, 9, 1]]),
    ];
    Paint { signature: Colour(0x92e0e4ff), tilt: 68, surface, light: sunlight_through_air(0x0c386000, 0xccffff00) }
}

#[rustfmt::skip]
pub fn saturn() -> Paint {
    const RING: Ellipse = [50, 50, 65, 19];
    let ring = [
        (77, CLEAR), (78, 0xa88458ff), (82, 0xe8cc98ff), (83, 0xfff0ccff), (91, 0xf4dcacff),
        (92, 0x554030ff), (93, 0x554030ff), (94, 0xe8cc98ff), (99, 0xc8a874ff), (100, CLEAR),
    ];
    let surface = vec![
        layer("far ring").wash(RING, &ring).reaching(Extent::Beyond),
        layer("bands").wash(LATITUDES, &[
            (34, 0x8c9488ff), (38, 0xb0a078ff), (39, 0xd4ac68ff), (44, 0xe4c07cff), (45, 0xc89854ff),
            (48, 0xd4ac68ff), (49, 0xf0d090ff), (54, 0xe4c07cff), (55, 0xd8a45cff), (59, 0xe0b068ff),
            (60, 0xf8e0a4ff), (64, 0xf0d090ff), (65, 0xfce8b8ff), (71, 0xf0d090ff), (72, 0xd8a45cff),
            (83, 0xe4c07cff), (84, 0xf0d090ff), (88, 0xe4c07cff), (89, 0xc89854ff), (93, 0xd4ac68ff),
            (94, 0xe4c07cff), (100, 0xb0a078ff),
        ]),
        layer("ring shadow").wash([50, 35, 78, 38], &[(68, CLEAR), (82, 0x44221133), (92, 0x44221199), (100, CLEAR)]),
        layer("near ring").wash(RING, &ring).reaching(Extent::Near),
    ];
    Paint { signature: Colour(0xf0d090ff), tilt: -20, surface, light: sunlight_through_air(0x40201c00, 0xffe8bb00) }
}

#[rustfmt::skip]
pub fn jupiter() -> Paint {
    let surface = vec![
        layer("belts").wash([50, -150, 420, 250], &[
            (60, 0x94786cff), (65, 0xc0a084ff), (66, 0xecd8bcff), (68, 0xecd8bcff), (69, 0xc08858ff),
            (70, 0xd4a474ff), (71, 0xf8ecd8ff), (73, 0xf8ecd8ff), (74, 0xac5c38ff), (77, 0xc87848ff),
            (78, 0xf8ecd8ff), (80, 0xecc894ff), (82, 0xf8ecd8ff), (83, 0xc87848ff), (87, 0xac5c38ff),
            (88, 0xf8ecd8ff), (91, 0xecd8bcff), (92, 0xc08858ff), (94, 0xd4bc9cff), (100, 0x94786cff),
        ]),
        layer("turbulence")
            .spots(&ink(0xb4643cff, 80), &[[20, 33, 12, 2], [47, 34, 9, 2], [77, 33, 13, 2], [33, 43, 10, 2], [64, 43, 12, 2], [18, 56, 13, 2], [34, 68, 9, 2]])
            .spots(&ink(0xf8ecd8ff, 80), &[[33, 33, 7, 2], [61, 33, 7, 2], [18, 43, 7, 2], [48, 44, 6, 2], [82, 43, 8, 2], [38, 57, 9, 2], [20, 68, 8, 2]])
            .spots(&ink(0xffe4c099, 60), &[[28, 38, 16, 1], [68, 39, 19, 1], [42, 63, 8, 2], [30, 61, 7, 1], [19, 63, 9, 1], [62, 13, 16, 1], [36, 22, 12, 1]])
            .spots(&ink(0x77331166, 60), &[[48, 38, 8, 1], [28, 65, 12, 1], [88, 60, 10, 1], [66, 23, 14, 2], [40, 10, 14, 1], [56, 87, 20, 1]])
            .spots(&ink(0x66778855, 30), &[[35, 47, 9, 2], [66, 47, 10, 2]]),
        layer("red spot")
            .wash([63, 67, 18, 11], &[(70, 0xf8ecd8ff), (88, 0xf8ecd8ff), (92, 0xac5c3888), (100, CLEAR)])
            .wash([63, 67, 13, 8], &[(0, 0xb03820ff), (30, 0xcc4c2cff), (42, 0xec8454ff), (60, 0xdc6038ff), (92, 0xcc4c2cff), (100, CLEAR)]),
        layer("white ovals").spots(&ink(0xfff8eeff, 70), &[[30, 80, 3, 2], [41, 82, 2, 1], [52, 82, 3, 1], [72, 21, 2, 1]]),
    ];
    Paint { signature: Colour(0xe0965cff), tilt: 6, surface, light: sunlight_through_air(0x38142000, 0xffddbb00) }
}

#[rustfmt::skip]
pub fn sun() -> Paint {
    let surface = vec![
        layer("photosphere").wash(DISC, &[(0, 0xffee77ff), (100, 0xffcc33ff)]),
        layer("granules").mottle(0xff660020, 3).mottle(0xffffaa18, 8),
        layer("faculae").spots(&ink(0xffffcc99, 10), &[[71, 37, 15, 10], [28, 66, 13, 9]]),
        layer("sunspots").spots(
            &[(30, 0x882200ff), (48, 0xdd6600dd), (76, 0xee770099), (100, CLEAR)],
            &[[72, 36, 4, 3], [66, 39, 2, 2], [77, 39, 1, 1], [26, 66, 3, 3], [31, 68, 2, 1]],
        ),
    ];
    let light = vec![
        layer("core").wash(DISC, &[(0, 0xffffeecc), (40, 0xffffbb66), (80, CLEAR)]),
        layer("limb").wash(DISC, &[(55, CLEAR), (80, 0xff880044), (93, 0xff550088), (100, 0xee3300bb)]),
        layer("corona")
            .wash([50, 50, 72, 72], &[(68, CLEAR), (69, 0xffdd77ff), (71, 0xff992299), (77, 0xff77114c), (87, 0xff551118), (100, CLEAR)])
            .reaching(Extent::Beyond),
    ];
    Paint { signature: Colour(0xffcc33ff), tilt: 0, surface, light }
}
