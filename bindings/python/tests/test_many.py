import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import pytest
from numpy.typing import NDArray

from gridlex import Board, Dictionary, Solver, StepLimitError

Array = NDArray[Any]


def tally_by_solving(solver: Solver, boards: Iterable[Board | str]) -> list[tuple[str, int]]:
    counts = Counter(word.text for board in boards for word in solver.solve(board))
    return sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))


def cells(texts: list[str], *shape: int) -> Array:
    return np.array(texts, dtype="S").view(np.uint8).reshape(len(texts), *shape)


@pytest.mark.parametrize("rules", ["boggle", "ruzzle", "word-search"])
@pytest.mark.parametrize("threads", [1, 2])
def test_tally_agrees_with_solve(common: Solver, rules: str, threads: int) -> None:
    solver = Solver(common.dictionary, rules)
    boards = common.generate(600, seed=2)
    assert solver.tally(iter(boards), threads=threads) == tally_by_solving(solver, boards)


def test_tally_adds_up_its_batches(solver: Solver) -> None:
    boards = ["cats/xxxx/xxxx/xxxx", "quit/xxxx/xxxx/xxxx", "xxxx/xxxx/xxxx/xcat"] * 30_000
    assert solver.tally(boards) == [("cat", 60_000), ("cats", 30_000)]
    with pytest.raises(ValueError, match=r"boards\[90000\]"):
        solver.tally([*boards, "ab/c!"])
    assert solver.tally(["cats"], size="1x4") == [("cat", 1), ("cats", 1)]
    assert solver.tally([]) == []


def test_a_batch_that_outlasts_its_first_try_is_counted_once(common: Solver) -> None:
    words = common.dictionary.search(min_len=3, max_len=16)
    counts = dict(common.tally(["cat/", "????/????/????/????"]))
    assert counts == dict.fromkeys(words, 1) | {"cat": 2}


def test_tally_fails_where_score_does(solver: Solver) -> None:
    with pytest.raises(StepLimitError, match=r"boards\[0\]"):
        Solver(max_steps=1).tally(["cats/doge"])
    with pytest.raises(ValueError, match=r"boards\[1\]"):
        solver.tally(["ca/ts", "[c:tw]a/ts"])
    with pytest.raises(TypeError, match="not one str"):
        solver.tally("cats")
    with pytest.raises(ValueError, match="threads"):
        solver.tally([], threads=0)


class Unlistable(np.ndarray):
    """An array that can be read only as a buffer."""

    def __iter__(self) -> Any:
        raise AssertionError("read a board at a time")


@pytest.mark.parametrize(
    "store",
    [
        lambda texts: np.array(texts, dtype="S16"),
        lambda texts: np.array(texts, dtype="S23"),
        lambda texts: np.array(texts, dtype="<U16"),
        lambda texts: np.array(texts, dtype=">U23"),
        lambda texts: np.array(texts[::-1], dtype="U16")[::-1],
        lambda texts: np.array([(1, text) for text in texts], dtype="u1,U16")["f1"],
        lambda texts: np.repeat(np.array(texts, dtype="S16"), 2)[::2],
        lambda texts: cells(texts, 16),
        lambda texts: cells(texts, 4, 4),
        lambda texts: np.asfortranarray(cells(texts, 4, 4)),
    ],
)
def test_an_array_is_read_as_a_buffer(common: Solver, store: Callable[[list[str]], Array]) -> None:
    letters = np.random.default_rng(1).choice(list("aeeiostrnldqQuuE.?"), (200, 16))
    texts = ["".join(board) for board in letters if list(board).count("?") < 2]
    boards = [[list(text[at : at + 4]) for at in range(0, 16, 4)] for text in texts]
    array = store(texts).view(Unlistable)
    assert common.score_many(array) == common.score_many(boards)
    assert common.tally(array) == common.tally(boards)
    assert common.score_many(array[:0]) == common.tally(array[:0]) == []


def test_a_long_array_keeps_its_order_and_its_indexes(solver: Solver) -> None:
    texts = ["catsxxxxxxxxxxxx", "xxxxxxxxxxxxxxxx", "xxxxxxxxxxxxxcat"] * 25_000
    array = cells(texts, 16)
    assert solver.score_many(array) == [(2, 2), (0, 0), (1, 1)] * 25_000
    array[70_000, 3] = 0
    with pytest.raises(ValueError, match=r"boards\[70000\]: .* ASCII .* not 0"):
        solver.tally(array)


