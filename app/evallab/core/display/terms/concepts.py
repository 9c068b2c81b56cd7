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
        "One of the things being sorted: a message, a payment, a patient.",
        is_ambiguous=True,
    ),
    Term(
        "class",
        "Class",
        ("class", "classes"),
        "One of the groups that items are sorted into, such as spam and not spam.",
        ambiguous=("class", "classes"),
    ),
    Term(
        "true_class",
        "True class",
        ("true class", "true classes", "gold standard", "gold", "ground truth"),
        "The class that an item really belongs to. All these right answers are the gold standard.",
        ambiguous=("gold",),
    ),
    Term(
        "prediction",
        "Prediction",
        (*_with_plurals("prediction"), "predicted", "system output"),
        "The class that the classifier gives an item. It may be right or wrong.",
        ambiguous=(*_with_plurals("prediction"), "predicted"),
    ),
    Term(
        "positive",
        "Positive",
        _with_plurals("positive"),
        "Of the class that we are looking for, such as spam or illness. It does not mean good.",
        ambiguous=("positive",),
    ),
    Term(
        "negative",
        "Negative",
        _with_plurals("negative"),
        "Not of the class that we are looking for: an ordinary message, a healthy person.",
        ambiguous=("negative",),
    ),
    Term(
        "flag",
        "Flag",
        ("flag", "flags", "flagged", "flagging", "unflagged"),
        "To flag an item is to predict that it is positive, rightly or wrongly.",
    ),
    Term(
        "confusion_matrix",
        "Confusion matrix",
        ("confusion matrix", "confusion matrices"),
        "A table that counts the items for each pairing of true class and predicted class.",
    ),
    Term(
        "totals",
        "Totals",
        (*_with_plurals("row total", "column total"), "totals"),
        "The sums of a confusion matrix's rows and columns: how many items truly belong to each "
        "class, and how many were predicted to.",
        {TRUTH_ROWS.key: ("N", "P", "N*", "P*")},
        ambiguous=("N", "P"),
        of_symbol={
            "N": "How many items are truly negative, whatever was predicted: TN + FP.",
            "P": "How many items are truly positive, whatever was predicted: FN + TP.",
            "N*": "How many items were predicted negative, rightly or wrongly: TN + FN.",
            "P*": "How many items were predicted positive, rightly or wrongly: FP + TP.",
        },
    ),
    _noun(
        "metric",
        "Metric",
        "A number that sums up one side of how well a classifier does.",
        is_ambiguous=True,
    ),
    Term(
        "undefined",
        "Undefined",
        ("undefined",),
        "Without a value, because working it out would divide by 0. It is not zero.",
    ),
)

OUTCOMES = (
    _cell("tp", (), "A hit: an item that is truly positive, and was flagged."),
    _cell(
        "fp",
        _with_plurals("false alarm"),
        "A false alarm: an item that is truly negative, but was flagged.",
    ),
    _cell(
        "fn",
        ("miss", "a miss", "misses"),
        "A miss: an item that is truly positive, but was not flagged.",
        "miss",
    ),
    _cell(
        "tn",
        _with_plurals("correct rejection"),
        "A correct rejection: an item that is truly negative, and was not flagged.",
    ),
)

SCORING = (
    Term(
        "conditional_probability",
        "Conditional probability",
        ("conditional probability", "conditional probabilities"),
        "A probability among only the cases that meet a condition. P(A | B) means: of the cases "
        "where B is true, the share where A is true too.",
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
        "A number that a classifier gives an item: the higher, the more it looks like a positive.",
        is_ambiguous=True,
    ),
    _noun(
        "threshold",
        "Threshold",
        "The line drawn through the scores: an item is flagged if its score is at or above it.",
    ),
    Term(
        "roc_space",
        "ROC space",
        ("roc space", *_with_plurals("roc point")),
        "A square in which a classifier is one point: its false positive rate across, its recall "
        "up. The top left corner is perfect.",
    ),
    Term(
        "roc_curve",
        "ROC curve",
        _with_plurals("roc curve"),
        "The line that recall (up) and the false positive rate (across) trace as the threshold "
        "falls from above every score to below them all.",
        in_any_notation("ROC"),
    ),
    Term(
        "pr_curve",
        "Precision-recall curve",
        _with_plurals("precision-recall curve", "precision–recall curve", "pr curve"),
        "Precision (up) against recall (across), with one point for each threshold.",
    ),
)

JUDGING = (
    _noun(
        "baseline",
        "Baseline",
        "A simple rule to compare with. A classifier has to beat it to be worth having.",
    ),
    _noun(
        "majority_baseline",
        "Majority baseline",
        "The rule that ignores the item and always answers with the most common class.",
    ),
    _noun(
        "base_rate",
        "Base rate",
        "How common the positives are: their share of all items. Also called prevalence.",
    ),
    _noun(
        "cost",
        "Cost",
        "The harm that one error does. A miss and a false alarm seldom cost the same.",
        is_ambiguous=True,
    ),
)

