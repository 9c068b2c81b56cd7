"""Legal files of a given size, in the shapes that weigh most."""

import io
from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from numpy.typing import NDArray

from evallab.importing import MAX_ROWS

Columns = dict[str, NDArray[np.generic] | pa.Array]


def _scores(gold: NDArray[np.integer], places: int, seed: int) -> NDArray[np.float64]:
    noise = np.random.default_rng(seed).normal(size=len(gold))
    return np.asarray(np.round(1 / (1 + np.exp(1 - 2 * gold - noise)), places))


def _gold(rows: int, classes: int = 2) -> NDArray[np.integer]:
    return np.random.default_rng(0).integers(classes, size=rows)


def narrow(rows: int) -> Columns:
    """Nearly every score is distinct, and the folds repeat the work."""
    gold = _gold(rows)
    systems = {f"score_{name}": _scores(gold, 12, seed) for seed, name in enumerate("abc", 1)}
    return {"label": gold, **systems, "fold": np.arange(rows) % 5}


def texts(rows: int) -> Columns:
    gold, random = _gold(rows), np.random.default_rng(1)
    words = pa.array(["🙂", *(f"w{number:x}" for number in range(200))])
    picked = (words.take(random.integers(len(words), size=rows)) for _ in range(10))
    text = pc.binary_join_element_wise(*picked, " ")
    return {"text": text, "label": gold, "score": _scores(gold, 6, 1)}


def wide(rows: int) -> Columns:
    gold = _gold(rows)
    return {"label": gold, **{f"score_m{at}": _scores(gold, 4, at) for at in range(1, 1000)}}


def classes(rows: int) -> Columns:
    gold = _gold(rows, 50)
    odds = np.random.default_rng(1).exponential(size=(50, rows))
    odds[gold, np.arange(rows)] += 4
    shares = np.round(odds / odds.sum(axis=0), 4)
    return {"label": gold, **{f"p_{at}": column for at, column in enumerate(shares)}}


def digits(rows: int) -> Columns:
    """Ratings from 1 to 9: two bytes in the file, and eight as a number."""
    gold = _gold(rows)
    ratings = {f"score_m{at}": 1 + (8 * _scores(gold, 2, at)).astype(int) for at in range(1, 25)}
    return {"label": gold, **ratings}


SHAPES: dict[str, Callable[[int], Columns]] = {
    shape.__name__: shape for shape in (narrow, texts, wide, classes, digits)
}


def _csv(columns: Columns) -> bytes:
    file = io.BytesIO()
    pyarrow.csv.write_csv(pa.table(columns), file, pyarrow.csv.WriteOptions(quoting_style="none"))
    return file.getvalue()


def large_file(shape: str, size: int) -> bytes:
    """A CSV file of about `size` bytes."""
    trial = 1000
    _, _, rows = _csv(SHAPES[shape](trial)).partition(b"\n")
    return _csv(SHAPES[shape](min(size * trial // len(rows), MAX_ROWS)))


def entity_tags(tokens: int) -> bytes:
    """The input of conlleval, in sentences of 20 tokens. A twentieth of the tags are guessed."""
    random = np.random.default_rng(0)
    tags = ["O"] * 24 + [f"{part}-{kind}" for part in "BI" for kind in ("PER", "LOC", "ORG")]
    gold, guesses = random.choice(tags, size=(2, tokens))
    pairs = zip(gold, np.where(random.random(tokens) < 0.05, guesses, gold), strict=True)
    lines = (
        f"w{at % 5000} {true} {said}\n" + "\n" * (at % 20 == 19)
        for at, (true, said) in enumerate(pairs)
    )
    return "".join(lines).encode()


def label_sets(rows: int) -> bytes:
    """Two systems, and about four of 30 labels in each cell. Most sets are distinct."""
    random, names = np.random.default_rng(0), np.array([f"topic{at}" for at in range(30)])
    gold = random.random((rows, len(names))) < 0.1
    gold[np.arange(rows), random.integers(len(names), size=rows)] = True
    systems = {f"pred_{name}": gold ^ (random.random(gold.shape) < 0.02) for name in "ab"}
    sets = {"label": gold, **systems}.items()
    return _csv({name: pa.array("|".join(names[row]) for row in each) for name, each in sets})
