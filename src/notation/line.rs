//! The parts of a folded line that are not the board: rules, comments and labels.

pub(super) fn holds_any(bytes: &[u8], of: &[u8]) -> bool {
    bytes.iter().any(|byte| of.iter().any(|other| other == byte))
}

fn holds_only(bytes: &[u8], of: &[u8]) -> bool {
    bytes.iter().all(|&byte| holds_any(of, &[byte]))
}

pub(super) fn has_dashes_for_squares(line: &[u8]) -> bool {
    holds_any(line, b"-") && holds_any(line, b"qrx*") && holds_only(line, b"qrx*- \t,;|\"'[]")
}

/// Whether a line is only drawn, as under a title or between the rows of a table.
pub(super) fn is_rule(line: &[u8], dash_is_mark: bool) -> bool {
    let is_drawn = |pair: &[u8]| match pair {
        [b'=', b'='] | [b'+', b'-'] => true,
        [b'-', b'-'] => !dash_is_mark || holds_any(line, b"|"),
        _ => false,
    };
    holds_only(line, b"-+=|: \t") && line.windows(2).any(is_drawn)
}

pub(super) fn without_comment(line: &[u8]) -> &[u8] {
    let starts_comment = |&at: &usize| matches!(line[at..], [b'#', b' ', ..] | [b'/', b'/', ..]);
    &line[..(0..line.len()).find(starts_comment).unwrap_or(line.len())]
}

/// The sign between the numbers of `1-3-0-2` or `1:3:0:2`, or between the rows of `.Q/Q.`.
/// A date or a time has the same signs, but two at most.
pub(super) fn joiner(line: &[u8]) -> Option<u8> {
    if !holds_any(line, b"23456789") {
        return Some(b'/');
    }
    let mut signs = line.iter().filter(|byte| !matches!(byte, b'0'..=b'9' | b' '));
    let sign = *signs.next()?;
    let count = signs.try_fold(1, |count, &other| (other == sign).then_some(count + 1))?;
    let has_negatives = sign == b'-' && holds_any(line.trim_ascii(), b" ");
    (count > 2 && matches!(sign, b'-' | b':' | b'/') && !has_negatives).then_some(sign)
}

/// Where a line's label ends, and whether it is a name (`board =`) and not a row's number (`0:`).
pub(super) fn label(line: &[u8]) -> (usize, bool) {
    let (mut end, mut is_named) = (0, false);
    if let Some(colon) = line.iter().position(|byte| matches!(byte, b':' | b'=')) {
        let label = line[..colon].trim_ascii_end();
        let is_numbered = matches!(label, [.., b'0'..=b'9'] | [.., b'0'..=b'9', b']']);
        let is_time = matches!(line[colon..], [b':', b'0'..=b'9', ..]) && is_numbered;
        if !is_time && joiner(line) != Some(b':') {
            (end, is_named) = (colon + 1, !is_numbered);
        }
    }
    // Consoles put more before an array: `(4) [`, `Array(4) [`, `array([`.
    let rest = &line[end..];
    let prefix = &rest[..rest.iter().position(|&byte| byte == b'[').unwrap_or(0)];
    let is_board = holds_any(prefix, b"]")
        || holds_only(prefix, b"0123456789, ") && holds_any(prefix.trim_ascii(), b", ");
    (if is_board { end } else { end + prefix.len() }, is_named)
}
