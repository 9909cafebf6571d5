"""Every job gives the same JSON through the command line, the routes, Python and npm, and the same error.

It needs the wheel installed, and the npm package built by `bindings/wasm/build`.
"""

import base64
import json
import re
import shutil
import subprocess
import sysconfig
import urllib.error
import urllib.request
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import flipwise
import numpy
import pytest
from PIL import Image

HERE = Path(__file__).resolve().parent
COMMAND = str(shutil.which("flipwise", path=sysconfig.get_path("scripts")))

BOARD = "OOOO\nO#OO\nOOOO\nOOO#\n"
ALL_ON = "OOOO\n" * 4
TYPO = "O#O#\n#O%#\nO#O#\n"
PACK = "OO#\n---\nO#\n"
SWITCHES = "3\n0 1 1\n1 3\n1 3\n2 1 2\n"


@dataclass
class Case:
    job: str
    text: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    answer: str | None = None
    pixels: Any = None
    refused: bool = False


def lamps():
    pixels = numpy.full((200, 200, 4), (20, 20, 30, 255), dtype=numpy.uint8)
    for cell, state in enumerate("1001011011000111"):
        top, left = 24 + 40 * (cell // 4), 24 + 40 * (cell % 4)
        pixels[top : top + 32, left : left + 32, :3] = (250, 220, 60) if state == "1" else (70, 70, 80)
    return pixels


CASES = [
    Case("solve", BOARD, {"pattern": "knight", "goal": "on"}),
    Case("solve", "b a\nc a\n", {"symbols": ["a", " b", "c "], "two_way": True}),
    Case(
        "solve", '{"cells": [27, 78, 76], "states": [97, 101, 102], "buttons": [[0, 1, 2]], "meta": {"b": 1, "a": 2}}'
    ),
    Case("solve", TYPO, refused=True),
    Case("solve", BOARD, {"pattern": "plsu"}, refused=True),
    Case("solve", TYPO, {"locale": "ko"}, refused=True),
    Case("solve_many", PACK),
    Case("solve_many", TYPO, refused=True),
    Case("explain", ALL_ON),
    Case("explain", "OO\nOO\n", {"press": "off", "locale": "ko"}),
    Case("explain", TYPO, refused=True),
    Case("svg", BOARD),
    Case("svg", TYPO, refused=True),
    Case("check", "OO#\n", {"fewest": True}, answer="presses: 1,1 1,2 1,2\n"),
    Case("check", "OO#\n", answer="presses: 1,x\n", refused=True),
    Case("check", "1 0 2\n2 1 0\n", {"magnets": True}, answer="2\n"),
    Case("analyze", None, {"size": [5, 7], "wrap": True}),
    Case("analyze", BOARD, {"press": "on"}, refused=True),
    Case("count", ALL_ON, {"list": 2}),
    Case("count", ALL_ON, {"press": "on"}, refused=True),
    Case("closest", BOARD, {"mends": True}),
    Case("closest", "0 1\n", {"ends": "stop"}, refused=True),
    Case("hardest", None, {"size": [3, 4], "distribution": True}),
    Case("hardest", TYPO, refused=True),
    Case("generate", None, {"size": [5, 5], "presses": [3, 5], "number": 4, "with_solutions": True, "seed": 7}),
    Case("generate", None, {"size": [3, 3], "press": "on", "unique": True, "seed": 7}, refused=True),
    Case("export", None, {"size": [2, 3], "to": "hints"}),
    Case("export", BOARD, {"to": "lp"}),
    Case("export", "0 2\n", {"to": "wcnf", "states": 3}, refused=True),
    Case("judge", SWITCHES, {"problem": "boj-25376"}),
    Case("judge", "3\n0 1 x\n", {"problem": "boj-25376"}, refused=True),
    Case("learn", None, {"problem": "boj-25376"}),
    Case("magnets", "1 0 2\n0 1 0\n2 2 1\n"),
    Case("magnets", "1 0 2\n0 7 0\n2 2 1\n", refused=True),
    Case("scan", pixels=lamps()),
    Case("scan", None, {"size": [4, 4], "corners": [[9, 9], [20, 20], [30, 30], [40, 40]]}, None, lamps(), True),
]
# `stress` does the work of `grade` on the command line, and `generate --svg` that of `sheet`.
NO_COMMAND = [
    Case("grade", None, {"problem": "boj-12927", "attempts": [{"input": "YN", "output": "1"}]}),
    Case("grade", None, {"problem": "boj-1", "attempts": []}, refused=True),
    Case("sheet", PACK),
    Case("sheet", TYPO, refused=True),
]
# Where a job's JSON is one text under this key, Python and npm give just the text.
TEXT_KEYS = {"explain": "explanation", "svg": "svg", "sheet": "svg", "judge": "output", "export": "model"}


def as_json(case, result):
    return {TEXT_KEYS[case.job]: result} if isinstance(result, str) else result


def through_the_route(case, address):
    body = {**case.options, "input": case.text, "answer": case.answer}
    if case.pixels is not None:
        body |= {"input": base64.b64encode(case.pixels.tobytes()).decode(), "width": 200, "height": 200}
    headers = {"Content-Type": "application/json"}
    request = urllib.request.Request(f"{address}api/jobs/{case.job}", json.dumps(body).encode(), headers)
    try:
        return json.load(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request))
    except urllib.error.HTTPError as refusal:
        assert refusal.code == 400
        return json.load(refusal)


