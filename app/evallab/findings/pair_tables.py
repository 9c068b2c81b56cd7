"""The paired tests as tables, with what they mean."""

from collections.abc import Iterator, Sequence

from evalcore import Undefined
from evallab.display.result_table import Entry, Estimate, PValue, ResultTable
from evallab.display.significance import LEVEL
from evallab.findings.pairs import PairedTest

_CAVEAT = (
    "“Could be luck” does not show that two systems are equally good. The test allows for the luck "
    "of these items, taken as independent, and not for the luck of training."
)


def _verdict(test: PairedTest) -> str:
    p = test.p_value if test.adjusted is None else test.adjusted
    if isinstance(p, Undefined):
        return "No test"
    if not test.difference:
        return "No gap"
    return (
        f"{test.a if test.difference > 0 else test.b} is better" if p < LEVEL else "Could be luck"
    )


def _notes(tests: Sequence[PairedTest]) -> Iterator[str]:
    made = sum(not isinstance(test.p_value, Undefined) for test in tests)
    if made > 1:
        yield (
            f"With {made} tests, one may look real by chance, so the verdicts use p adjusted by "
            f"Holm's method. “Better” means that it is below {LEVEL}: hard to put down to luck."
        )
    elif made:
        yield f"“Better” means that p is below {LEVEL}: hard to put down to luck."
    for reason in {t.p_value.reason: t for t in tests if isinstance(t.p_value, Undefined)}:
        yield f"Where there is no test: {reason}."
    if made:
        yield _CAVEAT
    yield "A − B is worked out before rounding."


def _table(title: str, key: str, about: str, tests: Sequence[PairedTest]) -> ResultTable:
    rows: list[list[Entry]] = [
        [
            test.a,
            test.b,
            _verdict(test),
            Estimate(key, test.difference),
            *(test.only_right or ()),
            *(PValue(p) for p in (test.p_value, test.adjusted) if p is not None),
        ]
        for test in tests
    ]
    counted = ["Only A right", "Only B right"] * (tests[0].only_right is not None)
    heads = ["A", "B", "Verdict", "A − B", *counted, "p", *["Adjusted p"] * (len(tests) > 1)]
    return ResultTable(title, heads, rows, [about, *_notes(tests)])


def mcnemar_table(tests: Sequence[PairedTest]) -> ResultTable:
    about = (
        "Only the items that one system alone gets right count, and p is how often a fair coin "
        "would split them at least this unevenly. Scores are cut at their threshold."
    )
    return _table("Accuracy compared: McNemar's exact test", "accuracy", about, tests)


def delong_table(tests: Sequence[PairedTest]) -> ResultTable:
    about = "If two systems ranked equally well, p is how often luck would give a gap this large."
    return _table("AUC compared: DeLong's paired test", "roc_auc", about, tests)
