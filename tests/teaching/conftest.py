"""Check some source text, and read the report as a learner would."""

import re
from pathlib import Path
from typing import Union

import pytest

from logreg_pure.teaching.checker import check


class Checked:
    """The report on one file."""

    def __init__(self, path: Path, source: Union[str, bytes], seconds: float) -> None:
        path.write_bytes(source.encode() if isinstance(source, str) else source)
        self.passed, self.text = check(str(path), seconds)
        self.words = " ".join(self.text.split())
        self.names = re.findall(r"^  \[([a-z-]+)\] ", self.text, re.M)
        self.wrong = re.findall(r"^(\w+) +wrong$", self.text, re.M)
        assert max(map(len, self.text.splitlines())) <= 80
        assert "Traceback" not in self.text


class Checker:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __call__(self, source: Union[str, bytes], seconds: float = 5) -> Checked:
        return Checked(self.folder / "mine.py", source, seconds)


@pytest.fixture
def checked(tmp_path: Path) -> Checker:
    return Checker(tmp_path)
