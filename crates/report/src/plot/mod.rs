//! Charts of distributions and sweeps.

mod axis;
mod distribution;
mod figure;
mod heat_map;
mod mark;
mod sweep;

use bbbv_generate::{Metric, Size};
use bbbv_study::{Method, Outcome};

use crate::scene::{Colour, rgb};
use crate::wording::counted;
use crate::{Font, Image, ImageFormat};
use axis::Scale;
use mark::{DASHED, DOTTED, Dash};

/// Okabe and Ito's colours, which stay distinct under the common kinds of colour blindness.
const PALETTE: [Colour; 7] = [
    rgb(0x0072b2),
    rgb(0xd55e00),
    rgb(0x009e73),
    rgb(0xcc79a7),
    rgb(0xe69f00),
    rgb(0x56b4e9),
    rgb(0x000000),
];

/// How to draw results.
#[derive(Clone, Debug, Default)]
pub struct Plot {
    log: bool,
    per_cell: bool,
    title: Option<String>,
    labels: Vec<String>,
    font: Option<Font>,
}

/// Why results cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlotError {
    /// There are no results, or one has no values.
    #[error("there is nothing to plot: a result has no values")]
    Empty,
    /// Distributions and sweeps have different axes.
    #[error("a distribution and a sweep cannot share a figure; plot them apart")]
    Mixed,
    /// A heat map fills its figure.
    #[error("a joint distribution is a heat map, which needs a figure of its own")]
    SharedHeatMap,
    /// Dividing by the cell count needs one.
    #[error("boards of mixed sizes have no one cell count to divide by")]
    NoSize,
}

impl Plot {
    /// Linear axes, and titles made from the results.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the vertical axis logarithmic, or the shades of a heat map.
    #[must_use]
    pub fn log(self, log: bool) -> Self {
        Self { log, ..self }
    }

    /// Divides the metric by the cell count, so that sizes compare.
    #[must_use]
    pub fn per_cell(self, per_cell: bool) -> Self {
        Self { per_cell, ..self }
    }

    /// Replaces the title.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Names the results in the legend, in order.
    #[must_use]
    pub fn labels(self, labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { labels: labels.into_iter().map(Into::into).collect(), ..self }
    }

    /// Draws text in this font, for scripts that the bundled one lacks.
    #[must_use]
    pub fn font(self, font: Font) -> Self {
        Self { font: Some(font), ..self }
    }

    /// The bytes of [`Plot::draw`].
    ///
    /// # Errors
    /// As there.
    pub fn render(&self, outcomes: &[Outcome], format: ImageFormat) -> Result<Vec<u8>, PlotError> {
        Ok(self.draw(outcomes, format)?.bytes)
    }

    /// Draws one result in detail, or several over one another.
    ///
    /// # Errors
    /// If there are no results, or they cannot share a figure.
    pub fn draw(&self, outcomes: &[Outcome], format: ImageFormat) -> Result<Image, PlotError> {
        let (mut distributions, mut sweeps) = (Vec::new(), Vec::new());
        for outcome in outcomes {
            match outcome {
                Outcome::Distribution(one) if !one.shares.is_empty() => distributions.push(one),
                Outcome::Sweep(one) if !one.points.is_empty() => sweeps.push(one),
                _ => return Err(PlotError::Empty),
            }
        }
        let mut figure = match (distributions.len(), sweeps.len()) {
            (0, 0) => return Err(PlotError::Empty),
            (1, 0) if let Some(metric2) = distributions[0].metric2 => {
                heat_map::figure(self, distributions[0], metric2)?
            }
            _ if distributions.iter().any(|one| one.metric2.is_some()) => {
                return Err(PlotError::SharedHeatMap);
            }
            (_, 0) => distribution::figure(self, &distributions)?,
            (0, _) => sweep::figure(self, &sweeps)?,
            _ => return Err(PlotError::Mixed),
        };
        figure.title = self.title.clone().unwrap_or(figure.title);
        Ok(figure.scene(self.font.clone()).image(format))
    }

    /// Whether `metric` is shown per cell. A verdict does not grow with the board.
    fn divides(&self, metric: Metric) -> bool {
        self.per_cell && metric != Metric::NoGuess
    }

    /// What the metric is divided by.
    fn divisor(&self, metric: Metric, size: Option<Size>) -> Result<f64, PlotError> {
        if self.divides(metric) {
            Ok(size.ok_or(PlotError::NoSize)?.cells() as f64)
        } else {
            Ok(1.0)
        }
    }

    fn height_scale(&self) -> Scale {
        if self.log { Scale::Log } else { Scale::Plain }
    }

    /// A value's place on the vertical axis.
    fn height(&self, value: f64) -> f64 {
        if self.log { value.log10() } else { value }
    }

    /// The name of an axis that shows `metrics`.
    fn metric_label(&self, metrics: impl Iterator<Item = Metric>) -> String {
        let metric = shared(metrics);
        let name = metric.map_or("Value", Metric::label);
        format!("{name}{}", if self.divides(metric.unwrap_or_default()) { " per cell" } else { "" })
    }

    /// Each result's legend entry: the caller's, or those of its `traits` that tell it from others.
    fn legend_labels<const N: usize>(&self, traits: &[[String; N]]) -> Vec<String> {
        // The boards, the metric and the source are named whenever they vary; the seed only if
        // nothing else does.
        const ALWAYS_TOLD: usize = 3;
        let mut telling: Vec<usize> = Vec::new();
        let distinct = |parts: &[usize]| {
            let keys =
                traits.iter().map(|own| parts.iter().map(|&at| &own[at]).collect::<Vec<_>>());
            keys.collect::<std::collections::BTreeSet<_>>().len()
        };
        for part in 0..N {
            let known = if part < ALWAYS_TOLD { &[] } else { &telling[..] };
            if distinct(&[known, &[part]].concat()) > distinct(known) {
                telling.push(part);
            }
        }
        telling.extend(telling.is_empty().then_some(0));
        let made = |own: &[String; N]| {
            let parts = telling.iter().map(|&at| &*own[at]).filter(|part| !part.is_empty());
            parts.collect::<Vec<_>>().join(", ")
        };
        let label = |(at, own)| self.labels.get(at).cloned().unwrap_or_else(|| made(own));
        traits.iter().enumerate().map(label).collect()
    }
}

/// The colour and dash of the series at `index`.
fn series_style(index: usize) -> (Colour, Dash) {
    (PALETTE[index % PALETTE.len()], [None, DASHED, DOTTED][index / PALETTE.len() % 3])
}

fn faint(colour: Colour) -> Colour {
    Colour { 3: 0.2, ..colour }
}

/// The one value that all have, if they have one.
fn shared<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

/// For example `1,000 random boards`.
fn source(method: Method, samples: u64) -> String {
    match method {
        Method::Exact => "every board counted exactly".to_owned(),
        Method::Walk => format!("estimated by a walk of {}", counted(samples, "move")),
        Method::Input => counted(samples, "supplied board"),
        _ => counted(samples, "random board"),
    }
}

fn seed_label(seed: Option<u64>) -> String {
    seed.map(|seed| format!("seed {seed}")).unwrap_or_default()
}

fn undecided_label(boards: u64) -> Option<String> {
    (boards > 0).then(|| format!("{} undecided", counted(boards, "board")))
}

/// The parts that are there, as one phrase.
fn phrase(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
