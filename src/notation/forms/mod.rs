//! From rows to boards. Each run of rows goes to the reader for its form.

pub mod fen;
mod grid;
mod lines;
mod list;
mod pairs;
mod wrap;

use crate::notation::Form;
use crate::notation::cells::{is_counting, is_drawn, is_long_permutation};
use crate::notation::error::Fault;
use crate::notation::findings::{Draft, Findings};
use crate::notation::rows::{Row, Setting};
use crate::notation::symbols;
use crate::notation::token::{Break, Gap, Kind, Token, is_made_of};

/// Grids come first, since they decide which of the rows around them are headers and rules.
pub fn read<'a>(rows: Vec<Row<'a>>, findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    let are_drawn = Vec::from_iter((0..rows.len()).map(|at| is_drawn_row(&rows, at)));
    if !are_drawn.contains(&true) {
        return read_others(rows, findings);
    }
    let mut others: Vec<Row> = Vec::new();
    let mut gap = Gap::default();
    let mut last_grid = None;
    let mut start = 0;
    for alike in are_drawn.chunk_by(|a, b| a == b) {
        let end = start + alike.len();
        let run = &rows[start..end];
        let neighbours = [rows[..start].last(), rows.get(end)];
        let grids = if alike[0] { grids(run, neighbours)? } else { None };
        match grids {
            // They were only rules.
            Some(grids) if grids.is_empty() => {
                gap = run.iter().fold(gap, |gap, row| gap.join(row.gap));
                gap.widen(Break::Rule);
            }
            Some(grids) => {
                others.pop_if(|row| is_header(row, grids[0].n));
                read_others(std::mem::take(&mut others), findings)?;
                last_grid = grids.last().map(|grid| grid.n);
                grids.into_iter().for_each(|grid| findings.add(grid));
            }
            None => {
                let has_footer = last_grid.take().is_some_and(|n| is_header(&run[0], n));
                for row in &run[usize::from(has_footer)..] {
                    others.push(Row { gap: std::mem::take(&mut gap).join(row.gap), ..row.clone() });
                }
            }
        }
        start = end;
    }
    read_others(others, findings)
}

/// Whether `rows[at]` is drawn, in the light of the rows around it.
fn is_drawn_row(rows: &[Row], at: usize) -> bool {
    let (row, above) = (&rows[at], rows[..at].last());
    match row.cells[..] {
        [only] if above.is_some_and(|above| only.kind == Kind::Marks && above.draws(only.text)) => {
            true
        }
        // A lone `10` is a size or a count, unless there are rows like it.
        [only]
            if only.kind == Kind::Number && only.text.len() < 16 && !only.text.starts_with('0') =>
        {
            let is_alike = |other: &Row| match other.cells[..] {
                [Token { kind: Kind::Number, text, .. }] => {
                    text.len() > 1
                        && text.len().abs_diff(only.text.len()) <= usize::from(only.text.len() > 2)
                }
                _ => false,
            };
            let nearest =
                [rows[..at].iter().rfind(is_no_rule), rows[at + 1..].iter().find(is_no_rule)];
            nearest.into_iter().flatten().any(is_alike) && is_drawn(&row.cells)
        }
        // As in `Queen at (0, 1)`.
        _ if row.is_few_among_words()
            && row.is_numbers()
            && row.heading.setting == Setting::InSentence =>
        {
            false
        }
        _ => is_drawn(&row.cells),
    }
}

fn is_no_rule(row: &&Row) -> bool {
    !matches!(row.cells[..], [only] if only.text.starts_with("--") && is_made_of(only.text, "-"))
}

