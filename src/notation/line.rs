//! What can be told from a whole line: rules, comments, times and chains.

use super::cells::{filled, is_drawn};
use super::token::{Break, Kind, Token, classify, is_made_of};

/// In `1:3:0:2` and `1 -> 3 -> 0 -> 2` the signs only separate.
pub fn remove_chained_keys(line: &mut [Token]) {
    let links = |a: &Token, b: &Token| a.is_entry() && b.is_entry() && a.key == b.key;
    for chain in line.chunk_by_mut(links).filter(|chain| chain.len() >= 3) {
        chain.iter_mut().for_each(|link| link.key = None);
    }
}

/// Whether the tokens in a bracket at `depth` are a grid with a row on each line, and not a list
/// that is wrapped.
pub fn is_grid(tokens: &[Token], depth: u8) -> bool {
    let lines = tokens.chunk_by(|_, next| next.gap.widest < Break::Line);
    let mut rows = lines.filter_map(|line| line.rsplit(|it| it.key.is_some()).next());
    let height = rows.clone().count();
    // A row may have a label beside its squares.
    height > 2
        && rows.clone().next().is_some_and(|top| (2..=height + 1).contains(&filled(top).count()))
        && tokens.iter().all(|token| token.depth == depth)
        && rows.all(is_drawn)
}

pub fn starts_with_time(text: &str) -> bool {
    let digits = text.bytes().take(3).take_while(u8::is_ascii_digit).count();
    matches!(
        (digits, &text.as_bytes()[digits..]),
        (1 | 2, [b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', after @ ..])
            if !matches!(after, [b':', b'0'..=b'9', ..])
    )
}

/// Whether a line is only drawn. One of dashes alone may be a row, which the grid decides.
pub fn is_rule(line: &str) -> bool {
    is_made_of(line, "-+=|: \t")
        && (line.trim_ascii().is_empty()
            || line.contains(['=', ':'])
            || line.contains("+-")
            || line.contains("--") && line.contains('|'))
}

/// Whether a line is a row whose empty squares are signs that elsewhere follow a key: `: Q : :`.
pub fn is_row_of_separators(line: &str) -> bool {
    let is_drawn_with = |sign: char| {
        line.chars().all(|character| character == sign || matches!(character, 'q' | ' '))
            && line.matches(sign).count() >= 3
    };
    (is_drawn_with(':') || is_drawn_with('=')) && line.contains('q')
}

/// A `#` may be a square too, so it starts a comment only if words or a number follow.
pub fn without_comment(line: &str) -> &str {
    if !line.contains(['/', '#']) {
        return line;
    }
    let line = line.split("//").next().unwrap_or(line);
    let is_only_one = line.matches('#').nth(1).is_none();
    let starts_comment = |&at: &usize| {
        let mut following = line[at + 1..].split_ascii_whitespace().map(classify);
        if is_only_one {
            following.any(|(kind, text)| kind == Kind::Word || kind == Kind::Number && text != "0")
        } else {
            matches!(following.next(), Some((Kind::Word, text)) if text.starts_with(char::is_alphabetic))
        }
    };
    &line[..line.match_indices("# ").map(|(at, _)| at).find(starts_comment).unwrap_or(line.len())]
}
