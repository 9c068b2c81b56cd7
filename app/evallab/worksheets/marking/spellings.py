"""The many ways in which people, calculators and Python write a number, brought to one."""

import re
import unicodedata
from collections.abc import Iterator

_SIGNS = str.maketrans(
    "−–—×⋅∙•÷⌟┘\N{DIVISION SLASH}\N{FRACTION SLASH}≈~≃≅[]{}", "---*···/////====()()"
)
_SUPERSCRIPTS = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_VULGAR_FRACTION = re.compile("([0-9]+ ?)?([¼-¾⅐-⅞])")
# One fraction divided by another: 2/6 ÷ 5/6.
_TWO_FRACTIONS = re.compile("(?<![0-9.^/])([0-9]+/[0-9]+) ?/ ?([0-9]+/[0-9]+)(?![0-9.^/])")
# In this order, on text in lower case.
_REWRITES = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\b(?:about|around|roughly|approx(?:imately|\.)?|ca\.?)(?![a-z])", "="),
        (r"[-=]+>|[→⇒⟶⟹]", "="),
        (r"^[a-z][a-z0-9 _-]*:", ""),
        (r"(?:np|numpy)\.(?:float|int)(?:32|64)\(([^()]*)\)", r"\1"),
        (r"fraction\((-?[0-9]+), ?([0-9]+)\)", r"\1/\2"),
        (r"(?:(?:math|np|numpy)\.)?sqrt", "√"),
        (r" ?(?:per ?cent|pct)\b", "%"),
        (r"(?<=[0-9)]) (?:out of|over|in) (?=[0-9(])", "/"),
        # Between whole numbers alone: half of 0.7 is no quotient.
        (r"^([0-9]+) of ([0-9]+)$", r"\1/\2"),
        (r"(?<=[0-9)%])( ?):", r"\1/"),
        (r"(?<=[0-9)%])( ?)x(?= ?[0-9(.√])", r"\1*"),
        (r"\*\*", "^"),
        (r"^% ?([0-9.,]+)$", r"\1%"),
        # A mixed number, 33 1/3%.
        (r"(?<![0-9.,/])([0-9]+) ([0-9]{1,2}/[0-9]{1,2})(?= ?%|$)", r"(\1+\2)"),
        # A product without its sign, ½ 0.35.
        (r"\) ?(?=[0-9])", ")*"),
        # 3.75×10^-2 is one number, with its three digits.
        (r"^([0-9.,]+) ?[*·] ?10\^(?:\((-[0-9]+)\)|(-[0-9]+))$", r"\1e\2\3"),
        # A recurring decimal, 0.4(6).
        (r"^(0[.,][0-9]*)\(([0-9]+)\)$", r"\1\2\2\2\2..."),
        (r"^0·([0-9]+ ?%?)$", r"0.\1"),
        # The full stop of a sentence.
        (r"(?<=[0-9%)])\.$", ""),
    )
)


def _grouped(separator: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![0-9.,])[1-9][0-9]{{0,2}}(?:{separator}[0-9]{{3}})+(?![0-9])")


_SPACED, _GROUPED = _grouped("[ '’_]"), {sign: _grouped(re.escape(sign)) for sign in ",."}


def _joined(number: re.Match[str]) -> str:
    return re.sub("[^0-9]", "", number[0])


def _fraction(found: re.Match[str]) -> str:
    return f"({found[1].strip()}+{found[2]})" if found[1] else f"({found[2]})"


def plainly(typed: str) -> str:
    """In the signs that `arithmetic` reads, but for those that can mean two things."""
    # Normalising alone would turn 2² into 22 and 1½ into 11/2.
    text = _VULGAR_FRACTION.sub(_fraction, _SUPERSCRIPTS.sub(r"^(\g<0>)", typed))
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split()).translate(_SIGNS)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return _SPACED.sub(_joined, text).strip()


def _without_groups(text: str) -> Iterator[str]:
    """Where every comma, or every point, could be there to group thousands."""
    for sign, pattern in _GROUPED.items():
        if sign in text and sign not in (bare := pattern.sub(_joined, text)):
            yield bare


def meanings(text: str, *, whole: bool) -> list[str]:
    """1,070 and 8.910 may be decimals or thousands, and 2·5 a product. The likeliest is first."""
    grouped = list(_without_groups(text))
    ways = [*grouped, text] if whole or "/" in text else [text, *grouped]
    raised_points = [re.sub("(?<=[0-9])·(?=[0-9])", ".", text)]
    ways = [*raised_points, *ways] if re.search(r"(?<![0-9.])0·|·[0-9]+%", text) else ways
    every = [way.replace(",", ".").replace("·", "*") for way in (*ways, *raised_points)]
    return list(dict.fromkeys([*(_TWO_FRACTIONS.sub(r"(\1)/(\2)", way) for way in every), *every]))
