"""Links to every route, with settings that hardly ever repeat."""

from collections.abc import Callable
from random import Random
from urllib.parse import urlencode

from evallab.core.data.bundled import bundled_datasets
from evallab.course.course import LESSONS
from evallab.host.sitemap import all_pages
from evallab.worksheets.serving.sheet_library import library

Query = dict[str, object]

_WORDS = ("recall", "false positive", "area under", "macro", "kappa", "base rate", "precison")


def _share(random: Random) -> float:
    return round(random.uniform(0.01, 0.99), 3)


def _cells(random: Random) -> Query:
    return {cell: random.randrange(1000) for cell in ("tp", "fp", "fn", "tn")}


def _bundled(random: Random) -> Query:
    dataset = random.choice([each for each in bundled_datasets().values() if each.scored])
    return {"data": dataset.key, "system": random.choice(dataset.scored).name}


def _simulated(random: Random) -> Query:
    # One in a hundred is large, up to the limit.
    size = round(10 ** (random.uniform(4, 6) if random.random() < 0.01 else random.uniform(1, 4)))
    settings = {"separation": 3 * _share(random), "prevalence": _share(random), "size": size}
    return {"data": "simulated", **settings, "seed": random.randrange(10**6)}


def _items(random: Random) -> Query:
    gold = [0, 1, *random.choices((0, 1), k=random.randrange(30))]
    scores = [_share(random) for _ in gold]
    return {"gold": ",".join(map(str, gold)), "scores": ",".join(map(str, scores))}


def _scored(random: Random) -> Query:
    return random.choice((_bundled, _simulated))(random)


def _classes(random: Random) -> Query:
    classes, items = random.randint(2, 8), random.randint(5, 200)
    counts = ",".join(str(random.randrange(99)) for _ in range(classes**2))
    lists = {
        key: " ".join(random.choices("uvwxyz"[:classes], k=items)) for key in ("gold", "a", "b")
    }
    sources: list[Query] = [{"cells": counts}, {**lists}, {"data": "poems"}, {"data": "digits"}]
    return random.choice(sources)


def _sheet(random: Random) -> Query:
    return {"sheet": random.choice(list(library().sheets)), "seed": random.randrange(10**6)}


_QUERIES: dict[str, Callable[[Random], Query]] = {
    "": lambda r: {"t": _share(r)},
    "learn": lambda r: {"lesson": r.randint(1, len(LESSONS))},
    "matrix": _cells,
    "search": lambda r: {"returned": ",".join(map(str, r.sample(range(1, 31), 6)))},
    "classes": _classes,
    "probability": lambda r: {"source": r.choice(("coin", "die")), "seed": r.randrange(10**6)},
    "bayes": lambda r: {"text": " ".join(r.sample(_WORDS, 3)), "t": _share(r)},
    "threshold": lambda r: {**r.choice((_scored, _items))(r), "t": _share(r)},
    "compare": lambda r: {**_scored(r), "recall": _share(r)},
    "baselines": lambda r: {**_scored(r), "share": _share(r)},
    "f-scores": lambda r: {**_cells(r), "beta": round(r.uniform(0.1, 10), 2)},
    "base-rates": lambda r: {key: _share(r) for key in ("prevalence", "recall", "specificity")},
    "costs": lambda r: {**_bundled(r), "miss": r.randint(1, 1000), "t": _share(r)},
    "train-test": lambda r: {"depth": r.randint(1, 8), "split": r.randint(1, 20)},
    "calibration": lambda r: {**r.choice((_bundled, _items))(r), "bin": r.randint(1, 10)},
    "groups": lambda r: {"by": r.choice(("Age", "Sex")), "t": _share(r)},
    "worksheets": lambda r: _sheet(r) if r.random() < 0.5 else {"practice": r.randrange(10**6)},
    "glossary": lambda r: {"q": f"{r.choice(_WORDS)} {r.randrange(10**4)}"},
    "teach": _sheet,
}


def varied_link(random: Random) -> str:
    route = random.choice(list(all_pages()))
    query = _QUERIES[route](random) if route in _QUERIES else {}
    notation = random.choice(("truth-rows", "system-rows"))
    return f"{route}?{urlencode({**query, 'notation': notation})}"
