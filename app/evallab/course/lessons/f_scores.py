"""Why the plain average fails, then F1 from precision and recall, its count form, and Fβ."""

from collections.abc import Iterator
from fractions import Fraction

from markupsafe import Markup

from evalcore import Counts, Ratio, Value
from evallab.core.display.notation import Notation
from evallab.core.markup import fraction, tag
from evallab.course.drawings.boxes import roles_of
from evallab.course.drawings.messages import folders
from evallab.course.drawings.numbers import bars, caption, equation, metric, worked_rates
from evallab.course.example import COUNTS, MESSAGES, SWEEP, THRESHOLD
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
        "Normal average": _average(counts),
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


def _from_counts(threshold: float, notation: Notation) -> Markup:
    worked = worked_rates(SWEEP.at(threshold), notation, "f1")
    return folders(MESSAGES, notation, threshold, roles=roles_of("f1")) + worked


def _changing_beta() -> Picture:
    filters = {"Filter A": _CAUTIOUS, "Filter B": _EAGER}

    def drawing(beta: Fraction) -> Markup:
        values = {name: counts.f_beta(beta) for name, counts in filters.items()}
        best = max(map(float, values.values()))
        ahead = tuple(name for name, value in values.items() if float(value) == best)
        verdict = "They are equal." if len(ahead) > 1 else f"{ahead[0]} is better."
        return caption(tag("b", f"F{number(beta)}. "), verdict) + bars(values, strong=ahead)

    return slide("β", _BETAS, drawing, start=Fraction(1), goal=_BETAS[-2:])


def _steps(notation: Notation) -> Iterator[Step]:
    tp, fp, fn, tn = symbols(notation)
    cheat = "The filter that marks everything"
    yield Step(
        key="average",
        title="Why not take the average?",
        say=[
            "It is easier to compare filters with one number than with two. We could take the "
            "normal average of precision and recall.",
            f"Here {_MODEST.positives} of {_MODEST.n} messages are spam. A simple filter has "
            f"{number(_MODEST.precision)} for both metrics. "
            "Another filter marks everything as spam.",
        ],
        guess=Guess(
            "Which filter has the higher average?",
            ["The simple filter", cheat],
            cheat,
            saved_as=["The modest filter", "The one that flags everything"],
        ),
        task="Switch filters, and watch the average.",
        picture=pick(
            {
                name: bars(_rates(counts), strong=("Normal average",))
                for name, counts in {"Simple": _MODEST, "Mark everything": _CHEAT}.items()
            }
        ),
        why=[
            f"The useless filter has {number(_average(_CHEAT))}, and the simple filter has only "
            f"{number(_average(_MODEST))}. A recall of 1 gives an average of at least 0.5, even if "
            "precision is very low.",
            "We need an average that is high only when <b>both</b> metrics are high.",
        ],
    )
    lopsided = _with_recall(1)
    formula = fraction("2 · precision · recall", "precision + recall")
    yield Step(
        key="f1",
        title="Another kind of average",
        say=[
            "Multiply precision by recall. If one of them is small, the result is small. Then "
            f"divide by their normal average. The result is {new('f1', 'F1')}. The dot means "
            "“times”.",
            tag("span", "F1 = ", formula, class_="displayed"),
            "Books write this as 2·P·R/(P + R). There P means precision, and R means recall."
            + " This P is not the total P of the matrix." * bool(notation.symbols["positives"]),
        ],
        guess=Guess(
            f"Precision stays at {number(lopsided.precision)}, and recall falls to "
            f"{number(lopsided.recall)}. What is F1 then?",
            [f"Near {value}" for value in ("0.2", "0.5", "0.8")],
            f"Near {number(lopsided.f1, 1)}",
        ),
        task=f"Slide recall down to {number(lopsided.recall)}.",
        picture=_lowering_recall(),
        why=[
            f"The normal average is still {number(_average(lopsided))}, but F1 goes down to "
            f"{number(lopsided.f1)}. This kind of average is called the "
            f"{new('harmonic_mean', 'harmonic mean')}. The two averages are equal only when "
            "precision equals recall.",
            f"The filter that marks everything now gets {number(_CHEAT.f1)}. The simple filter "
            f"still gets {number(_MODEST.f1)}.",
        ],
    )
    shortcut = fraction(Markup("2·") + tp, Markup("2·") + tp + " + " + fp + " + " + fn)
    yield Step(
        key="counts",
        title="F1 from the four boxes",
        say=[
            "Put the fractions for precision and recall into F1, and simplify. You get a second "
            "formula:",
            tag("span", "F1 = ", shortcut, class_="displayed"),
        ],
        guess=Guess(
            "The lazy filter's precision is undefined. What is its F1 with this formula?",
            ["Undefined too", "0", "0.5"],
            number(SWEEP.at(1).f1),
        ),
        task="Switch to the lazy filter.",
        picture=pick(
            {"Our filter": _from_counts(THRESHOLD, notation), "Lazy": _from_counts(1, notation)}
        ),
        why=[
            f"For our filter, both formulas give {quotient(COUNTS.f1)}. For the lazy filter, we "
            "cannot use the first formula, because it needs precision. The second formula gives 0.",
            f"You can also see that F1 does not use {tn}. And it counts {fp} and {fn} equally.",
        ],
    )
    weighted = fraction("(1 + β²) · precision · recall", "β² · precision + recall")
    yield Step(
        key="beta",
        title="When one metric is more important",
        say=[
            f"In {new('f_beta', 'Fβ')}, you choose the number β (“beta”). β = 2 means that recall "
            "is twice as important to you as precision.",
            tag("span", "Fβ = ", weighted, class_="displayed"),
            f"Filter A has precision {number(_CAUTIOUS.precision)} and recall "
            f"{number(_CAUTIOUS.recall)}. Filter B has precision {number(_EAGER.precision)} "
            f"and recall {number(_EAGER.recall)}.",
        ],
        guess=Guess(
            "Which filter is better when β = 2?",
            ["Filter A", "Filter B", "They are equal"],
            "Filter B",
            saved_as=["Cautious", "Eager", "They still tie"],
        ),
        task="Slide β up to 2.",
        picture=_changing_beta(),
        why=[
            f"F2 gives more weight to recall. So filter B has {number(_EAGER.f_beta(2))}, and "
            f"filter A has only {number(_CAUTIOUS.f_beta(2))}. F0.5 gives more weight to "
            "precision, so there filter A is better. With β = 1 you get F1.",
            "When you work it out, square β first. For F2, 1 + β² is 5 and β² is 4.",
        ],
    )


LESSON = Lesson(
    key="f_scores",
    title="F1 and Fβ",
    question="Can one number show both metrics?",
    minutes=7,
    steps=_steps,
    worksheet="f-scores",
    page=("f-scores", "Try any precision, recall and β"),
)
