"""The pages in a real browser."""

import gzip

import pytest
from playwright.sync_api import expect

from .conftest import CHAPTERS, PAGES

SCROLLING = """selector => [...document.querySelectorAll(selector)]
    .filter(e => e.scrollWidth > e.clientWidth + 1)
    .map(e => e.textContent.slice(0, 60))"""


def boxes(page):
    """Return where each equation and its code stand."""
    return [
        [pair.locator(part).bounding_box() for part in (".equation", ".listing")]
        for pair in page.locator(".pair").all()
    ]


@pytest.mark.parametrize("name", PAGES)
def test_layout_at_both_widths(visit, name):
    page = visit(name)
    page.evaluate("document.fonts.ready")
    assert page.evaluate(SCROLLING, "html, .equation, .listing code, .why") == []
    for maths, code in boxes(page):
        assert maths["x"] + maths["width"] <= code["x"] + 1
        assert code["y"] - 1 <= maths["y"] < code["y"] + code["height"]

    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate(SCROLLING, "html") == []
    for maths, code in boxes(page):
        assert maths["y"] + maths["height"] <= code["y"] + 1


@pytest.mark.parametrize("width", [1280, 390])
def test_the_first_screen_has_an_equation_and_its_loop(visit, width):
    [[_, code]] = boxes(visit("index.html", width))
    assert code["y"] + code["height"] < 800


@pytest.mark.parametrize("name", [*CHAPTERS, "explorer.html"])
def test_a_first_load_is_light(visit, site, address, name):
    page = visit(name)
    page.evaluate("document.fonts.ready")
    page.wait_for_load_state("networkidle")
    files = {site / url.removeprefix(address) for url in page.loaded}
    assert {"maths.woff2", "search_index.json"} <= {file.name for file in files}
    size = sum(len(gzip.compress(file.read_bytes())) for file in files)
    print(f"{name}: {size / 1000:.0f} KB")
    assert size < 250_000


@pytest.mark.parametrize("action", ["hover", "focus", "tap"])
def test_a_term_lights_its_line_and_the_reverse(visit, action):
    page = visit("index.html", has_touch=action == "tap")
    getattr(page.locator("math [data-term=mean]"), action)()
    expect(page.locator(".line.lit")).to_have_text(["return total / m"])
    getattr(page.locator(".line", has_text="for i in"), action)()
    expect(page.locator("math .lit")).to_contain_text(["∑"])
    expect(page.locator(".line.lit")).to_have_count(1)
    assert page.evaluate(
        "getComputedStyle(document.querySelector('math .lit')).backgroundColor"
    ) not in ("transparent", "rgba(0, 0, 0, 0)")


def test_maths_and_code_show_without_scripts(visit):
    page = visit(CHAPTERS[3], java_script_enabled=False)
    expect(page.locator(".pair math")).to_be_visible()
    expect(page.locator(".pair code")).to_contain_text("total += error")
    expect(page.locator(".stepper")).to_be_hidden()


def test_it_works_from_a_folder(visit, site):
    page = visit("index.html", base=site.as_uri() + "/")
    page.get_by_text("Start with chapter 1").click()
    page.locator(".md-footer__link--next").click()
    page.get_by_role("button", name="Step", exact=True).click()
    expect(page.locator(".line.current")).to_contain_text("check")


def test_search_finds_a_chapter(visit):
    page = visit("index.html")
    page.get_by_role("textbox", name="Search").press_sequentially("quotient", delay=50)
    expect(page.locator(".md-search-result")).to_contain_text("slope of the sigmoid")


def test_figures_follow_the_theme(visit):
    def ink(scheme):
        label = visit(CHAPTERS[0], color_scheme=scheme).locator("figure text").first
        return int(label.evaluate("e => getComputedStyle(e).fill.match(/\\d+/)[0]"))

    assert ink("light") < 60 and ink("dark") > 200


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_handout_cuts_nothing_off(visit, name):
    page = visit(name, width=700)  # A4, less its margins
    page.emulate_media(media="print")
    page.evaluate("document.fonts.ready")
    assert page.evaluate(SCROLLING, "html, .equation, pre code") == []
    expect(page.locator(".stepper:visible, .md-sidebar:visible")).to_have_count(0)
