"""The seven functions that a learner writes, and the file to write them in."""

from collections.abc import Callable
from typing import Any, NamedTuple

from .. import (
    cost,
    gradient,
    gradient_descent,
    hypothesis,
    partial_theta0,
    partial_theta1,
    sigmoid,
)
from ..vectors import Matrix, Vector

CHAPTERS = {
    1: "The model",
    2: "The cost",
    4: "The intercept: dJ/dtheta0",
    5: "The slope: dJ/dtheta1",
    6: "Any number of features",
    7: "Gradient descent",
    10: "Why not squared error?",
    11: "What floating point does",
}


class Exercise(NamedTuple):
    """One function to write. `right` gives its right answers."""

    right: Callable[..., Any]
    parameters: tuple[str, ...]
    chapter: int
    task: str


def descent_step(theta: Vector, X: Matrix, y: Vector, rate: float) -> list[float]:
    """Return theta after one step of the package's gradient descent."""
    return gradient_descent(X, y, rate=rate, steps=1, start=theta)[-1]


DATA = ("theta", "X", "y")
EXERCISES = {
    exercise.right.__name__: exercise
    for exercise in [
        Exercise(sigmoid, ("z",), 1, "the probability whose log-odds are z"),
        Exercise(hypothesis, ("theta", "x"), 1, "h, the probability that y = 1"),
        Exercise(cost, DATA, 2, "J, the mean cost of the examples"),
        Exercise(partial_theta0, DATA, 4, "the partial derivative of J by theta[0]"),
        Exercise(partial_theta1, DATA, 5, "the partial derivative of J by theta[1]"),
        Exercise(gradient, DATA, 6, "the list of every partial derivative of J"),
        Exercise(descent_step, (*DATA, "rate"), 7, "a new theta, one step downhill"),
    ]
}

OPENING = '''\
"""Logistic regression, written by you.

Fill in one function at a time, and check it with
    python -m logreg_pure check NAME_OF_THIS_FILE.py

theta  a list of numbers, the intercept first: [-1.0, 0.5]
X      a list of rows, one for each example: [[1.0, 2.0], [1.0, 4.0]]
x      one row of X: [1.0, 2.0]
y      a list of labels, each 0 or 1, one for each row: [0, 1]

These are plain lists. X already has its column of ones, so x[0] is 1.
There may be more than one feature: then theta and x are longer than 2.
Your functions may call each other, and any helpers that you add.
"""

import math
'''

ENDING = """\
if __name__ == "__main__":
    # Try things out here. Python runs this part, and check skips it.
    print(sigmoid(0))
"""


def chapter(number: int) -> str:
    """Name a chapter, for a reader who has no link to follow."""
    return f'chapter {number}, "{CHAPTERS[number]}"'


def starter() -> str:
    """Return the text of a file in which every exercise is an empty function."""
    functions = [
        f"def {name}({', '.join(exercise.parameters)}):\n"
        f'    """Return {exercise.task}."""\n'
        f"    # See {chapter(exercise.chapter)}.\n"
        "    pass\n"
        for name, exercise in EXERCISES.items()
    ]
    return "\n\n".join([OPENING, *functions, ENDING])
