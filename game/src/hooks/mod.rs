//! What each program needs of its page, declared once.
//!
//! A view can find an element only through a [`Hook`], and the site builder checks every page
//! against the same hooks, so a template that would break its program fails the build instead.

/// An element that a program looks for.
#[derive(Clone, Copy)]
pub struct Hook {
    /// A compound CSS selector, such as `[data-pile]`.
    pub selector: &'static str,
}

/// Where a hook must be.
pub struct Need {
    pub hook: Hook,
    /// The selectors of what it lies inside, outermost first. A `<template>` counts as a parent.
    pub within: &'static [&'static str],
    /// For a stencil, what stands in for it in a released template: the match of this selector, in
    /// the same place, that has this many before it.
    pub or_nth: Option<(&'static str, usize)>,
}

/// Something that a program does only if its page has the markup for it.
pub struct Feature {
    /// As a site's owner is told of it: "the atlas".
    pub name: &'static str,
    /// The template that holds its markup, and where to include it.
    pub partial: &'static str,
    pub place: &'static str,
    pub needs: &'static [Need],
}

/// A file that a program fetches only when it is wanted.
pub struct Later {
    pub asset: &'static str,
    /// For a script: it runs in the program's stead if the page's query holds this.
    pub instead_for: Option<&'static str>,
}

pub struct Program {
    /// What `program()` is given in a template.
    pub name: &'static str,
    pub needs: &'static [Need],
    pub features: &'static [Feature],
    pub later: &'static [Later],
}

pub const PROGRAMS: &[Program] = &[Program {
    name: "accretion",
    needs: &[Need {
        hook: Hook { selector: "[data-pile]" },
        within: &["[data-game]"],
        or_nth: None,
    }],
    features: &[],
    later: &[Later { asset: "replay.js", instead_for: None }],
}];
