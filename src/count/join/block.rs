//! Testing a bottom half against 256 top halves at once.
//!
//! A bottom half's diagonals are cut into a key and four chunks. For every value of each, a table
//! holds the set of top halves that use none of those diagonals. The top halves that fit the
//! bottom half are the intersection of five such sets, and a whole bucket shares the key's.

use wide::bytemuck::{cast_slice, cast_slice_mut, pod_read_unaligned};
use wide::u64x2;

use super::lines::{FIRST_DIAGONAL, Lines, TIED, flipped};
use super::list::Buckets;

/// A set of the block's top halves, one bit each.
type Set = [u64x2; 2];

const NONE: Set = [u64x2::ZERO; 2];
const SET_BYTES: usize = size_of::<Set>();
const CAPACITY: usize = 8 * SET_BYTES;
/// Tied halves go in the last word of a set, where they are cheap to count apart.
const TIED_CAPACITY: usize = 64;
/// A bit of [`Lines`] that no line has. In a block it tells a half from an empty slot.
const PRESENT: Lines = 1 << 63;

const CHUNKS: u32 = 4;
const MOST_CHUNK_BITS: u32 = 8;
const MOST_KEY_BITS: u32 = 10;
/// So many that a set starts at every 16-bit offset, which spares the bounds checks.
const TABLE_SETS: usize = (1 << u16::BITS) / SET_BYTES + 1;

/// How the diagonals that two halves share are cut up.
#[derive(Clone, Copy, Default)]
pub struct Cut {
    key_bits: u32,
    chunk_bits: u32,
}

impl Cut {
    /// The more `tops` there are, the more of a key the halves of one block have in common, and so
    /// the more buckets it rules out.
    pub fn new(diagonals: u32, tops: usize) -> Self {
        let useful = (tops / CAPACITY + 1).ilog2() + 3;
        let needed = diagonals.saturating_sub(CHUNKS * MOST_CHUNK_BITS);
        // An even number, so that a flipped key is a key.
        let key_bits = useful.max(needed).min(MOST_KEY_BITS).min(diagonals) & !1;
        Self { key_bits, chunk_bits: (diagonals - key_bits).div_ceil(CHUNKS) }
    }

    /// Halves are sorted by whether they are tied, and by the key above that bit.
    pub const fn bucket_bits(self) -> u32 {
        FIRST_DIAGONAL + self.key_bits
    }

    /// Turns each bottom half into the offsets of its four sets, 16 bits each.
    #[inline(never)]
    pub fn split(self, bottoms: &mut Vec<Lines>) {
        let (bits, scale) = (self.chunk_bits, SET_BYTES.ilog2());
        let two_chunks = u64x2::splat((1 << (2 * bits)) - 1);
        let chunk_of_each_pair = u64x2::splat(((1 << bits) - 1) * (1 | 1 << 32));
        let tables = u64x2::splat((1 << 16 | 2 << 32 | 3 << 48) << bits);
        bottoms.resize(bottoms.len().next_multiple_of(2), 0);
        for two in bottoms.as_chunks_mut().0 {
            let chunks: u64x2 = u64x2::from_array(*two) >> self.bucket_bits();
            let pairs: u64x2 = chunks & two_chunks | (chunks >> (2 * bits)) << 32;
            let apart: u64x2 =
                pairs & chunk_of_each_pair | (pairs >> bits & chunk_of_each_pair) << 16;
            *two = ((apart | tables) << scale).to_array();
        }
    }
}

/// Aligned so that no set straddles two cache lines.
#[repr(align(64))]
pub struct Block {
    /// The tables of the four chunks, then that of the key.
    tables: [Set; TABLE_SETS],
    /// For each bit of [`Lines`], the halves that do not have it.
    without: [Set; 64],
}

impl Block {
    pub const EMPTY: Self = Self { tables: [NONE; TABLE_SETS], without: [NONE; 64] };

