"""Try each of a learner's functions, and trace each failure to its first cause."""

from __future__ import annotations

from contextlib import closing
from typing import NamedTuple

from . import report
from .cases import cases
from .diagnosis import Fault, Trial, diagnose
from .exercises import EXERCISES
from .learner import Learner


class Run(NamedTuple):
    """What one function did over all its cases."""

    faults: list[Fault]
    called: set[str]
    stopped: bool


def run(learner: Learner, name: str, replaced: list[str]) -> Run:
    """Try one function, with the package's in place of those in `replaced`."""
    trials = []
    all_cases = cases(name)
    for case in all_cases[:1] + all_cases:  # one twice, to see if it keeps a total
        arguments = list(case.arguments.values())
        outcome = learner.call(name, arguments, replaced)
        trials.append(Trial(case, EXERCISES[name].right(*arguments), outcome))
        if outcome.stopped:
            break
    called = {other for trial in trials for other in trial.outcome.called}
    return Run(diagnose(name, trials), called - {name}, outcome.stopped)


def judge(learner: Learner, unattempted: dict[str, str]) -> dict[str, report.Verdict]:
    """Return the verdict on each exercise."""
    runs: dict[str, Run] = {}
    own_faults: dict[str, list[Fault]] = {}
    replaced = list(unattempted)
    for name in (name for name in EXERCISES if name not in unattempted):
        runs[name] = alone = run(learner, name, replaced)
        # A fault is its own if it stays when everything that it calls is right.
        # An endless loop is slow to try again, so ask first if it can be elsewhere.
        suspects = alone.called - {*runs, *replaced} if alone.stopped else alone.called
        if alone.faults and suspects:
            alone = run(learner, name, [other for other in EXERCISES if other != name])
        if alone.faults:
            own_faults[name] = alone.faults
        if alone.stopped:  # so that its callers need not wait for it again
            replaced.append(name)

    verdicts = {}
    for name in EXERCISES:
        if name in unattempted:
            verdicts[name] = report.Verdict("not attempted", unattempted[name])
            continue
        faults, called, _ = runs[name]
        causes = [other for other in own_faults if other in called]
        borrowed = [other for other in unattempted if other in called]
        if name in own_faults or (faults and not causes):
            verdicts[name] = report.Verdict("wrong", "", own_faults.get(name, faults))
        elif faults or set(causes) & set(replaced):
            note = f"right once you fix {', '.join(causes)}"
            verdicts[name] = report.Verdict("waiting", note)
        else:
            note = f"using the package's {', '.join(borrowed)}" if borrowed else ""
            verdicts[name] = report.Verdict("right", note)
    return verdicts


def check(path: str, seconds: float = 2) -> tuple[bool, str]:
    """Return whether all that a file attempts is right, and the report on it.

    A call that lasts longer than `seconds` is taken for an endless loop.
    """
    try:
        with open(path, "rb") as file:
            source = file.read()
    except OSError as error:
        raise ValueError(
            report.paragraph(f"Cannot read {path}: {error.strerror}.")
            + "\nGive the name of your file, or make one with the exercises command."
        ) from None
    with closing(Learner(path, source, seconds)) as learner:
        loaded = learner.load()
        if loaded.error:
            return False, report.not_loaded(loaded, source)
        verdicts = judge(learner, loaded.value)
    passed = not any(verdict.faults for verdict in verdicts.values())
    return passed, report.full(verdicts, source, learner.printed)
