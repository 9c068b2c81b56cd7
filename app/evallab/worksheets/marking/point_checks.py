"""Judges points in ROC space: the first of several small checks to give feedback decides."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from evallab.worksheets.marking.closeness import lands_on, points_to, stands_for
from evallab.worksheets.marking.diagnoses import diagnosis, quoting
from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.fields import Readings, first_of, some_wrong
from evallab.worksheets.marking.follow_through import Derived
from evallab.worksheets.marking.number_checks import ASK_DIGIT, FOLLOWED, RIGHT, judge
from evallab.worksheets.model.answer_keys import Mistake, PointsRule
from evallab.worksheets.model.metric_text import listing, point_text
from evallab.worksheets.model.questions import points_in

Places = Mapping[str, Fraction]


@dataclass(frozen=True)
class _Placing:
    rule: PointsRule
    readings: Readings
    derived: Mapping[str, Derived]

    @cached_property
    def right(self) -> Places:
        return {name: expected.value or Fraction(0) for name, expected in self.rule.fields.items()}

    def gives(self, name: str, values: Iterable[Fraction | None]) -> bool:
        return any(
            value is not None and lands_on(reading, value)
            for value in values
            for reading in self.readings[name]
        )

    def is_on(self, places: Places) -> bool:
        return all(self.gives(name, [value]) for name, value in places.items())

    def is_roughly_on(self, places: Places) -> bool:
        return all(
            self.gives(name, [value]) or any(points_to(one, value) for one in self.readings[name])
            for name, value in places.items()
        )

    def is_exactly_on(self, places: Places) -> bool:
        return all(any(stands_for(r, v) for r in self.readings[n]) for n, v in places.items())

    def distance(self, places: Places) -> Fraction:
        return max(abs((self.readings[n][0].value or 0) - v) for n, v in places.items())

    @cached_property
    def wrong(self) -> tuple[str, ...]:
        def targets(name: str) -> Iterator[Fraction]:
            yield (right := self.right[name])
            # A tap's tolerance is allowed once, and not again around an accepted rounding.
            tolerance = self.readings[name][0].tap_tolerance
            yield from (v for v in self.derived[name].carried if abs(v - right) > tolerance)

        return tuple(name for name in self.right if not self.gives(name, targets(name)))

    @cached_property
    def mistakes(self) -> list[Mistake]:
        """Those that fit, and that do not merely give the right points in another order."""
        right = sorted(points_in(self.right))
        fitting = (one for one in self.rule.mistakes if self.is_roughly_on(one.values))
        return [mistake for mistake in fitting if sorted(points_in(mistake.values)) != right]

    @cached_property
    def as_numbers(self) -> dict[str, Feedback]:
        """On each wrong coordinate that was typed, as if it had been asked for alone."""
        rule, typed = self.rule, (n for n in self.wrong if not self.readings[n][0].tap_tolerance)
        return {
            n: judge(self.readings[n], rule.fields[n], self.derived[n], (), rule.rate_mistakes[n]())
            for n in typed
        }


def _is_well_placed(placing: _Placing) -> Feedback | None:
    """A tap may be a little off, but nobody should leave believing that 3/80 is 0.05."""
    if placing.wrong:
        return None
    off = placing.distance(placing.right)
    if off and any(placing.distance(mistake.values) <= off for mistake in placing.mistakes):
        return ASK_DIGIT if placing.is_exactly_on(placing.right) else None
    if placing.is_exactly_on(placing.right) or not placing.is_on(placing.right):
        return RIGHT
    places = listing([point_text(point) for point in dict.fromkeys(points_in(placing.right))])
    return Feedback(
        Verdict.RIGHT, f"Correct. Your tap is close enough. The exact answer is {places}."
    )


def _is_the_same_curve(placing: _Placing) -> Feedback | None:
    """The same points in another order."""
    if placing.mistakes:
        return None
    points = points_in(placing.right)
    hits = [
        [placing.gives(f"x{i}", [x]) and placing.gives(f"y{i}", [y]) for x, y in points]
        for i in range(len(points))
    ]
    return RIGHT if all(map(any, hits)) and all(map(any, zip(*hits, strict=True))) else None


def _follows_through(placing: _Placing) -> Feedback | None:
    """But not to a curve that is all corners, or all one point, which takes no plotting."""
    points = points_in({name: each[0].value for name, each in placing.readings.items()})
    is_easy = len(points) > 1 and (len({*points}) == 1 or all({*p} <= {0, 1} for p in points))
    follows = (placing.gives(name, placing.derived[name].followed) for name in placing.wrong)
    return FOLLOWED if placing.wrong and not is_easy and all(follows) else None


def _is_known_mistake(placing: _Placing) -> Feedback | None:
    typed = points_in({name: each[0].text for name, each in placing.readings.items()})

    def told(mistake: Mistake) -> Mistake:
        places = zip(typed, points_in(mistake.values), points_in(placing.right), strict=True)
        x, y = next(own for own, wrong, right in places if wrong != right)
        return quoting(mistake, f"({x}, {y})")

    return diagnosis([*map(told, placing.mistakes)], placing.wrong) if placing.mistakes else None


def _needs_another_form(placing: _Placing) -> Feedback | None:
    """Nothing is wrong but for a digit, a % sign or brackets."""
    unclear = {name: one for name, one in placing.as_numbers.items() if not one.costs_attempt}
    return first_of(unclear) if unclear and len(unclear) == len(placing.wrong) else None


def _has_a_known_wrong_rate(placing: _Placing) -> Feedback | None:
    named = (one for one in placing.as_numbers.values() if one.mistakes)
    return next((replace(one, fields=placing.wrong) for one in named), None)


def _is_misplaced(placing: _Placing) -> Feedback:
    wrong, count = placing.wrong, len(placing.right) // 2
    if count > 1:
        return some_wrong(wrong, len({name[1:] for name in wrong}), count, "points")
    axes = ("false positive rate" if name == "x0" else "true positive rate" for name in wrong)
    message = f"The point is in the wrong place. Check the {' and the '.join(axes)}."
    return Feedback(Verdict.WRONG, message, fields=wrong)


_CHECKS = (
    _is_well_placed,
    _is_the_same_curve,
    _follows_through,
    _needs_another_form,
    _is_known_mistake,
    _has_a_known_wrong_rate,
)


def judge_points(rule: PointsRule, readings: Readings, derived: Mapping[str, Derived]) -> Feedback:
    if blank := tuple(name for name, each in readings.items() if each[0].value is None):
        return Feedback(Verdict.UNREADABLE, "A point needs two numbers.", fields=blank)
    placing = _Placing(rule, readings, derived)
    return next((one for check in _CHECKS if (one := check(placing))), _is_misplaced(placing))
