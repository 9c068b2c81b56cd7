"""Messages: one to read, a list, or a ranking with the threshold through it."""

from collections.abc import Sequence

from markupsafe import Markup

from evallab.core.display.notation import Notation
from evallab.core.markup import tag
from evallab.course.example import Message


def mark(message: Message, kind: str = "") -> Markup:
    """Round for spam and square for genuine. A `kind` of cell colours it."""
    return tag("i", class_=f"item {message.true_class}", data_kind=kind or None)


def key() -> Markup:
    entries = (tag("span", tag("i", class_=f"item {name}"), name) for name in ("spam", "genuine"))
    return tag("p", *entries, class_="key", aria_hidden="true")


def card(heading: object, text: object, *below: object) -> Markup:
    parts = tag("small", heading, " "), tag("span", text, class_="bubble"), tag("span", " ", *below)
    return tag("p", *parts, class_="card", role="status")


def piles(sorted_so_far: Sequence[Message]) -> Markup:
    def pile(name: str) -> Markup:
        members = [message for message in sorted_so_far if message.true_class == name]
        heap = tag("span", *map(mark, members), class_="heap")
        return tag("p", heap, tag("span", f"{len(members)} {name}"))

    return tag("div", pile("genuine"), pile("spam"), class_="piles")


def _row(message: Message, kind: str, aside: object, place: int) -> Markup:
    return tag(
        "li",
        mark(message, kind),
        tag("span", f"{message.true_class}: ", class_="unseen"),
        tag("span", message.text, " ", class_="text"),
        tag("span", aside, class_="aside"),
        style=f"--place:{place}",
        data_kind=kind or None,
    )


def _list(rows: Sequence[Markup], *over: Markup) -> Markup:
    return tag("div", tag("ul", *rows), *over, class_="messages", style=f"--rows:{len(rows)}")


def verdicts(messages: Sequence[Message], *, shown: bool) -> Markup:
    """With the filter's choice beside each, once that is `shown`."""
    words = {"tp": "flagged ✓", "fp": "flagged ✕", "fn": "let in ✕", "tn": "let in ✓"}
    rows = [
        _row(message, message.cell(), words[message.cell()], place)
        if shown
        else _row(message, "", "?", place)
        for place, message in enumerate(messages)
    ]
    return _list(rows) + key()


def scored(messages: Sequence[Message], order: Sequence[Message], *, shown: bool) -> Markup:
    rows = [_row(m, "", f"{m.score:.2f}" if shown else "?", order.index(m)) for m in messages]
    return _list(rows) + key()


def ranking(ranked: Sequence[Message], threshold: float, notation: Notation) -> Markup:
    """Highest score first. What is above the line is flagged."""
    cells = [message.cell(threshold) for message in ranked]
    rows = [
        _row(message, cell, tag("b", notation.symbols[cell]) + f" {message.score:.2f}", place)
        for place, (message, cell) in enumerate(zip(ranked, cells, strict=True))
    ]
    flagged = sum(message.score >= threshold for message in ranked)
    return _list(rows, tag("span", class_="flagged", style=f"--place:{flagged}")) + key()


def queue(ranked: Sequence[Message], flagged: int, *, pointer: bool = False) -> Markup:
    """A ranking in one line. As on the strip, the highest scores are at the right, and flagged."""

    def entry(place: int, message: Message) -> Markup:
        kind = message.cell(message.score if place < flagged else float("inf"))
        style = "next" if pointer and place == flagged else None
        return tag("span", mark(message, kind), tag("small", f"{message.score:.2f}"), class_=style)

    line = tag("span", class_="flagged", style=f"width:{flagged / len(ranked):.0%}")
    entries = [entry(place, message) for place, message in enumerate(ranked)][::-1]
    return tag("div", *entries, line, class_="queue", aria_hidden="true")
