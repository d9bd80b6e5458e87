//! Drafting a puzzle backwards from its goal: a body is broken into the two that would make it, and
//! those again, until some are small enough to be the queue. The rest lie near where they broke.

use std::f32::consts::TAU;
use std::fmt;

use accretion_game::accretion::bodies::{ARRIVING_TIERS, SUN, Tier, radius};
use accretion_game::accretion::puzzles::{GRID, Goal, Puzzle};
use accretion_game::accretion::{Game, Rules};
use accretion_game::math::{Vec2, vec2};
use accretion_game::random::Random;

const LONGEST_QUEUE: usize = 5;

/// More bodies than this are hard to take in.
const MOST_BODIES: usize = 12;

/// Twins start at least this many units apart, so that they plainly do not touch.
const TWIN_GAP: f32 = 20.0;

/// Once round a typical cluster, in units.
const GIRTH: f32 = 1500.0;

/// What to look for.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// One drop. That cannot be both fair and rare, so these are for the first chapter.
    Lesson,
    Make,
    /// The first body's twin is hidden.
    Bank,
    /// The first body must bring two others together.
    Nudge,
    Clear,
}

#[derive(Clone)]
pub struct Draft {
    rules: Rules,
    goal: Goal,
    pub queue: Vec<Tier>,
    pub solution: Vec<u16>,
    pile: Vec<[u8; 3]>,
}

/// What a draft is made of. Each body of the pile has a place across the well or round the core.
struct Parts {
    kind: Kind,
    breadth: f32,
    pile: Vec<(Tier, f32)>,
    queue: Vec<Tier>,
}

impl Draft {
    pub fn new(rules: Rules, kind: Kind, random: &mut Random) -> Option<Self> {
        let breadth = if rules.aims_wrap() { GIRTH } else { rules.field().x };
        let mut parts = Parts { kind, breadth, pile: Vec::new(), queue: Vec::new() };
        let goal = parts.choose_goal(rules, random)?;
        parts.add_scenery(goal, random);
        if matches!(kind, Kind::Make | Kind::Clear) {
            parts.muddle_queue(goal, random);
        }
        if parts.queue.len() > LONGEST_QUEUE || parts.pile.len() > MOST_BODIES {
            return None;
        }
        let pile = Some(heap(rules, &parts.pile)).filter(|pile| twins_are_apart(pile))?;
        let mut draft = Self { rules, goal, queue: parts.queue, solution: Vec::new(), pile };
        let settled = draft.puzzle().game();
        draft.pile = pile_of(&settled);
        (is_tidy(&settled) && is_tidy(&draft.puzzle().game())).then_some(draft)
    }

    pub fn puzzle(&self) -> Puzzle<'_> {
        Puzzle::new(self.rules, self.goal, &self.queue, &self.solution, &self.pile)
    }

    /// With the last body that the solution drops once more, as a second chance.
    pub fn with_spare(&self) -> Option<Self> {
        let (mut roomier, &last) = (self.clone(), self.queue.last()?);
        roomier.queue.push(last);
        let must_go = matches!(self.goal, Goal::Clear(tier) if last <= tier);
        let has_room = self.queue.len() == self.solution.len() && self.queue.len() < LONGEST_QUEUE;
        (has_room && !must_go).then_some(roomier)
    }
}

/// As it stands in the catalogue.
impl fmt::Display for Draft {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { rules, goal, queue, solution, pile } = self;
        let rules = rules.name().to_uppercase();
        write!(
            formatter,
            "Puzzle::new(Rules::{rules}, {goal:?}, &{queue:?}, &{solution:?},\n    "
        )?;
        write!(formatter, "&{})", format!("{pile:?}").replace(", ", ",").replace("],", "], "))
    }
}

/// The smallest tier that a goal leaves free for other uses.
fn smallest_spare(goal: Goal) -> Tier {
    if let Goal::Clear(tier) = goal { tier + 1 } else { 2 }
}

impl Parts {
    /// Adds all that it takes to meet the goal.
    fn choose_goal(&mut self, rules: Rules, random: &mut Random) -> Option<Goal> {
        // Mostly three. Two drops seldom defy luck, and four are seldom solved.
        let drops = match self.kind {
            Kind::Lesson => 1,
            Kind::Make => 3 + random.below(4) / 3,
            _ => 3 - random.below(4) / 3,
        };
        let may_clear = matches!(self.kind, Kind::Lesson | Kind::Nudge);
        if self.kind == Kind::Clear || may_clear && random.below(3) == 0 {
            let tier = random.below(3) as Tier;
            for _ in 0..drops {
                self.break_up(tier + 1, random.between(0.0, self.breadth), 1, random)?;
            }
            return Some(Goal::Clear(tier));
        }
        // A long chain is rarely found behind a hard opening, or in a pile that turns.
        let choices = if self.kind == Kind::Make && !rules.aims_wrap() { 5 } else { 2 };
        let tier = ARRIVING_TIERS + random.below(choices) as Tier;
        self.break_up(tier, random.between(0.2, 0.8) * self.breadth, drops, random)?;
        Some(Goal::Make(tier))
    }

