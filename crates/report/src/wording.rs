//! Numbers and boards in words, for titles and summaries.

use bbbv_generate::{Metric, Mines, Spec};
use bbbv_study::{Boards, Distribution, Method, Outcome, Rank, Sweep};

/// `1,234,567`.
pub fn grouped(count: impl ToString) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (at, digit) in digits.chars().enumerate() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 board`, or `1,000 boards`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `value` with `places` decimals and grouped thousands.
pub fn decimal(value: f64, places: usize) -> String {
    let text = format!("{:.places$}", value.abs());
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    let is_negative = value < 0.0 && text.contains(|digit| ('1'..='9').contains(&digit));
    format!("{}{}{fraction}", if is_negative { "−" } else { "" }, grouped(whole))
}

/// `value` to about four significant digits.
pub fn rounded(value: f64) -> String {
    let magnitude = if value == 0.0 { 3.0 } else { value.abs().log10().floor() };
    decimal(value, (3.0 - magnitude).clamp(0.0, 12.0) as usize)
}

/// `10⁻⁶`.
pub fn power_of_ten(exponent: i64) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |c: char| c.to_digit(10).map_or('⁻', |digit| DIGITS[digit as usize]);
    match exponent {
        0 => "1".to_owned(),
        _ => format!("10{}", exponent.to_string().chars().map(raise).collect::<String>()),
    }
}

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
        Some(Mines::Count(mines)) => text += &format!(", {}", counted(mines as u64, "mine")),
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

/// Ascending values as runs, such as `50, 52..53`.
pub fn runs(values: &[u64]) -> String {
    let run = |run: &[u64]| match run {
        [first, .., last] => format!("{first}..{last}"),
        _ => run[0].to_string(),
    };
    values.chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>().join(", ")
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
    let side = if rank.at_most < rank.at_least { "low or lower" } else { "high or higher" };
    let (tail, (low, high)) = (rank.at_most.min(rank.at_least), rank.interval);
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
    let solved =
        found.shares.iter().find(|share| found.metric == Metric::NoGuess && share.value == 1);
    let percentiles = [0, 50, 100].map(|percent| found.percentile(percent));
    let figures = match (found.metric2, solved, found.mean(), percentiles) {
        (Some(_), ..) => {
            let correlation =
                found.correlation().map(|r| format!(", correlation {}", decimal(r, 3)));
            counted(found.shares.len() as u64, "pair") + &correlation.unwrap_or_default()
        }
        (_, Some(share), ..) => {
            let (low, high) = (percent(share.interval.0), percent(share.interval.1));
            format!("{} need no guess (95% interval {low} to {high})", percent(share.probability))
        }
        (.., Some(mean), [Some(low), Some(median), Some(high)]) => {
            format!("mean {}, median {median}, from {low} to {high}", rounded(mean))
        }
        _ => format!("{} in {}", counted(found.shares.len() as u64, "value"), found.range),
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
    if found.metric == Metric::NoGuess
        && let Some(density) = found.falls_below(0.5)
    {
        return Some(format!(
            "{start} half of the boards need a guess at about density {density:.3}"
        ));
    }
    let peak = found.peak()?;
    let error = peak.se.filter(|_| found.method != Method::Exact);
    let error = error.map(|se| format!(" (standard error {se:.2e})")).unwrap_or_default();
    Some(format!("{start} highest mean {}{error} at density {}", rounded(peak.mean), peak.density))
}
