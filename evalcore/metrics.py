"""Every metric's record, by key: its names, formula and working.

A new metric of the four cells needs only a record here. A `Rate` is one weighted sum of cells over
another; any other formula makes a `CountsMetric`.
"""

import math
from collections.abc import Mapping
from fractions import Fraction
from types import MappingProxyType

from evalcore import steps
from evalcore.formulas import FN, FP, TN, TP, Named, Operation, Root, plus, times
from evalcore.records import CountsMetric, MatrixSteps, Metric, Rate

CELLS = ("tp", "fp", "fn", "tn")

NO_ITEMS = "there are no items"
NO_POSITIVES = "no item is truly positive"
NO_NEGATIVES = "no item is truly negative"
ONE_SHARED_CLASS = "all true labels and all predictions are the same class"
_ONLY_TRUE_NEGATIVES = "no item is positive, and none was predicted positive"
_EVERY_CELL = dict.fromkeys(CELLS, 1)

_PRECISION = Rate(
    key="precision",
    name="Precision",
    aliases=("purity", "positive predictive value", "PPV"),
    numerator={"tp": 1},
    denominator={"tp": 1, "fp": 1},
    undefined_when="nothing was predicted positive",
    meaning="Of the items predicted positive, the share that are truly positive.",
    misleads="It ignores misses. It also changes when positives become more or less common.",
    sklearn="precision_score(gold, predicted)",
)
_RECALL = Rate(
    key="recall",
    name="Recall",
    aliases=("true positive rate", "TPR", "sensitivity", "completeness", "hit rate"),
    numerator={"tp": 1},
    denominator={"tp": 1, "fn": 1},
    undefined_when=NO_POSITIVES,
    meaning="Of the truly positive items, the share that were predicted positive.",
    misleads="It ignores false alarms. A system that always predicts positive has recall 1.",
    sklearn="recall_score(gold, predicted)",
)

_RATES = (
    Rate(
        key="accuracy",
        name="Accuracy",
        numerator={"tp": 1, "tn": 1},
        denominator=_EVERY_CELL,
        undefined_when=NO_ITEMS,
        of_matrix=steps.ACCURACY,
        meaning="The share of all predictions that are correct.",
        misleads="If one class is much larger, a system that always predicts it has high accuracy.",
        sklearn="accuracy_score(gold, predicted)",
    ),
    Rate(
        key="error_rate",
        name="Error rate",
        aliases=("error", "misclassification rate"),
        numerator={"fp": 1, "fn": 1},
        denominator=_EVERY_CELL,
        undefined_when=NO_ITEMS,
        better="lower",
        of_matrix=steps.ERROR_RATE,
        meaning="The share of all predictions that are wrong. It is 1 − accuracy.",
        misleads="A miss and a false alarm count the same, even if one of them costs more.",
        sklearn="zero_one_loss(gold, predicted)",
    ),
    _PRECISION,
    _RECALL,
    Rate(
        key="specificity",
        name="Specificity",
        aliases=("true negative rate", "TNR"),
        numerator={"tn": 1},
        denominator={"tn": 1, "fp": 1},
        undefined_when=NO_NEGATIVES,
        meaning="Of the truly negative items, the share that were predicted negative. It is 1 − "
        "FPR.",
        misleads="A system that always predicts negative has specificity 1.",
        sklearn="recall_score(gold, predicted, pos_label=0)",
    ),
    Rate(
        key="fpr",
        name="False positive rate",
        abbreviation="FPR",
        aliases=("FPR", "false alarm rate", "fall-out"),
        numerator={"fp": 1},
        denominator={"fp": 1, "tn": 1},
        undefined_when=NO_NEGATIVES,
        better="lower",
        meaning="Of the truly negative items, the share that were predicted positive.",
        misleads="If most items are negative, even a very low rate can give more false alarms "
        "than true positives.",
        sklearn="1 - recall_score(gold, predicted, pos_label=0)",
    ),
    Rate(
        key="fnr",
        name="False negative rate",
        abbreviation="FNR",
        aliases=("FNR", "miss rate"),
        numerator={"fn": 1},
        denominator={"fn": 1, "tp": 1},
        undefined_when=NO_POSITIVES,
        better="lower",
        meaning="Of the truly positive items, the share that were missed. It is 1 − recall.",
        misleads="It is 0 for a system that always predicts positive.",
        sklearn="1 - recall_score(gold, predicted)",
    ),
    Rate(
        key="npv",
        name="Negative predictive value",
        abbreviation="NPV",
        aliases=("NPV",),
        numerator={"tn": 1},
        denominator={"tn": 1, "fn": 1},
        undefined_when="no item was predicted negative",
        meaning="Of the items predicted negative, the share that are truly negative.",
        misleads="If positives are rare, even guessing gives a high value: about 1 − prevalence.",
        sklearn="precision_score(gold, predicted, pos_label=0)",
    ),
    Rate(
        key="prevalence",
        name="Prevalence",
        aliases=("base rate", "prior"),
        numerator={"tp": 1, "fn": 1},
        denominator=_EVERY_CELL,
        undefined_when=NO_ITEMS,
        better=None,
        meaning="The share of all items that are truly positive. It describes the data, not the "
        "system.",
        misleads="Positives are often more common in a test set than in real use.",
        sklearn="numpy.mean(gold)",
    ),
    Rate(
        key="f1",
        name="F1",
        keeps_capital=True,
        takes_article=False,
        aliases=("F-measure", "F-score", "Dice coefficient"),
        numerator={"tp": 2},
        denominator={"tp": 2, "fp": 1, "fn": 1},
        undefined_when=_ONLY_TRUE_NEGATIVES,
        other_forms=(2 * _PRECISION.term * _RECALL.term / (_PRECISION.term + _RECALL.term),),
        meaning="The harmonic mean of precision and recall. It is high only if both are high.",
        misleads="It ignores true negatives. A miss and a false alarm count the same.",
        sklearn="f1_score(gold, predicted)",
    ),
)

