//! What a visitor can ask of the disc, by a button or a key.

use web_sys::Event;

use crate::disc::settings::{PRESETS, Preset};
use crate::web::input::{Key, action_name};
use crate::web::text::place_in;

#[derive(Clone, Copy)]
pub enum Action {
    /// Runs, or pauses if running.
    Run,
    /// Starts again with a new seed, or with the same.
    Reset,
    Rewind,
    FollowLargest,
    FollowNext,
    FollowNobody,
    CopyLink,
    SaveBodies,
    SaveHistory,
    Dismiss,
    Choose(&'static Preset),
}

impl Action {
    pub fn of_click(click: &Event) -> Option<Self> {
        use Action::*;
        const NAMES: &str = "run,reset,rewind,largest,next,release,copy,bodies,history,dismiss";
        const NAMED: [Action; 10] = [
            Run,
            Reset,
            Rewind,
            FollowLargest,
            FollowNext,
            FollowNobody,
            CopyLink,
            SaveBodies,
            SaveHistory,
            Dismiss,
        ];
        let name = action_name(click)?;
        match place_in(NAMES, &name) {
            Some(place) => NAMED.get(place).copied(),
            None => PRESETS.iter().find(|preset| preset.0 == name).map(|preset| Choose(&preset.1)),
        }
    }

    pub fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Space | Key::Letter(b'p') => Some(Self::Run),
            Key::Letter(b'r') => Some(Self::Reset),
            Key::Letter(b'f') => Some(Self::FollowNext),
            Key::Escape => Some(Self::FollowNobody),
            _ => None,
        }
    }
}
