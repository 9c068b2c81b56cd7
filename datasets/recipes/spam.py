"""Spam filters, tested on real text messages and on an inbox that students may read."""

from collections import Counter
from pathlib import Path

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

from evallab.core.naive_bayes import words_of
from recipes.sources import text_messages, written_texts
from recipes.tables import system_table
from recipes.training import Models, held_out_scores

# A word is shipped only if this many different messages use it.
_FEWEST_MESSAGES = 15
# Personal names, the source's own markup, and words that do not belong on a projector.
_LEFT_OUT = {
    *("carlos", "chikku"),
    *("amp", "decimal", "gt", "lt"),
    *("boytoy", "fuck", "fucking", "sexy", "shit"),
}


def _filters() -> Models:
    return {
        # A small vocabulary and a strong penalty spread the scores along the whole axis.
        "Keyword filter": make_pipeline(
            TfidfVectorizer(max_features=100), LogisticRegression(C=0.2, class_weight="balanced")
        ),
        "Naive Bayes": make_pipeline(TfidfVectorizer(), MultinomialNB(alpha=0.1)),
    }


def spam(sources: Path) -> pd.DataFrame:
    texts, gold = text_messages(sources)
    by_length = make_pipeline(
        FunctionTransformer(lambda batch: [[len(text)] for text in batch]),
        LogisticRegression(class_weight="balanced"),
    )
    models = {**_filters(), "Message length": by_length}
    return system_table(gold, held_out_scores(models, texts, gold))


def inbox(sources: Path) -> pd.DataFrame:
    training = text_messages(sources)
    texts, gold = written_texts("inbox", ["genuine", "spam"])
    scores = {
        name: model.fit(*training).predict_proba(texts)[:, 1] for name, model in _filters().items()
    }
    return system_table(gold, scores, texts)


def word_counts(sources: Path) -> pd.DataFrame:
    """How often each common word occurs in each class. No word has a digit."""
    texts, gold = text_messages(sources)
    genuine, spam = by_class = Counter[str](), Counter[str]()
    messages_with = Counter[str]()
    for words, code in zip(map(words_of, texts), gold, strict=True):
        by_class[code].update(words)
        messages_with.update(set(words))
    common = {word for word, n in messages_with.items() if n >= _FEWEST_MESSAGES and word.isalpha()}
    rows = [(word, spam[word], genuine[word]) for word in sorted(common - _LEFT_OUT)]
    return pd.DataFrame(rows, columns=["word", "spam", "genuine"])
