//! The figure in which the reader resizes the game's field.

use alloc::boxed::Box;

use web_sys::PointerEvent;

use crate::hooks::article::*;
use crate::hooks::shell::WORLD;
use crate::web::app::on_resize;
use crate::web::dom::Element;

/// After each resize, copies out the transforms that the field and its largest planet really have.
/// Observers are called in the order that they were made, so the field has been fitted by then.
pub fn watch(live: &Element) {
    let pairs = [(WORLD, WORLD_TRANSFORM), (PLANET, PLANET_TRANSFORM)]
        .map(|(source, readout)| (live.part(source), live.part(readout)));
    let copy = move |_| {
        for (source, readout) in &pairs {
            readout.set_text(&source.0.style().get_property_value("transform").unwrap_or_default());
        }
    };
    on_resize(&live.part(FRAME), Box::new(copy));
}

/// The width that would bring the field's edge to the pointer. The field grows from its middle.
pub fn dragged_to(live: &Element, pointer: &PointerEvent) -> u32 {
    let bounds = live.part(FRAME).0.get_bounding_client_rect();
    (2.0 * (f64::from(pointer.client_x()) - bounds.left()) - bounds.width()).abs() as u32
}
