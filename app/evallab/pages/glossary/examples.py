"""For each term that is no metric: a case of it, and a link to where it can be seen."""

from typing import NamedTuple


class Example(NamedTuple):
    text: str
    link: str


_INBOX = "threshold?data=inbox"

EXAMPLES = {
    "classifier": Example("A spam filter, a medical test, a program that reads digits.", _INBOX),
    "item": Example("For a spam filter, each message is an item.", _INBOX),
    "class": Example("A program that reads digits has ten classes.", "classes?data=digits"),
    "true_class": Example("A person read the message, and marked it as spam.", "classes"),
    "prediction": Example("The filter says that the message is spam.", "classes"),
    "positive": Example("A spam filter looks for spam, so spam is positive.", _INBOX),
    "negative": Example("To a spam filter, a friend's message is negative.", _INBOX),
    "flag": Example("The filter flags a message by moving it to the spam folder.", _INBOX),
    "confusion_matrix": Example("Two classes give four counts, one for each outcome.", "matrix"),
    "totals": Example("Either pair of totals adds up to the number of items.", "matrix"),
    "metric": Example("Accuracy, precision and recall are three of them.", "matrix"),
    "undefined": Example(
        "If nothing is flagged, precision is 0/0.", "matrix?tp=0&fp=0&fn=20&tn=80"
    ),
    "tp": Example("Spam sent to the spam folder.", "matrix"),
    "fp": Example("A friend's message sent to the spam folder.", "matrix"),
    "fn": Example("Spam left in the inbox.", "matrix"),
    "tn": Example("A friend's message left in the inbox.", "matrix"),
    "conditional_probability": Example(
        "If 7 of 20 spam messages contain a link, P(link | spam) is 7/20.",
        "probability?part=condition",
    ),
    "naive_bayes": Example("“Prize” makes the score go up, and “lunch” makes it go down.", "bayes"),
    "prior": Example("If 2 of 5 training messages are spam, the prior of spam is 2/5.", "bayes"),
    "smoothing": Example(
        "“Lunch” was never seen in spam, but its count there becomes 1.",
        "bayes?model=four-words&text=prize+lunch&word=lunch",
    ),
    "score": Example("It need not be a probability: a lab value is a score too.", _INBOX),
    "threshold": Example("Lowering it never lowers recall, nor removes a false alarm.", _INBOX),
    "roc_space": Example("Blind guessing lies on the diagonal, give or take luck.", "matrix"),
    "roc_curve": Example(
        "It runs from (0, 0), where nothing is flagged, to (1, 1), where everything is.",
        "threshold",
    ),
    "pr_curve": Example(
        "Unlike the ROC curve, it sinks as the positives get rarer.", "compare?data=fraud"
    ),
    "baseline": Example(
        "Calling every German word with a capital letter a noun.", "baselines?at=nouns"
    ),
    "majority_baseline": Example(
        "If 9 items in 10 are negative, never flagging has accuracy 0.9.", "baselines?at=balance"
    ),
    "base_rate": Example(
        "The rarer an illness, the lower the same test's precision.", "base-rates"
    ),
    "cost": Example("A missed fraud loses the payment; a false alarm takes a call.", "costs"),
    "harmonic_mean": Example("Of 0.9 and 0.1 it is 0.18, where the plain mean is 0.5.", "f-scores"),
    "one_against_rest": Example("Sevens against all other digits.", "classes?data=digits&class=7"),
    "macro_average": Example(
        "Macro F1 is the mean of the classes' F1, not the F1 of macro precision and macro recall.",
        "classes?data=poems",
    ),
    "micro_average": Example("The big classes decide it.", "classes?data=poems"),
    "weighted_average": Example("Weighted recall equals accuracy.", "classes?data=poems"),
    "training_data": Example("A result on these items flatters the classifier.", "train-test"),
    "test_data": Example("They are like an exam whose questions nobody has seen.", "train-test"),
    "validation_data": Example("They are like a mock exam.", "train-test?at=validation"),
    "cross_validation": Example(
        "With 5 folds, five models are trained, each on four fifths of the items.",
        "train-test?at=folds",
    ),
    "fold": Example("Of 1,000 items in 5 folds, each fold holds 200.", "train-test?at=folds"),
    "bootstrap": Example(
        "From 100 reviews, draw 100: some come twice, and about a third not at all.",
        "compare?data=reviews&at=luck",
    ),
    "mcnemar": Example(
        "If one system alone is right on 9 items and the other on 1, p is 22/1024.",
        "compare?data=reviews&at=luck",
    ),
    "calibration": Example(
        "It rains on 8 in 10 of the days with a forecast of 80%.", "calibration"
    ),
    "reliability_diagram": Example(
        "A dot below the diagonal means scores that are too high.", "calibration"
    ),
    "group": Example("One threshold can flag more of the young who did pay.", "groups"),
    "overfitting": Example(
        "A deep decision tree memorises its training items.", "train-test?depth=20"
    ),
    "confidence_interval": Example("Four times the items make it about half as wide.", "compare"),
    "leakage": Example(
        "Choosing a tree's depth on the test items.", "train-test?choose=test&at=validation"
    ),
    "stratified": Example("With 50 frauds and 5 folds, each fold gets 10.", ""),
    "wilson": Example(
        "With 0 of 20 right, the 95% interval is 0 to 0.161.", "train-test?at=splits"
    ),
    "standard_error": Example(
        "For accuracy 0.8 on 100 items, it is √(0.8 · 0.2/100) = 0.04.", "train-test?at=splits"
    ),
    "null_hypothesis": Example(
        "In McNemar's test, it is that the coin is fair.", "compare?data=reviews&at=luck"
    ),
    "p_value": Example("A large one does not show that two systems are equally good.", "compare"),
}
