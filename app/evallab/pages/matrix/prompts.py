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
    idle, a, b = (EXAMPLES[name] for name in ("All negative", "Classifier A", "Classifier B"))
    padded = replace(a, tn=a.tn + 1000)
    return (
        Prompt(
            "The classifier “All negative” never predicts positive. Its accuracy is still "
            f"{decimal(idle.accuracy)}. Which metrics show that it is useless?",
            _link(idle),
            f"Recall is {decimal(idle.recall)}, because it misses all {idle.positives} positives. "
            f"F1 is {decimal(idle.f1)} too. Precision is undefined, because it predicts positive "
            f"for no item. Its accuracy is high only because {idle.negatives} of the {idle.n} "
            "items are negative.",
        ),
        Prompt(
            f"Classifier A has {a.tn} true negatives. Change them to {padded.tn:,}. "
            "Which metrics change, and which stay the same?",
            _link(a),
            f"Accuracy rises {_change('accuracy', a, padded)}, and the error rate falls by the "
            f"same amount. The false positive rate falls {_change('fpr', a, padded)}. "
            f"Precision ({decimal(padded.precision)}), recall ({decimal(padded.recall)}) and "
            f"F1 ({decimal(padded.f1)}) stay the same. Their formulas do not use true negatives.",
        ),
        Prompt(
            "Choose Classifier A, then Classifier B. B is the same system as A, but with a lower "
            "threshold. What gets better, and what gets worse?",
            _link(a, pins=".".join(str(getattr(a, cell)) for cell in CELLS)),
            f"B finds {b.tp - a.tp} more positives, so recall rises {_change('recall', a, b)}. "
            f"B also has {b.fp - a.fp} more false alarms, so the false positive rate rises "
            f"{_change('fpr', a, b)}. Here, precision falls {_change('precision', a, b)}. "
            "To choose between A and B, you must know the cost of a miss and of a false alarm.",
        ),
    )
