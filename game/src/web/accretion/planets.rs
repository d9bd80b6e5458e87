//! The page's picture of each body, and its name.

use alloc::string::String;
use alloc::vec::Vec;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::accretion::bodies::{LADDER, Tier};
use crate::hooks::merge::{PLANETS, STENCILS};
use crate::web::dom::Element;
use crate::web::text::join;

pub struct Planets(Vec<Element>);

impl Planets {
    pub fn find() -> Self {
        let (template, mut stencils) = (Element::page().part(STENCILS), Vec::new());
        for &planet in &PLANETS {
            stencils.push(template.stencil(planet));
        }
        Self(stencils)
    }

    /// Gives a picture to the next tier beyond the ladder.
    pub fn add(&mut self, stencil: Element) {
        self.0.push(stencil);
    }

    pub fn stencil(&self, tier: Tier) -> &Element {
        &self.0[usize::from(tier)]
    }

    /// Makes a picture of the body all that `parent` holds.
    pub fn put(&self, parent: &Element, tier: Tier) -> Element {
        parent.clear();
        parent.stamp(self.stencil(tier))
    }
}

#[wasm_bindgen]
extern "C" {
    /// What the site calls a body. This is in templates/scripts/language.js.
    #[wasm_bindgen(js_name = nameOfBody)]
    pub fn name(tier: Tier) -> String;
}

/// `base`, and the class that gives it a planet's radius and colour.
pub fn class(base: &str, tier: Tier) -> String {
    let mut class = join(&[base, " ", LADDER[usize::from(tier)].name]);
    class.make_ascii_lowercase();
    class
}
