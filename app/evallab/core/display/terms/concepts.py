"""The terms that are not metrics, by topic."""

from evallab.core.display.notation import CELL_NAMES, TRUTH_ROWS
from evallab.core.display.terms.term import Term, in_any_notation


def _with_plurals(*nouns: str) -> tuple[str, ...]:
    return tuple(form for noun in nouns for form in (noun, f"{noun}s"))


def _noun(key: str, name: str, definition: str, *, is_ambiguous: bool = False) -> Term:
    """A term that is written only as its name, in the singular or the plural."""
    spellings = _with_plurals(name.lower())
    return Term(key, name, spellings, definition, ambiguous=spellings if is_ambiguous else ())


def _cell(key: str, spellings: tuple[str, ...], definition: str, *ambiguous: str) -> Term:
    name = CELL_NAMES[key]
    spellings = (*_with_plurals(name), *spellings)
    symbols = in_any_notation(key.upper(), key)
    return Term(key, name.capitalize(), spellings, definition, symbols, ambiguous)


BASICS = (
    _noun(
        "classifier",
        "Classifier",
        "A program, test or rule that puts each item into a class, such as spam or not spam. We "
        "also call it a system.",
    ),
    _noun(
        "item",
        "Item",
        "One thing that the classifier sorts, such as a message, a payment or a patient.",
        is_ambiguous=True,
    ),
    Term(
        "class",
        "Class",
        ("class", "classes"),
        "A group that an item can belong to, such as spam or not spam.",
        ambiguous=("class", "classes"),
    ),
    Term(
        "true_class",
        "True class",
        ("true class", "true classes", "gold standard", "gold", "ground truth"),
        "The class that an item really belongs to. Together, these correct answers are called the "
        "gold standard.",
        ambiguous=("gold",),
    ),
    Term(
        "prediction",
        "Prediction",
        (*_with_plurals("prediction"), "predicted", "system output"),
        "The class that the classifier gives to an item. It can be correct or wrong.",
        ambiguous=(*_with_plurals("prediction"), "predicted"),
    ),
    Term(
        "positive",
        "Positive",
        _with_plurals("positive"),
        "An item is positive if it is what we look for, such as spam or an illness. It does not "
        "mean good.",
        ambiguous=("positive",),
    ),
    Term(
        "negative",
        "Negative",
        _with_plurals("negative"),
        "An item is negative if it is not what we look for, such as a normal message or a healthy "
        "person.",
        ambiguous=("negative",),
    ),
    Term(
        "flag",
        "Flag",
        ("flag", "flags", "flagged", "flagging", "unflagged"),
        "To flag an item is to predict that it is positive. This prediction can be correct or "
        "wrong.",
    ),
    Term(
        "confusion_matrix",
        "Confusion matrix",
        ("confusion matrix", "confusion matrices"),
        "A table that counts the items by their true class and their predicted class.",
    ),
    Term(
        "totals",
        "Totals",
        (*_with_plurals("row total", "column total"), "totals"),
        "The sums of the rows and columns of a confusion matrix. They say how many items are "
        "truly in each class, and how many were predicted as each class.",
        {TRUTH_ROWS.key: ("N", "P", "N*", "P*")},
        ambiguous=("N", "P", "totals"),
        of_symbol={
            "N": "How many items are truly negative: TN + FP. The prediction does not matter.",
            "P": "How many items are truly positive: FN + TP. The prediction does not matter.",
            "N*": "How many items were predicted negative: TN + FN. Some of them can be wrong.",
            "P*": "How many items were predicted positive: FP + TP. Some of them can be wrong.",
        },
    ),
    _noun(
        "metric",
        "Metric",
        "A number that measures how well a classifier works, in one particular way.",
        is_ambiguous=True,
    ),
    Term(
        "undefined",
        "Undefined",
        ("undefined",),
        "It has no value, because you would have to divide by 0. This is not the same as 0.",
    ),
)

OUTCOMES = (
    _cell("tp", (), "A hit: the item is truly positive, and it was predicted positive."),
    _cell(
        "fp",
        _with_plurals("false alarm"),
        "A false alarm: the item is truly negative, but it was predicted positive.",
    ),
    _cell(
        "fn",
        ("miss", "a miss", "misses"),
        "A miss: the item is truly positive, but it was predicted negative.",
        "miss",
    ),
    _cell(
        "tn",
        _with_plurals("correct rejection"),
        "A correct rejection: the item is truly negative, and it was predicted negative.",
    ),
)

