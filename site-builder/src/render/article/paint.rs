//! A planet taken apart. Each layer is the game's own planet with every other gradient shrunk to
//! nothing, so the figure cannot differ from the game and costs no second copy of the paint.

use accretion_game::figures::Dial;
use minijinja::{Value, context};

use super::experiments::dial;
use crate::art::planets::paint::{Extent, Layer};
use crate::art::planets::{Colours, Planet, painted};

/// As many as fit in a row on a phone, chosen to differ.
const SHOWN: [&str; 5] = ["moon", "earth", "saturn", "jupiter", "sun"];

/// The figure opens on this planet, at this layer.
const OPENING: (&str, u32) = ("earth", 4);

fn shown(colours: &Colours) -> impl Iterator<Item = Planet> {
    painted(colours).into_iter().filter(|planet| SHOWN.contains(&planet.name.as_str()))
}

pub fn layers(colours: &Colours) -> Value {
    let (opening, start) = OPENING;
    let (mut planets, mut most) = (Vec::new(), 0);
    for Planet { name, paint, .. } in shown(colours) {
        let surface = paint.surface.iter().map(|layer| describe(layer, paint.tilt));
        let light = paint.light.iter().map(|layer| describe(layer, 0));
        let layers: Vec<_> = surface.chain(light).collect();
        if name == opening {
            most = layers.len() as u32;
        }
        let gradients = paint.surface.iter().chain(&paint.light).map(|it| it.gradients.len());
        planets.push(context! { name, layers, gradients => gradients.sum::<usize>() });
    }
    context! { kind => "planet", planets, opening, dial => dial(Dial { least: 1, most, notch: 1, start }) }
}

fn describe(layer: &Layer, tilt: i16) -> Value {
    let ellipses: Vec<_> = layer.gradients.iter().map(|it| it.ellipse.to_vec()).collect();
    context! { name => layer.name, tilt, ellipses }
}

/// `data-paint="earth-1"` leaves only the lowest layer of an Earth.
pub fn stylesheet(colours: &Colours) -> String {
    let mut css = String::new();
    for Planet { name, paint, .. } in shown(colours) {
        let halves = [(&paint.surface, "before", "after"), (&paint.light, "after", "before")];
        let mut number = 0;
        for (layers, shown, hidden) in halves {
            for kept in 0..layers.len() {
                number += 1;
                let planet = format!("[data-paint={name}-{number}]");
                css += &format!(
                    "{planet}::{hidden}{{display:none}}{planet}::{shown}{{background-size:{}}}",
                    sizes(layers, kept)
                );
            }
        }
    }
    css
}

/// CSS lists backgrounds from the top down.
fn sizes(layers: &[Layer], kept: usize) -> String {
    let sizes = layers.iter().enumerate().flat_map(|(index, layer)| {
        layer.gradients.iter().map(move |gradient| match gradient.extent {
            _ if index != kept => "0 0",
            Extent::Near => "100% 50%",
            Extent::Disc | Extent::Beyond => "auto",
        })
    });
    sizes.rev().collect::<Vec<_>>().join(",")
}
