"""The keywords that the functions share."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypedDict

from . import _native
from ._arrays import as_lists
from ._errors import Error
from ._json import keywords_json, with_whole_numbers
from ._matrix import buttons_of


class Progress(NamedTuple):
    """Where a running search stands. The number of presses that it seeks lies between the bounds."""

    lower_bound: int
    upper_bound: int | None
    """`None` until there is a solution."""
    sweep: float | None
    """How far an exhaustive sweep has come, from 0 to 1, while there is one."""


class Limits(TypedDict, total=False):
    time_limit: float | None
    memory_limit: int | None
    threads: int | None
    progress: Callable[[Progress], object] | None
    locale: str | None


class TextOptions(Limits, total=False):
    encoding: str | None


class Options(TextOptions, total=False):
    preset: str | None
    pattern: str | None
    buttons: Iterable[Iterable[int]] | None
    matrix: object
    wrap: bool | None
    states: int | Iterable[int] | None
    symbols: Sequence[str] | None
    ends: str | None
    goal: str | int | Iterable[Any] | None
    press: str | None
    two_way: bool | None
    locked: Iterable[int] | None

    format: str | None
    on: str | None
    ignore_keys: Sequence[str] | None
    key: str | None
    size_line: str | None


Purpose = Literal["solving", "coming_close", "shapes"]
"""What will be asked of the puzzles, where that bears on how a text is read."""

_OPTIONS = Options.__optional_keys__


def new_job(options: Mapping[str, Any], known: frozenset[str] = _OPTIONS, purpose: Purpose = "solving") -> _native.Job:
    for name in options:
        if name not in known:
            raise TypeError(f"unexpected keyword argument {name!r}; there are {', '.join(sorted(known))}")
    keywords = {name: value for name, value in options.items() if value is not None}
    progress, matrix = keywords.pop("progress", None), keywords.pop("matrix", None)
    if progress is not None and not callable(progress):
        raise Error("progress must be a function")
    # The cells of a button and the locked buttons have no order, so a set will do for them.
    keywords = {name: as_lists(value, sets_too=name in ("buttons", "locked")) for name, value in keywords.items()}
    if isinstance(keywords.get("goal"), (list, bool)):
        keywords["goal"] = with_whole_numbers(keywords["goal"])
    if keywords.get("time_limit") == math.inf:
        del keywords["time_limit"]
    matrix_rows = None
    if matrix is not None:
        if "buttons" in keywords:
            raise Error("give matrix or buttons, not both")
        keywords["buttons"], matrix_rows = buttons_of(matrix)
    callback = None if progress is None else lambda *bounds: progress(Progress(*bounds))
    return _native.Job(keywords_json({**keywords, "purpose": purpose}), callback, matrix_rows)


def run(
    job: _native.Job, name: str, text: str | bytes | None = None, answer: str | bytes | None = None, **own: object
) -> str:
    """Does one of the library's jobs, on `text` or on the puzzle that was added. `own` are the job's arguments."""
    return job.run(name, keywords_json(own), text, answer)


def new_job_without_rules(options: Mapping[str, Any]) -> _native.Job:
    return new_job(options, TextOptions.__optional_keys__)
