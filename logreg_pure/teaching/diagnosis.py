"""Find what is wrong with one function, from its answers alone."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from .cases import OVERFLOWS, Case, first_feature_only
from .exercises import EXERCISES
from .mistakes import MISTAKES
from .outcome import Outcome

# Wide enough for any order of arithmetic, and for central differences.
TOLERANCE = 1e-6
BAD_LOG = ("ValueError: math domain error", "ValueError: expected a positive input")


class Trial(NamedTuple):
    """One case, its right answer, and what the learner's function did with it."""

    case: Case
    expected: Any
    outcome: Outcome

    def changes(self) -> dict[str, Any]:
        """Return the new value of each argument that the call altered."""
        pairs = zip(self.case.arguments.items(), self.outcome.arguments)
        return {key: after for (key, before), after in pairs if after != before}


class Fault(NamedTuple):
    """The smallest trial that shows something wrong, and what is known of it."""

    trial: Trial
    chapter: int
    mistake: str = ""
    remark: str = ""


def entries(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def first_two(value: Any) -> Any:
    return value[:2] if isinstance(value, list) else value


def same(actual: Any, expected: Any) -> bool:
    """Compare two numbers, or two lists of them, allowing for rounding."""
    if isinstance(expected, list):
        return (
            isinstance(actual, list)
            and len(actual) == len(expected)
            and all(map(same, actual, expected))
        )
    return isinstance(actual, float) and math.isclose(
        actual, expected, rel_tol=TOLERANCE, abs_tol=TOLERANCE
    )


def behaves_like(imitation: Callable[..., Any], trial: Trial) -> bool:
    """Tell whether a trial leaves it possible that this is the learner's mistake."""
    arguments, actual = trial.case.arguments, trial.outcome.value
    if trial.case.extreme or (trial.case.features > 1 and trial.outcome.error):
        return True  # these can fail for a second reason
    # Code that was written for one feature alone can still make a known mistake.
    try:
        return any(
            same(first_two(actual), first_two(imitation(*seen.values())))
            for seen in (arguments, first_feature_only(arguments))
        )
    except ValueError:  # the only example was skipped, so anything may happen
        return True


def known_mistake(name: str, trials: list[Trial]) -> str:
    """Name the mistake that accounts for every answer, if there is one."""
    if trials[-1].outcome.stopped and not trials[-1].case.extreme:
        return ""  # there are too few answers to go on
    for mistake, known in MISTAKES.items():
        for exercise, imitation in known.imitations:
            if exercise == name and all(behaves_like(imitation, t) for t in trials):
                return mistake
    return ""


def floating_point_mistake(name: str, trial: Trial) -> str:
    """Name the way in which right maths broke down at an extreme z."""
    error = trial.outcome.error
    values = entries(trial.outcome.value)
    # NumPy gives inf or nan where math raises, so there the size of z must tell.
    lost = any(isinstance(v, float) and not math.isfinite(v) for v in values)
    if error.startswith("OverflowError") or (lost and trial.case.extreme == OVERFLOWS):
        return "overflow"
    if name == "cost" and (lost or error.startswith(BAD_LOG)):
        return "log-of-zero"
    return ""


def wrong_answer(name: str, trials: list[Trial]) -> Fault | None:
    """Find the first wrong answer, and account for it if that can be done."""
    wrong = [t for t in trials if not same(t.outcome.value, t.expected)]
    if not wrong:
        return None
    first = wrong[0]
    if first.case.extreme:
        remark = "Your maths is right for ordinary inputs. Only an extreme z breaks it."
        return Fault(first, 11, floating_point_mistake(name, first), remark)
    if first.case.features > 1:
        return Fault(first, 6, remark="It is right for one feature, but not for more.")
    return Fault(first, EXERCISES[name].chapter, known_mistake(name, trials))


def remembers(name: str, first: Trial, again: Trial) -> Fault | None:
    """Notice a function that answers the same input differently the second time."""
    before, after = entries(first.outcome.value), entries(again.outcome.value)
    if not all(isinstance(v, float) and math.isfinite(v) for v in before + after):
        return None
    if same(after, before):
        return None
    # Either each entry has kept its own total, or all of them share one.
    right = entries(again.expected)
    growth = [new - old for old, new in zip(before, after)]
    kept = same(growth, right) or same(growth, [sum(right)] * len(right))
    mistake = "total-not-reset" if kept else ""
    remark = "Its answer to this same input changes from one call to the next."
    return Fault(again, EXERCISES[name].chapter, mistake, remark)


def diagnose(name: str, trials: list[Trial]) -> list[Fault]:
    """Return a function's faults. The first two trials are of the same case."""
    fault = remembers(name, *trials[:2]) if len(trials) > 1 else None
    fault = fault or wrong_answer(name, trials)
    faults = [fault] if fault else []
    altering = [trial for trial in trials if trial.changes()]
    if altering:
        faults.append(Fault(altering[0], EXERCISES[name].chapter, "changes-input"))
    return faults