SCORING = (
    Term(
        "conditional_probability",
        "Conditional probability",
        ("conditional probability", "conditional probabilities"),
        "A probability in which we count only some of the cases. For P(A | B), take only the "
        "cases where B is true. Then find the share of them where A is true too.",
    ),
    Term(
        "naive_bayes",
        "Naive Bayes",
        ("naive bayes", "naïve bayes"),
        "A classifier that learns by counting words. For each class, it multiplies the prior by "
        "the probability of each word. It is “naive” because it looks at each word alone.",
    ),
    Term(
        "prior",
        "Prior",
        (*_with_plurals("prior"), "prior probability"),
        "The probability of a class before we look at the item. Naive Bayes uses the share of "
        "that class in the training data.",
        ambiguous=("prior",),
    ),
    Term(
        "smoothing",
        "Smoothing",
        ("smoothing", "add-one smoothing", "laplace smoothing"),
        "Adding 1 to every word count, so that no word has the probability 0. One 0 would make "
        "the whole product 0.",
    ),
)

RANKING = (
    _noun(
        "score",
        "Score",
        "A number that a classifier gives to an item. A higher score means that the item looks "
        "more like a positive.",
        is_ambiguous=True,
    ),
    _noun(
        "threshold",
        "Threshold",
        "The score at which the prediction changes. An item is predicted positive if its score is "
        "equal to the threshold or higher.",
    ),
    Term(
        "roc_space",
        "ROC space",
        ("roc space", *_with_plurals("roc point")),
        "A chart that shows a classifier as one point. The x-axis is the false positive rate, and "
        "the y-axis is recall. The top left corner is perfect.",
    ),
    Term(
        "roc_curve",
        "ROC curve",
        _with_plurals("roc curve"),
        "A line with one point for each threshold. The x-axis is the false positive rate, and the "
        "y-axis is recall.",
        in_any_notation("ROC"),
    ),
    Term(
        "pr_curve",
        "Precision-recall curve",
        _with_plurals("precision-recall curve", "precision–recall curve", "pr curve"),
        "A line with one point for each threshold. The x-axis is recall, and the y-axis is "
        "precision.",
    ),
)

JUDGING = (
    _noun(
        "baseline",
        "Baseline",
        "A simple rule that we compare a classifier with. A useful classifier must be better than "
        "the baseline.",
    ),
    _noun(
        "majority_baseline",
        "Majority baseline",
        "A rule that ignores the item. It always predicts the most common class.",
    ),
    _noun(
        "base_rate",
        "Base rate",
        "The share of all items that are truly positive. It is also called prevalence.",
    ),
    _noun(
        "cost",
        "Cost",
        "The harm that one error causes. A miss and a false alarm usually have different costs.",
        is_ambiguous=True,
    ),
)

AVERAGING = (
    _noun(
        "harmonic_mean",
        "Harmonic mean",
        "An average of two numbers that is closer to the smaller one. For a and b, it is 2·a·b/(a "
        "+ b).",
    ),
    Term(
        "one_against_rest",
        "One against the rest",
        ("one against the rest", "against the rest", "one-vs-rest"),
        "We call one class positive, and all other classes negative. Then there are four counts "
        "again.",
    ),
    Term(
        "macro_average",
        "Macro average",
        (*_with_plurals("macro average"), "macro"),
        "Calculate the metric for each class, and then take the mean. Every class is equally "
        "important.",
    ),
    Term(
        "micro_average",
        "Micro average",
        (*_with_plurals("micro average"), "micro"),
        "Add up the counts of all classes, and then calculate the metric once. Every item is "
        "equally important.",
    ),
    _noun(
        "weighted_average",
        "Weighted average",
        "Calculate the metric for each class, and then take a mean. A class with more items gets "
        "more weight.",
    ),
)

