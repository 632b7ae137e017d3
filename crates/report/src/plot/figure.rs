//! Lays out a chart: titles above, the legend below, and margins measured to fit their labels.

use super::axis::Axis;
use crate::scene::{self, Anchor, Colour, INK, MUTED, PAPER, Point, Scene, Shape, rgb, text_width};

const WIDTH: f64 = 860.0;
const PLOT_HEIGHT: f64 = 400.0;
const MARGIN: f64 = 18.0;
const TITLE_SIZE: f64 = 23.0;
const LABEL_SIZE: f64 = 18.0;
const SMALL_SIZE: f64 = 16.0;
const KEY_WIDTH: f64 = 30.0;
const GRID: Colour = rgb(0xe6e6e6);

/// The lengths of a line's dashes and gaps.
pub(super) type Dash = Option<(f64, f64)>;
pub(super) const DASHED: Dash = Some((8.0, 5.0));
pub(super) const DOTTED: Dash = Some((2.5, 3.5));

/// Something drawn, in the units of the axes.
pub(super) enum Mark {
    /// A curve in pieces. A piece of one point is a dot.
    Curve(Vec<Vec<Point>>, Dash),
    /// Pieces of `(x, low, high)`, filled.
    Band(Vec<Vec<(f64, f64, f64)>>),
    /// `(left, right, top)`, from the bottom of the chart.
    Bars(Vec<(f64, f64, f64)>),
    /// `(x, low, high)`.
    Whiskers(Vec<(f64, f64, f64)>),
    /// Upright lines through the chart.
    Rules(Vec<f64>, Dash),
    /// A ringed point.
    Highlight(Point),
}

pub(super) struct Layer {
    pub(super) mark: Mark,
    pub(super) colour: Colour,
    /// Its entry in the legend.
    pub(super) label: Option<String>,
}

impl Mark {
    pub(super) fn layer(self, colour: Colour, label: Option<String>) -> Layer {
        Layer { mark: self, colour, label }
    }

    /// Points that the axes must reach.
    pub(super) fn extent(&self) -> Vec<Point> {
        let ends = |&(x, low, high): &(f64, f64, f64)| [(x, low), (x, high)];
        match self {
            Self::Curve(pieces, _) => pieces.concat(),
            Self::Band(pieces) => pieces.iter().flatten().flat_map(ends).collect(),
            Self::Whiskers(whiskers) => whiskers.iter().flat_map(ends).collect(),
            Self::Bars(bars) => bars.iter().flat_map(|&(l, r, top)| [(l, top), (r, top)]).collect(),
            Self::Rules(..) => Vec::new(),
            Self::Highlight(point) => vec![*point],
        }
    }

    /// A small instance for the legend, within the unit square.
    fn key(&self) -> Self {
        match self {
            Self::Curve(_, dash) => Self::Curve(vec![vec![(0.0, 0.5), (1.0, 0.5)]], *dash),
            Self::Band(_) | Self::Bars(_) => Self::Bars(vec![(0.0, 1.0, 1.0)]),
            Self::Whiskers(_) => Self::Whiskers(vec![(0.5, 0.0, 1.0)]),
            Self::Rules(_, dash) => Self::Curve(vec![vec![(0.0, 0.5), (1.0, 0.5)]], *dash),
            Self::Highlight(_) => Self::Highlight((0.5, 0.5)),
        }
    }

    /// Draws the mark. `place` takes values to the page, and clamps them to the chart.
    fn draw(&self, scene: &mut Scene, colour: Colour, place: &dyn Fn(f64, f64) -> Point) {
        let upright = |x, low, high| vec![place(x, low), place(x, high)];
        match self {
            Self::Curve(pieces, dash) => {
                for piece in pieces {
                    let points = piece.iter().map(|&(x, y)| place(x, y)).collect();
                    stroke(scene, points, 2.2, *dash, colour);
                }
            }
            Self::Band(pieces) => {
                for piece in pieces {
                    if let [(x, low, high)] = piece[..] {
                        scene.add(Shape::Line(upright(x, low, high), 5.0), colour);
                        continue;
                    }
                    let upper = piece.iter().map(|&(x, _, high)| place(x, high));
                    let lower = piece.iter().rev().map(|&(x, low, _)| place(x, low));
                    scene.add(Shape::Polygon(upper.chain(lower).collect()), colour);
                }
            }
            Self::Bars(bars) => {
                for &(left, right, top) in bars {
                    scene.add(Shape::Rectangle(place(left, top), place(right, f64::MIN)), colour);
                }
            }
            Self::Whiskers(whiskers) => {
                for &(x, low, high) in whiskers {
                    scene.add(Shape::Line(upright(x, low, high), 1.0), colour);
                }
            }
            Self::Rules(rules, dash) => {
                for &x in rules {
                    stroke(scene, upright(x, f64::MIN, f64::MAX), 1.6, *dash, colour);
                }
            }
            &Self::Highlight((x, y)) => {
                scene.add(Shape::Disc(place(x, y), 6.5), PAPER);
                scene.add(Shape::Disc(place(x, y), 5.0), colour);
            }
        }
    }
}