def through_python(case):
    options = dict(case.options)
    first = [options.pop("problem")] if "problem" in options else []
    if case.job == "grade":
        options["attempts"] = [(each["input"], each["output"]) for each in options["attempts"]]
    given = [*first, *(each for each in (case.text, case.answer, case.pixels) if each is not None)]
    if case.job == "svg":
        return {"svg": flipwise.solve(*given, **options).svg()}
    result = getattr(flipwise, case.job)(*given, **options)
    if case.job == "solve_many":
        return [report.to_dict() for report in result]
    return as_json(case, result.to_dict() if hasattr(result, "to_dict") else result)


def npm_call(case):
    options = {re.sub("_(.)", lambda match: match[1].upper(), name): value for name, value in case.options.items()}
    match case.job:
        case "generate":
            return ["generateMany", options]
        case "grade":
            return ["grade", options.pop("problem"), options.pop("attempts"), options]
        case "judge" | "learn":
            return [case.job, options.pop("problem"), case.text, options]
        case "check":
            return ["check", case.text, case.answer, options]
        case "scan":
            return ["scan", {"data": case.pixels.ravel().tolist(), "width": 200, "height": 200}, options]
        case job:
            return [job.replace("_many", "Many"), case.text, options]


def flag(name, value):
    if name == "problem":
        return value
    if isinstance(value, list):
        joint = {"size": "x", "presses": ".."}.get(name, ",")
        value = joint.join(map(str, numpy.ravel(value)))
    return f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")


def run_command(case, folder):
    extras = {"solve_many": [], "explain": ["--explain"], "svg": ["--svg", "out.svg"]}
    arguments = ["solve", *extras[case.job]] if case.job in extras else [case.job]
    arguments += [flag(name, value) for name, value in case.options.items()]
    for name, text in (("input", case.text), ("answer", case.answer)):
        if text is not None:
            (folder / name).write_text(text, encoding="utf-8")
            arguments.append(name)
    if case.pixels is not None:
        Image.fromarray(case.pixels).save(folder / "picture.png")
        arguments.append("picture.png")
    command = [COMMAND, *arguments, "--json"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)


def json_of_command(case, run, folder):
    if case.job == "svg":
        return {"svg": (folder / "out.svg").read_text(encoding="utf-8")}
    if case.job == "explain":
        return {"explanation": run.stderr.split("\n\n", 1)[1].removesuffix("\n")}
    lines = [json.loads(line) for line in run.stdout.splitlines()]
    return lines if case.job in ("solve_many", "generate") else lines[0]


@pytest.fixture(scope="module")
def address():
    with subprocess.Popen([COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        yield server.stdout.readline().strip()
        server.terminate()


@pytest.fixture(scope="module")
def npm_outcomes():
    calls = json.dumps([npm_call(case) for case in CASES + NO_COMMAND])
    lines = subprocess.check_output(["node", HERE / "call_package.mjs"], input=calls, encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def test_every_job_has_a_case():
    table = (HERE.parents[1] / "src/request/jobs/mod.rs").read_text(encoding="utf-8")
    assert set(re.findall(r'^    \("(\w+)", ', table, re.MULTILINE)) == {case.job for case in CASES + NO_COMMAND}


@pytest.mark.parametrize("number", range(len(CASES + NO_COMMAND)), ids=[case.job for case in CASES + NO_COMMAND])
def test_a_job_through_every_front_end(number, address, npm_outcomes, tmp_path):
    case, npm = (CASES + NO_COMMAND)[number], npm_outcomes[number]
    expected = through_the_route(case, address)
    run = run_command(case, tmp_path) if number < len(CASES) else None
    if not case.refused:
        assert "error" not in expected
        assert through_python(case) == expected
        assert as_json(case, npm["result"]) == expected
        assert run is None or json_of_command(case, run, tmp_path) == expected
        return
    # Each front end spells its own options in the help, so the cause and the place are compared.
    cause, position = expected["error"], expected["position"]
    with pytest.raises(flipwise.Error, match=re.escape(cause)) as refusal:
        through_python(case)
    assert refusal.value.position == (position and tuple(position))
    assert (npm["name"], npm["position"]) == ("FlipwiseError", position) and cause in npm["error"]
    if run:
        assert run.returncode == 2 and cause in run.stderr
        assert position is None or ":{}:{}".format(*position) in run.stderr
