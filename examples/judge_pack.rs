//! A setter's own plan, built into a zip for Luogu.

use std::path::Path;

use bbbv_judge::{Layout, Pack, Plan};

const PLAN: &str = r#"
problem = "3bv"
samples = [{ name = "sample", board = ".*../..../...." }]

[[subtask]]
name = "all"
score = 100
max_rows = 100
max_cols = 100
cases = [
  { name = "corner-link", embed = "...*/..../..../*...", purpose = "a 4-connected fill" },
  { name = "spiral", pattern = "spiral", rows = 100, cols = 80 },
  { name = "easy-expert", rows = 16, cols = 30, mines = 99, bbbv = "..120" },
]
"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    build(Path::new("judge_pack.zip"))
}

fn build(zip: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let pack = Pack::build(PLAN.parse::<Plan>()?, 1, &Default::default())?;
    for case in pack.cases() {
        println!("{}: {}, 3BV {}", case.name, case.board.size(), case.board.bbbv());
    }
    pack.save(Layout::Luogu, zip, false)?;
    Ok(())
}

#[test]
fn the_zip_has_every_case() {
    let folder = tempfile::tempdir().unwrap();
    let zip = folder.path().join("pack.zip");
    build(&zip).unwrap();
    assert_eq!(bbbv_judge::Suite::open(&zip).unwrap().cases().len(), 4);
}
