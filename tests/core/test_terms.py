from collections import Counter

import pytest

from evalcore import METRICS
from evallab.core.display.terms import TERMS
from evallab.host.elements import defined


def test_every_metric_is_a_term_with_its_own_meaning():
    for key, metric in METRICS.items():
        assert (TERMS[key].name, TERMS[key].definition) == (metric.name, metric.meaning)


@pytest.mark.parametrize(
    ("notation", "p_is"), [("truth-rows", "totals"), ("system-rows", "precision")]
)
def test_within_a_notation_a_form_means_one_term(notation, p_is):
    forms = {key: (*term.spellings, *term.notated.get(notation, ())) for key, term in TERMS.items()}
    uses = Counter(form for some in forms.values() for form in some)
    assert [form for form, count in uses.items() if count > 1] == []
    assert "P" in forms[p_is]


def test_the_browser_can_match_the_forms_as_they_are_written():
    for term in TERMS.values():
        assert all(word == word.lower() for word in term.spellings)
        assert {*term.ambiguous, *term.of_symbol} <= {*term.spellings, *term.symbols}


def test_a_marked_term_keeps_its_text_as_text_and_must_exist():
    assert ">&lt;b&gt;</span>" in defined("flag", "<b>")
    with pytest.raises(KeyError):
        defined("flog", "flog")


@pytest.mark.parametrize(
    "sentence",
    ["The matrix folds into four counts", "The bill totals 30", "Do it prior to the test"],
)
def test_a_word_in_its_everyday_sense_is_not_marked_by_itself(sentence):
    marked = {form for term in TERMS.values() for form in {*term.spellings} - {*term.ambiguous}}
    assert marked.isdisjoint(sentence.lower().split())
