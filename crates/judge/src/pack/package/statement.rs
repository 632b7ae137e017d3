//! A package's statement in English, which follows from its plan.

use crate::Plan;
use crate::plan::Bounds;
use crate::shape::{Boards, Header, Question, Shape};

pub(super) fn latex(plan: &Plan) -> String {
    let task = match plan.shape.question {
        Question::Bbbv => include_str!("../../../problems/3bv/task.tex"),
        Question::Numbers => include_str!("../../../problems/numbers/task.tex"),
    };
    let (title, input, output) = (escaped(&plan.title), input(&plan.shape), output(&plan.shape));
    let limits = limits(plan);
    format!(
        "\\problemname{{{title}}}\n\n\
         A Minesweeper board is a grid in which each cell is safe or holds a mine. The \
         \\emph{{neighbours}} of a cell are the up to eight cells that share a side or a corner \
         with it.\n\n{task}\n\
         \\section*{{Input}}\n\n{input}\n\n{limits}\n\n\\section*{{Output}}\n\n{output}\n"
    )
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' => "\\textbackslash{}".to_owned(),
        '~' | '^' => format!("\\{c}{{}}"),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        _ if c.is_control() => " ".to_owned(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

fn literal(text: impl ToString) -> String {
    format!("``\\texttt{{{}}}''", escaped(&text.to_string()))
}

fn separated(separator: Option<u8>) -> &'static str {
    match separator {
        None => "not separated",
        Some(b' ') => "separated by spaces",
        Some(_) => "separated by commas",
    }
}

fn input(shape: &Shape) -> String {
    let boards = match shape.boards {
        Boards::One => "The input is one board.".to_owned(),
        Boards::Counted => {
            "The first line has the number of boards $t$, and the boards follow.".to_owned()
        }
        Boards::Terminated => {
            format!("The input has $t$ boards, and then the line {}.", literal(&shape.terminator))
        }
        Boards::UntilEnd => "The input has $t$ boards, up to the end of the file.".to_owned(),
    };
    let (header, cols) = match shape.header {
        Header::RowsCols => ("its numbers of rows $n$ and of columns $m$", 'm'),
        Header::ColsRows => ("its numbers of columns $m$ and of rows $n$", 'm'),
        Header::Side => ("its number of rows $n$, which is also its number of columns", 'n'),
    };
    let [mine, safe] = [shape.mine, shape.safe].map(|symbol| literal(char::from(symbol)));
    format!(
        "{boards} A board starts with a line that has {header}. Each of the next $n$ lines has \
         ${cols}$ cells, {}: {mine} for a mine and {safe} for a safe cell.",
        separated(shape.separator)
    )
}

/// The limits of each subtask that no other one covers.
fn limits(plan: &Plan) -> String {
    let worded = |bounds: &Bounds| {
        let mut parts = match plan.shape.header {
            Header::Side => vec![format!("$1 \\le n \\le {}$", bounds.rows.min(bounds.cols))],
            _ => vec![
                format!("$1 \\le n \\le {}$", bounds.rows),
                format!("$1 \\le m \\le {}$", bounds.cols),
            ],
        };
        if bounds.cells < bounds.rows.saturating_mul(bounds.cols) {
            parts.push(format!("a board has at most ${}$ cells", bounds.cells));
        }
        if plan.shape.has_several_boards() {
            parts.push(format!("$1 \\le t \\le {}$", bounds.boards));
        }
        parts.join(" and ")
    };
    let alternatives: Vec<_> = plan.widest_bounds().iter().map(worded).collect();
    format!("In every input, {}.", alternatives.join("; or "))
}

fn output(shape: &Shape) -> String {
    let mut answer = match shape.question {
        Question::Bbbv => "the least number of clicks.".to_owned(),
        Question::Numbers => format!(
            "the $n$ rows, a line each, with their cells {}: {} for a mine, and for a safe cell the \
             number of mines among its neighbours.",
            separated(shape.shown_separator),
            literal(char::from(shape.shown_mine))
        ),
    };
    if !shape.label.is_empty() {
        let place = if shape.label.ends_with('\n') { "the line" } else { "the text" };
        answer = format!(
            "{place} {}, and then {answer}",
            literal(shape.label.trim_end().replace("{k}", "k"))
        );
    }
    if shape.label.contains("{k}") {
        answer += " Here \\texttt{k} is the number of the board, from $1$.";
    }
    if shape.blank_line {
        answer += " Print an empty line between two boards.";
    }
    format!(
        "{} {answer}",
        if shape.has_several_boards() { "For each board, print" } else { "Print" }
    )
}