/// The grids in a run of drawn rows, or `None` if they are lists that happen to look drawn.
fn grids<'a>(
    run: &[Row<'a>],
    neighbours: [Option<&Row>; 2],
) -> Result<Option<Vec<Draft<'a>>>, Fault<'a>> {
    // One value with a separator beside it.
    let unruled = Vec::from_iter(run.iter().filter(is_no_rule).take(2));
    if matches!(unruled[..], [only] if only.cells.len() == 2 && only.values().count() == 1) {
        return Ok(None);
    }
    // Numbers with zeros before them: `001 003 000 002`.
    if is_long_permutation(&Vec::from_iter(run.iter().flat_map(|row| &row.cells).copied())) {
        return Ok(None);
    }
    let grids = grid::read(run);
    let numeric =
        Vec::from_iter(run.iter().filter(|row| row.is_numbers() && row.values().count() > 0));
    let has_letters = |row: &Row| {
        !row.is_numbers() && row.values().any(|cell| cell.text.contains(char::is_alphanumeric))
    };
    if numeric.is_empty() || run.iter().any(has_letters) {
        return match grids {
            Err(fault) if fault.doubt.is_none() && is_decoration(run) => Ok(Some(Vec::new())),
            grids => grids.map(Some),
        };
    }

    let has_zero_first = numeric.iter().any(|row| row.first().text.starts_with('0'));
    let is_size = |other: &Row| {
        has_zero_first && other.cells.len() == 1 && other.first().number() == Some(run.len())
    };
    let is_like_them = |other: &Row| {
        other.is_numbers()
            && other.cells.len() == numeric[0].cells.len()
            && !is_size(other)
            && !is_counting(&other.cells)
    };
    let is_among_lists = neighbours.into_iter().flatten().any(is_like_them);
    // A list may stand above its own matrix, which is then as wide as the list.
    let is_matrix = |grid: &Draft| {
        has_zero_first
            && grid.n >= 3
            && grid.n >= numeric[0].values().count()
            && grid.form != Form::Picture
    };
    let is_failed_matrix = numeric.len() > 2
        || numeric.len() == 2 && numeric.iter().all(|row| row.values().all(Token::is_bits));
    // Short lists look too easily like the labelled rows of a board of size 2.
    let are_short_lists = |grids: &[Draft]| {
        (grids.len() > 1 || run[0].first().depth > 0)
            && grids.iter().any(|grid| grid.n == 2 && numeric[0].values().count() > 2)
    };
    match grids {
        Ok(grids) if are_short_lists(&grids) => Ok(None),
        Ok(grids) if !is_among_lists || !grids.is_empty() && grids.iter().all(is_matrix) => {
            Ok(Some(grids))
        }
        Err(fault) if !is_among_lists && is_failed_matrix => Err(fault),
        _ => Ok(None),
    }
}

/// Whether rows are only a few signs with no piece, which need not make a board.
fn is_decoration(run: &[Row]) -> bool {
    let is_short = |row: &Row| row.heading.setting != Setting::Alone || row.values().count() < 3;
    let mut squares = run.iter().flat_map(Row::values).flat_map(|cell| cell.spelled_out());
    run.len() <= 2
        && run.iter().all(is_short)
        && !squares.any(|square| symbols::is_piece(square.text))
}

/// Whether a row numbers the columns of a grid of size `n`.
fn is_header(row: &Row, n: usize) -> bool {
    let mut heads = match row.cells[..] {
        [digits] => digits.digits(),
        _ => Vec::from_iter(row.values().copied()),
    };
    // Seen from Black's side, they count down.
    if row.first().depth == 0 && heads.first().map(Token::number) > heads.last().map(Token::number)
    {
        heads.reverse();
    }
    // The corner above the rows' labels may have a number too.
    (n..=n + 1).contains(&heads.len())
        && is_counting(&heads)
        && (heads.len() == n || row.first().depth == 0)
}

/// Reads rows that are no part of a grid.
fn read_others<'a>(rows: Vec<Row<'a>>, findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    let kind = |row: &Row| {
        row.values().find(|cell| !cell.is_entry()).map_or(Kind::Number, |cell| cell.kind)
    };
    let mut rows = rows.into_iter().peekable();
    while let Some(run_kind) = rows.peek().map(kind) {
        let run = Vec::from_iter(std::iter::from_fn(|| rows.next_if(|row| kind(row) == run_kind)));
        match run_kind {
            Kind::Number => list::read(run, findings)?,
            Kind::Chess => pairs::read_chess(&run, findings)?,
            Kind::Fen => {
                for cell in run.iter().flat_map(Row::values).filter(|cell| cell.kind == Kind::Fen) {
                    findings.add(fen::read(cell.text)?);
                }
            }
            _ => run.iter().for_each(|row| findings.add_single_value(row)),
        }
    }
    Ok(())
}
