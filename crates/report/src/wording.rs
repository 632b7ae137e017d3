//! Numbers and boards in words, for titles and summaries.

use bbbv_generate::{Mines, Spec};
use bbbv_study::Boards;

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
