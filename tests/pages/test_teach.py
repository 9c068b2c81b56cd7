"""Teach, with real worker processes. The editor's messages and the uploads are stood in for."""

import csv
import io
import time
import zipfile
from xml.etree import ElementTree

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from evallab.classroom.lecturer_key import lecturer_key
from evallab.classroom.tours import load_tour, tour_file
from evallab.export.edition import Edition
from evallab.ui import hosting, sheet_library
from evallab.ui.bridge.job_queue import JobQueue, Refusal
from evallab.ui.pages.teach import editing, jobs, work
from evallab.ui.pages.teach.desk import DESK_ROUTE
from evallab.ui.pages.teach.editing import TEMPLATE
from evallab.ui.pages.teach.hand_ins import HandInsError, unpacked
from evallab.ui.pages.teach.sheet import SheetFile
from evallab.ui.shell.tours import tours
from evallab.ui.sitemap import ROUTES
from evallab.worksheets import freeze, load_sheet
from evallab.worksheets.loading.sheet_file import _load
from evallab.worksheets.variants.worksheet import _freeze
from tests.export.moodle_reader import read_quiz
from tests.export.sheets import HANDOUT, NARROW, hand_in, moodle_class, page_texts
from tests.pages.opening import Opened
from tests.worksheets.samples import sheet_text

QUIZ = sheet_text(
    'ask = "precision"',
    'ask = "open", text = "Why?", answer = "SECRET reason"',
    head="withhold = true",
)
EDITED = HANDOUT.text.replace("value = 7,", "value = 9,")
RIGHT, TURNED = {"a.precision": "7/10", "a.recall": "0.35"}, {"a.precision": "0.35"}
# What the widgets send with the next run.
SENT = {}
# One worker for all, since starting one takes longer than most of these tests.
WARM = JobQueue(120, uses=1000)


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch):
    monkeypatch.setattr(editing, "asked", SENT.get)
    for queues in (jobs.FOR_ANYONE, jobs.FOR_LECTURERS):
        for name in queues:
            monkeypatch.setitem(queues, name, WARM)


class Teach(Opened):
    def __init__(self, query=""):
        super().__init__(f"teach?{query}")
        self.settle()

    @property
    def jobs(self):
        return self.app.session_state["teach"].jobs

    def settle(self):
        for _ in range(2):
            assert all(job.done.wait(120) for job in self.jobs.values())
            self.run()
        return self

    def send(self, **messages):
        SENT.update(messages)
        try:
            return self.run()
        finally:
            SENT.clear()

    def write(self, text, name="handout"):
        self.app.query_params = {**self.query, "draft": "d"}
        draft = {"id": "d", "revision": str(hash(text)), "name": name, "text": text}
        return self.send(workshop=draft).settle()

    def button(self, label):
        (found,) = (each for each in self.app.button if each.label == label)
        return found

    def press(self, label):
        self.button(label).click()
        return self.run()

    def export(self, label):
        return self.press(label).settle().jobs["export"].outcome

    def fill(self, parameter, value):
        fields = self.app.text_input if parameter == "url" else self.app.number_input
        fields(key=f"field-{parameter}").set_value(value)
        return self.run()

    def bring(self, files):
        self.app.file_uploader[0].set_value([(*file, "text/plain") for file in files.items()])
        return self.run().settle()

    @property
    def preview(self):
        return self.data("workshop")["preview"]

    def answer(self, question):
        return self.preview["variant"]["keys"][question]["text"]

    @property
    def said(self):
        return " ".join(self.texts(".notice, .made, .class-summary"))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def test_each_tour_can_be_started_and_its_model_reads_back():
    links = [link["href"] for link in Teach().html.select("a.primary")]
    assert links == ["./?tour=data-science&present=1", "./?tour=language&present=1"]
    for tour in tours().by_name.values():
        assert load_tour(tour_file(tour), ROUTES) == tour


def test_the_preview_follows_the_sheet_the_draft_and_the_variant():
    page = Teach()
    assert page.answer("a.precision") == "7/10 = 0.700"
    assert page.write(EDITED).answer("a.precision") == "9/12 = 0.750"
    drawn = freeze(load_sheet(EDITED, "handout.toml"), 1).keys["b.fpr"].text
    assert page.follow({"draft": "d", "seed": "1"}).settle().answer("b.fpr") == drawn
    assert drawn != "12/80 = 0.150"
    page.follow({"draft": "another"})
    assert (page.preview, page.data("workshop")["revision"]) == (None, None)
    assert page.button("Key (PDF)").disabled
    page.choose("Worksheet", HANDOUT.title).settle()
    assert (page.query, page.answer("a.precision")) == ({"sheet": "handout"}, "7/10 = 0.700")


