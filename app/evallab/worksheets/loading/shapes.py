"""Advice for a fault in a TOML file: the shape that is wanted, and what a word processor did."""

import re
import unicodedata

_SHAPES = (
    "format = 1",
    'title = "A spam filter"',
    'summary = "One sentence."',
    "minutes = 10",
    "order = 100",
    "withhold = true",
    'id = "filter"',
    'text = "Your words, in straight quotes."',
    'hint = "Start with the positive predictions."',
    'answer = "A model answer."',
    "topics = [7, 10]",
    "show = false",
    "practice = false",
    'kind = "counts"',
    'name = "spam"',
    'positive = "spam"',
    'negative = "ham"',
    *(f"{cell} = 7" for cell in ("tp", "fp", "fn", "tn", "positives", "negatives")),
    'classes = ["cat", "dog"]',
    "rows = [[8, 2], [1, 9]]",
    'gold = ["spam", "ham", "spam"]',
    'predicted = ["spam", "spam", "ham"]',
    "scores = [0.9, 0.4, 0.7]",
    "sizes = { red = 3, blue = 5 }",
    "words = { win = [3, 1], lunch = [0, 4] }",
    'word = "win"',
    'message = "win today"',
    "add_one = false",
    'page = "bayes"',
    'reworded = { "The new text" = "The first text" }',
    "events = { even = [2, 4, 6] }",
    "vary = { positives = 4, negatives = 6 }, or for labels { items = 8, errors = 2 }",
    'ask = "precision"',
    'system = "A"',
    'class = "cat"',
    "threshold = 0.5",
    "thresholds = [0.3, 0.5, 0.7]",
    'columns = ["recall", "fpr"]',
    "beta = 2",
    'metric = "f1"',
    'goal = ["recall >= 0.9"]',
    'event = "red"',
    'option = [{ text = "Yes", why = "…", right = true }, { text = "No", why = "…" }]',
    'why = "Why this option is correct or wrong."',
    "right = true",
    "multiple = true",
    'link = "matrix?tp=7&fp=3&fn=13&tn=77"',
    'caption = "What is the precision?"',
)
_SHAPE_OF = {shape.partition(" ")[0]: shape for shape in _SHAPES} | {
    "exercise": "[[exercise]], with its id and title on the lines below",
    "question": '[[exercise.question]], with ask = "precision" on the line below',
    "data": '[exercise.data], with kind = "counts" on the line below',
    "step": "[[step]], with its link and caption on the lines below",
}
_STRING_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*+"|'[^']*+'|#.*""")
_LONGEST_LINE = 2000


def wanted_shape(key: object) -> str:
    """A sentence to add to a fault's message, or nothing."""
    return f" Example: {_SHAPE_OF[key]}" if key in _SHAPE_OF else ""


def _stray_character(character: str) -> str:
    if character in "“”„‟‘’\u201a«»":
        return f'This line has a curly quote, {character}. Replace it with a straight quote, ".'
    if character in "\u00a0\u202f\u2007":
        return "This line has a no-break space, which looks normal. Replace it with a normal space."
    if not character.isascii() and unicodedata.category(character) in ("Zs", "Cf"):
        return f"This line has an invisible character, U+{ord(character):04X}. Type the line again."
    if character in "−–":
        return f"This line has the dash {character} outside quotes. For a minus sign, type -."
    return ""


def syntax_fault(error: ValueError, text: str) -> tuple[int, str]:
    """The line of the parser's error, and what to say of it."""
    found = re.search(r"at line (\d+)", str(error))
    # The parser names no line for a fault at the end of the file.
    number = int(found[1]) if found else text.rstrip().count("\n") + 1
    line = text.split("\n")[number - 1][:_LONGEST_LINE]
    # Within a string or a comment, any character is welcome.
    found_advice = dict.fromkeys(
        filter(None, map(_stray_character, _STRING_OR_COMMENT.sub("", line)))
    )
    cause = " ".join(list(found_advice)[:2]) or f"This is not valid TOML: {error}."
    return number, cause + wanted_shape(line.partition("=")[0].strip())
