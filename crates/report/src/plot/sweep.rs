//! The chart of one or more sweeps.

use bbbv_generate::Metric;
use bbbv_generate::play::Part;
use bbbv_study::{Landmark, Sweep, SweepPoint};

use super::PlotError;
use super::axis::{Axis, Room, Scale};
use super::facts::{AllFacts, Facts, capitalised};
use super::figure::Figure;
use super::mark::{DASHED, DOTTED, Dash, Layer, Mark};
use super::style::{PALETTE, Style, faint, series_style, share_label};
use crate::scene::INK;
use crate::wording;

/// With more sweeps than this, the bands of most boards would run into one another.
const MOST_SPREADS: usize = 2;

/// One sweep, in the units of the axes.
struct Series<'a> {
    style: &'a Style,
    sweep: &'a Sweep,
    divisor: f64,
}

impl Series<'_> {
    fn x(&self, point: &SweepPoint) -> f64 {
        self.sweep.true_density(point)
    }

    fn y(&self, value: f64) -> f64 {
        self.style.height(value / self.divisor)
    }

    fn curve(&self, value: impl Fn(&SweepPoint) -> Option<f64>, dash: Dash) -> Mark {
        let place = |point| (self.x(point), value(point).map_or(f64::NAN, |value| self.y(value)));
        let gap = (f64::NAN, f64::NAN);
        let runs = self.sweep.runs().flat_map(|run| run.iter().map(place).chain([gap]));
        Mark::curve(runs.collect(), dash)
    }

    /// Whether the mean is a share of the boards.
    fn is_share(&self) -> bool {
        self.sweep.metric.kind().is_yes_no()
    }

    /// An interval at the density of `point`, in the units of the axes.
    fn upright(&self, point: &SweepPoint, low: f64, high: f64) -> (f64, f64, f64) {
        (self.x(point), self.y(low), self.y(high))
    }

    /// With `is_spread`, where most boards lie, and otherwise the interval of the mean.
    fn band(&self, is_spread: bool) -> Mark {
        let mut pieces = Vec::new();
        for run in self.sweep.runs() {
            let mut piece = Vec::new();
            for point in run {
                let (low, high) = if is_spread {
                    (point.p05 as f64, point.p95 as f64)
                } else {
                    point.interval.unwrap_or((point.mean, point.mean))
                };
                piece.push(self.upright(point, low.max(0.0), high));
            }
            pieces.push(piece);
        }
        Mark::Band(pieces)
    }

    /// The intervals of the means that are wide enough to be seen, as where few boards qualified.
    fn uncertain_means(&self) -> Option<Mark> {
        let highest = self.sweep.points.iter().map(|point| point.p95).max()? as f64;
        let too_narrow = highest / 100.0;
        let mut whiskers = Vec::new();
        for point in &self.sweep.points {
            if let Some((low, high)) = point.interval
                && high - low > too_narrow
            {
                whiskers.push(self.upright(point, low.max(0.0), high));
            }
        }
        (!whiskers.is_empty()).then_some(Mark::Whiskers(whiskers))
    }

    /// The intervals at the densities where the mean is left open.
    fn open_means(&self) -> Option<Mark> {
        let mut whiskers = Vec::new();
        for point in &self.sweep.without_mean {
            if let Some((low, high)) = point.interval {
                whiskers.push(self.upright(point, low, high));
            }
        }
        (!whiskers.is_empty()).then_some(Mark::Whiskers(whiskers))
    }

    /// The place of note, and words for it.
    fn landmark(&self) -> Option<(Mark, String)> {
        let (name, point) = match self.sweep.landmark()? {
            Landmark::Peak(point) => ("peak", point),
            Landmark::Highest(point) => ("highest", point),
            Landmark::Halfway { level, density, interval: (low, high), .. } => {
                let places = wording::places_within(100.0 * (high - low)).max(1);
                let [at, low, high] =
                    [density, low, high].map(|x| wording::decimal(100.0 * x, places));
                let name = if self.is_share() { "half" } else { "halfway down" };
                let text = format!("{name} at {at}%, 95% interval {low} to {high}");
                return Some((Mark::Highlights(vec![(density, self.y(level))]), text));
            }
            _ => return None,
        };
        let mean = wording::rounded(point.mean / self.divisor);
        let text = format!("{name} {mean} at {}%", wording::decimal(self.x(point) * 100.0, 1));
        Some((Mark::Highlights(vec![(self.x(point), self.y(point.mean))]), text))
    }

    fn detailed(&self, label: String) -> Vec<Layer> {
        let named = |label: &str| Some(label.to_owned());
        let band = if self.is_share() { "95% interval" } else { "5% to 95% of boards" };
        let mut layers = vec![
            self.band(!self.is_share()).layer(faint(PALETTE[0]), named(band)),
            self.curve(|point| Some(point.mean), None).layer(PALETTE[0], Some(label)),
        ];
        if let Some(mark) = self.uncertain_means().filter(|_| !self.is_share()) {
            layers.push(mark.layer(PALETTE[0], named("95% interval of the mean")));
        }
        if let Some(mark) = self.open_means() {
            layers.push(
                mark.layer(PALETTE[3], named("95% interval, with too many boards undecided")),
            );
        }
        let has_parts = self.sweep.points.iter().any(|point| point.mean_lone.is_some());
        if has_parts && self.sweep.metric.part() == Some(Part::Bbbv) {
            layers.extend([
                self.curve(|point| point.mean_lone, DASHED)
                    .layer(PALETTE[1], named("of which lone cells")),
                self.curve(|point| point.mean_openings, DOTTED)
                    .layer(PALETTE[2], named("of which openings")),
            ]);
        }
        if let Some((mark, text)) = self.landmark() {
            layers.push(mark.layer(INK, Some(capitalised(&text))));
        }
        layers
    }

    fn outlined(&self, index: usize, label: String, is_spread: bool) -> Vec<Layer> {
        let (colour, dash) = series_style(index);
        let (landmark, label) = match self.landmark() {
            Some((mark, text)) => (Some(mark.layer(colour, None)), format!("{label} ({text})")),
            None if self.sweep.points.is_empty() && self.open_means().is_none() => {
                (None, format!("{label} (no boards)"))
            }
            None => (None, label),
        };
        let mean = self.curve(|point| Some(point.mean), dash).layer(colour, Some(label));
        let band = self.band(is_spread).layer(faint(colour), None);
        let open = self.open_means().map(|mark| mark.layer(colour, None));
        [band, mean].into_iter().chain(open).chain(landmark).collect()
    }
}

