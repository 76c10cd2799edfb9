//! Texts made by combining the parts that programs print: the right boards or a refusal, and
//! never other boards. `cargo test --test notation_printed -- --nocapture` shows the share read.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_viewer::Square;
use nqueens_viewer::notation::{self, Problem};

/// The column in each row.
type Columns = Vec<usize>;

const SOLUTIONS: [&[usize]; 10] = [
    &[1, 3, 0, 2],
    &[0, 2, 4, 1, 3],
    &[1, 4, 2, 0, 3],
    &[1, 3, 5, 0, 2, 4],
    &[0, 2, 4, 6, 1, 3, 5],
    &[0, 4, 7, 5, 2, 6, 1, 3],
    &[3, 1, 6, 2, 5, 7, 4, 0],
    &[0, 2, 5, 7, 1, 3, 8, 6, 4],
    &[0, 2, 5, 7, 9, 4, 8, 1, 3, 6],
    &[0, 2, 4, 7, 9, 11, 5, 10, 1, 6, 8, 3],
];

const OPENINGS: &[&str] = &[
    "",
    "",
    "",
    "N-Queens\n",
    "Enter n: ",
    "Enter the number of queens: {n}\n",
    "{n}\n",
    "n = {n}\n\n",
    ">>> solve({n})\n",
    "$ java NQueens {n}\n",
    "=== {n} x {n} board ===\n",
    "{n}-퀸 문제의 해\n",
    "퀸의 개수를 입력하세요: {n}\n",
    "\x1b[1;32mSolving...\x1b[0m\n",
    "2024-03-05 10:15:42 INFO start\n",
    "Found {count} solutions for N={n}:\n",
    "```text\n",
    "**********\n",
];

const HEADINGS: &[&str] = &[
    "",
    "",
    "",
    "Solution {k}:\n",
    "Solution #{k}\n",
    "--- Solution {k} ---\n",
    "{k}번째 해\n",
    "[{k}]\n",
    "Solution {k} of {count}\n",
    "No. {k}\n",
    "Solution {k}, time = 0.01 s\n",
    "board =\n",
];

const PREFIXES: &[&str] = &[
    "",
    "",
    "",
    "Solution {k}: ",
    "{k}. ",
    "{k}) ",
    "#{k} ",
    "해 {k}: ",
    "Qs = ",
    "({k}) ",
    "{k}: ",
];

const DIVIDERS: &[&str] = &["\n", "\n\n", "\n\n", "\n----------\n", "\n==========\n\n", "\n\n\n"];

const ENDINGS: &[&str] = &[
    "",
    "",
    "\n",
    "\nDONE!\n",
    "\nTotal: {count}\n",
    "\n\n{count} solutions found in 0.003 s\n",
    "\ntrue\n",
    "\n총 {count}개의 해를 찾았습니다.\n",
    "\nfalse.\n",
    "\n\nProcess finished with exit code 0\n",
    "\nTime: 12 ms\nNodes: 2,057\n",
    "\n{count}\n",
];

/// A piece and an empty square.
const CELLS: &[[&str; 2]] = &[
    ["Q", "."],
    ["Q", "."],
    ["1", "0"],
    ["1", "0"],
    ["Q", "-"],
    ["Q", "_"],
    ["Q", "#"],
    ["Q", "*"],
    ["Q", "x"],
    ["Q", "0"],
    ["X", "."],
    ["X", "*"],
    ["X", "O"],
    ["#", "."],
    ["*", "-"],
    ["1", "."],
    ["O", "+"],
    ["♛", "·"],
    ["■", "□"],
    ["👑", "⬜"],
    ["🔴", "⚪"],
    ["\x1b[31mQ\x1b[0m", "."],
];

const WORD_CELLS: &[[&str; 2]] =
    &[["True", "False"], ["Q", "None"], ["Queen", "Empty"], ["1.0", "0.0"], ["Q", "--"]];

/// What stands before, between and after the cells of a row.
const ROWS: &[[&str; 3]] = &[
    ["", " ", ""],
    ["", " ", " "],
    [" ", "  ", " "],
    ["", "\t", ""],
    ["", ",", ""],
    ["", ";", ""],
    ["[", ", ", "]"],
    ["[", " ", "]"],
    ["(", ", ", ")"],
    ["{", ",", "}"],
    ["[ '", "', '", "' ]"],
    ["\"", "\",\"", "\""],
    ["|", "|", "|"],
    ["| ", " | ", " |"],
    ["│ ", " │ ", " │"],
    ["[", "][", "]"],
    ["[ ", " ] [ ", " ]"],
];

const ROW_LABELS: &[&str] =
    &["", "", "", "{0} ", "{1} ", "{0}: ", "Row {1}: ", "{rank} ", "{1}행 ", "[{1},] ", "{0} | "];

