"""Any text as LaTeX that every engine can set, and the room that it takes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

_ESCAPES = (
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    # After the end of a row, these would be read as its options.
    | {sign: f"{{{sign}}}" for sign in "[*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\texttt{\char34}",
        "`": r"\textasciigrave{}",
        "“": "``",
        "”": "''",
        "–": "--",
        "−": "$-$",
        "±": r"$\pm$",
        "≥": r"$\geq$",
        "≤": r"$\leq$",
        "↓": r"$\downarrow$",
        "→": r"$\rightarrow$",
    }
)
_TRANSLATION = str.maketrans(_ESCAPES)
# What pdflatex has only in another font than its usual one.
_IN_T1 = "«»„ÐðÞþĐđŊŋĄąĘęĮįŲų"
_IN_OTHER_FONTS = (
    {sign: rf"{{\fontencoding{{T1}}\selectfont {sign}}}" for sign in _IN_T1}
    | {sign: f"$\\{unicodedata.name(sign).split()[-1].lower()}$" for sign in "αβγδεηθκμπρστχω"}
    | {"λ": r"$\lambda$"}
)
_NOT_IN_PDFLATEX = re.compile(f"(?:[^ -žȘ-ț‘’—…€]|[{_IN_T1}ĦħĸĿŀŉŦŧ])+")
# The character's Unicode number in a small box, as browsers show one that they lack.
STAND_IN = (
    r"\def\standin#1#2{{\fboxsep=.4pt\fboxrule=.2pt\kern.3pt\raisebox{-1pt}{\fbox{"
    r"\fontsize{5}{5}\selectfont\shortstack{#1\\[-2.4pt]#2}}}}}"
)
# In em, and no less than in LaTeX's own fonts.
_WIDTHS = {
    sign: em
    for em, signs in {
        0.28: "il.,:;!'|[]",
        0.34: " -",
        0.4: "fjrstI()",
        0.45: "cez",
        0.5: "0123456789ago/*$“”–",
        0.58: "bdhknpquvxy",
        0.79: "ABCDEFGHJKLNOPQRSTUVXYZw_<>=+−±≥≤",
    }.items()
    for sign in signs
}
_WIDEST, _WIDEST_EMOJI = 1.05, 1.45
# Where a line may end, the best first: after a space, between the parts of a name, anywhere.
_BREAKS = (r"(?<= )", r"(?<=[_/-])", r"(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Za-z])", "")


def cleaned(text: str) -> str:
    """In one line, and without what LuaLaTeX takes for a damaged file."""
    spaced = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", unicodedata.normalize("NFC", text))
    return re.sub("[\ud800-\udfff\ufffd]", "?", spaced).strip()


def _stand_in(sign: str) -> str:
    code = f"{ord(sign):04X}"
    half = len(code) // 2
    return _IN_OTHER_FONTS.get(sign, rf"\standin{{{code[:half]}}}{{{code[half:]}}}")


def _by_engine(run: re.Match[str]) -> str:
    return rf"\ifdefined\Umathcode {run[0]}\else{''.join(map(_stand_in, run[0]))}\fi{{}}"


def escaped(text: str) -> str:
    # Two hyphens, apostrophes or commas in a row would join into another sign.
    runs = re.split(r"(?<=[-',])(?=[-',])", text)
    return _NOT_IN_PDFLATEX.sub(_by_engine, "{}".join(run.translate(_TRANSLATION) for run in runs))


def width(text: str) -> float:
    """In em, at most."""
    return sum(_WIDTHS.get(sign, _WIDEST_EMOJI if sign > "\uffff" else _WIDEST) for sign in text)


def widest_word(text: str) -> float:
    return max(map(width, text.split(" ")))


def _parts(text: str, room: float, breaks: Sequence[str]) -> Iterator[str]:
    if width(text.rstrip()) <= room or not breaks:
        yield text
    else:
        for part in re.split(breaks[0], text):
            yield from _parts(part, room, breaks[1:])


def wrapped(text: str, room: float) -> Iterator[str]:
    line = ""
    for part in _parts(text, room, _BREAKS):
        if line and width((line + part).rstrip()) > room:
            yield line.rstrip()
            line = ""
        line = (line + part).lstrip()
    yield line
