"""The dataset that only this page offers."""

from dataclasses import replace
from functools import cache

from evallab.core.data.dataset import Dataset
from evallab.core.data.simulated import simulate


@cache
def pandemic() -> Dataset:
    drawn = simulate(separation=2, spread=1, prevalence=0.1, size=2000, seed=1)
    (system,) = drawn.scored
    test = replace(
        system, name="Simulated test", positive="infected", scores=system.scores.round(3)
    )
    return replace(
        drawn,
        key="pandemic",
        title="Pandemic test (simulated)",
        story=f"A simulated test gives a score to {drawn.n:,} people. {test.sweep.positives} of "
        "them are infected. Everyone with a positive result must stay at home.",
        credit="Simulated for evallab. The people and the test are not real.",
        classes=("healthy", "infected"),
        scored=(test,),
    )