/// The entry for row `r` and column `c` (`R` and `C` from 1), and what stands around the entries.
const ENTRIES: &[[&str; 4]] = &[
    ["({r}, {c})", "[", ", ", "]"],
    ["({R},{C})", "", " ", ""],
    ["[{r}, {c}]", "[", ",\n ", "]"],
    ["{r} {c}", "", "\n", ""],
    ["{R},{C}", "row,col\n", "\n", ""],
    ["{c}\t{r}", "col\trow\n", "\n", ""],
    ["queen({R},{C})", "", " ", ""],
    ["{R}/{C}", "[", ", ", "]"],
    ["{r}: {c}", "{", ", ", "}"],
    ["{r}={c}", "{", ", ", "}"],
    ["\"{r}\": {c}", "{\n  ", ",\n  ", "\n}"],
    ["{r} -> {c}", "", "\n", ""],
    ["Q_{R} = {C}", "[", ",\n ", "]"],
    ["x[{r}] = {c}", "", "\n", ""],
    ["Row {r}: column {c}", "", "\n", ""],
    ["{ col: {c}, row: {r} }", "[ ", ", ", " ]"],
    ["{R}행 {C}열", "", "\n", ""],
    ["Queen at ({r}, {c})", "", "\n", ""],
];

const NO_BOARDS: &[&str] = &[
    "No solution",
    "Solution does not exist",
    "0 solutions",
    "해가 없습니다.",
    "92",
    "null",
    "None",
    "=====UNSATISFIABLE=====",
    "{\"name\": \"notes\", \"version\": 1}",
    "Segmentation fault (core dumped)",
    "solutions = []",
    "count: 1",
    "[1] 0",
    "IndexError: list index out of range\n  File \"a.py\", line 1, in <module>\n    print(board[0])",
];

/// Seeded choices.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A solution, its mirror image, or a near miss.
    fn board(&mut self, solution: &[usize]) -> Columns {
        let (mut columns, n) = (solution.to_vec(), solution.len());
        if self.below(2) == 0 {
            columns.reverse();
        }
        match self.below(6) {
            0 => columns.swap(self.below(n), self.below(n)),
            // Without its first and last column, a list would not show what it counts from.
            1 => {
                let row = self.below(n);
                if (1..n - 1).contains(&columns[row]) {
                    columns[row] = self.below(n);
                }
            }
            _ => {}
        }
        columns
    }

    fn shuffled(&mut self, n: usize) -> Vec<usize> {
        let mut order = Vec::from_iter(0..n);
        if self.below(3) == 0 {
            (1..n).for_each(|at| order.swap(at, self.below(at + 1)));
        }
        order
    }
}

type Style = Box<dyn Fn(&[usize]) -> String>;

fn enclosed(
    items: impl IntoIterator<Item = String>,
    [before, between, after]: [&str; 3],
) -> String {
    format!("{before}{}{after}", Vec::from_iter(items).join(between))
}

fn list(dice: &mut Dice, n: usize) -> Style {
    let from = dice.below(2);
    let digits = if n < 10 { ["", "", ""] } else { ["", "-", ""] };
    let others = [
        digits,
        ["", " -> ", ""],
        ["[\n  ", ",\n  ", "\n]"],
        ["array([", ", ", "])"],
        ["List(", ", ", ")"],
    ];
    let row = if dice.below(4) == 0 { dice.pick(&others) } else { dice.pick(ROWS) };
    Box::new(move |columns| enclosed(columns.iter().map(|col| (col + from).to_string()), row))
}

fn wrapped_list(dice: &mut Dice, n: usize) -> Style {
    let (width, [before, between, after]) = (
        dice.pick(&[1, n.div_ceil(2), n - 1]),
        dice.pick(&[["[\n  ", ", ", "\n]"], ["[", " ", "]"], ["\n", " ", ""]]),
    );
    let line =
        move |columns: &[usize]| enclosed(columns.iter().map(usize::to_string), ["", between, ""]);
    Box::new(move |columns| {
        enclosed(
            columns.chunks(width).map(line),
            [before, &format!("{}\n  ", between.trim()), after],
        )
    })
}

fn grid(dice: &mut Dice, n: usize) -> Style {
    let mut row = dice.pick(ROWS);
    let cells = match dice.below(6) {
        0 => dice.pick(WORD_CELLS),
        1 if !row[1].trim_matches(' ').is_empty() => ["Q", dice.pick(&["", " "])],
        _ => {
            row = dice.pick(&[row, row, ["", "", ""], ["\"", "", "\""]]);
            dice.pick(CELLS)
        }
    };
    let label = dice.pick(ROW_LABELS);
    let order = if label.contains("{0}") { dice.shuffled(n) } else { Vec::from_iter(0..n) };
    let rows = match dice.below(5) {
        0 if label.is_empty() && row[0].starts_with(['[', '"']) && !row[1].contains(']') => {
            dice.pick(&[["[", ", ", "]"], ["[\n  ", ",\n  ", "\n]"]])
        }
        1 => dice.pick(&[
            ["+---+---+\n", "\n+---+---+\n", "\n+---+---+"],
            ["┌───┐\n", "\n├───┤\n", "\n└───┘"],
            ["", "\n\n", ""],
        ]),
        _ => ["", "\n", ""],
    };
    let header = match dice.below(6) {
        0 => enclosed((0..n).map(|col| col.to_string()), ["  ", " ", "\n"]),
        1 => enclosed(('a'..).take(n).map(String::from), ["  ", " ", "\n"]),
        _ => String::new(),
    };
    Box::new(move |columns| {
        let line = |&at: &usize| {
            let label = label.replace("{0}", &at.to_string()).replace("{1}", &(at + 1).to_string());
            let squares = (0..n).map(|col| cells[usize::from(col != columns[at])].to_string());
            label.replace("{rank}", &(n - at).to_string()) + &enclosed(squares, row)
        };
        header.clone() + &enclosed(order.iter().map(line), rows)
    })
}

