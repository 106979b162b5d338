"""LaTeX to MathML. Each row is its own formula, so reasons can wrap on a phone."""

import html
import re
from collections.abc import Callable

from math_core import LatexToMathML

from . import latex

CONVERTER = LatexToMathML(fancy_error=False)


def mathml(source: str, display: bool = False) -> str:
    """Convert one formula, marking its terms, braces and struck-out parts."""
    marks: list[str] = []

    def mark(attributes: str, body: str) -> str:
        # math-core has no \class, so a colour stands in until the MathML exists.
        marks.append(attributes)
        return rf"{{\color[RGB]{{1,0,{len(marks) - 1}}} {body}}}"

    def term(name: str, body: str) -> str:
        return mark(f'data-term="{name}" tabindex="0"', body)

    def brace(body: str, label: str) -> str:
        braced = mark('class="brace"', rf"\underset{{\text{{gap}}}}{{{body}}}")
        return rf"\underset{{{label}}}{{{braced}}}"

    source = latex.replace(source, "term", 2, term)
    # Browsers disagree on the native strokes and braces, so site.css draws them.
    source = latex.replace(source, "cancel", 1, lambda x: mark('class="cancel"', x))
    source = latex.replace(source, "underbrace", 2, brace)
    converted = CONVERTER.convert_with_local_state(source, displaystyle=display)
    converted = converted.replace("<mtext>gap</mtext>", '<mspace height="0.8em"/>')
    # Firefox would centre a block, and break a line that is not in one mrow.
    converted = converted.replace('display="block"', 'displaystyle="true"')
    converted = re.sub(
        r"(?s)(<math.*?>)(.*)</math>", r"\1<mrow>\2</mrow></math>", converted
    )
    return re.sub(
        r'style="color:#0100(..);"', lambda m: marks[int(m[1], 16)], converted
    )


def display(source: str, numbers: dict[str, str], link: Callable[[str], str]) -> str:
    """Lay out a display: left side, right side, reason and number, row by row."""
    source, givens = latex.take(source, "given")
    source, captions = latex.take(source, "unchecked")
    lines = []
    for row in latex.rows(source):
        row, reasons = latex.take(row, "why")
        row, labels = latex.take(row, "label")
        left, right = "", row
        if r"\begin{aligned}" in source:
            left, right = row.split("&")
            right = "{}" + right  # keeps the space before the relation
        reason = latex.replace(html.escape(" ".join(reasons)), "eqref", 1, link)
        number = "".join(f'<a id="{x}" href="#{x}">({numbers[x]})</a>' for x in labels)
        lines.append(
            f'<div class="left">{mathml(left, True) if left.strip() else ""}</div>'
            f'<div class="right">{mathml(right, True)}</div>'
            f'<div class="why">{reason}</div><div class="number">{number}</div>'
        )
    notes = [f"If {mathml(given, True)}:" for given in givens]
    notes += [html.escape(caption) for caption in captions]
    note = f'<div class="given">{" ".join(notes)}</div>' if notes else ""
    return (
        f'<div class="equation" data-search-exclude>{note}'
        f'<div class="rows">{"".join(lines)}</div></div>'
    )
