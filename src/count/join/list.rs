//! Lists of placements: combining two, and sorting one into buckets.
//!
//! The loops take four items at a time. A load may have to wait until the address of every earlier
//! store is known, and here those addresses depend on what was loaded.

use super::lines::Lines;

/// A list with spare room at its end, so that it can be added to without a branch.
#[derive(Default)]
pub struct List {
    room: Vec<Lines>,
    len: usize,
}

impl List {
    pub const fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub fn items(&mut self) -> &mut [Lines] {
        &mut self.room[..self.len]
    }

    /// Adds the union of each of `firsts` with each of `seconds` that fits it.
    #[inline(never)]
    pub fn add_pairs(&mut self, firsts: &[Lines], seconds: &[Lines]) {
        let most = self.len + firsts.len() * seconds.len();
        if most > self.room.len() {
            self.room.resize(most, 0);
        }
        let (room, mut len) = (&mut self.room[..], self.len);
        let mut add = |first: Lines, second: Lines| {
            room[len] = first | second;
            len += usize::from(first & second == 0);
        };
        let (fours, rest) = firsts.as_chunks();
        for &[a, b, c, d] in fours {
            for &second in seconds {
                add(a, second);
                add(b, second);
                add(c, second);
                add(d, second);
            }
        }
        for &first in rest {
            for &second in seconds {
                add(first, second);
            }
        }
        self.len = len;
    }
}

/// Placements sorted by a key, which is their lowest bits.
#[derive(Default)]
pub struct Buckets {
    pub items: Vec<Lines>,
    starts: Vec<u32>,
}

impl Buckets {
    /// Replaces the contents, by counting sort.
    #[inline(never)]
    pub fn fill(&mut self, items: &[Lines], key_bits: u32) {
        let last_key = (1 << key_bits) - 1;
        self.starts.clear();
        self.starts.resize(last_key + 2, 0);
        self.starts[last_key + 1] = items.len() as u32;
        self.items.resize(items.len(), 0);
        let (starts, sorted) = (&mut self.starts[..=last_key], &mut self.items[..]);
        let key = |item: Lines| item as usize & last_key;

        for &item in items {
            starts[key(item)] += 1;
        }
        let mut end = 0;
        for start in starts.iter_mut() {
            end += *start;
            *start = end;
        }

        // Each bucket fills from its end, which leaves its start behind.
        let mut claim = |item| {
            starts[key(item)] -= 1;
            starts[key(item)] as usize
        };
        let (fours, rest) = items.as_chunks();
        for &[a, b, c, d] in fours {
            let slots = (claim(a), claim(b), claim(c), claim(d));
            (sorted[slots.0], sorted[slots.1], sorted[slots.2], sorted[slots.3]) = (a, b, c, d);
        }
        for &item in rest {
            sorted[claim(item)] = item;
        }
    }

    #[inline(always)]
    pub fn get(&self, key: u32) -> &[Lines] {
        &self.items[self.starts[key as usize] as usize..self.starts[key as usize + 1] as usize]
    }

    /// The memory in use, which is none before the first [`Buckets::fill`].
    pub const fn bytes(&self) -> usize {
        self.items.len() * size_of::<Lines>() + self.starts.len() * size_of::<u32>()
    }
}
