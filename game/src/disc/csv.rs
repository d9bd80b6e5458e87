//! A run as tables for a spreadsheet. They hold only numbers, and new columns go on the right.
//! Version 2 added the gas's, which only a run with gas has.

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
    let mut table = Table::new(
        run,
        "id,mass,radius,x,y,vx,vy,semi_major_axis_au,eccentricity",
        ",envelope_mass",
    );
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
        table.push_row(&cells, &[disc.envelope(body).map_or(0, |envelope| envelope.mass)]);
    }
    table.text
}

/// The live figures, from the first step to the present.
pub fn history(run: &Run) -> String {
    let columns = "step,time_kyr,bodies,largest_mass,merges,mass_fallen,mass_escaped";
    let mut table = Table::new(run, columns, ",gas_in_disc,gas_captured,gas_dispersed");
    for (place, sample) in run.samples().into_iter().enumerate() {
        let gas = run.gas_history.get(place).copied().unwrap_or_else(|| run.disc.gas_ledger());
        let cells = [
            (sample.step as f64, 0),
            (run.disc.laws.kiloyears(sample.step), 7),
            (sample.count.into(), 0),
            (sample.largest.into(), 0),
            (sample.merges.into(), 0),
            (sample.fallen.into(), 0),
            (sample.escaped.into(), 0),
        ];
        table.push_row(&cells, &[gas.in_disc, gas.captured, gas.dispersed]);
    }
    table.text
}

struct Table {
    text: String,
    has_gas: bool,
}

impl Table {
    fn new(run: &Run, columns: &str, gas_columns: &str) -> Self {
        let (mut text, has_gas) = (String::from(columns), run.disc.gas.is_some());
        text.push_str(if has_gas { gas_columns } else { "" });
        text.push_str("\r\n");
        Self { text, has_gas }
    }

    /// Each cell is a value and its number of decimals.
    fn push_row(&mut self, cells: &[(f64, u32)], gas_cells: &[u32]) {
        cells.iter().for_each(|&(value, places)| self.push_cell(value, places));
        if self.has_gas {
            gas_cells.iter().for_each(|&mass| self.push_cell(mass.into(), 0));
        }
        self.text.pop();
        self.text.push_str("\r\n");
    }

    fn push_cell(&mut self, value: f64, places: u32) {
        push_fixed(&mut self.text, value, places);
        self.text.push(',');
    }
}
