"""The Naive Bayes page, against scikit-learn on the shipped counts."""

import random
import re
from dataclasses import replace
from importlib.resources import files

import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

from evalcore import Undefined
from evallab.core.display.notation import decimal
from evallab.core.naive_bayes import words_of
from evallab.pages.bayes.models import TITLES, model
from tests.browser.node import run_in_node
from tests.pages.opening import Opened
from tests.pages.test_prompts import says, table

COUNTS = pd.read_csv(files("evallab_data") / "tables/spam-words.csv", na_filter=False)
ODD_TEXTS = [
    *("", " '’ ", "constructor __proto__ toString", "<b>win</b> &amp; prize", "DON’T don't"),
    *("İ ẞ ǅ ΟΔΟΣ Ü u\u0308 \uff37", "win🎉prize\u00a0lunch\ttoday\r\n", "4u £5 win2 1,000 a_b"),
    *("当选 выигрыш فوز", "prize lunch", "claim lor", "free " * 100, "i " * 250),
]


def by_scikit_learn(texts):
    """Each class's messages together are one document, which leaves the counts as they are."""
    fitted = MultinomialNB(class_prior=[4518 / 5171, 653 / 5171])
    fitted.fit(COUNTS[["genuine", "spam"]].to_numpy().T, [0, 1])
    counter = CountVectorizer(vocabulary=COUNTS["word"], token_pattern=r"\w+")
    return fitted.predict_proba(counter.transform([t.replace("'", "") for t in texts]))[:, 1]


def random_texts(words):
    chance = random.Random(0)
    return [" ".join(chance.choices(words, k=chance.randint(1, 25))) for _ in range(200)]


def test_the_filter_equals_scikit_learns():
    classifier, examples, _ = model("real")
    texts = [*examples, *COUNTS["word"], *random_texts([*COUNTS["word"], "zebra", "100"])]
    scores = [float(classifier.score(words_of(text))) for text in texts]
    assert scores == pytest.approx(by_scikit_learn(texts), rel=1e-9)


def test_only_counts_of_common_words_are_shipped():
    assert list(COUNTS) == ["word", "spam", "genuine"]
    assert all(word.isalpha() and words_of(word) == [word] for word in COUNTS["word"])
    assert (COUNTS["spam"] + COUNTS["genuine"]).min() >= 15
    assert not {"carlos", "chikku"} & set(COUNTS["word"])


def test_the_dots_are_the_written_inbox_scored_by_the_same_filter():
    items = Opened("bayes").bulk("bayes")["byAdded"][1]["sweep"]["items"]
    inbox = table("inbox").set_index("text")["class"]
    assert sorted(items["texts"]) == sorted(inbox.index)
    assert items["positive"] == inbox[items["texts"]].tolist()
    assert items["scores"] == pytest.approx(by_scikit_learn(items["texts"]), rel=1e-9)


@pytest.mark.parametrize("added", [0, 1])
@pytest.mark.parametrize("key", TITLES)
def test_the_browser_splits_and_scores_as_python_does(key, added):
    bulk = Opened(f"bayes?model={key}").bulk("bayes")
    classifier = replace(model(key).classifier, add_one=bool(added))
    texts = [*ODD_TEXTS, *random_texts([*classifier.counts, "Zebra!"])]
    function = """(texts, bulk, added) => texts.map((text) => {
        const words = wordsOf(text, bulk.patterns);
        const { score } = multiply(words, bulk.messages, bulk.byAdded[added]).end;
        return [words, written(score), asNumber(score)];
    })"""
    (found,) = run_in_node(["pages/bayes/products"], function, [[texts, bulk, added]])
    for text, (words, shown, value) in zip(texts, found, strict=True):
        score = classifier.score(words_of(text))
        assert (words, shown) == (words_of(text), decimal(score))
        assert value == (None if isinstance(score, Undefined) else pytest.approx(score, abs=2e-15))


def test_the_four_words_counts_stand_in_a_table():
    rows = Opened("bayes?model=four-words").html.select(".all-counts tr")
    assert [row.get_text(" ") for row in rows] == [
        "Counted in Messages win prize lunch today All words",
        "Spam 2 3 2 0 1 6",
        "Genuine 3 1 0 4 4 9",
    ]


def test_a_product_is_written_with_four_digits():
    quotients = [(0, 7), (1, 1), (16, 500), (30, 845), (1, 1000), (1, 9999), (2, 3 * 10**9)]
    function = "(...sides) => Object.values(fourDigits(sides.map(BigInt)))"
    assert run_in_node(["pages/bayes/products"], function, quotients) == [
        ["0", 0, True],
        ["1", 0, True],
        ["0.032", 0, True],
        ["0.0355", 0, False],
        ["0.001", 0, True],
        ["0.0001", 0, False],
        ["6.667", -10, False],
    ]


def test_the_answers_under_try_this():
    offer = "Win a free holiday today"
    texts = [offer, f"{offer} Sorry, I am home later", "free me call", "call me free free"]
    hit, miss, once, twice = by_scikit_learn(texts)
    assert hit > 0.5 > miss
    assert twice > once
    near_an_end = np.sum(abs(by_scikit_learn(table("inbox")["text"]) - 0.5) > 0.45)
    assert near_an_end > 15
    says(
        "bayes",
        [f"from {hit:.3f} to {miss:.3f}"],
        ["the score is 0/0", "the score is 0.403"],
        [f"the score {once:.3f}", f"rises to {twice:.3f}"],
        [f"{near_an_end} of the 30 scores"],
    )
    assert Opened("bayes").html.find("a", href=re.compile("calibration"))
