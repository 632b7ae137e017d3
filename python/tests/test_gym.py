import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import bbbv


def make(**keywords):
    return gymnasium.make("bbbv.gym:bbbv/Minesweeper-v0", **keywords)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "keywords",
    [
        {},
        {"no_guess": True, "bbbv": (15, 20), "probabilities": True},
        {"rows": 3, "cols": 5, "mines": 1, "opening": (0, 0)},
    ],
)
def test_it_passes_gymnasiums_own_check(keywords):
    check_env(make(**keywords).unwrapped)


def test_an_episode_is_the_game_on_the_seeded_board():
    conditions = {"level": "beginner", "no_guess": True, "bbbv": (15, 20)}
    env = make(probabilities=True, **conditions)
    for seed in [4, None, None]:
        (cells, info), rewards, is_over = env.reset(seed=seed), [], False
        board = bbbv.generate(seed=seed or info["seed"], **conditions)
        while not is_over:
            assert np.array_equal(info["action_mask"], cells.ravel() == -1)
            assert np.array_equal(cells[cells >= 0], bbbv.numbers(board)[cells >= 0])
            assert np.array_equal(
                info["probabilities"], bbbv.analyse(cells, mines=10).probabilities
            )
            safest = (info["probabilities"].ravel() + 1 - info["action_mask"]).argmin()
            cells, reward, is_over, _, info = env.step(safest)
            rewards.append(reward)
        assert rewards[-1] == sum(rewards) == 1

    _, info = env.reset(seed=4)
    mine = bbbv.generate(seed=4, **conditions).argmax()
    assert env.step(mine)[1:3] == (-1, True)
