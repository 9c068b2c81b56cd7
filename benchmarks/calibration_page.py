"""CPU seconds of what /calibration computes when it first opens on distinct scores."""

import time

import numpy as np

from evallab.core.data.dataset import ScoredSystem
from evallab.pages.calibration.distortions import DISTORTIONS
from evallab.pages.calibration.frames import first_bin, frames_bulk

for size in (200_000, 2_000_000):
    chance = np.random.default_rng(0)
    gold = chance.random(size) < 0.2
    scores = 1 / (1 + np.exp(-chance.normal(3 * gold - 2, 1.5)))
    for way in DISTORTIONS:
        system = ScoredSystem("A", "positive", gold, scores)
        start = time.process_time()
        first_bin(system)
        shown = frames_bulk(system, way)
        print(f"{size:>9,} rows, {way:8}: {time.process_time() - start:.2f} s, digest {shown.id}")