def test_the_template_previews_and_reaches_none_of_the_students_caches():
    page = Teach()
    before = _load.cache_info().misses, _freeze.cache_info().misses
    page.write(TEMPLATE)
    assert page.answer("filter.precision") == "7/10 = 0.700"
    assert page.answer("filter.recall") == "7/20 = 0.350"
    assert (_load.cache_info().misses, _freeze.cache_info().misses) == before


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (sheet_text('ask = "recall"', 'ask = "precison"'), 11, 'Did you mean "precision"?'),
        ("format = 1\n\ntitle =", 3, ""),
    ],
    ids=["misspelt", "half typed"],
)
def test_a_fault_has_its_line_and_stops_an_export(text, line, words):
    page = Teach().write(text)
    [fault] = page.preview["faults"]
    assert (fault["line"], words in fault["text"]) == (line, True)
    page.export("Moodle XML")
    assert "has a fault" in page.said


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("mine", "#" * 1_000_001, "1 MB"),
        ("mine", "é" * 500_001, "1 MB"),
        ("mine", "\ud83d", "half of a character"),
        ("../handout", TEMPLATE, "file name"),
        ("", TEMPLATE, "file name"),
        ("a" * 201, TEMPLATE, "file name"),
    ],
    ids=range(6),
)
def test_a_bad_draft_is_refused_before_any_work(name, text, words):
    page = Teach().write(text, name)
    assert words in page.preview["faults"][0]["text"]
    assert not page.jobs["preview"].has_begun


@pytest.mark.parametrize("sent", [7, [], {"id": "d", "revision": "1", "name": "a", "text": None}])
def test_nonsense_starts_nothing(sent):
    assert Teach("draft=d").send(workshop=sent).jobs == {}


def test_too_many_questions_are_refused():
    page = Teach("variants=500").write(sheet_text(*['ask = "recall"'] * 201))
    assert "may have 200" in page.preview["faults"][0]["text"]
    page.write(sheet_text(*['ask = "recall"'] * 200)).export("Handout (PDF)")
    assert "75 variants" in page.said


def test_exports_follow_the_draft_and_the_settings():
    page = Teach().write(EDITED)
    assert "0.750" in " ".join(page_texts(page.export("Key (PDF)").content))
    assert page.said == "Made handout-key.pdf."
    page.fill("variants", 2)
    assert (page.said, page.query["variants"]) == ("", "2")
    xml = page.export("Moodle XML").content
    assert "Made handout-1-to-2-moodle.xml." in page.said
    assert len(ElementTree.fromstring(xml).findall("question[@type='cloze']")) == 3 * 2
    page.fill("url", "http://localhost:1").fill("first", 7).choose("Paper", "Letter")
    assert "0.750" not in " ".join(page_texts(page.export("Handout (PDF)").content))
    for words in ("Made handout-7-to-8.pdf.", "phones cannot reach", "this draft is published"):
        assert words in page.said
    settings = work.ExportSettings(Edition(2, 7), "letter", "http://localhost:1")
    assert settings in page.jobs["export"].arguments
    assert page.write(HANDOUT.text).said == ""


def test_repeats_are_named_and_a_tick_passes_over_them():
    page = Teach("variants=5").write(NARROW)
    page.export("Moodle XML")
    assert "only 4 different papers" in page.said
    assert "Tick “No two alike”" in page.said
    page.app.checkbox(key="field-distinct").check()
    questions = read_quiz(page.run().export("Moodle XML").content)
    assert len({question.text for question in questions}) == 5
    assert (page.query["distinct"], "different papers" in page.said) == ("1", False)


def test_the_template_gives_a_class_of_100_a_paper_each():
    variants = Edition(100).of(load_sheet(TEMPLATE, "my-sheet.toml"))
    assert len({variant.paper.exercises[0].tables for variant in variants}) == 100


def test_a_number_out_of_range_exports_nothing():
    page = Teach("variants=3").fill("variants", 501).press("Handout (PDF)")
    assert page.said == "Variants must be a whole number from 1 to 500."
    assert ("export" in page.jobs, page.query) == (False, {"variants": "3"})
    assert page.follow({"variants": "4"}).said == ""


