"""Things to try, with their answers worked out."""

from functools import cache

from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.pages.baselines.balance import PERCENT_RIGHT
from evallab.pages.baselines.comparison import ALWAYS_POSITIVE, Comparison
from evallab.pages.baselines.data import ALL_CLASSES, comparison_on

_MAJORITY = "Majority class"


def _scores(comparison: Comparison, metric: str) -> dict[str, str]:
    names = (classifier.name for classifier in comparison.classifiers)
    return dict(zip(names, map(decimal, comparison.scores[metric]), strict=True))


def _poems() -> Prompt:
    comparison = comparison_on(bundled_datasets()["poems"], ALL_CLASSES)
    model = "Logistic regression"
    accuracy, macro = (_scores(comparison, key) for key in ("accuracy", "macro_f1"))
    return Prompt(
        f"On lines of poetry, “{model}” has lower accuracy than always answering “neutral”. "
        "Switch to Macro F1. Did it learn nothing?",
        "baselines?data=poems&metric=accuracy",
        f"It did learn. Its accuracy is {accuracy[model]} against {accuracy[_MAJORITY]}, but its "
        f"macro F1 is {macro[model]} against {macro[_MAJORITY]}. Macro F1 weighs the classes "
        "alike, and always answering “neutral” scores 0 on the other two.",
    )


def _fraud() -> Prompt:
    comparison, model = comparison_on(bundled_datasets()["fraud"], "fraud"), "All signals"
    accuracy, recall, balanced = (
        _scores(comparison, key) for key in ("accuracy", "recall", "balanced_accuracy")
    )
    return Prompt(
        "On card fraud, both systems lose to the majority class on accuracy. "
        "Which metrics show what they are good for?",
        "baselines?data=fraud&metric=accuracy",
        f"The majority class has accuracy {accuracy[_MAJORITY]} and catches no fraud at all. "
        f"“{model}” has recall {recall[model]}, and balanced accuracy {balanced[model]} against "
        f"{balanced[_MAJORITY]}. Whether that is worth its false alarms depends on what each "
        "kind of error costs.",
    )


def _cancer() -> Prompt:
    comparison = comparison_on(bundled_datasets()["breast-cancer"], "malignant")
    model = "Nucleus texture"
    accuracy, f1 = (_scores(comparison, key) for key in ("accuracy", "f1"))
    return Prompt(
        f"On breast cancer, “{model}” beats guessing on accuracy. Switch to F1. Which guesser is "
        "the one to beat now?",
        "baselines?data=breast-cancer&metric=accuracy",
        f"Always answering “malignant”. Its recall of 1 gives it an F1 of {f1[ALWAYS_POSITIVE]}, "
        f"above the system's {f1[model]}, though its accuracy is only {accuracy[ALWAYS_POSITIVE]}. "
        "Each metric has its own best guesser, so choose the baseline to suit the metric.",
    )


@cache
def prompts() -> tuple[Prompt, ...]:
    balance = Prompt(
        "Drag the share of positives. When does the majority class have higher accuracy than a "
        f"system that is right on {PERCENT_RIGHT}% of each class?",
        "baselines?at=balance&share=0.5",
        f"Below {100 - PERCENT_RIGHT}% positives, and above {PERCENT_RIGHT}%. The majority class's "
        f"accuracy is the larger class's share, while the system's stays at {PERCENT_RIGHT}%. "
        "Balanced accuracy is not fooled: it gives every guesser 0.5.",
    )
    return _poems(), _fraud(), _cancer(), balance
