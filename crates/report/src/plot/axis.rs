//! An axis: its range, its ticks and their labels.

use crate::wording;

/// How an axis's values are to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    Plain,
    /// Ticks fall on whole numbers.
    Whole,
    /// Values are shares, shown as percentages.
    Percent,
    /// Values are decimal logarithms.
    Log,
}

pub(super) struct Axis {
    pub(super) label: String,
    scale: Scale,
    low: f64,
    high: f64,
}

impl Axis {
    /// An axis that holds all the finite `values`, and is never empty.
    pub(super) fn fit(label: String, scale: Scale, values: impl Iterator<Item = f64>) -> Self {
        let ends = values.filter(|value| value.is_finite()).map(|value| (value, value));
        let (mut low, mut high) =
            ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        if high - low <= 1e-9 * high.abs() {
            let margin = if scale == Scale::Percent { 0.01 } else { (high.abs() * 1e-3).max(1.0) };
            let floor = if low >= 0.0 && scale != Scale::Log { 0.0 } else { f64::MIN };
            (low, high) = ((low - margin).max(floor), high + margin);
        }
        if scale == Scale::Log {
            (low, high) = (low.floor(), high.ceil());
        }
        Self { label, scale, low, high }
    }

    /// Leaves a little room above the highest value.
    pub(super) fn with_headroom(self) -> Self {
        let room = if self.scale == Scale::Log { 0.0 } else { (self.high - self.low) * 0.05 };
        Self { high: self.high + room, ..self }
    }

    /// Leaves a little room at both ends.
    pub(super) fn with_margins(self) -> Self {
        let room = (self.high - self.low) * 0.015;
        Self { low: self.low - room, high: self.high + room, ..self }
    }

    /// How far along the axis `value` lies, from 0 to 1.
    pub(super) fn share(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    /// At most about `most` round values, with their labels.
    pub(super) fn ticks(&self, most: f64) -> Vec<(f64, String)> {
        let rough = (self.high - self.low) / most;
        let rough =
            if matches!(self.scale, Scale::Whole | Scale::Log) { rough.max(1.0) } else { rough };
        let unit = 10f64.powf(rough.log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|factor| factor * unit);
        let step = steps.into_iter().find(|&step| step >= rough * 0.999).unwrap_or(10.0 * unit);
        let places = |step: f64| (-step.log10() - 1e-6).ceil().clamp(0.0, 20.0) as usize;
        let label = |value: f64| match self.scale {
            Scale::Log => wording::power_of_ten(value.round() as i64),
            Scale::Percent => wording::decimal(value * 100.0, places(step * 100.0)) + "%",
            _ if value == 0.0 => "0".to_owned(),
            _ => wording::decimal(value, places(step)),
        };
        let (first, last) = ((self.low / step - 1e-6).ceil(), (self.high / step + 1e-6).floor());
        let values = (first as i64..=last as i64).take(50).map(|tick| tick as f64 * step);
        values.map(|value| (value, label(value))).collect()
    }
}
