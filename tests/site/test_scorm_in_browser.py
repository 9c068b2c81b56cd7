"""A package in an LMS. The sheet has TP 61, FP 39, FN 19 and TN 881, and four scored questions."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.file_host import FileHost
from tests.site.exporting import PYTHON_MS, SHEET, evallab
from tests.worksheets.browser_actions import expect_verdict, field, press, question
from tests.worksheets.bundled.stored_work import STORED

SCORM_AGAIN = Path(__file__).parents[2] / "node_modules/scorm-again/dist/scorm12.js"
VERSION_1 = Path(__file__).with_name("saved-state-v1.json").read_text().strip()
PACKAGES = {
    "first": SHEET,
    "corrected": SHEET.replace('{ ask = "precision" }', '{ ask = "precision", text = "Well?" }')
    .replace('{ ask = "recall" }', '{ ask = "specificity" }')
    .replace('id = "a"', 'id = "b"'),
}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    top = tmp_path_factory.mktemp("lms")
    for file in (SCORM_AGAIN, Path(__file__).with_name("lms.html")):
        shutil.copy(file, top)
    for name, text in {**PACKAGES, "handout": None, "naive-bayes": None}.items():
        if text:
            (top / "mine.toml").write_text(text)
        sheet = top / "mine.toml" if text else name
        assert evallab("export", sheet, "--format", "scorm", "-o", top / "made.zip").exit_code == 0
        zipfile.ZipFile(top / "made.zip").extractall(top / name)
    with FileHost(top) as running:
        yield running


class Student:
    """`stored` is what has reached the LMS. Each `open` is another device."""

    def __init__(self, browser, host):
        self.browser, self.host, self.stored, self.page = browser, host, {}, None

    def open(self, package="first", room=64_000, shows="[data-question]"):
        self.close()
        self.page = self.browser.new_page()
        self.page.expose_function("store", self.stored.update)
        self.page.expose_function("stored", lambda: self.stored)
        self.page.goto(f"{self.host.url}/lms.html?package={package}&room={room}")
        self.frame = self.page.frame_locator("iframe")
        expect(self.frame.locator(shows).first).to_be_visible(timeout=PYTHON_MS)

    def close(self):
        if self.page:
            assert self.page.evaluate("refusals") == []
            self.page.context.close()

    def answer(self, name, typed, verdict):
        form = question(self.frame, name)
        field(form).fill(typed)
        field(form).press("Enter")
        expect_verdict(form, verdict)

    def saved(self, name):
        expect(self.frame.locator(".saved")).to_have_text("Saved")
        return self.stored[f"cmi.{name}"]


@pytest.fixture
def student(browser, host):
    one = Student(browser, host)
    yield one
    one.close()


def test_tries_hints_and_solutions_give_the_documented_score_and_it_resumes(student):
    student.open()
    student.answer("a.precision", "0.61", "right")
    student.answer("a.recall", "0.61", "wrong")
    expect(question(student.frame, "a.recall")).to_contain_text("is precision")
    student.answer("a.recall", "61/80", "right")
    press(question(student.frame, "a.accuracy"), "Hint")
    student.answer("a.accuracy", "0.5", "wrong")
    student.answer("a.accuracy", "0.942", "right")
    student.answer("a.fpr", "0.5", "wrong")
    press(question(student.frame, "a.fpr"), "Show the solution")
    question(student.frame, "a.open").get_by_role("textbox").fill("Über\n“all”")
    # 1 + 2/3 + 1/3, of 4.
    assert student.saved("core.score.raw") == "50.00"
    assert student.saved("core.lesson_status") == "incomplete"
    assert student.saved("core.exit") == "suspend"
    report = [
        student.saved(f"interactions.1.{key}") for key in ("id", "student_response", "result")
    ]
    assert report == ["1b_recall", "61/80", "correct"]
    assert student.page.evaluate("localStorage.length") == 0

    student.open()
    expect(question(student.frame, "a.open").get_by_role("textbox")).to_have_value("Über\n“all”")
    expect_verdict(question(student.frame, "a.recall"), "right")
    student.answer("a.fpr", "39/920", "right")
    expect(question(student.frame, "a.fpr")).to_contain_text("No point")
    assert student.saved("core.score.raw") == "50.00"


def test_version_1_opens_and_outlasts_a_corrected_package(student):
    student.stored["cmi.suspend_data"] = VERSION_1
    student.open("corrected")
    expect(field(question(student.frame, "b.precision"))).to_have_value("0.61")
    expect(student.frame.get_by_text("1 answer of yours had to be removed")).to_be_visible()
    assert student.saved("core.score.raw") == "33.33"


def test_a_state_from_before_the_rewording_opens_whole(student):
    stored = STORED["worksheets", "handout", 4711]
    entries = [[one.substance[:5], 1, 1, 0, 3, one.tries[0][0]] for one in stored.values()]
    student.stored["cmi.suspend_data"] = json.dumps([1, 4711, *entries])
    student.open("handout")
    for name, one in stored.items():
        if one.tries[0][1] == "right":
            expect_verdict(question(student.frame, name), "right")
    assert student.saved("core.score.raw") == "100.00"
    assert [entry[-1] for entry in json.loads(student.saved("suspend_data"))[2:]] == [
        entry[-1] for entry in entries
    ]


def test_a_naive_bayes_sheet_is_marked(student):
    student.stored["cmi.suspend_data"] = "[1,0]"
    student.open("naive-bayes")
    student.answer("steps.score", "0.032", "wrong")
    expect(question(student.frame, "steps.score")).to_contain_text("only the product for spam")
    student.answer("steps.score", "338/713", "right")


def test_a_later_version_is_left_as_it_is(student):
    student.stored["cmi.suspend_data"] = "[2,5]"
    student.open(shows=".notice")
    expect(student.frame.locator(".notice")).to_contain_text("cannot be read")
    assert student.stored == {"cmi.suspend_data": "[2,5]"}


def test_a_lost_connection_and_an_ended_login_are_told_and_nothing_is_lost(student):
    student.open()
    warning = student.frame.get_by_role("alert")
    student.saved("core.score.raw")
    student.page.context.set_offline(True)
    student.answer("a.precision", "0.61", "right")
    expect(warning).to_contain_text("no connection")
    student.page.context.set_offline(False)
    assert student.saved("core.score.raw") == "25.00"

    # The connection breaks between the check of it and the commit.
    student.page.evaluate("""() => { window.losesNextCommit = () => {
      if (API.cmi.core.score.raw === "50.00") frames[0].fetch = () => Promise.reject();
    }; window.works = frames[0].fetch; }""")
    student.answer("a.recall", "61/80", "right")
    expect(warning).to_contain_text("no connection")
    student.page.evaluate("() => { losesNextCommit = null; frames[0].fetch = works; }")
    assert student.saved("core.score.raw") == "50.00"
    assert student.saved("interactions.1.student_response") == "61/80"

    student.page.evaluate("isLoggedOut = true")
    student.answer("a.accuracy", "0.942", "right")
    expect(warning).to_contain_text("login may have ended")
    student.page.evaluate("isLoggedOut = false")
    assert student.saved("core.score.raw") == "75.00"
    expect(warning).to_be_hidden()


def test_the_points_are_kept_where_the_answers_do_not_fit(student):
    student.open(room=4096)
    student.answer("a.precision", "0.61", "right")
    question(student.frame, "a.open").get_by_role("textbox").fill("long " * 900)
    expect(student.frame.get_by_role("alert")).to_contain_text("little storage")
    assert len(student.saved("suspend_data")) <= 4096
    student.open(room=4096)
    expect(question(student.frame, "a.precision")).to_contain_text("1 point")


def test_each_student_has_a_variant_that_stays_and_fits_the_frame(student):
    student.open("handout")
    seed = json.loads(student.saved("suspend_data"))[1]
    given = student.frame.locator(".given").all_inner_texts()
    overflow = "root => root.scrollWidth - root.clientWidth"
    assert student.frame.locator("html").evaluate(overflow) == 0
    student.open("handout")
    assert student.frame.locator(".given").all_inner_texts() == given
    student.stored.clear()
    student.open("handout")
    assert json.loads(student.saved("suspend_data"))[1] != seed
