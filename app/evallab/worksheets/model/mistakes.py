"""The known mistakes, by the keys that feedback and marks hold."""

from collections.abc import Iterator
from fractions import Fraction

from evalcore import Ratio, Value
from evallab.worksheets.model.answer_keys import NO_LIGHTS, Lights, Mistake
from evallab.worksheets.model.metric_text import exact, rounded

MISTAKE_NAMES = {
    "transposed": "Matrix read the wrong way round",
    "other-class": "The other class taken as positive",
    "all-items": "Divided by all items",
    "base-rate": "The base rate for precision",
    "swapped-denominators": "Denominators of TPR and FPR swapped",
    "share-of-flagged": "False alarms as a share of the flagged items",
    "odds": "Divided by the rest, not by the whole",
    "complement": "The complement",
    "upside-down": "The fraction upside down",
    "wrong-cell": "The wrong cell on top",
    "tp-forgotten": "True positives forgotten",
    "fp-forgotten": "False positives forgotten",
    "fn-forgotten": "False negatives forgotten",
    "tn-forgotten": "True negatives forgotten",
    "arithmetic-mean": "Arithmetic mean for harmonic mean",
    "no-factor-2": "The factor 2 forgotten",
    "beta-not-squared": "β not squared",
    "beta-inverted": "β and 1/β exchanged",
    "f1-of-averages": "F1 of the averaged precision and recall",
    "other-average": "Another kind of average",
    "strict-threshold": "> used for >=",
    "axes-exchanged": "Axes exchanged",
    "one-point": "Area from one hard prediction",
    "last-strip": "The last strip forgotten",
    "no-half": "The half forgotten",
    "ties": "Tied pairs not counted half",
    "trapezoid": "Trapezoids under the precision-recall curve",
    "best-fold": "The best value for the mean",
    "one-sided": "One tail of a two-sided test",
    "one-split": "Only the observed split, not those more uneven",
    "share-for-p": "A share of the items for the p-value",
    "sum-for-mean": "The sum, not the mean",
    "not-squared": "The gaps not squared",
    "other-logarithm": "Another base for the logarithm",
    "minus-forgotten": "The minus forgotten",
    "score-for-negatives": "The score used for negative items too",
    "other-baseline": "Another baseline",
    "condition-reversed": "Event and condition exchanged",
    "condition-ignored": "The condition ignored",
    "prior-left-out": "The prior left out",
    "added": "Probabilities added, not multiplied",
    "not-normalised": "Not divided by the sum of both products",
    "one-above-only": "One added above the line, but not below",
    "one-below-once": "One added only once below the line",
    "one-not-added": "One not added to the counts",
    "repeat-ignored": "A repeated word counted once",
    "tn-as-zero": "Unknown true negatives taken as 0",
    "columns-exchanged": "Two columns exchanged",
    "classes-exchanged": "Two classes exchanged along one side",
    "rounding": "Cut off, not rounded",
    "rounded-early": "Rounded too early",
    "undefined-as-number": "A number for an undefined value",
}
# The names of "transposed" where the student fills in no matrix, and may not even see one.
MIXED_UP = "Precision and recall mixed up"
ERRORS_EXCHANGED = "Misses and false alarms exchanged"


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
