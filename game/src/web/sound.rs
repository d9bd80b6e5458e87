//! A small synthesiser. A sound is a few [`Note`]s; there are no files.

use alloc::vec::Vec;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AudioContext, AudioNode};

use super::dom::window;
use super::unchecked::{Unchecked, unchecked};
use crate::preferences::Preferences;
use crate::random::Random;

/// The compressor boosts what it passes, so the output is turned down after it to leave headroom.
const HEADROOM: f32 = 0.75;

/// An exponential fade never reaches zero. This is 80 dB down.
const SILENCE: f32 = 1e-4;

const NOISE_RATE: u32 = 32_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Wave {
    Sine,
    Square,
    Sawtooth,
    Triangle,
    /// White noise through a low-pass filter, whose cut-off is the note's pitch.
    Noise,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub wave: Wave,
    /// In Hz.
    pub pitch: f32,
    /// What the pitch has been multiplied by when the note ends.
    pub bend: f32,
    /// From 0 to 1.
    pub level: f32,
    /// In seconds: before it starts, until it is loudest, and until it has died away.
    pub delay: f32,
    pub attack: f32,
    pub length: f32,
}

impl Note {
    /// A struck note that holds its pitch.
    pub const fn new(wave: Wave, pitch: f32, level: f32, length: f32) -> Self {
        Self { wave, pitch, bend: 1.0, level, delay: 0.0, attack: 0.005, length }
    }
}

#[derive(Clone, Copy)]
pub struct Echo {
    /// Between repeats: up to 1.
    pub seconds: f32,
    /// How loud each repeat is beside the one before.
    pub share: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

pub struct Channel(Unchecked);

impl Channel {
    pub fn set_cutoff(&self, hertz: f32) {
        self.0.frequency().set_value(hertz);
    }
}

struct Output {
    context: AudioContext,
    /// Every note goes through this compressor, so that any number of them at once do not clip.
    bus: AudioNode,
    /// The parameter that they all leave through.
    volume: Unchecked,
    noise: Unchecked,
}

#[derive(Default)]
pub struct Sound {
    output: Option<Output>,
    volume: f32,
    /// Told when the browser starts or stops the sound.
    pub on_change: Option<js_sys::Function>,
}

impl Sound {
    /// To be called from every gesture: browsers allow no sound before one, and iOS neither counts
    /// a drag nor starts the sound again after a call.
    pub fn wake(&mut self) {
        if self.output.is_none() && self.volume > 0.0 {
            self.output = AudioContext::new().ok().map(Output::new);
        }
        if let Some(output) = &self.output {
            output.volume.set_value(self.volume);
            output.context.set_onstatechange(self.on_change.as_ref());
            unchecked(&output.context).resume();
        }
    }

    /// It is muted, or the browser is holding it back. Before any gesture, nothing is yet.
    pub fn is_off(&self) -> bool {
        self.volume == 0.0 || self.output.is_some() && self.audible().is_none()
    }

    /// Where another program's notes go in, to share this one's volume.
    pub fn bus(&self) -> Option<&AudioNode> {
        Some(&self.audible()?.bus)
    }

    pub fn follow(&mut self, preferences: Preferences) {
        let share = preferences.volume as f32 / 100.0;
        self.volume = if preferences.muted { 0.0 } else { HEADROOM * share * share };
        if let Some(output) = &self.output {
            output.volume.set_value(self.volume);
        }
    }

    /// Fades out all that is sounding or booked, echoes too, by starting afresh with a new bus.
    pub fn hush(&mut self) {
        let Some(output) = &mut self.output else { return };
        output.volume.setTargetAtTime(0.0, output.context.current_time(), 0.02);
        (output.bus, output.volume) = Output::chain(&output.context);
    }

    /// A stopped clock would gather notes, and they would all sound at once when it ran again.
    fn audible(&self) -> Option<&Output> {
        let runs = |output: &&Output| unchecked(&output.context).state() == "running";
        self.output.as_ref().filter(runs).filter(|_| self.volume > 0.0)
    }

    pub fn play(&self, note: Note) {
        if let Some(output) = self.audible() {
            output.play(note, output.context.current_time(), 0.0, &output.bus);
        }
    }

