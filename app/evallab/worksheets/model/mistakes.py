"""The known mistakes, by the keys that feedback and marks hold."""

from collections.abc import Iterator
from fractions import Fraction

from evalcore import Ratio, Value
from evallab.worksheets.model.answer_keys import NO_LIGHTS, Lights, Mistake
from evallab.worksheets.model.metric_text import exact, rounded

MISTAKE_NAMES = {
    "transposed": "Rows and columns swapped",
    "other-class": "The wrong class used as positive",
    "all-items": "Divided by all items",
    "base-rate": "The base rate instead of precision",
    "swapped-denominators": "Divided by the wrong class",
    "share-of-flagged": "Divided by the predictions",
    "odds": "Divided by only a part of the total",
    "complement": "The opposite share",
    "upside-down": "Top and bottom swapped",
    "wrong-cell": "The wrong cell above the line",
    "tp-forgotten": "True positives forgotten",
    "fp-forgotten": "False positives forgotten",
    "fn-forgotten": "False negatives forgotten",
    "tn-forgotten": "True negatives forgotten",
    "arithmetic-mean": "The wrong kind of mean",
    "no-factor-2": "The factor 2 forgotten",
    "beta-not-squared": "β not squared",
    "beta-inverted": "Weights swapped",
    "f1-of-averages": "Averaged too early",
    "other-average": "The wrong kind of average",
    "strict-threshold": "Items at the threshold left out",
    "axes-exchanged": "Axes swapped",
    "one-point": "Only one threshold used",
    "last-strip": "Part of the area forgotten",
    "no-half": "Not divided by two",
    "ties": "Ties counted wrongly",
    "trapezoid": "Straight lines instead of steps",
    "best-fold": "The best value instead of the mean",
    "one-sided": "Only one direction counted",
    "one-split": "Too few results counted",
    "share-for-p": "A share instead of the p-value",
    "sum-for-mean": "The sum instead of the mean",
    "not-squared": "The gaps not squared",
    "other-logarithm": "The wrong logarithm",
    "minus-forgotten": "The minus sign forgotten",
    "score-for-negatives": "Negative items treated as positive",
    "other-baseline": "The wrong baseline",
    "condition-reversed": "P(A | B) and P(B | A) mixed up",
    "condition-ignored": "The condition ignored",
    "prior-left-out": "The prior left out",
    "prior-from-words": "Words counted for the prior",
    "added": "Probabilities added, not multiplied",
    "not-normalised": "The last division is missing",
    "one-above-only": "1 added only to the top of the fraction",
    "one-below-once": "Too little added to the total",
    "one-not-added": "The counts without the added 1",
    "repeat-ignored": "A word counted only once",
    "tn-as-zero": "An unknown count treated as 0",
    "columns-exchanged": "Two columns swapped",
    "classes-exchanged": "Two classes swapped",
    "rounding": "Not rounded correctly",
    "rounded-early": "Rounded too early",
    "undefined-as-number": "A number for an undefined value",
}
# The names of "transposed" where the student fills in no matrix, and may not even see one.
MIXED_UP = "Precision and recall mixed up"
ERRORS_EXCHANGED = "Misses and false alarms mixed up"
PRIOR_FROM_WORDS = "takes the prior from the word counts. For the prior, count the messages."


def known_mistake(
    key: str,
    value: Value | Fraction | int,
    sequel: str,
    lights: Lights = NO_LIGHTS,
    gives: str = "",
    name: str = "",
) -> Iterator[Mistake]:
    """The mistake whose explanation is its value followed by `sequel`; none if it has no value."""
    if (number := exact(value)) is not None:
        counts = None
        if isinstance(value, Ratio) and value.denominator < 10**4:
            counts = value.numerator, value.denominator
        text = f"{value if counts or isinstance(value, int) else rounded(number)} {sequel}"
        name = name or MISTAKE_NAMES[key]
        yield Mistake(key, name, {"": number}, text, lights, sequel, counts, gives=gives)
