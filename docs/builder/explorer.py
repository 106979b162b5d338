"""Work out every state of the explorer, for explorer.js to look up and draw."""

import json

import logreg_pure as lp
from logreg_pure.vectors import Vector
from matplotlib.axes import Axes

from .drawing import svg
from .figures import THETA0_RANGE, THETA1_RANGE, by_hand_data, contours, spaced
from .tools import X, y

RATES = {0.05: "too small", 0.5: "steady", 1: "bold", 2: "too large"}
STEPS = 100
XS = spaced(0, 6, 25)
THETA0S, THETA1S = spaced(*THETA0_RANGE, 37), spaced(*THETA1_RANGE, 21)


def state(theta: Vector) -> list[object]:
    """Return θ₀, θ₁, J, both partials, and h along the curve in thousandths."""
    numbers = [*theta, lp.cost(theta, X, y), *lp.gradient(theta, X, y)]
    curve = [round(1000 * lp.hypothesis(theta, [1, x])) for x in XS]
    return [*(round(number, 4) for number in numbers), curve]


def panel(axes: Axes, description: str, marks: str) -> str:
    """Return a figure, with marks that the script places in the data's own units."""
    picture = svg(axes, description).removesuffix("</svg>")
    (a, _, e), (_, d, f), _ = axes.transData.get_affine().get_matrix()
    flipped = f"matrix({a} 0 0 {-d} {e} {axes.figure.bbox.height - f})"
    return f'<figure>{picture}<g transform="{flipped}">{marks}</g></svg></figure>'


def slider(name: str, label: str, values: Vector) -> str:
    return (
        f'<label>{label} <input type="range" name="{name}" min="{values[0]}" '
        f'max="{values[-1]}" step="{values[1] - values[0]}" value="0"></label>'
    )


def explorer() -> str:
    """Return the explorer, with its data."""
    data = {
        "xs": XS,
        "grid": [state([a, b]) for a in THETA0S for b in THETA1S],
        "paths": {
            rate: list(map(state, lp.gradient_descent(X, y, rate=rate, steps=STEPS)))
            for rate in RATES
        },
    }
    curve = panel(
        by_hand_data(),
        "The five examples, and the model's curve at the chosen θ.",
        '<polyline class="curve"/>',
    )
    surface = panel(
        contours(),
        "Contours of J, with the chosen θ and the gradient there.",
        '<polyline class="trail"/><polyline class="arrow"/><circle r="0.12"/>',
    )
    rates = "".join(
        f'<option value="{rate}"{" selected" * (rate == 0.5)}>{rate}: {note}</option>'
        for rate, note in RATES.items()
    )
    names = {"t0": "θ₀", "t1": "θ₁", "J": "J", "g0": "∂J/∂θ₀", "g1": "∂J/∂θ₁"}
    readout = "".join(
        f'<label>{label} <output name="{name}" aria-live="off"></output></label>'
        for name, label in names.items()
    )
    return f"""\
<form class="explorer" data-search-exclude autocomplete="off">
<noscript><p>The controls need JavaScript.</p></noscript>
<div class="panels">{curve}{surface}</div>
<div class="readout">{readout}</div>
<div class="controls">
{slider("theta0", "θ₀", THETA0S)}{slider("theta1", "θ₁", THETA1S)}</div>
<div class="controls"><label>Rate α <select name="rate">{rates}</select>
<button type="button" name="play">Play</button></label>
{slider("step", "Step", range(STEPS + 1))}</div>
<script type="application/json">{json.dumps(data, separators=(",", ":"))}</script>
</form>"""
