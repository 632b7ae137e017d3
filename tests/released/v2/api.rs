//! A program written against the second release. It uses every documented item that the program in
//! `../v1` does not. If this stops compiling, so do users' programs: mend the crate, and never this file.
#![allow(unused, deprecated, clippy::all)]

#[test]
fn a_request_gets_its_board_and_its_game() -> Result<(), Box<dyn std::error::Error>> {
    let mut request = bbbv::Generate::new(bbbv::Level::Beginner);
    request.seed = Some(1);
    request.boards.mines = Some(16);
    request.boards.first_click = Some(bbbv::FirstClick::Safe(bbbv::Cell::new(0, 0)));
    request.metrics = vec![bbbv::Metric::Guesses, bbbv::Metric::MinClicks];
    let record = request.records(&bbbv::Context::default()).next().ok_or("no board")??;
    let expected =
        "..*.**.../.*.....**/....*..../......**./*..*...../...*...../.....**../....*..../..*......";
    assert_eq!(record.board, expected.parse::<bbbv::Board>()?);
    assert_eq!((record.count("guesses"), record.count("min_clicks")), (Some(3), Some(25)));
    Ok(())
}

mod bbbv_crate {
    mod files_module {
        mod destination_type {
            const STDOUT: bbbv::files::Destination = bbbv::files::Destination::STDOUT;
            fn check(
                path: Option<&std::path::Path>,
                in_use: &bbbv::files::InUse,
            ) -> bbbv::Result<bbbv::files::Destination> {
                bbbv::files::Destination::check(path, in_use)
            }
            fn warn_unless_named_for(
                this: &bbbv::files::Destination,
                content: &str,
                context: &bbbv::Context,
            ) {
                bbbv::files::Destination::warn_unless_named_for(this, content, context)
            }
            fn open(this: &bbbv::files::Destination) -> std::io::Result<bbbv::files::Output> {
                bbbv::files::Destination::open(this)
            }
            fn write(
                this: &bbbv::files::Destination,
                context: &bbbv::Context,
                write: impl FnOnce(&mut bbbv::files::Output) -> bbbv::Result,
            ) -> bbbv::Result {
                bbbv::files::Destination::write(this, context, write)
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
            const _: () = has_its_traits::<bbbv::files::Destination>();
        }
        mod in_use_type {
            fn and(this: bbbv::files::InUse, path: Option<&std::path::Path>) -> bbbv::files::InUse {
                bbbv::files::InUse::and(this, path)
            }
            const fn has_its_traits<
                T: Clone
                    + Default
                    + From<&'static bbbv::Inputs>
                    + Send
                    + Sync
                    + Unpin
                    + std::fmt::Debug
                    + std::panic::RefUnwindSafe
                    + std::panic::UnwindSafe,
            >() {
            }
            const _: () = has_its_traits::<bbbv::files::InUse>();
        }
        mod output_type {
            fn finish(this: bbbv::files::Output) -> std::io::Result<()> {
                bbbv::files::Output::finish(this)
            }
            fn keep_as_partial(
                this: bbbv::files::Output,
                context: &bbbv::Context,
            ) -> std::io::Result<()> {
                bbbv::files::Output::keep_as_partial(this, context)
            }
            const fn has_its_traits<T: Send + Unpin + std::io::Write>() {}
            const _: () = has_its_traits::<bbbv::files::Output>();
        }
        mod folder_type {
            fn write(
                path: &std::path::Path,
                format: bbbv_formats::Format,
                context: &bbbv::Context,
                write: impl FnOnce(&mut bbbv::files::Folder) -> bbbv::Result,
            ) -> bbbv::Result {
                bbbv::files::Folder::write(path, format, context, write)
            }
            const fn has_its_traits<
                T: Send
                    + Sync
                    + Unpin
                    + bbbv::Sink
                    + std::fmt::Debug
                    + std::panic::RefUnwindSafe
                    + std::panic::UnwindSafe,
            >() {
            }
            const _: () = has_its_traits::<bbbv::files::Folder>();
        }
        fn remove_unfinished(exit: impl FnOnce()) {
            bbbv::files::remove_unfinished(exit)
        }
    }
    mod judge_module {
        mod grade_type {
            fn has_its_shape(this: &bbbv::judge::Grade) {
                let _: &bbbv::judge::Judging = &this.judging;
                let _: &Vec<(bbbv_judge::Language, f64)> = &this.time_factors;
            }
            fn run(
                this: &bbbv::judge::Grade,
                suite: &bbbv_judge::Suite,
                sources: &[std::path::PathBuf],
                context: &bbbv::Context,
                take: impl FnMut(bbbv::judge::Graded) -> bbbv::Result,
            ) -> bbbv::Result {
                bbbv::judge::Grade::run(this, suite, sources, context, take)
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
            const _: () = has_its_traits::<bbbv::judge::Grade>();
        }
        mod graded_type {
            fn has_its_shape(this: &bbbv::judge::Graded) {
                let _: &std::path::PathBuf = &this.path;
                let _: &bbbv_judge::Language = &this.language;
                let _: &std::result::Result<bbbv::judge::Report, String> = &this.report;
            }
            fn verdict(this: &bbbv::judge::Graded) -> bbbv_judge::Verdict {
                bbbv::judge::Graded::verdict(this)
            }
            fn record(this: &bbbv::judge::Graded) -> bbbv_formats::Columns {
                bbbv::judge::Graded::record(this)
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
            const _: () = has_its_traits::<bbbv::judge::Graded>();
        }
        mod judging_type {
            fn has_its_shape(this: &bbbv::judge::Judging) {
                let _: &Option<std::time::Duration> = &this.time_limit;
                let _: &Option<u64> = &this.memory_limit;
                let _: &Option<u64> = &this.stack_limit;
                let _: &Option<u64> = &this.output_limit;
                let _: &Option<bbbv_judge::Comparison> = &this.compare;
                let _: &Option<String> = &this.file_io;
                let _: &bool = &this.fail_fast;
            }
            fn test(
                this: &bbbv::judge::Judging,
                suite: &bbbv_judge::Suite,
                command: &[std::ffi::OsString],
                context: &bbbv::Context,
                on_case: impl FnMut(&bbbv_judge::TestCase, &bbbv_judge::CaseResult) -> bbbv::Result,
            ) -> bbbv::Result<bbbv::judge::Report> {
                bbbv::judge::Judging::test(this, suite, command, context, on_case)
            }
            fn stress(
                this: &bbbv::judge::Judging,
                plan: &bbbv_judge::Plan,
                command: &[std::ffi::OsString],
                seed: Option<u64>,
                count: u64,
                context: &bbbv::Context,
            ) -> bbbv::Result<Option<bbbv_judge::Counterexample>> {
                bbbv::judge::Judging::stress(this, plan, command, seed, count, context)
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
            const _: () = has_its_traits::<bbbv::judge::Judging>();
        }
        mod report_type {
            fn has_its_shape(this: &bbbv::judge::Report) {
                let _: &Vec<(bbbv_judge::TestCase, bbbv_judge::CaseResult)> = &this.results;
                let _: &bbbv_judge::Score = &this.score;
            }
            fn accepted(this: &bbbv::judge::Report) -> usize {
                bbbv::judge::Report::accepted(this)
            }
            fn first_failure(
                this: &bbbv::judge::Report,
            ) -> Option<&(bbbv_judge::TestCase, bbbv_judge::CaseResult)> {
                bbbv::judge::Report::first_failure(this)
            }
            fn records(this: &bbbv::judge::Report) -> Vec<bbbv_formats::Columns> {
                bbbv::judge::Report::records(this)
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
            const _: () = has_its_traits::<bbbv::judge::Report>();
        }
        fn load_plan(
            problem: Option<bbbv_judge::Problem>,
            path: Option<&std::path::Path>,
            compact: bool,
        ) -> bbbv::Result<bbbv_judge::Plan> {
            bbbv::judge::load_plan(problem, path, compact)
        }
        mod make_pack_type {
            fn has_its_shape(this: &bbbv::judge::MakePack) {
                let _: &bbbv_judge::Plan = &this.plan;
                let _: &bbbv_judge::Layout = &this.layout;
                let _: &Option<u64> = &this.seed;
                let _: &Option<Vec<std::ffi::OsString>> = &this.solution;
                let _: &bool = &this.force;
            }
            fn new(plan: bbbv_judge::Plan) -> bbbv::judge::MakePack {
                bbbv::judge::MakePack::new(plan)
            }
            fn save(
                this: &bbbv::judge::MakePack,
                path: &std::path::Path,
                context: &bbbv::Context,
            ) -> bbbv::Result<bbbv_judge::Pack> {
                bbbv::judge::MakePack::save(this, path, context)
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
            const _: () = has_its_traits::<bbbv::judge::MakePack>();
        }
        fn validate(
            plan: &bbbv_judge::Plan,
            paths: &[std::path::PathBuf],
            inputs_only: bool,
            context: &bbbv::Context,
        ) -> bbbv::Result {
            bbbv::judge::validate(plan, paths, inputs_only, context)
        }
    }
    use bbbv::Board;
    use bbbv::Cell;
    use bbbv::Condition;
    use bbbv::Conditions;
    use bbbv::Density;
    use bbbv::Field;
    use bbbv::FirstClick;
    use bbbv::Format;
    use bbbv::Method;
    use bbbv::Metric;
    use bbbv::MineSymbol;
    use bbbv::Outcome;
    use bbbv::Pattern;
    use bbbv::Player;
    use bbbv::Runner;
    use bbbv::SearchMethod;
    use bbbv::Shard;
    use bbbv::Size;
    use bbbv::Spec;
    use bbbv::ValueRange;
    use bbbv::Writer;
    use bbbv::formats;
    use bbbv::generate;
    use bbbv::play;
    use bbbv::report;
    use bbbv::study;
    mod iter_type {
        const fn has_its_traits<
            T: Iterator<Item = std::result::Result<u8, bbbv::Error>> + Send + Unpin + std::fmt::Debug,
        >() {
        }
        const _: () = has_its_traits::<bbbv::Iter<u8>>();
    }
    use bbbv::PositionKind;
    mod analyse_type {
        fn has_its_shape(this: &bbbv::Analyse) {
            let _: &Option<usize> = &this.mines;
            let _: &Option<char> = &this.closed;
            let _: &bool = &this.trust_flags;
            let _: &Option<u64> = &this.endgame_limit;
            let _: &Option<u64> = &this.solver_limit;
        }
        fn run(
            this: &bbbv::Analyse,
            inputs: &bbbv::Inputs,
            context: &bbbv::Context,
        ) -> bbbv::Iter<bbbv::Analysed> {
            bbbv::Analyse::run(this, inputs, context)
        }
        fn read(
            this: &bbbv::Analyse,
            inputs: &bbbv::Inputs,
            context: &bbbv::Context,
        ) -> bbbv::Result<Vec<bbbv_core::Position>> {
            bbbv::Analyse::read(this, inputs, context)
        }
        fn position(
            this: &bbbv::Analyse,
            position: &bbbv_core::Position,
            context: &bbbv::Context,
        ) -> bbbv::Result<bbbv_play::Analysis> {
            bbbv::Analyse::position(this, position, context)
        }
        fn write_text(
            this: &bbbv::Analyse,
            inputs: &bbbv::Inputs,
            colour: bool,
            out: &mut impl std::io::Write,
            context: &bbbv::Context,
        ) -> bbbv::Result {
            bbbv::Analyse::write_text(this, inputs, colour, out, context)
        }
        fn write_records(
            this: &bbbv::Analyse,
            inputs: &bbbv::Inputs,
            format: bbbv_formats::Format,
            out: &mut impl std::io::Write,
            context: &bbbv::Context,
        ) -> bbbv::Result {
            bbbv::Analyse::write_records(this, inputs, format, out, context)
        }
        fn image(
            this: &bbbv::Analyse,
            inputs: &bbbv::Inputs,
            format: bbbv_report::ImageFormat,
            context: &bbbv::Context,
        ) -> bbbv::Result<Vec<u8>> {
            bbbv::Analyse::image(this, inputs, format, context)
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
        const _: () = has_its_traits::<bbbv::Analyse>();
    }
    mod analysed_type {
        fn has_its_shape(this: &bbbv::Analysed) {
            let _: &String = &this.source;
            let _: &u64 = &this.number;
            let _: &bbbv_core::Position = &this.position;
            let _: &Option<bbbv_play::Analysis> = &this.analysis;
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
        const _: () = has_its_traits::<bbbv::Analysed>();
    }
    mod calc_type {
        fn has_its_shape(this: &bbbv::Calc) {
            let _: &Vec<bbbv_play::Metric> = &this.metrics;
            let _: &bbbv_generate::Conditions = &this.conditions;
            let _: &Option<bbbv_core::Cell> = &this.start;
            let _: &Option<u64> = &this.solver_limit;
            let _: &Option<bbbv_play::Player> = &this.player;
            let _: &bool = &this.with_moves;
            let _: &Option<std::time::Duration> = &this.time;
            let _: &Option<std::num::NonZeroU64> = &this.clicks;
        }
        fn records(
            this: &bbbv::Calc,
            inputs: &bbbv::Inputs,
            context: &bbbv::Context,
        ) -> bbbv::Iter<bbbv::Record> {
            bbbv::Calc::records(this, inputs, context)
        }
        fn write_records(
            this: &bbbv::Calc,
            inputs: &bbbv::Inputs,
            sink: &mut dyn bbbv::Sink,
            context: &bbbv::Context,
        ) -> bbbv::Result {
            bbbv::Calc::write_records(this, inputs, sink, context)
        }
        fn write_values(
            this: &bbbv::Calc,
            inputs: &bbbv::Inputs,
            out: &mut impl std::io::Write,
            context: &bbbv::Context,
        ) -> bbbv::Result {
            bbbv::Calc::write_values(this, inputs, out, context)
        }
        fn value(
            this: &bbbv::Calc,
            board: &bbbv_core::Board,
            metric: bbbv_play::Metric,
            context: &bbbv::Context,
        ) -> bbbv::Result<Option<u64>> {
            bbbv::Calc::value(this, board, metric, context)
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
        const _: () = has_its_traits::<bbbv::Calc>();
    }
    fn convert(
        inputs: &bbbv::Inputs,
        sink: &mut dyn bbbv::Sink,
        context: &bbbv::Context,
    ) -> bbbv::Result {
        bbbv::convert(inputs, sink, context)
    }
    fn numbers(
        inputs: &bbbv::Inputs,
        out: &mut impl std::io::Write,
        context: &bbbv::Context,
    ) -> bbbv::Result {
        bbbv::numbers(inputs, out, context)
    }
    mod show_type {
        fn has_its_shape(this: &bbbv::Show) {
            let _: &Option<u64> = &this.position;
            let _: &Option<bbbv_core::Cell> = &this.start;
            let _: &Option<bbbv_play::Player> = &this.player;
            let _: &bool = &this.with_moves;
            let _: &Option<u64> = &this.solver_limit;
        }
        fn image(
            this: &bbbv::Show,
            inputs: &bbbv::Inputs,
            format: bbbv_report::ImageFormat,
            context: &bbbv::Context,
        ) -> bbbv::Result<Vec<u8>> {
            bbbv::Show::image(this, inputs, format, context)
        }
        fn write_text(
            this: &bbbv::Show,
            inputs: &bbbv::Inputs,
            colour: bool,
            out: &mut impl std::io::Write,
            context: &bbbv::Context,
        ) -> bbbv::Result {
            bbbv::Show::write_text(this, inputs, colour, out, context)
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
        const _: () = has_its_traits::<bbbv::Show>();
    }
    fn load_font(path: &std::path::Path) -> bbbv::Result<bbbv_report::Font> {
        bbbv::load_font(path)
    }
    fn plot(
        outcomes: &[bbbv_study::Outcome],
        plot: &bbbv_report::Plot,
        format: bbbv_report::ImageFormat,
        context: &bbbv::Context,
    ) -> bbbv::Result<Vec<u8>> {
        bbbv::plot(outcomes, plot, format, context)
    }
    mod generate_type {
        fn has_its_shape(this: &bbbv::Generate) {
            let _: &bbbv::Description = &this.boards;
            let _: &u64 = &this.count;
            let _: &Option<u64> = &this.seed;
            let _: &u64 = &this.start_index;
            let _: &bbbv_generate::Conditions = &this.conditions;
            let _: &Option<bbbv_generate::SearchMethod> = &this.method;
            let _: &Vec<bbbv_play::Metric> = &this.metrics;
            let _: &Option<bbbv_generate::Pattern> = &this.pattern;
            let _: &Option<u64> = &this.max_attempts;
            let _: &Option<u64> = &this.memory_limit;
            let _: &Option<u64> = &this.solver_limit;
            let _: &Option<bbbv_play::Player> = &this.player;
        }
        fn new(boards: impl Into<bbbv::Description>) -> bbbv::Generate {
            bbbv::Generate::new(boards)
        }
        fn records(this: &bbbv::Generate, context: &bbbv::Context) -> bbbv::Iter<bbbv::Record> {
            bbbv::Generate::records(this, context)
        }
        fn write(
            this: &bbbv::Generate,
            sink: &mut dyn bbbv::Sink,
            context: &bbbv::Context,
        ) -> bbbv::Result {
            bbbv::Generate::write(this, sink, context)
        }
        fn each_board(
            this: &bbbv::Generate,
            context: &bbbv::Context,
            take: impl FnMut(bbbv_core::Board, Option<bbbv_core::Cell>) -> bbbv::Result,
        ) -> bbbv::Result {
            bbbv::Generate::each_board(this, context, take)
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
        const _: () = has_its_traits::<bbbv::Generate>();
    }
    mod positions_type {
        fn has_its_shape(this: &bbbv::Positions) {
            let _: &bbbv::Description = &this.boards;
            let _: &u64 = &this.count;
            let _: &Option<u64> = &this.seed;
            let _: &u64 = &this.start_index;
            let _: &bbbv_generate::PositionKind = &this.kind;
            let _: &Option<u64> = &this.max_attempts;
            let _: &Option<u64> = &this.endgame_limit;
            let _: &Option<u64> = &this.solver_limit;
        }
        fn new(boards: impl Into<bbbv::Description>) -> bbbv::Positions {
            bbbv::Positions::new(boards)
        }
        fn puzzles(this: &bbbv::Positions, context: &bbbv::Context) -> bbbv::Iter<bbbv::Puzzle> {
            bbbv::Positions::puzzles(this, context)
        }
        fn write(
            this: &bbbv::Positions,
            out: &mut impl std::io::Write,
            context: &bbbv::Context,
        ) -> bbbv::Result {
            bbbv::Positions::write(this, out, context)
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
        const _: () = has_its_traits::<bbbv::Positions>();
    }
    mod puzzle_type {
        fn has_its_shape(this: &bbbv::Puzzle) {
            let _: &bbbv_core::Position = &this.position;
            let _: &bbbv_play::Analysis = &this.analysis;
            let _: &Option<bbbv_play::Logic> = &this.logic;
            let _: &bbbv_core::Board = &this.board;
            let _: &bbbv_core::Cell = &this.start;
            let _: &u64 = &this.index;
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
        const _: () = has_its_traits::<bbbv::Puzzle>();
    }
    mod rank_type {
        fn has_its_shape(this: &bbbv::Rank) {
            let _: &Option<bbbv_core::FirstClick> = &this.first_click;
            let _: &u64 = &this.seed;
        }
        fn ranks(
            this: &bbbv::Rank,
            inputs: &bbbv::Inputs,
            context: &bbbv::Context,
        ) -> bbbv::Iter<(bbbv::Entry, bbbv_study::Rank)> {
            bbbv::Rank::ranks(this, inputs, context)
        }
        fn write_records(
            this: &bbbv::Rank,
            inputs: &bbbv::Inputs,
            sink: &mut dyn bbbv::Sink,
            context: &bbbv::Context,
        ) -> bbbv::Result {
            bbbv::Rank::write_records(this, inputs, sink, context)
        }
        fn write_sentences(
            this: &bbbv::Rank,
            inputs: &bbbv::Inputs,
            out: &mut impl std::io::Write,
            context: &bbbv::Context,
        ) -> bbbv::Result {
            bbbv::Rank::write_sentences(this, inputs, out, context)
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
        const _: () = has_its_traits::<bbbv::Rank>();
    }
    mod answer_type {
        fn has_its_shape(this: &bbbv::Answer) {
            let _: &bbbv_study::Outcome = &this.outcome;
            let _: &Option<bbbv_study::Sample> = &this.shard;
            let _: &Option<bbbv::Error> = &this.shortfall;
            let _: &Vec<bbbv::Message> = &this.remarks;
        }
        fn write_csv(this: &bbbv::Answer, out: impl std::io::Write) -> bbbv::Result {
            bbbv::Answer::write_csv(this, out)
        }
        fn summarise(this: &bbbv::Answer, context: &bbbv::Context) {
            bbbv::Answer::summarise(this, context)
        }
        const fn has_its_traits<T: Send + Sync + Unpin + std::fmt::Debug>() {}
        const _: () = has_its_traits::<bbbv::Answer>();
    }
    mod densities_type {
        fn has_its_shape(this: &bbbv::Densities) {
            let _: fn(std::ops::RangeInclusive<bbbv_generate::Density>) -> bbbv::Densities =
                bbbv::Densities::Range;
            let _: fn(Vec<bbbv_generate::Density>) -> bbbv::Densities = bbbv::Densities::List;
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
                + std::panic::UnwindSafe
                + std::str::FromStr<Err = bbbv_generate::DensityError>,
        >() {
        }
        const _: () = has_its_traits::<bbbv::Densities>();
    }
    mod dist_type {
        fn has_its_shape(this: &bbbv::Dist) {
            let _: &bbbv::Description = &this.boards;
            let _: &bbbv::Study = &this.study;
            let _: &Option<bbbv_play::Metric> = &this.metric2;
            let _: &bbbv_generate::ValueRange = &this.range;
        }
        fn new(boards: impl Into<bbbv::Description>) -> bbbv::Dist {
            bbbv::Dist::new(boards)
        }
        fn run(this: &bbbv::Dist, context: &bbbv::Context) -> bbbv::Result<bbbv::Answer> {
            bbbv::Dist::run(this, context)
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
        const _: () = has_its_traits::<bbbv::Dist>();
    }
    mod dist_of_inputs_type {
        fn has_its_shape(this: &bbbv::DistOfInputs) {
            let _: &bbbv_play::Metric = &this.metric;
            let _: &Option<bbbv_play::Metric> = &this.metric2;
            let _: &bbbv_generate::Conditions = &this.conditions;
            let _: &bbbv_generate::ValueRange = &this.range;
            let _: &Option<bbbv_core::Cell> = &this.start;
            let _: &Option<u64> = &this.solver_limit;
            let _: &Option<bbbv_play::Player> = &this.player;
        }
        fn run(
            this: &bbbv::DistOfInputs,
            inputs: &bbbv::Inputs,
            context: &bbbv::Context,
        ) -> bbbv::Result<bbbv::Answer> {
            bbbv::DistOfInputs::run(this, inputs, context)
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
        const _: () = has_its_traits::<bbbv::DistOfInputs>();
    }
    mod study_type {
        fn has_its_shape(this: &bbbv::Study) {
            let _: &bbbv_play::Metric = &this.metric;
            let _: &bbbv_generate::Conditions = &this.conditions;
            let _: &bbbv_study::Method = &this.method;
            let _: &Option<u64> = &this.samples;
            let _: &Option<u64> = &this.seed;
            let _: &Option<bbbv_study::Shard> = &this.shard;
            let _: &Option<std::path::PathBuf> = &this.checkpoint;
            let _: &Option<u64> = &this.memory_limit;
            let _: &Option<f64> = &this.accuracy;
            let _: &Option<u64> = &this.max_moves;
            let _: &Option<u64> = &this.solver_limit;
            let _: &Option<bbbv_play::Player> = &this.player;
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
        const _: () = has_its_traits::<bbbv::Study>();
    }
    mod sweep_type {
        fn has_its_shape(this: &bbbv::Sweep) {
            let _: &bbbv::Description = &this.boards;
            let _: &bbbv::Study = &this.study;
            let _: &bbbv::Densities = &this.densities;
            let _: &Option<bbbv_generate::Density> = &this.step;
            let _: &bool = &this.histogram;
        }
        fn new(boards: impl Into<bbbv::Description>) -> bbbv::Sweep {
            bbbv::Sweep::new(boards)
        }
        fn run(this: &bbbv::Sweep, context: &bbbv::Context) -> bbbv::Result<bbbv::Answer> {
            bbbv::Sweep::run(this, context)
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
        const _: () = has_its_traits::<bbbv::Sweep>();
    }
    fn merge(shards: &bbbv::Inputs) -> bbbv::Result<bbbv::Answer> {
        bbbv::merge(shards)
    }
    mod context_type {
        fn new(runner: bbbv_generate::Runner) -> bbbv::Context {
            bbbv::Context::new(runner)
        }
        fn on_notice(
            this: bbbv::Context,
            listener: impl Fn(bbbv::Notice) + Send + Sync + 'static,
        ) -> bbbv::Context {
            bbbv::Context::on_notice(this, listener)
        }
        fn seed_or_fresh(this: &bbbv::Context, seed: Option<u64>) -> u64 {
            bbbv::Context::seed_or_fresh(this, seed)
        }
        const fn has_its_traits<T: Clone + Default + Send + Sync + Unpin + std::fmt::Debug>() {}
        const _: () = has_its_traits::<bbbv::Context>();
    }
    mod notice_type {
        fn has_its_shape(this: &bbbv::Notice) {
            let _: fn(u64) -> bbbv::Notice = bbbv::Notice::FreshSeed;
            let _: fn(bbbv::Message) -> bbbv::Notice = bbbv::Notice::Account;
            let _: fn(bbbv::Message) -> bbbv::Notice = bbbv::Notice::Note;
            let _: fn(bbbv::Message) -> bbbv::Notice = bbbv::Notice::Warning;
            let _: fn(bbbv::Error) -> bbbv::Notice = bbbv::Notice::BadInput;
        }
        const fn has_its_traits<T: Send + Sync + Unpin + std::fmt::Debug>() {}
        const _: () = has_its_traits::<bbbv::Notice>();
    }
    mod description_type {
        fn has_its_shape(this: &bbbv::Description) {
            let _: &Option<bbbv::Level> = &this.level;
            let _: &Option<usize> = &this.rows;
            let _: &Option<usize> = &this.cols;
            let _: &Option<usize> = &this.mines;
            let _: &Option<bbbv_generate::Density> = &this.density;
            let _: &bool = &this.bernoulli;
            let _: &Option<bbbv_core::FirstClick> = &this.first_click;
        }
        fn size(this: &bbbv::Description) -> bbbv::Result<bbbv_core::Size> {
            bbbv::Description::size(this)
        }
        const fn has_its_traits<
            T: Clone
                + Default
                + Eq
                + From<bbbv::Level>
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
        const _: () = has_its_traits::<bbbv::Description>();
    }
    mod level_type {
        fn has_its_shape(this: &bbbv::Level) {
            _ = bbbv::Level::Beginner;
            _ = bbbv::Level::Beginner8;
            _ = bbbv::Level::Intermediate;
            _ = bbbv::Level::Expert;
        }
        const ALL: &[bbbv::Level] = bbbv::Level::ALL;
        fn name(this: bbbv::Level) -> &'static str {
            bbbv::Level::name(this)
        }
        fn spec(this: bbbv::Level) -> bbbv_generate::Spec {
            bbbv::Level::spec(this)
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
        const _: () = has_its_traits::<bbbv::Level>();
    }
    mod error_type {
        fn kind(this: &bbbv::Error) -> bbbv::ErrorKind {
            bbbv::Error::kind(this)
        }
        fn message(this: &bbbv::Error) -> &bbbv::Message {
            bbbv::Error::message(this)
        }
        fn leaves_partial_result(this: &bbbv::Error) -> bool {
            bbbv::Error::leaves_partial_result(this)
        }
        const fn has_its_traits<
            T: From<bbbv_formats::WriteError>
                + From<bbbv_judge::JudgeError>
                + From<std::io::Error>
                + Send
                + Sync
                + Unpin
                + std::error::Error
                + std::fmt::Debug
                + std::fmt::Display,
        >() {
        }
        const _: () = has_its_traits::<bbbv::Error>();
    }
    mod error_kind_type {
        fn has_its_shape(this: &bbbv::ErrorKind) {
            _ = bbbv::ErrorKind::Data;
            _ = bbbv::ErrorKind::BadInputs;
            _ = bbbv::ErrorKind::Usage;
            _ = bbbv::ErrorKind::Target;
            _ = bbbv::ErrorKind::Interrupted;
            _ = bbbv::ErrorKind::OutputClosed;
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
        const _: () = has_its_traits::<bbbv::ErrorKind>();
    }
    use bbbv::Result;
    mod entry_type {
        fn has_its_shape(this: &bbbv::Entry) {
            let _: &bbbv_core::Board = &this.board;
            let _: &std::sync::Arc<str> = &this.source;
            let _: &u64 = &this.position;
            let _: &bbbv_formats::Origin = &this.origin;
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
        const _: () = has_its_traits::<bbbv::Entry>();
    }
    mod inputs_type {
        fn has_its_shape(this: &bbbv::Inputs) {
            let _: &Option<bbbv_formats::Format> = &this.from;
            let _: &Option<bool> = &this.header;
            let _: &Option<bbbv_formats::MineSymbol> = &this.mine;
        }
        fn outcomes(this: &bbbv::Inputs) -> bbbv::Result<Vec<bbbv_study::Outcome>> {
            bbbv::Inputs::outcomes(this)
        }
        fn files(paths: impl IntoIterator<Item = impl Into<std::path::PathBuf>>) -> bbbv::Inputs {
            bbbv::Inputs::files(paths)
        }
        fn bytes(content: impl Into<Vec<u8>>) -> bbbv::Inputs {
            bbbv::Inputs::bytes(content)
        }
        fn boards(boards: impl IntoIterator<Item = bbbv_core::Board>) -> bbbv::Inputs {
            bbbv::Inputs::boards(boards)
        }
        fn boards_with_start(
            boards: impl IntoIterator<Item = bbbv_core::Board>,
            start: Option<bbbv_core::Cell>,
        ) -> bbbv::Inputs {
            bbbv::Inputs::boards_with_start(boards, start)
        }
        fn and(this: bbbv::Inputs, more: bbbv::Inputs) -> bbbv::Inputs {
            bbbv::Inputs::and(this, more)
        }
        fn entries(this: &bbbv::Inputs, context: &bbbv::Context) -> bbbv::Iter<bbbv::Entry> {
            bbbv::Inputs::entries(this, context)
        }
        fn single(
            this: &bbbv::Inputs,
            position: Option<u64>,
            context: &bbbv::Context,
        ) -> bbbv::Result<bbbv::Entry> {
            bbbv::Inputs::single(this, position, context)
        }
        fn paths(this: &bbbv::Inputs) -> impl Iterator<Item = &std::path::Path> {
            bbbv::Inputs::paths(this)
        }
        fn has_stdin(this: &bbbv::Inputs) -> bool {
            bbbv::Inputs::has_stdin(this)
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
        const _: () = has_its_traits::<bbbv::Inputs>();
    }
    mod message_type {
        fn worded(this: &bbbv::Message, spell: impl Fn(bbbv::Setting<'_>) -> String) -> String {
            bbbv::Message::worded(this, spell)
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
        const _: () = has_its_traits::<bbbv::Message>();
    }
    mod setting_type {
        fn has_its_shape<'a>(this: &bbbv::Setting<'a>) {
            let _: &&'a str = &this.name;
            let _: &Option<&'a str> = &this.value;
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
        const _: () = has_its_traits::<bbbv::Setting<'static>>();
    }
    mod record_type {
        fn has_its_shape(this: &bbbv::Record) {
            let _: &bbbv_core::Board = &this.board;
            let _: &Option<bbbv_core::Cell> = &this.start;
            let _: &bbbv_formats::Columns = &this.columns;
        }
        fn get<'this>(
            this: &'this bbbv::Record,
            name: &str,
        ) -> Option<&'this bbbv_formats::Field<'static>> {
            bbbv::Record::get(this, name)
        }
        fn count(this: &bbbv::Record, name: &str) -> Option<u64> {
            bbbv::Record::count(this, name)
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
        const _: () = has_its_traits::<bbbv::Record>();
    }
    struct OwnSink;
    impl bbbv::Sink for OwnSink {
        fn format(self: &Self) -> bbbv_formats::Format {
            unreachable!()
        }
        fn check_fit(
            self: &Self,
            size: bbbv_core::Size,
            count: u64,
        ) -> std::result::Result<(), bbbv_formats::WriteError> {
            unreachable!()
        }
        fn put(self: &mut Self, record: &bbbv::Record) -> bbbv::Result {
            unreachable!()
        }
        fn flush(self: &mut Self) -> bbbv::Result {
            unreachable!()
        }
    }
    fn long_version() -> String {
        bbbv::long_version()
    }
}

mod core_crate {
    mod oracle_module {
        mod role_type {
            fn has_its_shape(this: &bbbv_core::oracle::Role) {
                _ = bbbv_core::oracle::Role::Mine;
                let _: fn(u32) -> bbbv_core::oracle::Role = bbbv_core::oracle::Role::Blank;
                _ = bbbv_core::oracle::Role::Border;
                let _: fn(u32) -> bbbv_core::oracle::Role = bbbv_core::oracle::Role::Lone;
                let (bbbv_core::oracle::Role::Mine { .. }
                | bbbv_core::oracle::Role::Blank { .. }
                | bbbv_core::oracle::Role::Border { .. }
                | bbbv_core::oracle::Role::Lone { .. }) = this;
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
            const _: () = has_its_traits::<bbbv_core::oracle::Role>();
        }
        fn roles(board: &bbbv_core::Board) -> Vec<bbbv_core::oracle::Role> {
            bbbv_core::oracle::roles(board)
        }
        fn metrics(board: &bbbv_core::Board) -> bbbv_core::Metrics {
            bbbv_core::oracle::metrics(board)
        }
    }
    mod board_type {
        fn from_words(size: bbbv_core::Size, words: Vec<u64>) -> bbbv_core::Board {
            bbbv_core::Board::from_words(size, words)
        }
        fn words(this: &bbbv_core::Board) -> &[u64] {
            bbbv_core::Board::words(this)
        }
    }
    mod first_click_type {
        fn has_its_shape(this: &bbbv_core::FirstClick) {
            let _: fn(bbbv_core::Cell) -> bbbv_core::FirstClick = bbbv_core::FirstClick::Safe;
            let _: fn(bbbv_core::Cell) -> bbbv_core::FirstClick = bbbv_core::FirstClick::Opening;
        }
        fn cell(this: bbbv_core::FirstClick) -> bbbv_core::Cell {
            bbbv_core::FirstClick::cell(this)
        }
        fn name(this: bbbv_core::FirstClick) -> &'static str {
            bbbv_core::FirstClick::name(this)
        }
        fn clear_cells(this: bbbv_core::FirstClick, size: bbbv_core::Size) -> Vec<bbbv_core::Cell> {
            bbbv_core::FirstClick::clear_cells(this, size)
        }
        fn holds_on(this: bbbv_core::FirstClick, board: &bbbv_core::Board) -> bool {
            bbbv_core::FirstClick::holds_on(this, board)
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
        const _: () = has_its_traits::<bbbv_core::FirstClick>();
    }
    mod position_type {
        fn from_fn(
            size: bbbv_core::Size,
            mines: usize,
            seen: impl FnMut(bbbv_core::Cell) -> bbbv_core::Seen,
        ) -> bbbv_core::Position {
            bbbv_core::Position::from_fn(size, mines, seen)
        }
        fn size(this: &bbbv_core::Position) -> bbbv_core::Size {
            bbbv_core::Position::size(this)
        }
        fn mines(this: &bbbv_core::Position) -> usize {
            bbbv_core::Position::mines(this)
        }
        fn cells(this: &bbbv_core::Position) -> &[bbbv_core::Seen] {
            bbbv_core::Position::cells(this)
        }
        fn seen(this: &bbbv_core::Position, cell: bbbv_core::Cell) -> bbbv_core::Seen {
            bbbv_core::Position::seen(this, cell)
        }
        fn set(this: &mut bbbv_core::Position, cell: bbbv_core::Cell, seen: bbbv_core::Seen) {
            bbbv_core::Position::set(this, cell, seen)
        }
        fn closed(this: &bbbv_core::Position) -> impl Iterator<Item = bbbv_core::Cell> {
            bbbv_core::Position::closed(this)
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
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_core::Position>();
    }
    mod seen_type {
        fn has_its_shape(this: &bbbv_core::Seen) {
            let _: fn(u8) -> bbbv_core::Seen = bbbv_core::Seen::Open;
            _ = bbbv_core::Seen::Closed;
            _ = bbbv_core::Seen::Flag;
            let (bbbv_core::Seen::Open { .. }
            | bbbv_core::Seen::Closed { .. }
            | bbbv_core::Seen::Flag { .. }) = this;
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
        const _: () = has_its_traits::<bbbv_core::Seen>();
    }
}

mod formats_crate {
    mod table_module {
        mod table_type {
            fn open<'a>(
                source: impl std::io::Read + 'a,
                key: &str,
            ) -> std::result::Result<Option<bbbv_formats::table::Table<'a>>, bbbv_formats::ReadError>
            {
                bbbv_formats::table::Table::open(source, key)
            }
            fn has<'a>(this: &bbbv_formats::table::Table<'a>, name: &str) -> bool {
                bbbv_formats::table::Table::has(this, name)
            }
            fn next_place<'a>(this: &bbbv_formats::table::Table<'a>) -> bbbv_formats::Place {
                bbbv_formats::table::Table::next_place(this)
            }
            fn next_row<'a>(
                this: &mut bbbv_formats::table::Table<'a>,
            ) -> std::result::Result<Option<bbbv_formats::table::Row>, bbbv_formats::ReadError>
            {
                bbbv_formats::table::Table::next_row(this)
            }
            const fn has_its_traits<T: Unpin>() {}
            const _: () = has_its_traits::<bbbv_formats::table::Table<'static>>();
        }
        mod row_type {
            fn place(this: &bbbv_formats::table::Row) -> bbbv_formats::Place {
                bbbv_formats::table::Row::place(this)
            }
            fn has(this: &bbbv_formats::table::Row, name: &str) -> bool {
                bbbv_formats::table::Row::has(this, name)
            }
            fn get<'a>(
                this: &'a bbbv_formats::table::Row,
                name: &'a str,
            ) -> Option<bbbv_formats::table::Value<'a>> {
                bbbv_formats::table::Row::get(this, name)
            }
            fn require<'a>(
                this: &'a bbbv_formats::table::Row,
                name: &'a str,
            ) -> std::result::Result<bbbv_formats::table::Value<'a>, bbbv_formats::ReadError>
            {
                bbbv_formats::table::Row::require(this, name)
            }
            const fn has_its_traits<
                T: Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe,
            >() {
            }
            const _: () = has_its_traits::<bbbv_formats::table::Row>();
        }
        mod value_type {
            fn has_its_shape<'a>(this: &bbbv_formats::table::Value<'a>) {
                let _: &&'a str = &this.text;
                let _: &bbbv_formats::Place = &this.place;
            }
            fn error<'a>(
                this: bbbv_formats::table::Value<'a>,
                cause: impl std::fmt::Display,
            ) -> bbbv_formats::ReadError {
                bbbv_formats::table::Value::error(this, cause)
            }
            fn plain_number<'a>(this: bbbv_formats::table::Value<'a>) -> String {
                bbbv_formats::table::Value::plain_number(this)
            }
            fn number<'a>(
                this: bbbv_formats::table::Value<'a>,
            ) -> std::result::Result<f64, bbbv_formats::ReadError> {
                bbbv_formats::table::Value::number(this)
            }
            fn digits<'a>(this: bbbv_formats::table::Value<'a>) -> Option<String> {
                bbbv_formats::table::Value::digits(this)
            }
            fn exact<'a, T: std::str::FromStr>(
                this: bbbv_formats::table::Value<'a>,
            ) -> std::result::Result<T, bbbv_formats::ReadError> {
                bbbv_formats::table::Value::exact(this)
            }
            fn whole<'a>(
                this: bbbv_formats::table::Value<'a>,
            ) -> std::result::Result<u64, bbbv_formats::ReadError> {
                bbbv_formats::table::Value::whole(this)
            }
            const fn has_its_traits<
                T: Clone
                    + Copy
                    + Send
                    + Sync
                    + Unpin
                    + std::panic::RefUnwindSafe
                    + std::panic::UnwindSafe,
            >() {
            }
            const _: () = has_its_traits::<bbbv_formats::table::Value<'static>>();
        }
        fn write(
            out: impl std::io::Write,
            names: &[&str],
            rows: impl Iterator<Item = Vec<String>>,
        ) -> std::io::Result<()> {
            bbbv_formats::table::write(out, names, rows)
        }
    }
    fn read_text(
        source: impl std::io::Read,
    ) -> std::result::Result<String, bbbv_formats::ReadError> {
        bbbv_formats::read_text(source)
    }
    mod place_type {
        fn error(
            this: bbbv_formats::Place,
            cause: impl std::fmt::Display,
        ) -> bbbv_formats::ReadError {
            bbbv_formats::Place::error(this, cause)
        }
    }
    mod read_error_type {
        fn has_its_shape(this: &bbbv_formats::ReadError) {
            let _: fn(std::io::Error) -> bbbv_formats::ReadError = bbbv_formats::ReadError::Io;
            if let bbbv_formats::ReadError::Invalid { place, cause, remedy, .. } = this {
                let _: &bbbv_formats::Place = place;
                let _: &String = cause;
                let _: &Option<bbbv_formats::Remedy> = remedy;
            }
        }
        fn remedy(this: &bbbv_formats::ReadError) -> Option<&bbbv_formats::Remedy> {
            bbbv_formats::ReadError::remedy(this)
        }
    }
    mod remedy_type {
        fn has_its_shape(this: &bbbv_formats::Remedy) {
            _ = bbbv_formats::Remedy::SayHeader;
            let _: fn(Vec<bbbv_formats::Format>) -> bbbv_formats::Remedy =
                bbbv_formats::Remedy::NameFormat;
            _ = bbbv_formats::Remedy::NameMine;
            _ = bbbv_formats::Remedy::KeepBoards;
            _ = bbbv_formats::Remedy::GiveMines;
            _ = bbbv_formats::Remedy::NameClosed;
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
        const _: () = has_its_traits::<bbbv_formats::Remedy>();
    }
    mod format_type {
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
            _ = bbbv_formats::Format::Mine;
            _ = bbbv_formats::Format::Board;
            _ = bbbv_formats::Format::Counted;
        }
        fn holds_start(this: bbbv_formats::Format) -> bool {
            bbbv_formats::Format::holds_start(this)
        }
    }
    mod mine_symbol_type {
        const fn has_its_traits<
            T: Clone
                + Eq
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe
                + std::str::FromStr<Err = bbbv_formats::MineSymbolError>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_formats::MineSymbol>();
    }
    mod mine_symbol_error_type {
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
        const _: () = has_its_traits::<bbbv_formats::MineSymbolError>();
    }
    mod position_reader_type {
        fn new<'a>(source: impl std::io::Read + 'a) -> bbbv_formats::PositionReader<'a> {
            bbbv_formats::PositionReader::new(source)
        }
        fn mines<'a>(
            this: bbbv_formats::PositionReader<'a>,
            mines: usize,
        ) -> bbbv_formats::PositionReader<'a> {
            bbbv_formats::PositionReader::mines(this, mines)
        }
        fn closed<'a>(
            this: bbbv_formats::PositionReader<'a>,
            symbol: char,
        ) -> bbbv_formats::PositionReader<'a> {
            bbbv_formats::PositionReader::closed(this, symbol)
        }
        const fn has_its_traits<
            T: Iterator<Item = std::result::Result<bbbv_core::Position, bbbv_formats::ReadError>>
                + Unpin,
        >() {
        }
        const _: () = has_its_traits::<bbbv_formats::PositionReader<'static>>();
    }
    mod reader_type {
        fn mine<'a>(
            this: bbbv_formats::Reader<'a>,
            symbol: bbbv_formats::MineSymbol,
        ) -> bbbv_formats::Reader<'a> {
            bbbv_formats::Reader::mine(this, symbol)
        }
        fn origin<'this, 'a>(this: &'this bbbv_formats::Reader<'a>) -> &'this bbbv_formats::Origin {
            bbbv_formats::Reader::origin(this)
        }
    }
    use bbbv_formats::Columns;
    mod field_type {
        fn has_its_shape<'a>(this: &bbbv_formats::Field<'a>) {
            _ = bbbv_formats::Field::Empty;
            let _: fn(u64) -> bbbv_formats::Field<'a> = bbbv_formats::Field::Count;
            let _: fn(std::borrow::Cow<'a, str>) -> bbbv_formats::Field<'a> =
                bbbv_formats::Field::Decimal;
            let _: fn(std::borrow::Cow<'a, str>) -> bbbv_formats::Field<'a> =
                bbbv_formats::Field::Text;
            let _: fn(std::borrow::Cow<'a, str>) -> bbbv_formats::Field<'a> =
                bbbv_formats::Field::Path;
            let _: fn(std::borrow::Cow<'a, str>) -> bbbv_formats::Field<'a> =
                bbbv_formats::Field::Words;
        }
    }
    mod origin_type {
        fn start(this: &bbbv_formats::Origin) -> Option<bbbv_core::Cell> {
            bbbv_formats::Origin::start(this)
        }
        fn first_click(this: &bbbv_formats::Origin) -> Option<bbbv_core::FirstClick> {
            bbbv_formats::Origin::first_click(this)
        }
        fn columns(this: &bbbv_formats::Origin) -> &bbbv_formats::Columns {
            bbbv_formats::Origin::columns(this)
        }
        fn with_start(this: bbbv_formats::Origin, start: bbbv_core::Cell) -> bbbv_formats::Origin {
            bbbv_formats::Origin::with_start(this, start)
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
        const _: () = has_its_traits::<bbbv_formats::Origin>();
    }
    mod table_writer_type {
        fn new<W: std::io::Write>(
            out: W,
            format: bbbv_formats::Format,
        ) -> std::result::Result<bbbv_formats::TableWriter<W>, bbbv_formats::WriteError> {
            bbbv_formats::TableWriter::new(out, format)
        }
        fn write<W: std::io::Write>(
            this: &mut bbbv_formats::TableWriter<W>,
            row: &[(&str, bbbv_formats::Field<'_>)],
        ) -> std::result::Result<(), bbbv_formats::WriteError> {
            bbbv_formats::TableWriter::write(this, row)
        }
        fn flush<W: std::io::Write>(
            this: &mut bbbv_formats::TableWriter<W>,
        ) -> std::result::Result<(), bbbv_formats::WriteError> {
            bbbv_formats::TableWriter::flush(this)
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
        const _: () = has_its_traits::<bbbv_formats::TableWriter<std::fs::File>>();
    }
    fn figures(board: &bbbv_core::Board) -> bbbv_formats::Columns {
        bbbv_formats::figures(board)
    }
    mod writer_type {
        fn format<W: std::io::Write>(this: &bbbv_formats::Writer<W>) -> bbbv_formats::Format {
            bbbv_formats::Writer::format(this)
        }
        fn check_fit<W: std::io::Write>(
            this: &bbbv_formats::Writer<W>,
            size: bbbv_core::Size,
            count: u64,
        ) -> std::result::Result<(), bbbv_formats::WriteError> {
            bbbv_formats::Writer::check_fit(this, size, count)
        }
        fn write_record<W: std::io::Write>(
            this: &mut bbbv_formats::Writer<W>,
            board: &bbbv_core::Board,
            columns: &[(&str, bbbv_formats::Field<'_>)],
        ) -> std::result::Result<(), bbbv_formats::WriteError> {
            bbbv_formats::Writer::write_record(this, board, columns)
        }
        fn write_header_alone<W: std::io::Write>(
            this: &mut bbbv_formats::Writer<W>,
            columns: &[(&str, bbbv_formats::Field<'_>)],
        ) -> std::result::Result<(), bbbv_formats::WriteError> {
            bbbv_formats::Writer::write_header_alone(this, columns)
        }
    }
}

mod generate_crate {
    mod walk_module {
        const MAX_CELLS: usize = bbbv_generate::walk::MAX_CELLS;
        fn serves(spec: bbbv_generate::Spec) -> bool {
            bbbv_generate::walk::serves(spec)
        }
        mod walker_type {
            fn new(
                spec: bbbv_generate::Spec,
                seed: u64,
                index: u64,
            ) -> bbbv_generate::walk::Walker {
                bbbv_generate::walk::Walker::new(spec, seed, index)
            }
            fn bbbv(this: &bbbv_generate::walk::Walker) -> i64 {
                bbbv_generate::walk::Walker::bbbv(this)
            }
            fn work(this: &bbbv_generate::walk::Walker) -> u64 {
                bbbv_generate::walk::Walker::work(this)
            }
            fn board(this: &bbbv_generate::walk::Walker) -> bbbv_core::Board {
                bbbv_generate::walk::Walker::board(this)
            }
            fn step(this: &mut bbbv_generate::walk::Walker, cost: impl Fn(i64) -> f64) {
                bbbv_generate::walk::Walker::step(this, cost)
            }
            const fn has_its_traits<
                T: Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe,
            >() {
            }
            const _: () = has_its_traits::<bbbv_generate::walk::Walker>();
        }
    }
    use bbbv_generate::FirstClick;
    use bbbv_generate::Player;
    use bbbv_generate::oracle;
    mod condition_type {
        fn new(
            metric: bbbv_play::Metric,
            values: impl std::ops::RangeBounds<u64>,
        ) -> bbbv_generate::Condition {
            bbbv_generate::Condition::new(metric, values)
        }
        fn metric(this: &bbbv_generate::Condition) -> bbbv_play::Metric {
            bbbv_generate::Condition::metric(this)
        }
        fn values(this: &bbbv_generate::Condition) -> std::ops::RangeInclusive<u64> {
            bbbv_generate::Condition::values(this)
        }
        fn in_words(this: &bbbv_generate::Condition) -> String {
            bbbv_generate::Condition::in_words(this)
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
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe
                + std::str::FromStr<Err = bbbv_generate::ConditionError>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::Condition>();
    }
    mod condition_error_type {
        fn has_its_shape(this: &bbbv_generate::ConditionError) {
            let _: fn(String) -> bbbv_generate::ConditionError =
                bbbv_generate::ConditionError::Malformed;
            let _: fn(bbbv_play::UnknownMetric) -> bbbv_generate::ConditionError =
                bbbv_generate::ConditionError::Metric;
            let _: fn(bbbv_generate::ValueRangeError) -> bbbv_generate::ConditionError =
                bbbv_generate::ConditionError::Range;
            let _: fn(bbbv_play::Metric, String) -> bbbv_generate::ConditionError =
                bbbv_generate::ConditionError::Name;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + From<bbbv_generate::ValueRangeError>
                + From<bbbv_play::UnknownMetric>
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
        const _: () = has_its_traits::<bbbv_generate::ConditionError>();
    }
    mod conditions_type {
        fn add(this: &mut bbbv_generate::Conditions, condition: bbbv_generate::Condition) {
            bbbv_generate::Conditions::add(this, condition)
        }
        fn contradiction(this: &bbbv_generate::Conditions) -> Option<bbbv_play::Metric> {
            bbbv_generate::Conditions::contradiction(this)
        }
        fn is_empty(this: &bbbv_generate::Conditions) -> bool {
            bbbv_generate::Conditions::is_empty(this)
        }
        fn iter(
            this: &bbbv_generate::Conditions,
        ) -> impl Iterator<Item = &bbbv_generate::Condition> + Clone {
            bbbv_generate::Conditions::iter(this)
        }
        fn metrics(
            this: &bbbv_generate::Conditions,
        ) -> impl Iterator<Item = bbbv_play::Metric> + Clone {
            bbbv_generate::Conditions::metrics(this)
        }
        fn test(
            this: &bbbv_generate::Conditions,
            board: &mut bbbv_play::Subject<'_>,
        ) -> bbbv_generate::Fit {
            bbbv_generate::Conditions::test(this, board)
        }
        fn in_words(this: &bbbv_generate::Conditions) -> String {
            bbbv_generate::Conditions::in_words(this)
        }
        const fn has_its_traits<
            T: Clone
                + Default
                + Eq
                + FromIterator<bbbv_generate::Condition>
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::fmt::Display
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe
                + std::str::FromStr<Err = bbbv_generate::ConditionError>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::Conditions>();
    }
    mod fit_type {
        fn has_its_shape(this: &bbbv_generate::Fit) {
            _ = bbbv_generate::Fit::Meets;
            if let bbbv_generate::Fit::Fails { stage, value, .. } = this {
                let _: &usize = stage;
                let _: &u64 = value;
            }
            _ = bbbv_generate::Fit::Undecided;
            let (bbbv_generate::Fit::Meets { .. }
            | bbbv_generate::Fit::Fails { .. }
            | bbbv_generate::Fit::Undecided { .. }) = this;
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
        const _: () = has_its_traits::<bbbv_generate::Fit>();
    }
    mod density_type {
        fn checked_add(
            this: bbbv_generate::Density,
            other: bbbv_generate::Density,
        ) -> Option<bbbv_generate::Density> {
            bbbv_generate::Density::checked_add(this, other)
        }
    }
    use bbbv_generate::Counts;
    mod exact_type {
        const DEFAULT_MEMORY_LIMIT: u64 = bbbv_generate::Exact::DEFAULT_MEMORY_LIMIT;
        fn work(spec: bbbv_generate::Spec) -> Option<u128> {
            bbbv_generate::Exact::work(spec)
        }
        fn counts(
            this: &bbbv_generate::Exact,
            specs: &[bbbv_generate::Spec],
            metric: bbbv_play::Metric,
        ) -> std::result::Result<Vec<bbbv_generate::Counts>, bbbv_generate::ExactError> {
            bbbv_generate::Exact::counts(this, specs, metric)
        }
    }
    mod no_such_step_type {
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
        const _: () = has_its_traits::<bbbv_generate::NoSuchStep>();
    }
    mod position_kind_type {
        fn has_its_shape(this: &bbbv_generate::PositionKind) {
            let _: fn(std::ops::RangeInclusive<bbbv_play::Logic>) -> bbbv_generate::PositionKind =
                bbbv_generate::PositionKind::Safe;
            _ = bbbv_generate::PositionKind::Guess;
            _ = bbbv_generate::PositionKind::Any;
        }
        fn safe_within(
            values: std::ops::RangeInclusive<u64>,
        ) -> std::result::Result<bbbv_generate::PositionKind, bbbv_generate::NoSuchStep> {
            bbbv_generate::PositionKind::safe_within(values)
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
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_generate::PositionKind>();
    }
    mod progress_type {
        fn has_its_shape(this: &bbbv_generate::Progress) {
            let _: &u64 = &this.done;
            let _: &u64 = &this.total;
            let _: &u64 = &this.attempts;
            let _: &&'static str = &this.unit;
        }
    }
    mod runner_type {
        fn thread_count(this: &bbbv_generate::Runner) -> usize {
            bbbv_generate::Runner::thread_count(this)
        }
        fn for_playing(
            this: &bbbv_generate::Runner,
            size: bbbv_core::Size,
        ) -> bbbv_generate::Runner {
            bbbv_generate::Runner::for_playing(this, size)
        }
        fn without_progress(this: &bbbv_generate::Runner) -> bbbv_generate::Runner {
            bbbv_generate::Runner::without_progress(this)
        }
        fn measurer(
            this: &bbbv_generate::Runner,
            solver_limit: Option<u64>,
        ) -> bbbv_play::Measurer {
            bbbv_generate::Runner::measurer(this, solver_limit)
        }
        fn analyser(this: &bbbv_generate::Runner) -> bbbv_play::Analyser {
            bbbv_generate::Runner::analyser(this)
        }
        fn stopped(this: &bbbv_generate::Runner) -> bool {
            bbbv_generate::Runner::stopped(this)
        }
        fn report(
            this: &bbbv_generate::Runner,
            done: u64,
            total: u64,
            attempts: u64,
            unit: &'static str,
        ) {
            bbbv_generate::Runner::report(this, done, total, attempts, unit)
        }
        fn in_order<J: Send, R: Send, W: FnMut(J) -> R>(
            this: &bbbv_generate::Runner,
            jobs: impl Iterator<Item = J>,
            lead: usize,
            worker: impl Fn() -> W + Sync,
            consume: impl FnMut(R) -> std::ops::ControlFlow<()>,
        ) {
            bbbv_generate::Runner::in_order(this, jobs, lead, worker, consume)
        }
    }
    mod found_type {
        fn has_its_shape(this: &bbbv_generate::Found) {
            let _: &u64 = &this.index;
            let _: &bbbv_core::Board = &this.board;
            let _: &bbbv_play::Readings = &this.readings;
        }
    }
    mod search_type {
        fn can_walk_to_no_guess(this: &bbbv_generate::Search) -> bool {
            bbbv_generate::Search::can_walk_to_no_guess(this)
        }
        fn condition(
            this: bbbv_generate::Search,
            condition: bbbv_generate::Condition,
        ) -> bbbv_generate::Search {
            bbbv_generate::Search::condition(this, condition)
        }
        fn measure(
            this: bbbv_generate::Search,
            metrics: &[bbbv_play::Metric],
        ) -> bbbv_generate::Search {
            bbbv_generate::Search::measure(this, metrics)
        }
        fn target(this: &bbbv_generate::Search) -> &bbbv_generate::Target {
            bbbv_generate::Search::target(this)
        }
        fn player(this: bbbv_generate::Search, player: bbbv_play::Player) -> bbbv_generate::Search {
            bbbv_generate::Search::player(this, player)
        }
        fn mixing_percent(
            this: bbbv_generate::Search,
            mixing_percent: u32,
        ) -> bbbv_generate::Search {
            bbbv_generate::Search::mixing_percent(this, mixing_percent)
        }
    }
    mod search_error_type {
        fn has_its_shape(this: &bbbv_generate::SearchError) {
            if let bbbv_generate::SearchError::OutOfBounds {
                spec, target, metric, bounds, ..
            } = this
            {
                let _: &bbbv_generate::Spec = spec;
                let _: &Box<bbbv_generate::Target> = target;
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
                let _: &Box<bbbv_generate::Target> = target;
                let _: &u64 = attempts;
                let _: &(bbbv_play::Metric, u64) = nearest;
                let _: &bbbv_generate::Summary = summary;
            }
            if let bbbv_generate::SearchError::NoSuchBoard { spec, target, nearest, .. } = this {
                let _: &bbbv_generate::Spec = spec;
                let _: &Box<bbbv_generate::Target> = target;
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
                let _: &Box<bbbv_generate::Target> = target;
                let _: &u64 = moves;
                let _: &u64 = nearest;
                let _: &bbbv_generate::Summary = summary;
            }
            if let bbbv_generate::SearchError::Unrepaired {
                spec,
                moves,
                opened,
                safe_cells,
                summary,
                ..
            } = this
            {
                let _: &bbbv_generate::Spec = spec;
                let _: &u64 = moves;
                let _: &u64 = opened;
                let _: &u64 = safe_cells;
                let _: &bbbv_generate::Summary = summary;
            }
            if let bbbv_generate::SearchError::Unsteered {
                spec,
                target,
                moves,
                nearest,
                summary,
                ..
            } = this
            {
                let _: &bbbv_generate::Spec = spec;
                let _: &Box<bbbv_generate::Target> = target;
                let _: &u64 = moves;
                let _: &(bbbv_play::Metric, u64) = nearest;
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
    }
    mod search_method_type {
        fn has_its_shape(this: &bbbv_generate::SearchMethod) {
            _ = bbbv_generate::SearchMethod::Rejection;
            _ = bbbv_generate::SearchMethod::Exact;
            _ = bbbv_generate::SearchMethod::Walk;
            _ = bbbv_generate::SearchMethod::NoGuessWalk;
        }
    }
    mod target_type {
        fn has_its_shape(this: &bbbv_generate::Target) {
            let _: &Option<std::ops::RangeInclusive<u64>> = &this.bbbv;
            let _: &Option<std::ops::RangeInclusive<u64>> = &this.zini;
            let _: &bool = &this.no_guess;
            let _: &bbbv_generate::Conditions = &this.others;
        }
        fn conditions(this: &bbbv_generate::Target) -> bbbv_generate::Conditions {
            bbbv_generate::Target::conditions(this)
        }
    }
    mod spec_type {
        fn with_first_click(
            this: bbbv_generate::Spec,
            first_click: bbbv_core::FirstClick,
        ) -> std::result::Result<bbbv_generate::Spec, bbbv_generate::SpecError> {
            bbbv_generate::Spec::with_first_click(this, first_click)
        }
        fn from_parts(
            size: bbbv_core::Size,
            mines: bbbv_generate::Mines,
            first_click: Option<bbbv_core::FirstClick>,
        ) -> std::result::Result<bbbv_generate::Spec, bbbv_generate::SpecError> {
            bbbv_generate::Spec::from_parts(size, mines, first_click)
        }
        fn first_click(this: bbbv_generate::Spec) -> Option<bbbv_core::FirstClick> {
            bbbv_generate::Spec::first_click(this)
        }
    }
    mod spec_error_type {
        fn has_its_shape(this: &bbbv_generate::SpecError) {
            if let bbbv_generate::SpecError::TooManyMines {
                size, mines, room, first_click, ..
            } = this
            {
                let _: &bbbv_core::Size = size;
                let _: &usize = mines;
                let _: &usize = room;
                let _: &Option<bbbv_core::FirstClick> = first_click;
            }
            if let bbbv_generate::SpecError::ClickOffBoard { size, cell, .. } = this {
                let _: &bbbv_core::Size = size;
                let _: &bbbv_core::Cell = cell;
            }
        }
    }
    mod stream_type {
        fn position(
            this: &bbbv_generate::Stream,
            index: u64,
            kind: &bbbv_generate::PositionKind,
            analyser: &mut bbbv_play::Analyser,
        ) -> std::result::Result<
            Option<(bbbv_core::Position, Option<bbbv_play::Logic>)>,
            bbbv_play::AnalysisError,
        > {
            bbbv_generate::Stream::position(this, index, kind, analyser)
        }
    }
    mod count_error_type {
        fn has_its_shape(this: &bbbv_generate::CountError) {
            _ = bbbv_generate::CountError::Malformed;
            _ = bbbv_generate::CountError::TooLarge;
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
        const _: () = has_its_traits::<bbbv_generate::CountError>();
    }
    fn parse_count(text: &str) -> std::result::Result<u64, bbbv_generate::CountError> {
        bbbv_generate::parse_count(text)
    }
}

mod judge_crate {
    mod comparison_type {
        fn has_its_shape(this: &bbbv_judge::Comparison) {
            _ = bbbv_judge::Comparison::Lines;
            _ = bbbv_judge::Comparison::Tokens;
            _ = bbbv_judge::Comparison::Exact;
        }
        const ALL: &[bbbv_judge::Comparison] = bbbv_judge::Comparison::ALL;
        fn name(this: bbbv_judge::Comparison) -> &'static str {
            bbbv_judge::Comparison::name(this)
        }
        fn about(this: bbbv_judge::Comparison) -> &'static str {
            bbbv_judge::Comparison::about(this)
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
        const _: () = has_its_traits::<bbbv_judge::Comparison>();
    }
    mod counterexample_type {
        fn has_its_shape(this: &bbbv_judge::Counterexample) {
            let _: &bbbv_core::Board = &this.board;
            let _: &Vec<bbbv_core::Board> = &this.boards;
            let _: &bbbv_judge::CaseResult = &this.result;
            let _: &bool = &this.is_minimal;
        }
    }
    mod language_type {
        fn has_its_shape(this: &bbbv_judge::Language) {
            _ = bbbv_judge::Language::C;
            _ = bbbv_judge::Language::Cpp;
            _ = bbbv_judge::Language::Rust;
            _ = bbbv_judge::Language::Java;
            _ = bbbv_judge::Language::Python;
        }
        const ALL: &[bbbv_judge::Language] = bbbv_judge::Language::ALL;
        fn name(this: bbbv_judge::Language) -> &'static str {
            bbbv_judge::Language::name(this)
        }
        fn extensions(this: bbbv_judge::Language) -> &'static [&'static str] {
            bbbv_judge::Language::extensions(this)
        }
        fn of(path: &std::path::Path) -> Option<bbbv_judge::Language> {
            bbbv_judge::Language::of(path)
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
        const _: () = has_its_traits::<bbbv_judge::Language>();
    }
    mod limits_type {
        const UNLIMITED: u64 = bbbv_judge::Limits::UNLIMITED;
    }
    mod score_type {
        fn has_its_shape(this: &bbbv_judge::Score) {
            let _: &f64 = &this.points;
            let _: &f64 = &this.most;
            let _: &Vec<bbbv_judge::SubtaskScore> = &this.subtasks;
        }
        fn of_case(this: &bbbv_judge::Score, name: &str) -> f64 {
            bbbv_judge::Score::of_case(this, name)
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
        const _: () = has_its_traits::<bbbv_judge::Score>();
    }
    mod solution_type {
        fn limits(this: bbbv_judge::Solution, limits: bbbv_judge::Limits) -> bbbv_judge::Solution {
            bbbv_judge::Solution::limits(this, limits)
        }
        fn comparison(
            this: bbbv_judge::Solution,
            comparison: bbbv_judge::Comparison,
        ) -> bbbv_judge::Solution {
            bbbv_judge::Solution::comparison(this, comparison)
        }
        fn file_io(this: bbbv_judge::Solution, name: &str) -> bbbv_judge::Solution {
            bbbv_judge::Solution::file_io(this, name)
        }
    }
    mod submission_type {
        fn compile(
            path: &std::path::Path,
            language: bbbv_judge::Language,
            runner: &bbbv_generate::Runner,
        ) -> std::result::Result<
            std::result::Result<bbbv_judge::Submission, String>,
            bbbv_judge::JudgeError,
        > {
            bbbv_judge::Submission::compile(path, language, runner)
        }
        fn solution(
            this: &bbbv_judge::Submission,
            limits: bbbv_judge::Limits,
        ) -> bbbv_judge::Solution {
            bbbv_judge::Submission::solution(this, limits)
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
        const _: () = has_its_traits::<bbbv_judge::Submission>();
    }
    mod subtask_score_type {
        fn has_its_shape(this: &bbbv_judge::SubtaskScore) {
            let _: &String = &this.name;
            let _: &f64 = &this.points;
            let _: &f64 = &this.most;
            let _: &bool = &this.is_skipped;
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
        const _: () = has_its_traits::<bbbv_judge::SubtaskScore>();
    }
    mod suite_type {
        fn layout(this: &bbbv_judge::Suite) -> bbbv_judge::Layout {
            bbbv_judge::Suite::layout(this)
        }
        fn comparison(this: &bbbv_judge::Suite) -> bbbv_judge::Comparison {
            bbbv_judge::Suite::comparison(this)
        }
        fn file_io(this: &bbbv_judge::Suite) -> Option<&str> {
            bbbv_judge::Suite::file_io(this)
        }
        fn warnings(this: &bbbv_judge::Suite) -> &[String] {
            bbbv_judge::Suite::warnings(this)
        }
        fn score_in_detail(
            this: &bbbv_judge::Suite,
            accepted: &[&bbbv_judge::TestCase],
        ) -> bbbv_judge::Score {
            bbbv_judge::Suite::score_in_detail(this, accepted)
        }
    }
    mod test_case_type {
        fn has_its_shape(this: &bbbv_judge::TestCase) {
            let _: &String = &this.name;
            let _: &std::path::PathBuf = &this.input;
            let _: &Option<std::path::PathBuf> = &this.answer;
            let _: &String = &this.title;
            let _: &String = &this.purpose;
            let _: &Option<String> = &this.subtask;
            let _: &bbbv_judge::Limits = &this.limits;
        }
    }
    mod verdict_type {
        fn has_its_shape(this: &bbbv_judge::Verdict) {
            _ = bbbv_judge::Verdict::Accepted;
            _ = bbbv_judge::Verdict::WrongAnswer;
            _ = bbbv_judge::Verdict::TimeLimit;
            _ = bbbv_judge::Verdict::MemoryLimit;
            _ = bbbv_judge::Verdict::OutputLimit;
            _ = bbbv_judge::Verdict::RuntimeError;
            _ = bbbv_judge::Verdict::CompileError;
        }
    }
    mod judge_error_type {
        fn has_its_shape(this: &bbbv_judge::JudgeError) {
            if let bbbv_judge::JudgeError::Io { path, source, .. } = this {
                let _: &std::path::PathBuf = path;
                let _: &std::io::Error = source;
            }
            if let bbbv_judge::JudgeError::Target { case, line, source, .. } = this {
                let _: &String = case;
                let _: &usize = line;
                let _: &Box<bbbv_generate::SearchError> = source;
            }
            if let bbbv_judge::JudgeError::Occupied { folder, file, .. } = this {
                let _: &std::path::PathBuf = folder;
                let _: &String = file;
            }
            let _: fn(String) -> bbbv_judge::JudgeError = bbbv_judge::JudgeError::Invalid;
            _ = bbbv_judge::JudgeError::Interrupted;
        }
    }
    mod case_type {
        fn has_its_shape(this: &bbbv_judge::Case) {
            let _: &String = &this.name;
            let _: &String = &this.purpose;
            let _: &usize = &this.subtask;
            let _: &bbbv_core::Board = &this.board;
            let _: &Vec<bbbv_core::Board> = &this.boards;
            let _: &Vec<u8> = &this.input;
            let _: &Vec<u8> = &this.answer;
        }
    }
    mod layout_type {
        fn has_its_shape(this: &bbbv_judge::Layout) {
            _ = bbbv_judge::Layout::Plain;
            _ = bbbv_judge::Layout::Luogu;
            _ = bbbv_judge::Layout::Hydro;
            _ = bbbv_judge::Layout::Dmoj;
            _ = bbbv_judge::Layout::Kattis;
            _ = bbbv_judge::Layout::Domjudge;
            _ = bbbv_judge::Layout::Qduoj;
        }
        fn stack(this: bbbv_judge::Layout) -> Option<u64> {
            bbbv_judge::Layout::stack(this)
        }
        fn stem(this: bbbv_judge::Layout, pack: &bbbv_judge::Pack, index: usize) -> String {
            bbbv_judge::Layout::stem(this, pack, index)
        }
    }
    mod plan_type {
        fn validate_boards(
            this: &bbbv_judge::Plan,
            file: &[u8],
        ) -> std::result::Result<Vec<bbbv_core::Board>, bbbv_judge::ValidationError> {
            bbbv_judge::Plan::validate_boards(this, file)
        }
        fn validate_answers(
            this: &bbbv_judge::Plan,
            boards: &[bbbv_core::Board],
            file: &[u8],
        ) -> std::result::Result<(), bbbv_judge::ValidationError> {
            bbbv_judge::Plan::validate_answers(this, boards, file)
        }
        fn compact(problem: bbbv_judge::Problem) -> bbbv_judge::Plan {
            bbbv_judge::Plan::compact(problem)
        }
        fn in_folder(this: bbbv_judge::Plan, folder: &std::path::Path) -> bbbv_judge::Plan {
            bbbv_judge::Plan::in_folder(this, folder)
        }
        fn input(this: &bbbv_judge::Plan, boards: &[bbbv_core::Board]) -> Vec<u8> {
            bbbv_judge::Plan::input(this, boards)
        }
        fn comparison(this: &bbbv_judge::Plan) -> bbbv_judge::Comparison {
            bbbv_judge::Plan::comparison(this)
        }
    }
    mod problem_type {
        fn has_its_shape(this: &bbbv_judge::Problem) {
            _ = bbbv_judge::Problem::Bbbv;
            _ = bbbv_judge::Problem::Numbers;
            _ = bbbv_judge::Problem::P2670;
            _ = bbbv_judge::Problem::Uva10189;
            _ = bbbv_judge::Problem::Kickstart;
        }
        fn compact_plan_text(this: bbbv_judge::Problem) -> &'static str {
            bbbv_judge::Problem::compact_plan_text(this)
        }
    }
}

mod play_crate {
    use bbbv_play::Position;
    use bbbv_play::Seen;
    mod game_type {
        fn new(board: bbbv_core::Board) -> bbbv_play::Game {
            bbbv_play::Game::new(board)
        }
        fn position(this: &bbbv_play::Game) -> &bbbv_core::Position {
            bbbv_play::Game::position(this)
        }
        fn safe_left(this: &bbbv_play::Game) -> usize {
            bbbv_play::Game::safe_left(this)
        }
        fn status(this: &bbbv_play::Game) -> bbbv_play::GameStatus {
            bbbv_play::Game::status(this)
        }
        fn open(this: &mut bbbv_play::Game, cell: bbbv_core::Cell) -> bbbv_play::GameStatus {
            bbbv_play::Game::open(this, cell)
        }
        fn flag(this: &mut bbbv_play::Game, cell: bbbv_core::Cell) {
            bbbv_play::Game::flag(this, cell)
        }
        fn chord(this: &mut bbbv_play::Game, cell: bbbv_core::Cell) -> bbbv_play::GameStatus {
            bbbv_play::Game::chord(this, cell)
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
        const _: () = has_its_traits::<bbbv_play::Game>();
    }
    mod game_status_type {
        fn has_its_shape(this: &bbbv_play::GameStatus) {
            _ = bbbv_play::GameStatus::Playing;
            _ = bbbv_play::GameStatus::Won;
            _ = bbbv_play::GameStatus::Lost;
            let (bbbv_play::GameStatus::Playing { .. }
            | bbbv_play::GameStatus::Won { .. }
            | bbbv_play::GameStatus::Lost { .. }) = this;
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
        const _: () = has_its_traits::<bbbv_play::GameStatus>();
    }
    mod measurer_type {
        fn player(this: bbbv_play::Measurer, player: bbbv_play::Player) -> bbbv_play::Measurer {
            bbbv_play::Measurer::player(this, player)
        }
        fn stop_when(
            this: bbbv_play::Measurer,
            flag: std::sync::Arc<std::sync::atomic::AtomicBool>,
        ) -> bbbv_play::Measurer {
            bbbv_play::Measurer::stop_when(this, flag)
        }
        fn subject<'a>(
            this: &'a mut bbbv_play::Measurer,
            board: &'a bbbv_core::Board,
            start: Option<bbbv_core::Cell>,
        ) -> bbbv_play::Subject<'a> {
            bbbv_play::Measurer::subject(this, board, start)
        }
        fn each_subject(
            this: &mut bbbv_play::Measurer,
            boards: &[(&bbbv_core::Board, Option<bbbv_core::Cell>)],
            metrics: &[bbbv_play::Metric],
            visit: impl FnMut(bbbv_play::Subject<'_>),
        ) {
            bbbv_play::Measurer::each_subject(this, boards, metrics, visit)
        }
    }
    mod play_error_type {
        fn has_its_shape(this: &bbbv_play::PlayError) {
            let _: fn(bbbv_core::Size) -> bbbv_play::PlayError = bbbv_play::PlayError::TooLarge;
            let _: fn(bbbv_core::Size) -> bbbv_play::PlayError =
                bbbv_play::PlayError::TooLargeToGuess;
            if let bbbv_play::PlayError::StartOffBoard { size, start, .. } = this {
                let _: &bbbv_core::Size = size;
                let _: &bbbv_core::Cell = start;
            }
            _ = bbbv_play::PlayError::NoStart;
        }
    }
    mod metric_type {
        fn has_its_shape(this: &bbbv_play::Metric) {
            _ = bbbv_play::Metric::Bbbv;
            _ = bbbv_play::Metric::Openings;
            _ = bbbv_play::Metric::Lone;
            _ = bbbv_play::Metric::Islands;
            _ = bbbv_play::Metric::Zini;
            _ = bbbv_play::Metric::HumanZini;
            _ = bbbv_play::Metric::Zini8;
            _ = bbbv_play::Metric::NoGuess;
            _ = bbbv_play::Metric::Logic;
            _ = bbbv_play::Metric::MaxNumber;
            _ = bbbv_play::Metric::ClearedPercent;
            _ = bbbv_play::Metric::ZiniEfficiency;
            _ = bbbv_play::Metric::Win;
            _ = bbbv_play::Metric::Guesses;
            _ = bbbv_play::Metric::MinClicks;
        }
        fn about(this: bbbv_play::Metric) -> &'static str {
            bbbv_play::Metric::about(this)
        }
        fn aliases(this: bbbv_play::Metric) -> &'static [&'static str] {
            bbbv_play::Metric::aliases(this)
        }
        fn label_in_sentence(this: bbbv_play::Metric) -> String {
            bbbv_play::Metric::label_in_sentence(this)
        }
        fn kind(this: bbbv_play::Metric) -> bbbv_play::MetricKind {
            bbbv_play::Metric::kind(this)
        }
        fn part(this: bbbv_play::Metric) -> Option<bbbv_play::Part> {
            bbbv_play::Metric::part(this)
        }
        fn needs_start(this: bbbv_play::Metric) -> bool {
            bbbv_play::Metric::needs_start(this)
        }
        fn can_be_undecided(this: bbbv_play::Metric) -> bool {
            bbbv_play::Metric::can_be_undecided(this)
        }
        fn depends_on_player(this: bbbv_play::Metric) -> bool {
            bbbv_play::Metric::depends_on_player(this)
        }
        fn cost(this: bbbv_play::Metric, player: bbbv_play::Player) -> u64 {
            bbbv_play::Metric::cost(this, player)
        }
        fn slowness(this: bbbv_play::Metric, player: bbbv_play::Player) -> u64 {
            bbbv_play::Metric::slowness(this, player)
        }
        fn bounds(
            this: bbbv_play::Metric,
            bbbv: std::ops::RangeInclusive<u64>,
        ) -> std::ops::RangeInclusive<u64> {
            bbbv_play::Metric::bounds(this, bbbv)
        }
        fn check(
            this: bbbv_play::Metric,
            size: bbbv_core::Size,
            start: Option<bbbv_core::Cell>,
        ) -> std::result::Result<(), bbbv_play::PlayError> {
            bbbv_play::Metric::check(this, size, start)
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
                + std::str::FromStr<Err = bbbv_play::UnknownMetric>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::Metric>();
    }
    mod metric_kind_type {
        fn has_its_shape(this: &bbbv_play::MetricKind) {
            _ = bbbv_play::MetricKind::Count;
            _ = bbbv_play::MetricKind::Bounded;
            if let bbbv_play::MetricKind::YesNo { yes, no, .. } = this {
                let _: &&'static str = yes;
                let _: &&'static str = no;
            }
            let _: fn(&'static [&'static str]) -> bbbv_play::MetricKind =
                bbbv_play::MetricKind::Named;
        }
        fn is_yes_no(this: bbbv_play::MetricKind) -> bool {
            bbbv_play::MetricKind::is_yes_no(this)
        }
        fn names(this: bbbv_play::MetricKind) -> &'static [&'static str] {
            bbbv_play::MetricKind::names(this)
        }
        fn name_of(this: bbbv_play::MetricKind, value: u64) -> Option<&'static str> {
            bbbv_play::MetricKind::name_of(this, value)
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
        const _: () = has_its_traits::<bbbv_play::MetricKind>();
    }
    mod part_type {
        fn has_its_shape(this: &bbbv_play::Part) {
            _ = bbbv_play::Part::Bbbv;
            _ = bbbv_play::Part::Openings;
            _ = bbbv_play::Part::Lone;
            _ = bbbv_play::Part::Islands;
            let (bbbv_play::Part::Bbbv { .. }
            | bbbv_play::Part::Openings { .. }
            | bbbv_play::Part::Lone { .. }
            | bbbv_play::Part::Islands { .. }) = this;
        }
        const ALL: [bbbv_play::Part; 4] = bbbv_play::Part::ALL;
        fn of(this: bbbv_play::Part, metrics: bbbv_core::Metrics) -> u64 {
            bbbv_play::Part::of(this, metrics)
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
        const _: () = has_its_traits::<bbbv_play::Part>();
    }
    mod click_type {
        fn has_its_shape(this: &bbbv_play::Click) {
            let _: fn(bbbv_core::Cell) -> bbbv_play::Click = bbbv_play::Click::Open;
            let _: fn(bbbv_core::Cell) -> bbbv_play::Click = bbbv_play::Click::Flag;
            let _: fn(bbbv_core::Cell) -> bbbv_play::Click = bbbv_play::Click::Chord;
            let (bbbv_play::Click::Open { .. }
            | bbbv_play::Click::Flag { .. }
            | bbbv_play::Click::Chord { .. }) = this;
        }
        fn cell(this: bbbv_play::Click) -> bbbv_core::Cell {
            bbbv_play::Click::cell(this)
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
        const _: () = has_its_traits::<bbbv_play::Click>();
    }
    mod min_clicks_type {
        fn has_its_shape(this: &bbbv_play::MinClicks) {
            let _: fn(Vec<bbbv_play::Click>) -> bbbv_play::MinClicks =
                bbbv_play::MinClicks::Exactly;
            let _: fn(std::ops::RangeInclusive<u64>) -> bbbv_play::MinClicks =
                bbbv_play::MinClicks::Undecided;
            let (bbbv_play::MinClicks::Exactly { .. } | bbbv_play::MinClicks::Undecided { .. }) =
                this;
        }
        fn count(this: &bbbv_play::MinClicks) -> Option<u64> {
            bbbv_play::MinClicks::count(this)
        }
        fn clicks(this: &bbbv_play::MinClicks) -> Option<&[bbbv_play::Click]> {
            bbbv_play::MinClicks::clicks(this)
        }
        fn bounds(this: &bbbv_play::MinClicks) -> std::ops::RangeInclusive<u64> {
            bbbv_play::MinClicks::bounds(this)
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
        const _: () = has_its_traits::<bbbv_play::MinClicks>();
    }
    fn min_clicks(board: &bbbv_core::Board) -> bbbv_play::MinClicks {
        bbbv_play::min_clicks(board)
    }
    mod analyser_type {
        fn new() -> bbbv_play::Analyser {
            bbbv_play::Analyser::new()
        }
        fn limit(this: bbbv_play::Analyser, work: u64) -> bbbv_play::Analyser {
            bbbv_play::Analyser::limit(this, work)
        }
        fn endgame_limit(this: bbbv_play::Analyser, placements: u64) -> bbbv_play::Analyser {
            bbbv_play::Analyser::endgame_limit(this, placements)
        }
        fn trust_flags(this: bbbv_play::Analyser) -> bbbv_play::Analyser {
            bbbv_play::Analyser::trust_flags(this)
        }
        fn stop_when(
            this: bbbv_play::Analyser,
            flag: std::sync::Arc<std::sync::atomic::AtomicBool>,
        ) -> bbbv_play::Analyser {
            bbbv_play::Analyser::stop_when(this, flag)
        }
        fn analyse(
            this: &mut bbbv_play::Analyser,
            position: &bbbv_core::Position,
        ) -> std::result::Result<bbbv_play::Analysis, bbbv_play::AnalysisError> {
            bbbv_play::Analyser::analyse(this, position)
        }
        fn easiest_step(
            this: &mut bbbv_play::Analyser,
            position: &bbbv_core::Position,
        ) -> std::result::Result<
            Option<(bbbv_play::Logic, Vec<bbbv_core::Cell>)>,
            bbbv_play::AnalysisError,
        > {
            bbbv_play::Analyser::easiest_step(this, position)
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
        const _: () = has_its_traits::<bbbv_play::Analyser>();
    }
    mod analysis_type {
        fn probabilities(this: &bbbv_play::Analysis) -> &[f64] {
            bbbv_play::Analysis::probabilities(this)
        }
        fn probability(this: &bbbv_play::Analysis, cell: bbbv_core::Cell) -> f64 {
            bbbv_play::Analysis::probability(this, cell)
        }
        fn safe(this: &bbbv_play::Analysis) -> &[bbbv_core::Cell] {
            bbbv_play::Analysis::safe(this)
        }
        fn certain_mines(this: &bbbv_play::Analysis) -> &[bbbv_core::Cell] {
            bbbv_play::Analysis::certain_mines(this)
        }
        fn safest(this: &bbbv_play::Analysis) -> Vec<bbbv_core::Cell> {
            bbbv_play::Analysis::safest(this)
        }
        fn best(this: &bbbv_play::Analysis) -> Option<bbbv_core::Cell> {
            bbbv_play::Analysis::best(this)
        }
        fn choice_of(
            this: &bbbv_play::Analysis,
            player: bbbv_play::Player,
        ) -> Option<bbbv_core::Cell> {
            bbbv_play::Analysis::choice_of(this, player)
        }
        fn win_probability(this: &bbbv_play::Analysis) -> Option<f64> {
            bbbv_play::Analysis::win_probability(this)
        }
        fn placements(this: &bbbv_play::Analysis) -> String {
            bbbv_play::Analysis::placements(this)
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
        const _: () = has_its_traits::<bbbv_play::Analysis>();
    }
    mod analysis_error_type {
        fn has_its_shape(this: &bbbv_play::AnalysisError) {
            let _: fn(Vec<bbbv_core::Cell>) -> bbbv_play::AnalysisError =
                bbbv_play::AnalysisError::Conflict;
            if let bbbv_play::AnalysisError::Total { mines, least, most, .. } = this {
                let _: &usize = mines;
                let _: &usize = least;
                let _: &usize = most;
            }
            _ = bbbv_play::AnalysisError::Undecided;
            let _: fn(bbbv_play::PlayError) -> bbbv_play::AnalysisError =
                bbbv_play::AnalysisError::Play;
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
        const _: () = has_its_traits::<bbbv_play::AnalysisError>();
    }
    mod guess_type {
        fn has_its_shape(this: &bbbv_play::Guess) {
            let _: &bbbv_core::Cell = &this.cell;
            let _: &Option<f64> = &this.probability;
        }
        const fn has_its_traits<
            T: Clone
                + Copy
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::Guess>();
    }
    mod logic_type {
        const ALL: [bbbv_play::Logic; 5] = bbbv_play::Logic::ALL;
    }
    mod played_game_type {
        fn player(this: &bbbv_play::PlayedGame) -> bbbv_play::Player {
            bbbv_play::PlayedGame::player(this)
        }
        fn start(this: &bbbv_play::PlayedGame) -> bbbv_core::Cell {
            bbbv_play::PlayedGame::start(this)
        }
        fn is_won(this: &bbbv_play::PlayedGame) -> bool {
            bbbv_play::PlayedGame::is_won(this)
        }
        fn guesses(this: &bbbv_play::PlayedGame) -> &[bbbv_play::Guess] {
            bbbv_play::PlayedGame::guesses(this)
        }
        fn known(this: &bbbv_play::PlayedGame, cell: bbbv_core::Cell) -> bbbv_play::Known {
            bbbv_play::PlayedGame::known(this, cell)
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
        const _: () = has_its_traits::<bbbv_play::PlayedGame>();
    }
    mod player_type {
        fn has_its_shape(this: &bbbv_play::Player) {
            _ = bbbv_play::Player::Simple;
            _ = bbbv_play::Player::Strong;
        }
        const ALL: &[bbbv_play::Player] = bbbv_play::Player::ALL;
        const MAX_CELLS: usize = bbbv_play::Player::MAX_CELLS;
        fn name(this: bbbv_play::Player) -> &'static str {
            bbbv_play::Player::name(this)
        }
        fn about(this: bbbv_play::Player) -> &'static str {
            bbbv_play::Player::about(this)
        }
        fn choose(
            this: bbbv_play::Player,
            position: &bbbv_core::Position,
        ) -> std::result::Result<Option<bbbv_core::Cell>, bbbv_play::AnalysisError> {
            bbbv_play::Player::choose(this, position)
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
                + std::str::FromStr<Err = bbbv_play::UnknownPlayer>,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::Player>();
    }
    mod playthrough_type {
        fn opened(this: &bbbv_play::Playthrough) -> usize {
            bbbv_play::Playthrough::opened(this)
        }
    }
    mod reviser_type {
        fn new(
            solver: bbbv_play::Solver,
            board: bbbv_core::Board,
            start: bbbv_core::Cell,
        ) -> std::result::Result<bbbv_play::Reviser, bbbv_play::PlayError> {
            bbbv_play::Reviser::new(solver, board, start)
        }
        fn board(this: &bbbv_play::Reviser) -> &bbbv_core::Board {
            bbbv_play::Reviser::board(this)
        }
        fn set_patch(this: &mut bbbv_play::Reviser, patch: &[bbbv_core::Cell]) {
            bbbv_play::Reviser::set_patch(this, patch)
        }
        fn try_flipping(this: &mut bbbv_play::Reviser, cells: &[bbbv_core::Cell]) -> Option<bool> {
            bbbv_play::Reviser::try_flipping(this, cells)
        }
        fn take_back(this: &mut bbbv_play::Reviser, cells: &[bbbv_core::Cell]) {
            bbbv_play::Reviser::take_back(this, cells)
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
        const _: () = has_its_traits::<bbbv_play::Reviser>();
    }
    mod solver_type {
        fn play(
            this: &mut bbbv_play::Solver,
            board: &bbbv_core::Board,
            start: bbbv_core::Cell,
            player: bbbv_play::Player,
        ) -> std::result::Result<bbbv_play::PlayedGame, bbbv_play::PlayError> {
            bbbv_play::Solver::play(this, board, start, player)
        }
        fn stop_when(
            this: bbbv_play::Solver,
            flag: std::sync::Arc<std::sync::atomic::AtomicBool>,
        ) -> bbbv_play::Solver {
            bbbv_play::Solver::stop_when(this, flag)
        }
    }
    mod unknown_player_type {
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
        const _: () = has_its_traits::<bbbv_play::UnknownPlayer>();
    }
    mod reading_type {
        fn has_its_shape(this: &bbbv_play::Reading) {
            let _: fn(u64) -> bbbv_play::Reading = bbbv_play::Reading::Count;
            let _: fn(u64, &'static str) -> bbbv_play::Reading = bbbv_play::Reading::Named;
            if let bbbv_play::Reading::Share { part, whole } = this {
                let _: &u64 = part;
                let _: &u64 = whole;
            }
            _ = bbbv_play::Reading::Undecided;
        }
        fn value(this: bbbv_play::Reading) -> Option<u64> {
            bbbv_play::Reading::value(this)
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
        const _: () = has_its_traits::<bbbv_play::Reading>();
    }
    use bbbv_play::Readings;
    mod subject_type {
        fn board<'a>(this: &bbbv_play::Subject<'a>) -> &'a bbbv_core::Board {
            bbbv_play::Subject::board(this)
        }
        fn value<'a>(this: &mut bbbv_play::Subject<'a>, metric: bbbv_play::Metric) -> Option<u64> {
            bbbv_play::Subject::value(this, metric)
        }
        fn readings<'a>(
            this: &mut bbbv_play::Subject<'a>,
            metrics: &[bbbv_play::Metric],
        ) -> bbbv_play::Readings {
            bbbv_play::Subject::readings(this, metrics)
        }
        fn fallbacks<'a>(this: &bbbv_play::Subject<'a>) -> u64 {
            bbbv_play::Subject::fallbacks(this)
        }
        fn min_clicks<'this, 'a>(
            this: &'this mut bbbv_play::Subject<'a>,
        ) -> &'this bbbv_play::MinClicks {
            bbbv_play::Subject::min_clicks(this)
        }
        const fn has_its_traits<
            T: Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_play::Subject<'static>>();
    }
}

mod report_crate {
    mod wording_module {
        fn counted(count: impl std::fmt::Display, noun: &str) -> String {
            bbbv_report::wording::counted(count, noun)
        }
        fn decimal(value: f64, places: usize) -> String {
            bbbv_report::wording::decimal(value, places)
        }
        fn grouped(count: impl std::fmt::Display) -> String {
            bbbv_report::wording::grouped(count)
        }
        fn rounded(value: f64) -> String {
            bbbv_report::wording::rounded(value)
        }
        fn runs(values: &[u64]) -> String {
            bbbv_report::wording::runs(values)
        }
        fn boards(boards: bbbv_study::Boards) -> String {
            bbbv_report::wording::boards(boards)
        }
        fn outcome(outcome: &bbbv_study::Outcome) -> Option<String> {
            bbbv_report::wording::outcome(outcome)
        }
        fn rank(rank: &bbbv_study::Rank) -> String {
            bbbv_report::wording::rank(rank)
        }
    }
    fn analysis_text(
        position: &bbbv_core::Position,
        analysis: &bbbv_play::Analysis,
        colour: bool,
    ) -> String {
        bbbv_report::analysis_text(position, analysis, colour)
    }
    mod font_type {
        fn new(bytes: Vec<u8>) -> std::result::Result<bbbv_report::Font, bbbv_report::FontError> {
            bbbv_report::Font::new(bytes)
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
        const _: () = has_its_traits::<bbbv_report::Font>();
    }
    mod font_error_type {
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
        const _: () = has_its_traits::<bbbv_report::FontError>();
    }
    mod picture_type {
        fn game<'a>(
            board: &'a bbbv_core::Board,
            start: bbbv_core::Cell,
            player: bbbv_play::Player,
            solver: &mut bbbv_play::Solver,
        ) -> std::result::Result<bbbv_report::Picture<'a>, bbbv_report::PictureError> {
            bbbv_report::Picture::game(board, start, player, solver)
        }
        fn solution<'a>(
            board: &'a bbbv_core::Board,
            found: bbbv_play::MinClicks,
        ) -> std::result::Result<bbbv_report::Picture<'a>, bbbv_report::PictureError> {
            bbbv_report::Picture::solution(board, found)
        }
    }
    fn analysis_image(
        position: &bbbv_core::Position,
        analysis: &bbbv_play::Analysis,
        format: bbbv_report::ImageFormat,
    ) -> std::result::Result<Vec<u8>, bbbv_report::PictureError> {
        bbbv_report::analysis_image(position, analysis, format)
    }
    mod plot_type {
        const SIDES: std::ops::RangeInclusive<u32> = bbbv_report::Plot::SIDES;
        fn without_title(this: bbbv_report::Plot) -> bbbv_report::Plot {
            bbbv_report::Plot::without_title(this)
        }
        fn without_bands(this: bbbv_report::Plot) -> bbbv_report::Plot {
            bbbv_report::Plot::without_bands(this)
        }
        fn font(this: bbbv_report::Plot, font: bbbv_report::Font) -> bbbv_report::Plot {
            bbbv_report::Plot::font(this, font)
        }
        fn size(this: bbbv_report::Plot, width: u32, height: u32) -> bbbv_report::Plot {
            bbbv_report::Plot::size(this, width, height)
        }
        fn x_range(
            this: bbbv_report::Plot,
            range: std::ops::RangeInclusive<f64>,
        ) -> bbbv_report::Plot {
            bbbv_report::Plot::x_range(this, range)
        }
        fn y_range(
            this: bbbv_report::Plot,
            range: std::ops::RangeInclusive<f64>,
        ) -> bbbv_report::Plot {
            bbbv_report::Plot::y_range(this, range)
        }
        fn draw(
            this: &bbbv_report::Plot,
            outcomes: &[bbbv_study::Outcome],
            format: bbbv_report::ImageFormat,
        ) -> std::result::Result<bbbv_report::Image, bbbv_report::PlotError> {
            bbbv_report::Plot::draw(this, outcomes, format)
        }
    }
    mod plot_error_type {
        fn has_its_shape(this: &bbbv_report::PlotError) {
            _ = bbbv_report::PlotError::Empty;
            _ = bbbv_report::PlotError::Mixed;
            _ = bbbv_report::PlotError::SharedHeatMap;
            _ = bbbv_report::PlotError::NoSize;
            let _: fn(char, String) -> bbbv_report::PlotError = bbbv_report::PlotError::Range;
            _ = bbbv_report::PlotError::Size;
        }
    }
    fn rank_columns(rank: &bbbv_study::Rank) -> bbbv_formats::Columns {
        bbbv_report::rank_columns(rank)
    }
    mod image_type {
        fn has_its_shape(this: &bbbv_report::Image) {
            let _: &Vec<u8> = &this.bytes;
            let _: &Vec<char> = &this.missing_glyphs;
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
        const _: () = has_its_traits::<bbbv_report::Image>();
    }
}

mod study_crate {
    mod boards_type {
        fn has_its_shape(this: &bbbv_study::Boards) {
            let _: &Option<bbbv_core::Size> = &this.size;
            let _: &Option<bbbv_generate::Mines> = &this.mines;
            let _: &Option<bbbv_core::FirstClick> = &this.first_click;
            let _: &Option<bbbv_core::Cell> = &this.start;
        }
    }
    mod distribution_type {
        fn has_its_shape(this: &bbbv_study::Distribution) {
            let _: &bbbv_study::Boards = &this.boards;
            let _: &bbbv_play::Metric = &this.metric;
            let _: &Option<bbbv_play::Metric> = &this.metric2;
            let _: &bbbv_generate::Conditions = &this.conditions;
            let _: &bbbv_study::Method = &this.method;
            let _: &Option<u64> = &this.seed;
            let _: &Option<bbbv_generate::BigUint> = &this.population;
            let _: &u64 = &this.samples;
            let _: &u64 = &this.tried;
            let _: &u64 = &this.planned_samples;
            let _: &u64 = &this.undecided;
            let _: &Option<u64> = &this.solver_limit;
            let _: &Option<bbbv_play::Player> = &this.player;
            let _: &u64 = &this.fallbacks;
            let _: &Option<f64> = &this.accuracy;
            let _: &bbbv_generate::ValueRange = &this.range;
            let _: &Vec<bbbv_study::Share> = &this.shares;
        }
        fn new(
            boards: bbbv_study::Boards,
            metric: bbbv_play::Metric,
            method: bbbv_study::Method,
        ) -> bbbv_study::Distribution {
            bbbv_study::Distribution::new(boards, metric, method)
        }
        fn share_that_qualifies(this: &bbbv_study::Distribution) -> Option<bbbv_study::Share> {
            bbbv_study::Distribution::share_that_qualifies(this)
        }
    }
    mod share_type {
        fn counted(value: u64, count: u64, undecided: u64, samples: u64) -> bbbv_study::Share {
            bbbv_study::Share::counted(value, count, undecided, samples)
        }
        fn exact(
            value: u64,
            count: bbbv_generate::BigUint,
            boards: &bbbv_generate::BigUint,
        ) -> bbbv_study::Share {
            bbbv_study::Share::exact(value, count, boards)
        }
    }
    mod histogram_type {
        fn add(this: &mut bbbv_study::Histogram, value: u64, count: u64) {
            bbbv_study::Histogram::add(this, value, count)
        }
        fn merge(this: &mut bbbv_study::Histogram, other: &bbbv_study::Histogram) {
            bbbv_study::Histogram::merge(this, other)
        }
        fn total(this: &bbbv_study::Histogram) -> u64 {
            bbbv_study::Histogram::total(this)
        }
        fn count(this: &bbbv_study::Histogram, value: u64) -> u64 {
            bbbv_study::Histogram::count(this, value)
        }
        fn iter(this: &bbbv_study::Histogram) -> impl DoubleEndedIterator<Item = (u64, u64)> {
            bbbv_study::Histogram::iter(this)
        }
        fn mean(this: &bbbv_study::Histogram) -> Option<f64> {
            bbbv_study::Histogram::mean(this)
        }
        fn sd(this: &bbbv_study::Histogram) -> Option<f64> {
            bbbv_study::Histogram::sd(this)
        }
        fn percentile(this: &bbbv_study::Histogram, percent: u8) -> Option<u64> {
            bbbv_study::Histogram::percentile(this, percent)
        }
        const fn has_its_traits<
            T: Clone
                + Default
                + Eq
                + FromIterator<u64>
                + PartialEq
                + Send
                + Sync
                + Unpin
                + std::fmt::Debug
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Histogram>();
    }
    mod input_tally_type {
        fn condition(
            this: bbbv_study::InputTally,
            condition: bbbv_generate::Condition,
        ) -> bbbv_study::InputTally {
            bbbv_study::InputTally::condition(this, condition)
        }
        fn player(
            this: bbbv_study::InputTally,
            player: bbbv_play::Player,
        ) -> bbbv_study::InputTally {
            bbbv_study::InputTally::player(this, player)
        }
        fn runner(
            this: bbbv_study::InputTally,
            runner: &bbbv_generate::Runner,
        ) -> bbbv_study::InputTally {
            bbbv_study::InputTally::runner(this, runner)
        }
        fn add_made_under(
            this: &mut bbbv_study::InputTally,
            rule: Option<bbbv_core::FirstClick>,
            board: &bbbv_core::Board,
            start: Option<bbbv_core::Cell>,
        ) -> std::result::Result<(), bbbv_play::PlayError> {
            bbbv_study::InputTally::add_made_under(this, rule, board, start)
        }
        fn merge(this: &mut bbbv_study::InputTally, other: &bbbv_study::InputTally) {
            bbbv_study::InputTally::merge(this, other)
        }
    }
    use bbbv_study::Histograms;
    mod outcome_type {
        fn has_its_shape(this: &bbbv_study::Outcome) {
            let _: fn(bbbv_study::Distribution) -> bbbv_study::Outcome =
                bbbv_study::Outcome::Distribution;
            let _: fn(bbbv_study::Sweep) -> bbbv_study::Outcome = bbbv_study::Outcome::Sweep;
            let _: fn(bbbv_study::Histograms) -> bbbv_study::Outcome =
                bbbv_study::Outcome::Histograms;
        }
        fn fallbacks(this: &bbbv_study::Outcome) -> u64 {
            bbbv_study::Outcome::fallbacks(this)
        }
    }
    mod question_type {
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
            let _: fn(bbbv_study::DensityGrid) -> bbbv_study::Question =
                bbbv_study::Question::Histograms;
        }
        fn grid(this: &bbbv_study::Question) -> Option<&bbbv_study::DensityGrid> {
            bbbv_study::Question::grid(this)
        }
        fn range(this: &bbbv_study::Question) -> bbbv_generate::ValueRange {
            bbbv_study::Question::range(this)
        }
    }
    mod rank_error_type {
        fn has_its_shape(this: &bbbv_study::RankError) {
            let _: fn(bbbv_generate::SpecError) -> bbbv_study::RankError =
                bbbv_study::RankError::Rule;
            _ = bbbv_study::RankError::Interrupted;
        }
        const fn has_its_traits<
            T: Clone
                + Eq
                + From<bbbv_generate::SpecError>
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
        const _: () = has_its_traits::<bbbv_study::RankError>();
    }
    mod ranker_type {
        fn rank_among(
            this: &mut bbbv_study::Ranker,
            board: &bbbv_core::Board,
            rule: Option<bbbv_core::FirstClick>,
        ) -> std::result::Result<bbbv_study::Rank, bbbv_study::RankError> {
            bbbv_study::Ranker::rank_among(this, board, rule)
        }
    }
    mod sample_type {
        fn has_its_shape(this: &bbbv_study::Sample) {
            let _: &bbbv_study::Question = &this.question;
            let _: &bbbv_play::Metric = &this.metric;
            let _: &bbbv_generate::Conditions = &this.conditions;
            let _: &u64 = &this.seed;
            let _: &u64 = &this.total_samples;
            let _: &bbbv_study::Shard = &this.shard;
            let _: &Option<u64> = &this.solver_limit;
            let _: &Option<bbbv_play::Player> = &this.player;
            let _: &Vec<bbbv_study::Tally> = &this.tallies;
        }
        fn run_differs_from(
            this: &bbbv_study::Sample,
            other: &bbbv_study::Sample,
        ) -> Option<&'static str> {
            bbbv_study::Sample::run_differs_from(this, other)
        }
        fn new(
            question: bbbv_study::Question,
            metric: bbbv_play::Metric,
            seed: u64,
            samples: u64,
            shard: bbbv_study::Shard,
        ) -> bbbv_study::Sample {
            bbbv_study::Sample::new(question, metric, seed, samples, shard)
        }
    }
    mod sampler_type {
        fn condition(
            this: bbbv_study::Sampler,
            condition: bbbv_generate::Condition,
        ) -> bbbv_study::Sampler {
            bbbv_study::Sampler::condition(this, condition)
        }
        fn player(this: bbbv_study::Sampler, player: bbbv_play::Player) -> bbbv_study::Sampler {
            bbbv_study::Sampler::player(this, player)
        }
        fn begin(
            this: &bbbv_study::Sampler,
            question: bbbv_study::Question,
        ) -> std::result::Result<bbbv_study::Sample, bbbv_play::PlayError> {
            bbbv_study::Sampler::begin(this, question)
        }
        fn resume(
            this: &bbbv_study::Sampler,
            sample: bbbv_study::Sample,
            watch: impl FnMut(&bbbv_study::Sample) -> std::ops::ControlFlow<()>,
        ) -> std::result::Result<bbbv_study::Sample, bbbv_play::PlayError> {
            bbbv_study::Sampler::resume(this, sample, watch)
        }
    }
    mod sweep_type {
        fn has_its_shape(this: &bbbv_study::Sweep) {
            let _: &bbbv_core::Size = &this.size;
            let _: &Option<bbbv_core::FirstClick> = &this.first_click;
            let _: &bbbv_play::Metric = &this.metric;
            let _: &bbbv_generate::Conditions = &this.conditions;
            let _: &bbbv_study::Method = &this.method;
            let _: &Option<u64> = &this.seed;
            let _: &u64 = &this.planned_samples;
            let _: &Option<u64> = &this.solver_limit;
            let _: &Option<bbbv_play::Player> = &this.player;
            let _: &Vec<bbbv_study::SweepPoint> = &this.points;
            let _: &Vec<bbbv_study::SweepPoint> = &this.without_boards;
        }
        fn new(
            size: bbbv_core::Size,
            first_click: Option<bbbv_core::FirstClick>,
            metric: bbbv_play::Metric,
            method: bbbv_study::Method,
        ) -> bbbv_study::Sweep {
            bbbv_study::Sweep::new(size, first_click, metric, method)
        }
    }
    mod sweep_point_type {
        fn has_its_shape(this: &bbbv_study::SweepPoint) {
            let _: &bbbv_generate::Density = &this.density;
            let _: &Option<usize> = &this.mines;
            let _: &Option<bbbv_generate::BigUint> = &this.population;
            let _: &u64 = &this.samples;
            let _: &u64 = &this.tried;
            let _: &u64 = &this.undecided;
            let _: &u64 = &this.fallbacks;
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
    }
    mod tally_type {
        fn has_its_shape(this: &bbbv_study::Tally) {
            let _: &bbbv_study::Histogram = &this.histogram;
            let _: &u64 = &this.undecided;
            let _: &u64 = &this.rejected;
            let _: &u64 = &this.fallbacks;
            let _: &u128 = &this.openings;
            let _: &u128 = &this.lone;
        }
        fn key(value: u64, value2: Option<u64>) -> u64 {
            bbbv_study::Tally::key(value, value2)
        }
        fn samples(this: &bbbv_study::Tally) -> u64 {
            bbbv_study::Tally::samples(this)
        }
        fn tried(this: &bbbv_study::Tally) -> u64 {
            bbbv_study::Tally::tried(this)
        }
        fn shares(
            this: &bbbv_study::Tally,
            metric: bbbv_play::Metric,
            is_joint: bool,
        ) -> Vec<bbbv_study::Share> {
            bbbv_study::Tally::shares(this, metric, is_joint)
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
                + std::panic::RefUnwindSafe
                + std::panic::UnwindSafe,
        >() {
        }
        const _: () = has_its_traits::<bbbv_study::Tally>();
    }
}
