//! The few things the views do to a page.

use alloc::string::String;
use alloc::vec::Vec;

use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Document, Event, HtmlDocument, HtmlElement, HtmlInputElement, HtmlTemplateElement,
    UrlSearchParams, Window,
};

use super::text::{date, decimal, numeral};
pub use super::unchecked::reload;
use super::unchecked::{self, PlainEvent, unchecked};
use crate::hooks::{Hook, Stencil};
use crate::link::Link;

/// For what cannot be missing unless the page is broken. At start-up the loader then says so.
pub fn present<T>(value: Option<T>) -> T {
    value.unwrap_or_else(|| core::arch::wasm32::unreachable())
}

// web-sys's own way to these searches four names for the global object, in half a kilobyte.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = window, js_name = valueOf)]
    pub fn window() -> Window;

    #[wasm_bindgen(js_namespace = document, js_name = valueOf)]
    pub fn document() -> Document;

    /// A clock for sharing out a frame's time, in milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// The page's address, however worn it came.
pub fn address() -> Link {
    Link::mended(&unchecked::href())
}

/// Fires an event that every other script on the page can hear.
pub fn announce(name: &str) {
    unchecked::dispatchEvent(PlainEvent::new(name).unchecked_ref());
}

/// The value of `name` in the page's query string.
pub fn query(name: &str) -> Option<String> {
    parameter(&window().location().search().ok()?, name)
}

/// A parameter of any query, given with or without its `?`.
pub fn parameter(query: &str, name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(query).ok()?.get(name)
}

#[derive(Clone)]
pub struct Element(pub HtmlElement);

impl Element {
    pub fn wrap(value: impl Into<JsValue>) -> Self {
        Self(value.into().unchecked_into())
    }

    pub fn page() -> Self {
        Self::wrap(document().document_element())
    }

    /// This element as the kind that the page's template makes it.
    pub fn cast<T: JsCast>(&self) -> &T {
        self.0.unchecked_ref()
    }

    pub fn create(tag: &str) -> Self {
        Self(unchecked::createElement(tag))
    }

    pub fn target(event: &Event) -> Self {
        Self(unchecked(event).target())
    }

    /// The first descendant with this hook. Where there is none, it is an element that is on no
    /// page, so a view need not ask whether a site has the markup for an optional feature.
    pub fn part(&self, hook: Hook) -> Self {
        self.search(hook).unwrap_or_else(|| Self::create("template"))
    }

    pub fn search(&self, hook: Hook) -> Option<Self> {
        self.select(hook.selector)
    }

    pub(super) fn select(&self, selector: &str) -> Option<Self> {
        unchecked(&self.0).querySelector(selector).map(Self)
    }

    pub fn all(&self, hook: Hook) -> Vec<Self> {
        self.select_all(hook.selector)
    }

    /// This element or its nearest ancestor with this hook.
    pub fn closest(&self, hook: Hook) -> Option<Self> {
        unchecked(&self.0).closest(hook.selector).map(Self)
    }

    /// What this `<template>` holds.
    pub fn content(&self) -> Self {
        Self::wrap(self.cast::<HtmlTemplateElement>().content())
    }

    /// A stencil in this `<template>`, by its name or else by its place.
    pub fn stencil(&self, stencil: Stencil) -> Self {
        let content = self.content();
        let by_place = || content.select_all(stencil.among).get(stencil.nth).cloned();
        present(content.search(stencil.hook).or_else(by_place))
    }

    fn select_all(&self, selector: &str) -> Vec<Self> {
        let list = unchecked(&self.0).querySelectorAll(selector);
        let mut found = Vec::new();
        while let Some(node) = list.item(found.len() as u32) {
            found.push(Self::wrap(node));
        }
        found
    }

    /// Appends a copy of `stencil`, and returns the copy.
    pub fn stamp(&self, stencil: &Self) -> Self {
        let copy = Self(unchecked(&stencil.0).cloneNode(true));
        self.append(&copy);
        copy
    }

    pub fn append(&self, child: &Self) {
        unchecked(&self.0).append(&child.0);
    }

    pub fn remove(&self) {
        self.0.remove();
    }

    pub fn get(&self, attribute: &str) -> String {
        self.0.get_attribute(attribute).unwrap_or_default()
    }

    /// Like `set_text`, it leaves the page alone if nothing changes.
    pub fn set(&self, attribute: &str, value: &str) {
        if self.0.get_attribute(attribute).as_deref() != Some(value) {
            unchecked(&self.0).setAttribute(attribute, value);
        }
    }

    pub fn set_flag(&self, attribute: &str, on: bool) {
        unchecked(&self.0).toggleAttribute(attribute, on);
    }

    pub fn set_pressed(&self, pressed: bool) {
        self.set("aria-pressed", if pressed { "true" } else { "false" });
    }

    pub fn show(&self, shown: bool) {
        self.set_flag("hidden", !shown);
    }

    pub fn set_text(&self, text: &str) {
        if self.0.text_content().as_deref() != Some(text) {
            self.0.set_text_content(Some(text));
        }
    }

    /// Shows it in the site's language, and leaves it in plain digits for other programs.
    pub fn set_number(&self, number: u32) {
        let plain = decimal(number.into());
        self.set("data-number", &plain);
        self.set_text(&numeral(&plain));
    }

    /// Writes the date of a time, in milliseconds since 1970.
    pub fn set_date(&self, time: f64) {
        self.set_text(&date(time, &JsValue::UNDEFINED));
    }

    pub fn clear(&self) {
        self.0.set_text_content(None);
    }

    /// Replaces the whole inline style in one write. This goes through the CSS object model, which
    /// the content security policy allows; the `style` attribute it does not.
    pub fn set_style(&self, declarations: &str) {
        self.0.style().set_css_text(declarations);
    }

    pub fn set_transform(&self, transform: &str) {
        unchecked(&self.0.style()).set_transform(transform);
    }

    /// Starts its animation again, which only a new name does: the stylesheet has two for it.
    pub fn replay_animation(&self) {
        self.set("data-beat", if self.get("data-beat") == "a" { "b" } else { "a" });
    }

    pub fn focus(&self) {
        unchecked(&self.0).focus();
    }

    /// Selects this input's text, and returns whether it could also be copied. Unlike the Clipboard
    /// API, this works over plain HTTP and inside another site's frame.
    pub fn copy(&self) -> bool {
        self.cast::<HtmlInputElement>().select();
        self.0.set_scroll_left(0);
        document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
    }
}
