//! A page's state, its event listeners and its frame loop.

use alloc::boxed::Box;
use core::cell::{Cell, OnceCell, RefCell, RefMut};

use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, EventTarget};

use super::dom::{Element, present, window};
use super::unchecked::{SizeObserver, requestAnimationFrame, unchecked};

pub trait View: 'static {
    /// Called once for each refresh of the screen, `seconds` after the last. Returns whether
    /// anything is still moving. If not, the loop rests until the next event.
    fn frame(&mut self, seconds: f32) -> bool;
}

pub struct App<V> {
    view: RefCell<V>,
    on_frame: OnceCell<js_sys::Function>,
    frame_requested: Cell<bool>,
    /// When the last frame began, in milliseconds, unless the loop has rested since.
    last_frame: Cell<Option<f64>>,
}

impl<V: View> App<V> {
    /// Starts the loop. The app lives as long as the page does.
    pub fn run(view: V) -> &'static Self {
        let app: &'static Self = Box::leak(Box::new(Self {
            view: RefCell::new(view),
            on_frame: OnceCell::new(),
            frame_requested: Cell::new(false),
            last_frame: Cell::new(None),
        }));
        let _ = app.on_frame.set(callback(Box::new(|time| app.frame(time.as_f64()))));
        app.request_frame();
        app
    }

    /// Calls `handler` on each of the `events`, and draws a frame afterwards.
    pub fn on(&'static self, target: &EventTarget, events: &[&str], handler: fn(&mut V, &Event)) {
        listen(target, events, &self.listener(handler), false);
    }

    /// The same for events anywhere in the page, before anything there hears of them.
    pub fn intercept(&'static self, events: &[&str], handler: fn(&mut V, &Event)) {
        listen(&window(), events, &self.listener(handler), true);
    }

    pub fn listener(&'static self, handler: fn(&mut V, &Event)) -> js_sys::Function {
        callback(Box::new(move |event| {
            // Moving the focus fires events from inside a handler. The view caused those itself.
            if let Ok(mut view) = self.view.try_borrow_mut() {
                handler(&mut view, event.unchecked_ref());
            }
            self.request_frame();
        }))
    }

    pub fn view(&self) -> RefMut<'_, V> {
        self.view.borrow_mut()
    }

    fn request_frame(&self) {
        if !self.frame_requested.replace(true) {
            requestAnimationFrame(present(self.on_frame.get()));
        }
    }

    fn frame(&self, time: Option<f64>) {
        self.frame_requested.set(false);
        let milliseconds = time.zip(self.last_frame.take()).map_or(0.0, |(now, last)| now - last);
        if self.view.borrow_mut().frame((milliseconds / 1000.0) as f32) {
            self.last_frame.set(time);
            self.request_frame();
        }
    }
}

pub fn listen(target: &EventTarget, events: &[&str], listener: &js_sys::Function, capture: bool) {
    for event in events {
        unchecked(target).addEventListener(event, listener, capture);
    }
}

/// Calls `resized` once `element` has been laid out, and whenever its size changes.
pub fn on_resize(element: &Element, resized: Box<dyn Fn(JsValue)>) {
    SizeObserver::new(&callback(resized)).observe(&element.0);
}

/// Every callback goes through this one closure type, since each type costs bindings of its own.
pub fn callback(body: Box<dyn Fn(JsValue)>) -> js_sys::Function {
    Closure::wrap(body).into_js_value().unchecked_into()
}
