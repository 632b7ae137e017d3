//! A program written against the release of commit 30e12d0. It uses every documented item of every
//! crate, with the types and traits that it had there. If this stops compiling, so do users'
//! programs: mend the crate, and never this file.
#![allow(unused, deprecated, clippy::all)]

#[test]
fn the_manuals_program_gets_its_board() -> Result<(), Box<dyn std::error::Error>> {
    let board = bbbv_generate::Stream::new(bbbv_generate::Spec::BEGINNER, 1).board(0);
    let expected =
        "........./*.......*/........./*.....*.*/..*.....*/........./.*......./.....*.../...*.....";
    assert_eq!(board, expected.parse::<bbbv_core::Board>()?);
    Ok(())
}

mod core_crate {
    mod board {
        fn empty(size: bbbv_core::Size) -> bbbv_core::Board {
            bbbv_core::Board::empty(size)
        }
        fn from_fn(
            size: bbbv_core::Size,
            is_mine: impl FnMut(bbbv_core::Cell) -> bool,
        ) -> bbbv_core::Board {
            bbbv_core::Board::from_fn(size, is_mine)
        }
        fn size(this: &bbbv_core::Board) -> bbbv_core::Size {
            bbbv_core::Board::size(this)
        }
        fn is_mine(this: &bbbv_core::Board, cell: bbbv_core::Cell) -> bool {
            bbbv_core::Board::is_mine(this, cell)
        }
        fn set_mine(this: &mut bbbv_core::Board, cell: bbbv_core::Cell, mine: bool) {
            bbbv_core::Board::set_mine(this, cell, mine)
        }
        fn mine_count(this: &bbbv_core::Board) -> usize {
            bbbv_core::Board::mine_count(this)
        }
        fn mines(this: &bbbv_core::Board) -> impl Iterator<Item = bbbv_core::Cell> {
            bbbv_core::Board::mines(this)
        }
        fn bbbv(this: &bbbv_core::Board) -> u64 {
            bbbv_core::Board::bbbv(this)
        }
        fn metrics(this: &bbbv_core::Board) -> bbbv_core::Metrics {
            bbbv_core::Board::metrics(this)
        }
        const MINE: u8 = bbbv_core::Board::MINE;
        fn number(this: &bbbv_core::Board, cell: bbbv_core::Cell) -> u8 {
            bbbv_core::Board::number(this, cell)
        }
        fn numbers(this: &bbbv_core::Board) -> impl Iterator<Item = Vec<u8>> {
            bbbv_core::Board::numbers(this)
        }
        fn oriented(
            this: &bbbv_core::Board,
            orientation: bbbv_core::Orientation,
        ) -> bbbv_core::Board {
            bbbv_core::Board::oriented(this, orientation)
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe
                + std::str::FromStr<Err = bbbv_core::ParseBoardError>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_core::Board>();
    }
    mod metrics {
        fn has_its_shape(this: &bbbv_core::Metrics) {
            let _: &u64 = &this.bbbv;
            let _: &u64 = &this.openings;
            let _: &u64 = &this.lone;
            let _: &u64 = &this.islands;
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_core::Metrics>();
    }
    mod orientation {
        const ALL: [bbbv_core::Orientation; 8] = bbbv_core::Orientation::ALL;
        fn name(this: bbbv_core::Orientation) -> &'static str {
            bbbv_core::Orientation::name(this)
        }
        fn transposes(this: bbbv_core::Orientation) -> bool {
            bbbv_core::Orientation::transposes(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_core::Orientation>();
    }
    mod parse_board_error {
        fn has_its_shape(this: &bbbv_core::ParseBoardError) {
            if let bbbv_core::ParseBoardError::Character { cell, found, .. } = this {
                let _: &bbbv_core::Cell = cell;
                let _: &char = found;
            }
            if let bbbv_core::ParseBoardError::Ragged { row, found, expected, .. } = this {
                let _: &usize = row;
                let _: &usize = found;
                let _: &usize = expected;
            }
            let _: fn(bbbv_core::SizeError) -> bbbv_core::ParseBoardError =
                bbbv_core::ParseBoardError::Size;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + From<bbbv_core::SizeError>
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_core::ParseBoardError>();
    }
    mod cell {
        fn has_its_shape(this: &bbbv_core::Cell) {
            let _: &usize = &this.row;
            let _: &usize = &this.col;
            let bbbv_core::Cell { row, col } = this;
        }
        const fn new(row: usize, col: usize) -> bbbv_core::Cell {
            bbbv_core::Cell::new(row, col)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + Ord
                + PartialEq
                + PartialOrd
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_core::Cell>();
    }
    mod size {
        const MAX_CELLS: usize = bbbv_core::Size::MAX_CELLS;
        const fn new(
            rows: usize,
            cols: usize,
        ) -> std::result::Result<bbbv_core::Size, bbbv_core::SizeError> {
            bbbv_core::Size::new(rows, cols)
        }
        const fn rows(this: bbbv_core::Size) -> usize {
            bbbv_core::Size::rows(this)
        }
        const fn cols(this: bbbv_core::Size) -> usize {
            bbbv_core::Size::cols(this)
        }
        const fn cells(this: bbbv_core::Size) -> usize {
            bbbv_core::Size::cells(this)
        }
        const fn transposed(this: bbbv_core::Size) -> bbbv_core::Size {
            bbbv_core::Size::transposed(this)
        }
        const fn centre(this: bbbv_core::Size) -> bbbv_core::Cell {
            bbbv_core::Size::centre(this)
        }
        const fn contains(this: bbbv_core::Size, cell: bbbv_core::Cell) -> bool {
            bbbv_core::Size::contains(this, cell)
        }
        fn index_of(this: bbbv_core::Size, cell: bbbv_core::Cell) -> usize {
            bbbv_core::Size::index_of(this, cell)
        }
        const fn cell_at(this: bbbv_core::Size, index: usize) -> bbbv_core::Cell {
            bbbv_core::Size::cell_at(this, index)
        }
        fn iter(this: bbbv_core::Size) -> impl Iterator<Item = bbbv_core::Cell> {
            bbbv_core::Size::iter(this)
        }
        fn neighbours(
            this: bbbv_core::Size,
            cell: bbbv_core::Cell,
        ) -> impl Iterator<Item = bbbv_core::Cell> {
            bbbv_core::Size::neighbours(this, cell)
        }
        const fn max_bbbv(this: bbbv_core::Size) -> u64 {
            bbbv_core::Size::max_bbbv(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_core::Size>();
    }
    mod size_error {
        fn has_its_shape(this: &bbbv_core::SizeError) {
            let _: fn(usize, usize) -> bbbv_core::SizeError = bbbv_core::SizeError::Empty;
            let _: fn(usize, usize) -> bbbv_core::SizeError = bbbv_core::SizeError::TooLarge;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_core::SizeError>();
    }
}

mod formats_crate {
    mod place {
        fn has_its_shape(this: &bbbv_formats::Place) {
            if let bbbv_formats::Place::Text { line, column } = this {
                let _: &u64 = line;
                let _: &u64 = column;
            }
            let _: fn(u64) -> bbbv_formats::Place = bbbv_formats::Place::Byte;
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_formats::Place>();
    }
    mod read_error {
        fn has_its_shape(this: &bbbv_formats::ReadError) {
            let _: fn(std::io::Error) -> bbbv_formats::ReadError = bbbv_formats::ReadError::Io;
            if let bbbv_formats::ReadError::Invalid { place, cause, .. } = this {
                let _: &bbbv_formats::Place = place;
                let _: &String = cause;
            }
        }
        const fn has_its_traits<
            T: From<std::io::Error>
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display,
        >() {
        }
        const _: () = has_its_traits::<bbbv_formats::ReadError>();
    }
    mod write_error {
        fn has_its_shape(this: &bbbv_formats::WriteError) {
            let _: fn(std::io::Error) -> bbbv_formats::WriteError = bbbv_formats::WriteError::Io;
            if let bbbv_formats::WriteError::DoesNotFit { format, limit, .. } = this {
                let _: &bbbv_formats::Format = format;
                let _: &String = limit;
            }
        }
        const fn has_its_traits<
            T: From<std::io::Error>
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display,
        >() {
        }
        const _: () = has_its_traits::<bbbv_formats::WriteError>();
    }
    mod format {
        fn has_its_shape(this: &bbbv_formats::Format) {
            _ = bbbv_formats::Format::Matrix;
            _ = bbbv_formats::Format::Numbers;
            _ = bbbv_formats::Format::Stars;
            _ = bbbv_formats::Format::Mbf;
            _ = bbbv_formats::Format::MbfHex;
            _ = bbbv_formats::Format::Ptt;
            _ = bbbv_formats::Format::Tatham;
            _ = bbbv_formats::Format::TathamMasked;
            _ = bbbv_formats::Format::Rawvf;
            _ = bbbv_formats::Format::Csv;
            _ = bbbv_formats::Format::Jsonl;
            _ = bbbv_formats::Format::Avf;
            _ = bbbv_formats::Format::Rmv;
            _ = bbbv_formats::Format::Mvf;
            _ = bbbv_formats::Format::Evf;
        }
        const ALL: &[bbbv_formats::Format] = bbbv_formats::Format::ALL;
        fn name(this: bbbv_formats::Format) -> &'static str {
            bbbv_formats::Format::name(this)
        }
        fn from_path(path: &std::path::Path) -> Option<bbbv_formats::Format> {
            bbbv_formats::Format::from_path(path)
        }
        fn is_writable(this: bbbv_formats::Format) -> bool {
            bbbv_formats::Format::is_writable(this)
        }
        fn is_binary(this: bbbv_formats::Format) -> bool {
            bbbv_formats::Format::is_binary(this)
        }
        fn is_record(this: bbbv_formats::Format) -> bool {
            bbbv_formats::Format::is_record(this)
        }
        fn check_fit(
            this: bbbv_formats::Format,
            size: bbbv_core::Size,
            count: u64,
        ) -> std::result::Result<(), bbbv_formats::WriteError> {
            bbbv_formats::Format::check_fit(this, size, count)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Default
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe
                + std::str::FromStr<Err = bbbv_formats::UnknownFormat>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_formats::Format>();
    }
    mod unknown_format {
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_formats::UnknownFormat>();
    }
    fn write_bare_numbers(
        out: &mut impl std::io::Write,
        board: &bbbv_core::Board,
    ) -> std::io::Result<()> {
        bbbv_formats::write_bare_numbers(out, board)
    }
    mod reader {
        fn new<'a>(source: impl std::io::Read + 'a) -> bbbv_formats::Reader<'a> {
            bbbv_formats::Reader::new(source)
        }
        fn path_hint<'a>(
            this: bbbv_formats::Reader<'a>,
            path: &std::path::Path,
        ) -> bbbv_formats::Reader<'a> {
            bbbv_formats::Reader::path_hint(this, path)
        }
        fn format<'a>(
            this: bbbv_formats::Reader<'a>,
            format: bbbv_formats::Format,
        ) -> bbbv_formats::Reader<'a> {
            bbbv_formats::Reader::format(this, format)
        }
        fn header<'a>(this: bbbv_formats::Reader<'a>, header: bool) -> bbbv_formats::Reader<'a> {
            bbbv_formats::Reader::header(this, header)
        }
        fn start<'a>(this: &bbbv_formats::Reader<'a>) -> Option<bbbv_core::Cell> {
            bbbv_formats::Reader::start(this)
        }
        fn take_warnings<'a>(this: &mut bbbv_formats::Reader<'a>) -> Vec<String> {
            bbbv_formats::Reader::take_warnings(this)
        }
        const fn has_its_traits<
            T: Iterator<Item = std::result::Result<bbbv_core::Board, bbbv_formats::ReadError>> + Unpin,
        >() {
        }
        const _: () = has_its_traits::<bbbv_formats::Reader<'static>>();
    }
    mod field {
        fn has_its_shape<'a>(this: &bbbv_formats::Field<'a>) {
            _ = bbbv_formats::Field::Empty;
            let _: fn(u64) -> bbbv_formats::Field<'a> = bbbv_formats::Field::Count;
            let _: fn(std::borrow::Cow<'a, str>) -> bbbv_formats::Field<'a> =
                bbbv_formats::Field::Decimal;
            let _: fn(std::borrow::Cow<'a, str>) -> bbbv_formats::Field<'a> =
                bbbv_formats::Field::Text;
            let _: fn(std::borrow::Cow<'a, str>) -> bbbv_formats::Field<'a> =
                bbbv_formats::Field::Path;
        }
        const fn has_its_traits<
            T: Clone
                + From<Option<u8>>
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_formats::Field<'static>>();
    }
    mod writer {
        fn new<W: std::io::Write>(out: W, format: bbbv_formats::Format) -> bbbv_formats::Writer<W> {
            bbbv_formats::Writer::new(out, format)
        }
        fn without_board<W: std::io::Write>(
            this: bbbv_formats::Writer<W>,
        ) -> bbbv_formats::Writer<W> {
            bbbv_formats::Writer::without_board(this)
        }
        fn set_start<W: std::io::Write>(
            this: &mut bbbv_formats::Writer<W>,
            start: Option<bbbv_core::Cell>,
        ) {
            bbbv_formats::Writer::set_start(this, start)
        }
        fn write<W: std::io::Write>(
            this: &mut bbbv_formats::Writer<W>,
            board: &bbbv_core::Board,
        ) -> std::result::Result<(), bbbv_formats::WriteError> {
            bbbv_formats::Writer::write(this, board)
        }
        fn write_with<W: std::io::Write>(
            this: &mut bbbv_formats::Writer<W>,
            board: &bbbv_core::Board,
            extra: &[(&str, bbbv_formats::Field<'_>)],
        ) -> std::result::Result<(), bbbv_formats::WriteError> {
            bbbv_formats::Writer::write_with(this, board, extra)
        }
        fn flush<W: std::io::Write>(
            this: &mut bbbv_formats::Writer<W>,
        ) -> std::result::Result<(), bbbv_formats::WriteError> {
            bbbv_formats::Writer::flush(this)
        }
        fn finish<W: std::io::Write>(
            this: bbbv_formats::Writer<W>,
        ) -> std::result::Result<W, bbbv_formats::WriteError> {
            bbbv_formats::Writer::finish(this)
        }
        const fn has_its_traits<
            T: Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_formats::Writer<std::fs::File>>();
    }
}

mod play_crate {
    const MAX_CELLS: usize = bbbv_play::MAX_CELLS;
    mod measurer {
        fn new() -> bbbv_play::Measurer {
            bbbv_play::Measurer::new()
        }
        fn solver_limit(this: bbbv_play::Measurer, work: u64) -> bbbv_play::Measurer {
            bbbv_play::Measurer::solver_limit(this, work)
        }
        fn measure(
            this: &mut bbbv_play::Measurer,
            board: &bbbv_core::Board,
            metric: bbbv_play::Metric,
            start: Option<bbbv_core::Cell>,
        ) -> std::result::Result<Option<u64>, bbbv_play::PlayError> {
            bbbv_play::Measurer::measure(this, board, metric, start)
        }
        const fn has_its_traits<
            T: Clone
                + Default
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::Measurer>();
    }
    mod play_error {
        fn has_its_shape(this: &bbbv_play::PlayError) {
            let _: fn(bbbv_core::Size) -> bbbv_play::PlayError = bbbv_play::PlayError::TooLarge;
            if let bbbv_play::PlayError::StartOffBoard { size, start, .. } = this {
                let _: &bbbv_core::Size = size;
                let _: &bbbv_core::Cell = start;
            }
            _ = bbbv_play::PlayError::NoStart;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::PlayError>();
    }
    mod metric {
        fn has_its_shape(this: &bbbv_play::Metric) {
            _ = bbbv_play::Metric::Bbbv;
            _ = bbbv_play::Metric::Openings;
            _ = bbbv_play::Metric::Lone;
            _ = bbbv_play::Metric::Islands;
            _ = bbbv_play::Metric::Zini;
            _ = bbbv_play::Metric::HumanZini;
            _ = bbbv_play::Metric::Zini8;
            _ = bbbv_play::Metric::NoGuess;
        }
        const ALL: &[bbbv_play::Metric] = bbbv_play::Metric::ALL;
        fn needs_player(this: bbbv_play::Metric) -> bool {
            bbbv_play::Metric::needs_player(this)
        }
        fn name(this: bbbv_play::Metric) -> &'static str {
            bbbv_play::Metric::name(this)
        }
        fn label(this: bbbv_play::Metric) -> &'static str {
            bbbv_play::Metric::label(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Default
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe
                + std::str::FromStr<Err = bbbv_play::UnknownMetric>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::Metric>();
    }
    mod unknown_metric {
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::UnknownMetric>();
    }
    fn bbbv_per_second(board: &bbbv_core::Board, time: std::time::Duration) -> f64 {
        bbbv_play::bbbv_per_second(board, time)
    }
    fn efficiency(board: &bbbv_core::Board, clicks: std::num::NonZeroU64) -> f64 {
        bbbv_play::efficiency(board, clicks)
    }
    mod ending {
        fn has_its_shape(this: &bbbv_play::Ending) {
            _ = bbbv_play::Ending::NoGuess;
            _ = bbbv_play::Ending::NeedsGuess;
            _ = bbbv_play::Ending::MineAtStart;
            _ = bbbv_play::Ending::Undecided;
        }
        fn is_no_guess(this: bbbv_play::Ending) -> Option<bool> {
            bbbv_play::Ending::is_no_guess(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::Ending>();
    }
    mod known {
        fn has_its_shape(this: &bbbv_play::Known) {
            _ = bbbv_play::Known::Open;
            _ = bbbv_play::Known::Mine;
            _ = bbbv_play::Known::Closed;
            let (bbbv_play::Known::Open { .. }
            | bbbv_play::Known::Mine { .. }
            | bbbv_play::Known::Closed { .. }) = this;
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::Known>();
    }
    mod logic {
        fn has_its_shape(this: &bbbv_play::Logic) {
            _ = bbbv_play::Logic::FirstClick;
            _ = bbbv_play::Logic::OneNumber;
            _ = bbbv_play::Logic::TwoNumbers;
            _ = bbbv_play::Logic::Enumeration;
            _ = bbbv_play::Logic::MineCount;
        }
        fn name(this: bbbv_play::Logic) -> &'static str {
            bbbv_play::Logic::name(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + Ord
                + PartialEq
                + PartialOrd
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::Logic>();
    }
    mod playthrough {
        fn start(this: &bbbv_play::Playthrough) -> bbbv_core::Cell {
            bbbv_play::Playthrough::start(this)
        }
        fn ending(this: &bbbv_play::Playthrough) -> bbbv_play::Ending {
            bbbv_play::Playthrough::ending(this)
        }
        fn logic(this: &bbbv_play::Playthrough) -> bbbv_play::Logic {
            bbbv_play::Playthrough::logic(this)
        }
        fn cleared(this: &bbbv_play::Playthrough) -> f64 {
            bbbv_play::Playthrough::cleared(this)
        }
        fn known(this: &bbbv_play::Playthrough, cell: bbbv_core::Cell) -> bbbv_play::Known {
            bbbv_play::Playthrough::known(this, cell)
        }
        fn work(this: &bbbv_play::Playthrough) -> u64 {
            bbbv_play::Playthrough::work(this)
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::Playthrough>();
    }
    mod solver {
        fn new() -> bbbv_play::Solver {
            bbbv_play::Solver::new()
        }
        fn limit(this: bbbv_play::Solver, work: u64) -> bbbv_play::Solver {
            bbbv_play::Solver::limit(this, work)
        }
        fn solve(
            this: &mut bbbv_play::Solver,
            board: &bbbv_core::Board,
            start: bbbv_core::Cell,
        ) -> std::result::Result<bbbv_play::Playthrough, bbbv_play::PlayError> {
            bbbv_play::Solver::solve(this, board, start)
        }
        const fn has_its_traits<
            T: Clone
                + Default
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::Solver>();
    }
    fn human_zini(board: &bbbv_core::Board) -> u64 {
        bbbv_play::human_zini(board)
    }
    fn zini(board: &bbbv_core::Board) -> u64 {
        bbbv_play::zini(board)
    }
    fn zini8(board: &bbbv_core::Board) -> u64 {
        bbbv_play::zini8(board)
    }
}

mod generate_crate {
    use bbbv_generate::Board;
    use bbbv_generate::Cell;
    use bbbv_generate::Metric;
    use bbbv_generate::Metrics;
    use bbbv_generate::Orientation;
    use bbbv_generate::ParseBoardError;
    use bbbv_generate::PlayError;
    use bbbv_generate::Size;
    use bbbv_generate::SizeError;
    use bbbv_generate::play;
    mod density {
        const ZERO: bbbv_generate::Density = bbbv_generate::Density::ZERO;
        const ONE: bbbv_generate::Density = bbbv_generate::Density::ONE;
        const fn percent(percent: u8) -> Option<bbbv_generate::Density> {
            bbbv_generate::Density::percent(percent)
        }
        const fn of(this: bbbv_generate::Density, cells: usize) -> usize {
            bbbv_generate::Density::of(this, cells)
        }
        fn to_f64(this: bbbv_generate::Density) -> f64 {
            bbbv_generate::Density::to_f64(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Default
                + Eq
                + Ord
                + PartialEq
                + PartialOrd
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe
                + std::str::FromStr<Err = bbbv_generate::DensityError>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::Density>();
    }
    mod density_error {
        fn has_its_shape(this: &bbbv_generate::DensityError) {
            let _: fn(String) -> bbbv_generate::DensityError =
                bbbv_generate::DensityError::Malformed;
            let _: fn(String) -> bbbv_generate::DensityError =
                bbbv_generate::DensityError::MissingPercent;
            let _: fn(String) -> bbbv_generate::DensityError =
                bbbv_generate::DensityError::OutOfRange;
            let _: fn(String) -> bbbv_generate::DensityError =
                bbbv_generate::DensityError::TooPrecise;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::DensityError>();
    }
    mod exact {
        fn memory_limit(this: bbbv_generate::Exact, memory_limit: u64) -> bbbv_generate::Exact {
            bbbv_generate::Exact::memory_limit(this, memory_limit)
        }
        fn runner(
            this: bbbv_generate::Exact,
            runner: bbbv_generate::Runner,
        ) -> bbbv_generate::Exact {
            bbbv_generate::Exact::runner(this, runner)
        }
        const fn has_its_traits<T: Clone + Default + Send + Sync + Unpin + std::fmt::Debug>() {}
        const _: () = has_its_traits::<bbbv_generate::Exact>();
    }
    mod exact_error {
        fn has_its_shape(this: &bbbv_generate::ExactError) {
            if let bbbv_generate::ExactError::OverMemoryLimit { size, needed, limit, .. } = this {
                let _: &bbbv_core::Size = size;
                let _: &u64 = needed;
                let _: &u64 = limit;
            }
            let _: fn(bbbv_core::Size) -> bbbv_generate::ExactError =
                bbbv_generate::ExactError::TooLarge;
            let _: fn(bbbv_play::Metric) -> bbbv_generate::ExactError =
                bbbv_generate::ExactError::Metric;
            let _: fn(bbbv_play::Metric, bbbv_play::Metric) -> bbbv_generate::ExactError =
                bbbv_generate::ExactError::Joint;
            _ = bbbv_generate::ExactError::Boards;
            _ = bbbv_generate::ExactError::Interrupted;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::ExactError>();
    }
    use bbbv_generate::BigUint;
    mod pattern {
        const ALL: &[bbbv_generate::Pattern] = bbbv_generate::Pattern::ALL;
        fn from_name(name: &str) -> Option<bbbv_generate::Pattern> {
            bbbv_generate::Pattern::from_name(name)
        }
        fn name(this: bbbv_generate::Pattern) -> &'static str {
            bbbv_generate::Pattern::name(this)
        }
        fn about(this: bbbv_generate::Pattern) -> &'static str {
            bbbv_generate::Pattern::about(this)
        }
        fn board(this: bbbv_generate::Pattern, size: bbbv_core::Size) -> bbbv_core::Board {
            bbbv_generate::Pattern::board(this, size)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::Pattern>();
    }
    mod progress {
        fn has_its_shape(this: &bbbv_generate::Progress) {
            let _: &u64 = &this.done;
            let _: &u64 = &this.total;
            let _: &u64 = &this.attempts;
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::Progress>();
    }
    mod runner {
        fn threads(this: bbbv_generate::Runner, threads: usize) -> bbbv_generate::Runner {
            bbbv_generate::Runner::threads(this, threads)
        }
        fn stop_when(
            this: bbbv_generate::Runner,
            flag: std::sync::Arc<std::sync::atomic::AtomicBool>,
        ) -> bbbv_generate::Runner {
            bbbv_generate::Runner::stop_when(this, flag)
        }
        fn on_progress(
            this: bbbv_generate::Runner,
            report: impl Fn(bbbv_generate::Progress) + Send + Sync + 'static,
        ) -> bbbv_generate::Runner {
            bbbv_generate::Runner::on_progress(this, report)
        }
        const fn has_its_traits<T: Clone + Default + Send + Sync + Unpin + std::fmt::Debug>() {}
        const _: () = has_its_traits::<bbbv_generate::Runner>();
    }
    mod found {
        fn has_its_shape(this: &bbbv_generate::Found) {
            let _: &u64 = &this.index;
            let _: &bbbv_core::Board = &this.board;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::Found>();
    }
    mod search {
        fn chosen_method(
            this: &bbbv_generate::Search,
        ) -> std::result::Result<bbbv_generate::SearchMethod, bbbv_generate::SearchError> {
            bbbv_generate::Search::chosen_method(this)
        }
        fn new(stream: bbbv_generate::Stream) -> bbbv_generate::Search {
            bbbv_generate::Search::new(stream)
        }
        fn bbbv(
            this: bbbv_generate::Search,
            range: impl std::ops::RangeBounds<u64>,
        ) -> bbbv_generate::Search {
            bbbv_generate::Search::bbbv(this, range)
        }
        fn zini(
            this: bbbv_generate::Search,
            range: impl std::ops::RangeBounds<u64>,
        ) -> bbbv_generate::Search {
            bbbv_generate::Search::zini(this, range)
        }
        fn no_guess(this: bbbv_generate::Search) -> bbbv_generate::Search {
            bbbv_generate::Search::no_guess(this)
        }
        fn solver_limit(this: bbbv_generate::Search, work: u64) -> bbbv_generate::Search {
            bbbv_generate::Search::solver_limit(this, work)
        }
        fn start_index(this: bbbv_generate::Search, start_index: u64) -> bbbv_generate::Search {
            bbbv_generate::Search::start_index(this, start_index)
        }
        fn max_attempts(this: bbbv_generate::Search, attempts: u64) -> bbbv_generate::Search {
            bbbv_generate::Search::max_attempts(this, attempts)
        }
        fn method(
            this: bbbv_generate::Search,
            method: bbbv_generate::SearchMethod,
        ) -> bbbv_generate::Search {
            bbbv_generate::Search::method(this, method)
        }
        fn memory_limit(this: bbbv_generate::Search, bytes: u64) -> bbbv_generate::Search {
            bbbv_generate::Search::memory_limit(this, bytes)
        }
        fn runner(
            this: bbbv_generate::Search,
            runner: bbbv_generate::Runner,
        ) -> bbbv_generate::Search {
            bbbv_generate::Search::runner(this, runner)
        }
        fn take(
            this: &bbbv_generate::Search,
            count: u64,
        ) -> std::result::Result<Vec<bbbv_generate::Found>, bbbv_generate::SearchError> {
            bbbv_generate::Search::take(this, count)
        }
        fn for_each(
            this: &bbbv_generate::Search,
            count: u64,
            accept: impl FnMut(bbbv_generate::Found) -> std::ops::ControlFlow<()>,
        ) -> std::result::Result<bbbv_generate::Summary, bbbv_generate::SearchError> {
            bbbv_generate::Search::for_each(this, count, accept)
        }
        const fn has_its_traits<T: Clone + Send + Sync + Unpin + std::fmt::Debug>() {}
        const _: () = has_its_traits::<bbbv_generate::Search>();
    }
    mod search_error {
        fn has_its_shape(this: &bbbv_generate::SearchError) {
            if let bbbv_generate::SearchError::OutOfBounds {
                spec, target, metric, bounds, ..
            } = this
            {
                let _: &bbbv_generate::Spec = spec;
                let _: &std::boxed::Box<bbbv_generate::Target> = target;
                let _: &bbbv_play::Metric = metric;
                let _: &std::ops::RangeInclusive<u64> = bounds;
            }
            if let bbbv_generate::SearchError::OutOfAttempts {
                spec,
                target,
                attempts,
                nearest,
                summary,
                ..
            } = this
            {
                let _: &bbbv_generate::Spec = spec;
                let _: &std::boxed::Box<bbbv_generate::Target> = target;
                let _: &u64 = attempts;
                let _: &(bbbv_play::Metric, u64) = nearest;
                let _: &bbbv_generate::Summary = summary;
            }
            if let bbbv_generate::SearchError::NoSuchBoard { spec, target, nearest, .. } = this {
                let _: &bbbv_generate::Spec = spec;
                let _: &std::boxed::Box<bbbv_generate::Target> = target;
                let _: &Vec<u64> = nearest;
            }
            if let bbbv_generate::SearchError::OutOfMoves {
                spec,
                target,
                moves,
                nearest,
                summary,
                ..
            } = this
            {
                let _: &bbbv_generate::Spec = spec;
                let _: &std::boxed::Box<bbbv_generate::Target> = target;
                let _: &u64 = moves;
                let _: &u64 = nearest;
                let _: &bbbv_generate::Summary = summary;
            }
            if let bbbv_generate::SearchError::Undecided { index, summary, .. } = this {
                let _: &u64 = index;
                let _: &bbbv_generate::Summary = summary;
            }
            let _: fn(bbbv_play::PlayError) -> bbbv_generate::SearchError =
                bbbv_generate::SearchError::Play;
            let _: fn(bbbv_generate::ExactError) -> bbbv_generate::SearchError =
                bbbv_generate::SearchError::Exact;
            _ = bbbv_generate::SearchError::CannotWalk;
            _ = bbbv_generate::SearchError::EndOfStream;
            let _: fn(bbbv_generate::Summary) -> bbbv_generate::SearchError =
                bbbv_generate::SearchError::Interrupted;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + From<bbbv_play::PlayError>
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::SearchError>();
    }
    mod search_method {
        fn has_its_shape(this: &bbbv_generate::SearchMethod) {
            _ = bbbv_generate::SearchMethod::Rejection;
            _ = bbbv_generate::SearchMethod::Exact;
            _ = bbbv_generate::SearchMethod::Walk;
        }
        fn name(this: bbbv_generate::SearchMethod) -> &'static str {
            bbbv_generate::SearchMethod::name(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Default
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::SearchMethod>();
    }
    mod summary {
        fn has_its_shape(this: &bbbv_generate::Summary) {
            let _: &u64 = &this.found;
            let _: &u64 = &this.attempts;
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Default
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::Summary>();
    }
    mod target {
        fn has_its_shape(this: &bbbv_generate::Target) {
            let _: &Option<std::ops::RangeInclusive<u64>> = &this.bbbv;
            let _: &Option<std::ops::RangeInclusive<u64>> = &this.zini;
            let _: &bool = &this.no_guess;
        }
        const fn has_its_traits<
            T: Clone
                + Default
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::Target>();
    }
    mod first_click {
        fn has_its_shape(this: &bbbv_generate::FirstClick) {
            let _: fn(bbbv_core::Cell) -> bbbv_generate::FirstClick =
                bbbv_generate::FirstClick::Safe;
            let _: fn(bbbv_core::Cell) -> bbbv_generate::FirstClick =
                bbbv_generate::FirstClick::Opening;
        }
        fn cell(this: bbbv_generate::FirstClick) -> bbbv_core::Cell {
            bbbv_generate::FirstClick::cell(this)
        }
        fn name(this: bbbv_generate::FirstClick) -> &'static str {
            bbbv_generate::FirstClick::name(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::FirstClick>();
    }
    mod mines {
        fn has_its_shape(this: &bbbv_generate::Mines) {
            let _: fn(usize) -> bbbv_generate::Mines = bbbv_generate::Mines::Count;
            let _: fn(bbbv_generate::Density) -> bbbv_generate::Mines =
                bbbv_generate::Mines::Bernoulli;
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::Mines>();
    }
    mod spec {
        fn bbbv_bounds(this: bbbv_generate::Spec) -> std::ops::RangeInclusive<u64> {
            bbbv_generate::Spec::bbbv_bounds(this)
        }
        const BEGINNER: bbbv_generate::Spec = bbbv_generate::Spec::BEGINNER;
        const BEGINNER8: bbbv_generate::Spec = bbbv_generate::Spec::BEGINNER8;
        const INTERMEDIATE: bbbv_generate::Spec = bbbv_generate::Spec::INTERMEDIATE;
        const EXPERT: bbbv_generate::Spec = bbbv_generate::Spec::EXPERT;
        fn new(
            size: bbbv_core::Size,
            mines: usize,
        ) -> std::result::Result<bbbv_generate::Spec, bbbv_generate::SpecError> {
            bbbv_generate::Spec::new(size, mines)
        }
        fn from_density(
            size: bbbv_core::Size,
            density: bbbv_generate::Density,
        ) -> bbbv_generate::Spec {
            bbbv_generate::Spec::from_density(size, density)
        }
        fn bernoulli(
            size: bbbv_core::Size,
            density: bbbv_generate::Density,
        ) -> bbbv_generate::Spec {
            bbbv_generate::Spec::bernoulli(size, density)
        }
        fn with_first_click(
            this: bbbv_generate::Spec,
            first_click: bbbv_generate::FirstClick,
        ) -> std::result::Result<bbbv_generate::Spec, bbbv_generate::SpecError> {
            bbbv_generate::Spec::with_first_click(this, first_click)
        }
        fn from_parts(
            size: bbbv_core::Size,
            mines: bbbv_generate::Mines,
            first_click: Option<bbbv_generate::FirstClick>,
        ) -> std::result::Result<bbbv_generate::Spec, bbbv_generate::SpecError> {
            bbbv_generate::Spec::from_parts(size, mines, first_click)
        }
        fn size(this: bbbv_generate::Spec) -> bbbv_core::Size {
            bbbv_generate::Spec::size(this)
        }
        fn mines(this: bbbv_generate::Spec) -> bbbv_generate::Mines {
            bbbv_generate::Spec::mines(this)
        }
        fn mine_count(this: bbbv_generate::Spec) -> Option<usize> {
            bbbv_generate::Spec::mine_count(this)
        }
        fn first_click(this: bbbv_generate::Spec) -> Option<bbbv_generate::FirstClick> {
            bbbv_generate::Spec::first_click(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + rand::distr::Distribution<bbbv_core::Board>
                + std::fmt::Debug
                + std::fmt::Display
                + std::hash::Hash
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::Spec>();
    }
    mod spec_error {
        fn has_its_shape(this: &bbbv_generate::SpecError) {
            if let bbbv_generate::SpecError::TooManyMines {
                size, mines, room, first_click, ..
            } = this
            {
                let _: &bbbv_core::Size = size;
                let _: &usize = mines;
                let _: &usize = room;
                let _: &Option<bbbv_generate::FirstClick> = first_click;
            }
            if let bbbv_generate::SpecError::ClickOffBoard { size, cell, .. } = this {
                let _: &bbbv_core::Size = size;
                let _: &bbbv_core::Cell = cell;
            }
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::SpecError>();
    }
    mod stream {
        const VERSION: u8 = bbbv_generate::Stream::VERSION;
        fn new(spec: bbbv_generate::Spec, seed: u64) -> bbbv_generate::Stream {
            bbbv_generate::Stream::new(spec, seed)
        }
        fn spec(this: &bbbv_generate::Stream) -> bbbv_generate::Spec {
            bbbv_generate::Stream::spec(this)
        }
        fn seed(this: &bbbv_generate::Stream) -> u64 {
            bbbv_generate::Stream::seed(this)
        }
        fn board(this: &bbbv_generate::Stream, index: u64) -> bbbv_core::Board {
            bbbv_generate::Stream::board(this, index)
        }
        fn boards(this: &bbbv_generate::Stream) -> impl Iterator<Item = bbbv_core::Board> + use<> {
            bbbv_generate::Stream::boards(this)
        }
        fn boards_from(
            this: &bbbv_generate::Stream,
            start: u64,
        ) -> impl Iterator<Item = bbbv_core::Board> + use<> {
            bbbv_generate::Stream::boards_from(this, start)
        }
        const fn has_its_traits<
            T: Clone
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::Stream>();
    }
    mod value_range {
        const ALL: bbbv_generate::ValueRange = bbbv_generate::ValueRange::ALL;
        fn new(
            low: u64,
            high: u64,
        ) -> std::result::Result<bbbv_generate::ValueRange, bbbv_generate::ValueRangeError>
        {
            bbbv_generate::ValueRange::new(low, high)
        }
        fn values(this: bbbv_generate::ValueRange) -> std::ops::RangeInclusive<u64> {
            bbbv_generate::ValueRange::values(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::ops::RangeBounds<u64>
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe
                + std::str::FromStr<Err = bbbv_generate::ValueRangeError>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::ValueRange>();
    }
    mod value_range_error {
        fn has_its_shape(this: &bbbv_generate::ValueRangeError) {
            let _: fn(String) -> bbbv_generate::ValueRangeError =
                bbbv_generate::ValueRangeError::Malformed;
            let _: fn(u64, u64) -> bbbv_generate::ValueRangeError =
                bbbv_generate::ValueRangeError::Reversed;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::ValueRangeError>();
    }
}

mod study_crate {
    mod boards {
        fn has_its_shape(this: &bbbv_study::Boards) {
            let _: &Option<bbbv_core::Size> = &this.size;
            let _: &Option<bbbv_generate::Mines> = &this.mines;
            let _: &Option<bbbv_generate::FirstClick> = &this.first_click;
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Default
                + Eq
                + From<bbbv_generate::Spec>
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Boards>();
    }
    mod distribution {
        fn has_its_shape(this: &bbbv_study::Distribution) {
            let _: &bbbv_study::Boards = &this.boards;
            let _: &bbbv_play::Metric = &this.metric;
            let _: &Option<bbbv_play::Metric> = &this.metric2;
            let _: &bbbv_study::Method = &this.method;
            let _: &Option<u64> = &this.seed;
            let _: &Option<bbbv_generate::BigUint> = &this.population;
            let _: &u64 = &this.samples;
            let _: &u64 = &this.planned_samples;
            let _: &u64 = &this.undecided;
            let _: &Option<u64> = &this.solver_limit;
            let _: &Option<f64> = &this.accuracy;
            let _: &bbbv_generate::ValueRange = &this.range;
            let _: &Vec<bbbv_study::Share> = &this.shares;
        }
        fn mean(this: &bbbv_study::Distribution) -> Option<f64> {
            bbbv_study::Distribution::mean(this)
        }
        fn sd(this: &bbbv_study::Distribution) -> Option<f64> {
            bbbv_study::Distribution::sd(this)
        }
        fn share_in(
            this: &bbbv_study::Distribution,
            range: impl std::ops::RangeBounds<u64>,
        ) -> bbbv_study::Share {
            bbbv_study::Distribution::share_in(this, range)
        }
        fn correlation(this: &bbbv_study::Distribution) -> Option<f64> {
            bbbv_study::Distribution::correlation(this)
        }
        fn percentile(this: &bbbv_study::Distribution, percent: u8) -> Option<u64> {
            bbbv_study::Distribution::percentile(this, percent)
        }
        const fn has_its_traits<
            T: Clone
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Distribution>();
    }
    mod share {
        fn has_its_shape(this: &bbbv_study::Share) {
            let _: &u64 = &this.value;
            let _: &Option<u64> = &this.value2;
            let _: &Option<bbbv_generate::BigUint> = &this.count;
            let _: &f64 = &this.probability;
            let _: &f64 = &this.log10_probability;
            let _: &(f64, f64) = &this.interval;
            let _: &Option<bool> = &this.converged;
        }
        const fn has_its_traits<
            T: Clone
                + Default
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Share>();
    }
    fn exact(
        counter: &bbbv_generate::Exact,
        question: &bbbv_study::Question,
        metric: bbbv_play::Metric,
    ) -> std::result::Result<bbbv_study::Outcome, bbbv_generate::ExactError> {
        bbbv_study::exact(counter, question, metric)
    }
    mod density_grid {
        const MAX_POINTS: usize = bbbv_study::DensityGrid::MAX_POINTS;
        fn range(
            like: bbbv_generate::Spec,
            range: std::ops::RangeInclusive<bbbv_generate::Density>,
            step: bbbv_generate::Density,
        ) -> std::result::Result<bbbv_study::DensityGrid, bbbv_study::GridError> {
            bbbv_study::DensityGrid::range(like, range, step)
        }
        fn list(
            like: bbbv_generate::Spec,
            densities: &[bbbv_generate::Density],
        ) -> std::result::Result<bbbv_study::DensityGrid, bbbv_study::GridError> {
            bbbv_study::DensityGrid::list(like, densities)
        }
        fn points(
            this: &bbbv_study::DensityGrid,
        ) -> &[(bbbv_generate::Density, bbbv_generate::Spec)] {
            bbbv_study::DensityGrid::points(this)
        }
        fn impossible(this: &bbbv_study::DensityGrid) -> usize {
            bbbv_study::DensityGrid::impossible(this)
        }
        fn repeated(this: &bbbv_study::DensityGrid) -> usize {
            bbbv_study::DensityGrid::repeated(this)
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::DensityGrid>();
    }
    mod grid_error {
        fn has_its_shape(this: &bbbv_study::GridError) {
            _ = bbbv_study::GridError::ZeroStep;
            let _: fn(bbbv_generate::Density, bbbv_generate::Density) -> bbbv_study::GridError =
                bbbv_study::GridError::Reversed;
            _ = bbbv_study::GridError::Empty;
            _ = bbbv_study::GridError::TooMany;
            let _: fn(bbbv_generate::Density, bbbv_generate::SpecError) -> bbbv_study::GridError =
                bbbv_study::GridError::Impossible;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::GridError>();
    }
    mod input_tally {
        fn new(metric: bbbv_play::Metric) -> bbbv_study::InputTally {
            bbbv_study::InputTally::new(metric)
        }
        fn joint(metric: bbbv_play::Metric, metric2: bbbv_play::Metric) -> bbbv_study::InputTally {
            bbbv_study::InputTally::joint(metric, metric2)
        }
        fn solver_limit(this: bbbv_study::InputTally, work: u64) -> bbbv_study::InputTally {
            bbbv_study::InputTally::solver_limit(this, work)
        }
        fn add(
            this: &mut bbbv_study::InputTally,
            board: &bbbv_core::Board,
            start: Option<bbbv_core::Cell>,
        ) -> std::result::Result<(), bbbv_play::PlayError> {
            bbbv_study::InputTally::add(this, board, start)
        }
        fn distribution(
            this: &bbbv_study::InputTally,
            range: bbbv_generate::ValueRange,
        ) -> bbbv_study::Distribution {
            bbbv_study::InputTally::distribution(this, range)
        }
        const fn has_its_traits<
            T: Clone
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::InputTally>();
    }
    mod merge_error {
        fn has_its_shape(this: &bbbv_study::MergeError) {
            _ = bbbv_study::MergeError::Nothing;
            if let bbbv_study::MergeError::Foreign { name, first, what, .. } = this {
                let _: &String = name;
                let _: &String = first;
                let _: &&'static str = what;
            }
            if let bbbv_study::MergeError::Repeated { shard, first, second, .. } = this {
                let _: &bbbv_study::Shard = shard;
                let _: &String = first;
                let _: &String = second;
            }
            if let bbbv_study::MergeError::Unfinished { name, shard, .. } = this {
                let _: &String = name;
                let _: &bbbv_study::Shard = shard;
            }
            if let bbbv_study::MergeError::Missing { first_few, count, .. } = this {
                let _: &Vec<bbbv_study::Shard> = first_few;
                let _: &u32 = count;
            }
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::MergeError>();
    }
    fn merge(
        shards: impl IntoIterator<Item = (String, bbbv_study::Sample)>,
    ) -> std::result::Result<bbbv_study::Sample, bbbv_study::MergeError> {
        bbbv_study::merge(shards)
    }
    mod method {
        fn has_its_shape(this: &bbbv_study::Method) {
            _ = bbbv_study::Method::Sample;
            _ = bbbv_study::Method::Exact;
            _ = bbbv_study::Method::Walk;
            _ = bbbv_study::Method::Input;
        }
        const ALL: &[bbbv_study::Method] = bbbv_study::Method::ALL;
        fn name(this: bbbv_study::Method) -> &'static str {
            bbbv_study::Method::name(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Method>();
    }
    mod outcome {
        fn has_its_shape(this: &bbbv_study::Outcome) {
            let _: fn(bbbv_study::Distribution) -> bbbv_study::Outcome =
                bbbv_study::Outcome::Distribution;
            let _: fn(bbbv_study::Sweep) -> bbbv_study::Outcome = bbbv_study::Outcome::Sweep;
        }
        fn undecided(this: &bbbv_study::Outcome) -> u64 {
            bbbv_study::Outcome::undecided(this)
        }
        const fn has_its_traits<
            T: Clone
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Outcome>();
    }
    mod question {
        fn has_its_shape(this: &bbbv_study::Question) {
            let _: fn(bbbv_generate::Spec, bbbv_generate::ValueRange) -> bbbv_study::Question =
                bbbv_study::Question::Distribution;
            let _: fn(
                bbbv_generate::Spec,
                bbbv_generate::ValueRange,
                bbbv_play::Metric,
            ) -> bbbv_study::Question = bbbv_study::Question::Joint;
            let _: fn(bbbv_study::DensityGrid) -> bbbv_study::Question =
                bbbv_study::Question::Sweep;
        }
        fn specs(this: &bbbv_study::Question) -> Vec<bbbv_generate::Spec> {
            bbbv_study::Question::specs(this)
        }
        fn metric2(this: &bbbv_study::Question) -> Option<bbbv_play::Metric> {
            bbbv_study::Question::metric2(this)
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Question>();
    }
    mod rank {
        fn has_its_shape(this: &bbbv_study::Rank) {
            let _: &bbbv_generate::Spec = &this.spec;
            let _: &u64 = &this.bbbv;
            let _: &f64 = &this.p_at_most;
            let _: &f64 = &this.p_at_least;
            let _: &(f64, f64) = &this.interval;
            let _: &bbbv_study::Method = &this.method;
        }
        const fn has_its_traits<
            T: Clone
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Rank>();
    }
    mod ranker {
        fn new(seed: u64, runner: bbbv_generate::Runner) -> bbbv_study::Ranker {
            bbbv_study::Ranker::new(seed, runner)
        }
        fn rank(this: &mut bbbv_study::Ranker, board: &bbbv_core::Board) -> bbbv_study::Rank {
            bbbv_study::Ranker::rank(this, board)
        }
        const fn has_its_traits<T: Send + Sync + Unpin + std::fmt::Debug>() {}
        const _: () = has_its_traits::<bbbv_study::Ranker>();
    }
    mod sample {
        fn has_its_shape(this: &bbbv_study::Sample) {
            let _: &bbbv_study::Question = &this.question;
            let _: &bbbv_play::Metric = &this.metric;
            let _: &u64 = &this.seed;
            let _: &u64 = &this.total_samples;
            let _: &bbbv_study::Shard = &this.shard;
            let _: &Option<u64> = &this.solver_limit;
        }
        fn planned_samples(this: &bbbv_study::Sample) -> u64 {
            bbbv_study::Sample::planned_samples(this)
        }
        fn finished_samples(this: &bbbv_study::Sample) -> u64 {
            bbbv_study::Sample::finished_samples(this)
        }
        fn is_complete(this: &bbbv_study::Sample) -> bool {
            bbbv_study::Sample::is_complete(this)
        }
        fn outcome(this: &bbbv_study::Sample) -> bbbv_study::Outcome {
            bbbv_study::Sample::outcome(this)
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Sample>();
    }
    mod shard {
        const WHOLE: bbbv_study::Shard = bbbv_study::Shard::WHOLE;
        fn new(
            number: u32,
            of: u32,
        ) -> std::result::Result<bbbv_study::Shard, bbbv_study::ShardError> {
            bbbv_study::Shard::new(number, of)
        }
        fn number(this: bbbv_study::Shard) -> u32 {
            bbbv_study::Shard::number(this)
        }
        fn of(this: bbbv_study::Shard) -> u32 {
            bbbv_study::Shard::of(this)
        }
        fn indices(this: bbbv_study::Shard, samples: u64) -> std::ops::Range<u64> {
            bbbv_study::Shard::indices(this, samples)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe
                + std::str::FromStr<Err = bbbv_study::ShardError>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Shard>();
    }
    mod shard_error {
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::ShardError>();
    }
    mod sampler {
        fn new(seed: u64) -> bbbv_study::Sampler {
            bbbv_study::Sampler::new(seed)
        }
        fn samples(this: bbbv_study::Sampler, samples: u64) -> bbbv_study::Sampler {
            bbbv_study::Sampler::samples(this, samples)
        }
        fn metric(this: bbbv_study::Sampler, metric: bbbv_play::Metric) -> bbbv_study::Sampler {
            bbbv_study::Sampler::metric(this, metric)
        }
        fn solver_limit(this: bbbv_study::Sampler, work: u64) -> bbbv_study::Sampler {
            bbbv_study::Sampler::solver_limit(this, work)
        }
        fn shard(this: bbbv_study::Sampler, shard: bbbv_study::Shard) -> bbbv_study::Sampler {
            bbbv_study::Sampler::shard(this, shard)
        }
        fn runner(this: bbbv_study::Sampler, runner: bbbv_generate::Runner) -> bbbv_study::Sampler {
            bbbv_study::Sampler::runner(this, runner)
        }
        fn distribution(
            this: &bbbv_study::Sampler,
            spec: bbbv_generate::Spec,
        ) -> std::result::Result<bbbv_study::Distribution, bbbv_play::PlayError> {
            bbbv_study::Sampler::distribution(this, spec)
        }
        fn joint(
            this: &bbbv_study::Sampler,
            spec: bbbv_generate::Spec,
            metric2: bbbv_play::Metric,
        ) -> std::result::Result<bbbv_study::Distribution, bbbv_play::PlayError> {
            bbbv_study::Sampler::joint(this, spec, metric2)
        }
        fn sweep(
            this: &bbbv_study::Sampler,
            grid: &bbbv_study::DensityGrid,
        ) -> std::result::Result<bbbv_study::Sweep, bbbv_play::PlayError> {
            bbbv_study::Sampler::sweep(this, grid)
        }
        fn samples_for(this: &bbbv_study::Sampler, question: &bbbv_study::Question) -> u64 {
            bbbv_study::Sampler::samples_for(this, question)
        }
        fn run(
            this: &bbbv_study::Sampler,
            question: bbbv_study::Question,
        ) -> std::result::Result<bbbv_study::Sample, bbbv_play::PlayError> {
            bbbv_study::Sampler::run(this, question)
        }
        const fn has_its_traits<T: Clone + Send + Sync + Unpin + std::fmt::Debug>() {}
        const _: () = has_its_traits::<bbbv_study::Sampler>();
    }
    mod sweep {
        fn has_its_shape(this: &bbbv_study::Sweep) {
            let _: &bbbv_core::Size = &this.size;
            let _: &Option<bbbv_generate::FirstClick> = &this.first_click;
            let _: &bbbv_play::Metric = &this.metric;
            let _: &bbbv_study::Method = &this.method;
            let _: &Option<u64> = &this.seed;
            let _: &u64 = &this.planned_samples;
            let _: &Option<u64> = &this.solver_limit;
            let _: &Vec<bbbv_study::SweepPoint> = &this.points;
        }
        fn peak(this: &bbbv_study::Sweep) -> Option<&bbbv_study::SweepPoint> {
            bbbv_study::Sweep::peak(this)
        }
        fn falls_below(this: &bbbv_study::Sweep, level: f64) -> Option<f64> {
            bbbv_study::Sweep::falls_below(this, level)
        }
        fn true_density(this: &bbbv_study::Sweep, point: &bbbv_study::SweepPoint) -> f64 {
            bbbv_study::Sweep::true_density(this, point)
        }
        const fn has_its_traits<
            T: Clone
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Sweep>();
    }
    mod sweep_point {
        fn has_its_shape(this: &bbbv_study::SweepPoint) {
            let _: &bbbv_generate::Density = &this.density;
            let _: &Option<usize> = &this.mines;
            let _: &Option<bbbv_generate::BigUint> = &this.population;
            let _: &u64 = &this.samples;
            let _: &u64 = &this.undecided;
            let _: &f64 = &this.mean;
            let _: &Option<f64> = &this.sd;
            let _: &Option<f64> = &this.se;
            let _: &Option<(f64, f64)> = &this.interval;
            let _: &u64 = &this.min;
            let _: &u64 = &this.p05;
            let _: &u64 = &this.median;
            let _: &u64 = &this.p95;
            let _: &u64 = &this.max;
            let _: &Option<f64> = &this.mean_openings;
            let _: &Option<f64> = &this.mean_lone;
        }
        const fn has_its_traits<
            T: Clone
                + Default
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::SweepPoint>();
    }
    mod walk {
        fn new(seed: u64) -> bbbv_study::Walk {
            bbbv_study::Walk::new(seed)
        }
        fn accuracy(this: bbbv_study::Walk, accuracy: f64) -> bbbv_study::Walk {
            bbbv_study::Walk::accuracy(this, accuracy)
        }
        fn max_moves(this: bbbv_study::Walk, max_moves: u64) -> bbbv_study::Walk {
            bbbv_study::Walk::max_moves(this, max_moves)
        }
        fn runner(this: bbbv_study::Walk, runner: bbbv_generate::Runner) -> bbbv_study::Walk {
            bbbv_study::Walk::runner(this, runner)
        }
        fn run(
            this: &bbbv_study::Walk,
            spec: bbbv_generate::Spec,
            range: bbbv_generate::ValueRange,
        ) -> std::result::Result<bbbv_study::Walked, bbbv_study::WalkError> {
            bbbv_study::Walk::run(this, spec, range)
        }
        const fn has_its_traits<T: Clone + Send + Sync + Unpin + std::fmt::Debug>() {}
        const _: () = has_its_traits::<bbbv_study::Walk>();
    }
    mod walk_error {
        fn has_its_shape(this: &bbbv_study::WalkError) {
            _ = bbbv_study::WalkError::Boards;
            let _: fn(u64) -> bbbv_study::WalkError = bbbv_study::WalkError::TooManyValues;
            _ = bbbv_study::WalkError::Interrupted;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::WalkError>();
    }
    mod walked {
        fn has_its_shape(this: &bbbv_study::Walked) {
            let _: &bbbv_study::Distribution = &this.distribution;
            let _: &Vec<u64> = &this.not_found;
        }
        const fn has_its_traits<
            T: Clone
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Walked>();
    }
}

mod report_crate {
    mod picture {
        const MAX_CELLS: usize = bbbv_report::Picture::MAX_CELLS;
        fn new<'a>(
            board: &'a bbbv_core::Board,
        ) -> std::result::Result<bbbv_report::Picture<'a>, bbbv_report::PictureError> {
            bbbv_report::Picture::new(board)
        }
        fn played<'a>(
            board: &'a bbbv_core::Board,
            start: bbbv_core::Cell,
            solver: &mut bbbv_play::Solver,
        ) -> std::result::Result<bbbv_report::Picture<'a>, bbbv_report::PictureError> {
            bbbv_report::Picture::played(board, start, solver)
        }
        fn caption<'a>(this: &bbbv_report::Picture<'a>) -> String {
            bbbv_report::Picture::caption(this)
        }
        fn text<'a>(this: &bbbv_report::Picture<'a>, colour: bool) -> String {
            bbbv_report::Picture::text(this, colour)
        }
        fn render<'a>(
            this: &bbbv_report::Picture<'a>,
            format: bbbv_report::ImageFormat,
        ) -> Vec<u8> {
            bbbv_report::Picture::render(this, format)
        }
        const fn has_its_traits<
            T: Clone
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_report::Picture<'static>>();
    }
    mod picture_error {
        fn has_its_shape(this: &bbbv_report::PictureError) {
            let _: fn(bbbv_core::Size) -> bbbv_report::PictureError =
                bbbv_report::PictureError::TooLarge;
            let _: fn(bbbv_play::PlayError) -> bbbv_report::PictureError =
                bbbv_report::PictureError::Play;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + From<bbbv_play::PlayError>
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_report::PictureError>();
    }
    mod plot {
        fn new() -> bbbv_report::Plot {
            bbbv_report::Plot::new()
        }
        fn log(this: bbbv_report::Plot, log: bool) -> bbbv_report::Plot {
            bbbv_report::Plot::log(this, log)
        }
        fn per_cell(this: bbbv_report::Plot, per_cell: bool) -> bbbv_report::Plot {
            bbbv_report::Plot::per_cell(this, per_cell)
        }
        fn title(this: bbbv_report::Plot, title: impl Into<String>) -> bbbv_report::Plot {
            bbbv_report::Plot::title(this, title)
        }
        fn labels(
            this: bbbv_report::Plot,
            labels: impl IntoIterator<Item = impl Into<String>>,
        ) -> bbbv_report::Plot {
            bbbv_report::Plot::labels(this, labels)
        }
        fn render(
            this: &bbbv_report::Plot,
            outcomes: &[bbbv_study::Outcome],
            format: bbbv_report::ImageFormat,
        ) -> std::result::Result<Vec<u8>, bbbv_report::PlotError> {
            bbbv_report::Plot::render(this, outcomes, format)
        }
        const fn has_its_traits<
            T: Clone
                + Default
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_report::Plot>();
    }
    mod plot_error {
        fn has_its_shape(this: &bbbv_report::PlotError) {
            _ = bbbv_report::PlotError::Empty;
            _ = bbbv_report::PlotError::Mixed;
            _ = bbbv_report::PlotError::SharedHeatMap;
            _ = bbbv_report::PlotError::NoSize;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_report::PlotError>();
    }
    fn read_outcome(
        source: impl std::io::Read,
    ) -> std::result::Result<bbbv_study::Outcome, bbbv_formats::ReadError> {
        bbbv_report::read_outcome(source)
    }
    fn read_shard(
        source: impl std::io::Read,
    ) -> std::result::Result<bbbv_study::Sample, bbbv_formats::ReadError> {
        bbbv_report::read_shard(source)
    }
    fn write_outcome(
        out: impl std::io::Write,
        outcome: &bbbv_study::Outcome,
    ) -> std::io::Result<()> {
        bbbv_report::write_outcome(out, outcome)
    }
    fn write_ranks(out: impl std::io::Write, ranks: &[bbbv_study::Rank]) -> std::io::Result<()> {
        bbbv_report::write_ranks(out, ranks)
    }
    fn write_shard(out: impl std::io::Write, sample: &bbbv_study::Sample) -> std::io::Result<()> {
        bbbv_report::write_shard(out, sample)
    }
    mod image_format {
        fn has_its_shape(this: &bbbv_report::ImageFormat) {
            _ = bbbv_report::ImageFormat::Svg;
            _ = bbbv_report::ImageFormat::Png;
        }
        fn from_path(path: &std::path::Path) -> Option<bbbv_report::ImageFormat> {
            bbbv_report::ImageFormat::from_path(path)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_report::ImageFormat>();
    }
}

mod judge_crate {
    mod case_result {
        fn has_its_shape(this: &bbbv_judge::CaseResult) {
            let _: &bbbv_judge::Verdict = &this.verdict;
            let _: &std::time::Duration = &this.time;
            let _: &u64 = &this.memory;
            let _: &String = &this.detail;
        }
        const fn has_its_traits<
            T: Clone
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::CaseResult>();
    }
    mod counterexample {
        fn has_its_shape(this: &bbbv_judge::Counterexample) {
            let _: &bbbv_core::Board = &this.board;
            let _: &bbbv_judge::CaseResult = &this.result;
            let _: &bool = &this.is_minimal;
        }
        const fn has_its_traits<
            T: Clone
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::Counterexample>();
    }
    mod limits {
        fn has_its_shape(this: &bbbv_judge::Limits) {
            let _: &std::time::Duration = &this.time;
            let _: &u64 = &this.memory;
            let _: &u64 = &this.stack;
            let _: &u64 = &this.output;
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Default
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::Limits>();
    }
    mod solution {
        fn new(
            command: impl IntoIterator<Item = impl Into<std::ffi::OsString>>,
            limits: bbbv_judge::Limits,
        ) -> bbbv_judge::Solution {
            bbbv_judge::Solution::new(command, limits)
        }
        fn runner(
            this: bbbv_judge::Solution,
            runner: bbbv_generate::Runner,
        ) -> bbbv_judge::Solution {
            bbbv_judge::Solution::runner(this, runner)
        }
        fn test(
            this: &bbbv_judge::Solution,
            case: &bbbv_judge::TestCase,
        ) -> std::result::Result<bbbv_judge::CaseResult, bbbv_judge::JudgeError> {
            bbbv_judge::Solution::test(this, case)
        }
        fn stress(
            this: &bbbv_judge::Solution,
            plan: &bbbv_judge::Plan,
            seed: u64,
            random: u64,
        ) -> std::result::Result<Option<bbbv_judge::Counterexample>, bbbv_judge::JudgeError>
        {
            bbbv_judge::Solution::stress(this, plan, seed, random)
        }
        const fn has_its_traits<T: Clone + Send + Sync + Unpin + std::fmt::Debug>() {}
        const _: () = has_its_traits::<bbbv_judge::Solution>();
    }
    mod suite {
        fn open(
            path: &std::path::Path,
        ) -> std::result::Result<bbbv_judge::Suite, bbbv_judge::JudgeError> {
            bbbv_judge::Suite::open(path)
        }
        fn cases(this: &bbbv_judge::Suite) -> &[bbbv_judge::TestCase] {
            bbbv_judge::Suite::cases(this)
        }
        fn limits(this: &bbbv_judge::Suite) -> bbbv_judge::Limits {
            bbbv_judge::Suite::limits(this)
        }
        fn score(this: &bbbv_judge::Suite, accepted: &[&bbbv_judge::TestCase]) -> (f64, f64) {
            bbbv_judge::Suite::score(this, accepted)
        }
        const fn has_its_traits<
            T: Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::Suite>();
    }
    mod test_case {
        fn has_its_shape(this: &bbbv_judge::TestCase) {
            let _: &String = &this.name;
            let _: &std::path::PathBuf = &this.input;
            let _: &Option<std::path::PathBuf> = &this.answer;
        }
        const fn has_its_traits<
            T: Clone
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::TestCase>();
    }
    mod validation_error {
        fn has_its_shape(this: &bbbv_judge::ValidationError) {
            let _: &usize = &this.line;
            let _: &usize = &this.column;
            let _: &String = &this.cause;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::ValidationError>();
    }
    mod verdict {
        fn has_its_shape(this: &bbbv_judge::Verdict) {
            _ = bbbv_judge::Verdict::Accepted;
            _ = bbbv_judge::Verdict::WrongAnswer;
            _ = bbbv_judge::Verdict::TimeLimit;
            _ = bbbv_judge::Verdict::MemoryLimit;
            _ = bbbv_judge::Verdict::OutputLimit;
            _ = bbbv_judge::Verdict::RuntimeError;
        }
        fn name(this: bbbv_judge::Verdict) -> &'static str {
            bbbv_judge::Verdict::name(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::Verdict>();
    }
    mod judge_error {
        fn has_its_shape(this: &bbbv_judge::JudgeError) {
            if let bbbv_judge::JudgeError::Io { path, source, .. } = this {
                let _: &std::path::PathBuf = path;
                let _: &std::io::Error = source;
            }
            if let bbbv_judge::JudgeError::Target { case, line, source, .. } = this {
                let _: &String = case;
                let _: &usize = line;
                let _: &std::boxed::Box<bbbv_generate::SearchError> = source;
            }
            if let bbbv_judge::JudgeError::Occupied { folder, file, .. } = this {
                let _: &std::path::PathBuf = folder;
                let _: &String = file;
            }
            let _: fn(String) -> bbbv_judge::JudgeError = bbbv_judge::JudgeError::Invalid;
            _ = bbbv_judge::JudgeError::Interrupted;
        }
        const fn has_its_traits<
            T: Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::JudgeError>();
    }
    mod case {
        fn has_its_shape(this: &bbbv_judge::Case) {
            let _: &String = &this.name;
            let _: &String = &this.purpose;
            let _: &usize = &this.subtask;
            let _: &bbbv_core::Board = &this.board;
            let _: &Vec<u8> = &this.input;
            let _: &Vec<u8> = &this.answer;
        }
        const fn has_its_traits<
            T: Clone
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::Case>();
    }
    mod layout {
        fn has_its_shape(this: &bbbv_judge::Layout) {
            _ = bbbv_judge::Layout::Plain;
            _ = bbbv_judge::Layout::Luogu;
            _ = bbbv_judge::Layout::Hydro;
            _ = bbbv_judge::Layout::Dmoj;
            _ = bbbv_judge::Layout::Kattis;
        }
        const ALL: &[bbbv_judge::Layout] = bbbv_judge::Layout::ALL;
        fn name(this: bbbv_judge::Layout) -> &'static str {
            bbbv_judge::Layout::name(this)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::Layout>();
    }
    mod pack {
        fn build(
            plan: bbbv_judge::Plan,
            seed: u64,
            runner: &bbbv_generate::Runner,
        ) -> std::result::Result<bbbv_judge::Pack, bbbv_judge::JudgeError> {
            bbbv_judge::Pack::build(plan, seed, runner)
        }
        fn answered_by(
            this: bbbv_judge::Pack,
            solution: &bbbv_judge::Solution,
        ) -> std::result::Result<bbbv_judge::Pack, bbbv_judge::JudgeError> {
            bbbv_judge::Pack::answered_by(this, solution)
        }
        fn cases(this: &bbbv_judge::Pack) -> &[bbbv_judge::Case] {
            bbbv_judge::Pack::cases(this)
        }
        fn subtask(this: &bbbv_judge::Pack, number: usize) -> Option<(&str, u32)> {
            bbbv_judge::Pack::subtask(this, number)
        }
        fn check_destination(
            layout: bbbv_judge::Layout,
            path: &std::path::Path,
            force: bool,
        ) -> std::result::Result<(), bbbv_judge::JudgeError> {
            bbbv_judge::Pack::check_destination(layout, path, force)
        }
        fn save(
            this: &bbbv_judge::Pack,
            layout: bbbv_judge::Layout,
            path: &std::path::Path,
            force: bool,
        ) -> std::result::Result<Vec<String>, bbbv_judge::JudgeError> {
            bbbv_judge::Pack::save(this, layout, path, force)
        }
        fn stem(this: &bbbv_judge::Pack, index: usize) -> String {
            bbbv_judge::Pack::stem(this, index)
        }
        const fn has_its_traits<
            T: Clone
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::Pack>();
    }
    mod plan {
        fn validate_input(
            this: &bbbv_judge::Plan,
            file: &[u8],
        ) -> std::result::Result<bbbv_core::Board, bbbv_judge::ValidationError> {
            bbbv_judge::Plan::validate_input(this, file)
        }
        fn validate_answer(
            this: &bbbv_judge::Plan,
            board: &bbbv_core::Board,
            file: &[u8],
        ) -> std::result::Result<(), bbbv_judge::ValidationError> {
            bbbv_judge::Plan::validate_answer(this, board, file)
        }
        fn builtin(problem: bbbv_judge::Problem) -> bbbv_judge::Plan {
            bbbv_judge::Plan::builtin(problem)
        }
        fn problem(this: &bbbv_judge::Plan) -> bbbv_judge::Problem {
            bbbv_judge::Plan::problem(this)
        }
        fn limits(this: &bbbv_judge::Plan) -> bbbv_judge::Limits {
            bbbv_judge::Plan::limits(this)
        }
        const fn has_its_traits<
            T: Clone
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe
                + std::str::FromStr<Err = bbbv_judge::PlanError>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::Plan>();
    }
    mod plan_error {
        fn has_its_shape(this: &bbbv_judge::PlanError) {
            let _: &usize = &this.line;
            let _: &String = &this.cause;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::PlanError>();
    }
    mod problem {
        fn has_its_shape(this: &bbbv_judge::Problem) {
            _ = bbbv_judge::Problem::Bbbv;
            _ = bbbv_judge::Problem::Numbers;
        }
        const ALL: &[bbbv_judge::Problem] = bbbv_judge::Problem::ALL;
        fn name(this: bbbv_judge::Problem) -> &'static str {
            bbbv_judge::Problem::name(this)
        }
        fn plan_text(this: bbbv_judge::Problem) -> &'static str {
            bbbv_judge::Problem::plan_text(this)
        }
        fn input(this: bbbv_judge::Problem, board: &bbbv_core::Board) -> Vec<u8> {
            bbbv_judge::Problem::input(this, board)
        }
        fn answer(this: bbbv_judge::Problem, board: &bbbv_core::Board) -> Vec<u8> {
            bbbv_judge::Problem::answer(this, board)
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_judge::Problem>();
    }
}
