from dataclasses import replace
from fractions import Fraction

import pytest

from evalcore import Undefined
from evallab.core.naive_bayes import FOUR_WORDS, words_of

UNSMOOTHED = replace(FOUR_WORDS, add_one=False)


def quotients(pair):
    return [(each.numerator, each.denominator) for each in pair]


def test_each_step_for_win_today():
    assert quotients(FOUR_WORDS.prior) == [(2, 5), (3, 5)]
    assert FOUR_WORDS.totals == (6, 9)
    assert quotients(FOUR_WORDS.probability("win")) == [(4, 10), (2, 13)]
    assert quotients(FOUR_WORDS.probability("today")) == [(2, 10), (5, 13)]
    assert FOUR_WORDS.products(["win", "today"]) == (Fraction(16, 500), Fraction(30, 845))
    assert FOUR_WORDS.score(["win", "today"]) == Fraction(338, 713)


@pytest.mark.parametrize(
    ("text", "score"), [("win today", 0.474), ("win prize", 0.871), ("prize lunch", 0.403)]
)
def test_the_scores_worked_by_hand(text, score):
    assert float(FOUR_WORDS.score(words_of(text))) == pytest.approx(score, abs=0.0005)


def test_without_adding_one_a_count_of_0_decides_and_two_leave_no_score():
    assert quotients(UNSMOOTHED.probability("prize")) == [(2, 6), (0, 9)]
    assert UNSMOOTHED.score(["prize", "today", "today"]) == 1
    assert UNSMOOTHED.score(["lunch", "win"]) == 0
    assert isinstance(UNSMOOTHED.score(["prize", "lunch"]), Undefined)


def test_order_and_unknown_words_change_nothing_but_a_repeated_word_counts_again():
    assert FOUR_WORDS.score(["today", "zebra", "win"]) == Fraction(338, 713)
    assert FOUR_WORDS.score([]) == Fraction(2, 5)
    # 2/5 · (4/10)² = 8/125, against 3/5 · (2/13)² = 12/845.
    assert FOUR_WORDS.score(["win", "win"]) == Fraction(338, 413)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("WIN a prize, now!!", ["win", "a", "prize", "now"]),
        ("Don't… I’m “free”—ok?", ["dont", "im", "free", "ok"]),
        ("£100 4u für\nnaïve", ["100", "4u", "für", "naïve"]),
        ("win🎉now", ["win", "now"]),
        (" ' ", []),
    ],
)
def test_splitting_into_words(text, words):
    assert words_of(text) == words
