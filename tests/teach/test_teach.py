"""Teach's page and its requests, with real worker processes."""

import csv
import io
import json
import secrets
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from evallab.api.lecturer_key import lecturer_key
from evallab.api.request import RefusedError
from evallab.api.uploads import UPLOADS
from evallab.core import hosting
from evallab.host.sitemap import ROUTES
from evallab.teach.hand_ins import unpacked
from evallab.teach.sheet import TEMPLATE
from evallab.tours.library import tours
from evallab.tours.tour_file import load_tour
from evallab.worksheets import freeze, load_sheet
from evallab.worksheets.export.edition import Edition
from evallab.worksheets.loading.sheet_file import _load
from evallab.worksheets.serving import sheet_library
from tests.api.calling import call
from tests.api.jobs import eventually, finish
from tests.api.uploading import send
from tests.pages.opening import Opened
from tests.worksheets.export.moodle_reader import read_quiz
from tests.worksheets.export.sheets import HANDOUT, NARROW, hand_in, moodle_class, page_texts
from tests.worksheets.samples import sheet_text

QUIZ = sheet_text(
    'ask = "precision"',
    'ask = "open", text = "Why?", answer = "SECRET reason"',
    head="withhold = true",
)
EDITED = HANDOUT.text.replace("value = 7,", "value = 9,")
RIGHT, TURNED = {"a.precision": "7/10", "a.recall": "0.35"}, {"a.precision": "0.35"}


def sheet(text=HANDOUT.text, name="handout"):
    return {"name": name, "text": text}


def preview(text, name="handout", **more):
    return finish("teach/preview", {"sheet": sheet(text, name), **more})


def answer(shown, question):
    return shown["variant"]["keys"][question]["text"]


class Result:
    """Of an export or of marking."""

    def __init__(self, reply):
        self.html = BeautifulSoup(reply.get("html", ""), "html.parser")
        self.name, self.content = reply.get("file", (None, None))
        self.said = reply.get("error") or " ".join(self.texts(".notice, .made, .class-summary"))

    def texts(self, selector):
        return [each.get_text() for each in self.html.select(selector)]

    @property
    def rows(self):
        return list(csv.DictReader(self.content.decode("utf-8-sig").splitlines()))


def export(text, kind, **query):
    query = {name: str(value) for name, value in query.items()}
    return Result(finish("teach/export", {"sheet": sheet(text), "kind": kind, "query": query}))


class Tab:
    def __init__(self):
        self.token = secrets.token_hex(16)

    def add(self, files):
        """Takes a mapping or pairs, and returns the reply."""
        pairs = list(files.items() if isinstance(files, dict) else files)
        send("hand-ins", b"".join(content for _, content in pairs), self.token)
        listing = [(path, len(content)) for path, content in pairs]
        return call("teach/hand-ins/add", {"files": listing}, token=self.token).json()

    def bring(self, files):
        assert "error" not in self.add(files)
        return self

    def count(self):
        return call("teach/hand-ins/count", token=self.token).json()["files"]

    def marks(self, *source):
        return Result(finish("teach/marks", {"sheet": sheet(*source)}, token=self.token))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def test_each_tour_can_be_started_and_its_model_reads_back():
    page = Opened("teach")
    links = [link["href"] for link in page.html.select("a.primary")]
    assert links == ["./?tour=data-science&present=1", "./?tour=language&present=1"]
    buttons = page.html.select("[data-download]")
    files = [call(each["data-download"], json.loads(each["data-body"])) for each in buttons]
    assert [load_tour(file.content, ROUTES) for file in files] == list(tours().by_name.values())
    assert call("teach/tour-model", {"name": "gone"}).status_code == 404


def test_the_menu_opens_a_served_sheet_in_place_of_a_draft():
    page = Opened("teach?draft=d").choose("Worksheet", HANDOUT.title)
    assert page.query == {"sheet": "handout"}
    assert page.data("sheet-editor")["served"] == sheet()


def test_the_preview_follows_the_text_and_the_variant():
    assert answer(preview(HANDOUT.text), "a.precision") == "7/10 = 0.700"
    assert answer(preview(EDITED), "a.precision") == "9/12 = 0.750"
    drawn = freeze(load_sheet(EDITED, "handout.toml"), 1).keys["b.fpr"].text
    assert answer(preview(EDITED, seed=1), "b.fpr") == drawn != "12/80 = 0.150"


