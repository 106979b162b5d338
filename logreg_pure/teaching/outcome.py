"""What came of running some of a learner's code, in plain values."""

from __future__ import annotations

import reprlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple


class Outcome(NamedTuple):
    """The result of loading a file, or of one call."""

    value: Any = None
    error: str = ""  # such as "NameError: name 'm' is not defined"
    line: int | None = None  # of the error, or else of the function
    stopped: bool = False  # its process had to end
    arguments: Sequence[Any] = ()  # as they were after the call
    called: Sequence[str] = ()  # the other exercises that it used
    printed: int | None = None  # the first line that has printed


def plain(value: Any) -> Any:
    """Turn any kind of number into a float, and any array or tuple into a list."""
    if hasattr(value, "squeeze"):  # NumPy, where a column is as good as a row
        value = value.squeeze().tolist()
    if isinstance(value, Sequence) and not isinstance(value, (str, bytes)):
        return [plain(entry) for entry in islice(value, 100)]
    if hasattr(value, "__float__"):
        with suppress(TypeError, OverflowError):
            return float(value)
    return None if value is None else reprlib.repr(value)
