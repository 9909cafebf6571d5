"""The public functions."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal

from ._arrays import as_lists
from ._json import json_of, keywords_json, read_as_json, with_whole_numbers
from ._native import Cells, Job
from ._options import Limits, Options, TextOptions, new_job, new_job_without_rules, run
from ._reading import TEXT, add_in_parts, add_puzzle, answer_of, cells_or_lists, job_on_template, text_of
from ._report import Report, reports_of
from ._results import Analysis, Checked, Closest, Count, Hardest, Settled

if TYPE_CHECKING:
    from typing_extensions import Unpack

Size = int | tuple[int, int]

# On many wirings the search for the hardest board never ends by itself.
_SECONDS_FOR_HARDEST = 60.0


def solve(puzzle: object, *, fewest: bool = True, **options: Unpack[Options]) -> Report:
    """Finds the fewest presses, or proves that there is no solution.

    With `fewest=False` any solution will do, which is far quicker on hard boards. If a limit stops the search, the
    report has the best solution so far and a true lower bound. `help(flipwise)` lists the options.

    >>> solve([[1, 2], [2, 0]], states=3).status
    'unsolvable'
    """
    job = new_job(options)
    nodes = add_puzzle(job, puzzle, options)
    return Report(job.solve(bool(fewest))[0], nodes)


def solve_many(puzzles: object, *, fewest: bool = True, **options: Unpack[Options]) -> list[Report]:
    """Solves each puzzle of an iterable, a 3-D array or a text, in order. A wiring is factored only once.

    >>> [report.presses for report in solve_many(["OO#", "OOO", "O#"])]
    [1, 1, None]
    """
    job = new_job(options)
    solved = []
    nodes = []
    for nodes_of_part in add_in_parts(job, puzzles, options):
        solved += job.solve(bool(fewest))
        nodes += nodes_of_part
    return reports_of(solved, nodes)


def explain(puzzle: object, *, fewest: bool = True, **options: Unpack[Options]) -> str:
    """Solves a puzzle, and tells in words how, or why there is no way, as `flipwise solve --explain` does.

    >>> "no solution" in explain("O#")
    True
    """
    job = new_job(options)
    add_puzzle(job, puzzle, options)
    return str(json.loads(run(job, "explain", any=not fewest))["explanation"])


def check(
    puzzle: object, answer: object, *, fewest: bool = False, magnets: bool = False, **options: Unpack[Options]
) -> Checked:
    """Replays an answer, or verifies its proof. `fewest=True` also demands the fewest presses.

    An answer is a report or its dict, a flat list of the buttons to press (of a graph, its nodes), its `moves`,
    rows that say how often to press each cell, or text as `flipwise check` reads it. With `magnets=True` the puzzle
    is a table, and an answer is the number of its deadlocks, its rows at rest, or what `magnets` returned.

    >>> check("OO#", [0]).status
    'valid'
    >>> check([[1, 0], [2, 2]], 2, magnets=True).status
    'wrong'
    """
    job = new_job(options)
    if magnets:
        return _check_table(job, puzzle, answer)
    nodes = add_puzzle(job, puzzle, options)
    if isinstance(answer, TEXT):
        return Checked(run(job, "check", answer=text_of(answer), fewest=bool(fewest)))
    if isinstance(answer, Report):
        answer = answer.to_dict()
    elif not isinstance(answer, Mapping):
        answer = answer_of(answer, nodes, job.button_shape())
    return Checked(read_as_json(answer, "answer", lambda text: run(job, "check", answer=text, fewest=bool(fewest))))


def _check_table(job: Job, table: object, answer: object) -> Checked:
    if isinstance(answer, Settled):
        answer = answer.to_dict()
    told = text_of(answer) if isinstance(answer, TEXT) else json_of(with_whole_numbers(as_lists(answer)), "answer")
    if isinstance(table, TEXT):
        return Checked(run(job, "check", text_of(table), told, magnets=True))
    return Checked(run(job, "check", None, told, rows=with_whole_numbers(as_lists(table))))


def analyze(puzzle: object = None, *, size: Size | None = None, **options: Unpack[Options]) -> Analysis:
    """Counts the quiet patterns and solvable boards of a wiring: a puzzle's, a full grid's or a preset's.

    `size` is a side, or `(rows, columns)`. Raises `Error` under a press rule, and `Undecided` at a limit.

    >>> analyze(size=5).nullity
    2
    """
    return Analysis(run(job_on_template(puzzle, options), "analyze", size=size))


def count(puzzle: object, *, list: int = 0, **options: Unpack[Options]) -> Count:
    """Counts the solutions and the shortest ones, and gives up to `list` of the shortest.

    It needs states that go round, and no press rule.

    >>> count([[1] * 4] * 4)
    <Count: solutions=16, shortest=2, presses=4>
    """
    job = new_job(options)
    nodes = add_puzzle(job, puzzle, options)
    return Count(run(job, "count", list=list), nodes)


def closest(puzzle: object, *, mends: bool = False, **options: Unpack[Options]) -> Closest:
    """Finds presses that leave the fewest cells wrong. It needs states that go round, and no press rule.

    `mends=True` also lists every change of one cell that makes the board solvable.

    >>> len(closest("O#").wrong)
    1
    """
    job = new_job(options, purpose="coming_close")
    nodes = add_puzzle(job, puzzle, options)
    return Closest(run(job, "closest", mends=bool(mends)), nodes)


def hardest(
    puzzle: object = None, *, size: Size | None = None, distribution: bool = False, **options: Unpack[Options]
) -> Hardest:
    """Finds the solvable board that needs the most presses, on the wiring of a puzzle, a full grid or a preset.

    `distribution=True` also counts the boards at each number of presses. `time_limit` is 60 unless it is given.

    >>> hardest(size=5)
    <Hardest: status='optimal', presses=15, upper_bound=15>
    """
    job = job_on_template(puzzle, {"time_limit": _SECONDS_FOR_HARDEST, **options})
    result, chart = job.hardest(keywords_json({"size": size, "distribution": bool(distribution)}))
    return Hardest(result, None, chart)


def generate(
    like: object = None,
    *,
    size: Size | None = None,
    number: int | None = None,
    presses: int | tuple[int, int] | None = None,
    unique: bool = False,
    distinct: bool = False,
    symmetric: bool = False,
    unsolvable: bool = False,
    with_solutions: bool = False,
    seed: int | None = None,
    **options: Unpack[Options],
) -> list[dict[str, Any]]:
    """Makes a list of different JSON puzzles, with the shape and rules of `like`, a full grid or a preset.

    `presses` is their proved minimum, or `(low, high)` for levels that rise evenly. `number` is 1 unless it is given,
    or one for each minimum. `unique`: each has one shortest solution. `distinct`: none is a turned or mirrored copy
    of another. `symmetric`: a mirror or a half turn leaves each board alone. `with_solutions` puts a solution in each
    `meta`. A `seed` gives the same puzzles as in the command. When a number of presses in a range runs out of puzzles,
    the next takes over its share, with a warning.

    Raises `Error` if it is proved that there are not so many such puzzles, and `Undecided` if none is found.

    >>> [solve(level).presses for level in generate(size=5, presses=(3, 5))]
    [3, 4, 5]
    """
    job = job_on_template(like, options)
    made = run(
        job,
        "generate",
        size=size,
        number=number,
        presses=presses,
        unique=unique,
        distinct=distinct,
        symmetric=symmetric,
        unsolvable=unsolvable,
        with_solutions=with_solutions,
        seed=int.from_bytes(os.urandom(8), "little") if seed is None else seed,
    )
    puzzles: list[dict[str, Any]] = json.loads(made)
    return puzzles


def sheet(puzzles: Iterable[object] | str, *, with_solutions: bool = False, **options: Unpack[Options]) -> str:
    """Draws a pack as one SVG document, with each board's fewest presses. `with_solutions` marks the presses too.

    >>> "#2: 4 presses" in sheet(generate(size=5, presses=(3, 4)))
    True
    """
    job = new_job(options)
    if isinstance(puzzles, TEXT):
        job.add_text(text_of(puzzles))
    else:
        for puzzle in puzzles:
            add_puzzle(job, puzzle, options)
    return str(json.loads(run(job, "sheet", with_solutions=bool(with_solutions)))["svg"])


def export(
    puzzle: object = None, *, to: Literal["lp", "wcnf", "hints"], size: Size | None = None, **options: Unpack[Options]
) -> Any:
    """Writes a puzzle for another program. The order of presses must not matter.

    `"lp"` gives the text of an integer program whose optimum is the fewest presses, and `"wcnf"` the same for MaxSAT
    solvers. `"hints"` gives a dict, from which a game can work out its hints with no solver.

    >>> export(size=(1, 5), to="hints")["quiet"]
    [[1, 1, 0, 1, 1]]
    """
    job = job_on_template(puzzle, options, "shapes" if to == "hints" else "solving")
    exported = json.loads(run(job, "export", to=to, size=size))
    return exported if to == "hints" else exported["model"]


def judge(problem: str, input: str | bytes | os.PathLike[str], **options: Unpack[TextOptions]) -> str:
    """The output that an online judge expects for an input. `flipwise judge --list` names the problems.

    Raises `Undecided` at a limit.

    >>> judge("boj-2138", "3\\n000\\n010\\n")
    '3\\n'
    """
    return str(json.loads(run(new_job_without_rules(options), "judge", text_of(input), problem=problem))["output"])


def learn(
    problem: str,
    input: str | bytes | os.PathLike[str] | None = None,
    *,
    first_row: int | None = None,
    **options: Unpack[TextOptions],
) -> dict[str, Any]:
    """What `flipwise learn --json` prints for a judge problem. The method is run on `input`, or on the sample.

    >>> learn("25376", "3\\n0 1 1\\n1 3\\n1 3\\n2 1 2\\n")["method"]["output"]
    '4\\n'
    """
    text = None if input is None else text_of(input)
    return dict(json.loads(run(new_job_without_rules(options), "learn", text, problem=problem, first_row=first_row)))


def grade(problem: str, attempts: Iterable[tuple[str, str]] = (), **limits: Unpack[Limits]) -> dict[str, Any]:
    """Marks the last of a program's inputs and outputs, names its mistake if they show one, and gives the next input.

    >>> grade("12927", [("YN", "1")])["last"]["reason"]
    'the fewest is 2 presses: 1 2'
    """
    given = [{"input": text, "output": output} for text, output in attempts]
    return dict(json.loads(run(new_job_without_rules(limits), "grade", problem=problem, attempts=given)))


def magnets(table: object, *, encoding: str | None = None, memory_limit: int | None = None) -> Settled:
    """Lets magnets slide until they jam or fall. In the rows or text of a table, 1 slides down and 2 slides up.

    >>> magnets([[1, 2], [0, 0], [2, 0]])
    <Settled: deadlocks=1, fallen_north=1, fallen_south=0>
    """
    job = new_job({"encoding": encoding, "memory_limit": memory_limit})
    if isinstance(table, TEXT):
        job.set_table(None, text_of(table), "{}")
    elif isinstance(rows := cells_or_lists(table, "table"), Cells):
        job.set_table(rows, None, "{}")
    else:
        job.set_table(None, None, keywords_json({"rows": rows}))
    result, start = job.settle()
    return Settled(result, None, start)
