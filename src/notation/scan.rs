//! Finding the words of a board among titles, labels, comments and rules.

use super::word::{Gap, Mark, Word};
use super::{Fault, Problem, fen, line};

/// Where nothing between two separators counts as a blank cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blanks {
    /// Only as in `1,,2`. At either end of a line, or between tabs, it is padding.
    BetweenWords,
    Everywhere,
}

pub(super) struct Scan<'a> {
    pub words: Vec<Word<'a>>,
    pub is_bracketed: bool,
    pub is_nested: bool,
    /// The flaw in a line that was left out, but looks more like a row than like a title.
    pub suspect: Option<Fault>,
    blanks: Blanks,
    has_begun: bool,
    /// What has come since the last word.
    gap: Gap,
    follows_comma: bool,
    depth: usize,
    outermost_bracket: usize,
    /// Text after the board, which is a footer unless the board goes on below it.
    footer: Option<Fault>,
}

impl<'a> Scan<'a> {
    pub fn new(text: &'a [u8], blanks: Blanks) -> Result<Self, Fault> {
        let mut scan = Self {
            words: Vec::new(),
            is_bracketed: false,
            is_nested: false,
            suspect: None,
            blanks,
            has_begun: false,
            gap: Gap::Line,
            follows_comma: false,
            depth: 0,
            outermost_bracket: 0,
            footer: None,
        };
        let lines = text.split(|&byte| byte == b'\n');
        let dash_is_mark = lines.clone().any(line::has_dashes_for_squares);
        let mut at = 0;
        for line in lines {
            if !line::is_rule(line, dash_is_mark) {
                scan.add_line(line::without_comment(line), at)?;
            }
            at += line.len() + 1;
        }
        match scan.depth {
            0 => Ok(scan),
            _ => Err(Fault { at: scan.outermost_bracket, length: 1, problem: Problem::Unclosed }),
        }
    }

    fn add_line(&mut self, line: &'a [u8], at: usize) -> Result<(), Fault> {
        // A comma inside brackets carries a long list on to the next line.
        let is_wrapped = self.depth > 0 && self.follows_comma;
        self.widen(if is_wrapped { Gap::Comma } else { Gap::Line });

        let (start, is_named) = line::label(line);
        let (count, gap, depth) = (self.words.len(), self.gap, self.depth);
        let brackets = (self.is_bracketed, self.is_nested);
        self.split(&line[start..], at + start);

        let (earlier, new) = self.words.split_at(count);
        // As in `n = 4` or `length: 4`.
        let is_setting = matches!(new, [value] if is_named
            && !line::holds_any(line, b"[") && !fen::is_fen(value.bytes));
        if !is_setting {
            let Some(misfit) = misfit(new).map(Word::unexpected) else {
                let has_content = !new.iter().all(Word::is_blank);
                self.has_begun |= has_content;
                return self.footer.filter(|_| has_content).map_or(Ok(()), Err);
            };
            // In a list with one number a line, a lone word is an entry gone wrong.
            let is_row = resembles_row(new)
                || new.len() == 1 && count > 1 && earlier[count - 1].gap == Gap::Line;
            let is_inside = !is_named && (depth > 0 || self.has_begun && is_row);
            if is_inside {
                return Err(misfit);
            }
            self.suspect = if is_row { Some(misfit) } else { self.suspect };
            self.footer = self.footer.or(Some(misfit).filter(|_| self.has_begun && !is_named));
        }
        self.words.truncate(count);
        (self.is_bracketed, self.is_nested) = brackets;
        (self.gap, self.depth) = (gap, depth.min(self.depth));
        Ok(())
    }

    fn split(&mut self, line: &'a [u8], at: usize) {
        if let Some((start, fen)) = fen::find(line) {
            return self.push(fen, at + start);
        }
        let joiner = line::joiner(line);
        let words_before = self.words.len();
        let mut start = 0;
        // The separator that began the current cell, for as long as that cell is empty.
        let mut empty_since = Some(b'\n');
        let mut hole = None;
        for (offset, &byte) in line.iter().chain(b"\n").enumerate() {
            let Some(gap) = gap_of(if Some(byte) == joiner { b';' } else { byte }) else {
                continue;
            };
            if start < offset {
                if let Some(hole) = hole.take() {
                    self.push(b"", hole);
                }
                self.push(&line[start..offset], at + start);
                empty_since = None;
            }
            start = offset + 1;
            if matches!(byte, b',' | b';' | b'\t' | b'|' | b'\n') {
                match (self.blanks, empty_since.replace(byte), byte) {
                    // A bar at the end of a line is a border, with no cell beyond it.
                    (_, Some(b'\n'), b'|' | b'\n') | (_, Some(b'|'), b'\n') => {}
                    (Blanks::Everywhere, Some(_), _) => self.push(b"", at + offset),
                    (_, Some(b',' | b';'), b',' | b';') if self.words.len() > words_before => {
                        hole = Some(at + offset);
                    }
                    _ => {}
                }
            }
            self.pass(byte, gap, at + offset);
        }
    }

    fn pass(&mut self, separator: u8, gap: Gap, at: usize) {
        match separator {
            b'[' | b'(' | b'{' => {
                if self.depth == 0 {
                    self.outermost_bracket = at;
                }
                self.is_nested |= self.depth > 0;
                self.is_bracketed = true;
                self.depth += 1;
            }
            b']' | b')' | b'}' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        let is_spaced_comma = gap == Gap::Space && self.follows_comma;
        self.follows_comma |= separator == b',';
        self.widen(if is_spaced_comma { Gap::Comma } else { gap });
    }

    fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    fn push(&mut self, bytes: &'a [u8], at: usize) {
        self.words.push(Word::new(bytes, at, self.gap));
        (self.gap, self.follows_comma) = (Gap::Tight, false);
    }
}

/// The gap that a separator makes. The one for a line's end is added when the next line begins.
const fn gap_of(byte: u8) -> Option<Gap> {
    match byte {
        b',' | b'\n' => Some(Gap::Tight),
        b' ' | b'\t' | b'|' | b'>' | b'`' => Some(Gap::Space),
        b';' | b'"' | b'\'' => Some(Gap::Clause),
        b'[' | b']' | b'(' | b')' | b'{' | b'}' => Some(Gap::Bracket),
        _ => None,
    }
}

/// The word that keeps a line from being part of a board, if one does.
fn misfit<'w>(line: &'w [Word<'w>]) -> Option<&'w Word<'w>> {
    let (first, rest) = line.split_first()?;
    if first.number().is_some() && rest.iter().all(Word::is_marks) {
        return None;
    }
    let mut shared = u8::MAX;
    line.iter().find(|word| word.kinds() == 0).or_else(|| {
        line.iter().find(|word| {
            shared &= word.kinds();
            shared == 0
        })
    })
}

/// Whether half of a line, by words or by characters, could be part of a board.
fn resembles_row(line: &[Word]) -> bool {
    let (mut words, mut characters) = (0_isize, 0_isize);
    let vote = |fits| if fits { 1 } else { -1 };
    for word in line {
        words += vote(word.kinds() != 0);
        for &byte in word.bytes {
            characters += vote(byte.is_ascii_digit() || Mark::of(byte).is_some());
        }
    }
    words > 0 || characters >= 0
}
