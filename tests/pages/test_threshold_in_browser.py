import csv
import re
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from sklearn.metrics import average_precision_score, confusion_matrix, f1_score, roc_auc_score

from evalcore import Counts
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.simulated import simulate
from tests.browser.actions import (
    cell,
    cell_input,
    choose,
    expect_cells,
    expect_metrics,
    grab,
    menu,
    metric,
    point_at,
    threshold_slider,
)

RATES = ("precision", "recall", "fpr", "accuracy", "f1")
SPAM = bundled_datasets()["spam"].scored[0]


def counted(system, threshold):
    flagged = system.scores >= threshold
    tn, fp, fn, tp = confusion_matrix(system.is_positive, flagged).ravel()
    return Counts(tp=tp, fp=fp, fn=fn, tn=tn)


def threshold_of(page):
    return float(threshold_slider(page).get_attribute("aria-valuenow"))


def point_places(page):
    return page.locator(".results .mark.point").evaluate_all(
        "marks => marks.map(mark => mark.style.translate)"
    )


def test_everything_moves_during_a_drag_without_the_server(visit):
    page = visit("threshold?data=spam")
    page.evaluate(
        """() => {
          const send = WebSocket.prototype.send;
          window.sent = 0;
          WebSocket.prototype.send = function (message) { sent++; send.call(this, message); };
        }"""
    )
    slider, seen = threshold_slider(page), []
    grab(slider, 0.5)
    for share in (0.123, 0.377, 0.642, 0.91):
        point_at(slider, share, steps=3)
        expect(slider).to_have_attribute("aria-valuenow", re.compile(f"^{str(share)[:3]}"))
        counts = counted(SPAM, threshold_of(page))
        expect_cells(page, counts)
        expect_metrics(page, counts, *RATES)
        seen.append(point_places(page))
    assert all(len(set(column)) == len(seen) for column in zip(*seen, strict=True))
    assert page.evaluate("sent") == 0
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"t={threshold_of(page)}$"))
    page.wait_for_function("sent > 0")
    page.reload()
    expect_cells(page, counts)
    auc = roc_auc_score(SPAM.is_positive, SPAM.scores)
    expect(metric(page, "roc_auc")).to_have_text(f"{auc:.3f}")
    area = average_precision_score(SPAM.is_positive, SPAM.scores)
    expect(metric(page, "average_precision")).to_have_text(f"{area:.3f}")


def test_the_handout_opens_on_a_and_keys_reach_b(visit):
    page = visit("threshold")
    expect_cells(page, Counts(tp=7, fp=3, fn=13, tn=77))
    for _ in range(30):
        threshold_slider(page).press("ArrowLeft")
    expect_cells(page, Counts(tp=18, fp=12, fn=2, tn=68))
    expect(page.locator('.strip .items[data-kind="fp"]')).to_have_count(12)
    expect(threshold_slider(page)).to_have_attribute("aria-valuetext", re.compile("Recall 0.900"))
    page.get_by_role("link", name="Open this matrix").click()
    expect(cell_input(page, "tp")).to_have_value("18")


def test_a_score_equal_to_the_threshold_is_flagged(visit):
    page = visit("threshold?gold=1,0,1&scores=0.3,0.1,1&t=0.29")
    threshold_slider(page).press("ArrowRight")
    expect(threshold_slider(page)).to_have_attribute("aria-valuenow", "0.3")
    expect(cell(page, "tp")).to_have_text("2")
    threshold_slider(page).press("End")
    expect(metric(page, "precision")).to_have_text("undefined")


def test_a_typed_threshold_between_stops_is_exact_at_a_million_items(visit):
    page = visit("threshold?data=simulated&size=1000000")
    system = simulate(separation=1.5, spread=1, prevalence=0.3, size=10**6, seed=1).scored[0]
    page.get_by_label("Exact value").fill("0.43219")
    expect_cells(page, counted(system, 0.43219))


