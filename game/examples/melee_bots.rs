//! Plays rounds of Devastation between bots, and prints how close they were.

use accretion_game::devastation::body::Role;
use accretion_game::devastation::melee::{Melee, ROUND_STEPS};
use accretion_game::devastation::net::Host;
use accretion_game::rooms::Strength::{Easy, Fair, Hard};
use accretion_game::rooms::{Occupant, Round, Strength};

const ROUNDS: u32 = 500;

/// Sums over all the rounds of one table.
#[derive(Default)]
struct Sums {
    wins: [u32; 6],
    points: [u32; 6],
    /// Rounds won by whoever led at half-time, and from the lower half of the table.
    held: u32,
    comebacks: u32,
    changes_of_lead: u32,
    margin: u32,
    eaten_by_holes: u32,
    eaten_by_bosses: u32,
    eaten_by_planets: u32,
    bosses_left: u32,
}

impl Sums {
    fn play(&mut self, seed: u64, table: &[Strength]) {
        let seats: Vec<Occupant> = table.iter().copied().map(Occupant::Bot).collect();
        let mut host = Host::start(seed, &seats);
        let (mut half_time, mut leader) = (host.melee().clone(), None);
        let mut alive = [true; 6];
        while host.result().is_none() {
            host.tick();
            let melee = host.melee();
            self.count_losses(melee, &mut alive);
            if melee.game.clock == ROUND_STEPS / 2 {
                half_time = melee.clone();
            }
            if melee.game.clock > ROUND_STEPS / 2 && melee.leader().is_some() {
                self.changes_of_lead += u32::from(leader.is_some() && leader != melee.leader());
                leader = melee.leader();
            }
        }
        let melee = host.melee();
        let mut scores: Vec<u32> = melee.game.holes.iter().map(|hole| hole.score).collect();
        self.points.iter_mut().zip(&scores).for_each(|(sum, score)| *sum += score);
        scores.sort_by(|a, b| b.cmp(a));
        self.margin += scores[0] - scores[1];
        self.bosses_left += melee.game.bosses.len() as u32;
        if let Some(winner) = melee.leader() {
            self.wins[winner] += 1;
            self.held += u32::from(half_time.leader() == Some(winner));
            self.comebacks += u32::from(half_time.place(winner) >= table.len() / 2);
        }
    }

    fn count_losses(&mut self, melee: &Melee, alive: &mut [bool]) {
        for (hole, alive) in melee.game.holes.iter().zip(alive) {
            if let Some(look) = hole.eaten_by.filter(|_| *alive) {
                let mut bodies = melee.game.bodies.iter();
                let boss = bodies.any(|it| it.look == look && matches!(it.role, Role::Boss(_)));
                *match (look == hole.body.look, boss) {
                    (true, _) => &mut self.eaten_by_holes,
                    (_, true) => &mut self.eaten_by_bosses,
                    _ => &mut self.eaten_by_planets,
                } += 1;
            }
            *alive = hole.is_alive();
        }
    }
}

fn main() {
    let tables: [&[Strength]; 5] =
        [&[Fair; 4], &[Hard; 4], &[Fair; 6], &[Hard, Fair, Fair, Fair], &[Fair, Easy, Easy, Easy]];
    for table in tables {
        let mut sums = Sums::default();
        (0..ROUNDS).for_each(|seed| sums.play(seed.into(), table));
        let mean = |sum: u32| f64::from(sum) / f64::from(ROUNDS);
        let percent = |sum: u32| (100.0 * mean(sum)).round();
        println!("{table:?}");
        println!("  won by seat, %: {:?}", &sums.wins.map(percent)[..table.len()]);
        println!("  points by seat: {:.0?}", &sums.points.map(mean)[..table.len()]);
        println!("  won by the half-time leader: {}%", percent(sums.held));
        println!("  won from the lower half: {}%", percent(sums.comebacks));
        println!("  changes of lead in the second half: {:.1}", mean(sums.changes_of_lead));
        println!("  winning margin: {:.0}", mean(sums.margin));
        let losses = [sums.eaten_by_holes, sums.eaten_by_bosses, sums.eaten_by_planets].map(mean);
        println!("  eaten by holes, bosses and planets: {losses:.1?}");
        println!("  bosses left at the end: {:.1}", mean(sums.bosses_left));
    }
}
