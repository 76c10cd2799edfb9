//! Hands each run of rows to the reader for its kind.

use super::draft::{Draft, Findings};
use super::error::Fault;
use super::rows::{self, Row, Setting};
use super::token::{Break, Gap, Kind, Token, is_counting};
use super::{Form, fen, grid, list, pairs, scan, shape, symbols};

/// Every board in a plain text, in order.
pub(super) fn find(text: &str) -> Result<Vec<Draft<'_>>, Fault<'_>> {
    let mut findings = Findings::default();
    let mut divided = Vec::new();
    for row in rows::find(&scan::tokens(text)?, &mut findings)? {
        shape::divide(row, &mut divided);
    }
    divided.retain(|row| !row.is_amount());
    let rows = shape::gather(divided, &mut findings);
    let outcome = read(&rows, &mut findings);
    findings.conclude(outcome)
}

/// Grids come first, since they decide which of the rows around them are headers and rules.
fn read<'a>(rows: &[Row<'a>], findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    let are_drawn = Vec::from_iter((0..rows.len()).map(|at| is_drawn(rows, at)));
    let mut others: Vec<Row> = Vec::new();
    let mut gap = Gap::default();
    let mut last_grid = None;
    let mut start = 0;
    for alike in are_drawn.chunk_by(|a, b| a == b) {
        let end = start + alike.len();
        let run = &rows[start..end];
        let neighbours = [rows[..start].last(), rows.get(end)];
        match if alike[0] { grids(run, neighbours)? } else { None } {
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

fn is_drawn(rows: &[Row], at: usize) -> bool {
    let digits = |row: &Row| match row.cells[..] {
        [only @ Token { kind: Kind::Number, .. }] => only.text.len(),
        _ => 0,
    };
    // A lone `10` is a size or a count, unless there are rows like it.
    let length = digits(&rows[at]);
    let is_alike = |other: Option<&Row>| {
        other.is_some_and(|other| {
            digits(other) > 1 && digits(other).abs_diff(length) <= usize::from(length > 2)
        })
    };
    let is_amount = (1..16).contains(&length)
        && !rows[at].first().text.starts_with('0')
        && !is_alike(rows[..at].last())
        && !is_alike(rows.get(at + 1));
    let is_pair = rows[at].is_aside()
        && rows[at].is_numbers()
        && rows[at].heading.setting == Setting::InSentence;
    let is_short_row = matches!(rows[at].cells[..], [only] if only.kind == Kind::Marks && rows[..at].last().is_some_and(|above| above.draws(only.text)));
    is_short_row || !is_amount && !is_pair && grid::is_drawn(&rows[at].cells)
}

/// The grids in a run of drawn rows, or `None` if they are lists that happen to look drawn.
fn grids<'a>(
    run: &[Row<'a>],
    neighbours: [Option<&Row>; 2],
) -> Result<Option<Vec<Draft<'a>>>, Fault<'a>> {
    let grids = grid::read(run);
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_blank()).count();
    let numeric = Vec::from_iter(run.iter().filter(|row| row.is_numbers() && filled(row) > 0));
    let has_signs = run.iter().any(|row| {
        !row.is_numbers() && row.cells.iter().any(|cell| cell.text.contains(char::is_alphanumeric))
    });
    let has_piece = |row: &Row| {
        row.cells
            .iter()
            .flat_map(|cell| cell.spelled_out())
            .any(|square| symbols::is_piece(square.text))
    };
    if matches!(run, [only] if only.cells.len() == 2 && filled(only) == 1) {
        return Ok(None);
    }
    if numeric.is_empty() || has_signs {
        // A few signs in a sentence are an ornament.
        let is_ornament = run.len() <= 2
            && !run.iter().any(has_piece)
            && run.iter().all(|row| row.heading.setting != Setting::Alone || filled(row) < 3);
        return if is_ornament { Ok(Some(grids.unwrap_or_default())) } else { grids.map(Some) };
    }
    let is_size = |other: &Row| {
        other.cells.len() == 1
            && other.first().number() == Some(run.len())
            && numeric[0].first().text.len() == run.len()
            && numeric.iter().any(|row| row.first().text.starts_with('0'))
            && neighbours[1].is_none_or(|next| !next.is_numbers())
    };
    let is_like_them = |other: &Row| {
        other.is_numbers()
            && other.cells.len() == numeric[0].cells.len()
            && !is_size(other)
            && !is_counting(&other.cells)
    };
    let is_among_lists = neighbours.into_iter().flatten().any(is_like_them);
    let is_bits = |row: &&Row| row.cells.iter().all(|cell| cell.is_bits() || cell.is_blank());
    let is_matrix = |grid: &Draft| grid.n >= 3 && grid.form != Form::Picture;
    let has_zero_first = numeric.iter().any(|row| row.first().text.starts_with('0'));
    match grids {
        Ok(grids) if !is_among_lists || grids.iter().all(is_matrix) && has_zero_first => {
            Ok(Some(grids))
        }
        Err(fault)
            if !is_among_lists
                && (numeric.len() > 2 || numeric.len() == 2 && numeric.iter().all(is_bits)) =>
        {
            Err(fault)
        }
        _ => Ok(None),
    }
}

/// Whether a row numbers the columns of a grid of size `n`.
fn is_header(row: &Row, n: usize) -> bool {
    let heads = match row.cells[..] {
        [digits] => list::digits(&digits),
        _ => Vec::from_iter(row.cells.iter().copied().filter(|cell| !cell.is_blank())),
    };
    // The corner above the rows' labels may have a number too.
    (n..=n + 1).contains(&heads.len())
        && is_counting(&heads)
        && (heads.len() == n || row.first().depth == 0)
}

fn read_others<'a>(rows: Vec<Row<'a>>, findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    let kind = |row: &Row| match row.cells.iter().find(|cell| !cell.is_blank()) {
        Some(cell) if !row.is_numbers() => cell.kind,
        _ => Kind::Number,
    };
    for run in rows.chunk_by(|a, b| kind(a) == kind(b)) {
        match kind(&run[0]) {
            Kind::Chess => pairs::read_chess(run, findings)?,
            Kind::Fen => {
                for cell in
                    run.iter().flat_map(|row| &row.cells).filter(|cell| cell.kind == Kind::Fen)
                {
                    findings.add(fen::read(cell.text)?);
                }
            }
            Kind::Number => list::read(
                Vec::from_iter(run.iter().filter(|row| row.is_numbers()).cloned()),
                findings,
            )?,
            _ => run.iter().for_each(|row| findings.add_lone(row)),
        }
    }
    Ok(())
}
