"""An edit in Teach's form changes what was meant, and a fault is told in the form's words."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.api.jobs import eventually
from tests.browser.harness import Server
from tests.worksheets.browser_actions import press, question


@pytest.fixture(scope="module")
def course():
    with Server() as running:
        eventually(lambda: "#key=" in running.log)
        running.key = re.search(r"#key=(\w+)", running.log)[1]
        yield running


@pytest.fixture
def page(visit, course):
    opened = visit(f"teach#key={course.key}", on=course)
    press(opened, "New sheet")
    return opened


def downloaded(page):
    with page.expect_download() as download:
        press(page, "Download the sheet")
    return tomllib.loads(download.value.path().read_text())["exercise"]


def end_of_range(page, count, end):
    return page.get_by_role("group", name=f"Range: {count}").get_by_label(end, exact=True)


def add_a_choice(page):
    press(page, "A choice question")
    exercise = page.get_by_role("region", name="Exercise 2")
    for n, field in enumerate(exercise.locator(".asked").get_by_role("textbox").all()):
        field.fill(f"Words {n}")
    return exercise


def test_correcting_the_key_keeps_the_question_and_its_answers(page, visit, course):
    page.get_by_label("Sheet title").fill("Keyed")
    rights = add_a_choice(page).get_by_label("Correct", exact=True)
    press(page, "Publish the sheet")
    expect(page.get_by_text("Published. Students see it")).to_be_visible()
    student = visit("worksheets?sheet=keyed", on=course)
    asked = student.locator("[data-question$='.choice']")
    asked.get_by_label("Words 3").check()
    press(asked, "Check")
    expect(asked).to_contain_text("Words 4")

    rights.nth(1).check()
    expect(rights.nth(0)).not_to_be_checked()
    expect(page.get_by_label("Students may choose several")).not_to_be_checked()
    consequences = []
    page.on("dialog", lambda dialog: (consequences.append(dialog.message), dialog.accept()))
    press(page, "Publish the sheet")
    expect(page.get_by_text("Earlier versions")).to_be_visible()
    assert "set aside" not in consequences[0]
    student.reload()
    expect(asked.get_by_label("Words 3")).to_be_checked()
    expect(asked).to_contain_text("Correct.")


def test_several_right_options_are_a_choice_of_their_own(page):
    exercise = add_a_choice(page)
    page.get_by_label("Students may choose several").check()
    exercise.get_by_label("Correct", exact=True).nth(1).check()
    [written] = downloaded(page)[1]["question"]
    assert (written["multiple"], [each["right"] for each in written["option"]]) == (
        True,
        [True] * 2,
    )
    page.get_by_label("Students may choose several").uncheck()
    expect(exercise.locator(".problem")).to_contain_text("2 options are correct. Keep one")


def test_a_range_follows_its_count_unless_it_was_set_by_hand_and_holds_it(page):
    page.get_by_label("Give each variant its own numbers").check()
    page.get_by_label("True positives", exact=True).fill("900")
    page.get_by_label("True negatives", exact=True).fill("40")
    expect(end_of_range(page, "True positives", "from")).to_have_value("450")
    end_of_range(page, "False negatives", "to").fill("20")
    page.get_by_label("False negatives", exact=True).clear()
    page.get_by_label("False negatives", exact=True).press_sequentially("15")
    end_of_range(page, "False positives", "to").fill("9")
    page.get_by_label("False positives", exact=True).fill("300")
    data = downloaded(page)[0]["data"]
    assert [list(data[cell].values()) for cell in ("tp", "tn", "fn", "fp")] == [
        [900, 450, 1804],
        [40, 20, 84],
        [15, 6, 20],
        [300, 150, 604],
    ]


def test_a_naive_bayes_exercise_needs_no_text(page):
    press(page, "Word counts")
    exercise = page.get_by_role("region", name="Exercise 2")
    key = page.locator("[data-question] .key summary").last
    expect(key).to_have_text("Answer: 338/713 = 0.474")

    second = exercise.get_by_role("group", name="Question 2 of the exercise")
    second.get_by_role("combobox").select_option("word_probability")
    expect(second.locator(".problem")).to_be_visible()
    second.get_by_label(re.compile("^Word(?!ing)")).fill("lunch")
    second.get_by_label("Class").fill("genuine")
    exercise.get_by_label("“lunch” in negative messages").fill("6")
    # (6 + 1) / (11 + 4)
    expect(key).to_have_text("Answer: 7/15 = 0.467")

    exercise.get_by_label("Give each variant its own numbers").check()
    expect(end_of_range(page, "“lunch” in negative messages", "to")).to_have_value("16")
    written = downloaded(page)[1]
    assert written["data"]["words"]["lunch"][1] == {"value": 6, "from": 3, "to": 16}
    assert written["question"][1] == {
        "ask": "word_probability",
        "word": "lunch",
        "class": "genuine",
    }


def test_pasted_lists_give_the_right_key_or_a_question(page):
    press(page, "Label lists")
    exercise = page.get_by_role("region", name="Exercise 2")
    accuracy = page.locator("[data-question$='.accuracy'] .key summary")
    exercise.get_by_label("True labels").fill("[1, 0, 1]")
    exercise.get_by_label("The system's labels").fill("[0, 0, 1]")
    exercise.get_by_label("Positive class").fill("1")
    expect(accuracy).to_have_text("Answer: 2/3 = 0.667")

    exercise.get_by_label("True labels").fill("Human Yes No Yes No")
    exercise.get_by_label("The system's labels").fill("Vader Yes No Yes Yes")
    exercise.get_by_label("Positive class").fill("Yes")
    press(page, "Publish the sheet")
    expect(page.get_by_text("Fix the sheet first.")).to_contain_text("Which words are headings")
    press(exercise, '"Human", "Vader"')
    expect(accuracy).to_have_text("Answer: 3/4 = 0.750")
    expect(exercise.get_by_label("True labels")).to_have_value("[Yes, No, Yes, No]")


def test_a_fault_has_the_forms_words_there_and_a_line_under_text(page):
    press(page, "Counts")
    count = page.get_by_role("region", name="Exercise 2").get_by_label("False positives")
    count.fill("few")
    press(page, "Publish the sheet")
    told = "This must be a whole number from 0 to 1,000,000,000."
    refusal = page.get_by_text("Fix the sheet first.")
    expect(refusal).to_have_text(f"Fix the sheet first. Exercise 2, False positives: {told}")
    press(page, "Exercise 2, False positives")
    expect(count).to_be_focused()
    assert "Line" not in page.locator(".faults").inner_text()
    press(page, "Text")
    press(page, "Publish the sheet")
    expect(refusal).to_contain_text(re.compile(r"my-sheet.toml:\d+: exercise e"))
    expect(page.get_by_role("button", name=re.compile(r"Line \d+"))).to_be_visible()


def test_shared_lists_and_line_breaks_outlast_an_edit(page):
    press(page, "Text")
    exercise = '[[exercise]]\nid = "{}"\ntitle = "T"\ndata = "d"\nquestion = [{}]\n'
    page.get_by_label("Worksheet file").fill(
        'format = 1\ntitle = "T"\n'
        '[data.d]\nkind = "labels"\ngold = ["a: b", "c, d"]\npredicted = ["c, d", "c, d"]\n'
        + exercise.format("a", '{ ask = "accuracy", text = "One\\ntwo" }')
        + exercise.format("b", '{ ask = "error_rate" }')
    )
    press(page, "Form")
    for label in ("True labels", "The system's labels"):
        fields = page.get_by_label(label)
        fields.first.fill(fields.first.input_value() + ', "c, d"')
        expect(fields.last).to_have_value(fields.first.input_value())
    expect(question(page, "a.accuracy").locator(".key summary")).to_have_text("Answer: 2/3 = 0.667")
    wording = page.get_by_label("Wording").first
    wording.fill(wording.input_value() + "!")
    assert downloaded(page)[0]["question"][0]["text"] == "One\ntwo!"
