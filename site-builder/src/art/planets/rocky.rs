//! The five small worlds. Craters are lit from straight above, since a shadow painted into one
//! would turn with the body.

use super::light::{sunlight, sunlight_through_air};
use super::paint::{CELLS, CLEAR, DISC, Paint, STREAKS, Stop, ink, layer};
use crate::art::colour::Colour;

/// A floor that darkens towards its wall, a bright rim, and the dust thrown out around it.
fn crater(floor: u32, rim: u32) -> [Stop; 5] {
    [(20, floor | 0x55), (64, floor | 0xbb), (70, rim | 0xaa), (80, rim | 0x44), (100, CLEAR)]
}

#[rustfmt::skip]
pub fn moon() -> Paint {
    let surface = vec![
        layer("highlands").wash(DISC, &[(40, 0xf0f0f4ff), (100, 0xd8dae2ff)]),
        layer("maria")
            .spots(&ink(0x98a0b4ff, 85), &[
                [35, 26, 15, 12], [17, 42, 10, 16], [25, 53, 12, 9], [36, 62, 10, 8],
                [22, 63, 5, 6], [58, 28, 12, 10], [66, 41, 13, 11], [78, 52, 8, 11],
                [67, 52, 6, 6], [85, 32, 6, 7], [45, 37, 8, 5],
            ])
            .spots(&ink(0x757d96aa, 10), &[[32, 27, 16, 12], [18, 48, 11, 18], [63, 36, 13, 15]])
            .ripples(0x4455770b, 6, &CELLS),
        layer("rays").spots(&ink(0xffffffcc, 0), &[[50, 81, 19, 16]]),
        layer("craters").spots(&crater(0x757d9600, 0xffffff00), &[
            [50, 81, 10, 8], [22, 53, 3, 4], [40, 21, 3, 3], [70, 74, 7, 7], [54, 60, 4, 4], [33, 82, 4, 4],
            [69, 15, 5, 4], [63, 85, 3, 3],
        ]),
    ];
    Paint { signature: Colour(0xd8dae2ff), tilt: 0, surface, light: sunlight(0x30386000, 0xdde6ff00) }
}

#[rustfmt::skip]
pub fn mercury() -> Paint {
    let surface = vec![
        layer("rock").wash(DISC, &[(30, 0xd4ac88ff), (100, 0xbc9474ff)]),
        layer("plains")
            .spots(&ink(0x6b555099, 45), &[[24, 64, 22, 17], [44, 78, 20, 14], [76, 34, 17, 23], [52, 12, 19, 9]])
            .spots(&ink(0xe6c59c99, 45), &[[33, 31, 23, 21], [66, 66, 17, 14]])
            .ripples(0x4422110e, 5, &CELLS),
        layer("craters").spots(&crater(0x66483800, 0xeed8bb00), &[
            [33, 32, 17, 17], [68, 63, 13, 13], [66, 24, 9, 8], [27, 68, 9, 9], [45, 44, 6, 6],
            [48, 84, 8, 6], [86, 43, 5, 8], [10, 47, 4, 7], [47, 64, 5, 5], [62, 42, 4, 4],
            [46, 9, 6, 4], [78, 74, 5, 5], [29, 28, 4, 4], [21, 55, 3, 3], [74, 37, 3, 3],
            [63, 85, 3, 3], [54, 19, 3, 3], [36, 57, 2, 2], [36, 79, 2, 2], [80, 23, 3, 3],
        ]),
    ];
    Paint { signature: Colour(0xd4ac88ff), tilt: 0, surface, light: sunlight(0x38203000, 0xeed8bb00) }
}

#[rustfmt::skip]
pub fn mars() -> Paint {
    let surface = vec![
        layer("dust").wash(DISC, &[(30, 0xf87c40ff), (100, 0xec5c30ff)]),
        layer("plains")
            .spots(&ink(0xb8442cff, 85), &[
                [72, 48, 11, 11], [70, 57, 19, 9], [89, 58, 13, 10], [54, 63, 16, 6], [42, 60, 9, 4],
                [30, 66, 14, 7], [13, 63, 14, 8], [41, 72, 15, 5], [80, 41, 13, 4], [62, 50, 9, 3], [16, 74, 12, 3], [78, 68, 14, 6],
                [27, 27, 14, 6], [17, 32, 10, 6], [40, 24, 11, 3],
            ])
            .spots(&ink(0x66282488, 10), &[[73, 53, 15, 13], [26, 66, 21, 8], [24, 29, 13, 6]]),
        layer("deserts")
            .spots(&ink(0xffaa6699, 10), &[[48, 41, 20, 13], [62, 80, 16, 9]])
            .ripples(0x66110009, 6, &CELLS),
        layer("canyon").spots(&ink(0x772824bb, 45), &[[21, 48, 15, 2], [31, 50, 11, 2], [26, 45, 6, 1]]),
        layer("craters").spots(&crater(0xa8402c00, 0xffaa6600), &[[55, 33, 6, 6], [62, 41, 3, 3], [40, 84, 5, 4]]),
        layer("polar cap")
            .wash([50, 5, 34, 18], &ink(0xffddcc77, 30))
            .spots(&ink(0xfff4eeff, 85), &[[50, 3, 26, 10], [42, 11, 12, 4], [58, 12, 11, 2], [50, 100, 15, 5]]),
    ];
    Paint { signature: Colour(0xf87c40ff), tilt: 16, surface, light: sunlight_through_air(0x480c2400, 0xff886600) }
}

