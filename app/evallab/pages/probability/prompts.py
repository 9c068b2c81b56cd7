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
            f"With 10 flips, press New run a few times. Then do the same with {MOST_DRAWS:,} "
            "flips. How far is the frequency from 0.5?",
            "probability?source=coin&n=10",
            f"In at least 19 of 20 runs, the distance is no more than {_margin(10)} with 10 flips, "
            f"and {_margin(MOST_DRAWS)} with {MOST_DRAWS:,}. To make the distance 10 times "
            "smaller, you need 100 times as many flips. The same is true for accuracy: on a few "
            "items, it can be far from its true value.",
        ),
        Prompt(
            "Roll the die and watch P(six | even). Read this as “six, given even”. "
            "Which rolls do not count? Why is the answer not 1/6?",
            "probability?source=die&watch=six-if-even&n=20",
            "The odd rolls do not count. Only 2, 4 and 6 count, and they are equally likely. "
            "One of these three is a six, so the answer is 1/3.",
        ),
        Prompt(
            "Draw items and watch P(positive | flagged). This is precision. Why does it need more "
            "draws than P(positive) to become stable?",
            "probability?source=data&data=handout&watch=precision&n=100",
            f"Only flagged items count, and only {handout.predicted_positives} of the {handout.n} "
            "items are flagged. So most draws do not count. You need many more draws to get "
            f"close to {decimal(handout.precision)}.",
        ),
    )


@cache
def condition_prompts() -> tuple[Prompt, ...]:
    handout, fraud = _counts("handout"), _counts("fraud")
    return (
        Prompt(
            "Start from P(positive | flagged), and press Swap the two. What changes in the "
            "fraction? Which metric do you get?",
            "probability?part=condition&data=handout&event=positive&given=flagged",
            "The top stays the same. The bottom changes from the "
            f"{handout.predicted_positives} flagged items to the "
            f"{handout.positives} positive items. Precision, {handout.precision}, becomes recall, "
            f"{handout.recall}.",
        ),
        Prompt(
            "Start from P(positive) for any item. Add the condition that the item is flagged. "
            "How does the chance change?",
            "probability?part=condition&data=handout&event=positive&given=all",
            f"The chance rises from {decimal(handout.prevalence)} (the prevalence) to "
            f"{decimal(handout.precision)} (the precision). If the classifier flagged items at "
            "random, the chance would stay the same.",
        ),
        Prompt(
            "In the card data, most frauds are flagged. Are most flagged payments frauds?",
            "probability?part=condition&data=fraud&event=flagged&given=positive",
            f"No. P(flagged | positive) is {decimal(fraud.recall)}, but P(positive | flagged) is "
            f"only {decimal(fraud.precision)}. There are very many honest payments. So there "
            f"are {fraud.fp:,} false alarms, and only {fraud.tp} hits.",
        ),
    )
