//! The one light, from the upper left, that falls on every body but the Sun.

use super::paint::{CLEAR, DISC, Extent, Layer, layer};

/// `night` and `rim` are `0xRRGGBB00`. The night side is a deep shade of the planet's own colour,
/// never black, and a rim of reflected light keeps its outline off the dark page.
pub fn sunlight(night: u32, rim: u32) -> Vec<Layer> {
    let shade = [
        (44, CLEAR),
        (58, night | 0x14),
        (70, night | 0x3c),
        (82, night | 0x7a),
        (92, night | 0xac),
        (100, night | 0xbb),
    ];
    vec![
        layer("day").wash([30, 26, 44, 44], &[(0, 0xffffff3c), (45, 0xffffff1c), (100, CLEAR)]),
        layer("night").wash([36, 33, 72, 72], &shade),
        layer("rim").wash([48, 47, 54, 54], &[(88, CLEAR), (95, rim | 0x24), (100, rim | 0x99)]),
    ]
}

/// Sunlight through air, which brightens the limb and spills a little past it on the day side.
pub fn sunlight_through_air(night: u32, air: u32) -> Vec<Layer> {
    let halo = [(86, CLEAR), (90, air | 0x55), (94, air | 0x1c), (100, CLEAR)];
    let mut layers = vec![
        layer("halo").wash([49, 49, 55, 55], &halo).reaching(Extent::Beyond),
        layer("limb").wash(DISC, &[(72, CLEAR), (91, air | 0x30), (100, air | 0x99)]),
    ];
    layers.extend(sunlight(night, air));
    layers
}
