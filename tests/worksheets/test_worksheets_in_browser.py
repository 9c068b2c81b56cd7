"""Answering worksheets. The expected values are the curriculum's."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from evallab.worksheets import open_library
from evallab.worksheets.marking.handins import read_hand_in
from tests.browser.actions import grab, metric, point_at, threshold_slider
from tests.browser.harness import Server
from tests.worksheets.browser_actions import (
    answer,
    click_roc,
    download_hand_in,
    expect_progress,
    expect_verdict,
    field,
    press,
    question,
    received_frames,
    scroll_position,
    type_in,
)
from tests.worksheets.samples import score_of

ROOT = Path(__file__).parents[2]
TOTALS = ("negatives", "positives", "predicted_negatives", "predicted_positives", "n")
LARGE = """
format = 1
title = "Large"

[[exercise]]
id = "x"
title = "Fraud"
data = { kind = "dataset", name = "fraud" }
question = [{ ask = "threshold", system = "All signals", goal = ["recall >= 0.9"] }]
"""
SECRETS = """
format = 1
title = "Homework"
withhold = {withhold}

[[exercise]]
id = "x"
title = "Counts"
data = {{ kind = "counts", tp = 37, fp = 16, fn = 22, tn = 125 }}

[[exercise.question]]
ask = "precision"
hint = "SECRET-HINT"

[[exercise.question]]
ask = "choice"
text = "Which?"
option = [
  {{ text = "This", why = "SECRET-REASON", right = true }},
  {{ text = "That", why = "SECRET-OBJECTION" }},
]