TESTING = (
    Term(
        "reference_data",
        "Reference data",
        ("reference data",),
        "Items for which a person has written down the true class.",
    ),
    Term(
        "intrinsic",
        "Intrinsic evaluation",
        ("intrinsic",),
        "A test that compares the output of a system with reference data.",
    ),
    Term(
        "extrinsic",
        "Extrinsic evaluation",
        ("extrinsic",),
        "A test that puts a system into an application, and measures if the application gets "
        "better.",
    ),
    Term(
        "training_data",
        "Training data",
        ("training data", *_with_plurals("training set", "training item")),
        "The items that a classifier learns from. It sees their true classes.",
    ),
    Term(
        "test_data",
        "Test data",
        ("test data", *_with_plurals("test set", "test item")),
        "Items that are not used for learning or for choosing settings. They show how well a "
        "classifier works on new items.",
    ),
    Term(
        "validation_data",
        "Validation data",
        ("validation data", *_with_plurals("validation set", "validation item")),
        "Items that are used only to choose settings, such as the threshold. Then the test data "
        "are not needed for this.",
    ),
    Term(
        "overfitting",
        "Overfitting",
        ("overfitting", "overfit", "overfits", "overfitted"),
        "The classifier learns details that are in the training data only by chance. It then "
        "works well on these items, but worse on new items.",
    ),
    Term(
        "leakage",
        "Leakage",
        ("leakage",),
        "Training or choosing settings uses information that is not available in real use, such "
        "as the test items. The test result then looks too good.",
    ),
    Term(
        "cross_validation",
        "Cross-validation",
        ("cross-validation", "cross validation", "cross-validated"),
        "Split the items into k equal parts. Test on one part, and train a new model on the other "
        "parts. Do this for each part, so every item is tested exactly once.",
    ),
    Term(
        "fold",
        "Fold",
        _with_plurals("fold", "test fold"),
        "One of the k parts in cross-validation. It is the test data in one round, and training "
        "data in all other rounds.",
        ambiguous=_with_plurals("fold"),
    ),
    Term(
        "stratified",
        "Stratified split",
        ("stratified",),
        "A split in which each class has about the same share in every part. So no part gets too "
        "few items of a rare class by chance.",
    ),
    Term(
        "bootstrap",
        "Bootstrap",
        ("bootstrap", "bootstrapping", "resampling", "resampled", *_with_plurals("resample")),
        "Make many new test sets from your test set, by drawing items at random. An item can be "
        "drawn more than once. The results show how much can change by chance.",
    ),
    Term(
        "mcnemar",
        "McNemar's test",
        ("mcnemar's test", "mcnemar's exact test"),
        "A test that compares two systems. It uses the items where only one system is correct. It "
        "asks: how often would a fair coin divide these items so unevenly, or even more unevenly?",
    ),
    Term(
        "confidence_interval",
        "Confidence interval",
        _with_plurals("confidence interval", "95% interval"),
        "A range that shows how uncertain a result is, because other test items would give "
        "another result. For about 95 of 100 test sets, the 95% interval contains the true value.",
    ),
    Term(
        "wilson",
        "Wilson interval",
        ("wilson interval", "wilson intervals"),
        "A confidence interval for a share, such as accuracy or recall. It always stays between 0 "
        "and 1. It is wider than 0 even if every item is correct.",
    ),
    _noun(
        "standard_error",
        "Standard error",
        "How much a result typically changes between test sets: its standard deviation. With many "
        "items, a 95% interval is about the result plus or minus two standard errors.",
    ),
    Term(
        "null_hypothesis",
        "Null hypothesis",
        ("null hypothesis",),
        "What a statistical test assumes at the start, for example that two systems are equally "
        "good. A small p-value is evidence against it. A large p-value does not prove it.",
    ),
    _noun(
        "p_value",
        "p-value",
        "Assume that two systems are equally good. The p-value says how often we would see a "
        "difference at least this large, only by chance. It is not the probability that they are "
        "equally good.",
    ),
)

CALIBRATION = (
    Term(
        "calibration",
        "Calibration",
        ("calibration", "calibrated", "miscalibrated"),
        "Scores are calibrated if we can read them as probabilities. Of the items with the score "
        "0.8, about 80% should be truly positive.",
    ),
    Term(
        "reliability_diagram",
        "Reliability diagram",
        _with_plurals("reliability diagram", "calibration curve"),
        "A chart that groups items with similar scores into bins. For each bin, it compares the "
        "mean score with the share of positives. Calibrated scores are on the diagonal.",
    ),
    Term(
        "group",
        "Results by group",
        ("results by group", *_with_plurals("subgroup")),
        "The same metrics, calculated for each group of items, such as an age group. One number "
        "for all items can hide that some groups get more errors.",
    ),
)

CONCEPTS = (*BASICS, *OUTCOMES, *SCORING, *RANKING, *JUDGING, *AVERAGING, *TESTING, *CALIBRATION)
