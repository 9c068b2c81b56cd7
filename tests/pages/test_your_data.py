import csv
import gc
import io
import threading
import weakref

import openpyxl
import pytest
from sklearn.metrics import roc_auc_score
from streamlit.runtime.scriptrunner_utils.exceptions import StopException

from evallab.importing import MAX_BYTES, SAMPLE_FILE, read_table
from evallab.ui.bridge.interruptions import uninterrupted
from evallab.ui.own_dataset import UPLOAD
from evallab.ui.pages.your_data import own_data
from evallab.ui.pages.your_data.measures import metrics_csv
from evallab.ui.pages.your_data.own_data import OwnData
from tests.pages.opening import Opened

CLEAN = b"label,score\n1,0.9\n0,0.6\n1,0.4\n0,0.1\n"
FRAUD = b"label,score\nfraud,0.9\nfraud,0.4\nok,0.5\nok,0.2\nok,0.1\n"
MIXED = b"label,a,b,pred\n1,0.9,0.8,1\n0,0.6,0.3,0\n1,0.4,0.7,0\n0,0.1,0.2,0\n"
CONFIRM = "Yes, show the results"
LABELS = ["$5 or $6", "**y**", "<b>x</b>", "=1+1"]


class Visit(Opened):
    def __init__(self, content=None, name="a.csv"):
        super().__init__("your-data")
        if content is not None:
            self.upload(content, name)

    def upload(self, content, name="b.csv"):
        self.app.file_uploader[0].set_value([(name, content, "text/csv")])
        return self.run()

    def press(self, label):
        (button,) = (each for each in self.app.button if each.label == label)
        button.click()
        return self.run()

    def paste(self, cells):
        self.app.text_area[0].set_value(cells)
        return self.press("Read these cells")

    def move_to(self, link):
        self.app.session_state["route under test"] = link.partition("?")[0]
        return self.follow({"data": UPLOAD} if "?" in link else {})

    @property
    def dataset(self):
        return self.app.session_state.get(UPLOAD)

    @property
    def roles(self):
        return [menu.value for menu in self.app.selectbox if menu.label.startswith("Role of")]

    @property
    def refusal(self):
        return " ".join(self.texts(".refusal"))


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_the_sample_gives_results_until_it_is_removed():
    rows = rows_of(SAMPLE_FILE)
    gold = [int(row.pop("label")) for row in rows]
    areas = [f"{roc_auc_score(gold, [float(r[name]) for r in rows]):.3f}" for name in rows[0]]
    page = Visit().press("Use the sample")
    assert page.metric("roc_auc") == areas
    assert page.texts(".first-rows tbody tr:first-child > *") == ["2", "1", "0.94", "0.88"]
    assert page.choose("Role of random_forest", "Not used").metric("roc_auc") == areas[:1]
    assert page.press("Remove this data").dataset is None
    assert page.metric("roc_auc") == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (bytes(range(256)), "binary"),
        (b"label,score\n1,0.9\n1,0.2\n", "only one class"),
        (b"label,score\n1,inf\n0,0.2\n1,0.3\n", "infinite"),
        (b"label,score\n1,0.9\n0,high\n1,0.3\n", 'Line 3, column "score": "high"'),
    ],
)
def test_a_refused_file_names_its_cause_and_the_data_stays(content, cause):
    page = Visit(CLEAN)
    before = page.dataset
    assert cause in page.upload(content).refusal
    assert page.dataset is before
    if page.texts(".read h2") == ["b.csv"]:
        page.press("Go back to the earlier data")
    assert (page.texts(".read h2"), page.metric("roc_auc")) == (["a.csv"], ["0.750"])


def test_an_empty_box_and_two_files_at_once_are_refused():
    page = Visit()
    assert "The box is empty" in page.paste(" \n").refusal
    page.app.file_uploader[0].set_value([(name, CLEAN, "text/csv") for name in "ab"])
    assert "one file at a time" in page.run().refusal
    assert page.dataset is None


def test_too_large_a_content_is_refused():
    own = OwnData()
    own.read(bytes(MAX_BYTES + 1), "a.csv")
    own.carry_out(own.task, lambda: None)
    assert "100 MB" in own.refusal


