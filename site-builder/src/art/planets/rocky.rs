//! The five small worlds. Craters are lit from straight above, since a shadow painted into one
//! would turn with the body.

use super::light::{sunlight, sunlight_through_air};
use super::paint::{CLEAR, DISC, Paint, Stop, ink, layer};
use crate::art::colour::Colour;

/// A floor that darkens towards its wall, a bright rim, and the dust thrown out around it.
fn crater(floor: u32, rim: u32) -> [Stop; 5] {
    [(20, floor | 0x44), (58, floor | 0xaa), (68, rim | 0xcc), (80, rim | 0x44), (100, CLEAR)]
}

#[rustfmt::skip]
pub fn moon() -> Paint {
    let surface = vec![
        layer("highlands").wash(DISC, &[(40, 0xe6e7ecff), (100, 0xd0d3dcff)]).mottle(0x4455770b, 7),
        layer("maria")
            .spots(&ink(0x9aa1b4ff, 72), &[
                [34, 27, 16, 14], [18, 44, 13, 20], [27, 55, 13, 11], [38, 65, 10, 9],
                [22, 67, 7, 7], [58, 28, 11, 11], [67, 43, 13, 11], [80, 56, 8, 11],
                [66, 60, 6, 7], [85, 33, 7, 8], [46, 42, 8, 6], [46, 11, 17, 4],
            ])
            .spots(&ink(0x757d96cc, 45), &[
                [33, 26, 12, 10], [16, 46, 8, 15], [58, 28, 8, 8], [68, 43, 10, 8], [85, 33, 5, 6],
            ]),
        layer("rays").spots(&ink(0xffffffcc, 0), &[[47, 82, 17, 15], [30, 45, 8, 8]]),
        layer("craters").spots(&crater(0x757d9600, 0xffffff00), &[
            [47, 82, 8, 7], [30, 45, 5, 5], [66, 78, 6, 6], [53, 58, 5, 5], [31, 82, 4, 4],
            [72, 17, 5, 4], [57, 70, 3, 3], [79, 73, 3, 4], [38, 14, 4, 3],
        ]),
    ];
    Paint { signature: Colour(0xd0d3dcff), tilt: 0, surface, light: sunlight(0x262c5000, 0xdde6ff00) }
}

#[rustfmt::skip]
pub fn mercury() -> Paint {
    let surface = vec![
        layer("rock").wash(DISC, &[(30, 0xb3937aff), (100, 0x9a7c68ff)]),
        layer("plains")
            .spots(&ink(0x6b555099, 45), &[[24, 64, 22, 17], [44, 78, 20, 14], [76, 34, 17, 23], [52, 12, 19, 9]])
            .spots(&ink(0xe6c59c99, 45), &[[33, 31, 23, 21], [66, 66, 17, 14]])
            .mottle(0x33221111, 5),
        layer("craters").spots(&crater(0x553c3300, 0xeed8bb00), &[
            [33, 32, 17, 17], [68, 63, 13, 13], [66, 24, 9, 8], [27, 68, 9, 9], [45, 44, 6, 6],
            [48, 84, 8, 6], [86, 43, 5, 8], [10, 47, 4, 7], [47, 64, 5, 5], [62, 42, 4, 4],
            [46, 9, 6, 4], [78, 74, 5, 5], [29, 28, 4, 4], [21, 55, 3, 3], [74, 37, 3, 3],
            [63, 85, 3, 3], [54, 19, 3, 3], [36, 57, 2, 2], [36, 79, 2, 2], [80, 23, 3, 3],
        ]),
    ];
    Paint { signature: Colour(0xb3937aff), tilt: 0, surface, light: sunlight(0x2a182800, 0xeed8bb00) }
}

#[rustfmt::skip]
pub fn mars() -> Paint {
    let surface = vec![
        layer("dust").wash(DISC, &[(30, 0xe8703aff), (100, 0xd4512cff)]),
        layer("plains")
            .spots(&ink(0x9c3a28ff, 78), &[
                [66, 46, 7, 13], [70, 55, 13, 10], [85, 60, 15, 8], [56, 61, 16, 6], [40, 59, 11, 4],
                [30, 64, 12, 7], [16, 66, 14, 7], [39, 71, 13, 5], [64, 37, 4, 6], [76, 68, 12, 5],
                [29, 27, 12, 6], [23, 33, 6, 6], [39, 24, 9, 3],
            ])
            .spots(&ink(0x66282499, 30), &[[68, 51, 9, 14], [26, 66, 17, 7], [83, 62, 13, 7], [28, 28, 10, 5]]),
        layer("deserts")
            .spots(&ink(0xffaa6699, 30), &[[46, 41, 16, 11], [60, 78, 14, 9], [83, 36, 11, 11]])
            .mottle(0x6611000d, 6),
        layer("canyon").spots(&ink(0x662824cc, 45), &[[19, 49, 13, 2], [29, 51, 9, 2]]),
        layer("craters").spots(&crater(0x9c3a2800, 0xffaa6600), &[[51, 31, 5, 5], [79, 31, 4, 4], [42, 83, 5, 4], [47, 50, 3, 3]]),
        layer("polar cap")
            .wash([50, 5, 32, 17], &ink(0xffddcc66, 45))
            .spots(&ink(0xfff4eeff, 85), &[[50, 3, 24, 10], [43, 11, 9, 5], [58, 11, 9, 3], [50, 100, 15, 5]]),
    ];
    Paint { signature: Colour(0xe8703aff), tilt: 16, surface, light: sunlight_through_air(0x400c2000, 0xffaa8800) }
}

