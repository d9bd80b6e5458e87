//! A page's half of a round: both wells as the referee has confirmed them, and the player's own
//! played ahead of that, so that it answers at once.
//!
//! Playing ahead is a guess that the referee will take every drop, and has stamped no volley that
//! the page has yet to hear of. When it is wrong, the well is played again from the confirmed one.

use super::messages::{MOST_REPORTED_DROPS, Progress};
pub(crate) use super::messages::{Report, Update};
use super::playhead::Playhead;
use super::well::{Script, Well};
use super::{Ending, ROUND_STEPS};
use crate::accretion::Drop;
use crate::physics::STEPS_PER_SECOND;

/// A player reports at each drop, and otherwise after this many steps.
const REPORT_STEPS: u32 = 6;

/// Another's well is shown this many steps behind the news of it, so that it never waits for more.
const BUFFER_STEPS: f32 = 16.0;

/// A well that is this many steps behind is not shown catching up.
const LEAP_STEPS: f32 = 150.0;

/// The most steps that a well takes unseen in one frame. A whole round is 36 frames' worth.
const UNSEEN_STEPS: u32 = 300;

/// The share of its lead that the page's clock gives up at each update that it is ahead of.
const EASING: f32 = 0.02;

/// Whatever shows the wells.
pub(crate) trait Audience {
    /// The well in this seat has made a drop or a step.
    fn follow(&mut self, seat: usize, well: &Well);

    /// It does not follow from what was last shown.
    fn reset(&mut self, seat: usize, well: &Well);
}

pub(crate) struct Mirror {
    /// The room's clock, as it seems from here.
    now: f32,
    /// What is shown of each seat.
    shown: [Shown; 2],
    player: Option<Player>,
    ending: Option<Ending>,
}

struct Shown {
    well: Well,
    script: Script,
    /// How far the referee has played it, and where its player was aiming.
    reached: u32,
    aim: u32,
    playhead: Playhead,
    /// It is moving unseen, and the audience must start afresh when it has caught up.
    leaping: bool,
    /// It has gone as far as it may, so there is no step to be drawn part of the way through.
    waiting: bool,
}

struct Player {
    seat: usize,
    confirmed: Well,
    /// How many of the shown script's drops the referee has taken.
    confirmed_drops: usize,
    /// The shown well has gone a way that the referee's has not.
    astray: bool,
    /// A drop asked for a moment too soon. It is made as soon as the rules allow.
    waiting_drop: Option<u32>,
    /// The well's clock and the number of drops at the last report.
    reported: (u32, usize),
}

impl Mirror {
    /// `seat` is the player's, unless they only watch.
    pub fn new(seed: u64, seat: Option<usize>) -> Self {
        let shown = || Shown {
            well: Well::new(seed),
            script: Script::default(),
            reached: 0,
            aim: 0,
            playhead: Playhead::default(),
            leaping: true,
            waiting: true,
        };
        let player = seat.map(|seat| Player {
            seat,
            confirmed: Well::new(seed),
            confirmed_drops: 0,
            astray: false,
            waiting_drop: None,
            reported: (0, 0),
        });
        Self { now: 0.0, shown: [shown(), shown()], player, ending: None }
    }

    /// A first update may come again, after a cut. Only what is new in it counts.
    pub fn hear(&mut self, update: Update) {
        let now = update.now as f32;
        self.now = now + (self.now - now).max(0.0) * (1.0 - EASING);
        self.ending = update.ending;
        for (seat, mut progress) in update.wells.into_iter().enumerate() {
            let (shown, added) = (&mut self.shown[seat], &mut progress.added);
            let player = self.player.as_mut().filter(|player| player.seat == seat);
            if update.seed.is_some() {
                let known =
                    player.as_ref().map_or(shown.script.drops.len(), |it| it.confirmed_drops);
                added.drops.drain(..known.min(added.drops.len()));
                added.volleys.drain(..shown.script.volleys.len().min(added.volleys.len()));
            }
            match player {
                Some(player) => player.reconcile(shown, &progress),
                None => shown.script.drops.extend(&added.drops),
            }
            shown.script.volleys.extend(progress.added.volleys);
            (shown.reached, shown.aim) = (progress.reached, progress.aim);
        }
    }

    /// Plays both wells through a frame. `aim` is where the player's body drops if its time runs out.
    pub fn frame(&mut self, seconds: f32, aim: u32, audience: &mut dyn Audience) {
        if self.is_under_way() {
            self.now += seconds * STEPS_PER_SECOND as f32;
        }
        let is_open = self.is_under_way();
        for (seat, shown) in self.shown.iter_mut().enumerate() {
            let mut player = self.player.as_mut().filter(|player| player.seat == seat);
            if player.as_mut().is_some_and(|it| !it.keep_up(shown, self.ending.is_some())) {
                continue;
            }
            let (goal, limit) = match &player {
                Some(_) if is_open => (self.now, ROUND_STEPS),
                None if is_open => (shown.reached as f32 - BUFFER_STEPS, shown.reached),
                _ => (shown.reached as f32, shown.reached),
            };
            shown.leaping |= shown.well.is_short_of((goal - LEAP_STEPS) as u32);
            if shown.leaping {
                if !leap(&mut shown.well, &shown.script, (goal as u32).min(limit)) {
                    continue;
                }
                shown.leaping = false;
                audience.reset(seat, &shown.well);
            }
            let until = shown.well.clock() + shown.playhead.due(&shown.well, goal, seconds);
            while shown.well.is_short_of(until.min(limit)) {
                if let Some(player) = player.as_mut().filter(|_| is_open) {
                    player.drop_if_due(shown, aim);
                }
                if !shown.advance(seat, audience) {
                    break;
                }
            }
            shown.waiting = !shown.well.is_short_of(limit);
        }
    }