def test_the_template_previews_and_reaches_none_of_the_students_caches():
    before = _load.cache_info()
    shown = preview(TEMPLATE)
    assert answer(shown, "filter.precision") == "7/10 = 0.700"
    assert answer(shown, "filter.recall") == "7/20 = 0.350"
    assert _load.cache_info() == before


def test_a_worker_loads_no_streamlit():
    names = ("preview", "exports", "marks", "form_edits", "tour_files")
    imports = ", ".join(f"evallab.teach.{name}" for name in names)
    code = f"import sys, {imports}; sys.exit('streamlit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_form_gets_whatever_toml_can_hold():
    text = "a = inf\nb = 1979-05-27\n"
    changes = json.dumps([{"place": ["c"], "value": 1}])
    reply = finish("teach/form", {"text": text, "changes": changes})
    assert reply == {"text": f"{text}c = 1\n", "table": {"a": None, "b": "1979-05-27", "c": 1}}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (sheet_text('ask = "recall"', 'ask = "precison"'), 11, 'Did you mean "precision"?'),
        ("format = 1\n\ntitle =", 3, ""),
    ],
    ids=["misspelt", "half typed"],
)
def test_a_fault_has_its_line_and_stops_an_export(text, line, words):
    [fault] = preview(text)["faults"]
    assert (fault["line"], words in fault["text"]) == (line, True)
    assert "has an error" in export(text, "moodle").said


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("mine", "#" * 1_000_001, "1 MB"),
        ("mine", "é" * 500_001, "1 MB"),
        ("../handout", TEMPLATE, "file name"),
        ("", TEMPLATE, "file name"),
        ("a" * 201, TEMPLATE, "file name"),
    ],
    ids=range(5),
)
def test_a_bad_draft_is_refused_before_any_work(name, text, words):
    for request in ("teach/preview", "teach/export", "teach/marks"):
        reply = call(request, {"sheet": sheet(text, name), "kind": "pdf"})
        assert words in reply.json()["error"]


@pytest.mark.parametrize("request_name", ["preview", "export", "marks", "form", "tour-file"])
@pytest.mark.parametrize("sent", [7, [], {"sheet": {"name": "a", "text": None}, "tour": "["}])
def test_nonsense_is_refused(request_name, sent):
    assert finish(f"teach/{request_name}", sent)["status"] == 400


def test_too_many_questions_are_refused():
    assert "The limit is 200" in preview(sheet_text(*['ask = "recall"'] * 201))["faults"][0]["text"]
    assert "75 variants" in export(sheet_text(*['ask = "recall"'] * 200), "pdf", variants=500).said


def test_exports_follow_the_draft_and_the_settings():
    key = export(EDITED, "key")
    assert "0.750" in " ".join(page_texts(key.content))
    assert (key.name, key.said) == ("handout-key.pdf", "Made handout-key.pdf.")
    xml = export(EDITED, "moodle", variants=2)
    assert "Made handout-1-to-2-moodle.xml." in xml.said
    assert len(ElementTree.fromstring(xml.content).findall("question[@type='cloze']")) == 3 * 2
    settings = {"variants": 2, "first": 7, "paper": "letter", "url": "http://localhost:1"}
    handout = export(EDITED, "pdf", draft="d", **settings)
    assert "0.750" not in " ".join(page_texts(handout.content))
    for words in ("Made handout-7-to-8.pdf.", "phones cannot reach", "Publish this draft there"):
        assert words in handout.said
    # US Letter is 8.5 by 11 inches, at 72 points each.
    assert list(PdfReader(io.BytesIO(handout.content)).pages[0].mediabox) == [0, 0, 612, 792]


def test_repeats_are_named_and_a_tick_passes_over_them():
    said = export(NARROW, "moodle", variants=5).said
    assert "only 4 different papers" in said
    assert "Tick “All variants different”" in said
    distinct = export(NARROW, "moodle", variants=5, distinct=1)
    assert len({question.text for question in read_quiz(distinct.content)}) == 5
    assert "different papers" not in distinct.said


def test_the_template_gives_a_class_of_100_a_paper_each():
    variants = Edition(100).of(load_sheet(TEMPLATE, "my-sheet.toml"))
    assert len({variant.paper.exercises[0].tables for variant in variants}) == 100


