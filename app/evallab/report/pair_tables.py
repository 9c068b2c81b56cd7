"""The paired tests as tables, with what they mean."""

from collections.abc import Iterator, Sequence

from evalcore import Undefined
from evallab.core.display.result_table import Entry, Estimate, PValue, ResultTable
from evallab.core.display.significance import ABOUT_METHODS, LEVEL, Method, PairedTest

_ABOUT = {
    Method.MCNEMAR: "The test uses only the items where one system is correct and the other is "
    "wrong. p is how often a fair coin would split these items at least this unevenly. Any scores "
    "are turned into classes at their threshold. Scores and predictions that give the same "
    "classes count as one system.",
    **ABOUT_METHODS,
}
_OF_ANY_TEST = (
    "Suppose that two systems are equally good. p is how often a gap this large would appear by "
    "chance."
)
_ONE_RUN = (
    "The test covers chance in the choice of test items, and assumes that they are independent. "
    "It does not cover chance in training."
)


def short_verdict(test: PairedTest) -> str:
    if isinstance(test.p_value, Undefined):
        return "No test"
    if not test.difference:
        return "No gap"
    return "Could be luck" if test.winner is None else f"{test.winner} is better"


def _notes(tests: Sequence[PairedTest], methods: Sequence[Method]) -> Iterator[str]:
    made = tests[0].among if methods else 0
    if made and Method.MCNEMAR not in methods:
        yield _OF_ANY_TEST
    yield from (_ABOUT[method] for method in methods if method in _ABOUT)
    if made > 1:
        yield (
            f"With {made} tests, one gap may look real by chance. So p is adjusted by Holm's "
            f"method. “Better” means that the adjusted p is below {LEVEL}, so the gap is unlikely "
            "to be luck."
        )
    elif made:
        yield f"“Better” means that p is below {LEVEL}, so the gap is unlikely to be luck."
    for reason in {t.p_value.reason: t for t in tests if isinstance(t.p_value, Undefined)}:
        yield f"“No test” means that {reason}."
    if made:
        yield "“Could be luck” does not show that two systems are equally good."
    if made and not {Method.FOLDS, Method.RUNS} & {*methods}:
        yield _ONE_RUN
    yield "A − B is calculated before rounding."


def tests_table(title: str, key: str, tests: Sequence[PairedTest]) -> ResultTable:
    rows: list[list[Entry]] = [
        [
            test.a,
            test.b,
            short_verdict(test),
            Estimate(key, test.difference),
            *(test.only_right or ()),
            *(PValue(p) for p in (test.p_value, test.adjusted) if p is not None),
        ]
        for test in tests
    ]
    counted = ["Only A correct", "Only B correct"] * (tests[0].only_right is not None)
    adjusted = ["Adjusted p"] * (tests[0].adjusted is not None)
    used = {test.method for test in tests if not isinstance(test.p_value, Undefined)}
    methods = [method for method in Method if method in used]
    return ResultTable(
        f"{title}: {'; '.join(methods) or 'no test'}",
        ["A", "B", "Verdict", "A − B", *counted, "p", *adjusted],
        rows,
        [*_notes(tests, methods)],
    )
