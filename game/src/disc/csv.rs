//! A run as tables for a spreadsheet. They hold only numbers, and new columns go on the right.

use alloc::string::String;
use alloc::vec;

use super::laws::AU;
use super::number::push_fixed;
use super::orbit::Orbit;
use super::run::Run;

/// Every body as it is now, in order of id.
pub fn bodies(run: &Run) -> String {
    let disc = &run.disc;
    let mut by_id = vec![None; run.grains() as usize];
    for body in &disc.bodies {
        by_id[body.id as usize] = Some(body);
    }
    let mut table = String::from("id,mass,radius,x,y,vx,vy,semi_major_axis_au,eccentricity\r\n");
    for body in by_id.into_iter().flatten() {
        let orbit = Orbit::of(body, disc.laws.star);
        let cells = [
            (body.id.into(), 0),
            (body.mass.into(), 0),
            (body.radius, 6),
            (body.position.x, 6),
            (body.position.y, 6),
            (body.velocity.x, 9),
            (body.velocity.y, 9),
            (orbit.semi_major_axis / AU, 6),
            (orbit.eccentricity.length(), 6),
        ];
        push_row(&mut table, &cells);
    }
    table
}

/// The live figures, from the first step to the present.
pub fn history(run: &Run) -> String {
    let mut table =
        String::from("step,time_kyr,bodies,largest_mass,merges,mass_fallen,mass_escaped\r\n");
    for sample in run.samples() {
        let cells = [
            (sample.step as f64, 0),
            (run.disc.laws.kiloyears(sample.step), 7),
            (sample.count.into(), 0),
            (sample.largest.into(), 0),
            (sample.merges.into(), 0),
            (sample.fallen.into(), 0),
            (sample.escaped.into(), 0),
        ];
        push_row(&mut table, &cells);
    }
    table
}

/// Each cell is a value and its number of decimals.
fn push_row(table: &mut String, cells: &[(f64, u32)]) {
    for &(value, places) in cells {
        push_fixed(table, value, places);
        table.push(',');
    }
    table.pop();
    table.push_str("\r\n");
}
