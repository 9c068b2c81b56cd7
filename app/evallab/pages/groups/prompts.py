"""Things to try, with their answers worked out."""

from functools import cache

from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.pages.groups.frames import Split

_YOUNG, _MIDDLE = "21 to 24", "35 to 49"


@cache
def prompts() -> tuple[Prompt, ...]:
    dataset = bundled_datasets()["credit-default"]
    credit = {(s.name, by.name): Split(s, by) for s in dataset.scored for by in dataset.groups}
    by_age = credit["Boosted trees", "Age"].at(0.5)
    young, middle = by_age[_YOUNG], by_age[_MIDDLE]
    lenient = credit["Logistic regression", "Age"].at(0.2)
    men, women = credit["Boosted trees", "Sex"].at(0.5).values()
    return (
        Prompt(
            "Among the card holders who did pay, which age band is flagged most often? "
            "Which has the most false alarms?",
            "groups?by=Age&t=0.5",
            f"Those aged {_YOUNG} have the highest false positive rate: {decimal(young.fpr)}, "
            f"against {decimal(middle.fpr)} at {_MIDDLE}. The most false alarms, "
            f"{by_age['25 to 34'].fp} against their {young.fp}, fall on those aged 25 to 34, a "
            "much larger group. So compare groups by rates, not by counts.",
        ),
        Prompt(
            "“Logistic regression” never saw a card holder's age. Lower its threshold to 0.2, and "
            "watch the false positive rates. How can they differ so much?",
            "groups?by=Age&system=Logistic+regression&t=0.5",
            f"It flags {decimal(lenient[_YOUNG].fpr)} of the payers aged {_YOUNG}, and "
            f"{decimal(lenient[_MIDDLE].fpr)} of those aged {_MIDDLE}. It does see things that go "
            "with age, such as the credit limit. Leaving a column out does not make the results "
            "equal.",
        ),
        Prompt(
            "Judge by precision: does “Boosted trees” treat men and women alike? Now judge by "
            "the false positive rate.",
            "groups?by=Sex&t=0.5",
            f"Precision is nearly equal: {decimal(men.precision)} for men, and "
            f"{decimal(women.precision)} for women. Yet {decimal(men.fpr)} of the men who paid are "
            f"flagged, and {decimal(women.fpr)} of the women, with intervals that lie apart. "
            "The answer depends on the rate that you ask about.",
        ),
    )
