"""Every way to give a board means the same board."""

import array
import ctypes
from types import MappingProxyType

import flipwise
import networkx
import numpy
import pytest
from common import run_json

# No turn or mirror keeps it, so a board that is read in the wrong order has another answer.
ROWS = [[1, 1, 0, 1], [0, 0, 1, 0], [1, 0, 0, 0]]
TEXT = "OO#O\n##O#\nO###\n"


class ArrayLike:
    def __array__(self):
        return numpy.array(ROWS)


@pytest.mark.parametrize(
    "board",
    [
        ROWS,
        tuple(map(tuple, ROWS)),
        [[bool(cell) for cell in row] for row in ROWS],
        [[float(cell) for cell in row] for row in ROWS],
        [numpy.array(row) for row in ROWS],
        [list(row) for row in numpy.array(ROWS, dtype=bool)],
        [list(row) for row in numpy.array(ROWS, dtype=numpy.float32)],
        [array.array("h", row) for row in ROWS],
        TEXT.split(),
        TEXT.encode("utf-16"),
        {"grid": ROWS},
        MappingProxyType({"grid": numpy.array(ROWS, dtype=bool)}),
        numpy.asfortranarray(ROWS),
        numpy.array(ROWS).repeat(2, axis=1)[:, ::2],
        numpy.array(ROWS[::-1])[::-1],
        (ctypes.c_int * 4 * 3)(*((ctypes.c_int * 4)(*row) for row in ROWS)),
        ArrayLike(),
    ],
    ids=lambda board: type(board).__name__,
)
def test_forms_of_a_board(board):
    assert flipwise.solve(board) == flipwise.solve(TEXT)


@pytest.mark.parametrize("dtype", [*"?bBhHiIlLqQefdO", ">i4", ">f8"])
def test_types_of_an_array(dtype):
    board = numpy.array(ROWS).astype(dtype)
    assert flipwise.solve(board) == flipwise.solve(TEXT)
    assert flipwise.solve_many(numpy.stack([board, board], dtype=dtype)) == [flipwise.solve(TEXT)] * 2


def test_an_array_is_read_through_its_buffer():
    class OnlyBuffer(numpy.ndarray):
        def refuse(self, *_):
            raise AssertionError("read cell by cell")

        tolist = __iter__ = __getitem__ = refuse  # type: ignore[assignment]

    assert flipwise.solve(numpy.array(ROWS).view(OnlyBuffer)) == flipwise.solve(TEXT)
    assert flipwise.solve_many(numpy.array([ROWS]).view(OnlyBuffer)) == [flipwise.solve(TEXT)]


def test_holes():
    masked = numpy.ma.masked_equal([[1, 9], [1, 0]], 9)
    assert flipwise.solve(masked) == flipwise.solve([[1, None], [1, 0]]) == flipwise.solve("O_\nO#")
    assert flipwise.solve_many(numpy.ma.stack([masked])) == [flipwise.solve("O_\nO#")]


def test_counters_may_be_large_or_negative():
    counters = [[-1000, -1000, -300, -5]]
    expected = run_json("solve", "--ends=none", "--two-way", text=str(counters))
    assert [flipwise.solve(numpy.array(counters), ends="none", two_way=True).to_dict()] == expected


def test_rules_as_lists_and_arrays():
    rules = {"buttons": [[0, 1], [1, 2], [2], [0]], "states": [2, 3, 4], "goal": [1, None, 3], "locked": [3]}
    expected = flipwise.solve({"cells": [0, 1, 1], **rules})
    assert expected.status == "optimal"
    assert (
        flipwise.solve(
            [0, 1, 1],
            buttons=[{0, 1}, (1, 2), range(2, 3), [0]],
            states=numpy.array([2, 3, 4]),
            goal=[1, None, 3],
            locked={3},
        )
        == expected
    )
    assert flipwise.solve(numpy.zeros((3, 4)), goal=numpy.array(ROWS)) == flipwise.solve(TEXT)


def test_ways_to_read_text():
    assert flipwise.solve("ab\nbb", on="a") == flipwise.solve([[1, 0], [0, 0]])
    assert flipwise.solve("Bg", format="graph6").solution == [1]
    assert flipwise.solve("1\n*..\n**.\n*..\n", format="boj-10472").presses == 1
    assert flipwise.solve({"grid": ROWS, "tier": 2}, ignore_keys=["tier"]) == flipwise.solve(ROWS)
    titled = "첫 판\nOO\n"
    for text in (titled, titled.encode("cp949")):
        assert flipwise.solve(text, encoding="cp949").name == "첫 판"


