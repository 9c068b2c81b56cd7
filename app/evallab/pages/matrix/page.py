"""Edit a 2×2 confusion matrix."""

from evalcore import CELLS, COUNTS_METRICS, Counts
from evallab.core.link import whole_number
from evallab.host.elements import current_link, heading, lead, show, try_this
from evallab.host.elements.matrix_intake import matrix_intake
from evallab.pages.matrix.examples import EXAMPLES
from evallab.pages.matrix.prompts import prompts
from evallab.widgets.matrix_editor.data import IN_VIEW, MOST_ITEMS_A_CELL, MOST_PINS, matrix_editor

LONGEST_NAME = 200


def read_pins(text: str) -> list[Counts]:
    pins = [pin.split(".") for pin in text.split("_")] if text else []
    if len(pins) > MOST_PINS or any(len(pin) != len(CELLS) for pin in pins):
        raise ValueError(f"it must be up to {MOST_PINS} matrices, as in 7.3.13.77_18.12.2.68")
    numbers = [[whole_number(count, 0, MOST_ITEMS_A_CELL) for count in pin] for pin in pins]
    matrices = [Counts(tp=tp, fp=fp, fn=fn, tn=tn) for tp, fp, fn, tn in numbers]
    if not all(matrix.positives and matrix.negatives for matrix in matrices):
        raise ValueError("each matrix needs items of both classes")
    return matrices


def read_name(text: str, taken: str = "") -> str:
    if len(text) > LONGEST_NAME:
        raise ValueError(f"the name of a class can have at most {LONGEST_NAME} characters")
    if taken and text.strip() == taken:
        raise ValueError("the two classes need different names")
    return text.strip()


link = current_link()
usual = vars(EXAMPLES["Classifier A"])
counts = Counts(**{cell: link.integer(cell, usual[cell], 0, MOST_ITEMS_A_CELL) for cell in CELLS})
pins = link.parsed("pins", read_pins, list[Counts]())
positive = link.parsed("positive", read_name, "")
negative = link.parsed("negative", lambda text: read_name(text, positive or "positive"), "")
listed = link.query.get("only", "").split(",")
lists_more = any(key in COUNTS_METRICS and key not in IN_VIEW for key in listed)

heading()
lead(
    "The matrix counts correct and wrong predictions. "
    "Change a count, or tap a metric to see which cells it uses."
)
show(
    matrix_editor(
        counts,
        link.notation,
        pins=pins,
        more=link.flag("more") or lists_more,
        examples=EXAMPLES,
        classes={"positive": positive, "negative": negative},
    )
)
matrix_intake()
try_this(*prompts())
