"""Things to try, with their answers worked out."""

from functools import cache

from evallab.core.data.reference import (
    TrainTestRuns,
    average,
    fold_scores,
    spam_runs,
    train_test_runs,
)
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.pages.train_test.choosing import average_outcome
from evallab.pages.train_test.data import setting
from evallab.pages.train_test.folds import rounds

_SIZE, _DEPTH = 200, 8


def _best_depth(table: TrainTestRuns) -> int:
    return max(table.depths, key=lambda depth: float(average(table.runs[depth, _SIZE]).test))


def _tested(table: TrainTestRuns, depth: int) -> str:
    return decimal(average(table.runs[depth, _SIZE]).test)


def _choosing() -> Prompt:
    size = 20
    test, validation = (
        average_outcome("credit-default", size, part) for part in ("test", "validation")
    )
    return Prompt(
        "Choose the depth on the test items, and not on the validation items. On average, the "
        "test accuracy rises. Did you get a better tree?",
        f"train-test?data=credit-default&choose=validation&choose_size={size}&at=choose",
        f"There is no sign of a better tree. On average, you report {test['test']} instead of "
        f"{validation['test']}. But on new items, the accuracies are {test['unused']} and "
        f"{validation['unused']}. That small difference could be luck. When you pick the best of "
        "many test results, you also pick a lucky one. On new items, that luck is gone.",
    )


def _folds() -> Prompt:
    k = 10
    found = rounds(fold_scores("credit-default")[k, _DEPTH])
    return Prompt(
        f"Go through all {k} rounds. How many trees are trained? How often is each item tested? "
        "Which number do you report?",
        f"train-test?data=credit-default&k={k}&fold=1&fold_depth={_DEPTH}&at=folds",
        f"{k} trees are trained. Each item is tested once, and is a training item {k - 1} times. "
        f"Report the mean, {found['mean']}. Also report that single folds go from "
        f"{' to '.join(found['range'])}. Do not report only the best fold, because it is too high.",
    )


@cache
def prompts() -> tuple[Prompt, ...]:
    credit, digits = (train_test_runs()[key] for key in ("credit-default", "digits"))
    shallowest, *_, deepest = credit.depths
    fewest, *_, most = credit.test_sizes
    best, trained = _best_depth(credit), average(credit.runs[deepest, _SIZE]).train
    small, large = (" to ".join(setting(credit.runs[_DEPTH, m])["range"]) for m in (fewest, most))
    return (
        Prompt(
            f"Drag the depth from {shallowest} to {deepest}. Which depth is best on the training "
            "items? Which is best on the test items?",
            f"train-test?data=credit-default&depth={shallowest}&size={_SIZE}",
            f"On the training items, depth {deepest} is best: it scores {decimal(trained)} on "
            f"average. On the test items, it scores only {_tested(credit, deepest)}, and depth "
            f"{best} scores {_tested(credit, best)}. This is overfitting. The deep tree has "
            "learned details of its training items that new items do not have.",
        ),
        Prompt(
            f"Test on only {fewest} card holders, and move through the splits. "
            "What are the highest and the lowest test accuracy?",
            f"train-test?data=credit-default&depth={_DEPTH}&size={fewest}&at=splits",
            f"The test accuracy goes from {small}. The method is the same, and only the split "
            f"changes. With {most} test items, the same trees go only from {large}. So report the "
            "size of your test set, and never pick the best split.",
        ),
        Prompt(
            "On new card holders, deep trees do worse than small trees. "
            "Is this also true for handwritten digits?",
            f"train-test?data=digits&depth={shallowest}&size={_SIZE}",
            f"No. Test accuracy rises to {_tested(digits, 10)} at depth 10. Then it stays about "
            f"the same: {_tested(digits, deepest)} at depth {deepest}. A gap shows that the "
            "training accuracy is too high. It does not show that a simpler model is better.",
        ),
    )


@cache
def spam_prompts() -> tuple[Prompt, ...]:
    runs = spam_runs().runs
    fewest, *_, most = runs
    few, many = average(runs[fewest]), average(runs[most])
    return (
        Prompt(
            f"A spam filter learns from {fewest} messages, and is correct on all of them. "
            "Is it a good filter?",
            f"train-test?data=spam&messages={fewest}",
            f"No. Its training accuracy is {decimal(few.train)}, but its test accuracy is only "
            f"{decimal(few.test)}. That is close to a baseline that never marks a message as "
            "spam. The filter has never seen most of the words in the new messages.",
        ),
        Prompt(
            f"Drag the training messages from {fewest} to {most:,}. The training accuracy falls. "
            "Does the filter get worse?",
            f"train-test?data=spam&messages={fewest}",
            f"No, it gets better. Training accuracy falls to {decimal(many.train)}, because the "
            "filter cannot memorise so many messages. Test accuracy rises to "
            f"{decimal(many.test)}, so the gap gets small. "
            "Only the test accuracy tells you how good the filter is.",
        ),
    )


@cache
def later_prompts() -> tuple[Prompt, ...]:
    return _choosing(), _folds(), spam_prompts()[0]