def test_cells_take_the_shape_of_the_array_or_of_size(solver: Solver) -> None:
    assert solver.score_many(cells(["cats"], 4)) == [(3, 3)]
    assert solver.score_many(cells(["cats"], 4), size=(1, 4)) == [(2, 2)]
    assert solver.score_many(cells(["cats"], 4, 1)) == [(2, 2)]
    assert solver.tally(cells(["catxxs"], 2, 3), size="2x3") == [("cat", 1), ("cats", 1)]
    assert solver.tally(cells(["catxxs"], 3, 2)) == [("act", 1), ("cat", 1), ("cats", 1)]
    assert solver.tally(cells(["c.a.t.s.x"], 3, 3)) == []
    with pytest.raises(ValueError, match="size is 3x2, but the array's is 2x3"):
        solver.score_many(cells(["catxxs"], 2, 3), size="3x2")


def test_text_in_an_array_has_any_letters_and_notation() -> None:
    solver = Solver(Dictionary.from_words(["niño", "the"]))
    texts = ["ni/ño", "[th]e/", "NIÑO"]
    for array in np.array(texts), np.array([text.encode() for text in texts]):
        assert solver.tally(array) == [("niño", 2), ("the", 1)]


@pytest.mark.parametrize(
    "boards",
    [
        np.array(["ca/ts", Board("ca/ts")], dtype=object),
        np.array(["ca/ts"] * 2, dtype=np.dtypes.StringDType()),
        np.array([["ca", "ts"]] * 2),
        np.array([[["c", "a"], ["t", "s"]]] * 2),
        memoryview(b"catscats").cast("B", (2, 2, 2)),
    ],
)
def test_other_arrays_of_boards(solver: Solver, boards: Array) -> None:
    assert solver.score_many(boards) == [(3, 3)] * 2


@pytest.mark.parametrize(
    ("boards", "error", "message"),
    [
        (np.full((2, 16), 97, np.int64), TypeError, r"not int64 with shape \(2, 16\)"),
        (np.full((2, 16), 97, np.int8), TypeError, "not int8"),
        (np.zeros((2, 4, 4)), TypeError, "not float64"),
        (np.zeros(2, "datetime64[D]"), TypeError, "date"),
        (np.full(16, 97, np.uint8), TypeError, r"not uint8 with shape \(16,\)"),
        (np.full((1, 1, 2, 2), 97, np.uint8), TypeError, r"shape \(1, 1, 2, 2\)"),
        (np.array([[b"ca", b"ts"]]), TypeError, "S2 with shape"),
        (np.array("cats"), TypeError, r"shape \(\)"),
        (b"cats", TypeError, "not bytes"),
        (np.str_("cats"), TypeError, "not one str"),
        (cells(["cats", "ca/t"], 4), ValueError, r"boards\[1\]: .* not 47"),
        (np.full((1, 4), 200, np.uint8), ValueError, "not 200"),
        (cells(["catsx"], 5), ValueError, r"boards\[0\]"),
        (np.zeros((1, 0), np.uint8), ValueError, r"boards\[0\]"),
        (np.zeros((1, 0, 4), np.uint8), ValueError, "at least one row"),
        (np.array([b"cats", b""]), ValueError, r"boards\[1\]"),
        (np.array([b"cats", b"ca\0ts"]), ValueError, r"boards\[1\]"),
        (np.array([b"cats", b"ni\xf1o"]), UnicodeError, r"boards\[1\]: not valid UTF-8"),
        (np.array(["cat\ud800"]), UnicodeError, r"boards\[0\]: not valid Unicode"),
    ],
)
def test_a_bad_array_is_refused(
    solver: Solver, boards: Array, error: type[Exception], message: str
) -> None:
    for call in solver.score_many, solver.tally:
        with pytest.raises(error, match=message):
            call(boards)


def test_numpy_is_never_imported() -> None:
    script = "import sys, gridlex; gridlex.Solver().tally(['cats']); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