fn flat(dice: &mut Dice, n: usize) -> Style {
    let row = dice.pick(&[["", " ", ""], ["[", ", ", "]"], ["", "", ""]]);
    Box::new(move |columns| {
        enclosed((0..n * n).map(|at| u8::from(columns[at / n] == at % n).to_string()), row)
    })
}

fn entries(dice: &mut Dice, n: usize) -> Style {
    let ([entry, before, between, after], order) = (dice.pick(ENTRIES), dice.shuffled(n));
    Box::new(move |columns| {
        let entry = |&row: &usize| {
            let numbers =
                [("{r}", row), ("{c}", columns[row]), ("{R}", row + 1), ("{C}", columns[row] + 1)];
            numbers.iter().fold(entry.to_string(), |text, (name, number)| {
                text.replace(name, &number.to_string())
            })
        };
        enclosed(order.iter().map(entry), [before, between, after])
    })
}

fn chess(dice: &mut Dice, n: usize) -> Style {
    let row = dice.pick(&[["", " ", ""], ["", ", ", ""], ["['", "', '", "']"], ["Q", " Q", ""]]);
    let name =
        move |(row, &col): (usize, &usize)| format!("{}{}", char::from(b'a' + col as u8), n - row);
    Box::new(move |columns| enclosed(columns.iter().enumerate().map(name), row))
}

/// What a program might print, and the boards in it.
fn printout(dice: &mut Dice) -> (String, Vec<Columns>) {
    let solution = dice.pick(&SOLUTIONS);
    let (n, count) = (solution.len(), dice.pick(&[1, 1, 2, 3, 4, 11]));
    let boards = Vec::from_iter((0..count).map(|_| dice.board(solution)));
    let style = dice.pick(&[
        list,
        list,
        wrapped_list,
        grid,
        grid,
        grid,
        grid,
        flat,
        entries,
        entries,
        chess,
    ])(dice, n);
    let heading = dice.pick(if style(solution).contains('\n') { HEADINGS } else { PREFIXES });
    let numbered =
        |(columns, k): (&Columns, usize)| heading.replace("{k}", &k.to_string()) + &style(columns);
    let text = enclosed(
        boards.iter().zip(1..).map(numbered),
        [dice.pick(OPENINGS), dice.pick(DIVIDERS), dice.pick(ENDINGS)],
    );
    let text = text.replace("{n}", &n.to_string()).replace("{count}", &count.to_string());
    (text.replace('\n', dice.pick(&["\n", "\r\n"])), boards)
}

#[test]
fn a_printout_gives_its_own_boards_or_is_refused() {
    const TEXTS: usize = 5_000;
    let mut dice = Dice(1);
    let mut read = 0;
    for _ in 0..TEXTS {
        let (text, boards) = printout(&mut dice);
        let Ok(found) = notation::read_all(&text) else { continue };
        let found = found
            .iter()
            .map(|found| (found.placement.size().get(), found.placement.pieces().to_vec()));
        let boards = boards.iter().map(|columns| {
            (columns.len(), Vec::from_iter(columns.iter().copied().enumerate().map(Square::from)))
        });
        assert!(found.eq(boards), "another board was read from\n{text}");
        read += 1;
    }
    println!("{read} of {TEXTS} texts were read");
    assert!(100 * read >= 95 * TEXTS, "only {read} of {TEXTS} texts were read");
}

#[test]
fn a_printout_with_no_board_gives_none() {
    let mut dice = Dice(2);
    for _ in 0..1_000 {
        let parts = [OPENINGS, HEADINGS, NO_BOARDS, ENDINGS].map(|parts| dice.pick(parts));
        // A bare size or count above another number would be a list, with one entry a line.
        let text = parts
            .map(|part| if matches!(part.trim(), "{n}" | "{count}") { "" } else { part })
            .concat();
        let text = text.replace("{n}", "3").replace("{count}", "0").replace("{k}", "1");
        assert_eq!(
            notation::read_all(&text).map_err(|refusal| refusal.problem),
            Err(Problem::NoBoard),
            "{text}"
        );
    }
}
