"""The page's longer explanations."""

from markupsafe import Markup

from evallab.core.data.dataset import ScoredSystem
from evallab.core.display.notation import decimal
from evallab.host.elements import link_to, metric_value, tag

NUMBERS = (
    (
        "Brier score",
        "Write the true class as 1 or 0. Subtract the score, and square the result. Then take the "
        "mean over all items. A positive item with the score 0.9 gives (1 − 0.9)² = 0.01. Lower "
        "is better. If every score is 0.5, the Brier score is 0.25.",
    ),
    (
        "Log loss",
        "Take the probability that was given to the true class, and calculate its −ln. Then take "
        "the mean over all items. The probability 0.9 gives 0.11, and 0.01 gives 4.61. So a "
        "prediction that is very sure and wrong gets a very large loss. Lower is better.",
    ),
    (
        "AUC",
        "AUC only checks if positives have higher scores than negatives. The slider keeps the "
        "order of the scores, so AUC does not change. The Brier score and log loss depend on both "
        "the order and the calibration.",
    ),
)


def outside_0_to_1(system: ScoredSystem) -> tuple[Markup, ...]:
    auc = metric_value("roc_auc", decimal(system.sweep.roc_auc))
    return (
        tag(
            "p",
            f"These scores go from {system.scores.min():g} to {system.scores.max():g}. "
            "A probability must be between 0 and 1. So there is no reliability diagram, Brier "
            "score or log loss.",
            class_="notice",
            role="status",
        ),
        tag(
            "p",
            "You can still sort the items by these scores, and use a threshold. Their AUC is ",
            auc,
            ".",
        ),
        tag(
            "p",
            "If they are percentages, divide them by 100. If they are a model's raw output, ask "
            "the model for probabilities. In scikit-learn, use ",
            tag("code", "predict_proba"),
            " or ",
            tag("code", "CalibratedClassifierCV"),
            ". If you only rescale the scores to fit between 0 and 1, they are not calibrated.",
        ),
        tag("div", link_to("calibration", "Show an example instead", style="button"), class_="row"),
    )
