import gc
import weakref
from urllib.parse import urlencode

import numpy as np
import pytest
from sklearn import metrics

from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import Dataset, LabellingSystem
from evallab.pages.classes.examples import PROGRAMS
from evallab.pages.classes.linked_matrix import read_cells, read_names
from evallab.pages.classes.sources import results_on
from tests.pages.opening import Opened
from tests.your_data.uploading import Tab

REVIEWS = bundled_datasets()["reviews"]


def lists(gold, a, b=""):
    return Opened(f"classes?{urlencode({'gold': gold, 'a': a, 'b': b})}")


def systems(page):
    return page.data("matrices")["systems"]


def accuracies(page):
    return [system and system["headline"][0]["result"] for system in systems(page)]


def notes(page):
    return " ".join(page.texts("p.note"))


def expect_averages(page, gold, *outputs):
    for way in ("macro", "micro", "weighted"):
        for rate in ("precision", "recall", "f1"):
            score = getattr(metrics, f"{rate}_score")
            expected = [f"{score(gold, output, average=way):.3f}" for output in outputs]
            assert page.metric(f"{way}_{rate}") == expected
    for key, score in {
        "kappa": metrics.cohen_kappa_score,
        "mcc": metrics.matthews_corrcoef,
    }.items():
        assert page.metric(key) == [f"{score(gold, output):.3f}" for output in outputs]


def test_the_two_programs():
    page = Opened("classes")
    assert accuracies(page) == ["0.875", "0.875"]
    assert page.texts(".label.wrong") == ["1 (wrong)", "-1 (wrong)"]
    assert page.texts(".per-class [aria-current]") == ["-1", "-1"]
    assert page.texts(".per-class td")[:4] == ["2", "1/1 = 1.000", "1/2 = 0.500", "0.667"]
    assert page.chosen("example") == "Two sentiment programs"


def test_the_examples_give_what_the_prompts_say():
    page = Opened("classes?data=reviews&class=neutral&notation=system-rows")
    for example, accuracy in {
        "Four items": "0.250",
        "Three items": "0.667",
        "Five items": "0.600",
        "Always neutral": "0.900",
        "E-mail triage": "0.730",
    }.items():
        assert accuracies(page.choose("example", example)) == [accuracy]
        assert page.chosen("example") == example
        assert ("Jurafsky" in notes(page)) == (example == "E-mail triage")
        assert page.notices == []
    assert set(page.query) == {"names", "cells", "notation"}
    assert page.metric("precision") == ["0.421", "0.522", "0.858"]
    assert page.metric("micro_precision") + page.metric("macro_precision") == ["0.730", "0.600"]
    assert page.choose("Data", "Film reviews").query == {
        "data": "reviews",
        "notation": "system-rows",
    }
    assert page.chosen("example") is None


@pytest.mark.parametrize(
    ("gold", "output", "accuracy"),
    [
        ("[1, 0, -1, -1]", "1.0, −1, 1, 0", "1/4"),
        ("1,0,1", "0,0,1", "2/3"),
        ("“f”, “m”, “u”, “m”, “f”", "m\nf\nu\nm\nf", "3/5"),
    ],
)
def test_the_lists_of_the_lectures(gold, output, accuracy):
    (system,) = systems(lists(gold, output))
    assert system["headline"][0]["numbers"] == accuracy


def test_unequal_lists_name_both_lengths_and_leave_the_other_system_scored():
    page = lists("a,b,a", "a,b", "a,a,a")
    assert page.data("fields")["problems"] == {
        "a": "The lengths differ: Gold has 3 items, but System A has 2 items."
    }
    assert accuracies(page) == [None, "0.667"]
    assert page.texts(".label.missing") == ["missing"]


@pytest.mark.parametrize(
    ("gold", "output", "faulty"),
    [("", "a", "gold"), ("a", "", "a"), (",".join(map(str, range(51))), "1", "gold")],
)
def test_lists_that_cannot_be_scored(gold, output, faulty):
    page = lists(gold, output)
    assert list(page.data("fields")["problems"]) == [faulty]
    assert not any(systems(page))


