"""Put the findings of `check` into words."""

from __future__ import annotations

import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..terminal import printable
from .diagnosis import BAD_LOG, Fault
from .exercises import chapter
from .mistakes import MISTAKES
from .outcome import Outcome

# What to add when Python's own message holds these words.
HINTS = {
    "EOFError": "Nobody can answer input() during a check.",
    "SystemExit": "exit() ends the whole program, and the check with it.",
    "RecursionError": "A function keeps calling itself, directly or through another.",
    "NoneType": "A function that is empty, or has no return, gives None.",
    "'list'": "theta, X, x and y arrive as plain lists.",
    "for ^": "In Python, a power is written with **.",
    "positional argument": "Keep the parameters that the starter file gives.",
    **dict.fromkeys(BAD_LOG, "A logarithm needs a number above 0."),
}


class Verdict(NamedTuple):
    """The state of one exercise: right, wrong, waiting or not attempted."""

    state: str
    note: str = ""
    faults: Sequence[Fault] = ()


def paragraph(text: str, label: str = "") -> str:
    """Wrap text to 80 columns, after a label."""
    return textwrap.fill(
        printable(text),
        80,
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
    )


def field(label: str, text: str) -> str:
    return paragraph(text, f"  {label:9} ")


def written(value: Any) -> str:
    """Write numbers with enough digits to show any difference that matters."""
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    return f"{value + 0:.8g}" if isinstance(value, float) else str(value)


def quoted(line: int | None, source: bytes) -> list[str]:
    """Show one line of the learner's file, if there is one to show."""
    lines = source.splitlines()
    if not line or line > len(lines):
        return []
    text = lines[line - 1].decode("utf-8-sig", "replace").strip()
    return [field(f"line {line}", text[:200])]


def problem(outcome: Outcome, source: bytes) -> list[str]:
    """Show an error, its line, and what it usually means."""
    hints = [hint for words, hint in HINTS.items() if words in outcome.error]
    return [
        field("problem", outcome.error.rstrip(": ")),
        *quoted(outcome.line, source),
        *(field("hint", hint) for hint in hints),
    ]


def failure(name: str, fault: Fault, source: bytes) -> str:
    """Show the input that fails, what came of it, and what to do next."""
    case, expected, outcome = fault.trial
    given = ", ".join(f"{k}={written(v)}" for k, v in case.arguments.items())
    lines = [paragraph(f"{name}({given})")]
    if fault.mistake == "changes-input":
        for key, after in fault.trial.changes().items():
            lines.append(field("expected", f"{key} is left as it was"))
            lines.append(field("got", f"{key} is now {written(after)}"))
    else:
        lines.append(field("expected", written(expected)))
        if outcome.error:
            lines += problem(outcome, source)
        elif outcome.value is None:
            lines.append(field("got", "None. Is a return missing?"))
            lines += quoted(outcome.line, source)
        else:
            lines.append(field("got", written(outcome.value)))
    if fault.remark:
        lines.append(paragraph(fault.remark, "  "))
    number = fault.chapter
    if fault.mistake:
        known = MISTAKES[fault.mistake]
        lines.append(paragraph(f"[{fault.mistake}] {known.explanation}", "  "))
        number = known.chapter or number
    return "\n".join([*lines, f"  Read {chapter(number)}."])


def not_loaded(outcome: Outcome, source: bytes) -> str:
    """Report a file that could not be run to its end."""
    if re.match("(Syntax|Indentation|Tab)Error", outcome.error) and outcome.line:
        advice = "Fix that line, or the one before it, and check again."
    elif outcome.line or outcome.stopped:
        advice = (
            "Code outside your functions runs before the check. Fix it, or, if it "
            'only tries things out, indent it under: if __name__ == "__main__":'
        )
    else:
        advice = "Give a Python file, saved as UTF-8."
    opening = "Python could not run your file, so nothing was checked."
    return "\n".join([opening, *problem(outcome, source), paragraph(advice)])


def full(verdicts: dict[str, Verdict], source: bytes, printed: int | None) -> str:
    """List the exercises, then each failure, then the score."""
    rows = [
        paragraph(f"{state} ({note})" if note else state, f"{name:16}")
        for name, (state, note, _) in verdicts.items()
    ]
    parts = ["\n".join(rows)]
    for name, verdict in verdicts.items():
        parts += [failure(name, fault, source) for fault in verdict.faults]
    if printed:
        note = "Your file prints. That is no failure, but only python FILE shows it."
        parts.append("\n".join([note, *quoted(printed, source)]))
    counts = Counter(verdict.state for verdict in verdicts.values())
    score = ", ".join(f"{count} {state}" for state, count in counts.items()) + "."
    if set(counts) == {"right"}:
        score += " You have written logistic regression."
    return "\n\n".join([*parts, score])
