//! From a text to one plain byte a character, and from an offset in those back to a line.

use super::{Fault, Problem, ReadError};

/// How much of the text an error quotes.
const LONGEST_QUOTE: usize = 24;

/// Line ends, and the characters beyond ASCII that people use: each range, and what it stands for.
const LOOKALIKES: [(char, char, u8); 21] = [
    ('\n', '\r', b'\n'),
    ('\u{A0}', '\u{A0}', b' '),
    ('\u{2000}', '\u{200F}', b' '),
    ('\u{202F}', '\u{202F}', b' '),
    ('\u{3000}', '\u{3000}', b' '),
    ('\u{FE0F}', '\u{FE0F}', b' '),
    ('\u{FEFF}', '\u{FEFF}', b' '),
    ('♕', '♖', b'q'),
    ('♛', '♜', b'q'),
    ('👑', '👑', b'q'),
    ('●', '●', b'q'),
    ('○', '○', b'.'),
    ('·', '·', b'.'),
    ('□', '□', b'.'),
    ('⬛', '⬜', b'.'),
    ('–', '—', b'-'),
    ('−', '−', b'-'),
    ('‘', '‟', b'"'),
    ('│', '┃', b'|'),
    ('║', '║', b'|'),
    ('─', '╿', b'='),
];

/// Lower-case ASCII, with one byte for each character: `?` for one that means nothing in a board.
pub(super) fn fold(text: &str) -> Result<Vec<u8>, Fault> {
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    let mut folded = Vec::new();
    for character in text.chars() {
        let mut lookalikes = LOOKALIKES.iter();
        let byte = match character {
            '\t' | ' '..='~' => character as u8,
            '！'..='～' => (u32::from(character) - FULL_WIDTH) as u8,
            _ => match lookalikes.find(|&&(first, last, _)| (first..=last).contains(&character)) {
                Some(&(_, _, byte)) => byte,
                None if character >= '\u{A0}' => b'?',
                None => {
                    return Err(Fault { at: folded.len(), length: 0, problem: Problem::NotText });
                }
            },
        };
        folded.push(byte.to_ascii_lowercase());
    }
    Ok(folded)
}

pub(super) fn locate(text: &str, Fault { at, length, problem }: Fault) -> ReadError {
    let mut error = ReadError { line: 1, column: 1, found: String::new(), problem };
    let mut previous = ' ';
    for (offset, character) in (0..at + length.min(LONGEST_QUOTE)).zip(text.chars()) {
        match (previous, character) {
            _ if offset >= at => error.found.push(character),
            ('\r', '\n') => {}
            (_, '\n'..='\r') => (error.line, error.column) = (error.line + 1, 1),
            _ => error.column += 1,
        }
        previous = character;
    }
    error
}

/// Digits as a number. One that is too large for any board stays so, and does not overflow.
pub(super) fn number(digits: &[u8]) -> Option<usize> {
    const HUGE: usize = 100_000_000;
    digits.first()?;
    digits.iter().try_fold(0, |number: usize, digit| {
        digit.is_ascii_digit().then(|| (number * 10 + usize::from(digit - b'0')).min(HUGE))
    })
}