def test_a_class_that_only_the_other_system_names_leaves_the_averages_alone():
    page = lists("a,a,a,a,b", "a,b,b,b,b", "a,a,a,c,b")
    assert page.metric("macro_f1")[0] == "0.400"
    assert "that this system never predicts: c." in notes(page)
    assert page.metric("macro_recall") == ["0.625", "undefined"]
    # Editing the first system's counts must not change its averages.
    edited = Opened("classes?cells=1,3,0,0,1,0,0,0,0")
    assert systems(edited)[0]["rows"] == systems(page)[0]["rows"]
    assert edited.texts(".computed [data-metric]") == page.texts(".computed [data-metric]")[:11]
    assert "undefined" not in edited.texts(".computed [data-metric]")


def test_a_class_that_is_typed_away_gives_no_notice():
    page = Opened("classes?gold=1,2&a=1,2&class=2.0")
    assert page.data("matrices")["picked"] == "2"
    page.follow({"gold": "1,3", "a": "1,3", "class": "2.0"})
    assert (page.data("matrices")["picked"], page.notices) == ("1", [])
    assert page.follow({"gold": "1,3", "a": "1,3", "class": "7"}).notices


def test_one_item_and_no_items():
    page = lists("a", "a")
    assert accuracies(page) + page.metric("kappa") == ["1.000", "undefined"]
    page = Opened("classes?cells=0,0,0,0")
    assert set(accuracies(page) + page.texts("[data-metric]")) == {"undefined"}
    assert notes(page) == ""


def test_shares_of_rows_and_columns():
    (system,) = systems(Opened("classes?cells=8,5,3,10,60,30,1,50,200"))
    assert system["shares"]["gold"][0] == ["50.0%", "31.3%", "18.8%"]
    assert [row[0] for row in system["shares"]["system"]] == ["42.1%", "52.6%", "5.3%"]
    (system,) = systems(Opened("classes?cells=1999,1,0,0"))
    assert system["shares"] == {
        "gold": [[">99.9%", "0.1%"], ["0/0", "0/0"]],
        "system": [["100.0%", "100.0%"], ["0.0%", "0.0%"]],
    }
    assert systems(Opened("classes?cells=1000000,1,0,0"))[0]["shares"]["gold"][0][1] == "<0.1%"


def test_classes_that_differ_only_in_capitals_are_one():
    page = lists("Spam, ham, Spam, ham", "spam, Ham, ham, ham")
    assert (page.data("matrices")["classes"], accuracies(page)) == (["ham", "Spam"], ["0.750"])
    assert '"Spam", "spam" are counted as one class.' in page.data("fields")["hint"]


@pytest.mark.parametrize(
    ("gold", "output"),
    [
        ("Gold 1 0 1 1", "System 1 0 0 1"),
        ("gold=1,0,1,1", "system=1,0,0,1"),
        ("Gold standard (G): 1, 0, 1, 1", "System output (S): 1, 0, 0, 1"),
        ("pos, neg, neg, pos.", "pos, neg, pos, pos"),
        ("1 & 0 & 1 & 1", "1 & 0 & 0 & 1"),
        ("[1] 1 0 1 1", "[1] 1 0 0 1"),
        ("pos neg neg\npos", "pos neg pos\npos"),
    ],
)
def test_lists_from_slides_are_scored_without_a_doubt(gold, output):
    page = lists(gold, output)
    assert [system["headline"][0]["numbers"] for system in systems(page)] == ["3/4"]
    assert (len(page.data("matrices")["classes"]), page.data("fields")["doubts"]) == (2, [])


@pytest.mark.parametrize("headings", [("Gold tags", "System tags"), ("Human", "VADER")])
@pytest.mark.parametrize("separator", [" ", "\t"])
def test_headed_rows_give_the_slides_accuracy(headings, separator):
    rows = "1 0 -1 1 1 0 -1 1", "1 0 -1 1 1 1 0 0"
    typed = (separator.join([h, *row.split()]) for h, row in zip(headings, rows, strict=True))
    page = lists(*typed)
    assert (page.data("matrices")["classes"], accuracies(page)) == (["-1", "0", "1"], ["0.625"])


