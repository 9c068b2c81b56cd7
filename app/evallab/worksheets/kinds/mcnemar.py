"""McNemar's exact test by hand, from two systems' labels or from two groups of items."""

import math
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from evalcore import Pairing, Ratio, mcnemar
from evallab.core.display.formula_text import equation
from evallab.worksheets.kinds.shared.building import Built, Setting, expect, number_key, one_number
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.model.answer_keys import Hint, Mistake
from evallab.worksheets.model.errors import FieldError, unknown
from evallab.worksheets.model.facts import Facts
from evallab.worksheets.model.mistakes import known_mistake
from evallab.worksheets.model.questions import NumberInput
from evallab.worksheets.model.schema.parts import Label
from evallab.worksheets.model.schema.question import QuestionSpec

_MOST_TOSSES = 25


class McNemarSpec(QuestionSpec):
    groups: Annotated[tuple[Label, ...], Field(min_length=2, max_length=2)] | None = None


def _only_right(spec: McNemarSpec, facts: Facts) -> tuple[int, int]:
    """How many items each of the two systems alone gets right."""
    if spec.groups:
        if facts.systems or len(set(spec.groups)) < 2:
            raise FieldError('Name two different groups of data of kind = "groups".', "groups")
        for group in spec.groups:
            if group not in facts.sizes:
                raise FieldError(unknown("group", group, facts.sizes), "groups")
        return facts.sizes[spec.groups[0]], facts.sizes[spec.groups[1]]
    if len(facts.systems) != 2 or not all(system.labels for system in facts.systems):
        raise FieldError(
            "McNemar's test needs the labels of two systems, or the two groups of items "
            'on which only one system is correct. Example: groups = ["only A", "only B"].',
            "ask",
        )
    pairing = Pairing(
        Counter(zip(facts.gold, facts.systems[0].labels, facts.systems[1].labels, strict=True))
    )
    return pairing.only_first, pairing.only_second


def _mistakes(ways: list[int], fewer: int, tosses: int) -> Iterator[Mistake]:
    one_way = "counts the results in which one system wins. By chance, the other could win too."
    yield from known_mistake("one-sided", Ratio(sum(ways), 2**tosses), one_way)
    if fewer:
        this_one = "counts only results exactly like this one. Add those with a larger difference."
        for sides in (2, 1) if 2 * fewer < tosses else (1,):
            yield from known_mistake("one-split", Ratio(sides * ways[-1], 2**tosses), this_one)
        share = "is one system's share of these items. Find the chance of such a difference."
        for part in {fewer, tosses - fewer}:
            yield from known_mistake("share-for-p", Ratio(part, tosses), share)


def build_mcnemar(spec: McNemarSpec, setting: Setting) -> Built:
    fewer, more = sorted(_only_right(spec, setting.facts))
    tosses = fewer + more
    if not 0 < tosses <= _MOST_TOSSES:
        raise FieldError(
            f"There are {tosses:,} items on which only one system is correct. A test by hand needs "
            f"from 1 to {_MOST_TOSSES}.",
            "ask",
        )
    ways = [math.comb(tosses, heads) for heads in range(fewer + 1)]
    # A float holds this many halvings exactly.
    splits = int(Fraction(mcnemar(fewer, more)) * 2**tosses)
    expected = expect(Ratio(splits, 2**tosses))
    counted = f"Of the items that only one system gets correct, one system has {more}."
    counted += f" The other has {fewer}."
    hints = (
        Hint(
            "Idea",
            "Use only the items on which exactly one system is correct. If both were equally "
            "accurate, each of these items would be like the toss of a fair coin.",
        ),
        Hint(
            "Formula",
            "Count the sequences of tosses with at least this difference, for either system. "
            "Divide by the number of all sequences. The number of sequences with k heads in n "
            "tosses is “n choose k”.",
        ),
        Hint("Cells", f"{counted} {tosses} tosses have {2**tosses} possible sequences."),
    )
    tail = " + ".join(map(str, ways)) + f" = {sum(ways)}" * (fewer > 0)
    solution = (
        hints[-1].text,
        f"Count the sequences in which one system wins {fewer} or fewer of the tosses: {tail}. "
        "You get the same number for the other system."
        if more - fewer > 1
        else "No sequence has a smaller difference than this, so all of them count.",
        equation("p", expected.text),
    )
    rule = one_number(expected, _mistakes(ways, fewer, tosses))
    return Built(
        "Find the two-sided p-value of McNemar's exact test.",
        NumberInput("p"),
        number_key(rule, hints, solution),
        flaw="the two systems are as equal as possible" if more - fewer <= 1 else "",
    )


KINDS = [
    QuestionKind(
        skill="mcnemar",
        name="McNemar's test",
        spec=McNemarSpec,
        build=build_mcnemar,
        id_fields=(),
        has_long_working=True,
    )
]