AVERAGING = (
    _noun(
        "harmonic_mean",
        "Harmonic mean",
        "An average that leans towards the smaller of two numbers: twice their product, divided "
        "by their sum.",
    ),
    Term(
        "one_against_rest",
        "One against the rest",
        ("one against the rest", "against the rest", "one-vs-rest"),
        "Taking one class as positive and all others as negative, which leaves four counts again.",
    ),
    Term(
        "macro_average",
        "Macro average",
        (*_with_plurals("macro average"), "macro"),
        "Work out the metric for each class, then take the mean: every class counts the same.",
    ),
    Term(
        "micro_average",
        "Micro average",
        (*_with_plurals("micro average"), "micro"),
        "Add up the classes' counts, then work out the metric once: every item counts the same.",
    ),
    _noun(
        "weighted_average",
        "Weighted average",
        "The mean of the classes' values, in which a class counts by its number of items.",
    ),
)

TESTING = (
    Term(
        "training_data",
        "Training data",
        ("training data", *_with_plurals("training set", "training item")),
        "The items, with their true classes, that a classifier learns from.",
    ),
    Term(
        "test_data",
        "Test data",
        ("test data", *_with_plurals("test set", "test item")),
        "Items kept out of all learning and tuning, to measure how a classifier does on new ones.",
    ),
    Term(
        "validation_data",
        "Validation data",
        ("validation data", *_with_plurals("validation set", "validation item")),
        "Items set aside for choosing settings, such as the threshold, so that the test data stay "
        "unseen.",
    ),
    Term(
        "overfitting",
        "Overfitting",
        ("overfitting", "overfit", "overfits", "overfitted"),
        "Learning the accidents of the training data. The classifier then does well on those "
        "items, and worse on new ones.",
    ),
    Term(
        "leakage",
        "Leakage",
        ("leakage",),
        "Something that will not be known in real use, such as the test items, slips into "
        "training or tuning. The test score then flatters.",
    ),
    Term(
        "cross_validation",
        "Cross-validation",
        ("cross-validation", "cross validation", "cross-validated"),
        "Cut the items into k equal parts. Test on each part in turn, with a model trained afresh "
        "on the others, so that every item is tested exactly once.",
    ),
    _noun(
        "fold",
        "Fold",
        "One of the k parts in cross-validation. It is the test data in one round, and training "
        "data in all the others.",
    ),
    Term(
        "stratified",
        "Stratified split",
        ("stratified",),
        "A split in which every part has about the same share of each class as the whole. No "
        "part then gets too few of a rare class by luck.",
    ),
    Term(
        "bootstrap",
        "Bootstrap",
        ("bootstrap", "bootstrapping", "resampling", "resampled", *_with_plurals("resample")),
        "Make many new test sets by drawing items at random from the one you have, repeats "
        "allowed. How far a result varies among them shows its luck.",
    ),
    Term(
        "mcnemar",
        "McNemar's test",
        ("mcnemar's test", "mcnemar's exact test"),
        "Take the items that only one of two systems gets right, and ask how often a fair coin "
        "would share them out at least as unevenly.",
    ),
    Term(
        "confidence_interval",
        "Confidence interval",
        _with_plurals("confidence interval", "95% interval"),
        "A range that allows for the luck of which items were tested. Over many test sets, about "
        "95 in 100 of the 95% intervals would hold the true value.",
    ),
    Term(
        "wilson",
        "Wilson interval",
        ("wilson interval", "wilson intervals"),
        "A confidence interval for a share, such as accuracy or recall. It stays between 0 and "
        "1, and still has a width when every item is right.",
    ),
    _noun(
        "standard_error",
        "Standard error",
        "How far a result typically strays from one test set to the next: its standard "
        "deviation. With many items, a 95% interval reaches about two of them each way.",
    ),
    Term(
        "null_hypothesis",
        "Null hypothesis",
        ("null hypothesis",),
        "What a test supposes for the sake of argument, such as that two systems are equally "
        "good. A small p-value is evidence against it; a large one does not prove it.",
    ),
    _noun(
        "p_value",
        "p-value",
        "How often luck alone would give a gap at least this large, if the systems were equally "
        "good. It is not the chance that they are.",
    ),
)

CALIBRATION = (
    Term(
        "calibration",
        "Calibration",
        ("calibration", "calibrated", "miscalibrated"),
        "Whether scores can be read as probabilities: of the items that score 0.8, about 80% "
        "should be truly positive.",
    ),
    Term(
        "reliability_diagram",
        "Reliability diagram",
        _with_plurals("reliability diagram", "calibration curve"),
        "The items are sorted into bins by score, and each bin's share of positives is drawn "
        "against its mean score. Calibrated scores lie on the diagonal.",
    ),
    Term(
        "group",
        "Results by group",
        ("results by group", *_with_plurals("subgroup")),
        "The same metrics, worked out for each group of items, such as an age band. One overall "
        "figure can hide that the errors fall unevenly.",
    ),
)

CONCEPTS = (*BASICS, *OUTCOMES, *SCORING, *RANKING, *JUDGING, *AVERAGING, *TESTING, *CALIBRATION)
