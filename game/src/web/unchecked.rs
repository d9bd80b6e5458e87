//! Bindings for calls that cannot fail as they are used here.
//!
//! web-sys wraps each call that may ever throw in a `try` and a `Result`, at some fifty bytes for
//! each use. These throw only on a mistake of ours, such as a malformed selector, which any test
//! would show. The names are the browser's own.
#![allow(non_snake_case)]

use alloc::string::String;

use js_sys::Function;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlElement, NodeList};

/// Any object, as one that has these methods.
pub fn unchecked(object: &impl AsRef<JsValue>) -> &Unchecked {
    object.as_ref().unchecked_ref()
}

#[wasm_bindgen]
extern "C" {
    pub type Unchecked;

    #[wasm_bindgen(method)]
    pub fn querySelector(this: &Unchecked, selector: &str) -> Option<HtmlElement>;
    #[wasm_bindgen(method)]
    pub fn querySelectorAll(this: &Unchecked, selector: &str) -> NodeList;
    #[wasm_bindgen(method)]
    pub fn closest(this: &Unchecked, selector: &str) -> Option<HtmlElement>;
    #[wasm_bindgen(method)]
    pub fn cloneNode(this: &Unchecked, deep: bool) -> HtmlElement;
    #[wasm_bindgen(method)]
    pub fn append(this: &Unchecked, child: &HtmlElement);
    #[wasm_bindgen(method)]
    pub fn setAttribute(this: &Unchecked, name: &str, value: &str);
    #[wasm_bindgen(method)]
    pub fn toggleAttribute(this: &Unchecked, name: &str, on: bool);
    #[wasm_bindgen(method, setter)]
    pub fn set_transform(this: &Unchecked, transform: &str);
    #[wasm_bindgen(method)]
    pub fn focus(this: &Unchecked);
    #[wasm_bindgen(method)]
    pub fn showModal(this: &Unchecked);
    #[wasm_bindgen(method, js_name = close)]
    pub fn closeDialog(this: &Unchecked);
    #[wasm_bindgen(method)]
    pub fn addEventListener(this: &Unchecked, name: &str, listener: &Function, capture: bool);
    #[wasm_bindgen(method, getter)]
    pub fn target(this: &Unchecked) -> HtmlElement;

    #[wasm_bindgen(js_namespace = document)]
    pub fn createElement(tag: &str) -> HtmlElement;
    #[wasm_bindgen(js_namespace = document)]
    pub fn dispatchEvent(event: &Event);
    #[wasm_bindgen(js_namespace = location)]
    pub fn reload();
    #[wasm_bindgen(js_namespace = location)]
    pub fn replace(address: &str);
    #[wasm_bindgen(js_namespace = history)]
    pub fn replaceState(state: u32, title: &str, address: &str);
    #[wasm_bindgen(js_namespace = location, js_name = toString)]
    pub fn href() -> String;
    pub fn requestAnimationFrame(callback: &Function);
    pub fn matchMedia(query: &str) -> web_sys::MediaQueryList;

    #[wasm_bindgen(js_name = Event)]
    pub type PlainEvent;
    #[wasm_bindgen(constructor, js_class = Event)]
    pub fn new(name: &str) -> PlainEvent;

    #[wasm_bindgen(js_name = ResizeObserver)]
    pub type SizeObserver;
    #[wasm_bindgen(constructor, js_class = ResizeObserver)]
    pub fn new(callback: &Function) -> SizeObserver;
    #[wasm_bindgen(method, js_class = ResizeObserver)]
    pub fn observe(this: &SizeObserver, element: &HtmlElement);
}

// Web Audio: a context, its nodes and their parameters.
#[wasm_bindgen]
extern "C" {
    /// On iOS it can be one that web-sys does not know.
    #[wasm_bindgen(method, getter)]
    pub fn state(this: &Unchecked) -> String;
    #[wasm_bindgen(method)]
    pub fn resume(this: &Unchecked);
    #[wasm_bindgen(method)]
    pub fn createGain(this: &Unchecked) -> Unchecked;
    #[wasm_bindgen(method)]
    pub fn createOscillator(this: &Unchecked) -> Unchecked;
    #[wasm_bindgen(method)]
    pub fn createBufferSource(this: &Unchecked) -> Unchecked;
    #[wasm_bindgen(method)]
    pub fn createBiquadFilter(this: &Unchecked) -> Unchecked;
    #[wasm_bindgen(method)]
    pub fn createDelay(this: &Unchecked) -> Unchecked;
    #[wasm_bindgen(method)]
    pub fn createStereoPanner(this: &Unchecked) -> Unchecked;
    #[wasm_bindgen(method)]
    pub fn createDynamicsCompressor(this: &Unchecked) -> Unchecked;
    #[wasm_bindgen(method)]
    pub fn createBuffer(this: &Unchecked, channels: u32, length: u32, rate: u32) -> Unchecked;
    #[wasm_bindgen(method)]
    pub fn copyToChannel(this: &Unchecked, samples: &[f32], channel: u32);
    #[wasm_bindgen(method)]
    pub fn connect(this: &Unchecked, to: &JsValue);
    #[wasm_bindgen(method, setter)]
    pub fn set_type(this: &Unchecked, wave: &str);
    #[wasm_bindgen(method, setter)]
    pub fn set_buffer(this: &Unchecked, buffer: &Unchecked);
    #[wasm_bindgen(method)]
    pub fn start(this: &Unchecked, time: f64);
    #[wasm_bindgen(method)]
    pub fn stop(this: &Unchecked, time: f64);
    #[wasm_bindgen(method, getter)]
    pub fn gain(this: &Unchecked) -> Unchecked;
    #[wasm_bindgen(method, getter)]
    pub fn frequency(this: &Unchecked) -> Unchecked;
    #[wasm_bindgen(method, getter)]
    pub fn delayTime(this: &Unchecked) -> Unchecked;
    #[wasm_bindgen(method, getter)]
    pub fn pan(this: &Unchecked) -> Unchecked;
    #[wasm_bindgen(method, setter)]
    pub fn set_value(this: &Unchecked, value: f32);
    #[wasm_bindgen(method)]
    pub fn setValueAtTime(this: &Unchecked, value: f32, time: f64);
    /// The value must not be zero.
    #[wasm_bindgen(method)]
    pub fn exponentialRampToValueAtTime(this: &Unchecked, value: f32, time: f64);
    #[wasm_bindgen(method)]
    pub fn setTargetAtTime(this: &Unchecked, value: f32, time: f64, pace: f64);
}
