"""What stands round a list on a slide or in a console: markup, numbering, a caption, brackets."""

import re
from collections.abc import Iterable
from itertools import dropwhile

_PLAIN_SIGNS = str.maketrans("\uff0c\u3001\uff1b\uff1a", ",,;:", "\ufeff")
_NUMBER_IN_A_LINE = re.compile(r"[,;]? (?=\d+[.)] [^\W\d])")
_CONSOLE = re.compile(r"^(?:#> ?|## ?|Out ?\[\d+\]: ?|>(?:>>)? [A-Za-z].*|<\w+Array>|```.*)", re.M)
_FOOTER = re.compile(r"\n(?:(?:\d+ )?Levels: |(?:Name: .*|Length: \d+, )?dtype: |Categories \().*")
_LATEX_TEXT = re.compile(r"\\(?:text\w*|math\w+|emph)\{([^{}]*)\}|\$(?![\s,;$])([^$\n]+)\$")
_LAYOUT = re.compile(r"\\(?:hline|\w+rule|left|right|[ ,;]|(?:begin|end)\{.*)|^[ |:]*---.*", re.M)
_NUMPY_SCALAR = re.compile(r"np\.\w+\(([^()]*)\)|np\.(True|False)_")
_NUMBERED = re.compile(r"(\d{1,9})([.):]?)\s+(\S.*)")
_BULLET = re.compile(r"^(?:[•\uf0b7]\s*|[*–-]\s(?=-?[\w\"][^+–\n]*$))", re.M)
_CAPTION = re.compile(
    r"(?!.* [–—-] .* [–—-] )[^\W\d](?:[^\n,;:=()\[\]]|\([^()\n]*\)){0,80}?"
    r"(?:<-|->|←|→|:=|=|:| [–—-](?= -?\w| \S[,;]))(?P<gap>\s*)"
)
_MARKED_LABEL = re.compile(r"[,;\t\n] *\w+[=:]\w")
# A call's further arguments, such as dtype, may follow the list.
_BRACKETED = re.compile(
    r"(?P<before>(?!\d)[^,;\t\n\])}]{0,80})[\[({⟨](?P<inside>[^\[\](){}⟨⟩]*)"
    r"(?:[\])}⟩][\])}\s]*(?:,\s*\w+\s*=[\s\S]*|[.,;])?)?"
)


def without_markup(text: str) -> str:
    text = _NUMPY_SCALAR.sub(r"\1\2", _CONSOLE.sub("", text.translate(_PLAIN_SIGNS)))
    # Twice, since dollars may hold a command.
    for _ in range(2):
        text = _LATEX_TEXT.sub(r"\1\2", text)
    text = re.sub(r"\\(?=[{}_])|\*\*\b|\b\*\*", "", _LAYOUT.sub(" ", text.replace("\\\\", "\n")))
    # Long runs of spaces would make the other patterns backtrack for minutes.
    lines = (re.sub(r"[^\S\t]+", " ", line).strip() for line in text.splitlines())
    return "\n".join(filter(None, lines))


def without_numbering(text: str) -> str:
    """R's positions, the index of a data frame, or a slide's numbers, with the lines above them."""
    if text.startswith("[1] "):
        return " ".join(re.sub(r"\[\d+\] ", "", _FOOTER.sub("", text)).split())
    if re.match(r"1[.)] [^\W\d]", text):
        text = _NUMBER_IN_A_LINE.sub("\n", text)
    lines = _FOOTER.sub("", text).split("\n")
    numbered = list(dropwhile(lambda item: not item, map(_NUMBERED.fullmatch, lines)))
    if (items := list(filter(None, numbered))) and items == numbered:
        are_distinct = len({item[1] for item in items}) == len(items) > 1
        is_column = len(items) > 2 and not re.search(r"\d\s", "".join(item[3] for item in items))
        if "dtype: " in text or (are_distinct and (is_column or items[-1][2])):
            return "\n".join(item[3] for item in items)
    return "\n".join(lines)


def without_bullets(text: str) -> str:
    return _BULLET.sub("", text) if len(_BULLET.findall(text)) >= max(text.count("\n"), 2) else text


def without_caption(text: str, others: Iterable[str]) -> str:
    """In `x=1, y=2` the signs are part of the labels."""
    if not (caption := _CAPTION.match(text)) or re.search("[=:]", rest := text[caption.end() :]):
        return text
    is_set_off = caption["gap"] or not re.search(r"[^\W\d]", rest) or rest[0] in '"[({'
    is_label = text.split()[0] in rest.split() or any(map(_MARKED_LABEL.search, others))
    return rest if is_set_off or not is_label else text


def without_brackets(text: str) -> str:
    if "[[" in text:
        # A column vector has brackets round each item.
        text = re.sub(r"\[ ?([^\s,\[\]]+) ?\]", r"\1", text)
    if not (found := _BRACKETED.fullmatch(text)):
        return text
    words, inside = found["before"].split(" "), found["inside"].strip()
    # As in `cat dog (none)`, or `pos neg neg (3 items)`.
    is_aside = len(set(words)) < len(words) or (words[1:] and not re.search(r"[,;\s]", inside))
    return text if is_aside else inside
