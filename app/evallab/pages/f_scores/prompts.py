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
    everything, a = EXAMPLES["All positive"], EXAMPLES["Classifier A"]
    level = Counts(tp=a.tp, fp=a.fp, fn=a.fp, tn=a.tn)
    return (
        Prompt(
            "The system “All positive” predicts positive for every item. Its arithmetic mean is "
            f"{decimal(arithmetic_mean(everything))}, which is higher than that of Classifier A. "
            "What is its F1?",
            _link(everything),
            f"Its F1 is {decimal(everything.f1)}, and Classifier A has {decimal(a.f1)}. F1 stays "
            "near the lower of precision and recall. Here precision is only "
            f"{decimal(everything.precision)}, so F1 is low although recall is 1.",
        ),
        Prompt(
            "Drag β from left to right, and watch which of the four systems is best. Which β "
            "would you choose for a spam filter? Which for a cancer test?",
            f"{_link(a)}&at=systems",
            f"At β = {BETAS[0]}, “{_best_at(BETAS[0])}” is best. At β = {BETAS[-1]}, "
            f"“{_best_at(BETAS[-1])}” is best. A spam filter must not hide real mail, so precision "
            "matters more. Choose a β below 1. A cancer test must not miss a cancer, so recall "
            "matters more. Choose a β above 1.",
        ),
        Prompt(
            "Change one count so that F1 equals the arithmetic mean. Can F1 ever be higher than "
            "the arithmetic mean?",
            _link(a),
            f"Precision and recall must be equal. With {level.fn} misses and {level.fp} false "
            f"alarms, both are {decimal(level.precision)}. Then both means are "
            f"{decimal(level.f1)} too. F1 is never higher than the arithmetic mean.",
        ),
    )
