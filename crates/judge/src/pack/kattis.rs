//! A whole problem package in the legacy ICPC format.

use std::collections::HashMap;

use super::Pack;
use super::files::{Files, digest};
use crate::{JudgeError, Problem};

/// What a package says and ships for one problem.
struct Material {
    task: &'static str,
    output: &'static str,
    accepted: &'static str,
    wrong: &'static str,
    /// Mistakes that give a wrong answer on any machine.
    mistakes: &'static [&'static str],
}

const BBBV: Material = Material {
    task: "A safe cell with no mine among its neighbours is a \\emph{blank}. Clicking a safe cell \
           reveals it. Whenever a blank is revealed, so are all its neighbours, and this goes on \
           for as long as it uncovers more blanks.\n\n\
           You know where the mines are. How few clicks reveal every safe cell?",
    output: "Print the least number of clicks.",
    accepted: include_str!("../../solutions/3bv.cpp"),
    wrong: include_str!("../../solutions/3bv_wrong.cpp"),
    mistakes: &["swaps_n_and_m", "fill_of_4", "at_least_1", "labels_of_16_bits"],
};

const NUMBERS: Material = Material {
    task: "Once it is revealed, a safe cell shows how many of its neighbours hold a mine. Work \
           out what every cell shows.",
    output: "Print $n$ lines of $m$ numbers, separated by spaces: $9$ for a mine, and for a safe \
             cell the number of mines among its neighbours.",
    accepted: include_str!("../../solutions/numbers.cpp"),
    wrong: include_str!("../../solutions/numbers_wrong.cpp"),
    mistakes: &["bounds_columns_by_n", "counts_over_4", "eight_is_a_mine"],
};

pub(super) fn files(pack: &Pack) -> Result<Files<'_>, JudgeError> {
    let material = if pack.plan.problem == Problem::Bbbv { BBBV } else { NUMBERS };
    let bounds = pack.plan.bounds(0);
    let validator = format!(
        "INT(1, {}, n) SPACE INT(1, {}, m) NEWLINE\nREP(n)\n  REP(m, SPACE) INT(0, 1) END NEWLINE\nEND\nEOF\n",
        bounds.rows, bounds.cols
    );
    let mut texts = vec![
        ("problem.yaml".to_owned(), settings(pack)),
        ("problem_statement/problem.en.tex".to_owned(), statement(pack, &material)),
        ("input_validators/board.ctd".to_owned(), validator),
    ];
    if pack.is_standard {
        texts.push(("submissions/accepted/solution.cpp".to_owned(), material.accepted.to_owned()));
        for mistake in material.mistakes {
            let source = format!("#define MISTAKE \"{mistake}\"\n{}", material.wrong);
            texts.push((format!("submissions/wrong_answer/{mistake}.cpp"), source));
        }
    }

    let (mut files, mut seen) = (Files::new(), HashMap::new());
    for (at, case) in pack.cases.iter().enumerate() {
        if let Some(twin) = seen.insert(&case.board, &case.name) {
            let cause = "are the same board, which Kattis refuses";
            return Err(JudgeError::Invalid(format!("cases `{twin}` and `{}` {cause}", case.name)));
        }
        let stem = format!(
            "data/{}/{}",
            if case.subtask == 0 { "sample" } else { "secret" },
            pack.stem(at)
        );
        files.push((format!("{stem}.in"), (&case.input).into()));
        files.push((format!("{stem}.ans"), (&case.answer).into()));
        texts.push((format!("{stem}.desc"), format!("{}: {}\n", case.name, case.purpose)));
    }
    files.extend(texts.into_iter().map(|(name, text)| (name, text.into_bytes().into())));
    Ok(files)
}

fn settings(pack: &Pack) -> String {
    let plan = &pack.plan;
    // A JSON string is a YAML string that cannot be taken for anything else.
    let [name, author, license] =
        [&plan.title, &plan.author, &plan.license].map(|text| serde_json::json!(text));
    // The identity follows the problem and not its data, so a rebuilt package stays the same problem.
    let hash = digest(format!("{} {name} {author}", plan.problem.name()).as_bytes());
    let uuid = format!(
        "{}-{}-8{}-8{}-{}",
        &hash[..8],
        &hash[8..12],
        &hash[12..15],
        &hash[15..18],
        &hash[18..30]
    );
    let memory = plan.memory_limit_mb;
    format!(
        "name: {name}\nuuid: {uuid}\nauthor: {author}\nlicense: {license}\nlimits:\n  memory: {memory}\n"
    )
}

fn statement(pack: &Pack, Material { task, output, .. }: &Material) -> String {
    let escape = |c: char| match c {
        '\\' => "\\textbackslash{}".to_owned(),
        '~' | '^' => format!("\\{c}{{}}"),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        _ if c.is_control() => " ".to_owned(),
        _ => c.to_string(),
    };
    let title: String = pack.plan.title.chars().map(escape).collect();
    let bounds = pack.plan.bounds(0);
    format!(
        "\\problemname{{{title}}}\n\n\
         A Minesweeper board is a grid in which each cell is safe or holds a mine. The \
         \\emph{{neighbours}} of a cell are the up to eight cells that share a side or a corner \
         with it.\n\n{task}\n\n\
         \\section*{{Input}}\n\n\
         The first line has the numbers of rows $n$ and of columns $m$, where $1 \\le n \\le {}$ \
         and $1 \\le m \\le {}$. Each of the next $n$ lines has $m$ numbers, separated by spaces: \
         $1$ for a mine and $0$ for a safe cell.\n\n\
         \\section*{{Output}}\n\n{output}\n",
        bounds.rows, bounds.cols
    )
}
