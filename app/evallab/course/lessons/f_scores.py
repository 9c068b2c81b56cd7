"""Why the plain average fails, then F1 from precision and recall, its count form, and Fβ."""

from collections.abc import Iterator
from fractions import Fraction

from markupsafe import Markup

from evalcore import Counts, Ratio, Value
from evallab.core.display.notation import Notation
from evallab.core.markup import fraction, tag
from evallab.course.drawings.boxes import boxes, roles_of
from evallab.course.drawings.numbers import bars, caption, equation, metric, worked_rates
from evallab.course.example import COUNTS, SWEEP
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Picture, pick, slide
from evallab.course.prose import new, number, quotient, symbols

_MODEST, _CHEAT = Counts(tp=5, fp=5, fn=5, tn=85), Counts(tp=10, fp=90, fn=0, tn=0)
_CAUTIOUS, _EAGER = Counts(tp=45, fp=5, fn=45, tn=905), Counts(tp=81, fp=81, fn=9, tn=829)
_BETAS = (Fraction(1, 4), Fraction(1, 2), Fraction(1), Fraction(2), Fraction(4))


def _with_recall(tenths: int) -> Counts:
    """Nine in ten of its flags are right."""
    return Counts(tp=9 * tenths, fp=tenths, fn=90 - 9 * tenths, tn=0)


def _average(counts: Counts) -> Fraction:
    precision, recall = counts.precision, counts.recall
    assert isinstance(precision, Ratio) and isinstance(recall, Ratio)
    return (precision.fraction + recall.fraction) / 2


def _rates(counts: Counts) -> dict[str, Value | Fraction | None]:
    return {
        "Precision": counts.precision,
        "Recall": counts.recall,
        "Plain average": _average(counts),
    }


def _f1_from_rates(counts: Counts) -> Markup:
    precision, recall = number(counts.precision), number(counts.recall)
    numbers = fraction(f"2 · {precision} · {recall}", f"{precision} + {recall}")
    return equation("F1", numbers, result=metric("f1", counts.f1))


def _lowering_recall() -> Picture:
    def drawing(tenths: int) -> Markup:
        counts = _with_recall(tenths)
        return bars({**_rates(counts), "F1": counts.f1}, strong=("F1",)) + _f1_from_rates(counts)

    return slide("Recall", range(1, 11), drawing, start=9, goal=[1], write=lambda n: number(n / 10))


def _from_counts(counts: Counts, notation: Notation) -> Markup:
    return boxes(counts, notation, roles=roles_of("f1")) + worked_rates(counts, notation, "f1")


def _changing_beta() -> Picture:
    filters = {"Cautious": _CAUTIOUS, "Eager": _EAGER}

    def drawing(beta: Fraction) -> Markup:
        values = {name: counts.f_beta(beta) for name, counts in filters.items()}
        best = max(map(float, values.values()))
        ahead = tuple(name for name, value in values.items() if float(value) == best)
        verdict = "They tie." if len(ahead) > 1 else f"{ahead[0]} is ahead."
        return caption(tag("b", f"F{number(beta)}. "), verdict) + bars(values, strong=ahead)

    return slide("β", _BETAS, drawing, start=Fraction(1), goal=_BETAS[-2:])


