//! Parsers for the values of flags.

use std::ops::RangeInclusive;
use std::time::Duration;

use bbbv::judge::Problem;
use bbbv::report::Plot;
use bbbv::{Format, Level, Metric, Pattern, Player};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// A whole number such as `1000000`, `1_000_000`, `1e6` or `2.5e6`.
pub fn count(text: &str) -> Result<u64, String> {
    bbbv::generate::parse_count(text).map_err(|error| error.to_string())
}

/// A [`count`] of at least 1.
pub fn positive(text: &str) -> Result<u64, String> {
    Some(count(text)?).filter(|&count| count > 0).ok_or_else(|| "it must be at least 1".to_owned())
}

/// A [`count`] that indexes memory.
pub fn length(text: &str) -> Result<usize, String> {
    Ok(count(text)?.try_into().unwrap_or(usize::MAX))
}

pub fn pixels(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| Plot::SIDES.contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    Ok(sides.ok_or("expected WIDTHxHEIGHT, each from 200 to 5000 pixels, such as 1200x800")?)
}

/// Numbers or percentages, of which either may be left out.
pub fn axis_range(text: &str) -> Result<RangeInclusive<f64>, String> {
    let end = |text: &str, open: f64| {
        let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
        let number = digits.parse::<f64>().ok().filter(|number| number.is_finite());
        if text.is_empty() { Some(open) } else { Some(number? / scale) }
    };
    let ends = text
        .split_once("..")
        .and_then(|(low, high)| end(low, f64::NEG_INFINITY).zip(end(high, f64::INFINITY)));
    let (low, high) = ends
        .filter(|(low, high)| low < high)
        .ok_or("expected LOW..HIGH, such as 100..200, 10%..30% or ..0.5")?;
    Ok(low..=high)
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    Ok(Duration::from_secs_f64(seconds.ok_or("expected seconds from 0.001 to 1e6, such as 2.5")?))
}

pub fn accuracy(text: &str) -> Result<f64, String> {
    let accuracy = text.parse().ok().filter(|accuracy| (1e-6..=10.0).contains(accuracy));
    Ok(accuracy.ok_or("expected a positive number of decades, such as 0.05")?)
}

/// A [`positive`] number of MiB, in bytes.
pub fn mebibytes(text: &str) -> Result<u64, String> {
    Ok(positive(text)?.min(1 << 30) << 20)
}

/// One of `all`, by the name or an alias of its `value`.
fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    value: impl Fn(T) -> PossibleValue + Copy + Send + Sync + 'static,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| {
        all.iter().copied().find(|&one| value(one).matches(&text, true)).ok_or("unknown")
    };
    PossibleValuesParser::new(all.iter().copied().map(value)).try_map(find)
}

/// One of `all`, by its name.
pub fn choice<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    one_of(all, move |one| PossibleValue::new(name(one)))
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    one_of(Level::ALL, |level| PossibleValue::new(level.name()).help(level.spec().to_string()))
}

/// Takes `bbbv` for `3bv`, as every other flag does.
pub fn problem() -> impl TypedValueParser<Value = Problem> {
    one_of(Problem::ALL, |problem| {
        PossibleValue::new(problem.name()).aliases((problem == Problem::Bbbv).then_some("bbbv"))
    })
}

pub fn pattern() -> impl TypedValueParser<Value = Pattern> {
    one_of(Pattern::ALL, |pattern| PossibleValue::new(pattern.name()).help(pattern.about()))
}

/// One of the formats that are `allowed`.
pub fn format(allowed: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let names = Format::ALL.iter().filter(|&&format| allowed(format)).map(|format| format.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}

pub fn metric() -> impl TypedValueParser<Value = Metric> {
    one_of(Metric::ALL, |metric| {
        let with_hyphens = metric.name().replace('_', "-");
        PossibleValue::new(metric.name())
            .help(metric.about())
            .aliases(metric.aliases())
            .alias(with_hyphens)
    })
}

pub fn player() -> impl TypedValueParser<Value = Player> {
    one_of(Player::ALL, |player| PossibleValue::new(player.name()).help(player.about()))
}
