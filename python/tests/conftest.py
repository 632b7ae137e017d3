import io
import os
import subprocess

import pandas as pd
import pytest


@pytest.fixture
def cli():
    """Runs the command line that the variable BBBV names, and gives what it prints."""

    def run(arguments, text=""):
        command = [os.environ["BBBV"], *arguments.split()]
        return subprocess.run(
            command, input=text, capture_output=True, text=True, check=True
        ).stdout

    return run


@pytest.fixture
def table(cli):
    """The same for a command that prints CSV."""
    return lambda *arguments: pd.read_csv(io.StringIO(cli(*arguments)), dtype={"target_bbbv": str})
