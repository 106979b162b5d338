"""What the tests of the fit command share."""

import json
from pathlib import Path
from unittest.mock import patch

import pytest

from logreg_pure.cli.main import main

FILES = Path(__file__).with_name("files")
CLEAN = (FILES / "clean.csv").read_text()
THETA = pytest.approx([-4.8561103434, 1.2140275859], rel=1e-9)  # of every file there


class Command:
    """Save a file, and run the fit command on it."""

    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys

    def save(self, content, name="data.csv"):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return str(path)

    def run(self, content, *options):
        with patch("sys.argv", ["logreg-pure", "fit", self.save(content), *options]):
            return main(), *self.capsys.readouterr()

    def __call__(self, content, *options):
        status, out, err = self.run(content, *options)
        assert (status, err) == (0, "")
        return out

    def json(self, content, *options):
        return json.loads(self(content, *options, "--json"))

    def refuses(self, content, words, *options):
        status, out, err = self.run(content, *options)
        assert (status, out, err.count("\n")) == (2, "", 1), out + err
        assert all(word in err for word in words), err
        return err
