"""Things to try, with their answers worked out."""

from functools import cache

from evalcore import Counts
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import Dataset
from evallab.host.elements import Prompt
from evallab.pages.costs.cheapest import cheapest_row
from evallab.pages.costs.pandemic import pandemic


def _cheapest(dataset: Dataset, miss: int, alarm: int) -> tuple[float, Counts]:
    system = dataset.scored[0]
    threshold = float(cheapest_row(system, miss, alarm)["t"])
    return threshold, system.at(threshold)


@cache
def prompts() -> tuple[Prompt, ...]:
    high, individual = _cheapest(pandemic(), 1, 5)
    low, public = _cheapest(pandemic(), 20, 1)
    _, spam = _cheapest(bundled_datasets()["spam"], 1, 10)
    _, fraud = _cheapest(bundled_datasets()["fraud"], 50, 1)
    spam_cost = spam.fn + 10 * spam.fp
    return (
        Prompt(
            "Switch between the two pandemic viewpoints. "
            "The test is the same, so why do they want different thresholds?",
            "costs?data=pandemic&miss=1&alarm=5",
            f"Each avoids the error that it finds dearer. The individual's threshold, {high:g}, "
            f"gives {individual.fp} false alarms and {individual.fn} misses. Public health's, "
            f"{low:g}, gives {public.fp} false alarms and {public.fn} misses. The data cannot "
            "say whose prices are right.",
        ),
        Prompt(
            "Drag the line and try to beat the cheapest cost. Then double both prices, to 2 and "
            "20. What changes, and what stays?",
            "costs?data=spam&miss=1&alarm=10",
            f"On these messages no threshold costs less than {spam_cost:,}. Doubling both prices "
            f"doubles that to {2 * spam_cost:,}, and the line stays: only the ratio of the prices "
            "decides where it goes.",
        ),
        Prompt(
            "A bank's staff check only the flagged payments. Which part of the cost do they never "
            "see, and which way will they want the line moved?",
            "costs?data=fraud&miss=50&alarm=1",
            f"They see {fraud.fp:,} false alarms, but none of the {fraud.fn} misses, which make up "
            f"{50 * fraud.fn:,} of the total cost of {50 * fraud.fn + fraud.fp:,}. So they will "
            "want a higher threshold, which means less work for them and more cost for the bank.",
        ),
    )