    /// Takes as many of `tops` as fit, from the front, and returns their number.
    #[inline(never)]
    pub fn load(&mut self, tops: &[Lines], cut: Cut) -> usize {
        self.without = [NONE; 64];
        let words: &mut [u64] = cast_slice_mut(&mut self.without);
        let (mut untied, mut tied) = (0, 0);
        for &top in &tops[..tops.len().min(CAPACITY)] {
            let slot = if top & TIED == 0 {
                untied += 1;
                untied - 1
            } else if tied < TIED_CAPACITY {
                tied += 1;
                CAPACITY - tied
            } else {
                break;
            };
            words[slot % 64 * 4 + slot / 64 % 4] = !top | PRESENT;
        }
        transpose(&mut self.without);

        let (first, bits) = (cut.bucket_bits(), cut.chunk_bits);
        for chunk in 0..CHUNKS {
            self.fill_table(chunk << bits, first + chunk * bits, bits);
        }
        self.fill_table(CHUNKS << bits, FIRST_DIAGONAL, cut.key_bits);
        untied + tied
    }

    /// Each further diagonal doubles the table.
    #[inline(never)]
    fn fill_table(&mut self, start: u32, first_diagonal: u32, diagonals: u32) {
        let table = &mut self.tables[start as usize..];
        table[0] = self.without[PRESENT.ilog2() as usize];
        for index in 0..diagonals {
            // Bottom halves are made as top halves, so the flip happens here.
            let clear = self.without[flipped(first_diagonal + index) as usize];
            let (known, new) = table.split_at_mut(1 << index);
            for (new, known) in new.iter_mut().zip(known) {
                *new = both(*known, clear);
            }
        }
    }

    /// The numbers of fitting pairs in which no half, one half and both halves are tied.
    pub fn count(&self, bottoms: &Buckets, cut: Cut) -> [u64; 3] {
        let mut pairs = [0; 3];
        for bucket in 0..1 << cut.bucket_bits() {
            let (key, ties) = (bucket / 2, bucket as usize % 2);
            let tops = &self.tables[((CHUNKS << cut.chunk_bits) + key) as usize];
            if tops[0] | tops[1] != u64x2::ZERO {
                let (all, tied) = self.count_bucket(tops, cast_slice(bottoms.get(bucket)));
                pairs[ties] += all - tied;
                pairs[ties + 1] += tied;
            }
        }
        pairs
    }

    /// The innermost loop: all pairs that fit, and those of them with a tied top half.
    #[inline(never)]
    fn count_bucket(&self, tops: &Set, bottoms: &[[u16; 4]]) -> (u64, u64) {
        let tables: &[u8] = cast_slice(&self.tables);
        let set = |offset: u16| pod_read_unaligned(&tables[usize::from(offset)..][..SET_BYTES]);
        let ones = |word: u64| u64::from(word.count_ones());
        let tied_tops = !self.without[TIED.ilog2() as usize][1].to_array()[1];
        let (mut all, mut tied) = (0, 0);
        for &[a, b, c, d] in bottoms {
            let fitting = both(both(both(both(*tops, set(a)), set(b)), set(c)), set(d));
            let ([first, second], [third, last]) = (fitting[0].to_array(), fitting[1].to_array());
            all += ones(first) + ones(second) + ones(third) + ones(last);
            tied += ones(last & tied_tops);
        }
        (all, tied)
    }
}

#[inline(always)]
fn both(a: Set, b: Set) -> Set {
    [a[0] & b[0], a[1] & b[1]]
}

/// Transposes four matrices of 64 × 64 bits side by side, by swapping ever smaller corners.
#[inline(always)]
fn transpose(rows: &mut [Set; 64]) {
    let (mut width, mut low_bits) = (32, u64::from(u32::MAX));
    while width > 0 {
        let (mask, shift) = (u64x2::splat(low_bits), width as u32);
        let mut row = 0;
        while row < 64 {
            let (upper, lower) = (rows[row], rows[(row + width) % 64]);
            let left = ((upper[0] >> shift) ^ lower[0]) & mask;
            let right = ((upper[1] >> shift) ^ lower[1]) & mask;
            rows[row] = [upper[0] ^ (left << shift), upper[1] ^ (right << shift)];
            rows[(row + width) % 64] = [lower[0] ^ left, lower[1] ^ right];
            row = (row + width + 1) & !width;
        }
        width /= 2;
        low_bits ^= low_bits << width;
    }
}
