//! `plot` and `--plot`.

use crate::support::{Folder, execute};

fn assert_says(svg: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(svg.contains(phrase), "{phrase:?} is missing"));
}

#[test]
fn a_saved_result_plots_as_the_run_did() {
    let folder = Folder::new();
    for (run, phrases) in [
        (
            "dist beginner",
            &["3BV on Beginner (9×9, 10 mines)", "Probability", "Mean 15.", "Median 15"],
        ),
        ("sweep beginner", &["Mine density", "5% to 95% of boards", "of which openings", "Peak 4"]),
    ] {
        folder.run(&format!("{run} --seed 1 --samples 1e4 -o saved.csv --plot direct.svg")).ok();
        folder.run("plot saved.csv -o later.svg").ok();
        assert_says(&folder.read("direct.svg"), phrases);
        assert!(folder.read("direct.svg") == folder.read("later.svg"), "{run}");
    }
    folder.run("plot saved.csv -o figure.png").ok();
    assert!(std::fs::read(folder.path("figure.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn overlays_name_what_differs() {
    let folder = Folder::new();
    folder.run("sweep beginner --seed 1 --samples 100 -o small.csv").ok();
    folder.run("sweep expert --seed 1 --samples 100 --metric lone -o large.csv").ok();
    folder.run("plot small.csv large.csv --per-cell -o both.svg").ok();
    assert_says(&folder.read("both.svg"), &["per cell", "9×9, 3BV (peak 0.", "16×30, Lone cells"]);
    folder.run("dist expert --seed 1 --samples 100 -o dist.csv").ok();
    folder.run("plot small.csv dist.csv -o mixed.svg").ends(1, &["plot them apart"]);
}

#[test]
fn degenerate_results_still_draw() {
    let folder = Folder::new();
    for run in [
        "dist --rows 1 --cols 1 --mines 1 --samples 1",
        "dist expert --mines 0 --samples 10",
        "dist --rows 300 --cols 300 --density 0.2 --samples 30",
        "sweep expert --density 1 --samples 1",
        "sweep --rows 1 --cols 1 --samples 2",
    ] {
        for style in ["", "--log", "--per-cell"] {
            folder.run(&format!("{run} --seed 1 --plot figure.svg {style}")).ok();
            let svg = folder.read("figure.svg");
            assert!(!svg.contains("NaN") && !svg.contains("inf") && !svg.contains("\"-"), "{run}");
        }
    }
}

#[test]
fn a_title_stays_text() {
    let folder = Folder::new();
    let mut command = folder.command("dist beginner --samples 9 --plot figure.svg --title");
    command.arg("<script>&\u{1}");
    execute(command, "").ok();
    let svg = folder.read("figure.svg");
    assert!(svg.contains("&lt;script&gt;&amp;") && !svg.contains('\u{1}'));
}
