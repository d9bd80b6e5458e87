//! Both wells, and all that passes between them: the rubble in flight, the sounds, and the ending.

use alloc::string::String;

use super::commentary::Commentary;
use super::fleeting::Fleeting;
use super::sounds;
use super::well::WellView;
use crate::accretion::versus::Ending;
use crate::accretion::versus::mirror::{Audience, Mirror};
use crate::accretion::versus::rubble::STONE_RADIUS;
use crate::accretion::versus::well::Well;
use crate::accretion::{Event, FIELD};
use crate::hooks::versus::{
    COMET, COMETS, FAR, FAR_FIELD, NEAR, RUBBLE, VERDICT, VERDICT_WHO, VERDICT_WHY,
};
use crate::math::{Vec2, vec2};
use crate::rooms::Presence;
use crate::web::accretion::sounds::Sounds;
use crate::web::dom::Element;
use crate::web::field::Field;
use crate::web::room::Table;
use crate::web::text::push_css;

/// Where rubble is bound for in a well.
const OVERHEAD: Vec2 = vec2(FIELD.x / 2.0, STONE_RADIUS);

/// The most comets that one merge is shown to send.
const MOST_COMETS: u32 = 6;

/// How long a comet flies, in seconds, so as to arrive with its stone. The player sees their own
/// merge well before the rival's well shows what it sent.
const OUTWARD: f32 = 0.95;
const INWARD: f32 = 0.5;

pub struct Sides {
    root: Element,
    /// The near one, which is the player's own, and the far one.
    wells: [WellView; 2],
    comets: Fleeting,
    sounds: Sounds,
    pub commentary: Commentary,
}

/// The sides at a table, for a player who is aiming here.
pub struct Seated<'a> {
    sides: &'a mut Sides,
    table: &'a Table,
    aim: u32,
}

impl Sides {
    pub fn find(root: &Element, near: &Field) -> Self {
        let (stencils, far) =
            (root.part(RUBBLE).content(), Field::fit(root.part(FAR_FIELD), FIELD.x));
        Self {
            wells: [
                WellView::find(root.part(NEAR), near.clone(), &stencils),
                WellView::find(root.part(FAR), far, &stencils),
            ],
            comets: Fleeting::new(root.part(COMETS), stencils.part(COMET)),
            sounds: Sounds::default(),
            commentary: Commentary::find(root),
            root: root.clone(),
        }
    }

    pub fn begin(&mut self, table: &Table) {
        (self.sounds, self.commentary) = (Sounds::default(), Commentary::find(&self.root));
        self.root.set("data-duel", "on");
        self.root.part(VERDICT).show(false);
        table.shell.root.all(VERDICT_WHY).iter().for_each(Element::clear);
        self.wells.iter().for_each(|well| well.root.set("data-outcome", "open"));
        self.show_players(table);
    }

    pub fn show_players(&self, table: &Table) {
        for (seat, sitter) in table.seats.iter().enumerate().take(2) {
            let is_away = sitter.presence != Presence::Here;
            self.wells[side_of(seat, table)].show_player(&sitter.name, sitter.colour, is_away);
        }
    }

    pub fn at<'a>(&'a mut self, table: &'a Table, aim: u32) -> Seated<'a> {
        Seated { sides: self, table, aim }
    }

    fn send_comets(&mut self, side: usize, well: &Well) {
        let from = well.game().events().iter().rev().find_map(|event| match event {
            Event::Merged(merge) => Some(self.wells[side].locate(merge.at)),
            _ => None,
        });
        let Some(from) = from else { return };
        let to = self.wells[1 - side].locate(OVERHEAD);
        for nth in 0..well.traffic().sent.min(MOST_COMETS) {
            let mut style = String::new();
            push_css(&mut style, "--from-x:", from.x);
            push_css(&mut style, ";--from-y:", from.y);
            push_css(&mut style, ";--to-x:", to.x);
            push_css(&mut style, ";--to-y:", to.y);
            push_css(&mut style, ";--life:", [OUTWARD, INWARD][side]);
            push_css(&mut style, ";--nth:", nth as f32);
            self.comets.add().element.set_style(&style);
        }
    }
}

impl Seated<'_> {
    pub fn draw(&mut self, mirror: &Mirror, seconds: f32) {
        for seat in 0..2 {
            let Some(well) = mirror.well(seat) else { continue };
            let is_own = self.table.seat == Some(seat);
            let aim =
                if is_own { mirror.waiting_drop().unwrap_or(self.aim) } else { mirror.aim(seat) };
            let view = &mut self.sides.wells[side_of(seat, self.table)];
            view.draw(well, aim, !is_own, mirror.share(seat), seconds);
            if is_own && mirror.can_play() {
                self.sides.commentary.follow_aim(well.game(), aim, seconds);
            }
        }
    }

    pub fn end(&mut self, mirror: &Mirror, ending: Ending) {
        let (Sides { root, wells, commentary, .. }, table) = (&mut *self.sides, self.table);
        for seat in 0..2 {
            let outcome =
                ending.winner.map_or("drew", |it| if it == seat { "won" } else { "lost" });
            wells[side_of(seat, table)].root.set("data-outcome", outcome);
        }
        let (who, why) = commentary.verdict(mirror, table, ending);
        root.part(VERDICT_WHO).set_text(&who);
        // The lobby's card gives the reason too.
        table.shell.root.all(VERDICT_WHY).iter().for_each(|it| it.set_text(&why));
        root.part(VERDICT).show(true);
        commentary.say(&[&who, &why]);
    }
}

impl Audience for Seated<'_> {
    fn follow(&mut self, seat: usize, well: &Well) {
        let (sides, table, side) = (&mut *self.sides, self.table, side_of(seat, self.table));
        sides.wells[side].follow(well);
        if well.traffic().sent > 0 {
            sides.send_comets(side, well);
        }
        // Two wells at once would be a din, so only the near one is heard.
        if side == 0 {
            sides.sounds.follow(table.shell.sound(), well.game());
            sounds::rubble(table.shell.sound(), well.traffic());
        }
        if table.seat == Some(seat) {
            sides.commentary.follow_own(well, self.aim);
        } else if let Some(sitter) = table.seats.get(seat) {
            sides.commentary.follow_other(seat, well, &sitter.name);
        }
    }

    fn reset(&mut self, seat: usize, well: &Well) {
        self.sides.wells[side_of(seat, self.table)].reset(well);
    }
}

/// One who watches has the first seat near.
fn side_of(seat: usize, table: &Table) -> usize {
    usize::from(seat != table.seat.unwrap_or(0))
}
