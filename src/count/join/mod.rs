//! Queens on an empty board: joining quadrants into halves, and halves into solutions.
//!
//! Once it is settled which columns belong to the top half, only diagonals tie the two halves
//! together. A part is one such choice: it lists its top and its bottom halves, and counts the
//! pairs that share no diagonal.
//!
//! Four *arms* lead from the centre to the edges, between the quadrants. Each splits the columns
//! or rows that it crosses between its two sides, and rotations and reflections permute the arms.
//! So it is enough to count the solutions whose west arm has the least [`rank`].

mod block;
mod lines;
mod list;
mod quadrants;

use super::Method;
use block::{Block, Cut};
use lines::{FIRST_DIAGONAL, TIED};
use list::{Buckets, List};
use quadrants::{Extra, Quadrant, Quadrants};

/// A solution whose arms tie is found once for each of the one to four that do, and stands for
/// eight solutions in all. Tallying thirds keeps its weight whole.
pub const TALLY_PER_SOLUTION: u64 = 3;
const TALLY_PER_ORBIT: u64 = 8 * TALLY_PER_SOLUTION;

const BLOCKS_IN_A_STEP: usize = 8;

pub struct Join {
    /// The rows of a quadrant. The middle row and column of an odd board belong to none.
    side: u32,
    odd: bool,
    /// The halves of a part are listed in this many slices, to bound memory and the time of a step.
    slices: u32,
    part: Part,
    stage: Stage,
    quadrants: Quadrants,
    halves: List,
    tops: Buckets,
    bottoms: Buckets,
    cut: Cut,
    block: Box<Block>,
}

#[derive(Clone, Copy, Default)]
struct Part {
    /// The columns of the top half, on each side.
    west: u32,
    east: u32,
    /// The rank that no arm may be below. It is `None` on an odd board with an empty centre, where
    /// the queens of the middle row and column break the symmetry instead.
    least_rank: Option<u32>,
}

/// What a part does next. `round` counts through all pairs of a top and a bottom slice.
#[derive(Clone, Copy)]
enum Stage {
    ListTops { round: u32 },
    ListBottoms { round: u32 },
    Match { round: u32, next_top: usize },
}

impl Join {
    /// For `n` from 2 to 22.
    pub fn new(n: u32) -> Self {
        Self {
            side: n / 2,
            odd: n % 2 == 1,
            slices: n.saturating_sub(18).max(1),
            part: Part::default(),
            stage: Stage::ListTops { round: 0 },
            quadrants: Quadrants::new(n),
            halves: List::default(),
            tops: Buckets::default(),
            bottoms: Buckets::default(),
            cut: Cut::default(),
            block: Box::new(Block::EMPTY),
        }
    }

    /// The mask of a quadrant's rows, or of its columns.
    const fn all(&self) -> u32 {
        (1 << self.side) - 1
    }

    fn list_tops(&mut self, slice: u32) {
        let (west, east) = match self.part.least_rank {
            None => (Extra::WestArm, Extra::NorthArm),
            Some(_) if self.odd => (Extra::Centre, Extra::None),
            Some(_) => (Extra::None, Extra::None),
        };
        let west = Quadrant { cols: self.part.west, extra: west };
        self.list_halves(west, Quadrant { cols: self.part.east, extra: east }, slice);
        self.cut = Cut::new(4 * self.side - 2, self.halves.items().len());
        self.tops.fill(self.halves.items(), FIRST_DIAGONAL, self.cut.key_bits);
    }

    fn list_bottoms(&mut self, slice: u32) {
        let rest = |cols| Quadrant { cols: self.all() ^ cols, extra: Extra::None };
        self.list_halves(rest(self.part.west), rest(self.part.east), slice);
        self.cut.prepare_bottoms(self.halves.items(), &mut self.bottoms);
    }