fn stroke(scene: &mut Scene, points: Vec<Point>, width: f64, dash: Dash, colour: Colour) {
    if let [only] = points[..] {
        return scene.add(Shape::Disc(only, width * 1.1), colour);
    }
    let Some((on, off)) = dash else { return scene.add(Shape::Line(points, width), colour) };
    let (mut current, mut drawing, mut left) = (vec![points[0]], true, on);
    for ends in points.windows(2) {
        let (mut from, to) = (ends[0], ends[1]);
        let mut length = (to.0 - from.0).hypot(to.1 - from.1);
        while length > left {
            let part = left / length;
            from = (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part);
            current.push(from);
            let finished = std::mem::replace(&mut current, vec![from]);
            if drawing {
                scene.add(Shape::Line(finished, width), colour);
            }
            length -= left;
            (drawing, left) = (!drawing, if drawing { off } else { on });
        }
        left -= length;
        current.push(to);
    }
    if drawing {
        scene.add(Shape::Line(current, width), colour);
    }
}

pub(super) struct Figure {
    pub(super) title: String,
    pub(super) subtitle: String,
    pub(super) x: Axis,
    pub(super) y: Axis,
    pub(super) layers: Vec<Layer>,
}

impl Figure {
    pub(super) fn scene(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, 0.0);
        let y_ticks = self.y.ticks(9.0);
        let widest = |ticks: &[(f64, String)]| {
            ticks.iter().map(|(_, label)| text_width(label, SMALL_SIZE)).fold(0.0, f64::max)
        };
        let left = MARGIN + LABEL_SIZE + 20.0 + widest(&y_ticks);
        let x_label_width = widest(&self.x.ticks(12.0));
        let right = WIDTH - MARGIN - x_label_width / 2.0;
        let x_ticks = self.x.ticks(((right - left) / (x_label_width + 24.0)).min(12.0));

        let mut top = MARGIN;
        for (text, size, colour) in
            [(&self.title, TITLE_SIZE, INK), (&self.subtitle, SMALL_SIZE, MUTED)]
        {
            for line in scene::wrap(text, size, WIDTH - MARGIN - left) {
                scene.text(&line, (left, top + size / 2.0), size, Anchor::Left, colour);
                top += size * 1.25;
            }
        }
        top += 12.0;
        let bottom = top + PLOT_HEIGHT;
        let place = |x, y| {
            (left + self.x.share(x) * (right - left), bottom - self.y.share(y) * PLOT_HEIGHT)
        };

        for (value, label) in &y_ticks {
            let y = place(0.0, *value).1;
            scene.add(Shape::Line(vec![(left, y), (right, y)], 1.0), GRID);
            scene.add(Shape::Line(vec![(left - 5.0, y), (left, y)], 1.0), INK);
            scene.text(label, (left - 9.0, y), SMALL_SIZE, Anchor::Right, INK);
        }
        for (value, label) in &x_ticks {
            let x = place(*value, 0.0).0;
            scene.add(Shape::Line(vec![(x, bottom), (x, bottom + 5.0)], 1.0), INK);
            scene.text(label, (x, bottom + 17.0), SMALL_SIZE, Anchor::Centre, INK);
        }
        // Bands go under everything, or they would tint the curves of earlier results.
        let mut layers: Vec<_> = self.layers.iter().collect();
        layers.sort_by_key(|layer| !matches!(layer.mark, Mark::Band(_)));
        layers.iter().for_each(|layer| layer.mark.draw(&mut scene, layer.colour, &place));
        scene.add(Shape::Line(vec![(left, top), (left, bottom)], 1.0), INK);
        scene.add(Shape::Line(vec![(left, bottom), (right, bottom)], 1.0), INK);
        let (under, beside) =
            (((left + right) / 2.0, bottom + 43.0), (MARGIN + 8.0, (top + bottom) / 2.0));
        scene.text(&self.x.label, under, LABEL_SIZE, Anchor::Centre, INK);
        scene.text(&self.y.label, beside, LABEL_SIZE, Anchor::Upright, INK);
        scene.height = self.legend(&mut scene, left, bottom + 76.0) + MARGIN + 6.0;
        scene
    }

    /// Flows the entries into lines, and returns the middle of the last.
    fn legend(&self, scene: &mut Scene, left: f64, mut y: f64) -> f64 {
        let (mut x, indent, line_height) = (left, KEY_WIDTH + 8.0, SMALL_SIZE * 1.45);
        for layer in &self.layers {
            let Some(label) = &layer.label else { continue };
            if x > left && x + indent + text_width(label, SMALL_SIZE) > WIDTH - MARGIN {
                (x, y) = (left, y + line_height);
            }
            let place = |u: f64, v: f64| (x + u * KEY_WIDTH, y + 7.0 - v.clamp(0.0, 1.0) * 14.0);
            layer.mark.key().draw(scene, layer.colour, &place);
            for (at, line) in
                scene::wrap(label, SMALL_SIZE, WIDTH - MARGIN - left - indent).iter().enumerate()
            {
                y += if at == 0 { 0.0 } else { line_height };
                scene.text(line, (x + indent, y), SMALL_SIZE, Anchor::Left, INK);
            }
            x += indent + text_width(label, SMALL_SIZE) + 24.0;
        }
        y
    }
}
