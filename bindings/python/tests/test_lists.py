import gzip
import pickle
from pathlib import Path

import pytest

from gridlex import AmbiguousError, Dictionary, InputWarning, Solver, read_list


def test_a_list_in_doubt_has_readings_that_their_options_pick(tmp_path: Path) -> None:
    cards = tmp_path / "cards.csv"
    cards.write_text("gato,cat\nperro,dog\n")
    for read in [
        lambda **options: read_list(cards, "hide", **options),
        lambda **options: read_list(cards.read_bytes(), "avoid", **options),
        lambda **options: Dictionary.open(cards, **options),
        lambda **options: Dictionary.build(cards, **options)[0],
    ]:
        with pytest.raises(AmbiguousError) as caught:
            read()
        assert list(read(column=2)) == list(caught.value.readings[1].sample) == ["cat", "dog"]
        for reading in caught.value.readings:
            assert sorted(read(**dict([reading.option]))) == sorted(reading.sample)


def test_a_board_in_doubt_has_readings_that_survive_pickling() -> None:
    text = "Map\nCAT\nDOG\nBEE"
    for call in [Solver().solve, lambda board: Solver().score_many([board])]:
        with pytest.raises(ValueError, match="could be") as caught:
            call(text)
        _, untitled = pickle.loads(pickle.dumps(caught.value)).readings
        assert (untitled.sample, untitled.option) == (("cat/dog/bee",), ("size", "3x3"))


def test_other_bytes_than_utf8_need_an_encoding(tmp_path: Path) -> None:
    path = tmp_path / "list"
    path.write_bytes("ox\ncafé\n".encode("latin1"))
    with pytest.raises(UnicodeError, match="line 2"):
        Dictionary.open(path)
    assert list(Dictionary.open(path, encoding="latin1")) == ["café", "ox"]
    assert read_list(path, "trace", encoding="latin1") == ["ox", "café"]


def test_read_list_takes_any_layout() -> None:
    assert read_list(gzip.compress(b'["sea lion", "cat"]'), "hide") == ["sea lion", "cat"]
    groups = bytearray(b"Pets: cat, dog\nFarm: cow, hen\n")
    assert read_list(groups, "hide", layout="groups") == ["cat", "dog", "cow", "hen"]
    with pytest.warns(InputWarning, match="r2d2"):
        assert read_list(b"cat\ndog\nr2d2\n", "avoid") == ["cat", "dog"]


def test_read_list_refuses_bad_arguments(tmp_path: Path) -> None:
    for options, message in [({"layout": "wavy"}, "not a layout"), ({"column": 0}, "from 1")]:
        with pytest.raises(ValueError, match=message):
            read_list(b"cat", "hide", **options)
    with pytest.raises(ValueError, match="purpose"):
        read_list(b"cat", "eat")
    with pytest.raises(FileNotFoundError):
        read_list(tmp_path / "missing", "hide")
