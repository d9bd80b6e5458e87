//! What each program needs of its page, declared once.
//!
//! A view can find an element only through a [`Hook`], and the site builder checks every page
//! against the same hooks, so a template that would break its program fails the build instead.

// Natively there is no view, and so nothing to use the hooks that no page must have.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

/// Declares each `NAME = "selector"`, and lists them all as `$list`. `in A > B` says what one lies
/// inside, and makes it a [`Stencil`] if `or` gives its place in a released template.
macro_rules! hooks {
    ($list:ident: $(
        $name:ident = $selector:literal $(in $($parent:ident)>+)? $(or $among:literal[$nth:literal])?;
    )*) => {
        $(hooks!(@declare $name $selector $($among $nth)?);)*
        pub const $list: &[super::Need] = &[$(super::Need {
            hook: super::Hook { selector: $selector },
            within: &[$($($parent.selector),+)?],
            or_nth: hooks!(@place $($among $nth)?),
        }),*];
    };
    (@declare $name:ident $selector:literal) => {
        pub const $name: super::Hook = super::Hook { selector: $selector };
    };
    (@declare $name:ident $selector:literal $among:literal $nth:literal) => {
        pub const $name: super::Stencil =
            super::Stencil { hook: super::Hook { selector: $selector }, among: $among, nth: $nth };
    };
    (@place) => { None };
    (@place $among:literal $nth:literal) => { Some(($among, $nth)) };
}

pub(crate) mod arena;
pub(crate) mod article;
pub(crate) mod devastation;
pub(crate) mod disc;
pub(crate) mod habit;
pub(crate) mod journey;
pub(crate) mod merge;
pub(crate) mod puzzles;
pub(crate) mod rooms;
pub(crate) mod sharing;
pub(crate) mod shell;
pub(crate) mod versus;

pub use rooms::{ROOM_PATTERN, ROOMS, RoomProgram};

pub const PROGRAMS: &[Program] =
    &[merge::PROGRAM, devastation::PROGRAM, disc::PROGRAM, article::PROGRAM];

/// An element that a program looks for.
#[derive(Clone, Copy)]
pub struct Hook {
    /// A compound CSS selector, such as `[data-pile]`.
    pub selector: &'static str,
}

/// An element to copy, which a released template knows only as the `nth` match of `among`.
#[derive(Clone, Copy)]
pub(crate) struct Stencil {
    pub hook: Hook,
    pub among: &'static str,
    pub nth: usize,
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
    /// For a script: it runs in the program's stead if the query and fragment match this pattern.
    pub instead_for: Option<&'static str>,
}

pub struct Program {
    /// What `program()` is given in a template.
    pub name: &'static str,
    /// In groups, since programs share some.
    pub needs: &'static [&'static [Need]],
    pub features: &'static [Feature],
    pub later: &'static [Later],
}
