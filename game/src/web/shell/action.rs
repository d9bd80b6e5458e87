//! What a player can ask of a game, whether by a button, a key or a pad.

use web_sys::Event;

use crate::web::input::action_name;
use crate::web::text::place_in;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Pauses, or resumes if paused.
    Pause,
    Resume,
    Restart,
    Again,
    /// Starts, pauses, resumes or starts again, whichever comes next.
    Go,
    Undo,
    Hint,
    Speed,
    Sound,
    Labels,
    Dismiss,
    Drop,
    /// A movement key, which counts for as long as it is held.
    Move,
    /// A control that belongs to another program on the page.
    Other,
}

impl Action {
    /// That of the control that a click landed on.
    pub fn of(click: &Event) -> Option<Self> {
        use Action::*;
        const NAMES: &str = "pause,resume,restart,again,go,undo,hint,speed,sound,labels,dismiss";
        const NAMED: [Action; 11] =
            [Pause, Resume, Restart, Again, Go, Undo, Hint, Speed, Sound, Labels, Dismiss];
        let place = place_in(NAMES, &action_name(click)?);
        Some(place.and_then(|place| NAMED.get(place).copied()).unwrap_or(Other))
    }
}
