"""A text plot of one feature's labels, with the fitted curve between them."""

from .. import hypothesis
from ..vectors import Vector

WIDTH = 57
HEIGHT = 7


def plot(theta: Vector, xs: Vector, y: Vector, x_name: str) -> str:
    """Draw h against x in ASCII, with the 1s counted above it and the 0s below."""
    low, high = min(xs), max(xs)
    span = (high - low) or 1.0

    def examples(label: int) -> str:
        counts = [0] * WIDTH
        for x, its_label in zip(xs, y):
            if its_label == label:
                counts[round((x - low) / span * (WIDTH - 1))] += 1
        return "".join(" o23456789#"[min(count, 10)] for count in counts)

    curve = [[" "] * WIDTH for _ in range(HEIGHT)]
    for column in range(WIDTH):
        h = hypothesis(theta, [1, low + span * column / (WIDTH - 1)])
        # Three marks of different heights split each line of text in three.
        line, third = divmod(min(int((1 - h) * HEIGHT * 3), HEIGHT * 3 - 1), 3)
        curve[line][column] = "'-."[third]

    ticks = {0: "h = 1", HEIGHT // 2: "0.5", HEIGHT - 1: "0"}
    lines = [f"{'y = 1':>7} |{examples(1)}  o 1 example"]
    for line, marks in enumerate(curve):
        key = "  # 10 and up" if line == 0 else ""
        lines.append(f"{ticks.get(line, ''):>7} |{''.join(marks)}{key}")
    lines.append(f"{'y = 0':>7} |{examples(0)}")
    left, right = f"{low:.10g} ", f" {high:.10g}"
    axis = f" {x_name} ".center(WIDTH - len(left) - len(right), "-")
    lines.append(f"{'':7} +{left}{axis}{right}")
    return "\n".join(line.rstrip() for line in lines)
