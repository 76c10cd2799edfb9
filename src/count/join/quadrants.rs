//! The ways to fill given columns of one quadrant.

use super::lines::{self, Lines};
use super::list::{Buckets, List};
use crate::puzzle::columns;

/// The most memory that lists are kept in. It holds all of them up to n = 18.
const KEPT_BYTES: usize = 10 << 20;

/// Which queen of an odd board's middle row and column comes with a quadrant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extra {
    None,
    /// The one that stands in both.
    Centre,
    /// The one of the middle row, in one of the quadrant's columns.
    WestArm,
    /// The one of the middle column, in one of the quadrant's rows.
    NorthArm,
}

/// A quadrant with a queen in each of `cols`.
#[derive(Clone, Copy)]
pub struct Quadrant {
    pub cols: u32,
    pub extra: Extra,
}

pub struct Quadrants {
    side: u32,
    odd: bool,
    /// One for each [`Quadrant`], made when first needed, and two spares for those not kept.
    lists: Vec<Buckets>,
    kept_bytes: usize,
    partial: List,
    longer: List,
    complete: List,
}

impl Quadrants {
    pub fn new(n: u32) -> Self {
        Self {
            side: n / 2,
            odd: n % 2 == 1,
            lists: vec![Buckets::default(); (4 << (n / 2)) + 2],
            kept_bytes: 0,
            partial: List::default(),
            longer: List::default(),
            complete: List::default(),
        }
    }

    /// The placements of two quadrants, in buckets by the rows that they use.
    pub fn pair(&mut self, west: Quadrant, east: Quadrant) -> [&Buckets; 2] {
        let (west, east) = (self.prepare(west, 0), self.prepare(east, 1));
        [&self.lists[west], &self.lists[east]]
    }

    /// Returns where in `lists` the placements are.
    fn prepare(&mut self, Quadrant { cols, extra }: Quadrant, spare: usize) -> usize {
        let own = 2 + 4 * cols as usize + extra as usize;
        if self.lists[own].bytes() > 0 {
            return own;
        }
        self.complete.clear();
        match extra {
            Extra::None => self.add_placements(0, cols),
            Extra::Centre => self.add_placements(lines::CENTRE, cols),
            Extra::WestArm => {
                for col in (0..self.side - 1).filter(|col| cols >> col & 1 == 1) {
                    self.add_placements(lines::west_arm(col), cols ^ 1 << col);
                }
            }
            Extra::NorthArm => {
                (1..self.side).for_each(|row| self.add_placements(lines::north_arm(row), cols));
            }
        }
        let index = if self.kept_bytes < KEPT_BYTES { own } else { spare };
        self.lists[index].fill(self.complete.items(), lines::FIRST_ROW, self.side);
        self.lists[index].items.iter_mut().for_each(|placement| *placement &= lines::SHARED);
        self.kept_bytes += self.lists[own].bytes();
        index
    }

    /// Adds to `complete` every way to extend `start` by a queen in each of `cols`.
    fn add_placements(&mut self, start: Lines, cols: u32) {
        self.partial.clear();
        add_pairs(&mut self.partial, &[0], &[start]);
        for col in columns(cols) {
            let queens: Vec<_> =
                (0..self.side).map(|row| lines::queen(row, col as u32, self.odd)).collect();
            self.longer.clear();
            add_pairs(&mut self.longer, &queens, self.partial.items());
            std::mem::swap(&mut self.partial, &mut self.longer);
        }
        add_pairs(&mut self.complete, &[0], self.partial.items());
    }
}

/// One copy of the loops for all their uses here.
#[inline(never)]
fn add_pairs(list: &mut List, firsts: &[Lines], seconds: &[Lines]) {
    list.add_pairs(firsts, |first| first, seconds);
}