def test_pasted_cells_stay_for_mending_unless_they_are_long():
    page = Visit().paste(CLEAN.decode())
    assert page.app.text_area[0].value == CLEAN.decode()
    page.paste(CLEAN.decode() + "1,0.5\n" * 2000)
    assert (page.dataset.n, page.app.text_area[0].value) == (2004, "")


def test_nothing_is_offered_until_the_positive_class_is_known():
    page = Visit(FRAUD)
    assert (page.dataset, page.texts("[data-metric]")) == (None, [])
    assert page.texts(".asking p")[0].startswith("Which class is positive")
    assert page.press(CONFIRM).metric("roc_auc") == ["0.833"]
    page.app.checkbox(key="lower").check()
    assert page.run().metric("roc_auc") == ["0.167"]
    assert "below 0.5 for “score”" in page.texts(".results .notice")[0]


def test_no_number_is_shown_while_several_columns_could_be_the_truth():
    page = Visit(b"ill,smoker,pred\n1,1,1\n0,1,0\n1,0,1\n0,0,0\n1,0,0\n")
    assert page.texts(".asking p")[0].startswith("Which column holds the true classes?")
    assert (page.dataset, page.texts("[data-metric]")) == (None, [])
    (menu,) = (each for each in page.app.selectbox if each.label == "True classes")
    assert (menu.value, menu.options) == ("ill", ["ill", "smoker", "pred"])
    page.press(CONFIRM)
    assert page.data("two-classes")["counts"] == {"tp": 2, "fp": 0, "fn": 1, "tn": 2}


def test_the_matrix_of_any_system_is_shown_at_once():
    page = Visit(b"label,p_a,p_b,p_c,pred\na,.6,.3,.1,a\nb,.2,.7,.1,a\nc,.1,.1,.8,c\n")
    assert "".join(page.texts(".all-classes td")) == "100100001"
    assert "".join(page.choose("Matrix of", "highest p").texts(".all-classes td")) == "100010001"
    assert page.choose("Matrix of", "p_b").data("two-classes")["classes"]["negative"] == "not b"


def test_the_truth_can_come_in_a_second_file():
    page = Visit(b"Id,Survived\n4,0\n3,0\n2,1\n1,0\n")
    assert "no true classes" in page.refusal
    for ids, cause in ((b"5678", "cannot be joined"), (b"1234", "")):
        key = b"Id,Survived\n%c,0\n%c,1\n%c,1\n%c,0\n" % tuple(ids)
        page.app.file_uploader[1].set_value([("key.csv", key, "text/csv")])
        assert cause in page.run().refusal
    assert (page.refusal, page.metric("accuracy")) == ("", ["0.750"])


def test_each_column_has_its_own_direction():
    page = Visit(b"label,score,p_no\n1,0.9,0.2\n0,0.6,0.3\n1,0.4,0.1\n0,0.1,0.9\n")
    boxes = [(box.label, box.value) for box in page.app.checkbox]
    assert boxes == [
        ("Lower means positive in score", False),
        ("Lower means positive in p_no", True),
    ]
    page.app.checkbox[1].uncheck()
    assert page.run().metric("roc_auc") == ["0.750", "0.000"]


def test_another_true_column_answers_the_question_and_another_role_does_not():
    content = b"gpt_label,human_label,note\nspam,spam,a\nspam,ham,b\nham,ham,c\nham,ham,d\n"
    assert Visit(content).choose("True classes", "gpt_label").dataset.class_sizes["spam"] == 2
    page = Visit(content).choose("Role of note", "Text")
    assert page.dataset is None
    assert page.press(CONFIRM).dataset.class_sizes["spam"] == 1


def test_a_solution_that_is_loaded_before_the_submission_is_asked_about():
    for names in (("solution.csv", "submission.csv"), ("a.csv", "b.csv")):
        page = Visit(b"Id,Survived\n1,0\n2,1\n3,1\n4,0\n", names[0])
        second = (names[1], b"Id,Survived\n4,0\n3,0\n2,1\n1,0\n", "text/csv")
        page.app.file_uploader[1].set_value([second])
        assert page.run().dataset is None
        page.press(CONFIRM) if "solution" in names[0] else page.choose("True classes", "Survived")
        assert page.data("two-classes")["counts"] == {"tp": 1, "fp": 0, "fn": 1, "tn": 2}


