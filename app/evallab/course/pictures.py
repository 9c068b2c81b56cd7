"""A picture is drawn in every state that it can be in. frames.js moves between those frames."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, TypeVar

from markupsafe import Markup

from evallab.api.encoding import Payload
from evallab.core.markup import tag
from evallab.course.prose import number

Key = TypeVar("Key", bound=Hashable)
# A button's attributes: the frame that it leads to, or a hint why it is the wrong choice.
Move = Mapping[str, object]


@dataclass(frozen=True)
class Picture:
    frames: Sequence[Markup]
    # The task is done on reaching one of these frames, or else every one.
    goal: Sequence[int]
    needs_all: bool = False
    start: int = 0
    # The slider's label, and its text at each frame. Without them, buttons change the frame.
    slider: str = ""
    stops: Sequence[str] = ()
    # No move leads back, so a button offers to start again.
    one_way: bool = False


@dataclass(frozen=True)
class LiveStrip:
    """The threshold page's own strip, with the task of lifting a rate to `at_least`."""

    sweep: Payload
    classes: Mapping[str, str]
    rates: Sequence[str]
    start: float
    goal_rate: str
    at_least: float
    # A threshold that does it.
    solution: float


def _button_row(moves: Mapping[str, Move]) -> Markup:
    row = (
        tag("button", label, type="button", class_="button", **move)
        for label, move in moves.items()
    )
    return tag("div", *row, class_="moves")


def pick(drawings: Mapping[str, Markup]) -> Picture:
    """One button for each drawing. The student must see them all."""

    def frame(shown: str) -> Markup:
        moves = {
            title: {"data_to": i, "aria_pressed": str(title == shown).lower()}
            for i, title in enumerate(drawings)
        }
        return _button_row(moves) + drawings[shown]

    return Picture([*map(frame, drawings)], [*range(len(drawings))], needs_all=True)


def slide(
    label: str,
    stops: Sequence[Key],
    draw: Callable[[Key], Markup],
    *,
    start: Key | None = None,
    goal: Sequence[Key] = (),
    write: Callable[[Any], str] = number,
) -> Picture:
    """A slider that starts at the first stop and must reach the last, unless others are given."""
    first = 0 if start is None else stops.index(start)
    wanted = [stops.index(stop) for stop in goal or stops[-1:]]
    return Picture([*map(draw, stops)], wanted, False, first, label, [*map(write, stops)])


def sequence(*frames: Markup) -> Picture:
    """The student goes from the first frame to the last, by `choices` or `buttons`."""
    return Picture(frames, [len(frames) - 1], one_way=True)


def choices(hints: Mapping[Key, str | None]) -> dict[Key, Move]:
    """A wrong choice shows its hint. The one without a hint leads to the next frame."""
    return {
        key: {"data_hint": hint} if hint else {"data_to": "next"} for key, hint in hints.items()
    }


def buttons(hints: Mapping[str, str | None]) -> Markup:
    return _button_row(choices(hints))


def next_button(label: str) -> Markup:
    return buttons({label: None})


def select_all(
    hints: Mapping[Key, str | None],
    draw: Callable[[frozenset[Key], Mapping[Key, Move]], Markup],
    result: Markup,
) -> Picture:
    """The student taps every choice without a hint, in any order. The last frame has no moves."""
    wanted = [key for key, hint in hints.items() if not hint]
    sizes = range(len(wanted) + 1)
    states = [frozenset(some) for size in sizes for some in combinations(wanted, size)]

    def frame(found: frozenset[Key]) -> Markup:
        moves = choices(hints) | {
            key: {"data_to": states.index(found | {key}), "aria_pressed": str(key in found).lower()}
            for key in wanted
        }
        # It keeps the room for the result.
        left = tag(
            "p",
            f"Boxes to find: {len(wanted) - len(found)}",
            class_="equation awaited",
        )
        return draw(found, moves) + left

    return sequence(*map(frame, states[:-1]), draw(states[-1], {}) + result)
