//! Parsers for the values of flags.

use std::time::Duration;

use bbbv_core::Cell;
use bbbv_formats::Format;
use bbbv_generate::{Metric, Pattern, ValueRange};
use bbbv_judge::Problem;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// A whole number such as `1000000`, `1_000_000`, `1e6` or `2.5e6`.
pub fn count(text: &str) -> Result<u64, String> {
    let malformed = || "expected a whole number, such as 1000, 1_000_000 or 1e6".to_owned();
    let plain = text.replace('_', "");
    let (mantissa, exponent) = plain.split_once(['e', 'E']).unwrap_or((&plain, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    // `1.000` is a thousand to some and one to others.
    let has_bare_point = mantissa.contains('.') && mantissa.len() == plain.len();
    let digits = format!("{whole}{}", fraction.trim_end_matches('0'));
    if whole.is_empty() || has_bare_point || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(malformed());
    }
    let exponent: u32 = exponent.parse().map_err(|_| malformed())?;
    let zeros = exponent.checked_sub((digits.len() - whole.len()) as u32).ok_or_else(malformed)?;
    let scaled = digits.parse::<u64>().ok().zip(10u64.checked_pow(zeros));
    let too_large = || format!("the largest number allowed is {}", u64::MAX);
    scaled.and_then(|(digits, scale)| digits.checked_mul(scale)).ok_or_else(too_large)
}

/// A [`count`] of at least 1.
pub fn positive(text: &str) -> Result<u64, String> {
    Some(count(text)?).filter(|&count| count > 0).ok_or_else(|| "it must be at least 1".to_owned())
}

/// A [`count`] that indexes memory.
pub fn length(text: &str) -> Result<usize, String> {
    Ok(count(text)?.try_into().unwrap_or(usize::MAX))
}

pub fn range(text: &str) -> Result<ValueRange, String> {
    ValueRange::parse_with(text, |end| count(end).ok()).map_err(|error| error.to_string())
}

pub fn cell(text: &str) -> Result<Cell, String> {
    let coordinate = |text: &str| length(text.trim()).ok();
    let pair = text.split_once(',').and_then(|(row, col)| coordinate(row).zip(coordinate(col)));
    let (row, col) = pair.ok_or("expected ROW,COL counted from 0, such as 3,4")?;
    Ok(Cell::new(row, col))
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

/// One of `all`, by its name.
pub fn choice<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| {
        all.iter()
            .copied()
            .find(|&choice| name(choice).eq_ignore_ascii_case(&text))
            .ok_or("unknown")
    };
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(find)
}

/// Takes `bbbv` for `3bv`, as every other flag does.
pub fn problem() -> impl TypedValueParser<Value = Problem> {
    let value = |&problem: &Problem| {
        PossibleValue::new(problem.name()).aliases((problem == Problem::Bbbv).then_some("bbbv"))
    };
    let find = move |text: String| {
        Problem::ALL
            .iter()
            .copied()
            .find(|problem| value(problem).matches(&text, false))
            .ok_or("unknown")
    };
    PossibleValuesParser::new(Problem::ALL.iter().map(value)).try_map(find)
}

pub fn pattern() -> impl TypedValueParser<Value = Pattern> {
    let values =
        Pattern::ALL.iter().map(|pattern| PossibleValue::new(pattern.name()).help(pattern.about()));
    PossibleValuesParser::new(values).try_map(|name| Pattern::from_name(&name).ok_or("unknown"))
}

/// One of the formats that are `allowed`.
pub fn format(allowed: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let names = Format::ALL.iter().filter(|&&format| allowed(format)).map(|format| format.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}

pub fn metric() -> impl TypedValueParser<Value = Metric> {
    let value = |&metric: &Metric| {
        PossibleValue::new(metric.name()).aliases(match metric {
            Metric::Bbbv => Some("3bv"),
            Metric::HumanZini => Some("human-zini"),
            Metric::NoGuess => Some("no-guess"),
            _ => None,
        })
    };
    PossibleValuesParser::new(Metric::ALL.iter().map(value)).try_map(|name| name.parse::<Metric>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_exact() {
        for text in ["2500000", "2_500_000", "2.5e6", "25E5", "2.50e+6"] {
            assert_eq!(count(text), Ok(2_500_000), "{text}");
        }
        assert_eq!(count("18446744073709551615"), Ok(u64::MAX));
        for text in ["", "-1", "1.5", "1.000", "1e-1", "1.25e1", "1e20", "NaN", "1,000", "e5"] {
            assert!(count(text).is_err(), "{text}");
        }
    }
}