[[exercise.question]]
ask = "open"
text = "Why?"
answer = "SECRET-MODEL"
"""


@pytest.fixture(scope="module")
def lecturers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")
    (folder / "kinds.toml").write_bytes((ROOT / "tests/worksheets/every-kind.toml").read_bytes())
    (folder / "closed.toml").write_text(SECRETS.format(withhold="true"))
    (folder / "open.toml").write_text(SECRETS.format(withhold="false"))
    (folder / "broken.toml").write_text(SECRETS.format(withhold="maybe"))
    (folder / "large.toml").write_text(LARGE)
    with Server("--worksheets", folder) as running:
        yield running


def totals(*counts):
    return dict(zip(TOTALS, map(str, counts), strict=True))


def lit(page, exercise, role):
    cells = page.locator(f'[data-exercise="{exercise}"] td[data-role="{role}"]')
    return sorted(cell.get_attribute("data-place") for cell in cells.all())


def test_on_a_phone_the_counts_stay_in_view_of_the_questions_on_them(visit):
    page = visit("worksheets?sheet=handout", size=(360, 640))
    question(page, "a.accuracy").scroll_into_view_if_needed()
    bar = page.locator('[data-exercise="a"] .counts-bar')
    expect(bar.locator(".term")).to_have_text(["TN 77", "FP 3", "FN 13", "TP 7"])
    expect(bar.locator(".whose")).to_have_text("1. Matrix A")
    expect(bar).to_be_in_viewport(ratio=1)


def test_on_a_wide_screen_the_matrix_stays_in_view_and_no_bar_repeats_it(visit):
    page = visit("worksheets?sheet=handout")
    question(page, "a.accuracy").scroll_into_view_if_needed()
    exercise = page.locator('[data-exercise="a"]')
    expect(exercise.locator(".given .matrix")).to_be_in_viewport()
    expect(exercise.locator(".counts-bar")).to_have_css("display", "none")


def test_a_student_completes_the_handout_with_mistakes_on_the_way(visit):
    page = visit("worksheets")
    page.locator('[data-sheet="handout"] a').click()

    sums = answer(page, "a.totals", totals(80, 20, 90, 14, 100), "wrong")
    expect(sums.locator('[aria-invalid="true"]')).to_have_attribute("aria-label", "P*")
    precision = answer(page, "a.precision", "7/14", "follow-through")
    answer(page, "a.totals", {"predicted_positives": "10"}, "right")
    expect(precision).to_contain_text("You have changed an earlier answer")
    answer(page, "a.precision", "7/20", "wrong")
    expect(precision).to_contain_text("7/20 is recall")
    assert (lit(page, "a", "top"), lit(page, "a", "bottom")) == (["tp"], ["fn"])
    answer(page, "a.precision", "70", "percentage")
    answer(page, "a.precision", "70 %", "right")
    expect(precision.locator(".tries")).to_have_text("3 tries")

    for nonsense in ("9**9**9", "1/0", "1e999999999", "1" * 700):
        recall = answer(page, "a.recall", nonsense, "unreadable")
    expect(recall.locator("div.feedback.calm")).to_contain_text("longer than 600 characters")
    expect(recall.locator(".tries")).to_be_empty()
    answer(page, "a.recall", "0,35", "right")
    answer(page, "a.fpr", "0.04", "more-digits")
    expect(answer(page, "a.fpr", "0.039", "wrong")).to_contain_text("Divided by only a part")
    answer(page, "a.fpr", "0.038", "right")

    accuracy = question(page, "a.accuracy")
    for step, label in enumerate(("Hint", "Next hint", "Next hint"), 1):
        press(accuracy, label)
        expect(accuracy.locator(".hint")).to_have_count(step)
    expect(accuracy).not_to_contain_text("0.84")
    press(accuracy, "Show the solution")
    expect(accuracy.locator(".solution")).to_contain_text("= 0.840")
    accuracy.get_by_role("link").scroll_into_view_if_needed()
    place = scroll_position(page)
    accuracy.get_by_role("link").click()
    expect(metric(page, "accuracy")).to_have_text("0.840")
    page.go_back()
    expect(accuracy.locator(".solution")).to_be_in_viewport()
    assert scroll_position(page) == place > 0
    answer(page, "a.accuracy", "84/100", "right")

    point = question(page, "a.roc_point")
    click_roc(point, 0.35, 0.0375)
    page.keyboard.press("Enter")
    expect(point).to_contain_text("Axes swapped")
    click_roc(point, 0.0375, 0.35)
    press(point, "Check")
    expect_verdict(point, "right")

    answer(page, "b.totals", totals(80, 20, 70, 30, 100), "right")
    answer(page, "b.precision", "18/(18+12)", "right")
    answer(page, "b.recall", ".90", "right")
    answer(page, "b.fpr", "15%", "right")
    question(page, "b.accuracy").evaluate("form => form.scrollIntoView({block: 'center'})")
    place = scroll_position(page)
    accuracy = answer(page, "b.accuracy", "0.86", "right")
    expect(field(accuracy)).to_be_focused()
    assert scroll_position(page) == place > 0
    answer(page, "b.roc_point", {"x0": "12/80", "y0": "0.9"}, "right")
    expect(answer(page, "curve.roc_area", "0.656", "wrong")).to_contain_text("one threshold used")
    answer(page, "curve.roc_area", "0.884", "right")
    choice = question(page, "curve.lower-still")
    for option, verdict in (("Precision does not", "wrong"), ("Recall does not", "right")):
        choice.get_by_label(option).check()
        page.keyboard.press("Enter")
        expect_verdict(choice, verdict)

    expect_progress(page, "14 of 14 done")
    hand_in = read_hand_in(download_hand_in(page, "Zoë Åberg"))
    assert hand_in.name == "Zoë Åberg"
    assert score_of(open_library().sheets["handout"], hand_in) == (14, 14)

    press(page, "New numbers")
    expect(page).to_have_url(re.compile("seed=1$"))
    expect_progress(page, "0 of 14 done")
    press(page, "Original numbers")
    expect_progress(page, "14 of 14 done")
    page.get_by_role("link", name="All worksheets").click()
    expect_progress(page.locator('[data-sheet="handout"]'), "14 of 14 done")


def test_every_other_kind_of_question_can_be_answered(visit, lecturers):
    page = visit("worksheets?sheet=kinds&seed=0&notation=system-rows", on=lecturers)
    answer(page, "story.matrix", {"tp": "7", "fp": "13", "fn": "3", "tn": "77"}, "wrong")
    expect(question(page, "story.matrix")).to_contain_text("Rows and columns swapped")
    answer(page, "triage.precision-urgent", "8/16", "wrong")
    assert lit(page, "triage", "top") == ["g0s0"]
    cells = {"tp@0.54": "5", "fp@0.54": "1", "recall@0.54": "1/2", "fpr@0.54": "1/10"}
    answer(page, "fawcett.table", cells, "unreadable")
    cells = {"tp@0.3": "10", "fp@0.3": "9", "recall@0.3": "1", "fpr@0.3": "0.9"}
    answer(page, "fawcett.table", cells, "right")

    curve = question(page, "fawcett.roc_curve")
    for fpr, tpr in ((0.1, 0.2), (0.1, 0.5), (0.5, 0.8)):
        click_roc(curve, fpr, tpr)
    page.keyboard.press("Enter")
    expect_verdict(curve, "right")

    goal = question(page, "fawcett.goal")
    grab(threshold_slider(goal), 0.55)
    point_at(threshold_slider(goal), 0.2, steps=4)
    expect(metric(goal, "recall")).to_have_text("1.000")
    page.mouse.up()
    page.keyboard.press("Enter")
    expect_verdict(goal, "wrong")
    grab(threshold_slider(goal), 0.376)
    page.mouse.up()
    press(goal, "Check")
    expect_verdict(goal, "right")
    best = question(page, "fawcett.threshold")
    press(best, "Lower")
    expect(metric(best, "accuracy")).to_have_text("0.700")

    edit = answer(page, "more.edit", {"tp": "1", "tn": "500"}, "right")
    expect(metric(edit, "recall")).to_have_text("0.071")

    several = question(page, "words.choice")
    for option, verdict in (("Precision", "wrong"), ("Recall", "right")):
        several.get_by_label(option).check()
        press(several, "Check")
        expect_verdict(several, verdict)
    words = question(page, "words.open")
    words.get_by_role("textbox").fill("<b>To compare</b>")
    page.keyboard.press("Control+Enter")
    expect(words.locator(".solution")).to_contain_text("A score means little alone.")

    page.reload()
    expect(field(goal)).to_have_value(re.compile(r"0\.37[5-7]"))
    expect(field(best)).to_have_value("0.54")
    expect(field(edit, "tn")).to_have_value("500")
    expect(curve.locator(".mark:visible")).to_have_count(3)
    expect(several.get_by_label("Recall")).to_be_checked()
    expect(words.get_by_role("textbox")).to_have_value("<b>To compare</b>")
    expect(words.locator(".solution")).to_be_visible()
    page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    found = page.evaluate("axe.run('.lab', { resultTypes: ['violations'] })")["violations"]
    assert [one for one in found if one["impact"] in ("serious", "critical")] == []


def secrets_in(frames):
    return set(re.findall(rb"SECRET-[A-Z]+|37/\(?(?:53|37)|0\.698", b"".join(frames)))


def test_a_key_is_sent_only_piece_by_piece_as_it_is_asked_for(visit, lecturers):
    page = visit("worksheets?sheet=open&seed=0", on=lecturers)
    frames = received_frames(page)
    question(page, "x.open").get_by_role("textbox").fill("Not checked yet")
    question(page, "x.choice").get_by_label("This").check()
    opened = len(frames)
    precision = answer(page, "x.precision", "0.25", "wrong")
    assert secrets_in(frames) == set()
    # The page, with its title, was not sent again.
    assert b"Homework" in b"".join(frames[:opened])
    assert b"Homework" not in b"".join(frames[opened:])
    press(precision, "Hint")
    expect(precision).to_contain_text("SECRET-HINT")
    assert secrets_in(frames) == {b"SECRET-HINT"}
    press(precision, "Show the solution")
    expect(precision).to_contain_text("0.698")
    assert secrets_in(frames) == {b"SECRET-HINT", b"37/(37", b"0.698"}


def test_a_sheet_that_withholds_only_saves_and_hands_in(visit, lecturers):
    page = visit("worksheets?sheet=closed&seed=0", on=lecturers)
    frames = received_frames(page)
    expect(page.locator(".view-worksheets")).to_contain_text("three significant digits")
    precision = question(page, "x.precision")
    type_in(precision, "70")
    page.keyboard.press("Enter")
    expect(precision).to_contain_text("Do you mean a percentage?")
    expect(precision).not_to_contain_text("Answered")
    expect(page.locator(".doubtful")).to_contain_text("see the note at 1a")
    type_in(precision, "0.70")
    question(page, "x.choice").get_by_label("That").check()
    expect(precision).to_contain_text("If this is rounded")
    expect(page.locator(".doubtful")).to_be_hidden()
    question(page, "x.open").get_by_role("textbox").fill("Because")
    expect_progress(page, "3 of 3 answered")
    expect(page.locator(".worksheet button:visible")).to_have_count(0)
    content = download_hand_in(page, "Sam")
    page.reload()
    expect_progress(page, "3 of 3 answered")
    assert b"Homework" in b"".join(frames)
    assert secrets_in([*frames, content, page.content().encode()]) == set()
    assert read_hand_in(content).answers["x.choice"].answer == ["1"]


def test_a_broken_sheet_is_reported_at_start_and_the_others_are_listed(visit, lecturers):
    assert "broken.toml:4" in lecturers.log
    page = visit("worksheets?sheet=../broken&seed=-1&skills=x", on=lecturers)
    expect(page.locator(".of-link .notice")).to_have_count(3)
    expect(page.locator('[data-sheet="closed"]')).to_contain_text("To hand in")
    expect(page.locator('[data-sheet="broken"]')).to_have_count(0)


def test_practice_is_drawn_by_what_went_wrong(visit):
    page = visit("worksheets?sheet=handout", size=(390, 800), has_touch=True)
    answer(page, "a.fpr", "3/10", "wrong")
    answer(page, "a.recall", "7/20", "right")
    assert (
        page.evaluate("(m => m.scrollWidth - m.clientWidth)(document.querySelector('.stMain'))")
        == 0
    )
    page.get_by_role("link", name="All worksheets").click()
    expect(page.locator(".weak-skills")).to_have_text(
        "You get more questions on: False positive rate"
    )
    press(page, "Start practising")
    expect(page).to_have_url(re.compile(r"practice=\d+&skills=recall\.1\.0,fpr\.0\.1$"))
    expect(page.locator("h1")).to_have_text("Endless practice")
    drawn, first = page.locator(".question").last, page.url
    press(drawn, "Hint")
    expect(drawn.locator(".hint")).to_have_count(1)
    page.reload()
    expect(drawn.locator(".hint")).to_have_count(1)
    press(page, "Next question")
    expect(drawn.locator(".hint")).to_have_count(0)
    assert page.url != first


def test_a_verdict_follows_an_answer_in_another_exercise(visit):
    page = visit("worksheets?sheet=handout")
    slip = answer(page, "a.fpr", "3/20", "wrong")
    area = answer(page, "curve.roc_area", "0.834", "follow-through")
    # Unchecked, but it is what a hand-in would hold.
    type_in(slip, "3/80")
    page.keyboard.press("Tab")
    expect_verdict(area, "wrong")
    expect(area).to_contain_text("Calculate this one again")


def test_a_goal_is_judged_on_what_stands_in_its_fields(visit, lecturers):
    page = visit("worksheets?sheet=kinds&seed=0", on=lecturers)
    edit = answer(page, "more.edit", {"tp": "1", "tn": "500"}, "right")
    field(edit, "tp").press("End")
    page.keyboard.type(".5")
    expect_verdict(edit, "")
    page.keyboard.press("Enter")
    expect_verdict(edit, "unreadable")
    page.reload()
    expect(field(edit, "tp")).to_have_value("1.5")
    expect(edit).to_contain_text("A count is a whole number")

    page = visit("worksheets?sheet=large&seed=0", on=lecturers)
    goal = question(page, "x.threshold-All signals")
    type_in(goal, "0.53719")
    # Counted in fraud.csv: 88 of the 100 frauds score that much.
    expect(metric(goal, "recall")).to_have_text("0.880")
    expect(goal.locator(".goal")).to_contain_text(re.compile("2,?155"))
    expect(goal.locator(".unknown")).to_have_count(0)


def test_word_counts_stay_in_view_on_a_phone(visit):
    page = visit("worksheets?sheet=naive-bayes", size=(390, 664))
    page.locator('[data-question="steps.genuine"]').scroll_into_view_if_needed()
    bar = page.locator(".counts-bar").first
    expect(bar).to_be_in_viewport(ratio=1)
    for counts in ("Training messages 2 and 3", "“win” 3 and 1", "“today” 1 and 4"):
        expect(bar).to_contain_text(counts)
