"""The inputs that a learner's functions are tried on, the smallest first."""

from typing import Any, NamedTuple

from .. import design_matrix, log_odds
from .exercises import EXERCISES

# (theta, rows, y, rate). The first few can be worked on paper. The later ones are
# irregular, so that two different mistakes do not give the same answers.
ORDINARY: list[Any] = [
    ([0, 0], [2], [1], 1),
    ([0, 0], [2], [0], 0.5),
    ([0, 1], [2], [1], 1),
    ([1, 0], [2], [0], 1),
    ([-3, 0.5], [-2], [1], 0.5),
    ([0, 0], [2, 3], [1, 1], 1),
    ([-1, 0.5], [1, 4], [1, 0], 0.1),
    ([0.5, -1.5], [-1, 0, 2], [0, 0, 1], 2),
    ([2, 4], [2.5, -3.5, 0.25], [0, 1, 1], 0.1),
    ([-0.7, 0.3], [1.5, 4, -2, 4, 3], [1, 0, 0, 1, 1], 0.3),
    ([0.4, -0.2], [7, -3, 0.5, 2, 9, 1, -6, 5, 3, 8, 4], [0, 1, 1] * 3 + [0, 0], 0.7),
    ([0, 0, 1], [[2, 3]], [0], 1),
    ([0.5, -1, 0.25], [[1, 2], [3, -1], [-2, 5]], [1, 0, 0], 0.5),
    ([-0.3, 0.8, -0.6, 0.2], [[2, 1, -4], [-1, 0.5, 3]], [0, 1], 0.2),
]
# At 40, h rounds to 1. At 710, exp(z) overflows. At 800, exp(-z) rounds to 0.
EXTREMES = (40, 710, 800)
OVERFLOWS = EXTREMES[1]


class Case(NamedTuple):
    """The arguments of one call, by name."""

    arguments: dict[str, Any]
    features: int
    extreme: int  # the size of z where that is the point of the case, or else 0


def cases(name: str) -> list[Case]:
    """Return the cases for one exercise: one feature, then more, then extreme z."""
    tables: list[Any] = [(*table, 0) for table in ORDINARY]
    for size in EXTREMES:
        tables += [([0, z], [1], [y], 1, size) for z in (size, -size) for y in (0, 1)]

    made = []
    for numbers, rows, y, rate, extreme in tables:
        theta, X = [float(number) for number in numbers], design_matrix(rows)
        values = {"theta": theta, "X": X, "x": X[0], "y": y, "rate": float(rate)}
        values["z"] = log_odds(theta, X[0])
        arguments = {key: values[key] for key in EXERCISES[name].parameters}
        made.append(Case(arguments, 1 if "z" in arguments else len(theta) - 1, extreme))
    return made


def first_feature_only(arguments: dict[str, Any]) -> dict[str, Any]:
    """Return what a function sees if it reads no further than theta[1] and x[1]."""
    cut = dict(arguments)
    for key, value in arguments.items():
        if key in ("theta", "x"):
            cut[key] = value[:2]
        elif key == "X":
            cut[key] = [x[:2] for x in value]
    return cut
