"""Messages: one to read, a list, groups of them, or a ranking with the threshold through it."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from evallab.core.display.notation import Notation
from evallab.core.markup import tag
from evallab.course.drawings import things
from evallab.course.example import THRESHOLD, Message
from evallab.course.pictures import Move

KEY = things.key({"spam": "spam", "genuine": "genuine"})
_FOLDERS = {"Inbox": ("tn", "fn"), "Spam folder": ("fp", "tp")}


def drawn(message: Message, kind: str = "") -> Markup:
    return things.thing(message.true_class, kind, message.row)


def card(heading: object, text: object, *below: object, picture: Markup | None = None) -> Markup:
    bubble = tag("span", picture, tag("span", text), class_="bubble")
    parts = tag("small", heading, " "), bubble, tag("span", " ", *below)
    return tag("p", *parts, class_="card", role="status")


def _tray(title: str, *content: Markup) -> Markup:
    return tag("div", tag("b", title, " "), *content, class_="tray")


def _heap(items: Iterable[Markup]) -> Markup:
    return tag("span", *items, class_="heap", aria_hidden="true")


def trays(groups: Mapping[str, Iterable[Markup]]) -> Markup:
    """Groups of drawn items side by side, each under its title."""
    return tag("div", *(_tray(name, _heap(each)) for name, each in groups.items()), class_="trays")


def folders(
    messages: Sequence[Message],
    notation: Notation | None,
    threshold: float = THRESHOLD,
    *,
    roles: Mapping[str, str] | None = None,
    moves: Mapping[str, Move] | None = None,
) -> Markup:
    """Where the filter has put the messages. With a notation, each group has its cell's symbol."""

    def group(folder: str, cell: str) -> Markup:
        members = [drawn(each) for each in messages if each.cell(threshold) == cell]
        move, name = (moves or {}).get(cell), "spam" if cell in ("tp", "fn") else "genuine"
        label = tag("b", notation and notation.symbols[cell], " "), f"{len(members)} {name} "
        return tag(
            "button" if move else "div",
            tag("span", f"{folder}: ", class_="unseen"),
            tag("span", *label, class_="tally"),
            _heap(members),
            class_="box",
            data_kind=cell,
            data_role=roles.get(cell, "out") if roles else None,
            **(move or {}),
        )

    both = (_tray(name, *(group(name, c) for c in cells)) for name, cells in _FOLDERS.items())
    return tag("div", *both, class_="trays")


def _row(message: Message, kind: str, aside: object, place: int) -> Markup:
    return tag(
        "li",
        things.thing(message.true_class, kind),
        tag("span", f"{message.true_class}: ", class_="unseen"),
        tag("span", message.text, " ", class_="text"),
        tag("span", aside, class_="aside"),
        style=f"--place:{place}",
        data_kind=kind or None,
    )


def _list(rows: Sequence[Markup], *over: Markup) -> Markup:
    listed = tag("div", tag("ul", *rows), *over, class_="messages", style=f"--rows:{len(rows)}")
    return listed + KEY


def verdicts(messages: Sequence[Message], *, shown: bool) -> Markup:
    """Once the filter's choices are `shown`, the messages that it marks as spam come first."""
    words = {"tp": "spam ✓", "fp": "spam ✕", "fn": "genuine ✕", "tn": "genuine ✓"}
    if not shown:
        return _list([_row(message, "", "?", place) for place, message in enumerate(messages)])
    order = sorted(messages, key=lambda message: message.score < THRESHOLD)
    return _list([_row(m, m.cell(), f"says {words[m.cell()]}", order.index(m)) for m in messages])


def scored(messages: Sequence[Message], order: Sequence[Message], *, shown: bool) -> Markup:
    return _list(
        [_row(m, "", f"{m.score:.2f}" if shown else "?", order.index(m)) for m in messages]
    )


def ranking(ranked: Sequence[Message], threshold: float, notation: Notation) -> Markup:
    """Highest score first. The messages above the line are marked as spam."""
    cells = [message.cell(threshold) for message in ranked]
    rows = [
        _row(message, cell, tag("b", notation.symbols[cell]) + f" {message.score:.2f}", place)
        for place, (message, cell) in enumerate(zip(ranked, cells, strict=True))
    ]
    flagged = sum(message.score >= threshold for message in ranked)
    return _list(rows, tag("span", class_="flagged", style=f"--place:{flagged}"))


def queue(ranked: Sequence[Message], flagged: int, *, pointer: bool = False) -> Markup:
    """A ranking in one line. As on the strip, the highest scores are at the right, and flagged."""

    def entry(place: int, message: Message) -> Markup:
        kind = message.cell(message.score if place < flagged else float("inf"))
        style = "next" if pointer and place == flagged else None
        score = tag("small", f"{message.score:.2f}")
        return tag("span", things.thing(message.true_class, kind), score, class_=style)

    line = tag("span", class_="flagged", style=f"width:{flagged / len(ranked):.0%}")
    entries = [entry(place, message) for place, message in enumerate(ranked)][::-1]
    return tag("div", *entries, line, class_="queue", aria_hidden="true")
