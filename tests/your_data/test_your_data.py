import csv
import gc
import io
import threading
import weakref

import openpyxl
import pytest
from sklearn.metrics import roc_auc_score
from starlette.testclient import TestClient

from evallab.importing import SAMPLE_FILE, SAMPLE_NAME, read_table
from evallab.pages.shared.stored_dataset import UPLOAD
from evallab.your_data import changes
from tests.api.calling import CLIENT
from tests.your_data.uploading import Tab, Visit

CLEAN = b"label,score\n1,0.9\n0,0.6\n1,0.4\n0,0.1\n"
FRAUD = b"label,score\nfraud,0.9\nfraud,0.4\nok,0.5\nok,0.2\nok,0.1\n"
MIXED = b"label,a,b,pred\n1,0.9,0.8,1\n0,0.6,0.3,0\n1,0.4,0.7,0\n0,0.1,0.2,0\n"
CONFIRM = "Yes, show the results"
LABELS = ["$5 or $6", "**y**", "<b>x</b>", "=1+1"]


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


@pytest.mark.parametrize(
    ("control", "value", "about", "cause"),
    [
        ("threshold", "NaN", {}, "must be a number"),
        ("role", "scores", {"column": "gone"}, "no longer possible"),
        ("role", "king", {"column": "score"}, "no longer possible"),
        ("rows", "{", {}, "no longer possible"),
    ],
)
def test_a_choice_that_cannot_be_made_says_so_and_changes_nothing(control, value, about, cause):
    page = Visit(CLEAN).ask(control, value, **about)
    assert cause in page.refusal
    assert page.metric("roc_auc") == ["0.750"]


def test_a_request_about_data_that_is_gone_says_so():
    page = Visit()
    replies = (
        page.begin("positive", "1"),
        page.begin("file", "a.csv"),
        page.call("metrics"),
        page.call("tables", part="tests", form="csv"),
    )
    assert ["no longer" in reply.json()["error"] for reply in replies] == [True] * 4


def test_a_change_that_comes_again_or_late_is_ignored():
    page = Visit(CLEAN).enter("threshold", "0.3")
    for number in (page.own.change_number, page.own.change_number - 1):
        page.call("change", number=number, change={"control": "remove"})
    assert page.finish().metric("recall") == ["1.000"]


def test_a_confirmation_does_not_answer_a_question_that_was_not_shown():
    page = Visit(FRAUD)
    assert page.ask("confirm", "truth").dataset is None
    assert page.ask("confirm", "positive").dataset.n == 5


def test_an_option_for_the_rows_means_the_same_after_another_was_chosen():
    page = Visit(b"split,y,pred\ntrain,1,1\ntrain,0,0\ntrain,0,0\ntest,1,0\ntest,0,0\n")
    train = page.press(CONFIRM).choose("Rows", "Only split = train").chosen("Rows")
    assert page.choose("Rows", "All rows, each as one item").enter("Rows", train).dataset.n == 3


def test_nothing_is_offered_until_the_positive_class_is_known():
    page = Visit(FRAUD)
    assert (page.dataset, page.texts("[data-metric]")) == (None, [])
    assert page.texts(".asking p")[0].startswith("Which class is positive")
    assert page.press(CONFIRM).metric("roc_auc") == ["0.833"]
    assert page.enter("Lower means positive", "1").metric("roc_auc") == ["0.167"]
    assert "below 0.5 for “score”" in page.texts(".results .notice")[0]


def test_no_number_is_shown_while_several_columns_could_be_the_truth():
    page = Visit(b"ill,smoker,pred\n1,1,1\n0,1,0\n1,0,1\n0,0,0\n1,0,0\n")
    assert page.texts(".asking p")[0].startswith("Which column holds the true classes?")
    assert (page.dataset, page.texts("[data-metric]")) == (None, [])
    assert (page.chosen("truth"), page.options("truth")) == ("ill", ["ill", "smoker", "pred"])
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
        assert cause in page.add_truth(key, "key.csv").refusal
    assert (page.refusal, page.metric("accuracy")) == ("", ["0.750"])


def test_each_column_has_its_own_direction():
    page = Visit(b"label,score,p_no\n1,0.9,0.2\n0,0.6,0.3\n1,0.4,0.1\n0,0.1,0.9\n")
    boxes = page.texts(".tick-box")
    assert boxes == ["Lower means positive in score", "Lower means positive in p_no"]
    assert [page.chosen(box) for box in boxes] == ["", "1"]
    assert page.enter(boxes[1], "").metric("roc_auc") == ["0.750", "0.000"]