def test_a_long_export_is_cancelled_or_overtaken(monkeypatch):
    monkeypatch.setitem(jobs.FOR_ANYONE, "long export", JobQueue(600))
    page = Teach("variants=400").press("Handout (PDF)")
    job = page.jobs["export"]
    assert "Handout (PDF) is being made…" in page.texts(".busy")[0]
    page.press("Cancel")
    assert (job.done.is_set(), page.texts(".busy"), page.said) == (True, [], "")
    job = page.press("Key (PDF)").jobs["export"]
    assert "was stopped, because" in page.fill("variants", 399).said
    assert job.done.is_set()


@pytest.fixture
def blocked():
    """Somebody's endless job has the worker."""
    queue = JobQueue(600)
    endless = queue.submit(time.sleep, 600)
    yield queue
    endless.end(Refusal(""))


def show_key(page, key):
    client = TestClient(Starlette(routes=[DESK_ROUTE]))
    body = page.data("publishing")
    return client.post("/lab/teach/recognise", json=body, headers={"X-Evallab-Key": key})


def test_the_key_takes_waiting_work_out_of_the_students_lines(blocked, monkeypatch, tmp_path):
    monkeypatch.setenv(hosting.STATE_VARIABLE, str(tmp_path))
    lecturer, student = Teach(), Teach()
    for name in jobs.FOR_ANYONE:
        monkeypatch.setitem(jobs.FOR_ANYONE, name, blocked)
    for page in (student, lecturer):
        page.follow({"seed": "3"})
        page.app.file_uploader[0].set_value([("a.json", hand_in("Ada", RIGHT), "text/plain")])
        page.run().run().press("Moodle XML")
    assert show_key(student, "a guess").status_code == 403
    assert show_key(lecturer, lecturer_key(tmp_path)).status_code == 200
    lecturer.run().settle()
    assert "Made handout-moodle.xml" in lecturer.said
    assert "Marked 1 hand-in" in lecturer.said
    assert lecturer.preview["variant"]["paper"]["seed"] == 3
    assert [job.has_begun for job in student.run().jobs.values()] == [False] * 3


def test_without_the_key_a_short_export_waits_behind_no_long_one(blocked, monkeypatch):
    monkeypatch.setitem(jobs.FOR_ANYONE, "long export", blocked)
    long = Teach("variants=5").press("Moodle XML")
    assert Teach("variants=4").export("Moodle XML").seeds == (1, 2, 3, 4)
    long.jobs["export"].made_at -= 2
    assert "The lecturer's key" in long.run().texts(".busy")[0]


def test_a_class_of_300_is_marked():
    files = {f"{n}.json": hand_in(f"S{n}", TURNED if n < 75 else RIGHT) for n in range(299)}
    loose = {"odd.json": hand_in("=1+<b>1</b>", RIGHT), "torn.json": b'{"format'}
    loose |= {"again.json": loose["odd.json"], "huge.json": b" " * 2_000_001}
    page = Teach().bring({"class.zip": zipped(files)}).bring(loose).bring(loose)
    assert page.texts(".class-summary") == ["Marked 300 hand-ins. The mean score is 1.5 of 14."]
    assert page.texts(".mistakes .total") == ["75"]
    assert "0 wrong, 0 unclear, 75 unanswered" in page.texts(".failed .tally")[-1]
    assert page.texts(".problems li b") == [
        f"upload 2/{name}.json" for name in ("torn", "huge", "again")
    ]
    assert "over 2 MB" in page.texts(".problems li")[1]
    assert page.texts("tbody tr:first-child > *") == [
        "=1+<b>1</b>",
        "2",
        "0",
        "upload 2/odd.json",
        "duplicate",
    ]
    rows = list(csv.DictReader(page.jobs["mark"].outcome[1].decode("utf-8-sig").splitlines()))
    assert (len(rows), rows[0]["Name"], rows[0]["Score"]) == (300, "'=1+<b>1</b>", "2")

    page.follow({"sheet": "accuracy"})
    assert page.texts(".class-summary") == []
    assert "No hand-in could be marked. Pick the sheet" in page.settle().said
    page.press("Clear 5 files")
    assert (page.said, "mark" in page.jobs) == ("", False)


@pytest.mark.parametrize("separator", "/_")
def test_each_of_moodles_participants_has_one_row(separator):
    files = moodle_class(separator)
    early = dict(list(files.items())[:-1])
    page = Teach().bring({"class.zip": zipped(early)})
    assert "Marked 119 hand-ins." in page.said
    assert page.texts(".problems h3") == ["6 problems to look at"]
    marks, _ = page.bring({"class.zip": zipped(files)}).jobs["mark"].outcome
    assert sorted(row.file for row in marks.rows) == sorted(files)


