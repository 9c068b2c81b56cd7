"""One test in different populations, then the threshold that costs least."""

from collections.abc import Iterator

from markupsafe import Markup

from evalcore import Counts
from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import Notation
from evallab.core.markup import tag
from evallab.course.drawings import plots
from evallab.course.drawings.boxes import Sides, boxes, roles_of
from evallab.course.drawings.messages import trays
from evallab.course.drawings.numbers import caption, equation, worked_rates
from evallab.course.drawings.things import key, things
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Picture, next_button, sequence, slide
from evallab.course.prose import new, number, percent, quotient

_PEOPLE = 1000
_ILL = (10, 20, 50, 100, 200, 300, 500)
_PATIENTS = Sides(
    ("really ill", "really healthy"), ("test is positive", "test is negative"), ("ill", "healthy")
)
_EACH = 10
_KEY = key({"ill": "ill", "healthy": "healthy"}, f"1 drawing = {_EACH} people")
_THRESHOLDS = [tenth / 10 for tenth in range(1, 10)]
_CHEAP, _COSTLY = 10, 50


def _tested(ill: int) -> Counts:
    """The test is wrong about one in ten of either class."""
    healthy = _PEOPLE - ill
    return Counts(tp=ill - ill // 10, fp=healthy // 10, fn=ill // 10, tn=healthy - healthy // 10)


def _population(ill: int, notation: Notation) -> Markup:
    counts, roles = _tested(ill), roles_of("precision")
    picture = boxes(counts, notation, sides=_PATIENTS, roles=roles, each=_EACH) + _KEY
    return picture + worked_rates(counts, notation, "precision")


def _testing(notation: Notation) -> Picture:
    clinic = _tested(_ILL[-1])
    sizes = {"ill": clinic.positives, "healthy": clinic.negatives}
    waiting = trays({f"{n} {name}": [things(name, n, _EACH)] for name, n in sizes.items()})
    return sequence(waiting + _KEY + next_button("Test everyone"), _population(_ILL[-1], notation))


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
            f"A test for an illness finds {percent(clinic.recall)} of the people who are ill. "
            "That is its recall. Doctors call it <b>sensitivity</b>. The false positive rate of "
            f"the test is {percent(clinic.fpr)}.",
            f"A clinic tests {clinic.n:,} people who feel bad. {clinic.positives} of them really "
            "have the illness.",
        ],
        guess=Guess(
            "Your test is positive. How likely is it that you are ill?",
            ["About 10%", "About 50%", "About 90%"],
            f"About {percent(clinic.precision)}",
        ),
        task="Test everyone. Look at the positive tests.",
        picture=_testing(notation),
        why=[
            f"{clinic.predicted_positives} people have a positive test, and {clinic.tp} of them "
            f"are ill. This share is the <b>precision</b>. Here it is {number(clinic.precision)}, "
            "the same as the sensitivity. Are the two always the same?"
        ],
    )
    yield Step(
        key="town",
        title="The same test, in a whole town",
        say=[
            f"Now we use the same test for everyone in a town. Only {town.positives} of "
            f"{town.n:,} people are ill. The share of all items that are really positive is the "
            f"{new('base_rate', 'base rate')}."
        ],
        guess=Guess(
            "Your test is positive. How likely is it now that you are ill?",
            ["Unlikely", "About 50%", "Still very likely"],
            "Unlikely",
            saved_as=["Unlikely", "About even"],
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
            f"Precision is only {quotient(town.precision)}. The test is wrong for one in ten "
            f"healthy people. That gives {town.fp} false alarms, but there are only {town.tp} "
            "true positives.",
            "Recall and the false positive rate did not change. So the point in ROC space did not "
            "move. But <b>precision depends on the base rate</b>, and not only on the test.",
        ],
    )
    parts, low, high = _inspected(0.5), _cheapest(_COSTLY, _CHEAP)[0], _cheapest(_CHEAP, _COSTLY)[0]
    bills = _bills(_COSTLY, _CHEAP)
    yield Step(
        key="costs",
        title="Give each mistake a price",
        say=[
            f"A camera gives a score to {parts.n} machine parts. {parts.positives} of them are "
            f"broken. Each mistake has a {new('cost', 'cost')}.",
            f"After a miss, a customer gets a broken part. That costs €{_COSTLY}. After a false "
            f"alarm, a worker checks a good part. That costs €{_CHEAP}.",
        ],
        guess=Guess(
            "Which threshold gives the lowest total cost?",
            ["Below 0.5", "At 0.5", "Above 0.5"],
            "Below 0.5",
        ),
        task="Find the cheapest threshold.",
        picture=_pricing(_COSTLY, _CHEAP, 0.5),
        why=[
            f"At {low} the total cost is €{bills[low]}. At 0.5 it is €{bills[0.5]}. One miss costs "
            f"as much as {_COSTLY // _CHEAP} false alarms. So it is cheaper to check a part even "
            "when its score is quite low."
        ],
    )
    yield Step(
        key="other-costs",
        title="Other prices, another threshold",
        say=[
            "The camera and the parts are the same. But now the factory throws away every marked "
            f"part, so a false alarm costs €{_COSTLY}. A miss is repaired later for €{_CHEAP}."
        ],
        guess=Guess(
            f"Is {low} still the cheapest threshold?",
            ["Yes, the camera is the same", "No, it is now higher", "No, it is now lower"],
            "No, it is now higher",
        ),
        task="Find the cheapest threshold again.",
        picture=_pricing(_CHEAP, _COSTLY, low),
        why=[
            f"The cheapest threshold has moved to {high}. So the scores alone cannot tell you the "
            "best threshold. It also depends on the cost of each mistake, and on the base rate."
        ],
    )


LESSON = Lesson(
    key="rare_classes",
    title="Rare classes and costs",
    question="Your test is positive. Are you ill?",
    minutes=7,
    steps=_steps,
    worksheet="probability",
    page=("base-rates", "Try real tests with other base rates"),
)
