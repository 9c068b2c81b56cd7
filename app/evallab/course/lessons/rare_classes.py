"""One test in different populations, then the threshold that costs least."""

from collections.abc import Iterator

from markupsafe import Markup

from evalcore import Counts
from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import Notation
from evallab.core.markup import tag
from evallab.course.drawings import plots
from evallab.course.drawings.boxes import Sides, boxes, roles_of
from evallab.course.drawings.numbers import caption, equation, worked_rates
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Picture, next_button, sequence, slide
from evallab.course.prose import new, number, percent, quotient

_PEOPLE = 1000
_ILL = (10, 20, 50, 100, 200, 300, 500)
_PATIENTS = Sides(("truly ill", "truly healthy"), ("tests positive", "tests negative"))
_THRESHOLDS = [tenth / 10 for tenth in range(1, 10)]
_CHEAP, _COSTLY = 10, 50


def _tested(ill: int) -> Counts:
    """The test is wrong about one in ten of either class."""
    healthy = _PEOPLE - ill
    return Counts(tp=ill - ill // 10, fp=healthy // 10, fn=ill // 10, tn=healthy - healthy // 10)


def _population(ill: int, notation: Notation) -> Markup:
    counts, roles = _tested(ill), roles_of("precision")
    picture = boxes(counts, notation, sides=_PATIENTS, roles=roles)
    return picture + worked_rates(counts, notation, "precision")


def _testing(notation: Notation) -> Picture:
    nobody = Counts(tp=0, fp=0, fn=0, tn=0)
    empty = boxes(nobody, notation, sides=_PATIENTS, room_for=_PEOPLE)
    test = next_button("Test everyone")
    return sequence(empty + test, _population(_ILL[-1], notation))


def _inspected(threshold: float) -> Counts:
    return bundled_datasets()["handout"].scored[0].at(threshold)


def _bills(miss: int, false_alarm: int) -> dict[float, int]:
    counts = {threshold: _inspected(threshold) for threshold in _THRESHOLDS}
    return {threshold: c.fn * miss + c.fp * false_alarm for threshold, c in counts.items()}


def _cheapest(miss: int, false_alarm: int) -> list[float]:
    bills = _bills(miss, false_alarm)
    return [threshold for threshold, bill in bills.items() if bill == min(bills.values())]


def _pricing(miss: int, false_alarm: int, start: float) -> Picture:
    bills, best = _bills(miss, false_alarm), _cheapest(miss, false_alarm)
    top = -(-max(bills.values()) // 400) * 400
    across = "Threshold", plots.tenths()
    up = "Total cost", {part / 4: f"€{top * part // 4}" for part in range(5)}

    def drawing(threshold: float) -> Markup:
        counts, seen = _inspected(threshold), (0, 1) if threshold in best else (start, threshold)
        # Only the stretch that the student has seen, until the lowest point is found.
        so_far = [(t, bill / top) for t, bill in bills.items() if min(seen) <= t <= max(seen)]
        here = plots.spot((threshold, bills[threshold] / top))
        misses = tag("span", f"{counts.fn} · €{miss}", class_="term", data_kind="fn")
        alarms = tag("span", f"{counts.fp} · €{false_alarm}", class_="term", data_kind="fp")
        return (
            plots.plot(across, up, [plots.path(so_far, "curve")], [here])
            + caption(f"Misses {counts.fn} · False alarms {counts.fp}")
            + equation("Cost", misses + " + " + alarms, result=f"€{bills[threshold]:,}")
        )

    return slide("Threshold", _THRESHOLDS, drawing, start=start, goal=best)


def _steps(notation: Notation) -> Iterator[Step]:
    clinic, town = _tested(_ILL[-1]), _tested(_ILL[0])
    yield Step(
        key="clinic",
        title="A good test, in a clinic",
        say=[
            f"A test for an illness finds {percent(clinic.recall)} of the people who have it. "
            "That is its recall, which doctors call <b>sensitivity</b>. Its false positive rate "
            f"is {percent(clinic.fpr)}.",
            f"A clinic tests {clinic.n:,} people with symptoms, and {clinic.positives} of them "
            "are ill.",
        ],
        guess=Guess(
            "You test positive. How likely is it that you are ill?",
            ["About 10%", "About 50%", "About 90%"],
            f"About {percent(clinic.precision)}",
        ),
        task="Test them, and look at those who test positive.",
        picture=_testing(notation),
        why=[
            f"Of the {clinic.predicted_positives} who test positive, {clinic.tp} are ill. The "
            "question “I was flagged, so am I ill?” asks for the <b>precision</b>. Here it is "
            f"{number(clinic.precision)}, the same as the sensitivity. Is that always so?"
        ],
    )
    yield Step(
        key="town",
        title="The same test, in a whole town",
        say=[
            f"Now test people off the street, of whom only {town.positives} in {town.n:,} are "
            f"ill. The share of positives among all items is the {new('base_rate', 'base rate')}. "
            "Nothing about the test has changed."
        ],
        guess=Guess(
            "You test positive. How likely is it now?",
            ["Unlikely", "About even", "Still very likely"],
            "Unlikely",
        ),
        task=f"Slide the base rate down to {percent(town.prevalence)}.",
        picture=slide(
            "Base rate",
            _ILL,
            lambda ill: _population(ill, notation),
            start=clinic.positives,
            goal=[town.positives],
            write=lambda ill: percent(_tested(ill).prevalence),
        ),
        why=[
            f"Only {quotient(town.precision)}. A tenth of the many healthy people is "
            f"{town.fp} false alarms, and they swamp the {town.tp} hits.",
            "Recall and the false positive rate stayed as they were, and so did the point in ROC "
            "space. But <b>precision is not the same in every population</b>: it belongs to the "
            "test and the base rate together.",
        ],
    )
    parts, low, high = _inspected(0.5), _cheapest(_COSTLY, _CHEAP)[0], _cheapest(_CHEAP, _COSTLY)[0]
    bills = _bills(_COSTLY, _CHEAP)
    yield Step(
        key="costs",
        title="Put a price on each mistake",
        say=[
            f"A camera scores {parts.n} machine parts, and {parts.positives} are faulty. Each "
            f"mistake has a {new('cost', 'cost')}. A miss reaches a customer, for €{_COSTLY}. A "
            f"false alarm means a needless inspection, for €{_CHEAP}."
        ],
        guess=Guess(
            "Where is the threshold with the lowest total?",
            ["Below 0.5", "At 0.5", "Above 0.5"],
            "Below 0.5",
        ),
        task="Find the cheapest threshold.",
        picture=_pricing(_COSTLY, _CHEAP, 0.5),
        why=[
            f"At {low} the bill is €{bills[low]}, against €{bills[0.5]} at 0.5. One miss costs as "
            f"much as {_COSTLY // _CHEAP} false alarms, so it pays to flag on slight suspicion."
        ],
    )
    yield Step(
        key="other-costs",
        title="Other prices, another threshold",
        say=[
            f"Same camera, same parts. But now a flagged part is scrapped, so a false alarm costs "
            f"€{_COSTLY}, and a miss is mended later for €{_CHEAP}."
        ],
        guess=Guess(
            f"Is {low} still the cheapest threshold?",
            ["Yes, the camera is the same", "No, it is now higher", "No, it is now lower"],
            "No, it is now higher",
        ),
        task="Find the cheapest threshold again.",
        picture=_pricing(_CHEAP, _COSTLY, low),
        why=[
            f"It has moved to {high}. So the scores alone cannot tell you the best threshold. "
            "That depends on what each mistake costs, and on how common the positives are."
        ],
    )


LESSON = Lesson(
    key="rare_classes",
    title="Rare classes and costs",
    question="What is a positive result worth?",
    minutes=7,
    steps=_steps,
    worksheet="probability",
    page=("base-rates", "Try real tests in other populations"),
)
