//! Lays out a chart: titles above, the legend below, and margins measured to fit their labels.

use super::axis::Axis;
use super::mark::{Layer, Mark, shade};
use crate::Font;
use crate::scene::{Anchor, Colour, INK, MUTED, Scene, Shape, rgb};

const WIDTH: f64 = 860.0;
const PLOT_HEIGHT: f64 = 400.0;
const MARGIN: f64 = 18.0;
const TITLE_SIZE: f64 = 23.0;
const LABEL_SIZE: f64 = 18.0;
const SMALL_SIZE: f64 = 16.0;
const KEY_WIDTH: f64 = 30.0;
const GRID: Colour = rgb(0xe6e6e6);

pub(super) struct Figure {
    pub(super) title: String,
    pub(super) subtitle: String,
    pub(super) x: Axis,
    pub(super) y: Axis,
    pub(super) layers: Vec<Layer>,
    /// What the shades of tiles stand for. It takes the place of the legend.
    pub(super) shades: Option<Axis>,
}

impl Figure {
    pub(super) fn scene(&self, font: Option<Font>) -> Scene {
        let mut scene = Scene::new(WIDTH, 0.0);
        scene.font = font;
        let y_ticks = self.y.ticks(9.0);
        let widest = |ticks: &[(f64, String)]| {
            ticks.iter().map(|(_, label)| scene.text_width(label, SMALL_SIZE)).fold(0.0, f64::max)
        };
        let left = MARGIN + LABEL_SIZE + 20.0 + widest(&y_ticks);
        let x_label_width = widest(&self.x.ticks(12.0));
        let right = WIDTH - MARGIN - x_label_width / 2.0;
        let x_ticks = self.x.ticks(((right - left) / (x_label_width + 24.0)).min(12.0));

        let mut top = MARGIN;
        for (text, size, colour) in
            [(&self.title, TITLE_SIZE, INK), (&self.subtitle, SMALL_SIZE, MUTED)]
        {
            for line in scene.wrap(text, size, WIDTH - MARGIN - left) {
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
        let last_line = match &self.shades {
            Some(shades) => colour_bar(&mut scene, shades, left, bottom + 76.0),
            None => self.legend(&mut scene, left, bottom + 76.0),
        };
        scene.height = last_line + MARGIN + 6.0;
        scene
    }

    /// Flows the entries into lines, and returns the middle of the last.
    fn legend(&self, scene: &mut Scene, left: f64, mut y: f64) -> f64 {
        let (mut x, indent, line_height) = (left, KEY_WIDTH + 8.0, SMALL_SIZE * 1.45);
        for layer in &self.layers {
            let Some(label) = &layer.label else { continue };
            if x > left && x + indent + scene.text_width(label, SMALL_SIZE) > WIDTH - MARGIN {
                (x, y) = (left, y + line_height);
            }
            let place = |u: f64, v: f64| (x + u * KEY_WIDTH, y + 7.0 - v.clamp(0.0, 1.0) * 14.0);
            layer.mark.key().draw(scene, layer.colour, &place);
            for (at, line) in
                scene.wrap(label, SMALL_SIZE, WIDTH - MARGIN - left - indent).iter().enumerate()
            {
                y += if at == 0 { 0.0 } else { line_height };
                scene.text(line, (x + indent, y), SMALL_SIZE, Anchor::Left, INK);
            }
            x += indent + scene.text_width(label, SMALL_SIZE) + 24.0;
        }
        y
    }
}

/// Draws the scale of a heat map along `y`, and returns the middle of its labels.
fn colour_bar(scene: &mut Scene, shades: &Axis, left: f64, y: f64) -> f64 {
    const LENGTH: f64 = 500.0;
    scene.text(&shades.label, (left, y), SMALL_SIZE, Anchor::Left, INK);
    let start = left + scene.text_width(&shades.label, SMALL_SIZE) + 24.0;
    let at = |share: f64| start + share * LENGTH;
    for share in (0..100).map(|step| f64::from(step) / 100.0) {
        scene.add(Shape::Rectangle((at(share), y - 8.0), (at(1.0), y + 8.0)), shade(share + 0.005));
    }
    for (value, label) in shades.ticks(5.0) {
        let x = at(shades.share(value));
        scene.add(Shape::Line(vec![(x, y + 8.0), (x, y + 13.0)], 1.0), INK);
        scene.text(&label, (x, y + 25.0), SMALL_SIZE, Anchor::Centre, INK);
    }
    y + 25.0
}
