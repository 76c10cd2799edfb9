//! From a text as it was typed to a plainer one, and from a place in that back to a line.

use super::error::{Fault, Problem, Refusal};

/// How many characters of the text a refusal quotes.
const LONGEST_QUOTE: usize = 24;

/// A text in lower case, without colour codes, and with one spelling for signs that look alike.
///
/// Everything that the reader finds is a slice of `plain`, and so knows its own place.
pub struct Text<'a> {
    original: &'a str,
    pub plain: String,
    line_starts: Vec<usize>,
}

impl<'a> Text<'a> {
    pub fn new(original: &'a str) -> Result<Self, Refusal> {
        let original = original.strip_prefix('\u{FEFF}').unwrap_or(original);
        let mut text = Self { original, plain: String::new(), line_starts: vec![0] };
        if original.len() > super::MAX_BYTES {
            return Err(text.locate(Fault::of_text(Problem::TooLong)));
        }
        for (_, character) in characters(original) {
            text.plain.push(character);
            if character == '\n' {
                text.line_starts.push(text.plain.len());
            } else if character.is_control() && character != '\t' {
                let at = text.plain.len() - character.len_utf8();
                return Err(text.locate(Fault::new(&text.plain[at..at], Problem::NotText)));
            }
        }
        Ok(text)
    }

    /// The line on which a slice of `plain` starts, counted from 1.
    pub fn line_of(&self, part: &str) -> usize {
        self.line_starts.partition_point(|&start| start <= self.offset_of(part))
    }

    pub fn locate(&self, Fault { found, problem, doubt }: Fault) -> Refusal {
        let Some(found) = found else {
            return Refusal { line: 1, column: 1, found: String::new(), problem, doubt };
        };
        let at = self.offset_of(found);
        let [start, end] = [at, at + found.len()].map(|offset| self.in_original(offset));
        let before = self.original[..start].chars().rev().take_while(|&c| plain(c) != Some('\n'));
        let quoted = &self.original[start..end];
        let visible = characters(quoted).filter_map(|(at, _)| quoted[at..].chars().next());
        let (line, column) = (self.line_of(found), before.count() + 1);
        Refusal { line, column, found: visible.take(LONGEST_QUOTE).collect(), problem, doubt }
    }

    fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.plain.as_ptr().addr()
    }

    fn in_original(&self, offset: usize) -> usize {
        let mut length = 0;
        let passes_offset = |&(_, character): &(usize, char)| {
            length += character.len_utf8();
            length > offset
        };
        characters(self.original).find(passes_offset).map_or(self.original.len(), |(at, _)| at)
    }
}

/// The plain form of each character that can be seen, with its offset in `text`.
fn characters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut hidden_until = 0;
    text.char_indices().filter_map(move |(at, character)| {
        if at >= hidden_until {
            hidden_until = at + hidden_length(&text.as_bytes()[at..]);
        }
        let is_hidden = at < hidden_until || character == '\n' && text[..at].ends_with('\r');
        plain(character).filter(|_| !is_hidden).map(|plain| (at, plain))
    })
}

/// The length of the terminal code that `rest` starts with.
fn hidden_length(rest: &[u8]) -> usize {
    let ends_after = |start: usize, is_last: fn(&u8) -> bool| {
        let numbers =
            rest[start..].iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b';' | b'?'));
        let last = start + numbers.count();
        rest.get(last).filter(|byte| is_last(byte)).map_or(0, |_| last + 1)
    };
    match rest {
        [0x1B, b'[' | b'(', ..] => ends_after(2, u8::is_ascii_alphabetic),
        // A clipboard may drop the escape from a colour code, and keep the rest.
        [b'[', b'0'..=b'9', ..] => ends_after(1, |&byte| byte == b'm'),
        _ => 0,
    }
}

fn plain(character: char) -> Option<char> {
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    Some(match character {
        '\n'..='\r' | '\u{2028}' => '\n',
        ..='~' => character.to_ascii_lowercase(),
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH)?.to_ascii_lowercase(),
        // These only change the look of the emoji before them.
        '\u{FE0E}' | '\u{FE0F}' | '\u{200D}' | '\u{20E3}' | '\u{1F3FB}'..='\u{1F3FF}' => None?,
        '\u{A0}' | '\u{2000}'..='\u{200F}' | '\u{202F}' | '\u{3000}' | '\u{FEFF}' => ' ',
        '♕' | '♛' | '👑' | '👸' => 'q',
        '♖' | '♜' => 'r',
        '–' | '—' | '−' => '-',
        '‘'..='‟' => '"',
        '、' => ',',
        '①'..='⑳' => '•',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' => '|',
        '─'..='╿' => '=',
        _ => character,
    })
}
