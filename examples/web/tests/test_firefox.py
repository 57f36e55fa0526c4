"""One hand in another engine."""

import shutil

import pytest
from harness import SETTLED, offering
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

A_MOVE = "svg [data-action], [data-main=true]"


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
        # Selenium's own click cannot find the middle of a group in an SVG.
        target = found(selector)[-1]
        firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
        webdriver.ActionChains(firefox, duration=0).click(target).perform()
        awaited(f"{SETTLED}:not([data-serial='{serial}'])")

    firefox.get(site.url)
    awaited(".featured button").click()
    awaited(SETTLED)
    click(A_MOVE)
    position = awaited(".sobremesa-position").text
    firefox.refresh()
    awaited(SETTLED)
    assert awaited(".sobremesa-position").text == position
    while not found(offering("review")):
        click(A_MOVE)
    assert "tanto" in awaited(".sobremesa-summary").text
    click(offering("review"))
    assert awaited(".sobremesa-panel-title").text == "Repaso"
