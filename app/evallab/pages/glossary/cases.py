"""Two quizzes: a metric for a problem, and a way to evaluate for a situation."""

from dataclasses import dataclass
from typing import NamedTuple

from evalcore import METRICS


@dataclass(frozen=True)
class Case:
    title: str
    story: str
    best: str
    # Why each option does or does not suit.
    reasons: dict[str, str]


@dataclass(frozen=True)
class Quiz:
    options: dict[str, str]
    cases: dict[str, Case]


class Way(NamedTuple):
    name: str
    what: str
    cost: str
    bias: str
    repeatable: str


WAYS = {
    "developer": Way(
        "The developer looks",
        "Whoever built the system reads some of its output.",
        "Very low",
        "High: they hope that it works, and pick the examples",
        "No",
    ),
    "expert": Way(
        "An expert looks",
        "Someone independent, who knows the field, judges the output.",
        "High, and paid again for every version",
        "Lower, but experts disagree, and seldom see the misses",
        "In part, with written guidelines",
    ),
    "extrinsic": Way(
        "Inside an application (extrinsic)",
        "Measure whether the whole product does better with the system in it.",
        "High: it takes a working product, and often users",
        "Measures real use, but other parts share the credit and the blame",
        "Hard: products and users change",
    ),
    "intrinsic": Way(
        "Against reference data (intrinsic)",
        "Compare the output with a gold standard. The metrics above do this.",
        "High once, for the labels; then almost nothing",
        "Only as fair as the choice of items and their labels",
        "Yes: the same data give the same number",
    ),
}

SITUATIONS = Quiz(
    {key: way.name for key, way in WAYS.items()},
    {
        "prototype": Case(
            "First prototype",
            "You wrote a sentence splitter an hour ago, and want to know if it works at all.",
            "developer",
            {
                "developer": "Ten examples expose the gross faults in a minute, for nothing. Just "
                "do not report your impression as a result.",
                "expert": "You would pay an expert to find faults that you can see yourself.",
                "extrinsic": "There is no application yet, and it would not say what went wrong.",
                "intrinsic": "That comes next. Labelling data is slow for so rough a question.",
            },
        ),
        "versions": Case(
            "Fifty versions",
            "You have fifty versions of a tagger, and others must be able to check which is best.",
            "intrinsic",
            {
                "developer": "You cannot judge fifty fairly by eye, and nobody could check you.",
                "expert": "The expert must start again for every version, and tires on the way.",
                "extrinsic": "Fifty trials in a product are slow, and others cannot repeat them.",
                "intrinsic": "Label once, then score every version in seconds. Anyone with the "
                "same data gets the same numbers.",
            },
        ),
        "summaries": Case(
            "Medical summaries",
            "A system summarises patients' records. Many wordings are right, and one subtle error "
            "could do harm. No patient may be affected yet.",
            "expert",
            {
                "developer": "A fluent summary with the wrong dose looks fine to a programmer.",
                "expert": "A doctor can accept any sound wording and still catch the dangerous "
                "error. Ask two, to see how far they agree.",
                "extrinsic": "Trying it on the ward would put patients at risk before you know.",
                "intrinsic": "There is no single right answer to compare with, so a match with "
                "one reference says little.",
            },
        ),
        "shop": Case(
            "A shop's search",
            "A new spelling corrector scores better on your test set. The shop asks whether "
            "customers will now find more of what they want.",
            "extrinsic",
            {
                "developer": "Your own searches are not the customers' searches.",
                "expert": "An expert can say that a correction is right, not that it helped.",
                "extrinsic": "Give each corrector to a random half of the customers, and count the "
                "searches that succeed. Only this measures what the shop asked.",
                "intrinsic": "You have done that. A better part need not make a better product.",
            },
        ),
    },
)

PROBLEMS = Quiz(
    {key: METRICS[key].name for key in ("accuracy", "precision", "recall", "macro_f1")},
    {
        "fraud": Case(
            "Card fraud",
            "Fraud is rare. A missed one costs thousands; a false alarm costs one text message.",
            "recall",
            {
                "accuracy": "Passing every payment is nearly always right, and catches no fraud.",
                "precision": "Flagging only blatant fraud can score 1, and misses all the rest.",
                "recall": "It falls with every miss, the costly error. Watch precision beside it, "
                "since flagging everything gives recall 1.",
                "macro_f1": "It weighs a miss and a false alarm alike, and the bank does not.",
            },
        ),
        "spam": Case(
            "Spam filter",
            "Spam in the inbox is a nuisance. A job offer lost in the spam folder is a disaster.",
            "precision",
            {
                "accuracy": "It counts the lost job offer and one stray advert as the same error.",
                "precision": "It falls with every false alarm, the costly error. Watch recall "
                "beside it, since a filter can be precise by flagging almost nothing.",
                "recall": "Sending every message to the spam folder gives recall 1.",
                "macro_f1": "It weighs a miss and a false alarm alike, and the reader does not.",
            },
        ),
        "digits": Case(
            "Reading digits",
            "All ten digits are about equally common, and any misreading is as bad as any other.",
            "accuracy",
            {
                "accuracy": "With even classes and equal costs, the share of right answers says "
                "what you need, and everyone understands it.",
                "precision": "It needs one positive class, and no digit is special.",
                "recall": "It needs one positive class, and no digit is special.",
                "macro_f1": "It would do no harm, but with even classes it usually says much the "
                "same as accuracy, less plainly.",
            },
        ),
        "languages": Case(
            "Rare languages",
            "A system names the language of a post. Nine in ten are English, but each of the "
            "twenty languages matters equally.",
            "macro_f1",
            {
                "accuracy": "Always answering English scores 0.9, and fails nineteen languages.",
                "precision": "It describes one language at a time, and ignores its misses.",
                "recall": "It describes one language at a time, and ignores its false alarms.",
                "macro_f1": "Each language gets its own F1 and an equal say in the mean, so "
                "neglecting the rare ones shows.",
            },
        ),
    },
)
