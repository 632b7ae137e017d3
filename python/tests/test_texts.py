"""Boards and positions as people type them in a program."""

import numpy as np
import pandas as pd
import pytest

import bbbv


def shown(position, **keywords):
    return str(bbbv.analyse(position, mines=1, **keywords).position)


def test_a_column_of_a_table_holds_a_board_in_each_place():
    table = pd.DataFrame({"board": ["*../...", "*.*", ".../.*./..."]}, index=[7, 3, 5])
    assert bbbv.convert(table["board"], "ptt") == "".join(
        bbbv.convert(board, "ptt") for board in table["board"]
    )
    rows = pd.Series(["*..", "..*"], dtype="string")
    assert bbbv.convert(rows, "stars") == "1 3\n*..\n1 3\n..*\n0 0\n"
    boards = bbbv.generate("beginner", count=3, seed=1)
    assert bbbv.convert(pd.Series(list(boards)), "stars") == bbbv.convert(boards, "stars")
    with pytest.raises(TypeError, match=r"boards\[1\]"):
        bbbv.convert(pd.Series(["*./..", None]), "stars")


def test_nested_symbols_are_one_board():
    cells = [["*", ".", "."], [".", ".", "."]]
    for board in cells, np.array(cells), ["*..", "..."]:
        assert bbbv.convert(board, "stars") == "2 3\n*..\n...\n0 0\n"


def test_a_list_of_rows_is_a_position():
    for rows in ["01?", "01?"], ("0 1 ?", "0 1 ?"), [[0, 1, -1]] * 2, [["0", "1", "?"]] * 2:
        assert shown(rows) == "01?/01?"


def test_an_indented_string_reads_as_it_looks():
    assert (
        shown("""
            1??
            1??
            111
        """)
        == "1??/1??/111"
    )
    assert shown("    11\n    1?\n    ") == "11/1?"
    board = """
        *
        *
    """
    assert bbbv.convert(board, "stars") == "2 1\n*\n*\n0 0\n"


def test_gaps_that_read_two_ways_name_their_keyword():
    with pytest.raises(bbbv.DataError, match="gaps"):
        shown([" 1?", " 1?"])
    assert shown([" 1?", " 1?"], gaps="cells") == "01?/01?"
    assert shown([" 1?", " 1?"], gaps="spacing") == "1?/1?"


def test_a_known_mine_is_trusted():
    analysis = bbbv.analyse("1*/1?", mines=1)
    assert analysis.position.cells[0, 1] == bbbv.Position.MINE
    assert analysis.safe == [(1, 1)]