RATES: Mapping[str, Rate] = MappingProxyType({rate.key: rate for rate in _RATES})

_N = TP + FP + FN + TN
_CHANCE = Named(
    "chance", (TP + FN) / _N * (TP + FP) / _N + (TN + FP) / _N * (TN + FN) / _N, NO_ITEMS
)

_OTHERS = (
    CountsMetric(
        key="balanced_accuracy",
        name="Balanced accuracy",
        formula=(RATES["recall"].term + RATES["specificity"].term) / 2,
        undefined_when="one of the two classes has no items",
        of_matrix=steps.macro(RATES["recall"]),
        meaning="Each class has a recall, and this is their mean. A small class counts as much as "
        "a large one.",
        misleads="It can be high even if almost every positive prediction is a false alarm.",
        sklearn="balanced_accuracy_score(gold, predicted)",
    ),
    CountsMetric(
        key="mcc",
        name="Matthews correlation",
        abbreviation="MCC",
        keeps_capital=True,
        formula=(TP * TN - FP * FN) / Root((TP + FP) * (TP + FN) * (TN + FP) * (TN + FN)),
        undefined_when="the true labels or the predictions have only one class",
        of_matrix=steps.MCC,
        aliases=("MCC", "phi coefficient"),
        range=(-1, 1),
        meaning="The correlation between the true classes and the predicted classes. Guessing "
        "gives about 0.",
        misleads="It does not show which kind of error was made. If a class is very small, a few "
        "items can change it a lot.",
        sklearn="matthews_corrcoef(gold, predicted)",
    ),
    CountsMetric(
        key="kappa",
        name="Cohen's kappa",
        abbreviation="Kappa",
        keeps_capital=True,
        takes_article=False,
        formula=steps.kappa_formula(RATES["accuracy"].term, _CHANCE),
        undefined_when=ONE_SHARED_CLASS,
        of_matrix=steps.KAPPA,
        aliases=("κ",),
        range=(-1, 1),
        meaning="It compares accuracy with chance: 0 is as good as chance, and 1 is perfect. "
        "Chance is the expected accuracy of guessing with the same totals.",
        misleads="It depends on how common each class is. So it is hard to compare between "
        "datasets.",
        sklearn="cohen_kappa_score(gold, predicted)",
    ),
    Metric(
        key="roc_auc",
        name="AUC",
        keeps_capital=True,
        of_sweep=steps.ROC_AUC,
        aliases=("area under the ROC curve", "AUROC", "c-statistic"),
        meaning="The area under the ROC curve. Take every pair of one positive and one negative "
        "item. AUC is the share of pairs in which the positive has the higher score. A tie counts "
        "as half.",
        misleads="It measures the order of the scores, not the result at one threshold. If "
        "positives are rare, AUC can be high while precision is low.",
        sklearn="roc_auc_score(gold, scores)",
    ),
    Metric(
        key="average_precision",
        name="Average precision",
        of_sweep=steps.AVERAGE_PRECISION,
        aliases=("AP", "area under the precision-recall curve", "AUPRC"),
        meaning="Lower the threshold step by step. For each positive item, take the precision "
        "when that item is first found. Average precision is the mean of these values.",
        misleads="For random scores it is close to the prevalence. So it is hard to compare "
        "between datasets.",
        sklearn="average_precision_score(gold, scores)",
    ),
    Metric(
        key="brier",
        name="Brier score",
        keeps_capital=True,
        of_sweep=steps.BRIER,
        better="lower",
        meaning="For each item, square the difference between its score and its true class (1 or "
        "0). The Brier score is the mean of these squares.",
        misleads="It measures calibration and ranking together. If positives are rare, a system "
        "that gives only low scores looks good.",
        sklearn="brier_score_loss(gold, scores)",
    ),
    Metric(
        key="log_loss",
        name="Log loss",
        of_sweep=steps.LOG_LOSS,
        aliases=("cross-entropy",),
        range=(0, math.inf),
        better="lower",
        meaning="For each item, take the probability p that the system gave to its true class. "
        "Log loss is the mean of −ln(p).",
        misleads="One very confident mistake can count more than all the other items together.",
        sklearn="log_loss(gold, scores, labels=[0, 1])",
    ),
)

