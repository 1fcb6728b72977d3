"""A word-grid solver and dictionary engine, for Boggle, Word Hunt and games like them.

>>> import gridlex
>>> "bird" in gridlex.Solver().solve("cats/doge/bird/fish")
True
"""

from ._gridlex import (
    AmbiguousError,
    Board,
    Cursor,
    Dictionary,
    InputWarning,
    NoBoardError,
    Referee,
    Rules,
    Solver,
    StepLimitError,
    __version__,
    read_list,
    rude_words,
)
from ._records import (
    Cell,
    ListReport,
    Reading,
    Ruling,
    Scorecard,
    ScoredBoard,
    Skipped,
    Solution,
    Word,
)

__all__ = [
    "AmbiguousError",
    "Board",
    "Cell",
    "Cursor",
    "Dictionary",
    "InputWarning",
    "ListReport",
    "NoBoardError",
    "Reading",
    "Referee",
    "Rules",
    "Ruling",
    "Scorecard",
    "ScoredBoard",
    "Skipped",
    "Solution",
    "Solver",
    "StepLimitError",
    "Word",
    "__version__",
    "read_list",
    "rude_words",
]
