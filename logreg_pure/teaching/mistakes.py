"""The table of known mistakes. `check` and the site's page both read it."""

import math
from functools import partial
from typing import NamedTuple

from .. import hypothesis, sigmoid
from . import imitations as wrong
from .imitations import LISTS, SLOPES, SUMS, Imitations, imitate, reshaped, scaled


class Mistake(NamedTuple):
    """A mistake, where to read about it, and wrong solutions that make it."""

    chapter: int  # 0 stands for the chapter of the function that it is in
    explanation: str
    imitations: Imitations  # none if diagnosis.py knows it by another sign


MISTAKES = {
    "wrong-sign": Mistake(
        0,
        "The size is right but the direction is reversed, so descent would climb the "
        "cost. In a derivative, look at the order of the subtraction. In a step, ask "
        "which way the gradient points, and which way you want to go.",
        imitate(SLOPES, scaled(-1)),
    ),
    "missing-mean": Mistake(
        0,
        "The sum over the examples is m times too large. J is a mean, and so are its "
        "derivatives: repeating every example should change nothing.",
        imitate(SUMS, wrong.undivided),
    ),
    "log-base": Mistake(
        2,
        "The cost is off by the factor that a logarithm to base 10 or base 2 gives. "
        "In the derivation, log is always the natural logarithm.",
        imitate(["cost"], scaled(1 / math.log(10)), scaled(1 / math.log(2))),
    ),
    "overflow": Mistake(
        11,
        "e to a power above about 709 is too large for a float, even if the final "
        "answer is small. Chapter 11 adds an equal form for that side of the curve, "
        "in which the power is never large.",
        [],
    ),
    "log-of-zero": Mistake(
        11,
        "Far from z = 0, a float rounds h to exactly 0 or 1, and the cost then asks "
        "for the logarithm of 0. Chapter 11 adds a way to get both logarithms from z "
        "itself, before anything is rounded away.",
        [],
    ),
    "missing-intercept": Mistake(
        0,
        "The intercept theta[0] is left out, of z or of the result. It goes with the "
        "column of ones, so it takes part like any other entry. Where do your "
        "indices start?",
        [
            ("hypothesis", lambda theta, x: hypothesis(theta[1:], x[1:])),
            *imitate(SUMS, wrong.without_theta0),
            *imitate(LISTS, reshaped(lambda partials: [0, *partials[1:]])),
            *imitate(["gradient"], reshaped(lambda partials: partials[1:])),
        ],
    ),
    "missing-feature": Mistake(
        5,
        "You get the intercept's derivative where a feature's is wanted. The chain "
        "rule has one more factor: how fast does z change with this entry of theta?",
        imitate(SLOPES[1:], reshaped(lambda partials: [partials[0]] * len(partials))),
    ),
    "squared-error-gradient": Mistake(
        10,
        "This is the slope of squared error, not of J. In the slope of J, the "
        "derivative of the logarithm cancels a factor that your terms still have.",
        imitate(SLOPES, wrong.squared, wrong.half_squared),
    ),
    "total-not-reset": Mistake(
        0,
        "A sum starts from what the sum before it left behind. Each sum needs a "
        "fresh start: look at where your running total is set to zero.",
        imitate(LISTS, wrong.total_carried, wrong.mean_carried)
        + imitate(SUMS, wrong.z_carried),
    ),
    "early-return": Mistake(
        0,
        "Only the first pass of a loop counts. A return ends the whole function at "
        "once, so look at how far yours is indented.",
        [
            ("hypothesis", lambda theta, x: sigmoid(theta[0])),
            *imitate(SUMS, *wrong.only_examples(slice(1))),
            *imitate(
                LISTS,
                reshaped(lambda partials: partials[:1]),
                reshaped(lambda partials: [partials[0]] + [0] * (len(partials) - 1)),
            ),
        ],
    ),
    "skipped-example": Mistake(
        0,
        "The first or the last example is left out. The equations count from 1 to m, "
        "but Python counts from 0, and a range stops before its end.",
        imitate(SUMS, *wrong.only_examples(slice(1, None)))
        + imitate(SUMS, *wrong.only_examples(slice(-1))),
    ),
    "not-simultaneous": Mistake(
        7,
        "Part of theta has already moved when the next derivative is taken. All the "
        "derivatives in one step belong to the same point, the old theta.",
        [("descent_step", partial(wrong.one_at_a_time, order)) for order in (1, -1)],
    ),
    "changes-input": Mistake(
        0,
        "The function alters a list that it was given, and its caller still needs "
        "that list. Giving a list a second name does not copy it.",
        [],
    ),
    "sigmoid-brackets": Mistake(
        1,
        "Your sigmoid is always above 1, which no probability can be. Python divides "
        "before it adds: what is under your fraction bar?",
        [
            ("sigmoid", wrong.unbracketed_sigmoid),
            ("hypothesis", wrong.unbracketed_hypothesis),
            *imitate(SLOPES, wrong.unbracketed),
        ],
    ),
}
