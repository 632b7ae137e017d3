//! At what density does 3BV peak on a 16×16 board? Writes the figures and a plot.

use std::fs::{self, File};
use std::path::Path;

use bbbv_generate::{Density, Spec};
use bbbv_report::{ImageFormat, Plot};
use bbbv_study::{DensityGrid, Outcome, Sampler};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    study(Path::new("."))
}

fn study(folder: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let grid = DensityGrid::range(Spec::INTERMEDIATE, Density::ZERO..=Density::ONE, "2%".parse()?)?;
    let sweep = Sampler::new(1).samples(20_000).sweep(&grid)?;

    let peak = sweep.peak().ok_or("the sweep is empty")?;
    let (low, high) = peak.interval.ok_or("one board has no interval")?;
    println!("mean 3BV peaks at density {}, between {low:.2} and {high:.2}", peak.density);

    let outcome = Outcome::Sweep(sweep);
    bbbv_report::write_outcome(File::create(folder.join("density_study.csv"))?, &outcome)?;
    fs::write(folder.join("density_study.svg"), Plot::new().render(&[outcome], ImageFormat::Svg)?)?;
    Ok(())
}

#[test]
fn writes_a_row_per_density() {
    let folder = tempfile::tempdir().unwrap();
    study(folder.path()).unwrap();
    let csv = fs::read_to_string(folder.path().join("density_study.csv")).unwrap();
    assert_eq!(csv.lines().count(), 1 + 51);
}
