"""Chapter 12: the second derivatives of the cost."""

from ..checks import check_model
from ..vectors import Matrix, Vector
from .model import log_odds, sigmoid_derivative


def hessian(theta: Vector, X: Matrix) -> list[list[float]]:
    """Return H, whose entry [j][k] is ∂²J/∂θⱼ∂θₖ.

    >>> hessian([0, 0], [[1, 2], [1, 4]])
    [[0.25, 0.75], [0.75, 2.5]]
    """
    theta, X = check_model(theta, X)
    m = len(X)
    slopes = []
    for x in X:
        z = log_odds(theta, x)
        slopes.append(sigmoid_derivative(z))
    H: list[list[float]] = []
    for j in range(len(theta)):
        H.append([0.0] * len(theta))
        for k in range(j + 1):  # H is symmetric
            total = 0.0
            for slope, x in zip(slopes, X):
                total += slope * x[j] * x[k]
            H[j][k] = H[k][j] = total / m
    return H
