"""Answers to every bundled question, each with the verdict that a student would call fair.

For the figures in docs/worksheets.md: python -m tests.worksheets.bundled.trials 30
"""

import re
import sys
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from math import sqrt
from random import Random
from typing import NamedTuple

from evallab.core.display.notation import NOTATIONS
from evallab.worksheets import Verdict, freeze, mark
from evallab.worksheets.loading.library import sheet_from_argument
from tests.worksheets.bundled import typist
from tests.worksheets.bundled.arithmetic import measure
from tests.worksheets.bundled.notebook import Notebook
from tests.worksheets.bundled.student import NAMES, cells_for, look, work, written

POINTS = ("roc_point", "roc_curve")


class Trial(NamedTuple):
    is_fair: bool
    # What was typed and what was said, to show if it is not.
    story: tuple


class Asked(NamedTuple):
    question: object
    spec: dict
    seen: object
    worked: object
    only_system: str | None

    @property
    def is_rate(self):
        return isinstance(self.worked.right, Fraction) and self.question.skill != "threshold"


_sheet = cache(sheet_from_argument)


@cache
def _blocks(name, seed):
    """The variant, and its questions by their data. What does not vary is left to seed 0."""
    variant = freeze(_sheet(name), seed, list(NOTATIONS.values())[seed % 2])
    blocks = defaultdict(list)
    for position, exercise in enumerate(variant.paper.exercises):
        if seed and not _sheet(name).exercise_varies(_sheet(name).spec.exercises[position]):
            continue
        own, seen = written(name)["exercise"][position], look(name, position, exercise)
        block = own["data"] if isinstance(own.get("data"), str) else position
        each = zip(work(name, position, exercise), own["question"], strict=True)
        blocks[block] += [
            Asked(question, spec, seen, worked, own.get("systems", [None])[0])
            for (question, worked), spec in each
        ]
    return variant, list(blocks.values())


def _questions(name, seed):
    variant, blocks = _blocks(name, seed)
    for asked in (asked for block in blocks for asked in block):
        question = asked.question.id
        yield asked, lambda answer, question=question: mark(variant, {question: answer})[question]


def _written(answer, write):
    if isinstance(answer, dict):
        return {name: _written(value, write) for name, value in answer.items()}
    if isinstance(answer, list):
        return [str(position) for position in answer]
    return write(answer) if isinstance(answer, Fraction) else str(answer)


def _as_number(answer, typed):
    """What the student has on their paper after writing it down."""
    if isinstance(answer, dict):
        return {name: _as_number(value, typed[name]) for name, value in answer.items()}
    return Fraction(typed.partition("±")[0]) if isinstance(answer, Fraction) else answer


def _alike(first, second, digits):
    """Whether so many digits cannot tell them apart, whichever way a half is rounded."""
    if digits is None or not (first and second):
        return first == second
    nudges = (Fraction(10**9 - 1, 10**9), Fraction(10**9 + 1, 10**9))
    return any(
        Fraction(typist.to_digits(first, digits)) == Fraction(typist.to_digits(second * n, digits))
        for n in nudges
    )


def _is_right_or_open(asked, value, digits, said):
    """Another digit may be asked for, but only where a known mistake rounds to the same."""
    slips = [slip for slip in asked.worked.mistakes.values() if isinstance(slip, Fraction)]
    is_open = digits and any(_alike(value, slip, digits) for slip in slips)
    return said.verdict is Verdict.RIGHT or bool(is_open and said.verdict is Verdict.MORE_DIGITS)


def _right_forms(name, seed, forms):
    for asked, say in _questions(name, seed):
        for typed, digits in forms(asked) if asked.is_rate else ():
            said = say(typed)
            is_fair = _is_right_or_open(asked, asked.worked.right, digits, said)
            yield Trial(is_fair, (asked.question.id, typed, said))


def right_answers(name, seed):
    yield from _right_forms(name, seed, lambda asked: typist.by_hand(asked.worked.right))
    for asked, say in _questions(name, seed):
        if isinstance(asked.worked.right, dict | int):
            for write in (typist.fraction, lambda value: typist.to_digits(value, 2)):
                said = say(typed := _written(asked.worked.right, write))
                yield Trial(said.verdict is Verdict.RIGHT, (asked.question.id, typed, said))


