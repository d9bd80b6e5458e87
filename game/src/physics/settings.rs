//! What can be tuned or switched off. The game runs [`Settings::GAME`]; the tests and the article
//! turn off one mechanism at a time to show what it is for.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// In units/s².
    pub gravity: f32,
    /// Contacts can be no stiffer than a third of the substep rate, so fewer means softer.
    pub substeps: u32,
    /// The most sideways force a contact gives, as a share of its push.
    pub friction: f32,
    /// After each move, take back the speed that pushing bodies apart gave them.
    pub rigid_pass: bool,
    /// Make contacts before bodies touch. Off, a contact exists only once they overlap.
    pub speculative: bool,
    /// Friction acts at the point of contact, and so turns bodies. Off, it acts at their centres.
    pub friction_at_rim: bool,
    /// An impact resists rotation as well as sliding.
    pub soak_spin: bool,
    /// Only a contact's steady load is carried into the next substep, never an impact's spike.
    pub spend_impacts: bool,
    /// Nudge a body that is balanced on the crown of another.
    pub tipping: bool,
    /// A body added to a crowd starts in the room there is. Off, it starts at full size.
    pub grow_into_room: bool,
    /// A world that has come to rest stops being stepped.
    pub sleeping: bool,
}

impl Settings {
    pub const GAME: Self = Self {
        gravity: 4500.0,
        substeps: 8,
        friction: 0.5,
        rigid_pass: true,
        speculative: true,
        friction_at_rim: true,
        soak_spin: true,
        spend_impacts: true,
        tipping: true,
        grow_into_room: true,
        sleeping: true,
    };
}
