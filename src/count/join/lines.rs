//! A placement of queens as the set of lines that it uses, in 64 bits.
//!
//! A diagonal that misses the centre cuts across one quadrant and runs on through both of its
//! neighbours. It is named by that quadrant and by its distance from the centre:
//!
//! ```text
//! . . . | . a .
//! . . . | a . .
//! . . a | . . b        a: north-west, at distance 1
//! ------+------
//! . a . | . b .        b: south-east, at distance 2
//! a . . | b . .
//! . . b | . . .
//! ```
//!
//! So a mirror image only swaps the names of quadrants, and the lowest bits are the longest
//! diagonals, which clash most often.
//!
//! | bits  | meaning                                                         |
//! |-------|-----------------------------------------------------------------|
//! | 0     | [`TIED`]                                                        |
//! | 1, 2  | the two diagonals through the centre                            |
//! | 3–42  | for each distance from 1 to 10, the diagonals of four quadrants |
//! | 43–51 | places on the north arm, from the second on                     |
//!
//! Queens are placed in the north-west quadrant, with rows and columns counted from the centre.

/// Two placements fit together if they share no line.
pub type Lines = u64;

/// A placement that is still being made: its [`Lines`], shifted up to make room for its rows.
pub type Draft = u64;

/// Marks a half whose arm has the same rank as the west arm.
pub const TIED: Lines = 1;
pub const FIRST_DIAGONAL: u32 = 1;
const FIRST_PLACE: u32 = 43;
const FARTHEST: u32 = 10;
pub const ROW_BITS: u32 = 11;

const MAJOR: Lines = 1 << FIRST_DIAGONAL;
const MINOR: Lines = MAJOR << 1;

// Each is that quadrant's diagonals at all distances.
const NORTH_WEST: Lines = 0x11_1111_1111 << 3;
const SOUTH_WEST: Lines = NORTH_WEST << 1;
const NORTH_EAST: Lines = NORTH_WEST << 2;
const SOUTH_EAST: Lines = NORTH_WEST << 3;

/// A queen in the very centre of an odd board.
pub const CENTRE: Draft = (MAJOR | MINOR) << ROW_BITS;

/// The diagonals of `quadrants` at one distance, or none past [`FARTHEST`].
const fn diagonals(quadrants: Lines, distance: u32) -> Lines {
    quadrants & 0xf << (4 * distance - 1)
}

/// A queen in the quadrant. On an odd board, the middle row and column lie before row and column 0.
pub const fn queen(row: u32, col: u32, odd: bool) -> Draft {
    let inwards = if row == col {
        MAJOR
    } else {
        diagonals(if row > col { NORTH_EAST } else { SOUTH_WEST }, row.abs_diff(col))
    };
    // No queen here is on a south-east diagonal, so the far ones, which never leave the quadrant,
    // borrow those bits. The one diagonal that is farther still has a single square.
    let across = match row + col + 1 + odd as u32 {
        distance @ ..=FARTHEST => diagonals(NORTH_WEST, distance),
        distance => diagonals(SOUTH_EAST, distance - FARTHEST),
    };
    (inwards | across) << ROW_BITS | 1 << row
}

/// A queen in the middle row of an odd board. She also takes every place on the north arm that is
/// no farther out than she is, which leaves one of the eight images of a solution.
pub const fn west_arm(col: u32) -> Draft {
    let places = ((1 << col) - 1) << FIRST_PLACE;
    (diagonals(NORTH_WEST | SOUTH_WEST, col + 1) | places) << ROW_BITS
}

/// A queen in the middle column of an odd board, from `row` 1 on.
pub const fn north_arm(row: u32) -> Draft {
    let place = 1 << (FIRST_PLACE + row - 1);
    (diagonals(NORTH_WEST | NORTH_EAST, row + 1) | place) << ROW_BITS | 1 << row
}

/// The lines of a full quadrant that matter to the other three.
pub const fn finish(draft: Draft) -> Lines {
    draft >> ROW_BITS & !SOUTH_EAST
}

/// The same placement in the north-east quadrant. It must not hold [`MINOR`].
#[inline(always)]
pub const fn mirror(lines: Lines) -> Lines {
    let differing = (lines ^ lines >> 2) & (NORTH_WEST | SOUTH_WEST);
    // Adding `MAJOR` to itself carries it into `MINOR`.
    (lines ^ differing ^ differing << 2) + (lines & MAJOR)
}

/// The bit that the diagonal at `bit` has when the board is flipped upside down.
pub const fn flipped(bit: u32) -> u32 {
    ((bit - FIRST_DIAGONAL) ^ 1) + FIRST_DIAGONAL
}