@pytest.mark.parametrize("typed", ["501", "0", "2.5", "NaN"])
def test_a_number_out_of_range_exports_nothing(typed):
    refusal = "Variants must be a whole number from 1 to 500."
    made = export(HANDOUT.text, "pdf", variants=typed)
    assert (made.said, made.content) == (refusal, None)
    assert Opened(f"teach?variants={typed}").texts(".refusal") == [refusal]


def test_a_long_export_tells_its_progress_and_holds_up_no_short_one():
    body = {"sheet": sheet(), "kind": "pdf", "query": {"variants": "400"}}
    job = {"job": call("teach/export", body).json()["job"]}
    try:
        eventually(lambda: call("jobs/wait", job).json()["progress"])
        assert call("jobs/wait", job).json()["progress"][1] == 400
        assert export(HANDOUT.text, "moodle", variants=4).name == "handout-1-to-4-moodle.xml"
    finally:
        call("jobs/cancel", job)


def test_a_class_of_300_is_marked():
    files = {f"{n}.json": hand_in(f"S{n}", TURNED if n < 75 else RIGHT) for n in range(299)}
    loose = {"odd.json": hand_in("=1+<b>1</b>", RIGHT), "torn.json": b'{"format'}
    loose |= {"again.json": loose["odd.json"], "huge.json": b" " * 2_000_001}
    tab = Tab().bring({"class.zip": zipped(files)}).bring(loose).bring(loose)
    page = tab.marks()
    assert page.texts(".class-summary") == ["Marked 300 hand-ins. The mean score is 1.5 out of 14."]
    assert page.texts(".mistakes .total") == ["75"]
    assert "0 wrong, 0 unclear, 75 unanswered" in page.texts(".failed .tally")[-1]
    assert page.texts(".problems li b") == [
        f"upload 2/{name}.json" for name in ("torn", "huge", "again")
    ]
    assert "larger than 2 MB" in page.texts(".problems li")[1]
    assert page.texts("tbody tr:first-child > *") == [
        "=1+<b>1</b>",
        "2",
        "0",
        "upload 2/odd.json",
        "duplicate",
    ]
    rows = page.rows
    assert (len(rows), rows[0]["Name"], rows[0]["Score"]) == (300, "'=1+<b>1</b>", "2")

    assert (
        "No hand-in could be marked. They are for another sheet"
        in tab.marks(TEMPLATE, "other").said
    )
    assert (tab.count(), Tab().count()) == (5, 0)
    call("teach/hand-ins/clear", token=tab.token)
    assert (tab.count(), "no longer has these hand-ins" in tab.marks().said) == (0, True)


@pytest.mark.parametrize("separator", "/_")
def test_each_of_moodles_participants_has_one_row(separator):
    files = moodle_class(separator)
    early = dict(list(files.items())[:-1])
    tab = Tab().bring({"class.zip": zipped(early)})
    page = tab.marks()
    assert "Marked 119 hand-ins." in page.said
    assert page.texts(".problems h3") == ["6 problems to check"]
    rows = tab.bring({"class.zip": zipped(files)}).marks().rows
    assert sorted(row["File"] for row in rows) == sorted(files)


def test_files_whose_folders_are_unknown_or_differ_each_have_a_row():
    work = hand_in("Anna", RIGHT)
    tab = Tab().bring({"a.json": work}).bring({"a.json": work}).bring({"a (1).json": work})
    assert "Marked 5 hand-ins." in tab.bring([("b", work), ("b", work)]).marks().said
    tab.bring({f"{name}.zip": zipped({"work.json": work}) for name in ("one", "two")})
    assert len({row["File"] for row in tab.marks().rows}) == 7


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
    page = Tab().bring({"Bo/work.zip": content, "Al/a.json": hand_in("Al", RIGHT)}).marks()
    (problem,) = page.texts(".problems li")
    assert (problem[:11], "Unpack it yourself" in problem) == ("Bo/work.zip", True)
    assert page.texts("tbody th") == ["Al"]


def test_files_are_added_all_or_none():
    tab = Tab().bring({"ada.json": hand_in("Ada", RIGHT)})
    too_many = {f"{n}.json": b"{}" for n in range(1000)}
    for files in (too_many, {f"{n}.json": b" " * 1_900_000 for n in range(11)}):
        assert "up to 1,000 hand-ins, and 20 MB in total" in tab.add(files)["error"]
    send("hand-ins", b"{}", tab.token)
    reply = call("teach/hand-ins/add", {"files": [["a.json", 3]]}, token=tab.token)
    assert "upload was incomplete" in reply.json()["error"]
    assert "Marked 1 hand-in." in tab.marks().said


