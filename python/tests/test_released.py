"""What a release offered to Python programs. A failure here means that those programs break."""

import inspect
from pathlib import Path

import pytest

import bbbv
import bbbv.gym

LISTS = sorted((Path(__file__).parents[2] / "tests" / "released").glob("*/python.list"))
LINES = [line for file in LISTS for line in file.read_text().splitlines() if line[0] != "#"]


def test_the_lists_are_found():
    assert len(LINES) > 50


@pytest.mark.parametrize("line", LINES)
def test_a_released_name_keeps_its_parameters(line):
    path, is_callable, released = line.partition("(")
    *owners, name = path.split(".")
    owner = bbbv
    for step in owners:
        owner = getattr(owner, step)
    if not is_callable:
        assert hasattr(owner, name) or name in inspect.get_annotations(owner)
        return

    parameters = inspect.signature(getattr(owner, name)).parameters
    positional, _, keywords = released.removesuffix(")").partition("*")
    assert list(parameters)[: len(positional.split())] == positional.split()
    assert set(keywords.split()) <= set(parameters)
