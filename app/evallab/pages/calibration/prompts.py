"""Things to try, with their answers worked out."""

from functools import cache

from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.pages.calibration.distortions import DISTORTIONS
from evallab.pages.calibration.frames import distort


@cache
def prompts() -> tuple[Prompt, ...]:
    credit, fraud, lumps = (
        bundled_datasets()[key].scored[0] for key in ("credit-default", "fraud", "breast-cancer")
    )
    squared = distort(credit, "power", 2)
    as_given, shrunk = (distort(fraud, "odds", factor) for factor in (1, 0.005))
    top = as_given.bins[-1]
    losses = {
        amount: float(distort(lumps, "boldness", amount).log_loss)
        for amount in DISTORTIONS["boldness"].stops
    }
    best = min(losses, key=losses.__getitem__)
    return (
        Prompt(
            "On credit card default, the scores are well calibrated. Square them, by sliding to "
            "the power 2. Which numbers move, and which stays?",
            "calibration?data=credit-default",
            f"The dots rise above the diagonal, since the scores are now too low. The Brier score "
            f"worsens from {decimal(credit.sweep.brier)} to {decimal(squared.brier)}. AUC stays at "
            f"{decimal(credit.sweep.roc_auc)}, because no item has overtaken another.",
        ),
        Prompt(
            f"On card fraud, “{fraud.name}” has an AUC of {decimal(fraud.sweep.roc_auc)}. Does a "
            "score above 0.9 mean fraud 9 times in 10? Shrink the odds until the scores are "
            "honest.",
            "calibration?data=fraud&way=odds&bin=10",
            f"No: only {top.positives} of those {top.n} payments are fraud. It was trained as if "
            f"fraud were half of all payments, so its mean score is "
            f"{decimal(as_given.mean_score)} where 0.005 are fraud. "
            "Multiplying the odds by 0.005 brings the mean to "
            f"{decimal(shrunk.mean_score)}, and the Brier score from {decimal(as_given.brier)} to "
            f"{decimal(shrunk.brier)}.",
        ),
        Prompt(
            f"On breast cancer, is “{lumps.name}” too bold, or too timid? Find the boldness with "
            "the lowest log loss.",
            "calibration?data=breast-cancer&way=boldness&bin=8",
            "Too timid: lumps with a high score are malignant more often than it says, and those "
            f"with a low score less often. Log loss falls from {decimal(losses[1])} to "
            f"{decimal(losses[best])} at a boldness of {best:g}. Beyond that, its few mistakes "
            "become too confident.",
        ),
    )