def test_a_typed_threshold_is_read_whole_or_not_at_all(visit):
    page = visit("threshold?t=0.9")
    exact = page.get_by_label("Exact value")
    expect(exact).to_have_attribute("inputmode", "decimal")
    for typed, meant in {"50%": "0.5", "12.3 %": "0.123", "1/4": "0.25", "0,2": "0.2"}.items():
        exact.select_text()
        page.keyboard.type(f"{typed}\n")
        expect(threshold_slider(page)).to_have_attribute("aria-valuenow", meant)
    exact.select_text()
    page.keyboard.type("50 percent")
    expect(page.locator(".toolbar .problem")).to_contain_text("Still using 0.2")
    expect_cells(page, Counts(tp=18, fp=12, fn=2, tn=68))


def test_wide_scores_get_a_minus_key_and_no_guess_at_a_comma(visit):
    page = visit("threshold?gold=1,0,1&scores=2000,-5,3&t=10")
    exact = page.get_by_label("Exact value")
    expect(exact).to_have_attribute("inputmode", "text")
    exact.fill("1,500")
    expect(page.locator(".toolbar .problem")).to_contain_text("two ways")
    expect(threshold_slider(page)).to_have_attribute("aria-valuenow", "10")


def inks(page):
    """The area of the hits' and of the false alarms' bars to the right of 0.5."""
    found, middle = [], threshold_slider(page).bounding_box()["width"] / 2
    for kind in ("tp", "fp"):
        outline = page.locator(f'.bars[data-kind="{kind}"]').get_attribute("d")
        bars = np.array(re.findall(r"M(\S+) \S+?v(\S+?)h(\S+?)V", outline), dtype=float)
        _, height, width = bars[bars[:, 0] > middle].T
        assert min(abs(height)) >= 1 <= min(width)
        found.append(abs(height) @ width)
    return found


def test_the_histograms_ink_follows_the_counts_unless_it_says_otherwise(visit):
    page = visit("threshold?data=spam&present=1")
    expect(cell(page, "tp")).to_have_text("587")
    hits, alarms = inks(page)
    assert hits / alarms == pytest.approx(587 / 263, rel=0.03)

    choose(page, "Data", bundled_datasets()["fraud"].title)
    expect(cell(page, "tp")).to_have_text("89")
    hits, alarms = inks(page)
    assert hits / (hits + alarms) == pytest.approx(89 / (89 + 2340), abs=0.03)
    page.get_by_role("button", name="Magnify the rare class").click()
    expect(page).to_have_url(re.compile("magnify=1"))
    page.reload()
    expect(page.locator(".strip").get_by_text("fraud ×100")).to_be_visible()
    hits, alarms = inks(page)
    assert hits / alarms == pytest.approx(100 * 89 / 2340, rel=0.03)


def ink_of(page, kind):
    """What is on screen of one kind's bars, by drawing them alone, in black on white."""
    alone = f"""
        .strip *, .strip .line::after {{ visibility: hidden; }}
        .strip .track {{ visibility: visible; background: #fff !important; }}
        .strip .bars {{ fill: #000; fill-opacity: 1 !important; }}
        .strip .bars[data-kind="{kind}"] {{ visibility: visible; }}
    """
    picture = Image.open(BytesIO(threshold_slider(page).screenshot(style=alone))).convert("L")
    return (255 - np.asarray(picture, dtype=float)[2:-2, 2:-2]).sum()


@pytest.mark.parametrize("size", [(1366, 768), (390, 844)])
def test_the_bar_under_the_line_is_split_by_its_counts(visit, size):
    page = visit("threshold?data=fraud&magnify=1", size=size, device_scale_factor=3)
    page.get_by_role("button", name="Best F1").click()
    expect(metric(page, "recall")).to_have_text(re.compile(r"0\.32"))
    page.mouse.move(0, 0)
    caught, missed = ink_of(page, "tp"), ink_of(page, "fn")
    assert caught / (caught + missed) == pytest.approx(0.32, abs=0.025)


def test_the_simulation_follows_its_sliders(visit):
    page = visit("threshold?data=simulated&size=100000")
    separation = page.get_by_role("slider", name="Separation")
    separation.press("End")
    expect(metric(page, "roc_auc")).to_have_text("1.000")
    separation.press("Home")
    expect(page.get_by_text("negative items usually rank above")).to_be_visible()
    expect(separation).to_be_focused()


