import pytest
from playwright.sync_api import expect, sync_playwright

from harness.browsers import PATIENCE, Visitors, launch, served_site

expect.set_options(timeout=PATIENCE / 2)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    # Every page here is a first visit, and optimising Python's wasm anew would double the cost of each.
    browser = launch(playwright, "--js-flags=--liftoff-only")
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def site():
    with served_site() as server:
        yield server


@pytest.fixture
def visitors(browser, site):
    """Any console error, uncaught exception or request to another origin fails the test."""
    visitors = Visitors(browser, site.url)
    yield visitors
    faults = visitors.faults()
    visitors.close()
    assert faults == []