def _steps(notation: Notation) -> Iterator[Step]:
    tp, fp, fn, tn = symbols(notation)
    cheat = "The one that flags everything"
    yield Step(
        key="average",
        title="Why not just average them?",
        say=[
            "To rank filters we want one number, not two. The obvious one is the plain average of "
            "precision and recall.",
            f"Try it where {_MODEST.positives} of {_MODEST.n} messages are spam. A modest filter "
            f"has {number(_MODEST.precision)} for both. The other flags everything.",
        ],
        guess=Guess("Which has the higher average?", ["The modest filter", cheat], cheat),
        task="Switch filters, and watch the average.",
        picture=pick(
            {
                name: bars(_rates(counts), strong=("Plain average",))
                for name, counts in {"Modest": _MODEST, "Flag everything": _CHEAT}.items()
            }
        ),
        why=[
            f"The cheat wins, {number(_average(_CHEAT))} to {number(_average(_MODEST))}. Its "
            "perfect recall alone earns it half the marks, however bad its precision. We need an "
            "average that is high only when <b>both</b> are."
        ],
    )
    lopsided = _with_recall(1)
    formula = fraction("2 · precision · recall", "precision + recall")
    yield Step(
        key="f1",
        title="Another kind of average",
        say=[
            "Multiply the two, so that a small one drags the result down. Then divide by their "
            f"plain average. That gives {new('f1', 'F1')}. The dot means “times”.",
            tag("span", "F1 = ", formula, class_="displayed"),
            "Books shorten this to 2·P·R/(P + R), with P for precision and R for recall."
            + " That P is not the matrix's total." * bool(notation.symbols["positives"]),
        ],
        guess=Guess(
            f"Precision stays at {number(lopsided.precision)}, and recall falls to "
            f"{number(lopsided.recall)}. Where does F1 end up?",
            [f"Near {value}" for value in ("0.2", "0.5", "0.8")],
            f"Near {number(lopsided.f1, 1)}",
        ),
        task=f"Slide recall down to {number(lopsided.recall)}.",
        picture=_lowering_recall(),
        why=[
            f"The plain average stops at {number(_average(lopsided))}, while F1 follows recall "
            f"down to {number(lopsided.f1)}. This kind of average is the "
            f"{new('harmonic_mean', 'harmonic mean')}. The two agree only when precision equals "
            "recall.",
            f"The filter that flags everything now gets {number(_CHEAT.f1)}, and the modest one "
            f"keeps its {number(_MODEST.f1)}.",
        ],
    )
    shortcut = fraction(Markup("2·") + tp, Markup("2·") + tp + " + " + fp + " + " + fn)
    yield Step(
        key="counts",
        title="The same, straight from the boxes",
        say=[
            "Put the fractions for precision and recall into F1, and most of it cancels:",
            tag("span", "F1 = ", shortcut, class_="displayed"),
        ],
        guess=Guess(
            "The lazy filter's precision is undefined. What does this form give it?",
            ["Undefined too", "0", "0.5"],
            number(SWEEP.at(1).f1),
        ),
        task="Switch to the lazy filter.",
        picture=pick(
            {
                "Our filter": _from_counts(COUNTS, notation),
                "Lazy": _from_counts(SWEEP.at(1), notation),
            }
        ),
        why=[
            f"For our filter both forms give {quotient(COUNTS.f1)}. For the lazy one the first "
            "form has no precision to work with, but this one still gives 0.",
            f"You can also see that F1 ignores {tn}, and treats {fp} and {fn} alike.",
        ],
    )
    weighted = fraction("(1 + β²) · precision · recall", "β² · precision + recall")
    yield Step(
        key="beta",
        title="When one matters more",
        say=[
            f"{new('f_beta', 'Fβ')} has a dial, β (“beta”). It says how many times as much you "
            "care about recall as about precision.",
            tag("span", "Fβ = ", weighted, class_="displayed"),
            f"A cautious filter has precision {number(_CAUTIOUS.precision)} and recall "
            f"{number(_CAUTIOUS.recall)}. An eager one has precision {number(_EAGER.precision)} "
            f"and recall {number(_EAGER.recall)}.",
        ],
        guess=Guess("Which is ahead at β = 2?", ["Cautious", "Eager", "They still tie"], "Eager"),
        task="Turn β up to 2.",
        picture=_changing_beta(),
        why=[
            f"F2 leans towards recall, so Eager leads, {number(_EAGER.f_beta(2))} to "
            f"{number(_CAUTIOUS.f_beta(2))}. F0.5 leans towards precision and turns that round. "
            "With β = 1 it is F1 again.",
            "When you work it out, square β first: F2 has 5 on top and 4 below.",
        ],
    )


LESSON = Lesson(
    key="f_scores",
    title="F1 and Fβ",
    question="Can one number hold both?",
    minutes=7,
    steps=_steps,
    worksheet="f-scores",
    page=("f-scores", "Turn the dial on any precision and recall"),
)
