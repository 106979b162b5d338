"""Time us and each peer in turn on the same data, and check that the answers agree.

It needs Linux or macOS, scikit-learn, and `pip install mak-mini-ml==0.1.5`.
"""

import compileall
import json
import math
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from logreg_pure import design_matrix, fit, gradient_descent

ROOT = Path(__file__).parents[2]
PEERS = ["numpy", "scikit-learn", "mak-mini-ml"]
# A child's peak memory starts from its parent's, so a small process must launch it.
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def made_up(m, n):
    """Return m rows of n normal features, and labels drawn from a logistic model."""
    rng = random.Random(0)
    weights = [rng.uniform(-1, 1) for _ in range(n)]
    rows = [[round(rng.gauss(0, 1), 4) for _ in weights] for _ in range(m)]
    scores = [sum(w * x for w, x in zip(weights, row)) for row in rows]
    return rows, [int(rng.random() < 1 / (1 + math.exp(-z))) for z in scores]


def race(ours, theirs, rounds, tolerance):
    """Return each side's median seconds. Both must return the same theta."""
    gap = max(abs(a - b) for a, b in zip(ours(), theirs()))  # this warms up, too
    if not gap <= tolerance:
        sys.exit(f"The answers differ by {gap:.1e}, which is over {tolerance}.")
    seconds = {ours: [], theirs: []}
    for _ in range(rounds):
        for side, times in seconds.items():
            start = time.perf_counter()
            side()
            times.append(time.perf_counter() - start)
    return [statistics.median(times) for times in seconds.values()]


def show(m, n, seconds, target=None, more=""):
    """Print one result."""
    ours, theirs = seconds
    line = f"  {m:7,} x {n:<2} {ours * 1000:9.3f} ms against {theirs * 1000:9.3f} ms"
    line += f" {theirs / ours:6.2f}x"
    if target:
        line += f" (target {target}x: {'met' if theirs / ours >= target else 'MISSED'})"
    print(line + more, flush=True)


def output(*arguments):
    """Run Python afresh, and return the JSON that it prints."""
    return json.loads(subprocess.check_output([sys.executable, *arguments], cwd=ROOT))


def megabytes(arguments):
    """Return the peak memory of one run."""
    unit = 1 if sys.platform == "darwin" else 1024
    return output("-c", PEAK, sys.executable, *arguments) * unit / 1e6


def whole_process(m, n, rounds, target):
    """Race two programs from a file to theta."""
    rows, y = made_up(m, n)
    lines = [[f"x{j}" for j in range(n)] + ["y"]]
    lines += [row + [label] for row, label in zip(rows, y)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "data.csv")
        path.write_text("".join(",".join(map(str, line)) + "\n" for line in lines))
        ours = ["-m", "logreg_pure", "fit", path, "--json"]
        theirs = [Path(__file__).with_name("peer.py"), path]
        # scikit-learn's default tolerance stops it at about three digits.
        seconds = race(
            lambda: output(*ours)["theta"], lambda: output(*theirs), rounds, 5e-3
        )
        memory = f"  {megabytes(ours):.0f} MB against {megabytes(theirs):.0f} MB"
    show(m, n, seconds, target, memory)


def descent_step(m, n, steps):
    """Race two loops of gradient descent."""
    from mak_mini_ml.linear_model import logistic_train

    rows, y = made_up(m, n)
    X = design_matrix(rows)
    seconds = race(
        lambda: gradient_descent(X, y, rate=0.1, steps=steps)[-1],
        partial(logistic_train, rows, y, 0.1, steps),
        rounds=15,
        tolerance=1e-9,
    )
    show(m, n, [total / steps for total in seconds], target=1.25)


def running_process(m, n):
    """Race two fits once everything is imported, and the data are in memory."""
    import numpy as np
    from sklearn.linear_model import LogisticRegression

    rows, y = made_up(m, n)
    arrays = np.array(rows), np.array(y)

    def theirs():
        model = LogisticRegression(C=np.inf).fit(*arrays)
        return [*model.intercept_, *model.coef_[0]]

    show(m, n, race(lambda: fit(rows, y).theta, theirs, rounds=15, tolerance=5e-3))


def main():
    """Run every race."""
    try:
        peers = ", ".join(f"{name} {version(name)}" for name in PEERS)
    except PackageNotFoundError:
        sys.exit("Install the peers: pip install scikit-learn mak-mini-ml==0.1.5")
    print(f"Python {platform.python_version()} on {platform.machine()}, {peers}")
    compileall.compile_dir(ROOT / "logreg_pure", quiet=1)  # as pip did for the peers
    print("Whole process, CSV to theta, against scikit-learn")
    whole_process(30, 1, rounds=21, target=30)
    whole_process(1000, 10, rounds=11, target=10)
    whole_process(10_000, 10, rounds=11, target=2)
    whole_process(100_000, 10, rounds=3, target=None)
    whole_process(200_000, 10, rounds=3, target=None)
    print("One step of gradient descent, against mak-mini-ml")
    descent_step(30, 1, steps=2000)
    descent_step(1000, 10, steps=100)
    print("One fit inside a running process, against scikit-learn")
    for m, n in [(30, 1), (100, 1), (300, 1), (100, 10), (1000, 10), (10_000, 10)]:
        running_process(m, n)


if __name__ == "__main__":
    main()
