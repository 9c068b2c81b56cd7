"""Things to try, with their answers worked out."""

from functools import cache
from urllib.parse import urlencode

from evalcore import Bootstrap, Counts, Interval
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import ScoredSystem
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.widgets.compare.data import rows_reaching_each_recall
from evallab.widgets.luck.data import RESAMPLES
from evallab.widgets.luck.system_pairs import system_pair_on
from evallab.widgets.pairs.data import EXAMPLES

CROSSING = {
    "data": "credit-default",
    "show": "2,3",
    "a": "Logistic regression",
    "b": "Amounts only",
    "recall": "0.3",
}
RARE = {"data": "fraud", "recall": "0.8"}


def _at_recall(system: ScoredSystem, percent: int) -> Counts:
    sweep = system.sweep
    return sweep.at(float(sweep.thresholds[rows_reaching_each_recall(sweep)[percent - 1]]))


def _crossing() -> Prompt:
    _, first, second = bundled_datasets()["credit-default"].scored
    low, high = ([_at_recall(each, percent).fp for each in (first, second)] for percent in (30, 80))
    return Prompt(
        "Two curves cross. Drag recall from 0.30 to 0.80. Which system has fewer false alarms at "
        "0.30, and which at 0.80? Can you see this from the AUCs?",
        f"compare?{urlencode(CROSSING, safe=',')}",
        f"At 0.30, “{first.name}” has fewer: {low[0]:,} against {low[1]:,}. At 0.80, "
        f"“{second.name}” has fewer: {high[1]:,} against {high[0]:,}. Their AUCs are "
        f"{decimal(first.sweep.roc_auc)} and {decimal(second.sweep.roc_auc)}. An AUC is an average "
        "over the whole curve. It cannot say which system is better at the recall that you need.",
    )


def _rare() -> Prompt:
    system = bundled_datasets()["fraud"].scored[0]
    counts = _at_recall(system, 80)
    return Prompt(
        f"On card fraud, “{system.name}” has an AUC of {decimal(system.sweep.roc_auc)}. You want "
        f"to find {counts.tp} of the {counts.positives} frauds. How many honest payments will the "
        "system also stop?",
        f"compare?{urlencode(RARE)}",
        f"It stops {counts.fp:,}. There are {counts.negatives:,} honest payments, so the FPR is "
        f"only {decimal(counts.fpr)}, and the ROC curve looks good. But precision is "
        f"{counts.tp}/{counts.predicted_positives:,} = {decimal(counts.precision)}. Most alarms "
        "are false alarms.",
    )


def _perfect() -> Prompt:
    scores = EXAMPLES["Perfect"]
    query = {side: ",".join(map(str, each)) for side, each in scores.items()}
    return Prompt(
        "These scores have an AUC of 1. Does a threshold of 0.5 make any errors? "
        "Then drag a score. When does the AUC change?",
        f"compare?at=pairs&{urlencode(query, safe=',')}",
        f"Yes. It would miss all {len(scores['pos'])} positives, because the highest score is "
        f"{max(scores['pos'])}. An AUC of 1 only says that some threshold makes no errors, here "
        f"{min(scores['pos'])}. The AUC depends only on the order of the scores. It changes only "
        "when a score meets or passes a score of the other class.",
    )


def _reviews() -> Prompt:
    reviews = bundled_datasets()["reviews"]
    pair = system_pair_on(reviews, *reviews.labelling[:2])
    (first, second), pairing = pair.names, pair.pairing
    interval = Bootstrap(pairing, RESAMPLES).interval("accuracy")
    assert isinstance(interval, Interval)
    return Prompt(
        f"On film reviews, {second} has an accuracy of {decimal(pairing.second.accuracy)}, and "
        f"{first} has {decimal(pairing.first.accuracy)}. Resample the test set. Is {second} "
        "better?",
        "compare?data=reviews&resamples=0&at=resample",
        f"We cannot tell from these reviews. On {pairing.only_second} reviews only {second} is "
        f"correct, and on {pairing.only_first} only {first} is correct. So the gap is one review. "
        f"In the middle 95% of the resamples, {second} is up to {decimal(-interval.low)} ahead, or "
        f"{first} is up to {decimal(interval.high)} ahead. Each of them could be clearly better. "
        "So this does not show that they are equal.",
    )


@cache
def prompts() -> tuple[Prompt, ...]:
    return _crossing(), _rare(), _reviews(), _perfect()
