import pytest

from evallab.worksheets import SheetError, Verdict, freeze, mark
from evallab.worksheets.loading.library import sheet_from_argument
from tests.worksheets.samples import HANDOUT_A, small_sheet

BY_GROUPS = 'ask = "mcnemar", groups = ["a", "b"]'


def groups(a, b):
    return f'kind = "groups", sizes = {{ a = {a}, b = {b} }}'


@pytest.mark.parametrize(("a", "b", "p"), [(10, 11, "1"), (3, 3, "1"), (0, 5, "1/16"), (1, 0, "1")])
def test_the_most_and_least_even_splits(a, b, p):
    variant = freeze(small_sheet(BY_GROUPS, data=groups(a, b)))
    (name,) = variant.keys
    assert mark(variant, {name: p})[name].verdict is Verdict.RIGHT


@pytest.mark.parametrize(
    ("question", "data", "cause"),
    [
        (BY_GROUPS, groups(150, 86), "236 items on which only one"),
        (BY_GROUPS, HANDOUT_A, "two different groups"),
        ('ask = "mcnemar", groups = ["a", "c"]', groups(1, 2), "group"),
        ('ask = "mcnemar"', HANDOUT_A, "labels of two systems"),
        ('ask = "mean", metric = "f1"', HANDOUT_A, "one for each fold"),
    ],
)
def test_unsuitable_data_is_refused_with_the_cause(question, data, cause):
    with pytest.raises(SheetError, match=cause):
        freeze(small_sheet(question, data=data))


def test_the_folds_sum_is_named_and_not_taken_for_a_percentage():
    # The sheet's four folds average 0.78.
    variant, name = freeze(sheet_from_argument("cross-validation")), "folds.mean-accuracy"
    assert "adds up the values. Now divide by 4." in mark(variant, {name: "3.12"})[name].message
