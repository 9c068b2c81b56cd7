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
        "Two curves cross. Drag recall from 0.30 to 0.80. Which system raises fewer false alarms "
        "at each? Could the AUCs have told you?",
        f"compare?{urlencode(CROSSING, safe=',')}",
        f"At 0.30, “{first.name}”: {low[0]:,} against {low[1]:,}. At 0.80, “{second.name}”: "
        f"{high[1]:,} against {high[0]:,}. Their AUCs, {decimal(first.sweep.roc_auc)} and "
        f"{decimal(second.sweep.roc_auc)}, average over the whole curve, so they cannot say which "
        "is better at the recall that you need.",
    )


def _rare() -> Prompt:
    system = bundled_datasets()["fraud"].scored[0]
    counts = _at_recall(system, 80)
    return Prompt(
        f"On card fraud, “{system.name}” has an AUC of {decimal(system.sweep.roc_auc)}. To "
        f"catch {counts.tp} of the {counts.positives} frauds, how many honest payments must it "
        "stop?",
        f"compare?{urlencode(RARE)}",
        f"{counts.fp:,}. Among {counts.negatives:,} honest payments that is an FPR of only "
        f"{decimal(counts.fpr)}, so the ROC curve looks fine. But precision is "
        f"{counts.tp}/{counts.predicted_positives:,} = {decimal(counts.precision)}: most alarms "
        "are false.",
    )


def _perfect() -> Prompt:
    scores = EXAMPLES["Perfect"]
    query = {side: ",".join(map(str, each)) for side, each in scores.items()}
    return Prompt(
        "These scores have an AUC of 1. Would a threshold of 0.5 make no errors? "
        "Then drag a score: when does AUC change?",
        f"compare?at=pairs&{urlencode(query, safe=',')}",
        f"It would miss all {len(scores['pos'])} positives, since the highest score is "
        f"{max(scores['pos'])}. AUC 1 says only that some threshold makes no errors, here "
        f"{min(scores['pos'])}. AUC depends on order alone, so it changes only when a score meets "
        "or passes one of the other class.",
    )


def _reviews() -> Prompt:
    reviews = bundled_datasets()["reviews"]
    pair = system_pair_on(reviews, *reviews.labelling[:2])
    (first, second), pairing = pair.names, pair.pairing
    interval = Bootstrap(pairing, RESAMPLES).interval("accuracy")
    assert isinstance(interval, Interval)
    return Prompt(
        f"On film reviews, {second} has accuracy {decimal(pairing.second.accuracy)} and {first} "
        f"{decimal(pairing.first.accuracy)}. Resample the test set. Is {second} the better one?",
        "compare?data=reviews&resamples=0&at=resample",
        f"These reviews cannot say. {second} alone is right on {pairing.only_second} and {first} "
        f"alone on {pairing.only_first}, so the gap is one review. The middle 95% of the "
        f"resamples run from a lead of {decimal(-interval.low)} for {second} to one of "
        f"{decimal(interval.high)} for {first}. Either could be clearly better, so they have not "
        "been shown to be equal.",
    )


@cache
def prompts() -> tuple[Prompt, ...]:
    return _crossing(), _rare(), _reviews(), _perfect()
