"""A Gymnasium environment. It needs the extra `gym`, and is registered as `bbbv/Minesweeper-v0`.

>>> import gymnasium
>>> env = gymnasium.make("bbbv.gym:bbbv/Minesweeper-v0", level="beginner", no_guess=True)
>>> cells, info = env.reset(seed=1)
>>> cells, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
"""

from typing import Any

import gymnasium
import numpy as np
import numpy.typing as npt

from bbbv import Game, Position, TargetError, UsageError, generate

__all__ = ["MinesweeperEnv"]

# The boards in a row that their first click may clear, before the description is taken to be at fault.
MOST_DEALS = 1000


class MinesweeperEnv(gymnasium.Env[npt.NDArray[np.int8], np.int64]):
    """Minesweeper on seeded boards.

    An observation has each open cell's number, and -1 for a closed cell. The action
    `row * cols + col` opens a cell, and does nothing to an open one. The reward is 1 for a win, -1 for
    a loss, and otherwise 0. `info` has `action_mask`, which is 1 at the closed cells, and `seed`,
    from which `generate` makes the board again.

    Args:
        level: As for `bbbv.generate`; by default "beginner", unless there are `rows` and `cols`.
        probabilities: Puts the exact chance of a mine in each cell into `info`.
        render_mode: "ansi" has `render` give the position as text.
        boards: Keywords of `bbbv.generate`, such as `no_guess=True` or `bbbv=(20, 30)`. If the boards
            have a start, an episode begins with that cell open.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (Gymnasium declares it)

    def __init__(
        self,
        level: str | None = None,
        *,
        probabilities: bool = False,
        render_mode: str | None = None,
        **boards: Any,
    ) -> None:
        for name in boards.keys() & {"count", "seed"}:
            raise UsageError(
                f"`{name}` is not for an environment; `reset` deals a board from its seed"
            )
        if render_mode not in (None, "ansi"):
            raise UsageError(f'`render_mode` must be "ansi" or None, not {render_mode!r}')
        self._boards: dict[str, Any] = boards | {
            "level": level or (None if "rows" in boards and "cols" in boards else "beginner")
        }
        self._has_probabilities = probabilities
        self.render_mode = render_mode
        self._deal(0)
        shape = self._game.position.cells.shape
        self.observation_space = gymnasium.spaces.Box(Position.CLOSED, 8, shape, np.int8)
        self.action_space = gymnasium.spaces.Discrete(shape[0] * shape[1])

    def _deal(self, seed: int) -> None:
        board = generate(seed=seed, **self._boards)
        self._seed, self._game = seed, Game(board)
        if board.start is not None:
            self._game.open(board.start)

    def _observe(self) -> tuple[npt.NDArray[np.int8], dict[str, Any]]:
        info = {"action_mask": self.action_masks().astype(np.int8), "seed": self._seed}
        if self._has_probabilities:
            info["probabilities"] = self._game.probabilities()
        return self._game.position.cells, info

    def action_masks(self) -> npt.NDArray[np.bool_]:
        """Whether each action opens a closed cell."""
        return np.equal(self._game.position.cells.ravel(), Position.CLOSED)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[npt.NDArray[np.int8], dict[str, Any]]:
        """Deals the board that `generate` makes from `seed`, or without one, another board.

        A board that its first click clears is passed over.
        """
        super().reset(seed=seed)
        for _ in range(MOST_DEALS):
            self._deal(int(self.np_random.integers(10**15)) if seed is None else seed)
            if self._game.status == "playing":
                return self._observe()
            seed = None
        raise TargetError(
            f"{MOST_DEALS} boards in a row left nothing to play; give them more mines"
        )

    def step(
        self, action: np.int64 | int
    ) -> tuple[npt.NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        """Opens a cell."""
        if not self.action_space.contains(action):
            raise UsageError(f"`action` must be in {self.action_space}, not {action!r}")
        was_over = self._game.status != "playing"
        status = self._game.open(divmod(int(action), self._game.position.cells.shape[1]))
        reward = 0.0 if was_over else {"playing": 0.0, "won": 1.0, "lost": -1.0}[status]
        cells, info = self._observe()
        return cells, reward, status != "playing", False, info

    def render(self) -> Any:
        """The position as lines of text, if `render_mode` is "ansi"."""
        return str(self._game.position).replace("/", "\n") if self.render_mode else None


gymnasium.register("bbbv/Minesweeper-v0", entry_point="bbbv.gym:MinesweeperEnv")
