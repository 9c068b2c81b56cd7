"""In words: which systems beat the best guess. Exact values say who is ahead."""

from itertools import count

from markupsafe import Markup

from evalcore import METRICS, Ratio
from evallab.core.display.notation import decimal
from evallab.host.elements import tag
from evallab.pages.baselines.comparison import Comparison
from evallab.pages.baselines.significance import Outcome, verdict


def _tally(outcomes: list[Outcome]) -> str:
    winners, lucky = outcomes.count(Outcome.BEATS), outcomes.count(Outcome.LUCK)
    if Outcome.UNTESTED in outcomes:
        return f"Systems ahead of it: {outcomes.count(Outcome.UNTESTED)} of {len(outcomes)}."
    if len(outcomes) == 1:
        if lucky:
            return "The system is ahead of it, but that could be luck."
        return f"The system {'beats' if winners else 'does not beat'} it."
    beat = f"{winners} {'beats' if winners == 1 else 'beat'} it"
    ahead = f"{lucky} {'is' if lucky == 1 else 'are'} ahead, but that could be luck"
    found = " and ".join(words for words, n in ((beat, winners), (ahead, lucky)) if n)
    return f"Of the {len(outcomes)} systems, {found or 'none beats it'}."


def _remark(name: str, value: Ratio, best: Ratio) -> str:
    """What the table's three places and its bars cannot show."""
    if value < 0:
        return f"“{name}” is below 0, so it has no bar."
    if value == best or decimal(value) != decimal(best):
        return ""
    places = next(n for n in count(4) if decimal(value, n) != decimal(best, n))
    both = f"{decimal(value, places)} against {decimal(best, places)}"
    return f"“{name}” looks equal only because of rounding: {both}."


def _report(comparison: Comparison, metric: str, best: Ratio) -> list[str]:
    if not comparison.systems:
        return ["No system in this data makes predictions for this choice of class."]
    if best == 1:
        return ["No system can beat that."]
    values = comparison.system_scores(metric)
    defined = [value for value in values if isinstance(value, Ratio)]
    outcomes = [verdict(comparison, system, metric).outcome for system in range(len(values))]
    remarks = [
        _remark(system.name, value, best)
        if isinstance(value, Ratio)
        else f"“{system.name}” cannot be compared, because its value is undefined."
        for system, value in zip(comparison.systems, values, strict=True)
    ]
    return [_tally(outcomes) if defined else "", *remarks]


def summary(comparison: Comparison, metric: str) -> Markup:
    name, best = METRICS[metric].name, comparison.best_guess(metric)
    words: list[object] = [f"{name} is undefined for every guesser."]
    if best is not None:
        words = [
            f"{name}: the vertical line shows the best guesser. It reaches ",
            tag("b", decimal(best), data_metric=metric),
            ". ",
            " ".join(filter(None, _report(comparison, metric, best))),
        ]
    return tag(
        "p", *words, class_="summary", role="status", data_covers=metric, data_part="summary"
    )


def how_to_read(comparison: Comparison, metric: str) -> str:
    if metric == "recall" and comparison.best_guess(metric) == 1:
        return (
            "No system can beat guessing on recall alone. A guesser that always predicts positive "
            "misses nothing. So look at precision too. Or choose F1 or balanced accuracy, "
            "because they also count false alarms."
        )
    if comparison.no_test:
        reason = comparison.no_test.reason
        return f"A system could be ahead by chance. There is no test, because {reason}."
    return (
        "A system can be a little ahead by chance. It beats guessing only if it is too far ahead "
        "for that. Choose its row to see the test. If the result could be luck, the system may "
        "still be better. You need more items to know."
    )


def evidence(comparison: Comparison, metric: str, position: int) -> Markup | None:
    """Why the classifier at this position has its verdict, if it is a system."""
    system = position - len(comparison.guessers)
    if system < 0:
        return None
    outcome, reason = verdict(comparison, system, metric)
    headline = tag("b", f"{METRICS[metric].name}: {outcome.value}.")
    return tag(
        "p", headline, " ", reason, class_="evidence", data_covers=metric, data_part="evidence"
    )