def machine_output(name, seed):
    """Rule: what a calculator or Python prints for a right formula is right."""

    def forms(asked):
        yield from ((typed, None) for typed in typist.by_machine(asked.worked.right))
        if asked.question.skill in ("f1", "f_beta") and asked.worked.right:
            rates = [measure(k, cells_for(asked.spec, asked.seen)) for k in ("precision", "recall")]
            yield from ((t, None) for t in typist.f_formulas(*rates, asked.spec.get("beta", 1)))

    return _right_forms(name, seed, forms)


def two_readings(name, seed):
    """Rule: one right reading is enough, and what cannot be read costs no try."""
    yield from _right_forms(
        name, seed, lambda asked: ((typed, 3) for typed in typist.ambiguously(asked.worked.right))
    )
    for asked, say in _questions(name, seed):
        if asked.is_rate and 0 < asked.worked.right < 1:
            top, bottom = asked.worked.right.as_integer_ratio()
            for typed, cause in (
                (f"{top}/{top}+{bottom - top}", f"{top}/({top}+{bottom - top})"),
                (f"{top}/({bottom}", "bracket is not closed"),
                (f"{top}/({bottom} & 1)", "“&”"),
                (f"{top}/", "missing"),
            ):
                said = say(typed)
                is_fair = said.verdict is Verdict.UNREADABLE and cause in said.message
                yield Trial(is_fair, (asked.question.id, typed, said))


def _mistakes_as_typed(asked):
    """The key of each, how it was typed, and whether that could be the right answer as well."""
    right = asked.worked.right
    for numbered, slip in asked.worked.mistakes.items():
        key = numbered.split()[0]
        if slip is None or slip == right:
            continue
        if isinstance(slip, Fraction):
            is_number = isinstance(right, Fraction)
            for typed, digits in typist.by_hand(slip):
                yield key, typed, is_number and _alike(slip, right, digits)
            if Fraction(typed := typist.to_places(slip, 2)) not in (0, right):
                yield key, typed, is_number and abs(Fraction(typed) - right) <= Fraction(1, 200)
        elif not isinstance(slip, dict) or None not in slip.values():
            for write in (typist.fraction, lambda value: typist.to_digits(value, 2)):
                yield key, _written(slip, write), False


def known_mistakes(name, seed):
    """Rule: never right, and named after rounding. Where it rounds to the key, a digit is asked."""
    for asked, say in _questions(name, seed):
        for key, typed, is_open in _mistakes_as_typed(asked):
            said = say(typed)
            is_named = said.verdict is Verdict.WRONG and key in [m.key for m in said.mistakes]
            is_fair = said.verdict is Verdict.MORE_DIGITS if is_open else is_named
            yield Trial(is_fair, (asked.question.id, key, typed, said))


