"""What is taken for a board or a keyword, and what is refused."""

import copy
import inspect
import math
import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import bbbv

ROWS = ["*....", "..*..", "....*"]
CELLS = np.array([[cell == "*" for cell in row] for row in ROWS])


@pytest.mark.parametrize(
    "board",
    [
        *(CELLS.astype(dtype) for dtype in ["bool", "i1", "u1", ">i2", "u4", "i8", "u8"]),
        np.asfortranarray(CELLS),
        CELLS.repeat(2, axis=1)[:, ::2],
        CELLS[::-1, ::-1].copy()[::-1, ::-1],
        CELLS[np.newaxis],
        pd.DataFrame(CELLS),
        CELLS.tolist(),
        tuple(map(tuple, CELLS.astype(int))),
        list(CELLS),
        [CELLS],
        ROWS,
        [ROWS],
        "/".join(ROWS),
        "\r\n".join(ROWS).encode(),
    ],
)
def test_every_form_is_the_same_board(board):
    assert bbbv.calc(board, with_board=True)["board"].tolist() == ["/".join(ROWS)]
    assert bbbv.numbers(board)[1].tolist() == [1, 2, 9, 2, 1]


def test_boards_of_several_sizes_and_starts_are_numbered_in_turn():
    started = bbbv.generate("beginner", opening=(0, 0), no_guess=True, count=2, seed=1)
    found = bbbv.calc(["*.../..../....", started, started[1]], metrics="no_guess")
    assert found["position"].tolist() == [1, 2, 3, 4]
    assert found[["rows", "start_row", "no_guess"]].values.tolist() == [[3, 1, 1]] + [[9, 0, 1]] * 3
    assert bbbv.calc(["*./..", CELLS, ROWS])["position"].tolist() == [1, 2, 3]
    assert started[0].T.start is None and started[0, :2].start is None


@pytest.mark.parametrize(
    ("board", "error", "words"),
    [
        (CELLS * 2, bbbv.DataError, r"has 2 at \(0, 0\)"),
        (CELLS.astype(int) * -1, bbbv.DataError, "has -1"),
        (CELLS * 256, bbbv.DataError, "has 256"),
        (CELLS * 1.0, TypeError, "not float64"),
        ([[0, 1], [0]], bbbv.DataError, "different lengths"),
        ([[0, None]], TypeError, "not object"),
        ([0, 1], bbbv.DataError, "shape"),
        (np.zeros((2, 0), bool), bbbv.DataError, "shape"),
        (np.zeros((1, 1, 1, 1), bool), bbbv.DataError, "shape"),
        (np.ma.masked_array(CELLS, CELLS), bbbv.DataError, "masked"),
        (None, TypeError, "NoneType"),
        ("*../*.", bbbv.DataError, "memory"),
        (Path("no such file"), FileNotFoundError, "no such file"),
    ],
)
def test_what_is_no_board_is_refused(board, error, words):
    for function in [bbbv.calc, bbbv.measure, bbbv.Game]:
        with pytest.raises(error, match=words):
            function(board)


@pytest.mark.parametrize(
    ("keywords", "error", "words"),
    [
        ({"level": "expret"}, bbbv.UsageError, "`level`.*expert"),
        ({"count": -1}, bbbv.UsageError, "`count`"),
        ({"count": 1.5}, bbbv.UsageError, "`count`"),
        ({"count": True}, TypeError, "`count`"),
        ({"seed": 2**64}, bbbv.UsageError, "`seed`"),
        ({"seed": "1"}, TypeError, "`seed`"),
        ({"density": 20}, bbbv.UsageError, "`density`"),
        ({"density": 0.1, "mines": 3}, bbbv.UsageError, "`mines` or `density`"),
        ({"safe": (1, 2, 3)}, bbbv.UsageError, "`safe`"),
        ({"where": {"bbbbv": 1}}, bbbv.UsageError, "`where`"),
        ({"bbbv": (9, 3)}, bbbv.UsageError, "`bbbv`"),
        ({"no_guess": "yes"}, TypeError, "`no_guess`"),
        ({"player": "strong"}, bbbv.UsageError, "`player` needs"),
        ({"pattern": "spiral", "mines": 3}, bbbv.UsageError, "`pattern`"),
        ({"bbbv": 1, "max_attempts": 5, "method": "rejection"}, bbbv.TargetError, "`max_attempts`"),
        ({"count": 10**13}, MemoryError, "`count`"),
    ],
)
def test_an_error_names_its_keyword(keywords, error, words):
    with pytest.raises(error, match=words):
        bbbv.generate(**{"level": "beginner"} | keywords)


def test_more_than_memory_holds_is_refused():
    for function in [bbbv.dataset, bbbv.positions]:
        with pytest.raises(MemoryError):
            function("expert", count=10**13)