    /// Bodies to roll off, to hide behind and to be tempted by. No two are alike.
    fn add_scenery(&mut self, goal: Goal, random: &mut Random) {
        let tool = (self.kind == Kind::Nudge).then_some(self.queue[0]);
        let is_free = |&tier: &Tier| goal != Goal::Make(tier) && tool != Some(tier);
        for tier in (smallest_spare(goal)..SUN).filter(is_free) {
            let is_rare = tier == SUN - 1 || self.pile.iter().any(|part| part.0 == tier);
            if random.below(if is_rare { 9 } else { 4 }) < 3 {
                let turn = random.below(self.pile.len() as u32 + 1) as usize;
                self.pile.insert(turn, (tier, random.between(0.0, self.breadth)));
            }
        }
    }

    /// So that a body may come before it is wanted, or not be wanted at all.
    fn muddle_queue(&mut self, goal: Goal, random: &mut Random) {
        if random.below(5) == 0 {
            let tier = random.below(ARRIVING_TIERS.into()) as Tier;
            self.queue.insert(0, tier.max(smallest_spare(goal)));
        }
        let last = self.queue.len() - 1;
        self.queue.swap(random.below(last as u32 + 1) as usize, last);
    }

    /// Adds what makes a body of this tier at `place`, in this many drops.
    fn break_up(&mut self, tier: Tier, place: f32, drops: u32, random: &mut Random) -> Option<()> {
        let half = tier.checked_sub(1)?;
        let aside = radius(half) * if random.below(2) == 0 { 1.0 } else { -1.0 };
        let can_arrive = half < ARRIVING_TIERS;
        if drops == 1 && can_arrive && (half == 0 || random.below(2) == 0) {
            self.pile.push((half, place));
            if self.kind == Kind::Nudge && self.queue.is_empty() {
                self.pile.push((
                    half,
                    place + 2.0 * aside + random.between(30.0, 120.0).copysign(aside),
                ));
                self.queue.push(2 + random.below(3) as Tier);
            } else {
                self.queue.push(half);
            }
        } else if drops > 1 && can_arrive && random.below(2) == 0 {
            self.break_up(half, place, drops - 1, random)?;
            self.queue.push(half);
        } else if drops > 1 && half <= ARRIVING_TIERS + 1 && random.below(3) == 0 {
            self.break_up(half, place - aside, drops / 2, random)?;
            self.break_up(half, place + aside, drops - drops / 2, random)?;
        } else {
            self.pile.push((half, place));
            self.break_up(half, place + aside * random.between(0.5, 2.0), drops, random)?;
        }
        Some(())
    }
}

/// Lowers each body in turn until it touches something.
fn heap(rules: Rules, bodies: &[(Tier, f32)]) -> Vec<[u8; 3]> {
    let (field, mut heaped) = (rules.field(), Vec::<(Tier, Vec2)>::new());
    for &(tier, place) in bodies {
        let size = radius(tier);
        let (bottom, up) = match rules.rings() {
            Some(rings) => {
                let (across, down) = libm::sincosf(place / GIRTH * TAU);
                (field * 0.5 + vec2(across, down) * (rings.core + size), vec2(across, down))
            }
            None => (vec2(place.clamp(size, field.x - size), field.y - size), vec2(0.0, -1.0)),
        };
        let is_free =
            |&at: &Vec2| heaped.iter().all(|it| (it.1 - at).length() >= size + radius(it.0));
        let way_down = (0..150).rev().map(|height| bottom + up * (height as f32 * GRID));
        heaped.push((tier, way_down.take_while(is_free).last().unwrap_or(bottom)));
    }
    heaped.into_iter().map(|(tier, at)| on_grid(tier, at)).collect()
}

fn on_grid(tier: Tier, at: Vec2) -> [u8; 3] {
    [tier, (at.x / GRID).round() as u8, (at.y / GRID).round() as u8]
}

fn pile_of(game: &Game) -> Vec<[u8; 3]> {
    game.pieces().map(|(piece, body)| on_grid(piece.tier, body.position)).collect()
}

/// At rest, well within the limit, and with nothing about to merge.
fn is_tidy(game: &Game) -> bool {
    game.is_idle() && game.fullness() < 0.78 && twins_are_apart(&pile_of(game))
}

fn twins_are_apart(pile: &[[u8; 3]]) -> bool {
    let at = |&[_, x, y]: &[u8; 3]| vec2(x.into(), y.into()) * GRID;
    pile.iter().enumerate().all(|(place, body)| {
        let mut twins = pile[..place].iter().filter(|other| other[0] == body[0]);
        twins.all(|twin| (at(twin) - at(body)).length() > 2.0 * radius(body[0]) + TWIN_GAP)
    })
}
