//! The one light, from the upper left, that falls on every body but the Sun.

use super::paint::{CLEAR, DISC, Extent, Layer, layer};

/// `night` and `rim` are `0xRRGGBB00`. The night side is a deep shade of the planet's own colour,
/// never black, and a rim of reflected light keeps its outline off the dark page.
pub fn sunlight(night: u32, rim: u32) -> Vec<Layer> {
    let shade = [
        (38, CLEAR),
        (54, night | 0x18),
        (68, night | 0x48),
        (80, night | 0x88),
        (91, night | 0xbb),
        (100, night | 0xc4),
    ];
    vec![
        layer("day").wash([30, 26, 44, 44], &[(0, 0xffffee30), (45, 0xffffee14), (100, CLEAR)]),
        layer("night").wash([36, 33, 72, 72], &shade),
        layer("rim").wash([48, 47, 54, 54], &[(90, CLEAR), (96, rim | 0x22), (100, rim | 0x99)]),
    ]
}

/// Sunlight through air, which brightens the limb and spills a little past it on the day side.
pub fn sunlight_through_air(night: u32, air: u32) -> Vec<Layer> {
    let halo = [(88, CLEAR), (91, air | 0x77), (95, air | 0x22), (100, CLEAR)];
    let mut layers = vec![
        layer("halo").wash([49, 49, 54, 54], &halo).reaching(Extent::Beyond),
        layer("limb").wash(DISC, &[(82, CLEAR), (95, air | 0x28), (100, air | 0x88)]),
    ];
    layers.extend(sunlight(night, air));
    layers
}
