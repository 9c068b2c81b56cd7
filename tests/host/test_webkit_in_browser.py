"""The engine of every browser on an iPhone, as WebKitGTK."""

import re
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from sklearn.metrics import confusion_matrix

import evallab
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.simulated import simulate
from evallab.host.sitemap import PAGES
from tests.browser.other_browsers import find


def texts(webkit, selector):
    script = "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent)"
    return webkit.execute_script(script, selector)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.title)
def test_a_route_opened_directly_shows_its_page(webkit, server, page):
    webkit.get(f"{server.url}/{page.route}")
    find(webkit, "[data-built] .stMain :is(button, a, input)")
    assert texts(webkit, "h1") == [page.question]


def test_a_drag_keeps_every_number_live_and_survives_a_reload(webkit, server):
    spam = bundled_datasets()["spam"].scored[0]
    webkit.get(f"{server.url}/threshold?data=spam")
    slider = find(webkit, "[role=slider]")
    find(webkit, ".main-svg")
    before = texts(webkit, ".metric [data-metric]")
    ActionChains(webkit).click_and_hold(slider).move_by_offset(-200, 0).perform()
    WebDriverWait(webkit, 20).until(lambda _: float(slider.get_attribute("aria-valuenow")) < 0.4)
    threshold = slider.get_attribute("aria-valuenow")
    counts = [*map(str, confusion_matrix(spam.is_positive, spam.scores >= float(threshold)).flat)]
    assert texts(webkit, "[data-cell]") == counts
    after = texts(webkit, ".metric [data-metric]")
    assert [old != new for old, new in zip(before, after, strict=True)] == [True] * 5
    ActionChains(webkit).release().perform()
    WebDriverWait(webkit, 20).until(lambda _: webkit.current_url.endswith(f"t={threshold}"))
    webkit.refresh()
    find(webkit, "[role=slider]")
    assert texts(webkit, "[data-cell]") == counts


def test_the_simulator_follows_the_finger_with_pythons_items(webkit, server):
    webkit.get(f"{server.url}/threshold?data=simulated")
    track = find(webkit, "[data-built] .view-simulation .drag-surface")
    slider = track.find_element(By.TAG_NAME, "input")
    ActionChains(webkit).click_and_hold(track).move_by_offset(60, 0).perform()
    separation = float(slider.get_attribute("aria-valuetext"))
    assert separation > 2
    (system,) = simulate(separation=separation, spread=1, prevalence=0.3, size=300, seed=1).scored
    counts = [*map(str, confusion_matrix(system.is_positive, system.scores >= 0.5).flat)]
    WebDriverWait(webkit, 20).until(lambda _: texts(webkit, "[data-cell]") == counts)
    assert "separation" not in webkit.current_url
    ActionChains(webkit).release().perform()
    WebDriverWait(webkit, 20).until(lambda _: "separation=" in webkit.current_url)


def test_an_answer_is_checked_and_survives_a_reload(webkit, server):
    webkit.get(f"{server.url}/worksheets?sheet=handout")
    question = '[data-question$=".precision"]'
    find(webkit, f"{question} input").send_keys("7/10", Keys.ENTER)
    find(webkit, f'{question}[data-verdict="right"]')
    webkit.refresh()
    assert find(webkit, f'{question}[data-verdict="right"] input').get_property("value") == "7/10"


def test_a_proposal_for_pasted_cells_is_confirmed(webkit, server):
    webkit.get(f"{server.url}/your-data")
    rows = ["label,score", "ill,0.9", "well,0.6", "ill,0.4", "well,0"]
    find(webkit, "[data-built] textarea").send_keys(Keys.ENTER.join(rows))
    webkit.find_element(By.XPATH, "//button[.='Read these cells']").click()
    confirm = find(webkit, ".st-key-question .button.primary")
    assert texts(webkit, "[data-metric]") == []
    confirm.click()
    assert find(webkit, '[data-metric="roc_auc"]').get_attribute("textContent") == "0.750"


def test_a_term_in_a_caption_explains_itself(webkit, server):
    webkit.get(f"{server.url}/f-scores")
    term = find(webkit, "[data-built] [data-defined=harmonic_mean]")
    assert term.value_of_css_property("text-decoration-line") == "underline"
    term.click()
    assert "closer to the smaller one" in find(webkit, ".definition").text


# What iOS 16 lacks or gets wrong, which the WebKit of today would let pass.
NOT_ON_IOS_16 = {
    ".js": r"AbortSignal\.any|\.groupBy\(|withResolvers|checkVisibility|requestIdleCallback"
    r"|URL\.(canP|p)arse|fromAsync|showPopover|accept: \"(?!\.json)|^(?!\s|/|\*).*\bawait\b",
    ".css": r"^\s*&|light-dark\(|@scope|@starting-style|text-wrap:|content-visibility: hidden"
    r"|^(?!.*-webkit-user-select).*\n\s*user-select",
}


@pytest.mark.parametrize("suffix", NOT_ON_IOS_16)
def test_the_browser_code_keeps_to_ios_16(suffix):
    files = list(Path(evallab.__file__).parent.rglob(f"*{suffix}"))
    found = {path.name: re.search(NOT_ON_IOS_16[suffix], path.read_text(), re.M) for path in files}
    assert found
    assert {name: match[0] for name, match in found.items() if match} == {}