def test_the_rows_can_be_chosen_before_and_after_the_question():
    page = Visit(b"split,y,pred\ntrain,1,1\ntrain,0,0\ntrain,0,0\ntest,1,0\ntest,0,0\n")
    assert page.press(CONFIRM).metric("accuracy") == ["0.500"]
    assert page.choose("Rows", "Only split = train").metric("accuracy") == ["1.000"]
    assert page.choose("Rows", "All, as they stand").metric("accuracy") == ["0.800"]
    assert "not all rows are test items" in page.html.text
    assert page.choose("Rows", "As evallab proposes").press(CONFIRM).dataset.n == 2


def test_answers_can_be_given_a_class():
    page = Visit(b"gold,llm\ngood,good\nbad,bad\ngood,great\nbad,bad\n")
    assert page.metric("accuracy") == ["0.750"]
    page.app.toggle(key="answers").set_value(True)
    assert page.run().choose("Class of great", "good").metric("accuracy") == ["1.000"]
    assert page.choose("Class of great", "Counts as wrong").metric("accuracy") == ["0.750"]


def test_predictions_that_are_coded_backwards_can_be_exchanged():
    page = Visit(b"label,pred\n1,0\n1,0\n0,1\n0,0\n")
    page.app.toggle(key="answers").set_value(True)
    page.run().choose("Class of 0", "1").choose("Class of 1", "0")
    assert page.metric("accuracy") == ["0.750"]
    assert 'count as chosen: "0" as "1", "1" as "0"' in page.dataset.caveats[0]


def test_turning_one_column_leaves_the_proposed_positive_class():
    page = Visit(b"label,a,b\nill,0.9,0.8\nwell,0.2,0.1\n")
    page.app.checkbox(key="lower").check()
    assert page.run().press(CONFIRM).metric("roc_auc") == ["0.000", "1.000"]


def test_another_true_column_or_an_annotator_keeps_the_rows():
    rows = b"train,1,1,1\ntrain,0,0,0\ntrain,0,1,0\ntest,1,0,1\ntest,0,1,0\n"
    page = Visit(b"split,y,other,pred\n" + rows).press(CONFIRM)
    assert page.choose("Role of other", "True class").dataset.n == 2
    assert page.choose("Role of y", "Annotator").dataset.n == 2


def test_a_code_is_matched_to_the_classes_in_several_steps_and_one_confirmation():
    page = Visit(b"gold,pred\ncat,A\ndog,B\ncat,A\ndog,A\n").choose("Class of A", "dog")
    assert page.choose("Class of B", "cat").dataset is None
    assert page.press(CONFIRM).metric("accuracy") == ["0.250"]


def test_two_score_columns_exchange_their_classes():
    page = Visit(b"y,p0,p1\ncat,0.8,0.2\ndog,0.3,0.7\ndog,0.6,0.4\n").choose("Class of p0", "dog")
    assert page.press(CONFIRM).metric("accuracy")[0] == "0.333"


def test_the_threshold_can_be_set_and_the_other_pages_open_at_it():
    page = Visit(CLEAN)
    page.app.number_input(key="threshold").set_value(0.3)
    assert page.run().metric("recall") == ["1.000"]
    assert page.dataset.scored[0].threshold == 0.3


def test_one_annotator_makes_the_other_column_one_too():
    page = Visit(b"eva,bob\na,a\na,b\nb,b\nb,b\n")
    assert page.choose("Role of bob", "Annotator").press(CONFIRM).metric("kappa") == ["0.500"]


def test_an_outlier_detectors_minus_one_is_asked_about():
    page = Visit(b"y,pred\n0,1\n0,1\n1,-1\n1,1\n")
    assert page.dataset is None
    assert page.press(CONFIRM).metric("accuracy") == ["0.750"]


@pytest.mark.parametrize(
    ("content", "route"),
    [(b"y,score\n1,3\n0,-2\n1,-1\n0,1\n", "threshold"), (b"y,pred\na,a\nb,a\nb,b\n", "classes")],
)
def test_the_menu_leads_to_the_pages_that_can_show_the_data(content, route):
    page = Visit(content)
    routes = page.data("moving-on")["routes"]
    assert {"threshold", "classes"} & {*routes} == {route}
    for each in routes:
        assert page.move_to(f"{each}?data=yours").texts("[role=alert]") == []