def test_another_true_column_answers_the_question_and_another_role_does_not():
    content = b"gpt_label,human_label,note\nspam,spam,a\nspam,ham,b\nham,ham,c\nham,ham,d\n"
    assert Visit(content).choose("True classes", "gpt_label").dataset.class_sizes["spam"] == 2
    page = Visit(content).choose("Role of note", "Text")
    assert page.dataset is None
    assert page.press(CONFIRM).dataset.class_sizes["spam"] == 1


def test_a_solution_that_is_loaded_before_the_submission_is_asked_about():
    for names in (("solution.csv", "submission.csv"), ("a.csv", "b.csv")):
        page = Visit(b"Id,Survived\n1,0\n2,1\n3,1\n4,0\n", names[0])
        assert page.add_truth(b"Id,Survived\n4,0\n3,0\n2,1\n1,0\n", names[1]).dataset is None
        page.press(CONFIRM) if "solution" in names[0] else page.choose("True classes", "Survived")
        assert page.data("two-classes")["counts"] == {"tp": 1, "fp": 0, "fn": 1, "tn": 2}


def test_the_rows_can_be_chosen_before_and_after_the_question():
    page = Visit(b"split,y,pred\ntrain,1,1\ntrain,0,0\ntrain,0,0\ntest,1,0\ntest,0,0\n")
    assert page.press(CONFIRM).metric("accuracy") == ["0.500"]
    assert page.choose("Rows", "Only split = train").metric("accuracy") == ["1.000"]
    assert page.choose("Rows", "All rows, each as one item").metric("accuracy") == ["0.800"]
    assert "not all rows are test items" in page.html.text
    assert page.choose("Rows", "As evallab suggests").press(CONFIRM).dataset.n == 2


def test_answers_can_be_given_a_class():
    page = Visit(b"gold,llm\ngood,good\nbad,bad\ngood,great\nbad,bad\n")
    assert page.metric("accuracy") == ["0.750"]
    page.enter("answers", "1")
    assert page.choose("Class of great", "good").metric("accuracy") == ["1.000"]
    assert page.choose("Class of great", "Counts as wrong").metric("accuracy") == ["0.750"]


def test_predictions_that_are_coded_backwards_can_be_exchanged():
    page = Visit(b"label,pred\n1,0\n1,0\n0,1\n0,0\n")
    page.enter("answers", "1")
    page.choose("Class of 0", "1").choose("Class of 1", "0")
    assert page.metric("accuracy") == ["0.750"]
    assert 'read as you chose: "0" as "1", "1" as "0"' in page.dataset.caveats[0]


def test_turning_one_column_leaves_the_proposed_positive_class():
    page = Visit(b"label,a,b\nill,0.9,0.8\nwell,0.2,0.1\n")
    page.enter("Lower means positive in a", "1")
    assert page.press(CONFIRM).metric("roc_auc") == ["0.000", "1.000"]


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
    assert page.enter("Threshold for all scores", "0.3").metric("recall") == ["1.000"]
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
    routes = page.routes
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
def test_leaving_before_the_outcome_is_shown_gives_the_new_file_or_says_why_not(
    content, title, notices
):
    page = Visit(CLEAN)
    page.begin("file", "b.csv", content)
    assert page.move_to("threshold?data=yours").options("Data")[0] == title
    assert sum("b.csv is not loaded" in notice for notice in page.notices) == notices


def test_three_classes_are_averaged_unless_one_is_chosen():
    page = Visit(b"label,pred\na,a\nb,a\nc,c\nb,b\n")
    assert page.metric("macro_recall") == ["0.833"]
    assert page.choose("Positive class", "b").metric("recall") == ["0.500"]
    links = [a["href"] for a in page.html.select(".page-links a")]
    assert links == ["./classes?data=yours&class=b", "./baselines?data=yours&positive=b"]
    assert page.choose("Positive class", "None: average all classes").metric("recall") == []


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
        first = page.move_to(f"{route}?data=yours").options("Data")[0]
        assert (page.chosen("Data"), first, page.notices) == (UPLOAD, "Yours: mine.csv", [])
    assert page.move_to("your-data").roles == ["gold", "unused", "scores", "predictions"]
    assert page.metric("roc_auc") == ["1.000"]
    assert "does not include it" in Tab("threshold?data=yours").texts(".notice")[0]
    assert Visit().texts(".read h2") == []


