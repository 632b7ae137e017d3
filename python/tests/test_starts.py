"""A board keeps its start while its cells stay in place, and never when they move."""

import copy
import pickle

import numpy as np
import pytest

import bbbv

START = (0, 1)


@pytest.fixture
def boards():
    # Square, so that a transposed board has the same shape.
    return bbbv.generate(rows=6, cols=6, mines=7, opening=START, no_guess=True, count=6, seed=1)


IN_PLACE = [
    "b.astype(np.int8)",
    "b.copy()",
    "b.view(np.uint8)",
    "b[0]",
    "b[::-1]",
    "b[[3, 1]]",
    "b[b[:, 5, 5] | True]",
    "b[2, :, :]",
    "b[..., :]",
    "b[0][None]",
    "b[0][...]",
    "b[:1].squeeze()",
    "b.reshape(2, 3, 6, 6)[1]",
    "b.take([1], axis=0)",
    "b * 1",
    "b > 0",
    "b & b",
    "b & np.ones((6, 6), bool)",
    "np.copy(b)",
    "np.where(b, 1, 0)",
    "np.stack(list(b))",
    "np.concatenate([b, b[:2]])",
    "np.vstack([b, b])",
    "np.expand_dims(b[0], 0)",
    "np.repeat(b, 2, axis=0)",
    "np.tile(b[0], (3, 1, 1))",
    "np.delete(b, 1, axis=0)",
    "np.roll(b, 1, axis=0)",
    "np.flip(b, axis=0)",
    "np.split(b, 2)[1]",
    "copy.deepcopy(b)",
    "pickle.loads(pickle.dumps(b))",
]

MOVED = [
    "b.T",
    "b[0].T",
    "b.transpose(0, 2, 1)",
    "b.swapaxes(0, 1)",
    "b[:, ::-1]",
    "b[0][::-1]",
    "b[0][[1, 0, 2, 3, 4, 5]]",
    "b[:, 0]",
    "b[b[0] | True][:6]",
    "b[:, :5]",
    "b.reshape(6, 6, 6, order='F').T",
    "b.take([1, 0, 2, 3, 4, 5], axis=1)",
    "b.any(axis=0)",
    "b.cumsum(axis=1)",
    "b[0] @ b[1]",
    "b[0] | b[0].T",
    "np.flip(b, axis=2)",
    "np.rot90(b, axes=(1, 2))",
    "np.roll(b, 1, axis=2)",
    "np.sort(b, axis=1)",
    "np.stack(list(b), axis=1)",
    "np.stack(list(b), axis=-1)",
    "np.concatenate([b[0][3:], b[0][:3]])",
    "np.pad(b[0], 1)",
]


@pytest.mark.parametrize("operation", IN_PLACE)
def test_the_start_stays_with_cells_in_place(boards, operation):
    made = eval(operation, {"b": boards, "np": np, "copy": copy, "pickle": pickle})
    assert (made.start, made.first_click) == (START, "opening")
    assert bbbv.calc(made, metrics="no_guess")["no_guess"].all()


@pytest.mark.parametrize("operation", MOVED)
def test_the_start_goes_when_cells_move(boards, operation):
    made = eval(operation, {"b": boards, "np": np})
    assert getattr(made, "start", None) is None
    assert boards.start == START


def test_moving_cells_within_an_array_ends_the_start_of_all_its_views(boards):
    first, edited = boards[0], boards.copy()
    edited[0, 5, 5] = True
    np.random.default_rng(1).shuffle(edited)
    assert edited.start == START
    first[:] = first[::-1]
    assert (first.start, boards.start, edited.start) == (None, None, START)


def test_each_board_of_a_stack_keeps_its_own_start():
    starts = [(0, 0), (0, 0), (8, 8), (4, 0)]
    each = [
        bbbv.generate("beginner", safe=start, no_guess=True, seed=seed)
        for seed, start in enumerate(starts)
    ]
    stack = np.stack(each).astype(int)
    assert (stack.start, stack.first_click, stack[:2].start, stack[2].seed) == (
        None,
        "safe",
        (0, 0),
        2,
    )
    table = bbbv.calc(stack[::-1], metrics="no_guess")
    assert list(zip(table["start_row"], table["start_col"], strict=True)) == starts[::-1]
    assert table["no_guess"].all() and table["position"].tolist() == [1, 2, 3, 4]


@pytest.mark.parametrize(
    "measure",
    [
        lambda board, **start: bbbv.calc(board, metrics="win", **start)["win"][0],
        lambda board, **start: bbbv.measure(board, "no_guess", **start),
        lambda board, **start: bbbv.dist(input=board, metric="win", **start)["value"][0],
        lambda board, **start: bbbv.play(board, **start).won,
        lambda board, **start: bbbv.show(board, player="simple", **start).svg,
    ],
)
def test_a_board_with_no_start_is_played_only_from_a_blank(measure):
    with pytest.raises(bbbv.UsageError, match="start="):
        measure("*../.../...")
    assert measure("*../.../...", start="centre") == measure("*../.../...", start=(1, 1))
    assert measure("*..../...../.....") == measure("*..../...../.....", start=(1, 2))


def test_a_data_set_is_of_the_boards_that_generate_gives():
    with pytest.raises(bbbv.UsageError, match="opening"):
        bbbv.dataset("beginner", count=5, seed=1, metrics="win")
    keywords = {"opening": "centre", "count": 50, "seed": 1}
    labels = bbbv.dataset("expert", metrics="win", **keywords)
    boards = bbbv.generate("expert", **keywords)
    assert labels["win"].tolist() == bbbv.calc(boards, metrics="win")["win"].tolist()


def test_rank_keeps_a_boards_own_rule(boards):
    assert set(bbbv.rank(boards)["among"]) == {"opening"}
    assert set(bbbv.rank(boards, among_all=True)["among"]) == {"all"}