    /// Fills `halves` with the pairs of quadrants that share the rows out between them.
    #[inline(never)]
    fn list_halves(&mut self, west: Quadrant, east: Quadrant, slice: u32) {
        let all = self.all();
        self.halves.clear();
        let [wests, easts] = self.quadrants.pair(west, east);
        let west_rows =
            west.cols.count_ones().saturating_sub(u32::from(west.extra == Extra::WestArm));
        for rows in subsets(all, west_rows).skip(slice as usize).step_by(self.slices as usize) {
            let rank = Some(rank(rows, all));
            if rank >= self.part.least_rank {
                let tie = if rank == self.part.least_rank { TIED } else { 0 };
                let turn = |east| lines::mirror(east) | tie;
                self.halves.add_pairs(easts.get(all ^ rows), turn, wests.get(rows));
            }
        }
    }

    /// Matches one block of top halves, and returns how many those were.
    fn match_block(&mut self, first_top: usize, tally: &mut u64) -> usize {
        let taken = self.block.load(&self.tops.items[first_top..], self.cut);
        let east_ties = self.part.least_rank == Some(rank(self.part.east, self.all()));
        let pairs = self.block.count(&self.bottoms, self.cut);
        for (least_arms, pairs) in (1 + u64::from(east_ties)..).zip(pairs) {
            *tally += pairs * (TALLY_PER_ORBIT / least_arms);
        }
        taken
    }
}

impl Method for Join {
    /// The bits of a part are its west columns, its east columns, and whether the centre is empty.
    fn parts(&self) -> u32 {
        1 << (2 * self.side + u32::from(self.odd))
    }

    fn begin(&mut self, part: u32) -> bool {
        let all = self.all();
        let (west, east) = (part & all, part >> self.side & all);
        if west.count_ones() + east.count_ones() != self.side {
            return false;
        }
        let least_rank = (part >> (2 * self.side) == 0).then(|| rank(west, all));
        self.part = Part { west, east, least_rank };
        self.stage = Stage::ListTops { round: 0 };
        // Of a solution and its flip, only one has the outermost west column in the bottom half.
        least_rank.is_none_or(|least| west <= all / 2 && rank(east, all) >= least)
    }

    fn advance(&mut self, tally: &mut u64) -> bool {
        self.stage = match self.stage {
            Stage::ListTops { round } => {
                self.list_tops(round / self.slices);
                Stage::ListBottoms { round }
            }
            Stage::ListBottoms { round } => {
                self.list_bottoms(round % self.slices);
                Stage::Match { round, next_top: 0 }
            }
            Stage::Match { round, mut next_top } => {
                let tops = self.tops.items.len();
                for _ in 0..BLOCKS_IN_A_STEP {
                    if next_top < tops {
                        next_top += self.match_block(next_top, tally);
                    }
                }
                match round + 1 {
                    _ if next_top < tops => Stage::Match { round, next_top },
                    round if round == self.slices * self.slices => return false,
                    round if round % self.slices == 0 => Stage::ListTops { round },
                    round => Stage::ListBottoms { round },
                }
            }
        };
        true
    }

    fn total(&self, tally: u64) -> u128 {
        (tally / TALLY_PER_SOLUTION).into()
    }

    fn is_quick(&self) -> bool {
        self.side + u32::from(self.odd) <= 7
    }
}

/// Orders the ways in which an arm splits its lines, whichever side `lines` is. Any order gives the
/// same count; with the most changes of side first, the lists are shortest.
const fn rank(lines: u32, all: u32) -> u32 {
    let changes = (lines ^ lines >> 1) & all >> 1;
    changes.count_zeros() << 16 | changes
}

/// The subsets of the low bits `all` that have `size` bits, in rising order.
fn subsets(all: u32, size: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some((1_u32 << size) - 1), move |&set| {
        let carried = set + (set & set.wrapping_neg());
        let next = carried | ((set ^ carried) >> 2).checked_shr(set.trailing_zeros())?;
        (next <= all).then_some(next)
    })
}
