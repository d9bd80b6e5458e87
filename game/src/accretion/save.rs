//! A game in progress as text.
//!
//! It holds the solver's exact state, so the game carries on bit for bit without being played
//! again from the start, and the drops so far, so its replay is still whole.

use alloc::string::String;

use super::bodies::{ARRIVING_TIERS, LADDER, Tier, radius};
use super::replay::{self, Replay};
use super::{Game, Piece, Rules, RulesId};
use crate::codec::{Reader, Unreadable, Writer, require};
use crate::math::vec2;
use crate::physics::{Body, Contact, Impulse, Other};

pub const VERSION: u32 = 1;

pub fn write(game: &Game) -> String {
    let mut writer = Writer::new(VERSION);
    writer.number(game.rules.id().number());
    replay::write(&mut writer, game.rules, game.seed, &game.drops);
    writer.wide(game.random.state);
    let ([held, next], (chain, chain_end)) = (game.queue, game.chain);
    let world = &game.world;
    for number in [game.clock, game.score, game.next_id, chain, chain_end, world.still_steps] {
        writer.number(number);
    }
    for tier in [held, next, game.largest] {
        writer.number(tier.into());
    }
    writer.count(game.pieces.len());
    for (piece, body) in game.pieces() {
        for number in [piece.id, piece.tier.into(), piece.landed.into(), piece.count] {
            writer.number(number);
        }
        let Body { position: at, unmoved, velocity, angle, rim_speed, radius, .. } = *body;
        writer.floats(&[at.x, at.y, unmoved.x, unmoved.y]);
        writer.floats(&[velocity.x, velocity.y, angle, rim_speed, radius]);
    }
    writer.count(world.contacts.len());
    for contact in &world.contacts {
        writer.count(contact.body);
        writer.count(contact.other.slot());
        let (Impulse { push, grip, brake, load }, normal) = (contact.impulse, contact.normal);
        writer.floats(&[push, grip, brake, load, normal.x, normal.y, contact.gap, contact.peak]);
    }
    writer.finish()
}

/// Reads a save of any rules, and so brings the code of them all.
pub fn read(text: &str) -> Result<Game, Unreadable> {
    read_under(RulesId::from_number(Reader::open(text, VERSION)?.number()?)?.rules(), text)
}

/// Reads a save of these rules, and refuses any other.
pub fn read_under(rules: Rules, text: &str) -> Result<Game, Unreadable> {
    let mut reader = Reader::open(text, VERSION)?;
    RulesId(reader.number()?).must_be(rules.id())?;
    let Replay { seed, drops } = Replay::read(&mut reader, rules)?;
    let mut game = Game::with_rules(seed, rules);
    game.drops = drops;
    game.random.state = reader.wide()?;
    let Game { clock, score, next_id, chain, world, .. } = &mut game;
    for number in [clock, score, next_id, &mut chain.0, &mut chain.1, &mut world.still_steps] {
        *number = reader.number()?;
    }
    for tier in &mut game.queue {
        *tier = reader.below(ARRIVING_TIERS.into())? as Tier;
    }
    game.largest = reader.below(LADDER.len())? as Tier;
    for _ in 0..reader.number()? {
        let (piece, body) = read_piece(&mut reader)?;
        require(
            game.pieces.last().map_or(0, |last| last.id) < piece.id && piece.id <= game.next_id,
        )?;
        game.pieces.push(piece);
        game.world.bodies.push(body);
    }
    for _ in 0..reader.number()? {
        game.world.contacts.push(read_contact(&mut reader, game.pieces.len())?);
    }
    reader.finish()?;
    Ok(game)
}

fn read_piece(reader: &mut Reader) -> Result<(Piece, Body), Unreadable> {
    let piece = Piece {
        id: reader.number()?,
        tier: reader.below(LADDER.len())? as Tier,
        landed: reader.number()? != 0,
        count: reader.number()?,
    };
    let [x, y, unmoved_x, unmoved_y, across, down, angle, rim_speed, grown] = reader.floats()?;
    let body = Body::new(vec2(x, y), radius(piece.tier)).moving(vec2(across, down));
    let unmoved = vec2(unmoved_x, unmoved_y);
    Ok((piece, Body { unmoved, angle, last_angle: angle, rim_speed, radius: grown, ..body }))
}

fn read_contact(reader: &mut Reader, bodies: usize) -> Result<Contact, Unreadable> {
    let body = reader.below(bodies)?;
    let other = Other::from_slot(reader.below(Other::Body(body).slot())?);
    let [push, grip, brake, load, x, y, gap, peak] = reader.floats()?;
    let impulse = Impulse { push, grip, brake, load };
    Ok(Contact { body, other, impulse, normal: vec2(x, y), gap, peak })
}
