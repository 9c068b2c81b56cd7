"""Things to try, with their answers worked out."""

from functools import cache

from evalcore import Counts
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.pages.f_scores.means import BETAS, EXAMPLES, arithmetic_mean


def _link(counts: Counts) -> str:
    return f"f-scores?tp={counts.tp}&fp={counts.fp}&fn={counts.fn}&tn={counts.tn}&beta=1"


def _best_at(beta: float) -> str:
    return max(EXAMPLES, key=lambda name: float(EXAMPLES[name].f_beta(beta)))


@cache
def prompts() -> tuple[Prompt, ...]:
    everything, a = EXAMPLES["Flag everything"], EXAMPLES["Handout A"]
    level = Counts(tp=a.tp, fp=a.fp, fn=a.fp, tn=a.tn)
    return (
        Prompt(
            "Flagging everything takes no skill, yet its arithmetic mean is "
            f"{decimal(arithmetic_mean(everything))}, more than Handout A's. What does F1 give it?",
            _link(everything),
            f"{decimal(everything.f1)}, below Handout A's {decimal(a.f1)}. F1 is pulled towards "
            f"the lower of the two, here a precision of {decimal(everything.precision)}, so a "
            "recall of 1 cannot make up for it.",
        ),
        Prompt(
            "Drag β from end to end, and watch which of the four systems is best. Which β suits a "
            "spam filter, and which cancer screening?",
            _link(a),
            f"At β = {BETAS[0]} “{_best_at(BETAS[0])}” is best, and at β = {BETAS[-1]} "
            f"“{_best_at(BETAS[-1])}”. A spam filter must not hide real mail, so it wants "
            "precision: β below 1. Screening must not miss a cancer, so it wants recall: "
            "β above 1.",
        ),
        Prompt(
            "Change one count so that F1 equals the arithmetic mean. Can you get F1 above it?",
            _link(a),
            f"Precision and recall must be equal. With {level.fn} misses, as many as there are "
            f"false alarms, both are {decimal(level.precision)}, and so are both means. A harmonic "
            "mean is never above the arithmetic one.",
        ),
    )