@pytest.mark.parametrize(
    ("gold", "output"),
    [
        ("Reviews pos neg neg", "Reviews pos pos neg"),
        ("mine pos neg neg", "tagger pos pos neg"),
        ("pos, neg!, neg", "pos, pos, neg"),
    ],
)
@pytest.mark.parametrize("third", ["", PROGRAMS["b"]])
def test_lists_in_doubt_get_no_result_until_the_answer(gold, output, third):
    page = lists(gold, output, third)
    assert (systems(page), page.texts("[data-metric]")) == ([], [])
    yes, _ = page.data("fields")["question"]["answers"].values()
    assert accuracies(lists(**yes, b=third)) == ["0.667"]


@pytest.mark.parametrize(
    ("gold", "output"),
    [("1011", "1001"), ("spam, ham", "1, 0"), ("pos, neg), neg", "pos, neg, neg")],
)
def test_lists_that_are_misread_get_no_result(gold, output):
    page = lists(gold, output)
    assert page.data("fields")["problems"]
    assert not any(systems(page))


def test_a_label_that_only_a_system_uses_is_pointed_out():
    page = lists("a,b,a", "a,b,c")
    assert accuracies(page) == ["0.667"]
    assert 'System A says "c"' in page.data("fields")["doubts"][0]


@pytest.mark.parametrize("times", [1, 2])
def test_the_prefilled_system_adds_no_classes_to_the_visitors_lists(times):
    gold, output = "1, 0, 1, 1, " * times, "1, 0, 0, 1, " * times
    for page in (lists(gold, output, PROGRAMS["b"]), lists(gold, PROGRAMS["a"], output)):
        assert (page.data("matrices")["classes"], accuracies(page)) == (["0", "1"], ["0.750"])
        assert page.data("fields")["problems"] == {}
        assert "still has the example" in page.data("fields")["hint"]


def test_the_prefilled_system_stays_while_the_example_is_only_changed():
    page = lists("1, 0, -1, 1, 1, 0, -1, 0", "1, 0, -1, 1, 1, 0, -1, 0", PROGRAMS["b"])
    assert accuracies(page) == ["1.000", "0.750"]


def test_a_list_that_cannot_be_scored_adds_no_classes():
    assert lists("a,b", "a,a", "x,y,z").data("matrices")["classes"] == ["a", "b"]


def test_a_matrix_in_a_lists_field_is_offered_as_one_and_nothing_is_scored():
    page = lists(PROGRAMS["gold"], "[[50 10]\n [ 5 35]]", PROGRAMS["b"])
    assert (systems(page), page.texts("[data-metric]")) == ([], [])
    (link,) = page.data("pasted-matrix")["links"]["columns"]
    assert systems(Opened(link))[0]["rows"] == [[50, 5], [10, 35]]
    report = metrics.classification_report([0, 1], [0, 1])
    assert "classification report" in lists(report, "").data("fields")["problems"]["gold"]


@pytest.mark.parametrize(
    ("query", "is_open"),
    [("", False), ("more=1", True), ("cover=recall", False), ("cover=f1,macro_f1", True),
     ("cover=kappa&more=0", False)],
)  # fmt: skip
def test_the_averages_are_folded_unless_the_link_opens_or_covers_them(query, is_open):
    page = Opened(f"classes?{query}")
    assert page.control("more").has_attr("open") is is_open


def test_the_answers_to_try_this():
    page = Opened("classes")
    programs, big_class, triage = page.texts(".try-this details p")
    assert "recall is 2/2, and A has 1/2" in programs
    assert "precision is 1/1, and B has 2/3" in programs
    gold, said = [0] * 4 + [1] * 90 + [2] * 6, [1] * 100
    macro, weighted = (metrics.f1_score(gold, said, average=way) for way in ("macro", "weighted"))
    assert f"is 0.333, macro F1 is {macro:.3f}, and macro precision is undefined" in big_class
    assert f"weighted F1 is still {weighted:.3f}. Kappa is 0.000" in big_class
    assert "“spam” has a high precision (0.858), and 233 of the 367" in triage
    assert "“urgent” has a low precision (0.421), and only 19" in triage
    opened = [Opened(link["href"][2:]) for link in page.html.select(".try-this a")]
    assert [accuracies(each)[0] for each in opened] == ["0.875", "0.900", "0.730"]
    assert opened[1].metric("macro_precision") == ["undefined"]