_AVERAGING = {
    "macro": (
        steps.macro,
        "The mean of the {} of each class. Every class counts the same.",
        "One very small class can change it a lot.",
    ),
    "micro": (
        steps.micro,
        "Add up the counts of all classes, then calculate {}. Every item counts the same.",
        "If each item has one class, it equals accuracy. It depends mostly on the large classes.",
    ),
    "weighted": (
        steps.weighted,
        "A weighted mean of the {} of each class. A class's weight is the number of items that "
        "truly belong to it.",
        "It stays almost the same even if the system gets a small class completely wrong.",
    ),
}

_AVERAGES = tuple(
    Metric(
        key=f"{way}_{rate.key}",
        name=f"{way.capitalize()} {rate.name_in_sentence}",
        of_matrix=steps_for(rate),
        meaning=meaning.format(rate.name_in_sentence),
        misleads=misleads,
        sklearn=f'{rate.key}_score(gold, predicted, average="{way}")',
    )
    for way, (steps_for, meaning, misleads) in _AVERAGING.items()
    for rate in (RATES["precision"], RATES["recall"], RATES["f1"])
)

METRICS: Mapping[str, Metric] = MappingProxyType(
    {metric.key: metric for metric in (*_RATES, *_OTHERS, *_AVERAGES)}
)
# Those that are attributes of Counts, of ConfusionMatrix and of Sweep.
COUNTS_METRICS: Mapping[str, CountsMetric] = MappingProxyType(
    {key: metric for key, metric in METRICS.items() if isinstance(metric, CountsMetric)}
)
MATRIX_METRICS: Mapping[str, Metric] = MappingProxyType(
    {key: metric for key, metric in METRICS.items() if metric.of_matrix}
)
SWEEP_METRICS: Mapping[str, Metric] = MappingProxyType(
    {key: metric for key, metric in METRICS.items() if metric.of_sweep}
)

_WEIGHTED_HITS = times(Operation("+", (1, "β²")), TP)
# For any β, and so to be shown and not computed.
F_BETA_IN_COUNTS = _WEIGHTED_HITS / plus(_WEIGHTED_HITS, FP, times("β²", FN))


def _f_beta_in_rates(beta_squared: Fraction) -> Operation:
    weight, precision, recall = Named("β²", beta_squared, ""), _PRECISION.term, _RECALL.term
    return times(Operation("+", (1, weight)), precision, recall) / (weight * precision + recall)


def f_beta_rate(beta: float | Fraction) -> Rate:
    """Fβ = (1+β²)PR / (β²P+R) in its count form, scaled to whole weights."""
    if not (math.isfinite(beta) and beta > 0):
        raise ValueError(f"beta must be a positive number, not {beta}.")
    # By way of its digits, so that 0.1 is one tenth and not the nearest binary fraction.
    miss, alarm = (Fraction(str(beta)) ** 2).as_integer_ratio()
    return Rate(
        key="f_beta",
        name=f"F{float(beta):g}",
        keeps_capital=True,
        takes_article=False,
        numerator={"tp": miss + alarm},
        denominator={"tp": miss + alarm, "fp": alarm, "fn": miss},
        undefined_when=_ONLY_TRUE_NEGATIVES,
        other_forms=(_f_beta_in_rates(Fraction(miss, alarm)),),
        meaning="A weighted harmonic mean of precision and recall. If β is above 1, recall counts "
        "more. If β is below 1, precision counts more.",
        misleads="It ignores true negatives. Also, β is not a ratio of costs. In the formula, one "
        "miss counts as much as β² false alarms.",
        sklearn=f"fbeta_score(gold, predicted, beta={float(beta):g})",
    )


def as_rate(rate: str | Rate) -> Rate:
    if isinstance(rate, Rate):
        return rate
    if rate not in RATES:
        raise ValueError(f"{rate!r} is not a rate. The rates are {', '.join(RATES)}.")
    return RATES[rate]


def matrix_steps(metric: str | Metric) -> MatrixSteps:
    record = metric if isinstance(metric, Metric) else METRICS.get(metric)
    if record is None or record.of_matrix is None:
        raise ValueError(
            f"{record.key if record else metric!r} is not a metric of a whole matrix. Those are "
            f"{', '.join(MATRIX_METRICS)}. For one class against the rest, name it as positive."
        )
    return record.of_matrix


def as_counts_metric(metric: str | CountsMetric) -> CountsMetric:
    if isinstance(metric, CountsMetric):
        return metric
    if metric not in COUNTS_METRICS:
        known = ", ".join(COUNTS_METRICS)
        raise ValueError(f"{metric!r} is not a metric of the four counts. Those are {known}.")
    return COUNTS_METRICS[metric]
