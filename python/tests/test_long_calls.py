"""Progress, Ctrl-C and other threads."""

import signal
import threading

import pytest

import bbbv

ENDLESS = {
    "dist": lambda progress: bbbv.dist("expert", samples=1e15, progress=progress),
    "sweep": lambda progress: bbbv.sweep("expert", metric="win", samples=1e12, progress=progress),
    "generate": lambda progress: bbbv.generate(
        "expert", mines=200, no_guess=True, method="rejection", max_attempts=1e15, progress=progress
    ),
    "positions": lambda progress: bbbv.positions(
        "beginner", mines=0, kind="guess", max_attempts=1e15, progress=progress
    ),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_another_thread_runs_and_its_ctrl_c_stops_the_call(name):
    has_begun = threading.Event()
    presser = threading.Thread(
        target=lambda: has_begun.wait(60) and signal.raise_signal(signal.SIGINT)
    )
    # A shell has its background jobs ignore the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    presser.start()
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[name](lambda done, total: has_begun.set())
    presser.join()


def test_progress_ends_at_the_total(capsys):
    seen = []
    bbbv.calc(
        bbbv.generate("beginner", count=3000, seed=1), progress=lambda *state: seen.append(state)
    )
    assert seen[-1] == (3000, 3000) and seen == sorted(seen)
    bbbv.dist("beginner", samples=5000, progress=True)
    assert capsys.readouterr().err.endswith("5,000 of 5,000 (100%)\n")


def test_a_stopped_run_continues_from_its_checkpoint(tmp_path):
    def stop(done, total):
        raise KeyboardInterrupt

    run, checkpoint = {"metric": "win", "samples": 20_000, "seed": 1}, tmp_path / "run.checkpoint"
    with pytest.raises(KeyboardInterrupt):
        bbbv.dist("intermediate", checkpoint=checkpoint, progress=stop, threads=1, **run)
    assert checkpoint.exists()
    assert bbbv.dist("intermediate", checkpoint=checkpoint, **run).equals(
        bbbv.dist("intermediate", **run)
    )
