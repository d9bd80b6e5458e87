//! Paint as SVG, with the disc filling the square from 0 to 100.

use svg::node::element::{Circle, ClipPath, Group, RadialGradient, Rectangle, Stop};

use super::paint::{Extent, Gradient, Layer};
use super::{Likeness, Planet};

impl Likeness {
    pub fn svg(&self) -> Group {
        let [surface, light] = self.surface_and_light();
        surface.add(light)
    }

    pub fn surface_and_light(&self) -> [Group; 2] {
        let Some(portrait) = &self.portrait else { return self.planet.surface_and_light() };
        let picture = portrait.image().set("clip-path", format!("url(#{})", self.planet.name));
        [self.planet.outline().add(picture), Group::new()]
    }
}

impl Planet {
    /// A group for each layer, named by `data-layer`. Ids start with the planet's name.
    pub fn svg(&self) -> Group {
        let [surface, light] = self.surface_and_light();
        surface.add(light)
    }

    /// The light needs the surface to be in the same document.
    fn surface_and_light(&self) -> [Group; 2] {
        let tilt = format!("rotate({} 50 50)", self.paint.tilt);
        let surface = self.outline().add(self.group(&self.paint.surface).set("transform", tilt));
        [surface, self.group(&self.paint.light)]
    }

    fn outline(&self) -> Group {
        Group::new().add(ClipPath::new().set("id", self.name.as_str()).add(disc()))
    }

    fn group(&self, layers: &[Layer]) -> Group {
        layers.iter().fold(Group::new(), |all, layer| all.add(self.layer(layer)))
    }

    fn layer(&self, layer: &Layer) -> Group {
        let mut group = Group::new().set("data-layer", layer.name);
        let mut spills = false;
        for (index, gradient) in layer.gradients.iter().enumerate() {
            let id = format!("{}-{}{index}", self.name, layer.name.replace(' ', "-"));
            let fill = format!("url(#{id})");
            group = group.add(definition(gradient).set("id", id));
            group = if gradient.extent == Extent::Disc && !is_spot(gradient) {
                group.add(disc().set("fill", fill))
            } else {
                spills |= gradient.extent == Extent::Disc;
                group.add(bounds(gradient).set("fill", fill))
            };
        }
        if spills { group.set("clip-path", format!("url(#{})", self.name)) } else { group }
    }
}

fn disc() -> Circle {
    Circle::new().set("cx", 50).set("cy", 50).set("r", 50)
}

/// Whether it paints nothing outside its ellipse.
fn is_spot(gradient: &Gradient) -> bool {
    !gradient.repeats && gradient.stops.last().is_some_and(|(_, colour)| colour.alpha() == 0)
}

fn bounds(gradient: &Gradient) -> Rectangle {
    let [x, y, width, height] = gradient.ellipse;
    let top = if gradient.extent == Extent::Near { 50 } else { y - height };
    let corner = Rectangle::new().set("x", x - width).set("y", top);
    corner.set("width", 2 * width).set("height", y + height - top)
}

fn definition(gradient: &Gradient) -> RadialGradient {
    let [x, y, width, height] = gradient.ellipse;
    let mut element = RadialGradient::new()
        .set("gradientUnits", "userSpaceOnUse")
        .set("gradientTransform", format!("matrix({width} 0 0 {height} {x} {y})"))
        .set("cx", 0)
        .set("cy", 0);
    // CSS repeats from the last stop and SVG from the radius, so there the two must coincide.
    let mut period = 100;
    if let (true, Some(&(last, _))) = (gradient.repeats, gradient.stops.last()) {
        period = last;
        element = element.set("spreadMethod", "repeat");
    }
    stops(gradient, period).fold(element.set("r", f32::from(period) / 100.0), RadialGradient::add)
}

/// CSS fades to a clear stop without a change of colour, but SVG blends towards the colour that
/// the stop hides. So a clear stop is written once for each neighbour, in that neighbour's colour.
fn stops(gradient: &Gradient, period: u8) -> impl Iterator<Item = Stop> {
    let stops = &gradient.stops;
    stops.iter().enumerate().flat_map(move |(index, &(at, colour))| {
        let colours = if colour.alpha() == 0 {
            let neighbours = index.checked_sub(1).into_iter().chain([index + 1]);
            neighbours.filter_map(|i| stops.get(i)).map(|(_, seen)| seen.with_alpha(0)).collect()
        } else {
            vec![colour]
        };
        let offset = (u16::from(at) * 100 / u16::from(period)) as u8;
        colours.into_iter().map(move |colour| colour.svg_stop(offset))
    })
}
