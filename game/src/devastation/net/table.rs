//! Rows of whole numbers, each with an id, and how one set of them is told as changes to another.

use alloc::vec::Vec;

use crate::devastation::body::Id;
use crate::rooms::wire::{Malformed, Reader, Writer, require};

const WIDTH: usize = 9;
pub type Row = [i32; WIDTH];

/// A reader refuses a table with more rows than this, or with a number farther from zero.
const MOST_ROWS: usize = 256;
pub const LARGEST: i32 = 1 << 20;

/// In order of id. No row is all zeros.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table(pub Vec<(Id, Row)>);

impl Table {
    pub fn get(&self, id: Id) -> Option<&Row> {
        self.find(id).ok().map(|index| &self.0[index].1)
    }

    fn find(&self, id: Id) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |row| row.0)
    }

    /// Each row that differs is its id plus one, a bit for each column that differs, and by how much
    /// those do. No bits mean that the row has gone, and an id of zero ends the table.
    pub fn write_changes(&self, before: &Self, out: &mut Writer) {
        let mut old = before.0.iter().peekable();
        for (id, row) in &self.0 {
            while let Some((gone, _)) = old.next_if(|old| old.0 < *id) {
                write_row(*gone, &[0; WIDTH], out);
            }
            let was = old.next_if(|old| old.0 == *id).map_or(&[0; WIDTH], |old| &old.1);
            if row != was {
                write_row(*id, &core::array::from_fn(|column| row[column] - was[column]), out);
            }
        }
        old.for_each(|(gone, _)| write_row(*gone, &[0; WIDTH], out));
        out.number(0);
    }

    pub fn read_changes(&mut self, changes: &mut Reader) -> Result<(), Malformed> {
        while let Some(id) = changes.number()?.checked_sub(1) {
            let columns = changes.below(1 << WIDTH)?;
            let index = match self.find(id) {
                Ok(index) => index,
                Err(index) => {
                    require(columns != 0 && self.0.len() < MOST_ROWS)?;
                    self.0.insert(index, (id, [0; WIDTH]));
                    index
                }
            };
            for (column, value) in self.0[index].1.iter_mut().enumerate() {
                if columns >> column & 1 == 1 {
                    *value += changes.within(-LARGEST - *value..=LARGEST - *value)?;
                }
            }
            if columns == 0 {
                self.0.remove(index);
            }
        }
        Ok(())
    }
}

fn write_row(id: Id, changes: &Row, out: &mut Writer) {
    out.number(id + 1);
    out.number(changes.iter().rev().fold(0, |bits, &change| bits << 1 | u32::from(change != 0)));
    changes.iter().filter(|&&change| change != 0).for_each(|&change| out.signed(change));
}
