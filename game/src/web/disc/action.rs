//! What a visitor can ask of the disc, by a button or a key.

use web_sys::Event;

use crate::disc::presets;
use crate::web::input::{Key, action_name};
use crate::web::text::place_in;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Runs, or pauses if running.
    Run,
    Step,
    /// Hurries on to the link's stop.
    Skip,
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
    /// A preset, by its name.
    Choose(&'static str),
}

impl Action {
    pub fn of_click(click: &Event) -> Option<Self> {
        use Action::*;
        const NAMES: &str =
            "run,step,skip,reset,rewind,largest,next,release,copy,bodies,history,dismiss";
        const NAMED: [Action; 12] = [
            Run,
            Step,
            Skip,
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
            None => presets::NAMES.into_iter().find(|&preset| preset == name).map(Choose),
        }
    }

    pub fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Space | Key::Letter(b'p') => Some(Self::Run),
            Key::Letter(b'n') => Some(Self::Step),
            Key::Letter(b'r') => Some(Self::Reset),
            Key::Letter(b'f') => Some(Self::FollowNext),
            Key::Escape => Some(Self::FollowNobody),
            _ => None,
        }
    }
}