def test_markup_stays_as_typed():
    lines = [f"{label},{label},0.{i + 1}" for i, label in enumerate(LABELS)]
    page = Visit("\n".join(["gold,=pred,<i>score</i>", *lines]).encode(), "<u>_f_.csv")
    assert page.texts(".class-sizes .name") == LABELS
    page.choose("Positive class", "<b>x</b>")
    assert page.texts(".results tbody th") == ["<i>score</i>", "=pred"]
    assert page.texts(".first-rows thead th") == ["Line", "gold", "=pred", "<i>score</i>"]
    page.choose("Role of <i>score</i>", "Not used")
    assert page.roles == ["gold", "predictions", "unused"]
    assert page.texts(".read h2") == ["<u>_f_.csv"]


@pytest.fixture
def slowly(monkeypatch):
    """Gives a client for a server on which "slow.csv" is read halfway, until `may_end` is set."""
    may_end = threading.Event()

    def in_steps(content, name, *, sheet, progress):
        if name == "slow.csv":
            progress(0.5)
            assert may_end.wait(60)
            progress(0.8)
        return read_table(content, name)

    monkeypatch.setattr(changes, "read_table", in_steps)
    with TestClient(CLIENT.app) as client:
        yield client, may_end
        may_end.set()


def test_no_page_shows_the_earlier_data_as_that_of_a_file_being_read(slowly):
    client, may_end = slowly
    page = Visit(CLEAN, client=client)
    work = page.begin("file", "slow.csv", MIXED).json()["work"]
    assert (work["name"], work["share"]) == ("slow.csv", 0.5)
    assert "still being read" in page.move_to("threshold?data=yours").texts("[role=alert]")[0]
    may_end.set()
    assert page.finish().options("Data")[0] == "Yours: slow.csv"


@pytest.mark.parametrize(("control", "name"), [("stop", "a.csv"), ("sample", SAMPLE_NAME)])
def test_a_later_change_ends_a_long_reading(slowly, control, name):
    client, may_end = slowly
    page = Visit(CLEAN, client=client)
    page.begin("file", "slow.csv", MIXED)
    page.begin(control)
    may_end.set()
    assert (page.finish().refusal, page.texts(".read h2")) == ("", [name])


def test_a_large_file_waits_for_another_and_can_be_stopped_while_a_small_one_passes(slowly):
    client, may_end = slowly
    first, second = Visit(client=client), Visit(client=client)
    large = CLEAN + CLEAN[12:] * 30_000
    first.begin("file", "slow.csv", large)
    assert second.begin("file", "b.csv", large).json()["work"]["share"] is None
    assert Visit(CLEAN, client=client).dataset.n == 4
    assert (second.ask("stop").dataset, second.refusal) == (None, "")
    may_end.set()
    assert first.finish().dataset.n == 120_004


def test_a_fault_in_the_reader_is_a_refusal(monkeypatch):
    page = Visit(CLEAN)
    monkeypatch.setattr(changes, "read_table", None)
    assert "an error in evallab" in page.upload(MIXED).refusal
    assert page.metric("roc_auc") == ["0.750"]


@pytest.mark.parametrize("button", ["Remove this data", "Use the sample"])
def test_removed_or_replaced_data_is_freed_without_the_collector(button):
    gc.disable()
    try:
        page = Visit(CLEAN.replace(b"\n", b",text\n"))
        parts = (page.own.kept.table, page.dataset)
        references = [weakref.ref(part) for part in (*parts, page.dataset.scored[0].scores)]
        del parts
        page.press(button)
        assert [reference() for reference in references] == [None] * 3
    finally:
        gc.enable()


def test_the_metrics_file_has_a_row_for_each_system():
    page = Visit(b"label,score,pred\n1,0.9,1\n0,0.6,0\n1,0.4,0\n0,0.1,0\n")
    rows = rows_of(page.downloads()["metrics.csv"])
    assert {row["data"] for row in rows} == {"Yours: a.csv"}
    keys = ("system", "threshold", "tp", "fp", "precision", "accuracy", "roc_auc")
    assert [[row[key] for key in keys] for row in rows] == [
        ["score", "0.5", "1", "1", "0.5", "0.5", "0.75"],
        ["pred", "", "1", "0", "1.0", "0.75", ""],
    ]


def test_a_damaged_true_label_is_left_out_or_kept_after_a_question():
    content = b"label,pred\n" + b"ham,ham\nspam,spam\n" * 10 + b"hamx,ham\n"
    assert Visit(content).dataset is None
    assert Visit(content).press(CONFIRM).dataset.class_sizes == {"ham": 10, "spam": 10}
    kept = Visit(content).choose("Rows", "All rows, each as one item")
    assert kept.dataset.class_sizes == {"ham": 10, "hamx": 1, "spam": 10}