def test_a_pasted_matrix_is_shown_and_the_data_stays():
    page = Visit(CLEAN).paste("[[50 10]\n [ 5 35]]")
    assert any("pasted_matrix" in message.get("module", "") for message in page.messages)
    assert (page.refusal, page.dataset.n) == ("", 4)


@pytest.mark.parametrize(
    ("content", "title", "notices"),
    [(MIXED, "Yours: b.csv", 0), (FRAUD, "Yours: a.csv", 1), (b"", "Yours: a.csv", 1)],
)
def test_leaving_during_a_reading_gives_the_new_file_or_says_why_not(content, title, notices):
    page = Visit(CLEAN)
    page.app.session_state["own-data"].read(content, "b.csv")
    assert page.move_to("threshold?data=yours").app.selectbox(key="menu-data").options[0] == title
    assert sum("b.csv is not loaded" in notice for notice in page.notices) == notices


def test_three_classes_are_averaged_unless_one_is_chosen():
    page = Visit(b"label,pred\na,a\nb,a\nc,c\nb,b\n")
    assert page.metric("macro_recall") == ["0.833"]
    assert page.choose("Positive class", "b").metric("recall") == ["0.500"]
    links = [a["href"] for a in page.html.select(".ways-on a")]
    assert links == ["./classes?data=yours&class=b", "./baselines?data=yours&positive=b"]
    assert page.choose("Positive class", "None: average over all").metric("recall") == []


def test_the_true_column_can_be_swapped_from_either_end():
    content, swapped = b"label,other\n1,1\n1,0\n1,0\n0,0\n", ["predictions", "gold"]
    assert Visit(content).choose("Role of other", "True class").roles == swapped
    page = Visit(content).choose("Role of label", "Prediction")
    assert "No column is marked" in page.refusal
    assert page.choose("Role of other", "True class").roles == swapped
    assert page.dataset.class_sizes == {"0": 3, "1": 1}


def test_a_table_without_a_likely_true_column_can_be_given_one():
    page = Visit(b"rating,risk\n1,0.9\n0,0.6\n1,0.4\n0,0.1\n")
    assert "no true classes" in page.refusal
    assert page.choose("Role of rating", "True class").metric("roc_auc") == ["0.750"]


def test_changing_one_column_keeps_the_scores_for_each_class():
    page = Visit(b"label,p_a,p_b,p_c,pred\na,.6,.3,.1,a\nb,.2,.7,.1,a\nc,.1,.1,.8,c\n")
    page.choose("Role of pred", "Not used")
    assert [system.positive for system in page.dataset.scored] == ["a", "b", "c"]
    assert [system.name for system in page.dataset.labelling] == ["highest p"]


def test_every_column_of_a_wide_table_can_be_given_a_role():
    features = ",".join(f"x{number}" for number in range(60))
    rows = [f"{line},{'5,' * 59}{7 - int(line[0])}" for line in CLEAN.decode().split()[1:]]
    page = Visit("\n".join([f"label,score,{features}", *rows]).encode())
    assert len(page.roles) == 30
    page.choose("Columns", "61 to 62").choose("Role of x59", "Score")
    assert (page.roles, page.metric("roc_auc")) == (["unused", "scores"], ["0.750", "0.000"])


def test_another_sheet_can_be_chosen():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, content in ((book.active, FRAUD), (book.create_sheet("Test"), CLEAN)):
        for line in content.decode().split():
            sheet.append(line.split(","))
    book.save(file)
    page = Visit(file.getvalue()).choose("Sheet", "Test")
    assert page.metric("roc_auc") == ["0.750"]
    assert page.choose("Sheet", "Sheet").texts(".class-sizes .name") == ["fraud", "ok"]


