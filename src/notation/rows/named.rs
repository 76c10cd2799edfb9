//! Squares whose numbers are named: `row 0, column 1`, `{ col: 1, row: 0 }`, `1행 2열`.

use super::{Heading, Row, Setting};
use crate::notation::error::{Doubt, Fault};
use crate::notation::findings::Findings;
use crate::notation::token::{Kind, Token};
use crate::notation::words::{Role, role};

/// The squares that a line names, as pairs or as entries of a map. Empty if it is not such a line.
pub fn squares<'a>(line: &[Token<'a>], findings: &mut Findings<'a>) -> Vec<Row<'a>> {
    // Some programs take x for the row, and as many take it for the column.
    let has_key = |name| line.iter().find(|token| token.text == name && token.key.is_some());
    if let (Some(x), Some(_)) = (has_key("x"), has_key("y")) {
        findings.note_leftover(Fault::doubt(x.text, Doubt::WhichAxis), usize::MAX);
    }

    let Some(numbers) = numbers(line) else { return Vec::new() };
    let has = |wanted| numbers.iter().any(|&(role, _)| role == Some(wanted));
    let has_both = has(Role::Row) && has(Role::Column);
    let numbers = Vec::from_iter(numbers.iter().filter(|(role, _)| role.is_some() || !has_both));

    let row = |two: &[&(Option<Role>, Token<'a>)]| {
        let heading = Heading { setting: Setting::InSentence, ..Heading::default() };
        let (cells, heading) = match *two {
            [&(Some(Role::Row), row), &(Some(Role::Column), col)]
            | [&(Some(Role::Column), col), &(Some(Role::Row), row)] => (vec![row, col], heading),
            // The pieces are numbered along the axis that is not named: `Queen 0 in column 1`.
            [&(None, label), &(Some(axis), value)] => {
                let is_transposed = axis == Role::Row;
                (
                    vec![value],
                    Heading {
                        label: Some(label),
                        role: Some(Role::Piece),
                        is_transposed,
                        ..heading
                    },
                )
            }
            _ => return None,
        };
        Some(Row { cells, gap: two[0].1.gap, heading, next_word: None })
    };
    numbers.chunks(2).map(row).collect::<Option<_>>().unwrap_or_default()
}

/// Whether a heading such as `(column, row)` puts columns first, if the line has one.
pub fn is_transposed(line: &[Token]) -> Option<bool> {
    let axis = |token: &Token| axis(token).filter(|_| token.ordinal().is_none());
    line.windows(2).find_map(|two| match (axis(&two[0])?, axis(&two[1])?) {
        (first, second) if first != second => Some(first == Role::Column),
        _ => None,
    })
}

/// The numbers of a line, each with the axis that is named beside it and the gap since the last.
/// `None` if the line names no axis, or holds a row of some other kind.
fn numbers<'a>(line: &[Token<'a>]) -> Option<Vec<(Option<Role>, Token<'a>)>> {
    let last_name = line.iter().rposition(|token| axis(token).is_some())?;
    // Korean puts the name after the number, and so does `1st row`.
    let is_name_first = line.get(last_name + 1).is_some_and(|next| next.ordinal().is_some());
    let mut numbers: Vec<(Option<Role>, Token)> = Vec::new();
    let mut gap = line[0].gap;
    for (at, token) in line.iter().enumerate() {
        gap = gap.join(token.gap);
        if token.kind == Kind::Marks
            && token.text.chars().count() > 3
            && token.text.contains(char::is_alphanumeric)
        {
            return None;
        }
        if token.ordinal().is_none() {
            continue;
        }
        let previous = line[..at].last();
        let beside = if is_name_first {
            previous.filter(|_| token.gap.brackets == 0)
        } else {
            line.get(at + 1)
        };
        // In `row[0] = 1`, the name is that of an array.
        let is_subscript = token.boxed.is_some() && token.key.is_some();
        let name = beside.filter(|name| name.ordinal().is_none() && !is_subscript);
        let axis = axis(token).or_else(|| axis(name?));
        let follows_unnamed = previous
            .is_some_and(|previous| previous.is_entry() && previous.key.is_none())
            && numbers.last().is_some_and(|(role, _)| role.is_none());
        if axis.is_none() && follows_unnamed {
            return None;
        }
        let digits = token.text.trim_matches(|character: char| !character.is_ascii_digit());
        numbers.push((
            axis,
            Token {
                text: digits,
                kind: Kind::Number,
                gap: std::mem::take(&mut gap),
                within: None,
                depth: 0,
                boxed: None,
                ..*token
            },
        ));
    }
    Some(numbers)
}

/// Whether a token names rows or columns.
fn axis(token: &Token) -> Option<Role> {
    // On its own, an `R` is a rook and a `c` heads a column.
    let is_name = token.is_word()
        || token.key.is_some() && token.kind == Kind::Marks
        || !token.text.is_ascii();
    is_name.then(|| role(token.text))?.filter(|role| matches!(role, Role::Row | Role::Column))
}
