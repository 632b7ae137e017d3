//! What the figures say, and their controls.

use crate::support::Folder;

fn drawn(folder: &Folder, command: &str) -> String {
    folder.run(&format!("{command} figure.svg")).ok();
    folder.read("figure.svg")
}

fn texts(svg: &str) -> Vec<&str> {
    let inside = svg.split("</text>").filter_map(|before| before.rsplit_once('>'));
    inside.map(|(_, text)| text.trim()).collect()
}

#[test]
fn each_result_gets_its_own_kind_of_figure() {
    let folder = Folder::new();
    for (request, legend) in [
        ("sweep beginner --histogram --samples 200", "Median"),
        ("dist beginner --metric bbbv,no_guess --samples 5000", "Share"),
        ("dist beginner --metric bbbv,zini --samples 5000", "Probability"),
        ("dist beginner --metric logic --samples 500", "two numbers"),
        ("sweep beginner --metric difficulty --density 0.1..0.3 --samples 50", "medium"),
        ("sweep beginner --no-guess --samples 200", "95% interval of the mean"),
        ("dist beginner --range 60..70 --samples 1000", "No boards to draw"),
    ] {
        let at_once = drawn(&folder, &format!("{request} --seed 1 -o saved.csv --plot"));
        assert!(texts(&at_once).contains(&legend), "{request}: {:?}", texts(&at_once));
        assert!(drawn(&folder, "plot saved.csv -o") == at_once, "{request}");
    }
}

#[test]
fn an_overlay_says_shared_facts_once() {
    let folder = Folder::new();
    for side in 5..9 {
        let request = format!("sweep --rows {side} --cols {side} --samples 321 --seed 1");
        folder.run(&format!("{request} -o {side}.csv")).ok();
    }
    let svg = drawn(&folder, "plot 5.csv 6.csv 7.csv 8.csv -o");
    assert_eq!(svg.matches("321 random boards").count(), svg.matches("seed 1").count());
    assert_eq!(texts(&svg).iter().filter(|text| text.contains("321")).count(), 1);
    assert_eq!(texts(&svg).iter().filter(|text| text.contains("(peak")).count(), 4);
}

#[test]
fn sweeps_of_different_yes_or_no_metrics_are_drawn_as_shares() {
    let folder = Folder::new();
    for metric in ["win", "no_guess"] {
        let request = format!("sweep beginner --metric {metric} --density 0.1,0.2 --samples 50");
        folder.run(&format!("{request} --seed 1 -o {metric}.csv")).ok();
    }
    let svg = drawn(&folder, "plot win.csv no_guess.csv -o");
    assert!(texts(&svg).contains(&"Share of boards"), "{:?}", texts(&svg));
    assert!(texts(&svg).contains(&"80%"), "{:?}", texts(&svg));
}

#[test]
fn the_controls_change_what_they_name() {
    let folder = Folder::new();
    folder.run("sweep beginner --samples 200 --seed 1 -o a.csv").ok();
    let with = |flags: &str| drawn(&folder, &format!("plot a.csv {flags} -o"));
    let usual = with("");
    for (flags, gone) in [
        ("--no-title", "3BV against mine density on 9×9"),
        ("--no-bands", "5% to 95% of boards"),
        ("--x-range 0.1..0.5", "80%"),
        ("--y-range 0..20", "40"),
    ] {
        assert!(texts(&usual).contains(&gone) && !texts(&with(flags)).contains(&gone), "{flags}");
    }
    folder.run("plot a.csv --size 640x400 -o a.png").ok();
    let png = std::fs::read(folder.path("a.png")).unwrap();
    let side = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
    assert_eq!((side(16), side(20)), (640, 400));
    folder.run("plot a.csv --size 5x5 -o a.png").ends(2, &["size"]);
}

#[test]
fn a_missing_glyph_gets_a_warning() {
    let folder = Folder::new();
    folder.run("dist beginner --samples 200 --seed 1 -o a.csv").ok();
    folder.run("plot a.csv --title 扫雷 -o a.png").ends(0, &["扫雷", "--font"]);
    assert_eq!(folder.run("plot a.csv --title 扫雷 -o a.svg").err, "");
    assert_eq!(folder.run("plot a.csv --title Größe -o a.png").err, "");
    folder.run("plot a.csv --font a.csv -o a.png").ends(1, &["a.csv", "font"]);
}

#[test]
fn a_falling_curve_has_its_halfway_density_and_no_peak() {
    let folder = Folder::new();
    for (request, words) in [
        ("--metric cleared_percent --density 0..0.4", "Halfway down at 3"),
        ("--metric openings --density 0.2..0.6", "Halfway down at 3"),
        ("--metric win --density 0..0.4", "Half at 2"),
    ] {
        let svg =
            drawn(&folder, &format!("sweep beginner {request} --samples 200 --seed 1 --plot"));
        let is_it = |text: &&str| text.starts_with(words) && text.contains("95% interval");
        assert!(texts(&svg).iter().any(is_it), "{request}: {:?}", texts(&svg));
        assert!(!svg.contains("Peak") && !svg.contains("Highest") && !svg.contains("Win boards"));
    }
}

#[test]
fn a_pdf_has_its_font_and_the_characters_of_its_text() {
    let folder = Folder::new();
    folder
        .run("dist beginner --samples 100 --seed 1 --title Ω漢 --plot figure.PDF")
        .ends(0, &["no glyphs for \"漢\""]);
    let file = std::fs::read(folder.path("figure.PDF")).unwrap();
    let text = String::from_utf8_lossy(&file);
    assert!(text.starts_with("%PDF-") && text.contains("+DejaVuSans") && text.contains("<03A9>"));
    // The whole font has 750 KB.
    assert!(file.len() < 40_000, "{}", file.len());
}
