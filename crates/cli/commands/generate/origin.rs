//! The columns that let a record's board be made again.

use bbbv_formats::Field;
use bbbv_generate::{FirstClick, Found, Mines, SearchMethod, Stream, ValueRange};

use super::target::TargetArgs;

pub fn columns(
    found: &Found,
    stream: &Stream,
    method: SearchMethod,
    target: &TargetArgs,
) -> Vec<(&'static str, Field<'static>)> {
    let range = |range: Option<ValueRange>| {
        range.map_or(Field::Empty, |range| Field::Text(range.to_string().into()))
    };
    let first_click = stream.spec().first_click();
    let cell = first_click.map(FirstClick::cell);
    let density = match stream.spec().mines() {
        Mines::Bernoulli(density) => Field::Decimal(density.to_string().into()),
        _ => Field::Empty,
    };
    let mut columns = vec![
        ("seed", Field::Count(stream.seed())),
        ("index", Field::Count(found.index)),
        ("density", density),
        ("first_click", Field::Text(first_click.map_or("none", FirstClick::name).into())),
        ("start_row", cell.map(|cell| cell.row as u64).into()),
        ("start_col", cell.map(|cell| cell.col as u64).into()),
        ("method", Field::Text(method.name().into())),
        ("target_bbbv", range(target.bbbv)),
        ("stream", Field::Count(Stream::VERSION.into())),
    ];
    if target.zini.is_some() {
        let zini = Field::Count(bbbv_play::zini(&found.board));
        columns.extend([("target_zini", range(target.zini)), ("zini", zini)]);
    }
    columns.extend(target.no_guess.then_some(("no_guess", Field::Count(1))));
    columns
}
