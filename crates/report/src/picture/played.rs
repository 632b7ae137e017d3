//! A board as logic leaves it: cleared, or at the point where a guess is needed.

use bbbv_generate::play::{Ending, Known, Logic, Playthrough};
use bbbv_generate::{Board, Cell};

use super::page::{self, KEY};
use super::square::Square;
use super::text::{self, Glyph};
use super::{NUMBER_COLOURS, overview};
use crate::scene::{Anchor, INK, Scene, Shape, rgb};
use crate::wording::{counted, decimal, grouped};

const OPEN_FILL: u32 = 0xffffff;
const CLOSED_FILL: u32 = 0xd4d4d4;
const DOUBT_FILL: u32 = 0xf7d774;
const FLAG: u32 = 0xd55e00;
const START: u32 = 0x009e73;

/// How a cell looks to the player.
#[derive(Clone, Copy)]
enum Look {
    Open(u8),
    Flag,
    /// Closed, beside a number.
    Doubt,
    Closed,
}

const ENTRIES: [&str; 4] = [
    "The first click.",
    "A mine that logic has found.",
    "A closed cell that the numbers beside it do not settle.",
    "A closed cell that no number touches.",
];

pub(super) struct Played<'a> {
    pub(super) board: &'a Board,
    pub(super) playthrough: &'a Playthrough,
}

impl Played<'_> {
    pub(super) fn caption(&self) -> String {
        let start = self.playthrough.start();
        // Rounded down, so that only a cleared board shows 100%.
        let cleared = decimal((self.playthrough.cleared() * 1000.0).floor() / 10.0, 1);
        match self.playthrough.ending() {
            Ending::NoGuess => format!("No guess is needed from {start}"),
            Ending::NeedsGuess => {
                format!("A guess is needed from {start}, with {cleared}% cleared")
            }
            Ending::MineAtStart => format!("The start at {start} is a mine"),
            _ => {
                format!("Undecided from {start}: the solver met its limit with {cleared}% cleared")
            }
        }
    }

    fn headings(&self) -> [String; 2] {
        let size = self.board.size();
        let flags = grouped(
            size.iter().filter(|&cell| self.playthrough.known(cell) == Known::Mine).count(),
        );
        let step = match self.playthrough.logic() {
            Logic::FirstClick => "the first click",
            Logic::OneNumber => "one number",
            Logic::TwoNumbers => "two numbers together",
            Logic::Enumeration => "trying every placement",
            _ => "counting the mines",
        };
        let mines = counted(self.board.mine_count(), "mine");
        [
            self.caption(),
            format!("{size} with {mines}, {flags} of them found. The deepest step: {step}."),
        ]
    }

    fn look(&self, cell: Cell) -> Look {
        let is_open = |other| self.playthrough.known(other) == Known::Open;
        match self.playthrough.known(cell) {
            Known::Open => Look::Open(self.board.number(cell)),
            Known::Mine => Look::Flag,
            Known::Closed if self.board.size().neighbours(cell).any(is_open) => Look::Doubt,
            Known::Closed => Look::Closed,
        }
    }

    pub(super) fn text(&self, colour: bool) -> String {
        let size = self.board.size();
        let glyphs = |cell: Cell| -> [Glyph; 3] {
            let (c, ink, fill) = match self.look(cell) {
                Look::Open(0) => ('.', CLOSED_FILL, OPEN_FILL),
                Look::Open(number) => {
                    (char::from(b'0' + number), NUMBER_COLOURS[usize::from(number) - 1], OPEN_FILL)
                }
                Look::Flag => ('F', FLAG, CLOSED_FILL),
                Look::Doubt => ('?', 0, DOUBT_FILL),
                Look::Closed => ('#', 0x808080, CLOSED_FILL),
            };
            let [left, right] =
                if cell == self.playthrough.start() { ['[', ']'] } else { [' '; 2] };
            [(left, START, fill), (c, ink, fill), (right, START, fill)]
        };
        let line = |row| (0..size.cols()).flat_map(|col| glyphs(Cell::new(row, col))).collect();
        let key: Vec<_> = ["[ ]", "F", "?", "#"].into_iter().zip(ENTRIES).collect();
        text::page(size, self.headings(), || (0..size.rows()).map(line).collect(), &key, colour)
    }

    pub(super) fn scene(&self) -> Scene {
        let size = self.board.size();
        if !super::has_detail(size) {
            let colour = |cell| match self.look(cell) {
                Look::Open(_) => 0xdcebf5,
                Look::Flag => 0x7fa6bf,
                Look::Doubt => FLAG,
                Look::Closed => 0x333333,
            };
            let key = [
                ("An open cell.", 0xdcebf5),
                (ENTRIES[1], 0x7fa6bf),
                (ENTRIES[2], FLAG),
                (ENTRIES[3], 0x333333),
            ];
            return overview::scene(size, self.headings(), colour, key);
        }
        let (mut scene, square, bottom) = page::grid(size, self.headings());
        size.iter().for_each(|cell| draw(&mut scene, square(cell), self.look(cell)));
        square(self.playthrough.start()).frame(&mut scene, START);

        let samples =
            page::key(&mut scene, bottom, ENTRIES).map(|corner| Square { corner, side: KEY });
        for (sample, look) in
            samples.into_iter().zip([Look::Open(0), Look::Flag, Look::Doubt, Look::Closed])
        {
            draw(&mut scene, sample, look);
        }
        samples[0].frame(&mut scene, START);
        scene
    }
}

fn draw(scene: &mut Scene, square: Square, look: Look) {
    match look {
        Look::Open(number) => {
            square.fill(scene, OPEN_FILL);
            if number > 0 {
                square.number(scene, number);
            }
        }
        Look::Flag => {
            square.fill(scene, CLOSED_FILL);
            let cloth = [(0.36, 0.18), (0.78, 0.38), (0.36, 0.58)].map(|(x, y)| square.at(x, y));
            scene.add(Shape::Polygon(cloth.into()), rgb(FLAG));
            scene.add(
                Shape::Line(vec![square.at(0.34, 0.17), square.at(0.34, 0.83)], square.side * 0.07),
                INK,
            );
        }
        Look::Doubt => {
            square.fill(scene, DOUBT_FILL);
            scene.text("?", square.at(0.5, 0.52), square.side * 0.7, Anchor::Centre, INK);
        }
        Look::Closed => square.fill(scene, CLOSED_FILL),
    }
}