ODD_VALUES = [
    None,
    -1,
    0,
    1,
    2**64,
    2**70,
    math.nan,
    math.inf,
    "",
    "\0",
    "\ud800",
    b"",
    (),
    (-1, 5),
    (2**63, 2**63),
    [[]],
    {},
    {1: 2},
    object(),
]


@pytest.mark.filterwarnings("ignore::bbbv.InputWarning")
def test_no_odd_value_is_a_panic(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    few, result = {"level": "beginner", "seed": 1}, bbbv.dist("beginner", samples=10, seed=1)
    calls = {
        bbbv.generate: few,
        bbbv.dataset: few | {"count": 2},
        bbbv.positions: few,
        bbbv.dist: few | {"samples": 2},
        bbbv.sweep: few | {"samples": 2, "density": [0.1]},
        bbbv.calc: {"boards": CELLS, "metrics": "win"},
        bbbv.rank: {"boards": CELLS},
        bbbv.convert: {"boards": CELLS, "to": "stars"},
        bbbv.write: {"boards": CELLS, "file": "board"},
        bbbv.read: {"file": b"*."},
        bbbv.measure: {"board": CELLS, "metric": "win"},
        bbbv.play: {"board": CELLS},
        bbbv.show: {"board": CELLS},
        bbbv.analyse: {"position": "1?/??", "mines": 1},
        bbbv.choose: {"position": "1?/??", "mines": 1},
        bbbv.plot: {"results": result},
        bbbv.merge: {"shards": result},
        bbbv.Game(CELLS).open: {},
    }
    refused = 0
    for function, usual in calls.items():
        for name in inspect.signature(function).parameters:
            # Without a number of samples or densities, a study is just long.
            for value in ODD_VALUES[name in ("samples", "density") :]:
                try:
                    function(**usual | {name: value})
                except (TypeError, ValueError, OSError, MemoryError, bbbv.TargetError):
                    refused += 1
    assert refused > 2000


def test_results_survive_pickling_and_draw_themselves():
    board, table = (
        bbbv.generate("beginner", seed=5, opening=(4, 4)),
        bbbv.sweep("beginner", samples=9, seed=1),
    )
    game = bbbv.Game(board)
    game.open((4, 4))
    puzzle = bbbv.positions("beginner", seed=1)[0]
    for drawn in [
        board,
        game,
        game.position,
        bbbv.analyse(game.position),
        puzzle,
        bbbv.show(board, player="simple"),
        bbbv.plot(table),
    ]:
        assert drawn._repr_svg_().startswith("<svg")
        assert pickle.loads(pickle.dumps(drawn))._repr_svg_() == drawn._repr_svg_()
    for again in [pickle.loads(pickle.dumps(board)), copy.deepcopy(board)]:
        assert (again.start, again.seed) == ((4, 4), 5)
    assert pickle.loads(pickle.dumps(bbbv.play(board))) == bbbv.play(board)
    assert pickle.loads(pickle.dumps(bbbv.plot(table))).png.startswith(b"\x89PNG")
    assert type(board.sum()) is np.int64 and bbbv.generate("beginner", count=2)._repr_svg_() is None


def test_a_fresh_seed_repeats_the_run():
    boards = bbbv.generate("expert", count=2)
    assert np.array_equal(boards, bbbv.generate("expert", count=2, seed=boards.seed))
    assert bbbv.dataset("beginner", count=1, seed=2**64 - 1)["seed"][0] == 2**64 - 1


def test_an_undecided_value_is_missing():
    boards = [bbbv.generate("expert", seed=1), CELLS]
    assert bbbv.calc(boards, metrics="min_clicks", solver_limit=2000)[
        "min_clicks"
    ].isna().tolist() == [True, False]
    assert bbbv.measure(boards[0], "min_clicks", solver_limit=2000) is None


def test_a_lost_start_is_a_warning():
    with pytest.warns(bbbv.InputWarning, match="start"):
        bbbv.convert(bbbv.generate("beginner", safe=(0, 0), no_guess=True), "matrix")


def test_a_table_with_no_rows_has_its_columns():
    keywords = {"metrics": "no_guess", "start": "centre", "with_board": True}
    none = bbbv.calc(CELLS, bbbv=99, **keywords)
    assert len(none) == 0 and list(none.columns) == list(bbbv.calc(CELLS, **keywords).columns)


def test_a_files_name_is_not_taken_for_a_board(tmp_path):
    bbbv.write(CELLS, tmp_path / "board.txt")
    with pytest.raises(bbbv.UsageError, match="Path"):
        bbbv.calc(str(tmp_path / "board.txt"))
    assert bbbv.measure(tmp_path / "board.txt") == bbbv.measure(CELLS)