/// Each oval of cloud covers all but a crescent of the one below, and the crescents wind inwards.
#[rustfmt::skip]
pub fn venus() -> Paint {
    let cream = [(55, 0xffe8b0ff), (96, 0xfffae4ff), (100, CLEAR)];
    let ochre = [(60, 0xffe8b0ff), (93, 0xecb860ff), (100, CLEAR)];
    let mut swirls = layer("swirls");
    for (dark, pale) in [
        ([60, 72, 80, 34], [70, 76, 76, 31]),
        ([58, 77, 46, 21], [52, 79, 44, 18]),
        ([60, 80, 30, 12], [65, 78, 26, 10]),
        ([30, 22, 68, 32], [20, 18, 68, 31]),
        ([42, 27, 42, 19], [47, 24, 39, 17]),
        ([42, 24, 27, 11], [38, 26, 23, 9]),
    ] {
        swirls = swirls.wash(dark, &ochre).wash(pale, &cream);
    }
    let surface = vec![
        layer("haze").wash(DISC, &[(0, 0xfffae4ff), (100, 0xffe8b0ff)]),
        swirls,
        layer("streaks").ripples(0xdd88110b, 7, &STREAKS),
    ];
    Paint { signature: Colour(0xffe8b0ff), tilt: -24, surface, light: sunlight_through_air(0x70381800, 0xffdd9900) }
}

/// The Atlantic face: Africa and Europe to the right, the Americas to the left.
#[rustfmt::skip]
pub fn earth() -> Paint {
    let (sea, cloud) = (ink(0x1468d8ff, 88), ink(0xeef6ffff, 85));
    let surface = vec![
        layer("sea").wash(DISC, &[(0, 0x1468d8ff), (100, 0x1468d8ff)]),
        // A patch of sea over a patch of cloud leaves a curl.
        layer("storms")
            .wash([35, 31, 20, 12], &cloud).wash([30, 28, 22, 13], &sea)
            .wash([35, 31, 12, 7], &cloud).wash([32, 29, 13, 8], &sea)
            .wash([60, 78, 23, 12], &cloud).wash([65, 81, 25, 13], &sea)
            .wash([59, 79, 14, 7], &cloud).wash([62, 81, 15, 7], &sea),
        layer("shallows").spots(&ink(0x44ccee66, 45), &[[66, 46, 25, 20], [73, 66, 16, 21], [28, 63, 18, 20], [18, 30, 18, 23]]),
        layer("land").spots(&ink(0x48b050ff, 88), &[
            [60, 46, 12, 9], [72, 45, 12, 9], [60, 38, 7, 4], [75, 56, 10, 10], [74, 68, 7, 10],
            [73, 76, 4, 5], [85, 52, 5, 3], [85, 70, 2, 5], [89, 39, 6, 7],
            [58, 29, 4, 3], [64, 25, 7, 4], [79, 22, 15, 8], [69, 29, 2, 4], [86, 30, 9, 4], [70, 14, 8, 4], [56, 20, 2, 3],
            [24, 56, 8, 6], [30, 62, 10, 6], [29, 69, 7, 7], [28, 77, 4, 7], [29, 85, 2, 5],
            [16, 26, 13, 11], [26, 18, 8, 8], [31, 25, 4, 2], [11, 38, 5, 7], [14, 46, 3, 4], [18, 50, 4, 2], [22, 36, 2, 5], [26, 44, 3, 1],
        ]),
        layer("forest and desert")
            .spots(&ink(0x1c7a44aa, 10), &[[27, 61, 10, 8], [74, 59, 10, 8], [78, 20, 13, 6], [24, 21, 10, 7]])
            .spots(&ink(0xe8c878ff, 88), &[[59, 44, 11, 7], [60, 38, 7, 4], [72, 43, 12, 7], [89, 39, 6, 7], [86, 34, 4, 4]])
            .spots(&ink(0x48b050ff, 30), &[[60, 51, 11, 5], [74, 50, 12, 6]])
            .spots(&ink(0xeed08a99, 10), &[[73, 73, 6, 8], [12, 32, 8, 11], [87, 31, 10, 6]]),
        layer("ice").spots(&cloud, &[[50, 1, 26, 7], [41, 8, 10, 4], [57, 8, 9, 2], [50, 100, 26, 7]]),
        layer("cloud")
            .spots(&ink(0xffffffdd, 60), &[
                [46, 55, 12, 2], [42, 53, 8, 1], [53, 57, 10, 1], [10, 64, 13, 2], [17, 67, 9, 1], [87, 60, 14, 2], [80, 62, 9, 1], [72, 88, 14, 2],
            ])
            .ripples(0xffffff06, 6, &STREAKS),
    ];
    Paint { signature: Colour(0x1468d8ff), tilt: -10, surface, light: sunlight_through_air(0x06144c00, 0x55bbff00) }
}
