import errno

import pytest

from gridlex import Dictionary, InputWarning, Rules, Solver


def test_it_is_a_sorted_collection():
    words = Dictionary.from_words(word for word in ["Dog", "cat", "dog"])
    assert (list(words), len(words)) == (["cat", "dog"], 2)
    assert (words[-1], words.index("DOG")) == ("dog", 1)
    assert "CAT" in words
    assert not any(other in words for other in ["ca", "", "\ud800", 3, None])
    for rank in [2, -3, 2**40]:
        with pytest.raises(IndexError):
            words[rank]


def test_lookups_stay_right_once_there_are_many():
    words = Dictionary.common()
    assert all(word in words and word + "zq" not in words for word in words)


def test_a_saved_index_opens_as_the_same(tmp_path):
    words = Dictionary.from_words(["café"], fold_accents=True)
    words.save(tmp_path / "words.fst")
    assert Dictionary.open(tmp_path / "words.fst") == words == Dictionary.from_bytes(bytes(words))
    assert (words.folds_accents, words.normalize("CAFÉ")) == (True, "cafe")
    with pytest.raises(ValueError, match="index"):
        Dictionary.from_bytes(bytes(words)[:-1])


def test_build_filters_excludes_and_reports(tmp_path):
    (tmp_path / "list").write_bytes("café\nox\ncat\ndog\nelephant\n".encode("latin1"))
    (tmp_path / "not").write_text("dog\n")
    words, reports = Dictionary.build(
        tmp_path / "list", exclude=[tmp_path / "not"], min_len=3, max_len=5, encoding="latin1"
    )
    assert list(words) == ["café", "cat"]
    assert [(report.path.name, report.kept) for report in reports] == [("list", 3), ("not", 1)]
    assert {skipped.example for skipped in reports[0].skipped} == {"ox", "elephant"}


def test_hunspell_is_expanded(tmp_path):
    dic = tmp_path / "en.dic"
    dic.write_text("1\ntry/S\n")
    dic.with_suffix(".aff").write_text("SFX S Y 1\nSFX S y ies y\n")
    assert list(Dictionary.open(dic)) == ["tries", "try"]
    words, [report] = Dictionary.build(dic, stems_only=True)
    assert (list(words), report.layout) == (["try"], "hunspell")


def test_a_dic_needs_its_aff_and_names_its_language(tmp_path):
    dic = tmp_path / "es_ES.dic"
    dic.write_text("1\ncanción/S\n", encoding="utf-8")
    with pytest.raises(ValueError, match=r"\.aff"):
        Dictionary.open(dic)
    dic.with_suffix(".aff").write_text("SET UTF-8\n")
    assert list(Dictionary.open(dic)) == ["cancion"]
    assert list(Dictionary.build(dic, language="none")[0]) == ["canción"]


def test_save_replaces_only_an_index_unless_forced(tmp_path):
    words, mine = Dictionary.from_words(["cat"]), tmp_path / "mine"
    mine.write_text("my list")
    with pytest.raises(FileExistsError):
        words.save(mine)
    assert mine.read_text() == "my list"
    words.save(mine, force=True)
    words.save(mine)


def test_a_vast_sequence_is_refused_unread():
    with pytest.raises(TypeError):
        Dictionary.from_bytes(range(10**12))
    with pytest.raises(ValueError, match="entries"):
        Rules(points=range(10**12))
    assert Dictionary.from_bytes(bytearray(bytes(Dictionary.common()))) == Dictionary.common()


def test_open_warns_of_what_it_skipped(tmp_path):
    (tmp_path / "list").write_text("cat\ndog\nr2d2\n")
    with pytest.warns(InputWarning, match="r2d2"):
        assert len(Dictionary.open(tmp_path / "list")) == 2


def test_boards_are_read_in_the_dictionarys_language():
    words = Dictionary.from_words(["KIZ"], language="tr")
    assert (words.language, list(words)) == ("tr", ["k\u0131z"])
    assert Solver(words).score("KI/ZZ") == (1, 1)
    assert Solver(words).score_many([[["K", "I"], ["Z", "Z"]]]) == [(1, 1)]


def test_file_errors_are_those_of_open(tmp_path):
    missing = tmp_path / "no" / "such"
    for call in [Dictionary.open, Dictionary.build, Dictionary.common().save]:
        with pytest.raises(FileNotFoundError, match="such"):
            call(missing)
    with pytest.raises(IsADirectoryError) as caught:
        Dictionary.open(tmp_path)
    assert (caught.value.errno, caught.value.filename) == (errno.EISDIR, str(tmp_path))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"prefix": "CA"}, ["cat", "cats"]),
        ({"pattern": "?t"}, ["at"]),
        ({"regex": "q.*"}, ["quit"]),
        ({"anagram": "ta?"}, ["act", "cat"]),
        ({"rack": "tac", "max_len": 2}, ["at"]),
        ({"near": "quilts", "distance": 2}, ["quit"]),
        ({"min_len": 4, "limit": 1}, ["cats"]),
    ],
)
def test_search(solver, query, expected):
    assert solver.dictionary.search(**query) == expected


def test_a_cursor_stays_where_it_was(solver):
    start = solver.dictionary.cursor("c")
    cat = start.step("A").step("t")
    assert (cat.text, cat.is_word, cat.is_prefix) == ("cAt", True, True)
    assert not cat.step("s").is_prefix
    assert not cat.step("x")
    assert start.status == "prefix"