    /// Drops the player's body now, or as soon as the rules allow.
    pub fn drop_at(&mut self, x: u32, audience: &mut dyn Audience) {
        let can_play = self.can_play();
        let Some(player) = self.player.as_mut().filter(|_| can_play) else { return };
        let shown = &mut self.shown[player.seat];
        player.waiting_drop = Some(x);
        shown.playhead.pace.hurry();
        if player.drop_if_due(shown, x) {
            shown.advance(player.seat, audience);
        }
    }

    /// What the player has to tell the referee, if it is time to.
    pub fn report(&mut self, aim: u32) -> Option<Report> {
        let player = self.player.as_mut().filter(|_| self.ending.is_none())?;
        let Shown { well, script, leaping, reached, .. } = &self.shown[player.seat];
        // The last report is repeated until it is confirmed, since no later one will make up for it.
        let clock = if well.is_done() { self.now as u32 } else { well.clock() };
        let is_due = clock.abs_diff(player.reported.0) >= REPORT_STEPS
            || script.drops.len() != player.reported.1;
        if !is_due || *leaping || player.astray || well.is_done() && *reached == well.clock() {
            return None;
        }
        player.reported = (clock, script.drops.len());
        let oldest = script.drops.len().saturating_sub(MOST_REPORTED_DROPS);
        let drops = script.drops[oldest.max(player.confirmed_drops)..].into();
        Some(Report { reached: well.clock(), aim, drops })
    }

    /// The countdown is over, and the round is not.
    pub fn is_under_way(&self) -> bool {
        self.now > 0.0 && self.ending.is_none()
    }

    pub fn can_play(&self) -> bool {
        let can_play = |it: &Player| self.well(it.seat).is_some_and(|well| !well.is_done());
        self.is_under_way() && self.player.as_ref().is_some_and(can_play)
    }

    /// None while it is catching up.
    pub fn well(&self, seat: usize) -> Option<&Well> {
        let shown = &self.shown[seat];
        (!shown.leaping).then_some(&shown.well)
    }

    /// Where to draw a well, from 0 at the step before last to 1 at the last.
    pub fn share(&self, seat: usize) -> f32 {
        let shown = &self.shown[seat];
        if shown.waiting { 1.0 } else { shown.playhead.pace.share() }
    }

    /// Where the player's body is bound to drop, if they asked too soon.
    pub fn waiting_drop(&self) -> Option<u32> {
        self.player.as_ref()?.waiting_drop
    }

    /// Where another player's hand is going.
    pub fn aim(&self, seat: usize) -> u32 {
        let Shown { well, script, aim, .. } = &self.shown[seat];
        well.coming_drop(script).map_or(*aim, |drop| drop.x)
    }

    pub fn seconds_left(&self) -> u32 {
        ROUND_STEPS.saturating_sub(self.now as u32).div_ceil(STEPS_PER_SECOND)
    }

    /// How the round ended, once both wells have been shown up to there.
    pub fn ending(&self) -> Option<Ending> {
        let is_shown = |it: &Shown| !it.leaping && !it.well.is_short_of(it.reached);
        self.ending.filter(|_| self.shown.iter().all(is_shown))
    }
}

impl Shown {
    /// Returns whether more may follow in this frame.
    fn advance(&mut self, seat: usize, audience: &mut dyn Audience) -> bool {
        self.well.advance(&self.script);
        audience.follow(seat, &self.well);
        !self.playhead.pace.holds(self.well.game())
    }
}

impl Player {
    /// Puts the referee's drops in the script, and after them those of ours that it may yet take.
    fn reconcile(&mut self, shown: &mut Shown, Progress { reached, added, .. }: &Progress) {
        let drops = &mut shown.script.drops;
        let guessed = drops.split_off(self.confirmed_drops);
        drops.extend(&added.drops);
        let open_from = drops.last().map_or(0, |last| last.step + 1).max(*reached);
        let first_guess = core::mem::replace(&mut self.confirmed_drops, drops.len());
        drops.extend(guessed.iter().filter(|drop| drop.step >= open_from));
        self.astray |= drops[first_guess..] != guessed
            || added.volleys.iter().any(|volley| volley.step <= shown.well.clock());
    }

    /// Plays the confirmed well on, and goes back to it if need be. Returns whether all is in order.
    fn keep_up(&mut self, shown: &mut Shown, has_ended: bool) -> bool {
        let is_level = leap(&mut self.confirmed, &shown.script, shown.reached);
        let (ours, theirs) = (shown.well.game(), self.confirmed.game());
        let overshot = has_ended
            && shown.well.clock() > shown.reached
            && (ours.score(), ours.is_over()) != (theirs.score(), theirs.is_over());
        self.astray |= is_level && overshot;
        shown.leaping |= self.astray;
        if self.astray && is_level {
            (shown.well, self.astray) = (self.confirmed.clone(), false);
        }
        !self.astray
    }

    /// Puts a drop in the script if one is waiting or overdue. Returns whether it did.
    fn drop_if_due(&mut self, Shown { well, script, .. }: &mut Shown, aim: u32) -> bool {
        let wanted = self.waiting_drop.or((well.hold_left() == 0).then_some(aim));
        let is_free = well.reload_left() == 0 && well.coming_drop(script).is_none();
        let Some(x) = wanted.filter(|_| is_free) else { return false };
        self.waiting_drop = None;
        script.drops.push(Drop { step: well.clock(), x });
        true
    }
}

/// Plays a frame's worth of the way to `step`. Returns whether that was all of it.
fn leap(well: &mut Well, script: &Script, step: u32) -> bool {
    let until = step.min(well.clock() + UNSEEN_STEPS);
    while well.is_short_of(until) {
        well.advance(script);
    }
    !well.is_short_of(step)
}
