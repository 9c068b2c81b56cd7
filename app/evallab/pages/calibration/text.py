"""The page's longer explanations."""

from markupsafe import Markup

from evallab.core.data.dataset import ScoredSystem
from evallab.core.display.notation import decimal
from evallab.host.elements import link_to, metric_value, tag

NUMBERS = (
    (
        "Brier score",
        "Write the true class as 1 or 0, square its gap to the score, and take the mean. A "
        "positive item with the score 0.9 adds (1 − 0.9)² = 0.01. Lower is better, and saying 0.5 "
        "every time gives 0.25.",
    ),
    (
        "Log loss",
        "Take the probability given to the true class, and average its −ln. Giving it 0.9 costs "
        "0.11, and giving it 0.01 costs 4.61: being sure and wrong is punished without limit. "
        "Lower is better.",
    ),
    (
        "AUC",
        "It asks only whether positives score higher than negatives, so no distortion here can "
        "move it. The other two judge both that order and the calibration.",
    ),
)


def outside_0_to_1(system: ScoredSystem) -> tuple[Markup, ...]:
    auc = metric_value("roc_auc", decimal(system.sweep.roc_auc))
    return (
        tag(
            "p",
            f"These scores run from {system.scores.min():g} to {system.scores.max():g}. "
            "A probability lies between 0 and 1, so they have no reliability diagram, Brier "
            "score or log loss.",
            class_="notice",
            role="status",
        ),
        tag(
            "p", "They can still rank the items, and be cut by a threshold. Their AUC is ", auc, "."
        ),
        tag(
            "p",
            "If they are percentages, divide them by 100. If they are a model's raw output, ask it "
            "for probabilities: in scikit-learn, with ",
            tag("code", "predict_proba"),
            " or ",
            tag("code", "CalibratedClassifierCV"),
            ". Merely squeezing them into 0 to 1 does not make them calibrated.",
        ),
        tag("div", link_to("calibration", "Show an example instead", style="button"), class_="row"),
    )
