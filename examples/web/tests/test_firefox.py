"""One hand in another engine."""

import shutil

import pytest
from harness import MOVES, SETTLED, offering
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


@pytest.fixture
def firefox():
    if not (driver := shutil.which("geckodriver")):
        pytest.skip("Firefox is driven by geckodriver, which is not installed")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("intl.accept_languages", "es")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        yield firefox


def test_a_hand_with_a_reload_and_its_review(firefox, site):
    def found(selector):
        return firefox.find_elements(By.CSS_SELECTOR, selector)

    def awaited(selector):
        return WebDriverWait(firefox, 60, 0.02).until(lambda _: found(selector))[-1]

    def click(selector):
        serial = awaited(f"{SETTLED}[data-guarded=false]").get_attribute("data-serial")
        found(selector)[-1].click()
        awaited(f"{SETTLED}:not([data-serial='{serial}'])")

    def move():
        click(next(filter(found, MOVES)))

    def position():
        return awaited(".sobremesa-description").get_attribute("textContent")

    firefox.get(site.url)
    awaited(".featured button").click()
    awaited(SETTLED)
    move()
    before = position()
    firefox.refresh()
    awaited(SETTLED)
    assert position() == before
    while not found(offering("review")):
        move()
    assert "la mano" in awaited(".sobremesa-card-title").text
    click(offering("review"))
    assert awaited(".sobremesa-status").text.startswith("Repaso")