def test_a_note_on_the_reading_warns_at_the_call():
    with pytest.warns(UserWarning, match="header") as warnings:
        assert flipwise.solve("left,right\n0,0").presses == 0
    assert warnings[0].filename == __file__


def test_presses_have_the_shape_of_the_board():
    board = numpy.random.default_rng(1).integers(3, size=(3, 7))
    counts = numpy.random.default_rng(2).integers(3, size=board.shape)

    def effect(presses):
        padded = numpy.pad(presses, 1)
        return presses + padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]

    goal = (board + effect(counts)) % 3
    for two_way in (False, True):
        presses = flipwise.solve(board, states=3, goal=goal, two_way=two_way).to_numpy()
        assert ((board + effect(presses)) % 3 == goal).all()
        assert presses.min() == -two_way
    assert flipwise.check(board, counts, states=3, goal=goal)


def test_a_stack_comes_back_in_order():
    stack = numpy.random.default_rng(3).integers(2, size=(600, 4, 5))
    expected = run_json("solve", text="\n".join(map(str, stack.tolist())))
    for puzzles in (stack, stack.tolist(), iter(stack)):
        assert [report.to_dict() for report in flipwise.solve_many(puzzles)] == expected
    assert flipwise.solve_many([]) == flipwise.solve_many(stack[:0]) == []


def test_a_graph_is_solved_as_its_file():
    graph = networkx.gnm_random_graph(30, 70, seed=4)
    assert [flipwise.solve(graph).to_dict()] == run_json("solve", text=networkx.to_graph6_bytes(graph).decode())


def test_the_nodes_of_a_graph_come_back():
    star = networkx.MultiGraph([("leaf", (0, 0)), ((0, 0), 7), ((0, 0), 7), ((0, 0), "7"), ((0, 0), (0, 0))])
    report = flipwise.solve(star)
    assert (report.solution, report.moves, report.to_dict()["solution"]) == ([(0, 0)], [((0, 0), 1)], [1])
    assert flipwise.check(star, report.solution) and flipwise.check(star, report)
    assert not flipwise.check(star, ["leaf"])
    assert flipwise.count(star, list=5).listed == [[(0, 0)]]
    assert [each.solution for each in flipwise.solve_many([star, "OO#"])] == [[(0, 0)], [0]]


def test_a_graph_with_directions_states_and_locks():
    assert flipwise.solve(networkx.DiGraph(["ab", "bc"])).solution == ["a", "c"]
    pair = networkx.Graph(["ab"])
    pair.nodes["a"]["locked"] = True
    assert flipwise.solve(pair).solution == ["b"]
    pair.nodes["b"]["state"] = False
    assert flipwise.closest(pair).wrong in (["a"], ["b"])


def test_forms_of_a_table():
    expected = flipwise.magnets("1 2\n0 0\n2 1")
    for table in ([[1, 2], [0, 0], [2, 1]], ["12", "00", "21"], numpy.array([[1, 2], [0, 0], [2, 1]])):
        assert flipwise.magnets(table) == expected
    assert flipwise.magnets(["1 2", "0 0", "2 1"]) == expected
    assert expected.deadlocks == 1


def test_a_table_is_checked_in_each_of_its_forms():
    rows = [[1, 2], [2, 0]]
    for table in (rows, numpy.array(rows), "2x2\n1 2\n2 0"):
        answers = (1, "1", [[1, 0], [2, 0]], flipwise.magnets(rows), 0)
        statuses = [flipwise.check(table, answer, magnets=True).status for answer in answers]
        assert statuses == ["valid"] * 4 + ["wrong"]


def test_the_input_of_a_judge_may_have_an_encoding():
    text = "3\n0 1 1\n1 3\n1 3\n2 1 2\n".encode("utf-16-le")
    assert flipwise.judge("boj-25376", text, encoding="utf-16le") == "4\n"
    assert flipwise.learn("boj-25376", text, encoding="utf-16le")["method"]["output"] == "4\n"
