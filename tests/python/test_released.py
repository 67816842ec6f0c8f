"""Each release's program, with the results that it pickled, still runs."""

import runpy
from pathlib import Path

import pytest

PROGRAMS = sorted((Path(__file__).parents[1] / "released").glob("*.py"))


def test_there_are_programs():
    assert PROGRAMS


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_program(program):
    assert runpy.run_path(str(program))["solved"].count == 1
