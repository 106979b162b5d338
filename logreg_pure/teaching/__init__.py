"""Learning by doing: a sum shown term by term, and a check of your own code."""

from .sums import Explanation, explain

__all__ = ["Explanation", "explain"]
