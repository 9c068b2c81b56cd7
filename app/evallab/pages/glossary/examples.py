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
    "true_class": Example("A person read the message and said that it is spam.", "classes"),
    "prediction": Example("The filter says that the message is spam.", "classes"),
    "positive": Example("A spam filter looks for spam, so spam is positive.", _INBOX),
    "negative": Example("For a spam filter, a message from a friend is negative.", _INBOX),
    "flag": Example("The filter flags a message: it marks the message as spam.", _INBOX),
    "confusion_matrix": Example("Two classes give four counts, one for each outcome.", "matrix"),
    "totals": Example(
        "The row totals add up to the number of items. The column totals do too.", "matrix"
    ),
    "metric": Example("Accuracy, precision and recall are metrics.", "matrix"),
    "undefined": Example(
        "If nothing is predicted positive, precision is 0/0.", "matrix?tp=0&fp=0&fn=20&tn=80"
    ),
    "tp": Example("Spam goes to the spam folder.", "matrix"),
    "fp": Example("A friend's message goes to the spam folder.", "matrix"),
    "fn": Example("Spam stays in the inbox.", "matrix"),
    "tn": Example("A friend's message stays in the inbox.", "matrix"),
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
    "score": Example(
        "A score is not always a probability. The result of a blood test is a score too.", _INBOX
    ),
    "threshold": Example(
        "With a lower threshold, recall and the number of false alarms rise or stay the same.",
        _INBOX,
    ),
    "roc_space": Example("A classifier that guesses at random is close to the diagonal.", "matrix"),
    "roc_curve": Example(
        "At (0, 0), no item is predicted positive. At (1, 1), every item is.",
        "threshold",
    ),
    "pr_curve": Example(
        "This curve gets lower when positives are rarer. The ROC curve does not.",
        "compare?data=fraud",
    ),
    "baseline": Example(
        "A baseline says that every German word with a capital letter is a noun.",
        "baselines?at=nouns",
    ),
    "majority_baseline": Example(
        "If 9 of 10 items are negative, always predicting negative has accuracy 0.9.",
        "baselines?at=balance",
    ),
    "base_rate": Example(
        "The same test has a lower precision if the illness is rarer.", "base-rates"
    ),
    "cost": Example(
        "After a missed fraud, the money is lost. A false alarm costs only a phone call.", "costs"
    ),
    "harmonic_mean": Example(
        "The harmonic mean of 0.9 and 0.1 is 0.18. Their ordinary mean is 0.5.", "f-scores"
    ),
    "one_against_rest": Example(
        "The digit 7 is positive, and all other digits are negative.", "classes?data=digits&class=7"
    ),
    "macro_average": Example(
        "Macro F1 is the mean of each class's F1. It is not calculated from macro precision and "
        "macro recall.",
        "classes?data=poems",
    ),
    "micro_average": Example("Large classes have the most effect on it.", "classes?data=poems"),
    "weighted_average": Example("Weighted recall equals accuracy.", "classes?data=poems"),
    "training_data": Example(
        "A result on these items makes the classifier look too good.", "train-test"
    ),
    "reference_data": Example(
        "An expert has read 1,000 messages, and has labelled each one.", "glossary?at=ways"
    ),
    "intrinsic": Example("We count how many spam messages a filter finds.", "glossary?at=ways"),
    "extrinsic": Example("We count how many users keep their mail app.", "glossary?at=ways"),
    "test_data": Example(
        "They are like an exam with questions that nobody has seen before.", "train-test"
    ),
    "validation_data": Example("They are like a practice exam.", "train-test?at=validation"),
    "cross_validation": Example(
        "With 5 folds, we train five models. Each learns from 4/5 of the items.",
        "train-test?at=folds",
    ),
    "fold": Example(
        "With 1,000 items and 5 folds, each fold has 200 items.", "train-test?at=folds"
    ),
    "bootstrap": Example(
        "Draw 100 times from 100 reviews. Some are drawn twice or more. About a third are never "
        "drawn.",
        "compare?data=reviews&at=luck",
    ),
    "mcnemar": Example(
        "Only system A is correct on 9 items, and only B on 1 item. Then p is 22/1024.",
        "compare?data=reviews&at=luck",
    ),
    "calibration": Example(
        "Take the days with a rain forecast of 80%. It should rain on 8 of 10 such days.",
        "calibration",
    ),
    "reliability_diagram": Example(
        "If a dot is below the diagonal, the scores are too high.", "calibration"
    ),
    "group": Example(
        "With the same threshold, young people can get more false alarms than older people.",
        "groups",
    ),
    "overfitting": Example(
        "A deep decision tree memorises its training items.", "train-test?depth=20"
    ),
    "confidence_interval": Example(
        "With four times as many items, the interval is about half as wide.", "compare"
    ),
    "leakage": Example(
        "Someone uses the test items to choose the depth of a tree.",
        "train-test?choose=test&at=validation",
    ),
    "stratified": Example("With 50 frauds and 5 folds, each fold gets 10.", ""),
    "wilson": Example(
        "If 0 of 20 items are correct, the 95% interval is 0 to 0.161.", "train-test?at=splits"
    ),
    "standard_error": Example(
        "For accuracy 0.8 on 100 items, it is √(0.8 · 0.2/100) = 0.04.", "train-test?at=splits"
    ),
    "null_hypothesis": Example(
        "McNemar's test assumes that each system is equally likely to be the only correct one.",
        "compare?data=reviews&at=luck",
    ),
    "p_value": Example(
        "A large p-value does not show that two systems are equally good.", "compare"
    ),
}
