//! A whole problem package in the legacy ICPC format, as Kattis and DOMjudge take it.

mod solutions;
mod statement;
mod validator;

use std::collections::HashMap;
use std::fs;

use super::Pack;
use super::files::{Files, digest};
use crate::error::at;
use crate::{JudgeError, Plan};

const LICENSES: [&str; 7] =
    ["unknown", "public domain", "cc0", "cc by", "cc by-sa", "educational", "permission"];

pub(super) fn files(pack: &Pack) -> Result<Files<'_>, JudgeError> {
    let plan = &pack.plan;
    let mut texts = vec![
        ("problem.yaml".to_owned(), settings(plan)?),
        ("input_validators/board.ctd".to_owned(), validator::script(plan)),
    ];
    if plan.statements.is_empty() {
        texts.push(("problem_statement/problem.en.tex".to_owned(), statement::latex(plan)));
    }
    if pack.is_standard {
        texts.extend(solutions::submissions(pack));
    }

    let (mut files, mut seen) = (Files::new(), HashMap::new());
    for (language, path) in &plan.statements {
        let extension = path.extension().unwrap_or("tex".as_ref()).display();
        let content = fs::read(path).map_err(at(path))?;
        files.push((format!("problem_statement/problem.{language}.{extension}"), content.into()));
    }
    for (at, case) in pack.cases.iter().enumerate() {
        if let Some(twin) = seen.insert(&case.input, &case.name) {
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

fn settings(plan: &Plan) -> Result<String, JudgeError> {
    let license = plan.license.to_lowercase();
    if !LICENSES.contains(&&*license) {
        let (given, all) = (&plan.license, LICENSES.join(", "));
        return Err(JudgeError::Invalid(format!(
            "a package cannot have the license {given:?}; set the plan's `license` to one of {all}"
        )));
    }
    // A JSON string is a YAML string that cannot be taken for anything else.
    let [name, author, license] =
        [&plan.title, &plan.author, &license].map(|text| serde_json::json!(text));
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
    Ok(format!(
        "name: {name}\nuuid: {uuid}\nauthor: {author}\nlicense: {license}\nlimits:\n  memory: {memory}\n"
    ))
}
