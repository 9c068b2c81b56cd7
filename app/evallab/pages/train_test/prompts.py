"""Things to try, with their answers worked out."""

from functools import cache

from evallab.core.data.reference import TrainTestRuns, fold_scores, train_test_runs
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.pages.train_test.choosing import average_outcome
from evallab.pages.train_test.data import average, setting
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
        "For the card holders, choose the depth on the test items instead of the validation "
        "items. The reported score rises. Did you get a better tree?",
        f"train-test?data=credit-default&choose=validation&choose_size={size}&at=validation",
        f"There is no sign of it. On average you would report {test['test']} instead of "
        f"{validation['test']}, but on new items the trees score {test['unused']} and "
        f"{validation['unused']}, a gap well within the luck of the splits. Picking the best "
        "of many test scores picks good luck too, and that does not carry over.",
    )


def _folds() -> Prompt:
    k = 10
    found = rounds(fold_scores("credit-default")[k, _DEPTH])
    return Prompt(
        f"Step through all {k} folds. How many trees are grown, how often is each item tested, and "
        "which number would you report?",
        f"train-test?data=credit-default&k={k}&fold=1&fold_depth={_DEPTH}&at=folds",
        f"{k} trees. Each item is tested once, and learnt from {k - 1} times. Report the mean, "
        f"{found['mean']}, with the spread: single folds run from {' to '.join(found['range'])}, "
        "so the best fold would flatter.",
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
            f"For the card holders, drag the depth from {shallowest} to {deepest}. Which depth "
            "looks best on the training items, and which on the test items?",
            f"train-test?data=credit-default&depth={shallowest}&size={_SIZE}",
            f"On average, depth {deepest} scores {decimal(trained)} on its training items, but "
            f"only {_tested(credit, deepest)} on the test items, where depth {best} scores "
            f"{_tested(credit, best)}. That is overfitting: the deep tree has learnt accidents of "
            "its training items that new items do not share.",
        ),
        Prompt(
            f"Test on only {fewest} card holders, and step through the splits. "
            "How good, and how bad, could you make the same method look?",
            f"train-test?data=credit-default&depth={_DEPTH}&size={fewest}&at=splits",
            f"Its test accuracy runs from {small}, by the luck of the split alone. With {most} "
            f"test items the same trees run only from {large}. So report the size of the test "
            "set, and never pick the best split.",
        ),
        Prompt(
            "Deep trees do worse on new card holders than shallow ones. "
            "Is that so for handwritten digits too?",
            f"train-test?data=digits&depth={shallowest}&size={_SIZE}",
            f"No. Test accuracy climbs to {_tested(digits, 10)} at depth 10 and levels off, with "
            f"{_tested(digits, deepest)} at depth {deepest}. A gap shows that the training score "
            "flatters, but not that a simpler model would do better.",
        ),
    )


@cache
def later_prompts() -> tuple[Prompt, ...]:
    return _choosing(), _folds()
