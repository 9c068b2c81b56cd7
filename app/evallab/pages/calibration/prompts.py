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
    (squared,) = distort(credit, "power", 2)
    as_given, shrunk = distort(fraud, "odds", 1, 0.005)
    top = as_given.bins[-1]
    stops = DISTORTIONS["boldness"].stops
    results = zip(stops, distort(lumps, "boldness", *stops), strict=True)
    losses = {amount: float(result.log_loss) for amount, result in results}
    best = min(losses, key=losses.__getitem__)
    return (
        Prompt(
            "For credit card default, the scores are well calibrated. Move the slider to 2. This "
            "squares each score. Which numbers change? Which number stays the same?",
            "calibration?data=credit-default",
            "The scores are now too low, so the dots are above the diagonal. The Brier score "
            f"gets worse, from {decimal(credit.sweep.brier)} to {decimal(squared.brier)}. AUC "
            f"stays at {decimal(credit.sweep.roc_auc)}, because the items keep their order.",
        ),
        Prompt(
            f"For card fraud, “{fraud.name}” has an AUC of {decimal(fraud.sweep.roc_auc)}. Are 9 "
            "of 10 payments with a score above 0.9 really fraud? Shrink the odds until the dots "
            "are near the diagonal.",
            "calibration?data=fraud&way=odds&bin=10",
            f"No: only {top.positives} of those {top.n} payments are fraud. The model was trained "
            "as if half of all payments were fraud. So its mean score is "
            f"{decimal(as_given.mean_score)}, but the share of fraud is 0.005. Multiply the odds "
            f"by 0.005. This lowers the mean to {decimal(shrunk.mean_score)}. The Brier score "
            f"improves from {decimal(as_given.brier)} to {decimal(shrunk.brier)}.",
        ),
        Prompt(
            f"For breast cancer, is “{lumps.name}” too sure, or not sure enough? Higher boldness "
            "makes it more sure. Find the boldness with the lowest log loss.",
            "calibration?data=breast-cancer&way=boldness&bin=8",
            "It is not sure enough. Lumps with a high score are cancer more often than the score "
            "says. Lumps with a low score are cancer less often than it says. Log loss falls from "
            f"{decimal(losses[1])} to {decimal(losses[best])} at a boldness of {best:g}. With "
            "more boldness, the model is too sure when it is wrong.",
        ),
    )
