"""A spam filter by multinomial Naive Bayes, in exact fractions and with each step open to view.

>>> FOUR_WORDS.probability("win")
Pair(spam=4/10, genuine=2/13)
>>> FOUR_WORDS.score(words_of("Win today!"))
Fraction(338, 713)
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import prod
from typing import Generic, NamedTuple, TypeVar

from evalcore import Ratio, Undefined

T = TypeVar("T")

# The browser splits a message with the same two patterns, so they must mean the same in JavaScript.
APOSTROPHES = "['’]"
# Digits and letters of any alphabet: all but the blocks of spaces, punctuation, signs and emoji.
WORD = "[0-9a-zß-öø-\u1fff\u3040-\ud7ff]+"


class Pair(NamedTuple, Generic[T]):
    """One value for each class."""

    spam: T
    genuine: T


def words_of(text: str) -> list[str]:
    """Splits at spaces, punctuation and signs, in lower case. "Don't" becomes "dont"."""
    return re.findall(WORD, re.sub(APOSTROPHES, "", text.lower()))


@dataclass(frozen=True, eq=False)
class NaiveBayes:
    # How many training messages each class has, and how often each word occurs in them.
    messages: Pair[int]
    counts: Mapping[str, Pair[int]]
    add_one: bool = True

    @property
    def prior(self) -> Pair[Ratio]:
        """P(class): each class's share of the training messages."""
        return Pair(*(Ratio(each, sum(self.messages)) for each in self.messages))

    @cached_property
    def totals(self) -> Pair[int]:
        """The sum of each class's counts, before one is added."""
        return Pair(*map(sum, zip(*self.counts.values(), strict=True)))

    def probability(self, word: str) -> Pair[Ratio]:
        """P(word | class), not reduced. Adding one to each count also makes the total larger."""
        added = int(self.add_one)
        return Pair(
            *(
                Ratio(count + added, total + added * len(self.counts))
                for count, total in zip(self.counts[word], self.totals, strict=True)
            )
        )

    def products(self, words: Iterable[str]) -> Pair[Fraction]:
        """The prior times each word's probability. A word without counts is left out."""
        repeats = Counter(word for word in words if word in self.counts)
        factors = [(self.prior, 1), *((self.probability(w), n) for w, n in repeats.items())]
        return Pair(
            *(Fraction(prod(pair[side].fraction ** n for pair, n in factors)) for side in (0, 1))
        )

    def score(self, words: Iterable[str]) -> Fraction | Undefined:
        """P(spam | words): the product for spam, divided by the sum of both products."""
        spam, genuine = self.products(words)
        return spam / (spam + genuine) if spam or genuine else Undefined("both products are 0")


# Small enough to follow by hand.
FOUR_WORDS = NaiveBayes(
    Pair(2, 3), {"win": Pair(3, 1), "prize": Pair(2, 0), "lunch": Pair(0, 4), "today": Pair(1, 4)}
)
