"""Record a real call, line by line, for stepper.js to play back."""

import html
import json
import sys
from types import FrameType
from typing import Any

from .listing import find
from .tools import X, theta, y


def shown(value: object) -> str:
    """Write a value as a debugger would, to four decimals."""
    if isinstance(value, list):
        return "[" + ", ".join(map(shown, value)) + "]"
    return repr(round(value, 4) if isinstance(value, float) else value)


def record(name: str) -> list[dict[str, Any]]:
    """Return each line that ran on the by_hand data, with the variables after it."""
    function = find(name)
    steps: list[dict[str, Any]] = []

    def trace(frame: FrameType, event: str, result: Any) -> Any:
        if frame.f_code is not function.__code__:
            return None
        if steps:
            steps[-1]["locals"] = {k: shown(v) for k, v in frame.f_locals.items()}
        if event == "line":
            steps.append({"line": frame.f_lineno})
        elif event == "return":
            steps[-1]["locals"]["returned"] = shown(result)
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        function(theta, X, y)
    finally:
        sys.settrace(before)
    return steps


def stepper(name: str) -> str:
    """Return the controls, hidden until the script that works them has loaded."""
    steps = html.escape(json.dumps(record(name)))
    return f"""\
<div class="stepper" data-steps="{steps}" data-search-exclude hidden
 role="group" aria-label="Step through {name}">
<button data-move="1">Step</button> <button data-move="-1">Back</button>
<button data-move="-Infinity">Reset</button>
<p class="status" aria-live="polite"></p><dl></dl></div>"""
