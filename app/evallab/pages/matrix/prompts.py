"""Try this."""

from dataclasses import replace
from functools import cache
from urllib.parse import urlencode

from evalcore import CELLS, Counts
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.pages.matrix.examples import EXAMPLES


def _link(counts: Counts, **more: str) -> str:
    return f"matrix?{urlencode(vars(counts) | more)}"


def _change(key: str, before: Counts, after: Counts) -> str:
    return f"from {decimal(before.rate(key))} to {decimal(after.rate(key))}"


@cache
def prompts() -> tuple[Prompt, ...]:
    idle, a, b = (EXAMPLES[name] for name in ("All negative", "Handout A", "Handout B"))
    padded = replace(a, tn=a.tn + 1000)
    return (
        Prompt(
            f"All negative finds nothing, yet its accuracy is {decimal(idle.accuracy)}. "
            "Which metrics give it away?",
            _link(idle),
            f"Recall is {decimal(idle.recall)}, since it misses all {idle.positives} positives, "
            f"and F1 is {decimal(idle.f1)} too. Precision is undefined, as it flags no item. Its "
            f"accuracy only says that {idle.negatives} of the {idle.n} items are negative.",
        ),
        Prompt(
            f"In Handout A, raise the true negatives from {a.tn} to {padded.tn:,}. "
            "Which metrics move, and which never look at that cell?",
            _link(a),
            f"Accuracy rises {_change('accuracy', a, padded)}, the error rate falls by as much, "
            f"and the false positive rate falls {_change('fpr', a, padded)}. "
            f"Precision ({decimal(padded.precision)}), recall ({decimal(padded.recall)}) and "
            f"F1 ({decimal(padded.f1)}) stay, since their formulas hold no true negatives.",
        ),
        Prompt(
            "Pin Handout A, then choose Handout B: the same system with a lower threshold. "
            "What did that gain, and what did it cost?",
            _link(a, pins=".".join(str(getattr(a, cell)) for cell in CELLS)),
            f"It finds {b.tp - a.tp} more positives, so recall rises {_change('recall', a, b)}. "
            f"It raises {b.fp - a.fp} more false alarms, so the false positive rate rises "
            f"{_change('fpr', a, b)}, and here precision falls {_change('precision', a, b)}. "
            "Which is better depends on what a miss and a false alarm cost.",
        ),
    )
