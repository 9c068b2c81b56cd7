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
            "Look at the people who did pay. In which age group are they most often predicted "
            "“default”? Which age group has the largest number of false alarms?",
            "groups?by=Age&t=0.5",
            f"People aged {_YOUNG} have the highest false positive rate: {decimal(young.fpr)}. "
            f"For ages {_MIDDLE}, it is {decimal(middle.fpr)}. But people aged 25 to 34 get the "
            f"most false alarms: {by_age['25 to 34'].fp}, while the youngest get {young.fp}. That "
            "is because their group is much larger. So compare groups by rates, not by counts.",
        ),
        Prompt(
            "“Logistic regression” never saw anyone's age. Lower its threshold to 0.2, and watch "
            "the false positive rates. Why are they so different?",
            "groups?by=Age&system=Logistic+regression&t=0.5",
            f"The rate is {decimal(lenient[_YOUNG].fpr)} for ages {_YOUNG}, and "
            f"{decimal(lenient[_MIDDLE].fpr)} for ages {_MIDDLE}. The model sees other things "
            "that are related to age, such as the credit limit. So removing the age column does "
            "not make the results equal.",
        ),
        Prompt(
            "Does “Boosted trees” treat men and women equally? First look at precision. Then look "
            "at the false positive rate.",
            "groups?by=Sex&t=0.5",
            f"Precision is nearly equal: {decimal(men.precision)} for men, and "
            f"{decimal(women.precision)} for women. But the false positive rate is "
            f"{decimal(men.fpr)} for men and {decimal(women.fpr)} for women. These two intervals "
            "do not overlap. So the answer depends on which rate you look at.",
        ),
    )
