//! The words of a board, what each could mean, and how they fall into rows.

use super::text::number;
use super::{Fault, Problem, fen};

/// What stands between two words, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// A comma with no space, as inside each pair of `0,1 2,3`.
    Tight,
    Space,
    Comma,
    /// A semicolon, a slash or a quotation mark.
    Clause,
    Line,
    Bracket,
}

/// What one character says about one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Piece,
    Empty,
    /// A piece on a board with no other pieces, and otherwise an empty square.
    Cross,
}

impl Mark {
    pub const fn of(byte: u8) -> Option<Self> {
        match byte {
            b'q' | b'r' | b'1' | b't' => Some(Self::Piece),
            b'.' | b'_' | b'-' | b'0' | b'f' => Some(Self::Empty),
            b'x' | b'*' => Some(Self::Cross),
            _ => None,
        }
    }
}

/// A run of folded characters with no separator in it. A blank cell is a word of no characters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub bytes: &'a [u8],
    /// Its offset in the text.
    pub at: usize,
    /// What comes before it.
    pub gap: Gap,
}

impl<'a> Word<'a> {
    /// Shortens `true` and `false` to their marks, and a float such as `3.0` or `3.0e+00` to its number.
    pub fn new(bytes: &'a [u8], at: usize, gap: Gap) -> Self {
        let bytes = bytes.strip_suffix(b"e+00").unwrap_or(bytes);
        let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let length = match bytes.split_at(digits) {
            (b"", b"true" | b"false") => 1,
            ([_, ..], [b'.', zeros @ ..]) if zeros.iter().all(|&byte| byte == b'0') => digits,
            _ => bytes.len(),
        };
        Self { bytes: &bytes[..length], at, gap }
    }

    pub fn number(&self) -> Option<usize> {
        number(self.bytes)
    }

    /// Whether it can stand in a list of columns, where several words mean an empty row.
    pub fn is_entry(&self) -> bool {
        self.number().is_some() || matches!(self.bytes, b"" | b"-1" | b"null" | b"none")
    }

    pub const fn is_blank(&self) -> bool {
        self.bytes.is_empty()
    }

    /// Whether it can be squares of a row, which an empty row's `-1` and a title's `10x10` are not.
    pub fn is_marks(&self) -> bool {
        !matches!(self.bytes, b"-1" | [b'1', _, b'x', ..])
            && self.bytes.iter().all(|&byte| Mark::of(byte).is_some())
    }

    pub fn is_piece(&self) -> bool {
        matches!(self.bytes, [] | [b'q' | b'r' | b'1' | b'x' | b'*'])
    }

    /// The file and the rank of `b4` or `Qb4`, both counted from 0.
    pub fn chess_square(&self) -> Option<(usize, usize)> {
        match self.bytes {
            [b'q' | b'r', file @ b'a'..=b'z', rank @ ..] | [file @ b'a'..=b'z', rank @ ..] => {
                let rank = number(rank).filter(|_| rank[0] != b'0')?;
                Some(((file - b'a').into(), rank - 1))
            }
            _ => None,
        }
    }

    /// A bit for each kind of board in which it could stand.
    pub fn kinds(&self) -> u8 {
        u8::from(self.is_entry())
            | u8::from(self.is_marks()) << 1
            | u8::from(self.chess_square().is_some()) << 2
            | u8::from(fen::is_fen(self.bytes)) << 3
    }

    pub const fn fault(&self, problem: Problem) -> Fault {
        Fault { at: self.at, length: self.bytes.len(), problem }
    }

    /// Blames the one wrong character in a row such as `..Z.`, and otherwise the whole word.
    pub fn unexpected(&self) -> Fault {
        let is_wrong = |byte: &u8| Mark::of(*byte).is_none();
        let is_row = self.bytes.iter().filter(|byte| is_wrong(byte)).count() * 2 < self.bytes.len();
        let is_fraction = matches!(self.bytes, [b'0'..=b'9', b'.', ..]);
        match self.bytes.iter().position(is_wrong).filter(|_| is_row && !is_fraction) {
            Some(offset) => Fault { at: self.at + offset, length: 1, problem: Problem::Unexpected },
            None => self.fault(Problem::Unexpected),
        }
    }
}

/// Words, split into rows at the strongest kind of gap among them. With one kind they are one row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rows<'a> {
    pub words: &'a [Word<'a>],
    pub split_at: Option<Gap>,
}

impl<'a> Rows<'a> {
    pub fn new(words: &'a [Word<'a>]) -> Self {
        let (mut weakest, mut strongest) = (Gap::Bracket, Gap::Tight);
        for word in words.iter().skip(1) {
            (weakest, strongest) = (weakest.min(word.gap), strongest.max(word.gap));
        }
        Self { words, split_at: (weakest < strongest).then_some(strongest) }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = &'a [Word<'a>];

    fn next(&mut self) -> Option<Self::Item> {
        let continues = |word: &&Word| self.split_at.is_none_or(|gap| word.gap < gap);
        let length = 1 + self.words.get(1..)?.iter().take_while(continues).count();
        self.words.split_off(..length)
    }
}
