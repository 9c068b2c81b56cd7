"""Milliseconds to score a message of 50 and of 500 characters, in Python and in Node.js.

python -m benchmarks.naive_bayes
"""

import json
import timeit
from functools import partial

from evallab.core.naive_bayes import words_of
from evallab.pages.bayes.models import model, model_bulk
from tests.browser.node import run_in_node

REPEATS = 200
# What a keystroke computes: the score after each word, written out.
KEYSTROKE = """(text, { patterns, messages, byAdded }, repeats) => {
    const start = performance.now();
    for (let i = 0; i < repeats; i++) {
        const { steps } = multiply(wordsOf(text, patterns), messages, byAdded[1]);
        for (const { score } of steps) [written(score), asNumber(score)];
    }
    return (performance.now() - start) / repeats;
}"""

classifier, _, messages = model("real")
bulk = json.loads(model_bulk("real").message)["content"]


def score(text: str) -> None:
    classifier.score(words_of(text))


for size in (50, 500):
    text = " ".join(messages)[:size]
    python = 1000 * timeit.timeit(partial(score, text), number=REPEATS) / REPEATS
    calls = [[text, bulk, REPEATS]]
    (node,) = run_in_node(["pages/bayes/products"], KEYSTROKE, calls)  # type: ignore[no-untyped-call]
    print(f"{size} characters: Python {python:.2f} ms, Node.js {node:.2f} ms")