def test_a_linked_matrix():
    assert read_cells("1,2,3,4") == [[1, 2], [3, 4]]
    assert read_names('"a, b",=1+1,"say ""x"""', 3) == ["a, b", "=1+1", 'say "x"']


@pytest.mark.parametrize("cells", ["", "1", "1,2,3", "1,2,3,-4", "1,2,3,x", "0," * 2600 + "0"])
def test_bad_cells_are_refused(cells):
    with pytest.raises(ValueError, match="count"):
        read_cells(cells)


@pytest.mark.parametrize("names", ["", "a", "a,a", "a,", "a,b,c", "a\nb,c"])
def test_bad_names_are_refused(names):
    with pytest.raises(ValueError, match="names"):
        read_names(names, 2)


def fifty_classes():
    random = np.random.default_rng(1)
    gold, noise = random.integers(50, size=(2, 5000), dtype=np.int8)
    system = LabellingSystem("model", np.where(random.random(5000) < 0.6, gold, noise))
    names = tuple(f"<b>{i}</b>, =1+1" for i in range(50))
    return Dataset("yours", "Yours", "", "", names, gold, labelling=(system,))


def test_fifty_classes_agree_with_scikit_learn_and_list_the_first_errors():
    dataset = fifty_classes()
    page = Tab("classes?data=yours", dataset)
    gold, output = dataset.gold, dataset.labelling[0].predicted
    expect_averages(page, gold, output)
    assert page.texts(".per-class tbody th") == list(dataset.classes)
    errors = [str(i + 1) for i in range(5000) if gold[i] != output[i]]
    assert page.texts(".aligned thead th") == ["Item", *errors[:200]]
    assert f"{len(errors):,} have an error. These are the first 200" in page.texts(".lead")[-1]


def test_a_dataset_shows_two_systems_and_their_errors():
    page = Opened("classes?data=reviews")
    vader, blob = (system.predicted for system in REVIEWS.labelling)
    expect_averages(page, REVIEWS.gold, vader, blob)
    matrices = [metrics.confusion_matrix(REVIEWS.gold, each).tolist() for each in (vader, blob)]
    assert [system["rows"] for system in systems(page)] == matrices
    assert REVIEWS.credit in notes(page)
    assert page.texts(".readable tbody th") == list(REVIEWS.texts)
    page.choose("System", "TextBlob")
    assert [system["name"] for system in systems(page)] == ["TextBlob", "VADER"]
    page.choose("Beside", "No other system")
    wrong = [text for i, text in enumerate(REVIEWS.texts) if blob[i] != REVIEWS.gold[i]]
    options = page.options("wrong")
    assert options == ["All 100", f"The {len(wrong)} with an error"]
    assert page.choose("wrong", "1").texts(".readable tbody th") == wrong


@pytest.mark.parametrize(
    ("size", "errors", "lead", "listed"),
    [
        (5, 0, "There are no errors.", 5),
        (5, 1, "A cross marks", 1),
        (1000, 0, "There are no errors.", 0),
        (1000, 1, "Of 1,000 items, only this one has an error.", 1),
        (1000, 200, "Of 1,000 items, these 200 have an error.", 200),
    ],
)
def test_the_words_above_the_items_agree_with_their_number(size, errors, lead, listed):
    gold = np.arange(size, dtype=np.int16).astype(np.int8) % 2
    system = LabellingSystem("model", gold ^ (np.arange(size) < errors))
    dataset = Dataset("yours", "Yours", "", "", ("a", "b"), gold, labelling=(system,))
    page = Tab("classes?data=yours&wrong=1", dataset)
    assert page.texts(".lead")[-1].startswith(lead)
    assert len(page.texts(".aligned td")) == 2 * listed


def test_what_is_computed_from_an_upload_does_not_keep_it_alive():
    dataset = fifty_classes()
    assert results_on(dataset, dataset.labelling[0]).payload
    alive = weakref.ref(dataset)
    del dataset
    gc.collect()
    assert alive() is None
