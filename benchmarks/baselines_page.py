"""CPU seconds of the scoreboard of /baselines, with 50 classes and macro F1.

A system that is far ahead of guessing needs no shuffles. One that is barely ahead needs them all.
"""

import time

import numpy as np

from evalcore import ConfusionMatrix
from evallab.pages.baselines.comparison import Classifier, Comparison
from evallab.pages.baselines.scoreboard import scoreboard

ITEMS, CLASSES = 20_000, [f"class {number}" for number in range(50)]

for share_known in (0.7, 0.003):
    chance = np.random.default_rng(0)
    gold, guesses = chance.choice(CLASSES, size=(2, ITEMS))
    predicted = np.asarray(np.where(chance.random(ITEMS) < share_known, gold, guesses))
    matrix = ConfusionMatrix.from_labels(gold.tolist(), predicted.tolist(), CLASSES)
    sizes = dict(zip(CLASSES, matrix.gold_totals, strict=True))
    start = time.process_time()
    scoreboard(Comparison(sizes, [Classifier("A", "", matrix)], None), "macro_f1", "scoreboard")
    print(f"Accuracy {matrix.accuracy:.3f}: {time.process_time() - start:.2f} s")
