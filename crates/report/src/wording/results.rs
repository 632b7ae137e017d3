//! Boards and results in a phrase or a line.

use bbbv_generate::{Metric, Mines, Spec};
use bbbv_study::{Boards, Distribution, Method, Outcome, Rank, Sweep};

use super::{counted, decimal, grouped, power_of_ten, rounded};

/// For example `Expert (16×30, 99 mines), opening at 3,3`.
pub fn boards(boards: Boards) -> String {
    const LEVELS: [(Spec, &str); 4] = [
        (Spec::BEGINNER, "Beginner"),
        (Spec::BEGINNER8, "Beginner"),
        (Spec::INTERMEDIATE, "Intermediate"),
        (Spec::EXPERT, "Expert"),
    ];
    let mut text = boards.size.map_or("boards of mixed sizes".to_owned(), |size| size.to_string());
    match boards.mines {
        Some(Mines::Count(mines)) => text += &format!(", {}", counted(mines, "mine")),
        Some(Mines::Bernoulli(density)) => text += &format!(", independent mines at {density}"),
        _ => {}
    }
    let is_level =
        |level: &Spec| (Some(level.size()), Some(level.mines())) == (boards.size, boards.mines);
    if let Some((_, name)) = LEVELS.iter().find(|(level, _)| is_level(level)) {
        text = format!("{name} ({text})");
    }
    if let Some(click) = boards.first_click {
        text += &format!(", {} at {}", click.name(), click.cell());
    }
    text
}

/// The N of "1 in N", to three significant digits.
fn one_in(probability: f64) -> String {
    let text = format!("{:.2e}", 1.0 / probability);
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    match exponent.parse().unwrap_or(0) {
        exponent @ 12.. => format!("{digits}×{}", power_of_ten(exponent)),
        exponent => decimal(text.parse().unwrap_or(0.0), (2 - exponent).max(0) as usize),
    }
}

/// For example `3BV 99 on Expert (16×30, 99 mines): 1 board in 98,700 is this low or lower`, and
/// then the method.
pub fn rank(rank: &Rank) -> String {
    let side = if rank.p_at_most < rank.p_at_least { "low or lower" } else { "high or higher" };
    let (tail, (low, high)) = (rank.p_at_most.min(rank.p_at_least), rank.interval);
    let start = format!("3BV {} on {}:", grouped(rank.bbbv), boards(rank.spec.into()));
    let method = if rank.method == Method::Walk { "a walk" } else { "sampling" };
    match rank.method {
        Method::Exact => {
            format!("{start} 1 board in {} is this {side} (by an exact count)", one_in(tail))
        }
        _ if low == 0.0 => format!(
            "{start} fewer than 1 board in {} is this {side} (a 95% bound, by {method})",
            one_in(high)
        ),
        _ => format!(
            "{start} about 1 board in {} is this {side} (by {method}; 95% interval {} to {})",
            one_in(tail),
            one_in(high),
            one_in(low)
        ),
    }
}

/// A result in one line.
pub fn outcome(outcome: &Outcome) -> Option<String> {
    match outcome {
        Outcome::Distribution(found) => Some(distribution(found)),
        Outcome::Sweep(found) => sweep(found),
        _ => None,
    }
}

fn percent(share: f64) -> String {
    rounded(100.0 * share) + "%"
}

fn distribution(found: &Distribution) -> String {
    let solved = (found.metric == Metric::NoGuess && found.range.values().contains(&1))
        .then(|| found.share_in(1..));
    let percentiles = [0, 50, 100].map(|percent| found.percentile(percent));
    let figures = match (found.metric2, solved, found.mean(), percentiles) {
        (Some(_), ..) => {
            let correlation =
                found.correlation().map(|r| format!(", correlation {}", decimal(r, 3)));
            counted(found.shares.len(), "pair") + &correlation.unwrap_or_default()
        }
        (_, Some(share), ..) => {
            let (low, high) = (percent(share.interval.0), percent(share.interval.1));
            format!("{} need no guess (95% interval {low} to {high})", percent(share.probability))
        }
        (.., Some(mean), [Some(low), Some(median), Some(high)]) => {
            format!("mean {}, median {median}, from {low} to {high}", rounded(mean))
        }
        _ => format!("{} in {}", counted(found.shares.len(), "value"), found.range),
    };
    let source = match &found.population {
        Some(boards) => format!("all {} boards", grouped(boards)),
        None if found.method == Method::Walk => {
            format!("approximate, from {}", counted(found.samples, "move"))
        }
        None => counted(found.samples, "board"),
    };
    let second = found.metric2.map(|metric| format!(" and {}", metric.label())).unwrap_or_default();
    format!("{}{second} on {}, {source}: {figures}", found.metric.label(), boards(found.boards))
}

fn sweep(found: &Sweep) -> Option<String> {
    let start = format!("{} on {}:", found.metric.label(), found.size);
    if found.metric == Metric::NoGuess {
        let (first, last) = (found.points.first()?, found.points.last()?);
        return Some(match found.falls_below(0.5) {
            Some(density) => {
                format!("{start} half of the boards need a guess at about density {density:.3}")
            }
            None => format!(
                "{start} from {} of the boards at density {} to {} at {}",
                percent(first.mean),
                first.density,
                percent(last.mean),
                last.density
            ),
        });
    }
    let peak = found.peak()?;
    let error = peak.se.filter(|_| found.method != Method::Exact);
    let error = error.map(|se| format!(" (standard error {se:.2e})")).unwrap_or_default();
    Some(format!("{start} highest mean {}{error} at density {}", rounded(peak.mean), peak.density))
}
