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
    # Two kinds of error, and what follows from each. They name no metric.
    errors: tuple[tuple[str, str], ...] = ()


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
        "The person who built the system reads some of its output.",
        "Very low",
        "High. Developers hope that it works, and they choose the examples",
        "No",
    ),
    "expert": Way(
        "An expert looks",
        "An independent person who knows the subject judges the output.",
        "High. You pay again for every version",
        "Lower. But experts disagree, and they rarely see what the system missed",
        "Partly, if there are written rules",
    ),
    "extrinsic": Way(
        "Inside an application (extrinsic)",
        "You put the system into a product. Then you measure whether the product works better.",
        "High. You need a working product, and often users",
        "It measures real use. But other parts of the product also change the result",
        "Difficult, because products and users change",
    ),
    "intrinsic": Way(
        "Against reference data (intrinsic)",
        "You compare the output with the correct answers, which are called the gold standard.",
        "High once, for the labels. After that, very low",
        "It depends on how well the items and their labels were chosen",
        "Yes. The same data give the same number",
    ),
}

SITUATIONS = Quiz(
    {key: way.name for key, way in WAYS.items()},
    {
        "prototype": Case(
            "First prototype",
            "One hour ago, you wrote a program that splits text into sentences. You want to know "
            "if it works at all.",
            "developer",
            {
                "developer": "Ten examples show the big problems in one minute, and you pay "
                "nothing. But do not report your impression as a result.",
                "expert": "You would pay an expert to find problems that you can see yourself.",
                "extrinsic": "There is no application yet. It would also not show what went wrong.",
                "intrinsic": "That is the next step. Labelling data takes too long for this "
                "simple question.",
            },
        ),
        "versions": Case(
            "Fifty versions",
            "You have fifty versions of a program that labels words. Other people must be able "
            "to check which version is best.",
            "intrinsic",
            {
                "developer": "You cannot compare fifty versions fairly by reading. And nobody "
                "could check your result.",
                "expert": "The expert must start again for every version, and will get tired.",
                "extrinsic": "Fifty tests in a product are slow. Other people cannot repeat them.",
                "intrinsic": "You label the data once. Then you can test every version in "
                "seconds. Everyone with the same data gets the same numbers.",
            },
        ),
        "summaries": Case(
            "Medical summaries",
            "A system writes summaries of patients' records. Many different texts are correct, "
            "but one small error can be dangerous. You must not use it on patients yet.",
            "expert",
            {
                "developer": "A programmer will not notice that a summary gives the wrong dose.",
                "expert": "A doctor accepts any correct text, and still finds the dangerous "
                "error. Ask two doctors, to see how often they agree.",
                "extrinsic": "A test in the hospital could harm patients.",
                "intrinsic": "There is no single correct answer. So a comparison with one "
                "reference text tells you little.",
            },
        ),
        "shop": Case(
            "A shop's search",
            "A new spelling corrector makes fewer errors on your examples. The shop asks: will "
            "customers now find more of what they want?",
            "extrinsic",
            {
                "developer": "Customers search for other things than you do.",
                "expert": "An expert can say that a correction is correct. The expert cannot say "
                "that it helped a customer.",
                "extrinsic": "Give each corrector to a random half of the customers. Count the "
                "successful searches. Only this answers the shop's question.",
                "intrinsic": "You have already done that. A better part does not always make a "
                "better product.",
            },
        ),
    },
)

PROBLEMS = Quiz(
    {key: METRICS[key].name for key in ("accuracy", "precision", "recall", "macro_f1")},
    {
        "fraud": Case(
            "Card fraud",
            "A bank's system stops card payments that look like fraud. Fraud is rare.",
            "recall",
            {
                "accuracy": "A system that stops no payment is nearly always correct. But it "
                "finds no fraud.",
                "precision": "A system that stops only the clearest fraud can have precision 1. "
                "But it misses all other fraud.",
                "recall": "Every miss lowers recall, and a miss is the expensive error here. "
                "Check precision too, because stopping every payment gives recall 1.",
                "macro_f1": "It treats a miss and a false alarm as equally bad. For the bank, a "
                "miss is much worse.",
            },
            (
                ("It allows a fraud.", "The bank loses thousands."),
                ("It stops an honest payment.", "The customer must answer one text message."),
            ),
        ),
        "spam": Case(
            "Spam filter",
            "A filter moves messages that look like spam to the spam folder.",
            "precision",
            {
                "accuracy": "It counts the lost job offer and one advert in the inbox as equally "
                "bad.",
                "precision": "Every false alarm lowers precision, and a false alarm is the "
                "expensive error here. Check recall too, because high precision is easy if the "
                "filter marks almost nothing as spam.",
                "recall": "A filter that moves every message to the spam folder has recall 1.",
                "macro_f1": "It treats a miss and a false alarm as equally bad. For the reader, a "
                "false alarm is much worse.",
            },
            (
                ("It leaves spam in the inbox.", "You delete it in one second."),
                ("It marks a job offer as spam.", "You never read the offer."),
            ),
        ),
        "digits": Case(
            "Reading digits",
            "A system reads the digits of postcodes. All ten digits are about equally common.",
            "accuracy",
            {
                "accuracy": "The classes are equally common, and all errors are equally bad. So "
                "the share of correct answers is enough, and everyone understands it.",
                "precision": "It needs one positive class, but no digit is special.",
                "recall": "It needs one positive class, but no digit is special.",
                "macro_f1": "You could use it. But with equally common classes it is usually "
                "close to accuracy, and accuracy is easier to explain.",
            },
            (
                ("It reads a 3 as an 8.", "The letter arrives one day late."),
                ("It reads an 8 as a 3.", "The letter arrives one day late."),
            ),
        ),
        "languages": Case(
            "Rare languages",
            "A system names the language of a post. 9 of 10 posts are in English, but all twenty "
            "languages are equally important.",
            "macro_f1",
            {
                "accuracy": "A system that always answers “English” has accuracy 0.9. But it is "
                "useless for nineteen languages.",
                "precision": "It describes only one language, and it ignores the misses.",
                "recall": "It describes only one language, and it ignores the false alarms.",
                "macro_f1": "Each language gets its own F1, and all count equally in the mean. So "
                "bad results for rare languages lower it.",
            },
            (
                ("It calls a Welsh post English.", "Welsh readers lose one of their few posts."),
                ("It calls an English post Welsh.", "Welsh readers get a post in English."),
            ),
        ),
    },
)
