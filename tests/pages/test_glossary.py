from fractions import Fraction

import numpy
import pytest
import sklearn.metrics
from bs4 import BeautifulSoup

from evalcore import METRICS
from evallab.core.display.notation import TRUTH_ROWS
from evallab.core.display.terms import TERMS
from evallab.pages.glossary.cases import PROBLEMS, SITUATIONS
from evallab.pages.glossary.results import look_up
from tests.pages.opening import Opened

EXAMPLES = [
    {"gold": [1] * 20 + [0] * 80, "predicted": [1] * 7 + [0] * 13 + [1] * 3 + [0] * 77},
    {"gold": [1, 1, 0, 1, 0, 0], "scores": [0.8, 0.4, 0.4, 0.4, 0.4, 0.1]},
    {"gold": [1, 0, -1, 1, 1, 0, -1, 1], "predicted": [1, 0, -1, 1, 1, 0, 1, 1]},
]


def terms(page):
    return [article["data-term"] for article in page.html.select("article")]


def formula(page, key):
    return page.html.select_one(f'[data-term="{key}"] dd')


@pytest.mark.slow
def test_every_term_and_metric_has_one_entry_with_a_link_that_opens():
    page = Opened("glossary")
    assert sorted(terms(page)) == sorted({*TERMS, *METRICS})
    for link in {a["href"].removeprefix("./") for a in page.html.select("article a")}:
        assert Opened(link).notices == []


def test_each_scikit_learn_line_gives_the_example_beside_it():
    for group, example in zip(Opened("glossary").html.select(".entries"), EXAMPLES, strict=True):
        for entry in group.select("article"):
            value = eval(entry.code.text, {**vars(sklearn.metrics), "numpy": numpy, **example})
            shown = entry.select_one(f'[data-metric="{entry["data-term"]}"]').text
            assert float(shown) == pytest.approx(value, abs=0.000501)


def test_formulas_are_stacked_and_follow_the_notation():
    page = Opened("glossary?notation=system-rows")
    assert page.texts(".concept .term") == ["tp", "fp", "fn", "tn"]
    assert formula(page, "f1").text == "2·P·R/(P + R)"
    assert "P*" not in page.html.text
    assert formula(page, "precision").select_one(".fraction").text == "tp/(tp+fp)"
    assert formula(page, "mcc").text == "(tp·tn − fp·fn)/√((tp+fp)(tp+fn)(tn+fp)(tn+fn))"
    assert formula(Opened("glossary"), "precision").text == "TP/(TP+FP)"


def test_both_forms_of_f_beta_give_the_example():
    forms = Opened("glossary").texts('[data-term="f_beta"] .fraction')
    assert "precision" in forms[0]
    values = {"TP": 7, "FP": 3, "FN": 13, "precision": Fraction(7, 10), "recall": Fraction(7, 20)}
    results = [eval(form.replace("β²", "4").replace("·", "*"), values) for form in forms]
    assert results == pytest.approx([35 / 90] * 2)


@pytest.mark.parametrize(
    ("search", "found", "said"),
    [
        ("Sensitivity", ["recall"], "1 entry matches “Sensitivity”."),
        ("type_ii error", ["fn", "fnr"], "2 entries match “type_ii error”."),
        ("presicion", ["precision", "prediction"], "No exact match. Similar to “presicion”:"),
        ("matthews_corrcoef", ["mcc"], "1 entry matches “matthews_corrcoef”."),
        ("<b>x</b>", [], "No entry matches “<b>x</b>”."),
    ],
)
def test_a_search_narrows_the_entries(search, found, said):
    page = Opened(f"glossary?q={search}")
    assert terms(page) == found
    assert said in page.texts("[role=status]")


def found_by(search):
    shown = BeautifulSoup("".join(look_up(search, TRUTH_ROWS)), "html.parser")
    return [article["data-term"] for article in shown.select("article")]


TYPED = {
    "fp": ["false positives", "type 1 error", "Fehler 1. Art", "FP", "false postive"],
    "fn": ["misses", "type two error", "falsch negativ"],
    "totals": ["N*", "P*", "P"],
    "macro_average": ["macro average", "macro-averaging"],
    "macro_f1": ["macro F1 score", "macro-averaged F1", "f1 macro"],
    "f1": ["F1 measure", "F-Maß", "f1_score", "F1"],
    "f_beta": ["Fβ", "F2", "fbeta_score"],
    "roc_auc": ["AUC-ROC", "ROC AUC", "area under the curve"],
    "average_precision": ["AUPRC", "PR-AUC"],
    "recall": ["Trefferquote", "recll", "Sensitivitaet", "what is recall?", "rec"],
    "precision": ["Genauigkeit", "Präzision", "percision"],
    "confusion_matrix": ["Konfusionsmatrix", "confusion matrices"],
    "threshold": ["treshold", "Schwellenwerte", "cutoff"],
    "classifier": ["classifiers"],
    "wilson": ["Wilson"],
    "null_hypothesis": ["null hypothesis"],
    "leakage": ["leakage", "data leakage"],
    "stratified": ["stratified", "stratification"],
    "standard_error": ["standard error"],
}


@pytest.mark.parametrize(("key", "searches"), TYPED.items())
def test_what_people_type_finds_its_entry_first(key, searches):
    assert {search: found_by(search)[0] for search in searches} == dict.fromkeys(searches, key)


def test_a_definitions_link_finds_its_own_entry_first():
    assert [found_by(term.name)[0] for term in TERMS.values()] == list(TERMS)


def test_a_word_with_two_senses_finds_both():
    assert found_by("Genauigkeit") == ["precision", "accuracy"]


@pytest.mark.parametrize("search", ["", "zebra", "???"])
def test_an_empty_or_fruitless_search_suggests_searches_that_find(search):
    page = Opened(f"glossary?q={search}")
    assert bool(terms(page)) == (not search)
    suggested = page.texts(".suggestions a")
    assert suggested
    assert all(map(found_by, suggested))


def test_the_prompts_answers():
    _, everything, micro = Opened("glossary").texts(".try-this details p")
    assert "recall is 1.000, and the false negative rate is 0.000" in everything
    assert "false positive rate is 1.000" in everything
    assert everything.endswith("the base rate, 0.200.")
    assert micro.endswith("7 correct of 8, or 0.875.")


def test_a_quiz_answers_from_its_link_and_a_new_case_clears_the_answer():
    page = Opened("glossary?problem=spam&metric=precision&situation=versions")
    assert page.texts(".feedback")[0].startswith(
        "This is the best choice. Every false alarm lowers"
    )
    page.choose("way", "expert")
    assert page.texts(".feedback")[1].startswith("Not the best choice. The expert must start")
    page.choose("problem", "digits")
    assert page.query == {"problem": "digits", "situation": "versions", "way": "expert"}
    assert page.texts(".feedback")[0].startswith("Choose one")


@pytest.mark.parametrize("quiz", [PROBLEMS, SITUATIONS])
def test_every_option_has_a_reason_and_a_case_that_it_suits(quiz):
    assert {case.best for case in quiz.cases.values()} == set(quiz.options)
    assert all(case.reasons.keys() == quiz.options.keys() for case in quiz.cases.values())


@pytest.mark.parametrize("case", PROBLEMS.cases.values())
def test_a_problem_shows_two_errors_before_any_metric_is_known(case):
    assert len(case.errors) == 2
    shown = f"{case.title} {case.story} {case.errors}".lower()
    assert [each.name for each in METRICS.values() if each.name.lower() in shown] == []