pub(super) fn figure(style: &Style, all: &[&Sweep]) -> Result<Figure, PlotError> {
    let facts = AllFacts(all.iter().map(|sweep| Facts::of_sweep(sweep)).collect());
    let is_spread =
        all.len() <= MOST_SPREADS && !all.iter().any(|sweep| sweep.metric.kind().is_yes_no());
    let mut layers = Vec::new();
    for (index, (sweep, label)) in all.iter().zip(facts.legend(style)).enumerate() {
        let series =
            Series { style, sweep, divisor: style.divisor(sweep.metric, Some(sweep.size))? };
        layers.extend(match all.len() {
            1 if style.labels.is_empty() => {
                series.detailed(if series.is_share() { "Share" } else { "Mean" }.to_owned())
            }
            1 => series.detailed(label),
            _ => series.outlined(index, label, is_spread),
        });
    }

    let y = mean_axis(style, all, facts.metric());
    let lines = if are_shares(all) { "shares" } else { "means" };
    let overlay = match (style.hides_bands, is_spread) {
        (true, _) => lines.to_owned(),
        (false, true) => format!("{lines} with 5% to 95% of boards shaded"),
        (false, false) => format!("{lines} with 95% intervals shaded"),
    };
    Ok(Figure {
        title: format!("{} against mine density{}", y.label, facts.on_boards()),
        subtitle: facts.subtitle([(all.len() > 1).then_some(overlay)]),
        x: Axis::new("Mine density", Scale::Percent, Room::None),
        y,
        layers,
        shades: None,
    })
}

fn are_shares(all: &[&Sweep]) -> bool {
    all.iter().all(|sweep| sweep.metric.kind().is_yes_no())
}

/// The vertical axis of sweeps, which may have one `metric`.
pub(super) fn mean_axis(style: &Style, all: &[&Sweep], metric: Option<Metric>) -> Axis {
    let (label, scale) = match style.metric_scale(metric) {
        _ if are_shares(all) => (share_label(metric), Scale::Percent),
        // A mean lies between whole numbers too.
        Scale::Whole => (style.metric_label(metric), Scale::Plain),
        scale => (style.metric_label(metric), scale),
    };
    Axis::new(label, style.height_scale(scale), Room::FromZero)
}
