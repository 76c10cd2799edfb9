//! Queues of waiting boards, and the vector kernel that moves boards from one to the next.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use wide::bytemuck::{Pod, bytes_of, cast, pod_read_unaligned};
use wide::{u8x16, u16x8, u32x4};

use super::plan::{Row, Waiting};

// Positions and lengths in a queue count bytes, so that one queue serves both widths of lane.
const VECTOR: usize = 16;
const BATCH: usize = 64 * VECTOR;
/// Less than one batch may be waiting when another arrives.
const ROOM: usize = 2 * BATCH;

/// Boards, as one array for each field of [`Waiting`].
pub struct Queue {
    fields: [[u8; ROOM + VECTOR]; 4],
    len: usize,
}

const OPEN: usize = 3;

impl Queue {
    pub const EMPTY: Self = Self { fields: [[0; ROOM + VECTOR]; 4], len: 0 };

    pub const fn clear(&mut self) {
        self.len = 0;
    }

    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub const fn has_batch(&self) -> bool {
        self.len >= BATCH
    }

    // `% ROOM` changes no position. It spares the bounds checks.
    #[inline(always)]
    fn read<L: Lanes>(&self, field: usize, at: usize) -> L {
        pod_read_unaligned(&self.fields[field][at % ROOM..][..VECTOR])
    }

    #[inline(always)]
    fn write(&mut self, field: usize, at: usize, vector: u8x16) {
        self.fields[field][at % ROOM..][..VECTOR].copy_from_slice(bytes_of(&vector));
    }
}

/// Works on eight boards at once where a row fits in 16 bits, and on four otherwise.
pub struct Kernel {
    narrow: bool,
    /// For each set of lanes, the shuffle that moves them to the front.
    packs: [[u8; VECTOR]; 256],
}

impl Kernel {
    pub fn new(width: u32) -> Self {
        let mut kernel = Self { narrow: width <= u16::BITS, packs: [[0; VECTOR]; 256] };
        let lane_bytes = kernel.lane_bytes();
        for (lanes, pack) in kernel.packs.iter_mut().enumerate() {
            let kept = (0..VECTOR).filter(|byte| lanes >> (byte / lane_bytes) & 1 == 1);
            pack.iter_mut().zip(kept).for_each(|(slot, byte)| *slot = byte as u8);
        }
        kernel
    }

    const fn lane_bytes(&self) -> usize {
        if self.narrow { 2 } else { 4 }
    }

    /// Makes `board` the only one in `queue`.
    pub fn start(&self, queue: &mut Queue, board: Waiting) {
        let masks = [board.cols, board.majors, board.minors, board.open];
        for (field, mask) in queue.fields.iter_mut().zip(masks) {
            let in_every_lane = if self.narrow { mask << 16 | mask & 0xffff } else { mask };
            field[..4].copy_from_slice(&in_every_lane.to_ne_bytes());
        }
        queue.len = self.lane_bytes();
    }

    pub const fn boards(&self, queue: &Queue) -> usize {
        queue.len / self.lane_bytes()
    }

    /// Tries one more square on each of a batch of `parents`, and returns how many those were.
    pub fn expand(&self, parents: &mut Queue, children: &mut Queue, rows: [Row; 2]) -> usize {
        let placements = parents.len.min(BATCH) / self.lane_bytes();
        if self.narrow {
            self.expand_in::<u16x8>(parents, children, rows);
        } else {
            self.expand_in::<u32x4>(parents, children, rows);
        }
        placements
    }

    #[inline(never)]
    fn expand_in<L: Lanes>(&self, parents: &mut Queue, children: &mut Queue, rows: [Row; 2]) {
        let [next, after] = rows;
        let (zero, next_open, after_open) = (L::of(0), L::of(next.open), L::of(after.open));
        let end = parents.len;
        let mut at = end.saturating_sub(BATCH);
        let (mut kept, mut born) = (at, children.len);
        // The lanes past the end then have nothing to try.
        parents.write(OPEN, end, cast(zero));
        while at < end {
            let (cols, majors): (L, L) = (parents.read(0, at), parents.read(1, at));
            let (minors, open): (L, L) = (parents.read(2, at), parents.read(OPEN, at));
            at += VECTOR;

            let queen = open & (zero - open);
            let rest = open ^ queen;
            kept += self.pack(parents, kept, [cols, majors, minors, rest], rest.zeros());

            let cols = cols | queen;
            let (majors, minors) = ((majors | queen) << next.gap, (minors | queen) >> next.gap);
            let open = next_open & !(cols | majors | minors);
            let ahead = after_open & !(cols | majors << after.gap | minors >> after.gap);
            let dead = queen.zeros() | open.zeros() | ahead.zeros();
            born += self.pack(children, born, [cols, majors, minors, open], dead);
        }
        (parents.len, children.len) = (kept, born);
    }

    /// Writes the boards that are not `dead` side by side, and returns their length.
    #[inline(always)]
    fn pack<L: Lanes>(&self, queue: &mut Queue, at: usize, boards: [L; 4], dead: L) -> usize {
        let alive = (!dead).bitmask();
        let pack = u8x16::from_array(self.packs[usize::from(alive)]);
        queue.write(0, at, cast::<L, u8x16>(boards[0]).shuffle(pack));
        queue.write(1, at, cast::<L, u8x16>(boards[1]).shuffle(pack));
        queue.write(2, at, cast::<L, u8x16>(boards[2]).shuffle(pack));
        queue.write(OPEN, at, cast::<L, u8x16>(boards[OPEN]).shuffle(pack));
        alive.count_ones() as usize * L::BYTES
    }
}

/// A vector with one mask of columns in each lane.
trait Lanes:
    Pod
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const BYTES: usize;

    fn of(mask: u32) -> Self;

    /// All ones in the lanes that are zero.
    fn zeros(self) -> Self;

    /// The top bit of each lane.
    fn bitmask(self) -> u8;
}

macro_rules! lanes {
    ($vector:ty, $lane:ty) => {
        impl Lanes for $vector {
            const BYTES: usize = size_of::<$lane>();

            #[inline(always)]
            fn of(mask: u32) -> Self {
                Self::splat(mask as $lane)
            }

            #[inline(always)]
            fn zeros(self) -> Self {
                self.simd_eq(Self::ZERO)
            }

            #[inline(always)]
            fn bitmask(self) -> u8 {
                self.to_bitmask() as u8
            }
        }
    };
}

lanes!(u16x8, u16);
lanes!(u32x4, u32);
