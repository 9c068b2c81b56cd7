"""The page's two filters, each with messages to pick and messages that it did not learn from."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from evalcore import Undefined
from evallab.api.encoding import Payload
from evallab.core.data.bundled import bundled_datasets, read_table
from evallab.core.data.dataset import ScoredSystem
from evallab.core.naive_bayes import APOSTROPHES, FOUR_WORDS, WORD, NaiveBayes, Pair, words_of
from evallab.widgets.core.payload import Bulk
from evallab.widgets.strip.sweep_table import sweep_table

TITLES = {"real": "Real messages", "four-words": "Four words"}


class Model(NamedTuple):
    classifier: NaiveBayes
    # The page opens with the first.
    examples: tuple[str, ...]
    # Whether each is spam, by its text.
    new_messages: dict[str, bool]


_FOUR_WORDS = Model(
    FOUR_WORDS,
    ("win today", "win prize", "prize lunch", "lunch today"),
    dict.fromkeys(("win win prize", "win prize today", "prize today", "win today today"), True)
    | dict.fromkeys(("lunch today", "today", "win lunch", "win win today"), False),
)
_EXAMPLES = (
    "Win a free holiday today",
    "Are you free for lunch today?",
    "Urgent! Call now to claim your prize",
    "Sorry, I will be home late",
    "We won the game! Come and get your prize",
    "Hi mum, I need some money",
)


@cache
def model(key: str) -> Model:
    if key == "four-words":
        return _FOUR_WORDS
    training, inbox = (bundled_datasets()[name] for name in ("spam", "inbox"))
    table = read_table("spam-words")
    rows = zip(table["word"], table["spam"], table["genuine"], strict=True)
    counts = {word: Pair(int(spam), int(genuine)) for word, spam, genuine in rows}
    classifier = NaiveBayes(Pair(**training.class_sizes), counts)
    is_spam = map(bool, inbox.gold)
    return Model(classifier, _EXAMPLES, dict(zip(inbox.texts or (), is_spam, strict=True)))


def _working(classifier: NaiveBayes, messages: dict[str, bool]) -> Payload:
    """P(word | class) is `tops[word]` over `bottoms`. A message without a score has no dot."""
    probabilities = {word: classifier.probability(word) for word in classifier.counts}
    scores = {text: classifier.score(words_of(text)) for text in messages}
    scored = {text: float(each) for text, each in scores.items() if not isinstance(each, Undefined)}
    is_spam = np.array([messages[text] for text in scored])
    system = ScoredSystem("Naive Bayes", "spam", is_spam, np.array([*scored.values()]))
    return {
        "tops": {word: [each.numerator for each in pair] for word, pair in probabilities.items()},
        "bottoms": [each.denominator for each in next(iter(probabilities.values()))],
        "sweep": sweep_table(system, list(scored)),
    }


@cache
def model_bulk(key: str) -> Bulk:
    """All that the browser needs to score any message, with one added to each count and without."""
    classifier, examples, messages = model(key)
    return Bulk(
        {
            "patterns": {"apostrophes": APOSTROPHES, "word": WORD},
            "messages": classifier.messages,
            "examples": examples,
            "byAdded": [
                _working(replace(classifier, add_one=add), messages) for add in (False, True)
            ],
        }
    )