/// Each oval of cloud covers all but a crescent of the one below, and the crescents wind inwards.
#[rustfmt::skip]
pub fn venus() -> Paint {
    let cream = [(60, 0xf7dc9cff), (95, 0xfff3d0ff), (100, CLEAR)];
    let ochre = [(60, 0xf2cd82ff), (93, 0xe2a955ff), (100, CLEAR)];
    let mut swirls = layer("swirls");
    for (dark, pale) in [
        ([70, 88, 74, 34], [80, 91, 68, 29]),
        ([56, 88, 44, 19], [50, 92, 42, 16]),
        ([78, 60, 52, 18], [84, 58, 44, 14]),
        ([22, 24, 66, 36], [16, 19, 66, 34]),
        ([42, 24, 44, 21], [47, 21, 39, 19]),
        ([38, 20, 26, 13], [36, 22, 21, 10]),
    ] {
        swirls = swirls.wash(dark, &ochre).wash(pale, &cream);
    }
    let surface = vec![
        layer("haze").wash(DISC, &[(0, 0xf7dc9cff), (100, 0xf2cd82ff)]),
        swirls,
        layer("streaks").spots(&ink(0xe2a95599, 30), &[[39, 23, 12, 4], [76, 58, 20, 3], [46, 89, 20, 3]]),
    ];
    Paint { signature: Colour(0xf7dc9cff), tilt: -24, surface, light: sunlight_through_air(0x5c281800, 0xfff3d000) }
}

/// The Atlantic face: Africa and Europe to the right, the Americas to the left.
#[rustfmt::skip]
pub fn earth() -> Paint {
    let surface = vec![
        layer("sea")
            .wash(DISC, &[(20, 0x2682e0ff), (100, 0x1659c0ff)])
            .spots(&ink(0x44ccee77, 45), &[[66, 46, 25, 20], [73, 66, 16, 21], [28, 63, 20, 22], [20, 28, 20, 21]]),
        layer("land").spots(&ink(0x4cae58ff, 88), &[
            [60, 46, 12, 9], [72, 45, 12, 9], [60, 38, 7, 4], [75, 56, 10, 10], [74, 68, 7, 10],
            [73, 76, 4, 5], [85, 52, 5, 3], [85, 70, 2, 5], [89, 39, 6, 7],
            [57, 29, 4, 3], [64, 24, 7, 4], [79, 22, 15, 8], [69, 29, 2, 4], [86, 30, 9, 4], [66, 14, 5, 4], [56, 20, 2, 3],
            [24, 56, 8, 6], [30, 62, 10, 6], [29, 69, 7, 7], [28, 77, 4, 7], [29, 85, 2, 5],
            [16, 26, 13, 11], [27, 20, 8, 6], [31, 25, 4, 2], [11, 38, 5, 7], [14, 46, 3, 4], [18, 50, 4, 2], [22, 36, 2, 5], [26, 44, 3, 1],
        ]),
        layer("forest and desert")
            .spots(&ink(0x1c7a44cc, 30), &[[27, 61, 9, 7], [74, 58, 9, 7], [78, 20, 12, 5], [24, 21, 9, 6]])
            .spots(&ink(0xeed08aff, 55), &[[61, 43, 12, 7], [73, 43, 11, 7], [89, 39, 6, 7], [72, 73, 4, 6], [11, 33, 5, 8]]),
        layer("ice").spots(&ink(0xf4faffff, 85), &[[50, 1, 22, 6], [42, 9, 6, 5], [50, 100, 24, 6], [57, 95, 9, 3]]),
        layer("cloud")
            .spots(&ink(0xffffff55, 20), &[[42, 32, 18, 8], [51, 80, 22, 8], [47, 56, 15, 6]])
            .spots(&ink(0xffffffdd, 60), &[
                [40, 32, 12, 2], [44, 29, 7, 2], [35, 35, 8, 2], [50, 79, 14, 2], [46, 76, 7, 2],
                [58, 83, 12, 2], [48, 57, 9, 2], [54, 60, 7, 1], [11, 66, 10, 2], [16, 69, 7, 2],
                [86, 61, 11, 2], [68, 18, 11, 2], [17, 17, 12, 2],
            ]),
    ];
    Paint { signature: Colour(0x2682e0ff), tilt: -10, surface, light: sunlight_through_air(0x06144400, 0x77ccff00) }
}
