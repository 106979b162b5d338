"""The steppers and the explorer show the package's own numbers."""

import ast

import pytest
from playwright.sync_api import expect
from pytest import approx

import logreg_pure as lp

from .conftest import CHAPTERS

ROWS, Y = lp.datasets.by_hand()
X = lp.design_matrix(ROWS)
STEPPERS = {1: lp.cost, 3: lp.partial_theta0, 4: lp.partial_theta1, 5: lp.gradient}


def close(expected):
    return approx(expected, abs=5.1e-5)


def variables(page):
    names, values = (
        page.locator(f".stepper {t}").all_inner_texts() for t in ("dt", "dd")
    )
    return dict(zip(names, map(ast.literal_eval, values)))


@pytest.mark.parametrize("chapter, function", STEPPERS.items())
def test_a_stepper_ends_at_the_result(visit, chapter, function):
    page = visit(CHAPTERS[chapter])
    page.get_by_role("button", name="Step", exact=True).press("End")
    shown = variables(page)
    assert shown["returned"] == close(function(shown["theta"], X, Y))
    expect(page.locator(".line.current")).to_contain_text("return")
    page.keyboard.press("ArrowLeft")
    assert "returned" not in variables(page)


def test_a_stepper_lights_line_term_and_variable_together(visit):
    page = visit(CHAPTERS[4], width=390, has_touch=True, color_scheme="dark")
    for _ in range(4):
        page.get_by_role("button", name="Step", exact=True).tap()
    for i in range(5):
        page.keyboard.press("ArrowRight")
        expect(page.locator(".line.current")).to_contain_text("hypothesis")
        expect(page.locator("math .current")).to_have_attribute("data-term", "h")
        h = float(page.locator(".changed").inner_text())
        assert h == close(lp.hypothesis([-3, 1], X[i]))
        for _ in range(3):
            page.keyboard.press("ArrowRight")
        so_far = (i + 1) * lp.partial_theta1([-3, 1], X[: i + 1], Y[: i + 1])
        assert variables(page)["total"] == close(so_far)
    page.get_by_role("button", name="Back", exact=True).tap()
    expect(page.locator(".line.current")).to_contain_text("total +=")
    page.get_by_role("button", name="Reset").tap()
    expect(page.locator(".pair .current")).to_have_count(0)


def points(page, selector):
    listed = page.locator(selector).get_attribute("points")
    return [ast.literal_eval(point) for point in listed.split()]


def assert_shows(page, theta):
    shown = [
        float(t.replace("−", "-")) for t in page.locator("output").all_inner_texts()
    ]
    partials = lp.gradient(theta, X, Y)
    assert shown == close([*theta, lp.cost(theta, X, Y), *partials])
    for x, h in points(page, ".curve"):
        assert h == approx(lp.hypothesis(theta, [1, x]), abs=5.1e-4)
    tail, tip = points(page, ".arrow")[:2]
    assert tail == close(theta)
    assert [b - a for a, b in zip(tail, tip)] == close(partials)


def test_the_explorer_follows_keys_and_fingers(visit):
    page = visit("explorer.html", width=390, has_touch=True)
    assert_shows(page, [0, 0])
    page.locator("[name=theta0]").press("ArrowLeft")
    page.locator("[name=theta1]").press("End")
    assert_shows(page, [-0.25, 3.5])
    page.locator("[name=theta0]").tap()  # its middle
    assert_shows(page, [-2.5, 3.5])


def test_the_dot_lands_where_the_axes_say(visit):
    page = visit("explorer.html")
    page.locator("[name=theta0]").fill("-4")
    page.locator("[name=theta1]").fill("3")
    figure = page.locator(".explorer figure").last
    dot = figure.locator("circle").bounding_box()
    for tick, start, size in [("−4", "x", "width"), ("3", "y", "height")]:
        label = figure.get_by_text(tick, exact=True).first.bounding_box()
        middle = label[start] + label[size] / 2
        assert dot[start] + dot[size] / 2 == approx(middle, abs=3)


@pytest.mark.parametrize("rate", [0.05, 0.5, 1, 2])
def test_the_explorer_plays_the_descent(visit, rate):
    page = visit("explorer.html")
    page.locator("[name=rate]").select_option(str(rate))
    page.locator("[name=step]").fill("97")
    path = lp.gradient_descent(X, Y, rate=rate, steps=100)
    assert_shows(page, path[97])
    page.get_by_role("button", name="Play").press("Enter")
    expect(page.locator("[name=step]")).to_have_value("100")
    expect(page.locator("[name=play]")).to_have_text("Play")
    assert_shows(page, path[100])
    assert points(page, ".trail") == [close(theta) for theta in path]