def test_hand_ins_without_room_are_refused_and_the_earlier_ones_stay(monkeypatch):
    before = UPLOADS.used
    tab = Tab().bring({"ada.json": b"{}"})
    monkeypatch.setattr(UPLOADS, "total", UPLOADS.used * 2 + 2_000_000)
    assert "evallab mark" in tab.add({"ben.json": b" " * (UPLOADS.total // 3)})["error"]
    assert tab.count() == 1
    call("teach/hand-ins/clear", token=tab.token)
    assert UPLOADS.used == before


def test_a_zip_file_gives_its_visible_files_by_their_paths():
    files = {"Ada/work.json": b"1", "Ada/": b"", "__MACOSX/Ada/._work.json": b"2"}
    assert unpacked([("all.ZIP", zipped(files))]) == [("Ada/work.json", b"1")]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: zipped({f"{n}": b"" for n in range(1001)}), "over the limit"),
        (lambda: zipped({f"{n}": b" " * 1_900_000 for n in range(11)}), "over the limit"),
    ],
)
def test_too_large_a_zip_file_is_refused(make, words):
    with pytest.raises(RefusedError, match=words):
        unpacked([("all.zip", make())])
    assert words in Tab().bring({"all.zip": make()}).marks().said


def test_no_request_without_the_key_gives_a_withheld_sheet_by_its_name(tmp_path, monkeypatch):
    (tmp_path / "quiz.toml").write_text(QUIZ)
    monkeypatch.setenv(hosting.WORKSHEETS_VARIABLE, str(tmp_path))
    monkeypatch.setenv(hosting.STATE_VARIABLE, str(tmp_path / "state"))
    monkeypatch.setattr(sheet_library, "_latest", sheet_library._Latest())
    key = lecturer_key(hosting.state_folder())
    assert "SECRET" in call("teach/read", {"name": "quiz"}, key=key).text
    assert "SECRET" in str(finish("teach/preview", {"sheet": sheet(QUIZ, "quiz")}, key=key))

    body = {"name": "quiz", "text": "", "sheet": sheet("", "quiz"), "query": {"sheet": "quiz"}}
    for name in ("read", "list"):
        assert [call(f"teach/{name}", body, key=k).status_code for k in ("", "wrong")] == [403] * 2
    assert "variant" not in finish("teach/preview", body)
    assert finish("teach/form", body) == {"text": "", "table": {}}
    assert finish("teach/export", {**body, "kind": "key"})["status"] == 422
    assert call("teach/tour-model", body).status_code == 404


def test_a_withheld_sheet_gives_nothing_until_the_lecturer_brings_it(tmp_path, monkeypatch):
    (tmp_path / "handout.toml").write_text(QUIZ)
    (tmp_path / "broken.toml").write_text(sheet_text('ask = "SECRET"'))
    monkeypatch.setenv(hosting.WORKSHEETS_VARIABLE, str(tmp_path))
    monkeypatch.setenv(hosting.STATE_VARIABLE, str(tmp_path / "state"))
    monkeypatch.setattr(sheet_library, "_latest", sheet_library._Latest())
    assert Opened("teach").data("sheet-editor")["served"]["name"] != "handout"

    page = Opened("teach?sheet=handout")
    assert page.data("sheet-editor")["served"] == {"name": "handout", "text": None}
    said = " ".join(page.texts(".notice"))
    assert "This sheet withholds its solutions:" in said
    assert "have errors and are not offered: broken.toml." in said
    assert [word in f"{page.messages}{page.html}" for word in ("SECRET", tmp_path.name)] == [0, 0]

    # A draft of that name is worked from its own text, even just after the lecturer's own copy.
    tab = Tab().bring(
        {"eve.json": hand_in("Eve", {"x.precision": "0.7"}, load_sheet(QUIZ, "handout.toml"))}
    )
    assert "SECRET" in str(preview(QUIZ))
    assert "1.0 out of 1" in tab.marks(QUIZ).said
    assert "variant" not in preview("")
    assert ["has an error" in each.said for each in (export("", "key"), tab.marks(""))] == [1, 1]
    other = sheet_text('ask = "recall"')
    assert "0.0 out of 1" in tab.marks(other).said
    assert "SECRET" not in str(preview(other))
