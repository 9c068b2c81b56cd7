"""Things to try, with their answers worked out."""

from functools import cache
from math import sqrt

from evalcore import Counts
from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.pages.probability.draws import MOST_DRAWS


def _counts(dataset: str) -> Counts:
    system = bundled_datasets()[dataset].scored[0]
    return system.at(system.threshold)


def _margin(flips: int) -> str:
    """Two standard errors of a fair coin's relative frequency."""
    return f"{2 * sqrt(0.5 * 0.5 / flips):.1g}"


@cache
def sampling_prompts() -> tuple[Prompt, ...]:
    handout = _counts("handout")
    return (
        Prompt(
            f"With 10 flips, press New run a few times. Then do the same with {MOST_DRAWS:,}. "
            "How far does the frequency stray from 0.5?",
            "probability?source=coin&n=10",
            f"In at least 19 runs of 20 it strays by no more than {_margin(10)} with 10 flips, and "
            f"{_margin(MOST_DRAWS)} with {MOST_DRAWS:,}. It takes 100 times the flips to stray a "
            "tenth as far. An accuracy measured on a few items strays in the same way.",
        ),
        Prompt(
            "Roll the die and watch P(six | even), read as “six, given even”. "
            "Which rolls no longer count, and why is the answer not 1/6?",
            "probability?source=die&watch=six-if-even&n=20",
            "The odd rolls are ruled out. That leaves 2, 4 and 6, which are equally likely, and "
            "one of the three is a six: 1/3.",
        ),
        Prompt(
            "Draw items and watch P(positive | flagged), which is precision. "
            "Why does it settle more slowly than P(positive)?",
            "probability?source=data&data=handout&watch=precision&n=100",
            f"Only flagged items count towards it, and they are {handout.predicted_positives} of "
            f"the {handout.n}. Most draws tell you nothing about it, so it takes many more to come "
            f"close to {decimal(handout.precision)}.",
        ),
    )


@cache
def condition_prompts() -> tuple[Prompt, ...]:
    handout, fraud = _counts("handout"), _counts("fraud")
    return (
        Prompt(
            "Start from P(positive | flagged) and swap the two. The top of the fraction stays the "
            "same. What changes, and which metric do you get?",
            "probability?part=condition&data=handout&event=positive&given=flagged",
            f"The bottom changes from the {handout.predicted_positives} flagged items to the "
            f"{handout.positives} positive ones. Precision, {handout.precision}, becomes recall, "
            f"{handout.recall}.",
        ),
        Prompt(
            "Here is P(positive) for any item. Add the condition that it is flagged. "
            "How much does a flag tell you?",
            "probability?part=condition&data=handout&event=positive&given=all",
            f"The chance rises from {decimal(handout.prevalence)}, the prevalence, to "
            f"{decimal(handout.precision)}, the precision. A flag raised at random would leave it "
            "where it was.",
        ),
        Prompt(
            "In the card fraud data, most fraud is flagged. Is most of what is flagged fraud?",
            "probability?part=condition&data=fraud&event=flagged&given=positive",
            f"No. P(flagged | positive) is {decimal(fraud.recall)}, but P(positive | flagged) is "
            f"only {decimal(fraud.precision)}. Honest payments are so many that their "
            f"{fraud.fp:,} false alarms swamp the {fraud.tp} hits.",
        ),
    )
