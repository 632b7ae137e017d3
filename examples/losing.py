#!/usr/bin/env python3
"""Does 3BV predict losing? Plays Expert boards, and plots the win rate against their 3BV.

Its argument is the figure to write, by default `losing.png`.
"""

import sys

from matplotlib.figure import Figure

import bbbv

GAMES = 20_000
BAND = 10


def main() -> None:
    games = bbbv.dataset("expert", safe=(0, 0), count=GAMES, seed=1, metrics=["win"])
    bands = games.groupby(games["bbbv"] // BAND * BAND + BAND / 2)["win"].agg(
        ["mean", "sem", "size"]
    )
    bands = bands[bands["size"] >= 100]
    print(f"{games['win'].mean():.0%} of {GAMES:,} games are won.")
    print(f"The correlation of 3BV and winning is {games['bbbv'].corr(games['win']):.2f}.")

    figure = Figure()
    axes = figure.subplots()
    axes.errorbar(bands.index, 100 * bands["mean"], 196 * bands["sem"], fmt="o-", capsize=3)
    axes.set(xlabel="3BV", ylabel="Games won, % (95% interval)", title="Expert from a safe corner")
    figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "losing.png")


if __name__ == "__main__":
    main()