def own_numbers(name, seed):
    """Rule: a diagnosis quotes what was typed, and two are offered as possibilities."""
    for asked, say in _questions(name, seed):
        for _, typed, _ in _mistakes_as_typed(asked):
            said = say(typed)
            if asked.question.skill in POINTS:
                quotes = [f"({typed[f'x{i}']}, {typed[f'y{i}']})" for i in range(len(typed) // 2)]
            elif isinstance(typed, str) and asked.worked.right != "undefined":
                quotes = [typed.replace(",", ".")]
            else:
                continue
            if told := {mistake.explanation for mistake in said.mistakes}:
                is_quoted = all(one.startswith(tuple(quotes)) for one in told)
                offers = said.message.lower().count("perhaps")
                is_fair = is_quoted and offers == (len(told) if len(told) > 1 else 0)
                yield Trial(is_fair, (asked.question.id, typed, said))


def _worked_through(block, write, slipped=None):
    """Every answer as typed, and for those worked from earlier ones, their exact value."""
    notebook, answers, worked = Notebook(), {}, {}
    for asked in block:
        name, notebook.only_system = asked.question.id, asked.only_system
        answer = notebook.work(asked.spec, asked.seen, asked.question.input)
        if slipped and name == slipped[0]:
            answer = slipped[1]
        elif answer is None:
            answer = asked.worked.right
        else:
            worked[name] = answer
        answers[name] = _written(answer, write(asked, name in worked))
        notebook.write(asked.spec, asked.seen, _as_number(answer, answers[name]))
    return answers, worked


def _writer(first, later):
    """Digits for a fresh answer and for one worked from others. A point is clicked or copied."""

    def write(asked, is_later):
        if asked.question.skill == "threshold":
            return typist.fraction
        if asked.question.skill in POINTS and later == 4:
            return lambda value: f"{typist.to_places(value, 2)}±0.02"
        return lambda value: typist.to_digits(value, later if is_later else first)

    return write


def carried_values(name, seed):
    """Rule: right working from values that were accepted is right."""
    variant, blocks = _blocks(name, seed)
    for block in blocks:
        for first, later in ((2, 2), (2, 3), (2, 4), (3, 3), (3, 6)):
            answers, worked = _worked_through(block, _writer(first, later))
            said = mark(variant, answers)
            for asked in (asked for asked in block if asked.question.id in worked):
                question = asked.question.id
                digits = later if asked.is_rate else None
                is_fair = _is_right_or_open(asked, worked[question], digits, said[question])
                yield Trial(is_fair, (question, answers, said[question]))


def mistakes_after_accepted(name, seed):
    """Rule: what is allowed for rounded working does not let a known mistake pass."""
    variant, blocks = _blocks(name, seed)
    for block in blocks:
        answers, worked = _worked_through(block, _writer(2, 3))
        for asked in (asked for asked in block if asked.is_rate and asked.question.id in worked):
            question = asked.question.id
            for key, typed, _ in _mistakes_as_typed(asked):
                said = mark(variant, answers | {question: typed})[question]
                yield Trial(not said.credited, (question, key, typed, answers, said))


def printed_values(name, seed):
    """Rule: so is right working from the three places that solutions print, with nothing typed."""
    variant, blocks = _blocks(name, seed)
    for block in blocks:
        _, worked = _worked_through(block, _writer(3, 4))
        for asked in (asked for asked in block if asked.is_rate and asked.question.id in worked):
            question, notebook = asked.question.id, Notebook()
            for earlier in block[: block.index(asked)]:
                notebook.only_system = earlier.only_system
                printed = _written(earlier.worked.right, lambda value: typist.to_places(value, 3))
                notebook.write(
                    earlier.spec, earlier.seen, _as_number(earlier.worked.right, printed)
                )
            notebook.only_system = asked.only_system
            value = notebook.work(asked.spec, asked.seen, asked.question.input)
            said = mark(variant, {question: typist.to_digits(value, 4)})[question]
            yield Trial(_is_right_or_open(asked, value, 4, said), (question, value, said))


def _slips(asked, random):
    """Its known mistakes, and one miscount or misreading that has no name."""
    right = asked.worked.right
    for slip in asked.worked.mistakes.values():
        values = slip.values() if isinstance(slip, dict) else [slip]
        # Nobody goes on with a rate above 1.
        is_usable = all(v is not None and not (isinstance(v, Fraction) and v > 1) for v in values)
        if is_usable and slip != right:
            yield slip
    entries = right if isinstance(right, dict) else {"": right}
    name, value = random.choice(list(entries.items()))
    if isinstance(value, int | Fraction) and asked.question.skill not in ("threshold", "edit"):
        step = 1 if isinstance(value, int) else Fraction(random.randint(5, 20), 100)
        moved = value - step if value > step else value + step
        yield right | {name: moved} if name else moved


def _after_slips(name, seed):
    random = Random(f"{name} {seed}")
    variant, blocks = _blocks(name, seed)
    for block in blocks:
        for position, asked in enumerate(block[:-1]):
            for slip in _slips(asked, random):
                write = _writer(random.choice((2, 3)), random.choice((2, 3)))
                answers, worked = _worked_through(block, write, (asked.question.id, slip))
                if later := [one for one in block[position + 1 :] if one.question.id in worked]:
                    yield variant, answers, worked, later


def follow_through(name, seed):
    """Rule: right working from one's own earlier mistake is credited."""
    for variant, answers, worked, later in _after_slips(name, seed):
        said = mark(variant, answers)
        for asked in later:
            question, right = asked.question.id, asked.worked.right
            if worked[question] == right:
                continue
            is_fair = said[question].credited
            if asked.is_rate and abs(worked[question] - right) > right / 10:
                is_fair = said[question].verdict is Verdict.FOLLOW_THROUGH
            elif asked.is_rate:
                is_fair |= _is_right_or_open(asked, worked[question], 2, said[question])
            yield Trial(is_fair, (question, answers, said[question]))


def _wrong_near(values, random):
    """Within a fifth of the first, and no rounding of any."""
    for digits in (2, 3):
        value = values[0] * Fraction(random.randint(800, 1200), 1000)
        typed = typist.to_digits(value, digits)
        if not any(_alike(Fraction(typed), one, digits) for one in values):
            yield typed


def wrong_answers(name, seed):
    """Lenience lets nothing else through: near misses, alone and after accepted or wrong values."""
    random = Random(f"wrong {name} {seed}")
    variant, blocks = _blocks(name, seed)
    cases = [(variant, {}, {}, block) for block in blocks]
    cases += [(variant, *_worked_through(block, _writer(2, 3)), block) for block in blocks]
    for _, answers, worked, later in (*cases, *_after_slips(name, seed)):
        for asked in (one for one in later if one.is_rate and one.worked.right):
            question = asked.question.id
            if answers and question not in worked:
                continue
            values = [worked.get(question) or asked.worked.right, asked.worked.right]
            for typed in _wrong_near(values, random):
                said = mark(variant, answers | {question: typed})[question]
                off = min(abs(Fraction(typed) / value - 1) for value in values)
                yield Trial(not said.credited, (question, float(off), answers, typed, said))


# Sides that hold only numbers. The 1 of "F1 = " and the 0.5 of "FPR at 0.5 = " are none.
_STEP = re.compile(r"(?:^|(?<=[=:] ))(?:[0-9(√½][0-9.()+−·/÷√½² ]* = )+[0-9(√½][0-9.()+−·/÷√½² ]*")
_KEYS = str.maketrans({"−": "-", "·": "*", "÷": "/", "√": "sqrt", "½": "0.5", "²": "**2"})


def _keyed_in(side):
    """As a calculator takes it: from left to right, products before sums."""
    return eval(side.translate(_KEYS).replace(")(", ")*("), {"sqrt": sqrt})


def worked_steps(name, seed):
    """Rule: a step is true when keyed in as written, and a solution's result is marked right."""
    variant, _ = _blocks(name, seed)
    for asked, say in _questions(name, seed):
        if asked.question.skill in ("choice", "open"):
            continue
        key = variant.keys[asked.question.id]
        lines = [*key.solution, *(hint.text for hint in key.hints)]
        for step in (step for line in lines for step in _STEP.findall(line)):
            *sides, last = step.rstrip(". (").split(" = ")
            play = 0.5 / 10 ** len(last.partition(".")[2]) if "." in last else 0
            is_true = all(abs(_keyed_in(side) - _keyed_in(last)) <= play + 1e-9 for side in sides)
            yield Trial(is_true, (asked.question.id, step))
        if asked.is_rate:
            for step in _STEP.findall(key.solution[-1]):
                for side in step.rstrip(". (").split(" = "):
                    said = say(side)
                    is_fair = _is_right_or_open(asked, asked.worked.right, 3, said)
                    yield Trial(is_fair, (asked.question.id, side, said))


RULES = (
    right_answers,
    carried_values,
    printed_values,
    follow_through,
    known_mistakes,
    mistakes_after_accepted,
    machine_output,
    two_readings,
    own_numbers,
    worked_steps,
)

if __name__ == "__main__":
    counts = Counter()
    for sheet in NAMES:
        for number in range(int(sys.argv[1]) + 1):
            for rule in (*RULES, wrong_answers):
                counts.update((rule.__name__, one.is_fair) for one in rule(sheet, number))
    for rule in (*RULES, wrong_answers):
        fair, unfair = counts[rule.__name__, True], counts[rule.__name__, False]
        print(f"{rule.__name__:16}{fair + unfair:8}{unfair:8} unfair{fair / (fair + unfair):9.2%}")