def test_the_data_follows_its_visitor_with_its_roles_and_nobody_else():
    page = Visit(MIXED, "mine.csv").choose("Role of a", "Not used")
    for route in ("threshold", "compare", "classes", "baselines"):
        menu = page.move_to(f"{route}?data=yours").app.selectbox(key="menu-data")
        assert (menu.value, menu.options[0], page.notices) == (UPLOAD, "Yours: mine.csv", [])
    assert page.move_to("your-data").roles == ["gold", "unused", "scores", "predictions"]
    assert page.metric("roc_auc") == ["1.000"]
    assert "not included" in Opened("threshold?data=yours").texts(".notice")[0]
    assert Visit().texts(".read h2") == []


def test_markup_stays_as_typed():
    lines = [f"{label},{label},0.{i + 1}" for i, label in enumerate(LABELS)]
    page = Visit("\n".join(["gold,=pred,<i>score</i>", *lines]).encode(), "<u>_f_.csv")
    assert page.texts(".class-sizes .name") == LABELS
    page.choose("Positive class", "<b>x</b>")
    assert page.texts(".results tbody th") == ["<i>score</i>", "=pred"]
    assert page.texts(".first-rows thead th") == ["Line", "gold", "=pred", "<i>score</i>"]
    labels = [menu.label for menu in page.app.selectbox[1:4]]
    assert labels == ["Role of gold", "Role of column 2", "Role of column 3"]
    assert page.texts(".read h2") == ["<u>_f_.csv"]


def reading_with(monkeypatch, midway):
    """A visitor who has CLEAN and is bringing MIXED, and the shares that were read of it."""
    own, shares = OwnData(), []
    own.read(CLEAN, "a.csv")
    own.carry_out(own.task, lambda: None)

    def in_steps(content, name, *, sheet, progress):
        for share in (0.4, 0.8):
            progress(share)
            shares.append(share)
            midway(own)
        return read_table(content, name)

    monkeypatch.setattr(own_data, "read_table", in_steps)
    own.read(MIXED, "b.csv")
    return own, shares


def test_a_long_reading_can_be_stopped(monkeypatch):
    own, shares = reading_with(monkeypatch, OwnData.stop)
    own.carry_out(own.task, lambda: None)
    assert (shares, own.task, own.refusal, own.shown.table.name) == ([0.4], None, "", "a.csv")


def test_a_newer_run_neither_ends_nor_repeats_a_reading(monkeypatch):
    seen = []

    def newer_run(own):
        thread = threading.Thread(target=own.carry_out, args=(own.task, lambda: None))
        thread.start()
        thread.join()
        seen.append((own.task.share_read, own.kept.table.name))

    def draw():
        raise StopException

    own, _ = reading_with(monkeypatch, newer_run)
    with pytest.raises(StopException), uninterrupted(draw) as on_progress:
        own.carry_out(own.task, on_progress)
    assert seen == [(0.4, "a.csv"), (0.8, "a.csv")]
    assert (own.task, own.kept.table.name) == (None, "b.csv")


def test_a_fault_in_the_reader_is_a_refusal(monkeypatch):
    page = Visit(CLEAN)
    monkeypatch.setattr(own_data, "read_table", None)
    assert "evallab failed on it" in page.upload(MIXED).refusal
    assert page.metric("roc_auc") == ["0.750"]


@pytest.mark.parametrize("button", ["Remove this data", "Use the sample"])
def test_removed_or_replaced_data_is_freed_without_the_collector(button):
    gc.disable()
    try:
        page = Visit(CLEAN.replace(b"\n", b",text\n"))
        parts = (page.app.session_state["own-data"].kept.table, page.dataset)
        references = [weakref.ref(part) for part in (*parts, page.dataset.scored[0].scores)]
        del parts
        page.press(button)
        assert [reference() for reference in references] == [None] * 3
    finally:
        gc.enable()


def test_the_metrics_file_has_a_row_for_each_system():
    page = Visit(b"label,score,pred\n1,0.9,1\n0,0.6,0\n1,0.4,0\n0,0.1,0\n")
    rows = rows_of(metrics_csv(page.app.session_state["own-data"].kept.findings))
    assert {row["data"] for row in rows} == {"Yours: a.csv"}
    keys = ("system", "threshold", "tp", "fp", "precision", "accuracy", "roc_auc")
    assert [[row[key] for key in keys] for row in rows] == [
        ["score", "0.5", "1", "1", "0.5", "0.5", "0.75"],
        ["pred", "", "1", "0", "1.0", "0.75", ""],
    ]