def test_dragging_along_the_roc_curve_moves_the_threshold(visit):
    page = visit("threshold?data=spam")
    curve = page.locator(".results .overlay").first
    grab(curve, 0.1, 0.1)
    point_at(curve, 0.5, 0.02, steps=4)
    expect(metric(page, "fpr")).to_have_text(re.compile(r"0\.(49|50)"))
    expect_cells(page, counted(SPAM, threshold_of(page)))


def test_best_f1_is_the_best_of_all_scores(visit):
    system = bundled_datasets()["inbox"].scored[0]
    best = max(f1_score(system.is_positive, system.scores >= t) for t in system.scores)
    page = visit("threshold?data=inbox")
    page.get_by_role("button", name="Best F1").click()
    expect(metric(page, "f1")).to_have_text(f"{best:.3f}")
    on_the_line = bundled_datasets()["inbox"].texts[np.argmax(system.scores == threshold_of(page))]
    expect(page.locator(".crossing")).to_contain_text(on_the_line)


def test_play_ends_with_everything_flagged(visit):
    page = visit("threshold")
    page.get_by_role("button", name="Play").click()
    expect(page).to_have_url(re.compile("t=0$"))
    expect_cells(page, Counts(tp=20, fp=80, fn=0, tn=0))


def test_back_and_forward_undo_and_redo_a_menu(visit):
    page = visit("threshold?t=0.2")
    choose(page, "Data", "Spam messages")
    expect_cells(page, counted(SPAM, 0.5))
    threshold_slider(page).press("ArrowRight")
    expect(page).to_have_url(re.compile(r"\?data=spam&t=0.51$"))
    page.go_back()
    expect(menu(page, "Data")).to_have_value(bundled_datasets()["handout"].title)
    expect_cells(page, Counts(tp=18, fp=12, fn=2, tn=68))
    page.go_forward()
    expect_cells(page, counted(SPAM, 0.51))


@pytest.mark.parametrize("data", ["handout", "inbox", "credit-default", "simulated"])
def test_all_that_a_drag_changes_fits_a_small_laptop(visit, data):
    box = visit(f"threshold?data={data}").locator(".results").bounding_box()
    assert box["y"] + box["height"] <= 768


def test_the_sections_below_share_the_threshold_and_download_it(visit):
    page = visit("threshold")
    page.locator(".view-every-threshold").scroll_into_view_if_needed()
    page.get_by_role("button", name="0.2", exact=True).click()
    expect_cells(page, Counts(tp=18, fp=12, fn=2, tn=68))
    flagged = page.locator(".view-items .item-list").first.locator(".score").nth(2)
    scores = bundled_datasets()["handout"].scored[0].scores
    expect(flagged).to_have_text(str(scores[scores >= 0.2].min()))
    for _ in range(2):
        with page.expect_download() as download:
            page.get_by_role("button", name="Download these metrics").click()
        (row,) = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        assert (row["tp"], row["precision"]) == ("18", "0.6")


def test_the_start_page_drags_at_once_and_leads_on(visit):
    page = visit("")
    grab(threshold_slider(page), 0.2)
    system = bundled_datasets()["inbox"].scored[0]
    is_marked = system.scores >= 0.2
    expect(metric(page, "recall")).to_have_text(f"{is_marked[system.is_positive].mean():.3f}")
    page.mouse.up()
    page.get_by_role("link", name="Drag the threshold").click()
    expect(cell(page, "fp")).to_have_text(str(is_marked[~system.is_positive].sum()))


def test_a_long_threshold_is_cut_short_and_never_rounded_past_its_item(visit):
    page = visit("threshold?gold=1,0&scores=0.65828474,0.1&t=0.65828474")
    expect(page.locator(".grip")).to_have_text("predict positive if ≥ 0.658284…")


def test_a_long_drag_does_not_blame_the_server(visit):
    page = visit("threshold?data=spam", size=(1366, 2000))
    grab(threshold_slider(page), 0.3)
    expect(page.locator(".item-list.pending").first).to_be_visible()
    page.wait_for_timeout(1200)
    assert not page.get_by_text("Waiting for the server").is_visible()