def test_files_whose_folders_are_unknown_or_differ_each_have_a_row():
    work = hand_in("Anna", RIGHT)
    page = Teach().bring({"a.json": work}).bring({"a.json": work}).bring({"a (1).json": work})
    page.bring({"Hand-ins": f'[["b",{len(work)}],["b",{len(work)}]]\n'.encode() + work * 2})
    assert "Marked 5 hand-ins." in page.said
    page.bring({f"{name}.zip": zipped({"work.json": work}) for name in ("one", "two")})
    assert "Marked 7 hand-ins." in page.said
    assert len({row.file for row in page.jobs["mark"].outcome[0].rows}) == 7


@pytest.mark.parametrize(
    "content",
    [
        zipped({"a": b"{}"})[:-9],
        zipped({"a": b"{}"}, zipfile.ZIP_BZIP2),
        zipped({}),
        zipped({"inner.zip": zipped({"a": b"{}"})}),
    ],
    ids=["cut", "unusual", "empty", "nested"],
)
def test_one_students_bad_zip_file_is_named_and_the_rest_are_marked(content):
    marks, _ = work.mark(HANDOUT, [("Bo/work.zip", content), ("Al/a.json", hand_in("Al", RIGHT))])
    (problem,) = marks.problems
    assert (problem.file[:11], "Unpack it yourself" in problem.message) == ("Bo/work.zip", True)
    assert [row.name for row in marks.rows] == ["Al"]


def test_files_are_added_all_or_none():
    page = Teach().bring({"ada.json": hand_in("Ada", RIGHT)})
    too_many = {f"{n}.json": b"{}" for n in range(1000)}
    for files in (too_many, {f"{n}.json": b" " * 1_900_000 for n in range(11)}):
        assert "up to 1,000 hand-ins, of 20 MB in all" in page.bring(files).said
    assert "not arrive whole" in page.bring({"Hand-ins": b'[["a.json",3]]\n{}'}).said
    assert "Marked 1 hand-in." in page.said


def test_a_zip_file_gives_its_visible_files_by_their_paths():
    files = {"Ada/work.json": b"1", "Ada/": b"", "__MACOSX/Ada/._work.json": b"2"}
    assert unpacked([("all.ZIP", zipped(files))]) == [("Ada/work.json", b"1")]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: zipped({f"{n}": b"" for n in range(1001)}), "too much"),
        (lambda: zipped({f"{n}": b" " * 1_900_000 for n in range(11)}), "too much"),
    ],
)
def test_too_large_a_zip_file_is_refused(make, words):
    with pytest.raises(HandInsError, match=words):
        unpacked([("all.zip", make())])
    refusal = work.on_sheet(SheetFile("handout", HANDOUT.text), work.mark, [("all.zip", make())])
    assert words in refusal.message


def test_a_withheld_sheet_gives_nothing_until_the_lecturer_brings_it(tmp_path, monkeypatch):
    (tmp_path / "handout.toml").write_text(QUIZ)
    (tmp_path / "broken.toml").write_text(sheet_text('ask = "SECRET"'))
    monkeypatch.setenv(hosting.WORKSHEETS_VARIABLE, str(tmp_path))
    monkeypatch.setenv(hosting.STATE_VARIABLE, str(tmp_path / "state"))
    monkeypatch.setattr(sheet_library, "_latest", sheet_library._Latest())
    assert Teach().data("workshop")["served"]["name"] != "handout"

    def is_told(word):
        return word in f"{page.messages}{page.html}"

    page = Teach("sheet=handout")
    assert page.data("workshop")["served"] == {"name": "handout", "text": None}
    assert "This sheet withholds its solutions." in page.said
    assert "Left out for faults: broken.toml." in page.said
    assert all(page.button(name).disabled for name in ("Handout (PDF)", "Key (PDF)", "Moodle XML"))
    own_work = hand_in("Eve", {"x.precision": "0.7"}, load_sheet(QUIZ, "handout.toml"))
    page.bring({"eve.json": own_work})
    assert "these hand-ins are marked with it" in page.said
    assert (page.jobs, is_told("SECRET"), is_told(tmp_path.name)) == ({}, False, False)

    # A draft of that name is worked from its own text.
    page.write("").export("Key (PDF)")
    assert {type(job.outcome) for job in page.jobs.values()} == {work.FaultySheet}
    assert "0.0 of 1" in page.write(sheet_text('ask = "recall"')).said
    assert not is_told("SECRET")
    assert "1.0 of 1" in page.write(QUIZ).said
    assert is_told("SECRET")
