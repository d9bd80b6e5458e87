//! Paint as CSS: the surface on `::before`, and the light on `::after`.

use super::paint::{Extent, Gradient, Layer, overhang};
use super::{Likeness, Planet};

/// `:where` weighs nothing, so that a page can position a planet as it likes.
pub const SHARED_RULES: &str = "\
:where(.planet){position:relative;border-radius:50%}
.planet::before,.planet::after{content:\"\";position:absolute;inset:0;border-radius:50%;\
pointer-events:none;forced-color-adjust:none;print-color-adjust:exact}
.planet::before{transform:rotate(calc(var(--spin,0deg) + var(--tilt)))}
";

pub fn rules(Likeness { planet, portrait }: &Likeness) -> String {
    let Planet { name, radius, paint } = planet;
    format!(
        ".{name}{{--radius:{radius};--glow:{};--tilt:{}deg}}\n\
         .{name}::before{{{}}}\n.{name}::after{{{}}}\n",
        paint.signature,
        paint.tilt,
        declarations(&paint.surface),
        declarations(&paint.light),
    ) + &portrait.as_ref().map(|portrait| portrait.rules(name)).unwrap_or_default()
}

/// Paint that reaches past the disc gets a larger box, padded so that its content box is still
/// the disc. That box's rounded edge then clips the rest, with no need for a mask.
fn declarations(layers: &[Layer]) -> String {
    let overhang = overhang(layers);
    let top_down = layers.iter().flat_map(|layer| &layer.gradients).rev();
    let images: Vec<_> = top_down.map(|gradient| background(gradient, overhang)).collect();
    let images = images.join(",");
    match overhang {
        0 => format!("background:{images}"),
        _ => format!("inset:-{overhang}%;padding:{overhang}%;background:{images}"),
    }
}

fn background(gradient: &Gradient, overhang: i16) -> String {
    let [x, y, width, height] = gradient.ellipse;
    let (margin, placement) = match gradient.extent {
        Extent::Disc if overhang == 0 => (0, ""),
        Extent::Disc => (0, " content-box"),
        Extent::Beyond => (overhang, ""),
        Extent::Near => (overhang, " bottom/100% 50% no-repeat"),
    };
    let across = 100 + 2 * margin;
    let (top, down) = match gradient.extent {
        Extent::Near => (50, across / 2),
        _ => (-margin, across),
    };
    let stops: Vec<_> = (gradient.stops.iter())
        .map(|(at, colour)| match colour.alpha() {
            0 => format!("#0000 {at}%"),
            _ => format!("{colour} {at}%"),
        })
        .collect();
    format!(
        "{}radial-gradient({}% {}% at {}% {}%,{}){placement}",
        if gradient.repeats { "repeating-" } else { "" },
        percent(width, across),
        percent(height, down),
        percent(x + margin, across),
        percent(y - top, down),
        stops.join(",").trim_end_matches(" 100%"),
    )
}

/// To one decimal place.
fn percent(part: i16, whole: i16) -> f64 {
    (f64::from(part) * 1000.0 / f64::from(whole)).round() / 10.0
}
