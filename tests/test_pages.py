"""The pages, in a real browser."""

from pathlib import Path

import pandas as pd
import pytest
import statsmodels.formula.api as smf
from helpers import grade, program, spec
from playwright.sync_api import sync_playwright

import betahat

POOL = r"""
    variants: 7
    problems:
      - data: carseats
        sample: 40
        model: Sales ~ Price
        prompt: 'Spend $20,000 or $30,000, and find $\hat\beta_1$.'
        show: [summary, residual_plot]
        questions:
          b1: slope
          ci: confidence_interval
          h0: {ask: hypotheses, term: Price}
          why: {prompt: Which?, choose: [bias, variance, noise], answer: [a, c]}
          proof: {prompt: Prove it., manual: true, points: 0}
"""


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        browser = playwright.chromium.launch(
            executable_path=program("chromium", "chromium-browser", "google-chrome"), args=quiet
        )
        page, errors = browser.new_context(viewport={"width": 360, "height": 740}, offline=True).new_page(), []
        page.on("pageerror", errors.append)
        page.on("console", lambda message: errors.extend([message.text] * (message.type == "error")))
        yield page
        browser.close()
    assert errors == []


def visit(page, path):
    page.goto(Path(path).resolve().as_uri())


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_student_fills_the_form_saves_the_file_and_earns_full_marks(page):
    path = spec(POOL)
    visit(page, betahat.handout(path) / "handout.html")
    assert not page.locator("[name=b1]").is_visible()
    page.fill("[name=student]", " Zoë7 ")
    assert "$20,000 or $30,000" in page.inner_text("section")
    assert page.locator("section math").count() > 0
    with page.expect_download() as data:
        page.click("[data-file]")
    fit = smf.ols("Sales ~ Price", pd.read_csv(data.value.path())).fit()
    page.fill("[name=b1]", f"{fit.params['Price']:.4g}")
    page.fill("[name=ci]", "by the formula\n({:.4g}, {:.4g})".format(*fit.conf_int().loc["Price"]))
    page.fill("[name=proof]", "Start with\nb1: the slope\n# and so on")
    page.get_by_label("H0: β1 = 0; Ha: β1 ≠ 0").check()
    page.get_by_label("bias").check()
    page.get_by_label("noise").check()

    page.reload()
    assert fits_the_screen(page)
    with page.expect_download() as saved:
        page.click("button")
    saved.value.save_as(saved.value.suggested_filename)
    row = grade(path, Path(saved.value.suggested_filename))["Zoë7"]
    assert (row["score"], row["max_score"], row["notes"]) == (4, 4, [])
    assert row["answers"]["proof"]["typed"].split() == ["Start", "with", "b1:", "the", "slope", "#", "and", "so", "on"]


def test_feedback_is_typeset_fits_a_phone_and_does_not_rest_on_colour(page):
    folder = betahat.demo().folder
    for student in ("s02", "s08", "s18"):
        visit(page, folder / "students" / f"{student}.html")
        assert fits_the_screen(page)
        assert page.locator("article").count() == page.locator(".verdict").count() == 16
        assert page.locator("svg[role=img]:not([aria-label])").count() == 0
    visit(page, folder / "students/s02.html")
    top, bottom = (page.locator("mfrac > *").nth(i).bounding_box() for i in (0, 1))
    assert top["y"] < bottom["y"]
    assert page.get_by_role("link", name="1a: Not right").count() == 1


def test_the_class_page_searches_beyond_the_rows_that_it_draws(page):
    path = spec("problems: [{questions: {q: {prompt: Two?, formula: 2}}}]")
    grade(path, {f"s{i:03}.txt": "q: 2" for i in range(320)})
    visit(page, "out/index.html")
    assert fits_the_screen(page)
    assert page.locator("#students tr").count() == 300
    page.fill("#search", "s319")
    page.click("#students a")
    assert "Feedback for s319" in page.inner_text("header")
