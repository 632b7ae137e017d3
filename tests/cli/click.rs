//! The `click` problem.

use crate::support::Folder;

fn plan(case: &str) -> Folder {
    let folder = Folder::new();
    let subtask = "name = 'all'\nscore = 100\nmax_rows = 9\nmax_cols = 9";
    folder.write(
        "plan.toml",
        format!("problem = 'click'\n[[subtask]]\n{subtask}\ncases = [{{ name = 'a', {case} }}]"),
    );
    folder
}

#[test]
fn a_click_opens_what_the_rules_say() {
    for (case, input, answer) in [
        (
            "board = '...../..*../...../.....', click = '3,0'",
            "4 5\nEEEEE\nEEMEE\nEEEEE\nEEEEE\n3 0\n",
            "B1E1B\nB1M1B\nB111B\nBBBBB\n",
        ),
        (
            "board = '..*/.../*..', opened = ['0,0'], click = '0,2'",
            "3 3\nB1M\n12E\nMEE\n0 2\n",
            "B1X\n12E\nMEE\n",
        ),
        ("board = '*..', click = 'number'", "1 3\nMEE\n0 1\n", "M1E\n"),
    ] {
        let folder = plan(case);
        folder.run("judge pack --plan plan.toml -o pack").ok();
        assert_eq!([folder.read("pack/01.in"), folder.read("pack/01.out")], [input, answer]);
        folder.run("judge validate --problem click pack").ok();
    }
}

#[test]
fn a_mistake_in_a_plan_or_an_input_is_named() {
    for (case, phrase) in [
        ("board = '*..'", "needs a `click`"),
        ("board = '*..', click = 'here'", "ROW,COL"),
        ("board = '*..', click = '1,0'", "no closed cell"),
        ("board = '*..', opened = ['0,2'], click = '0,1'", "no closed cell"),
        ("board = '*..', opened = ['0,0'], click = '0,1'", "the mine at 0,0"),
    ] {
        plan(case).run("judge pack --plan plan.toml -o pack").ends(1, &["line 7", phrase]);
    }
    let folder = Folder::new();
    for (input, fault) in [
        ("1 3\nM2E\n0 2\n", "line 2, column 2: in a game this cell would show 1"),
        ("2 3\nMEE\nEEB\n0 0\n", "line 2, column 2: in a game this cell would show 1"),
        ("1 3\nM1E\n0 1\n", "line 3, column 1: the clicked cell is already open"),
        ("1 3\nMEE\n0 3\n", "line 3, column 3: the column is 3"),
        ("1 3\nXEE\n0 1\n", "line 2, column 1: a cell is M, E, B"),
    ] {
        folder.write("1.in", input);
        folder.run("judge validate --problem click 1.in").ends(1, &[fault]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn stress_shrinks_a_click() {
    // It never opens anything.
    let ran =
        crate::solutions::judge(&Folder::new(), "stress --problem click --seed 1", "sed '1d;$d'");
    assert_eq!(ran.ends(1, &["minimal 1×1"]).out, "1 1\nE\n0 0\n");
}
