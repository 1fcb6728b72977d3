import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from gridlex import Dictionary, Referee, Solver

# Two rooms joined by a door are too small for the word, but a search tries every path to learn it.
ROOMS = "aaaaaaa.aaaaaaa/" * 6
HOPELESS_BOARD = f"{ROOMS}.......a......./{ROOMS}"
NO_LIMIT = 2**62


def interrupt(call):
    """Presses Ctrl-C during `call`, from a Python thread that can run only if the GIL is free."""
    timer = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize(
    "call",
    [
        lambda solver, word: solver.solve(HOPELESS_BOARD),
        lambda solver, word: solver.score(HOPELESS_BOARD),
        lambda solver, word: solver.score_many([HOPELESS_BOARD]),
        lambda solver, word: solver.score_many([HOPELESS_BOARD] * 100, threads=2),
        lambda solver, word: solver.tally([HOPELESS_BOARD]),
        lambda solver, word: solver.tally([HOPELESS_BOARD] * 100, threads=2),
        lambda solver, word: solver.tally(np.broadcast_to(np.bytes_("cats"), 10**12)),
        lambda solver, word: solver.trace(HOPELESS_BOARD, word),
        lambda solver, word: Referee(solver, HOPELESS_BOARD).word(word),
        lambda solver, word: Referee(solver, HOPELESS_BOARD).round([[word]]),
        lambda solver, word: solver.generate(10**12),
        lambda solver, word: solver.optimize(seconds=1e18),
    ],
)
def test_ctrl_c_stops_a_call_and_spares_the_solver(call):
    word = "a" * 100
    solver = Solver(Dictionary.from_words([word, "cat"]), max_steps=NO_LIMIT)
    interrupt(lambda: call(solver, word))
    assert solver.score("ca/tt") == (1, 1)
    assert solver.score_many(["ca/tt"] * 200) == [(1, 1)] * 200


@pytest.mark.parametrize("read", [Dictionary.open, Dictionary.build])
def test_ctrl_c_stops_reading_a_list(tmp_path, read):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with open(pipe, "r+b", buffering=0):
        interrupt(lambda: read(pipe))


def test_threads_share_a_solver(common):
    boards = common.generate(400, seed=1)
    expected = common.score_many(boards)

    def score(board):
        solution = common.solve(board)
        return solution.points, solution.count

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(score, boards)) == expected
        assert list(pool.map(common.score_many, [boards] * 8)) == [expected] * 8
