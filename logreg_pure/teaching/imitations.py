"""Wrong answers on purpose: what the package's functions give after each slip.

A slip takes a right function `f`, which is `gradient` or the cost in a list of one,
and returns what `f(theta, X, y)` would be with that slip in it.
"""

import math
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any

from .. import cost, gradient, hypothesis, log_odds, squared_error_gradient
from ..vectors import Matrix, Vector

Mean = Callable[[Vector, Matrix, Vector], Vector]
Slip = Callable[[Mean, Vector, Matrix, Vector], Vector]
Imitations = list[tuple[str, Callable[..., Any]]]  # (an exercise, a wrong solution)

LISTS = ["gradient", "descent_step"]
SLOPES = ["partial_theta0", "partial_theta1", *LISTS]
SUMS = ["cost", *SLOPES]


def imitate(names: list[str], *slips: Slip) -> Imitations:
    """Make each slip in each of the named exercises."""
    return [(name, partial(solve, name, slip)) for name in names for slip in slips]


def solve(
    name: str, slip: Slip, theta: Vector, X: Matrix, y: Vector, rate: float = 0
) -> Any:
    """Answer one exercise, with a slip in its sum."""
    if name == "cost":
        return slip(lambda *data: [cost(*data)], theta, X, y)[0]
    partials = list(slip(gradient, theta, X, y))
    if name == "descent_step":
        return [old - rate * slope for old, slope in zip(theta, partials)]
    return partials if name == "gradient" else partials[SLOPES.index(name)]


def times(factor: float, values: Vector) -> Vector:
    return [factor * value for value in values]


def scaled(factor: float) -> Slip:
    return lambda f, theta, X, y: times(factor, f(theta, X, y))


def undivided(f: Mean, theta: Vector, X: Matrix, y: Vector) -> Vector:
    return times(len(X), f(theta, X, y))


def only_examples(part: slice) -> list[Slip]:
    """Add up some of the examples, then divide by their number, or by m."""

    def by_their_number(f: Mean, theta: Vector, X: Matrix, y: Vector) -> Vector:
        return f(theta, X[part], y[part])

    def by_m(f: Mean, theta: Vector, X: Matrix, y: Vector) -> Vector:
        return times(1 / len(X), undivided(f, theta, X[part], y[part]))

    return [by_their_number, by_m]


def without_theta0(f: Mean, theta: Vector, X: Matrix, y: Vector) -> Vector:
    return f([0, *theta[1:]], X, y)


def reshaped(change: Callable[[Vector], Vector]) -> Slip:
    """Get every partial derivative right, and then make the wrong list of them."""
    return lambda f, theta, X, y: change(f(theta, X, y))


def squared(f: Mean, theta: Vector, X: Matrix, y: Vector) -> Vector:
    return squared_error_gradient(theta, X, y)


def half_squared(f: Mean, theta: Vector, X: Matrix, y: Vector) -> Vector:
    return times(0.5, squared_error_gradient(theta, X, y))


def total_carried(f: Mean, theta: Vector, X: Matrix, y: Vector) -> Vector:
    return list(accumulate(f(theta, X, y)))


def mean_carried(f: Mean, theta: Vector, X: Matrix, y: Vector) -> Vector:
    """Start each total from the last one, after that was divided by m."""
    return list(accumulate(f(theta, X, y), lambda last, new: last / len(X) + new))


def z_carried(f: Mean, theta: Vector, X: Matrix, y: Vector) -> Vector:
    """Start each example's z from the last one, as if that were in its intercept."""
    carried = accumulate((log_odds(theta, x) for x in X), initial=theta[0])
    terms = [f([z, *theta[1:]], [x], [label]) for z, x, label in zip(carried, X, y)]
    return [sum(column) / len(X) for column in zip(*terms)]


def unbracketed_sigmoid(z: float) -> float:
    return 1 / 1 + math.exp(-z)


def unbracketed_hypothesis(theta: Vector, x: Vector) -> float:
    return unbracketed_sigmoid(log_odds(theta, x))


def unbracketed(f: Mean, theta: Vector, X: Matrix, y: Vector) -> Vector:
    """Add the excess in each h to the gradient, which is linear in h."""
    partials = list(f(theta, X, y))
    for x in X:
        excess = unbracketed_hypothesis(theta, x) - hypothesis(theta, x)
        partials = [old + excess * x_j / len(X) for old, x_j in zip(partials, x)]
    return partials


def one_at_a_time(
    order: int, theta: Vector, X: Matrix, y: Vector, rate: float
) -> Vector:
    """Let each entry of theta see those already moved, from either end."""
    theta = list(theta)
    for j in range(len(theta))[::order]:
        theta[j] -= rate * gradient(theta, X, y)[j]
    return theta
