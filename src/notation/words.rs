//! The few words that the reader knows, in English and in Korean. All others are prose.

/// What a word says about the numbers beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Row,
    Column,
    /// A piece, or a variable for one. Its number is that of its row.
    Piece,
    Board,
    /// A total or a size.
    Amount,
}

/// The role of a word, whatever number or Korean particle is joined to it.
pub fn role(word: &str) -> Option<Role> {
    let stem = word.trim_matches(|character: char| !character.is_alphabetic());
    let stem = stem.trim_start_matches(['번', '째']);
    let starts = |starts: &[&str]| starts.iter().any(|start| stem.starts_with(start));
    Some(match stem {
        "row" | "rows" | "rank" | "r" => Role::Row,
        "column" | "col" | "c" => Role::Column,
        "queen" | "rook" | "q" | "x" | "index" => Role::Piece,
        "solution" | "sol" | "answer" | "board" | "result" | "queens" | "columns" | "cols" => {
            Role::Board
        }
        "total" | "count" | "solutions" | "number" | "size" | "time" | "n" => Role::Amount,
        _ if stem.is_ascii() => return None,
        _ if starts(&["행렬", "해", "답", "정답", "결과", "배치"]) => Role::Board,
        _ if starts(&["총", "개수", "경우", "시간"]) => Role::Amount,
        _ if starts(&["행", "줄"]) => Role::Row,
        _ if starts(&["열", "칸"]) => Role::Column,
        _ if starts(&["퀸", "여왕"]) => Role::Piece,
        _ => return None,
    })
}

/// A word with which a program may close a list: `1 3 0 2 ok`.
pub fn is_verdict(word: &str) -> bool {
    "ok valid invalid correct wrong safe found solved success done end pass fail yes no unique"
        .split(' ')
        .any(|verdict| verdict == word)
}

pub fn is_like_colon(word: &str) -> bool {
    matches!(word, "is" | "are" | "was")
}

pub fn is_like_comma(word: &str) -> bool {
    word == "and"
}

/// Whether `word` is the name of the type of what comes `after` it: `np.int64(1)`, `Array [ 1 ]`.
pub fn is_wrapper(word: &str, after: &str) -> bool {
    if word == "array" {
        return after.starts_with("([") || after.starts_with(" [");
    }
    let is_type = matches!(word, "some" | "just" | "int")
        || ["np.int", "np.uint", "np.float", "np.str"].iter().any(|name| word.starts_with(name));
    is_type && after.starts_with(['(', ' '])
}