    /// The time by the audio clock, in seconds, if anything can be heard.
    pub fn clock(&self) -> Option<f64> {
        Some(self.audible()?.context.current_time())
    }

    /// A way to the output through a `lowpass` or a `highpass` filter, if anything can be heard.
    pub fn channel(&self, filter: &str, echo: Echo) -> Option<Channel> {
        Some(self.audible()?.channel(filter, echo))
    }

    /// Plays a note from a `time` on the audio clock, and keeps it at its loudest for `hold` seconds.
    pub fn schedule(&self, note: Note, time: f64, hold: f32, channel: &Channel) {
        if let Some(output) = self.audible() {
            output.play(note, time, hold, channel.0.unchecked_ref());
        }
    }

    /// Vibration counts as sound: it waits for a gesture, and mute stops it.
    pub fn buzz(&self, milliseconds: u32) {
        let navigator = window().navigator();
        if self.audible().is_some() && JsValue::from_str("vibrate").js_in(&navigator) {
            navigator.vibrate_with_duration(milliseconds);
        }
    }
}

impl Output {
    fn new(context: AudioContext) -> Self {
        let (bus, volume) = Self::chain(&context);
        let mut random = Random::new(0);
        let samples: Vec<f32> = (0..2 * NOISE_RATE).map(|_| random.between(-1.0, 1.0)).collect();
        let noise = unchecked(&context).createBuffer(1, 2 * NOISE_RATE, NOISE_RATE);
        noise.copyToChannel(&samples, 0);
        Self { context, bus, volume, noise }
    }

    /// A bus, and the volume that it leaves through.
    fn chain(context: &AudioContext) -> (AudioNode, Unchecked) {
        let bus = unchecked(context).createDynamicsCompressor();
        let volume = unchecked(context).createGain();
        bus.connect(&volume);
        volume.connect(&context.destination());
        (bus.unchecked_into(), volume.gain())
    }

    fn channel(&self, kind: &str, echo: Echo) -> Channel {
        let context = unchecked(&self.context);
        let (filter, delay) = (context.createBiquadFilter(), context.createDelay());
        let (fade, side) = (context.createGain(), context.createStereoPanner());
        filter.set_type(kind);
        delay.delayTime().set_value(echo.seconds);
        fade.gain().set_value(echo.share);
        side.pan().set_value(echo.pan);
        filter.connect(&self.bus);
        filter.connect(&delay);
        delay.connect(&fade);
        fade.connect(&delay);
        fade.connect(&side);
        side.connect(&self.bus);
        Channel(filter)
    }

    fn play(&self, note: Note, time: f64, hold: f32, into: &AudioNode) {
        let start = time + f64::from(note.delay);
        let (peak, end) = (start + f64::from(note.attack), start + f64::from(note.length + hold));
        let envelope = unchecked(&self.context).createGain();
        let (source, pitch) = self.source(note.wave, &envelope);
        pitch.setValueAtTime(note.pitch, start);
        pitch.exponentialRampToValueAtTime(note.pitch * note.bend, end);
        let (level, loudest) = (envelope.gain(), note.level + SILENCE);
        level.set_value(SILENCE);
        level.setValueAtTime(SILENCE, start);
        level.exponentialRampToValueAtTime(loudest, peak);
        level.setValueAtTime(loudest, peak + f64::from(hold));
        level.exponentialRampToValueAtTime(SILENCE, end);
        envelope.connect(into);
        source.start(start);
        source.stop(end);
    }

    /// Something that sounds into `output`, and the parameter that is its pitch.
    fn source(&self, wave: Wave, output: &Unchecked) -> (Unchecked, Unchecked) {
        let context = unchecked(&self.context);
        if wave == Wave::Noise {
            let (hiss, filter) = (context.createBufferSource(), context.createBiquadFilter());
            hiss.set_buffer(&self.noise);
            hiss.connect(&filter);
            filter.connect(output);
            return (hiss, filter.frequency());
        }
        let tone = context.createOscillator();
        tone.set_type(match wave {
            Wave::Sine => "sine",
            Wave::Square => "square",
            Wave::Sawtooth => "sawtooth",
            _ => "triangle",
        });
        tone.connect(output);
        let pitch = tone.frequency();
        (tone, pitch)
    }
}
