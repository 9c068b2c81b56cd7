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
            "Choose one pandemic button, then the other. "
            "The test is the same. Why is the cheapest threshold different?",
            "costs?data=pandemic&miss=1&alarm=5",
            "Each side avoids the error that costs it more. For the individual, the threshold "
            f"{high:g} gives {individual.fp} false alarms and {individual.fn} misses. For public "
            f"health, the threshold {low:g} gives {public.fp} false alarms and {public.fn} misses. "
            "The data cannot tell us which costs to use.",
        ),
        Prompt(
            "Drag the line. Can you find a lower total cost? Then double both costs, to 2 and 20. "
            "What changes, and what stays the same?",
            "costs?data=spam&miss=1&alarm=10",
            f"For these messages, no threshold costs less than {spam_cost:,}. Doubling both costs "
            f"doubles that to {2 * spam_cost:,}, but the line does not move. The cheapest "
            "threshold depends only on the ratio of the two costs.",
        ),
        Prompt(
            "The workers at a bank check only the payments that are marked as fraud. Which errors "
            "do they never see? Will they want a higher or a lower threshold?",
            "costs?data=fraud&miss=50&alarm=1",
            f"They see {fraud.fp:,} false alarms. They never see the {fraud.fn} misses. The misses "
            f"are {50 * fraud.fn:,} of the total cost of {50 * fraud.fn + fraud.fp:,}. So the "
            "workers will want a higher threshold. Then they have less work, but the bank pays "
            "more.",
        ),
    )
