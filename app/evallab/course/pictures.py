"""A picture is drawn in every state that it can be in. frames.js moves between those frames."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TypeVar

from markupsafe import Markup

from evallab.api.encoding import Payload
from evallab.core.markup import tag

Key = TypeVar("Key", bound=Hashable)
# A button's attributes: it leads to another frame, or says why it is the wrong one.
Move = Mapping[str, object]


@dataclass(frozen=True)
class Slider:
    label: str
    # One for each frame.
    stops: Sequence[str]


@dataclass(frozen=True)
class Picture:
    frames: Sequence[Markup]
    # The task is done on reaching one of these frames, or else every one.
    goal: Sequence[int]
    needs_all: bool = False
    start: int = 0
    slider: Slider | None = None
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


def buttons(moves: Mapping[str, Move]) -> Markup:
    row = (
        tag("button", label, type="button", class_="button", **move)
        for label, move in moves.items()
    )
    return tag("div", *row, class_="moves")


def pick(drawings: Mapping[str, Markup]) -> Picture:
    """One button for each drawing. The student must see them all."""
    titles = list(drawings)

    def frame(shown: str) -> Markup:
        moves = {
            title: {"data_to": i, "aria_pressed": str(title == shown).lower()}
            for i, title in enumerate(titles)
        }
        return buttons(moves) + drawings[shown]

    return Picture([*map(frame, titles)], [*range(len(titles))], needs_all=True)


def slide(
    label: str, drawings: Mapping[str, Markup], *, start: str, goal: Collection[str]
) -> Picture:
    """A slider with one stop for each drawing. The student must reach any stop of `goal`."""
    stops = list(drawings)
    wanted = [stops.index(stop) for stop in goal]
    return Picture([*drawings.values()], wanted, False, stops.index(start), Slider(label, stops))


def onward(turn: int, objections: Mapping[Key, str | None]) -> dict[Key, Move]:
    """The moves of a walk's frame. The one without an objection leads to the next frame."""
    return {
        key: {"data_to": turn + 1} if objection is None else {"data_nudge": objection}
        for key, objection in objections.items()
    }


def walk(frames: Sequence[Markup]) -> Picture:
    """From the first frame to the last, by the moves of `onward`."""
    return Picture(frames, [len(frames) - 1], one_way=True)


def gather(
    objections: Mapping[Key, str | None],
    draw: Callable[[frozenset[Key], Mapping[Key, Move]], Markup],
) -> Picture:
    """Tap all that has no objection, in any order. `draw` gets no moves once all is found."""
    wanted = [key for key, objection in objections.items() if objection is None]
    sizes = range(len(wanted) + 1)
    states = [frozenset(some) for size in sizes for some in combinations(wanted, size)]

    def moves(found: frozenset[Key]) -> dict[Key, Move]:
        return {
            key: {"data_nudge": objection}
            if objection
            else {"data_to": states.index(found | {key}), "aria_pressed": str(key in found).lower()}
            for key, objection in objections.items()
        }

    return walk([*(draw(found, moves(found)) for found in states[:-1]), draw(states[-1], {})])
