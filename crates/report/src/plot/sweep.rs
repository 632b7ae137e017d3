//! The chart of one or more sweeps.

use bbbv_generate::Metric;
use bbbv_study::{Boards, Method, Sweep, SweepPoint};

use super::axis::{Axis, Scale};
use super::figure::Figure;
use super::mark::{DASHED, DOTTED, Layer, Mark};
use super::{
    PALETTE, Plot, PlotError, faint, phrase, seed_label, series_style, shared, source,
    undecided_label,
};
use crate::scene::INK;
use crate::wording;

/// One sweep, in the units of the axes.
struct Series<'a> {
    plot: &'a Plot,
    sweep: &'a Sweep,
    divisor: f64,
}

impl Series<'_> {
    fn x(&self, point: &SweepPoint) -> f64 {
        self.sweep.true_density(point)
    }

    fn y(&self, value: f64) -> f64 {
        self.plot.height(value / self.divisor)
    }

    /// Broken where a value is missing, or is 0 on a log axis.
    fn curve(&self, value: impl Fn(&SweepPoint) -> Option<f64>) -> Vec<Vec<(f64, f64)>> {
        let place = |point| (self.x(point), value(point).map_or(f64::NAN, |value| self.y(value)));
        let points: Vec<_> = self.sweep.points.iter().map(place).collect();
        let pieces = points.split(|point| !point.1.is_finite()).filter(|piece| !piece.is_empty());
        pieces.map(<[_]>::to_vec).collect()
    }

    /// Whether the mean is a share of the boards.
    fn is_share(&self) -> bool {
        self.sweep.metric == Metric::NoGuess
    }

    /// Where most boards lie, or for a share, its interval.
    fn band(&self) -> Mark {
        let ends = |p: &SweepPoint| {
            let (low, high) =
                p.interval.filter(|_| self.is_share()).unwrap_or((p.p05 as f64, p.p95 as f64));
            (self.x(p), self.y(low), self.y(high))
        };
        Mark::Band(vec![self.sweep.points.iter().map(ends).collect()])
    }

    /// The highest mean, and words for it. At an end of the sweep it need not be a peak. For a
    /// share, the place of note is where it falls to a half.
    fn peak(&self) -> Option<(Mark, String)> {
        if self.is_share() {
            let density = self.sweep.falls_below(0.5)?;
            let text = format!("half at {}%", wording::decimal(density * 100.0, 1));
            return Some((Mark::Highlight((density, self.y(0.5))), text));
        }
        let (peak, points) = (self.sweep.peak()?, &self.sweep.points);
        let at_an_end = [&points[0], &points[points.len() - 1]].contains(&peak);
        let text = format!(
            "{} {} at {}%",
            if at_an_end { "highest" } else { "peak" },
            wording::rounded(peak.mean / self.divisor),
            wording::decimal(self.x(peak) * 100.0, 1)
        );
        Some((Mark::Highlight((self.x(peak), self.y(peak.mean))), text))
    }

    fn detailed(&self, label: String) -> Vec<Layer> {
        let named = |label: &str| Some(label.to_owned());
        let band = if self.is_share() { "95% interval" } else { "5% to 95% of boards" };
        let mut layers = vec![self.band().layer(faint(PALETTE[0]), named(band))];
        let lone = self.curve(|point| point.mean_lone);
        let openings = self.curve(|point| point.mean_openings);
        layers.push(Mark::Curve(self.curve(|p| Some(p.mean)), None).layer(PALETTE[0], Some(label)));
        if self.sweep.metric == Metric::Bbbv && !lone.is_empty() {
            layers.push(Mark::Curve(lone, DASHED).layer(PALETTE[1], named("of which lone cells")));
            layers
                .push(Mark::Curve(openings, DOTTED).layer(PALETTE[2], named("of which openings")));
        }
        let peak = |(mark, text): (Mark, String)| mark.layer(INK, Some(capitalised(&text)));
        layers.extend(self.peak().map(peak));
        layers
    }

    fn outlined(&self, index: usize, label: String) -> Vec<Layer> {
        let (colour, dash) = series_style(index);
        let (peak, text) = self.peak().unzip();
        let label = Some(text.map_or(label.clone(), |text| format!("{label} ({text})")));
        let mean = Mark::Curve(self.curve(|point| Some(point.mean)), dash).layer(colour, label);
        let peak = peak.map(|mark| mark.layer(colour, None));
        [self.band().layer(faint(colour), None), mean].into_iter().chain(peak).collect()
    }
}

fn capitalised(text: &str) -> String {
    text[..1].to_uppercase() + &text[1..]
}

fn traits(sweep: &Sweep) -> [String; 4] {
    let mut boards = Boards::default();
    (boards.size, boards.first_click) = (Some(sweep.size), sweep.first_click);
    let independent = sweep.points[0].mines.is_none().then(|| "independent mines".to_owned());
    let samples = sweep.points.iter().map(|point| point.samples);
    let qualifier = if shared(samples.clone()).is_some() { "" } else { "at least " };
    [
        phrase([Some(wording::boards(boards)), independent]),
        sweep.metric.label().to_owned(),
        match source(sweep.method, samples.min().unwrap_or(0)) {
            source if sweep.method == Method::Exact => source,
            source => format!("{qualifier}{source} per density"),
        },
        seed_label(sweep.seed),
    ]
}

pub(super) fn figure(plot: &Plot, all: &[&Sweep]) -> Result<Figure, PlotError> {
    let traits: Vec<_> = all.iter().map(|sweep| traits(sweep)).collect();
    let common = |part: usize| shared(traits.iter().map(|own| own[part].clone()));
    let mut layers = Vec::new();
    for (index, (sweep, label)) in all.iter().zip(plot.legend_labels(&traits)).enumerate() {
        let series = Series { plot, sweep, divisor: plot.divisor(sweep.metric, Some(sweep.size))? };
        layers.extend(match all.len() {
            1 if plot.labels.is_empty() => {
                series.detailed(if series.is_share() { "Share" } else { "Mean" }.to_owned())
            }
            1 => series.detailed(label),
            _ => series.outlined(index, label),
        });
    }

    let extent: Vec<_> = layers.iter().flat_map(|layer| layer.mark.extent()).collect();
    let (y_label, y_scale, overlay) = match shared(all.iter().map(|sweep| sweep.metric)) {
        Some(Metric::NoGuess) => {
            ("No-guess boards".to_owned(), Scale::Percent, "95% intervals shaded")
        }
        _ => (
            plot.metric_label(all.iter().map(|sweep| sweep.metric)),
            Scale::Plain,
            "Means with 5% to 95% of boards shaded",
        ),
    };
    let heights = extent.iter().map(|point| point.1).chain((!plot.log).then_some(0.0));
    let boards = common(0).map(|boards| format!(" on {boards}")).unwrap_or_default();
    let undecided = all.iter().flat_map(|sweep| &sweep.points).map(|point| point.undecided);
    Ok(Figure {
        title: format!("{y_label} against mine density{boards}"),
        subtitle: phrase([
            (all.len() > 1).then(|| overlay.to_owned()),
            common(2),
            common(3),
            undecided_label(undecided.fold(0, u64::saturating_add)),
        ]),
        x: Axis::fit("Mine density".to_owned(), Scale::Percent, extent.iter().map(|point| point.0)),
        y: Axis::fit(y_label, if plot.log { Scale::Log } else { y_scale }, heights).with_headroom(),
        layers,
        shades: None,
    })
}
