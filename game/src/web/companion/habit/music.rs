//! Playing the music into the game's own sound, and its switch.

use js_sys::Date;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AudioContext, AudioNode, GainNode, OscillatorType};

use crate::accretion::Danger;
use crate::accretion::music::{Composer, Switch, Tone, Voice, pitch};
use crate::hooks::habit::MUSIC;
use crate::hooks::merge::LINE;
use crate::web::dom::{Element, document};
use crate::web::shell::Root;
use crate::web::shell::storage::Shared;

/// How far ahead beats are booked, in seconds: enough for a tick to come late.
const AHEAD: f64 = 0.5;

/// The time constant of fading in and out, in seconds.
const FADE: f64 = 0.06;

/// The seconds between echoes, and how loud each is beside the last.
const ECHO: (f32, f32) = (0.63, 0.35);

pub struct Music {
    root: Element,
    /// A page without the switch has no music.
    button: Option<Element>,
    switch: Shared<Switch>,
    composer: Composer,
    channel: Option<Channel>,
}

/// The music's way to one of the game's buses.
struct Channel {
    bus: AudioNode,
    context: AudioContext,
    input: GainNode,
    gate: GainNode,
    is_open: bool,
    /// When the next beat is due, by the audio clock.
    due: f64,
}

impl Music {
    pub fn open(root: &Element) -> Self {
        Self {
            root: root.clone(),
            button: root.search(MUSIC),
            switch: Shared::open("music", Switch::read, Switch::write),
            composer: Composer::new(Date::now() as u64),
            channel: None,
        }
    }

    pub fn toggle(&mut self) {
        let off = !self.switch.value.off;
        self.switch.change(|switch| switch.off = off);
        self.refresh();
    }

    pub fn refresh(&mut self) {
        self.switch.refresh();
        self.button.iter().for_each(|button| button.set_pressed(!self.switch.value.off));
    }

    /// A note that the browser refuses is not worth stopping a game for.
    pub fn tick(&mut self) {
        let _ = self.play();
    }

    fn play(&mut self) -> Result<(), JsValue> {
        let is_wanted = self.button.is_some()
            && !self.switch.value.off
            && self.root.get("data-state") == "playing"
            && !document().hidden();
        let bus = self.root.cast::<Root>().speaker().filter(|_| is_wanted);
        let Some(bus) = bus else {
            return self.channel.as_mut().map_or(Ok(()), |channel| channel.set_open(false));
        };
        let kept = self.channel.take().filter(|channel| channel.bus == bus);
        let channel = self.channel.insert(kept.map_or_else(|| Channel::new(bus), Ok)?);
        channel.set_open(true)?;

        let danger = match self.root.part(LINE).get("data-line").as_str() {
            "near" => Danger::Near,
            "counting" => Danger::Counting,
            _ => Danger::Clear,
        };
        // Beats that were missed are not made up for.
        let now = channel.context.current_time();
        channel.due = channel.due.max(now);
        while channel.due < now + AHEAD {
            let beat = self.composer.beat(danger);
            beat.tones.iter().try_for_each(|&tone| channel.sound(tone))?;
            channel.due += f64::from(beat.seconds);
        }
        Ok(())
    }
}

impl Channel {
    fn new(bus: AudioNode) -> Result<Self, JsValue> {
        let context: AudioContext = bus.context().unchecked_into();
        let (input, gate) = (context.create_gain()?, context.create_gain()?);
        let (delay, echo) = (context.create_delay()?, context.create_gain()?);
        delay.delay_time().set_value(ECHO.0);
        echo.gain().set_value(ECHO.1);
        input.connect_with_audio_node(&gate)?.connect_with_audio_node(&bus)?;
        input.connect_with_audio_node(&delay)?.connect_with_audio_node(&echo)?;
        echo.connect_with_audio_node(&input)?;
        Ok(Self { bus, context, input, gate, is_open: true, due: 0.0 })
    }

    /// Closing it silences what is ringing, and what is booked.
    fn set_open(&mut self, open: bool) -> Result<(), JsValue> {
        if core::mem::replace(&mut self.is_open, open) != open {
            let now = self.context.current_time();
            self.gate.gain().set_target_at_time(u8::from(open).into(), now, FADE)?;
        }
        Ok(())
    }

    fn sound(&self, tone: Tone) -> Result<(), JsValue> {
        // In seconds: until it is loudest, and the time constant of its dying away.
        let (wave, attack, decay) = match tone.voice {
            Voice::Chord => (OscillatorType::Triangle, 2.2, 2.4),
            Voice::Tune => (OscillatorType::Sine, 0.02, 0.5),
            Voice::Pulse => (OscillatorType::Triangle, 0.01, 0.07),
        };
        let (source, envelope) = (self.context.create_oscillator()?, self.context.create_gain()?);
        source.set_type(wave);
        source.frequency().set_value(pitch(tone.degree));
        let (level, peak) = (envelope.gain(), self.due + attack);
        level.set_value(0.0);
        level.set_value_at_time(0.0, self.due)?;
        level.linear_ramp_to_value_at_time(tone.level, peak)?;
        level.set_target_at_time(0.0, peak, decay)?;
        source.connect_with_audio_node(&envelope)?.connect_with_audio_node(&self.input)?;
        source.start_with_when(self.due)?;
        source.stop_with_when(peak + 6.0 * decay)
    }
}
