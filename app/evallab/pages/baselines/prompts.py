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
        f"On lines of poetry, “{model}” has lower accuracy than the majority class. "
        "Choose Macro F1. Did the model learn anything?",
        "baselines?data=poems&metric=accuracy",
        f"Yes. Its accuracy is {accuracy[model]} against {accuracy[_MAJORITY]}, but its "
        f"macro F1 is {macro[model]} against {macro[_MAJORITY]}. In macro F1, all classes count "
        "equally. The majority class always predicts “neutral”, so its F1 is 0 on the other two.",
    )


def _fraud() -> Prompt:
    comparison, model = comparison_on(bundled_datasets()["fraud"], "fraud"), "All signals"
    accuracy, recall, balanced = (
        _scores(comparison, key) for key in ("accuracy", "recall", "balanced_accuracy")
    )
    return Prompt(
        "On card fraud, both systems have lower accuracy than the majority class. "
        "Which metrics show that they are useful?",
        "baselines?data=fraud&metric=accuracy",
        f"The majority class has accuracy {accuracy[_MAJORITY]}, but it finds no fraud at all. "
        f"“{model}” has recall {recall[model]}, and balanced accuracy {balanced[model]} against "
        f"{balanced[_MAJORITY]}. It also makes false alarms. To choose between the two, you "
        "need to know the cost of each kind of error.",
    )


def _cancer() -> Prompt:
    comparison = comparison_on(bundled_datasets()["breast-cancer"], "malignant")
    model = "Nucleus texture"
    accuracy, f1 = (_scores(comparison, key) for key in ("accuracy", "f1"))
    return Prompt(
        f"On breast cancer, “{model}” beats guessing on accuracy. Choose F1. Which guesser is "
        "the best now?",
        "baselines?data=breast-cancer&metric=accuracy",
        "The best guesser now always predicts “malignant”. Its recall is 1, so it has an F1 of "
        f"{f1[ALWAYS_POSITIVE]}. That is above the system's {f1[model]}. But its accuracy is only "
        f"{accuracy[ALWAYS_POSITIVE]}. Each metric has its own best guesser. So choose a baseline "
        "that fits your metric.",
    )


@cache
def prompts() -> tuple[Prompt, ...]:
    balance = Prompt(
        "Drag the share of positives. When does the majority class have higher accuracy than a "
        f"system that is correct on {PERCENT_RIGHT}% of each class?",
        "baselines?at=balance&share=0.5",
        f"Below {100 - PERCENT_RIGHT}% positives, and above {PERCENT_RIGHT}%. The accuracy of the "
        "majority class is the share of the larger class. The accuracy of the system stays at "
        f"{PERCENT_RIGHT}%. Balanced accuracy does not have this problem: every guesser gets 0.5.",
    )
    return _poems(), _fraud(), _cancer(), balance
