import re
from pathlib import Path

import pytest

PAGES = (Path(__file__).parents[2] / "docs").glob("*.md")
EXAMPLES = [code for page in PAGES for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)]


def test_there_are_examples():
    assert len(EXAMPLES) >= 4


@pytest.mark.parametrize("code", EXAMPLES, ids=range(len(EXAMPLES)))
def test_example(code):
    assert "assert " in code
    exec(code, {})
