"""Sheets and short cuts that the worksheet tests share."""

from pathlib import Path

from evallab.worksheets import freeze, load_sheet, mark
from evallab.worksheets.export.class_marks import mark_class

EVERY_KIND = Path(__file__).with_name("every-kind.toml")
HANDOUT_A = 'kind = "counts", tp = 7, fp = 3, fn = 13, tn = 77'


def every_kind():
    return load_sheet(EVERY_KIND.read_bytes(), EVERY_KIND.name)


def sheet_text(*questions, data=HANDOUT_A, head="", exercise=""):
    """One exercise, "x". Its data is on line 8 and its questions start on line 10."""
    lines = "".join(f"  {{ {question} }},\n" for question in questions)
    return (
        f'format = 1\ntitle = "Test"\n{head}\n[[exercise]]\nid = "x"\ntitle = "X"\n{exercise}\n'
        f"data = {{ {data} }}\nquestion = [\n{lines}]\n"
    )


def small_sheet(*questions, **parts):
    return load_sheet(sheet_text(*questions, **parts), "test.toml")


def feedback_on(question, answer, earlier=None):
    """Marks an answer to a question of every-kind.toml, with its own numbers."""
    return mark(freeze(every_kind()), {**(earlier or {}), question: answer})[question]


def tapped(tolerance="0.02", **rates):
    """Points as the browser saves them after a tap."""
    return {name: f"{value}±{tolerance}" for name, value in rates.items()}


def grid(**cells):
    return {name: str(value) for name, value in cells.items()}


def score_of(sheet, hand_in):
    """The points that `evallab mark` gives, and out of how many. Takes a file or a `HandIn`."""
    content = hand_in if isinstance(hand_in, str | bytes) else hand_in.model_dump_json()
    marks = mark_class(sheet, [("work.json", content)])
    return marks.rows[0].score, marks.out_of
