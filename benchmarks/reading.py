"""Reading and evaluating a clean CSV file, against pandas plus scikit-learn.

Run with `python -m benchmarks.reading`. Each run is a fresh process, so that the peak memory is
its own. Times leave out the imports; memory includes them. Needs Linux or macOS.
"""

import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np

SIZES = (100_000, 1_000_000)
RUNS = 3

# Imports its libraries, then gives the work to time: from a file to its AUC and other metrics.
Contender = Callable[[], Callable[[Path], float]]


def with_evallab() -> Callable[[Path], float]:
    import pandas  # noqa: F401 - pyarrow would otherwise import it while the clock runs

    from evallab.cli.report_json import as_json
    from evallab.importing import build_dataset, propose, read_file
    from evallab.report import build_report

    def evaluate(path: Path) -> float:
        table = read_file(path)
        reading = propose(table)
        report = build_report(build_dataset(table, reading).dataset, "1")
        return float(as_json(report)["systems"][0]["metrics"]["roc_auc"])

    return evaluate


def with_pandas_and_scikit_learn() -> Callable[[Path], float]:
    import pandas as pd
    from sklearn import metrics

    def evaluate(path: Path) -> float:
        frame = pd.read_csv(path)
        gold, scores = frame["label"], frame["score"]
        metrics.confusion_matrix(gold, scores >= 0.5)
        metrics.average_precision_score(gold, scores)
        return float(metrics.roc_auc_score(gold, scores))

    return evaluate


def _write_file(path: Path, rows: int) -> None:
    random = np.random.default_rng(0)
    gold = (random.random(rows) < 0.3).astype(int)
    scores = 1 / (1 + np.exp(1 - 2 * gold - random.normal(size=rows)))
    with path.open("w") as file:
        file.write("label,score\n")
        file.writelines(f"{label},{score}\n" for label, score in zip(gold, scores, strict=True))


def _run(contender: Contender, path: Path) -> tuple[float, float, float]:
    """Seconds, peak megabytes and the AUC."""
    evaluate = contender()
    start = time.perf_counter()
    auc = evaluate(path)
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10), auc


def main() -> None:
    print("| Rows | evallab | pandas + scikit-learn | Ratio of times |\n|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        for rows in SIZES:
            _write_file(path := Path(folder, f"{rows}.csv"), rows)
            contenders = [with_evallab, with_pandas_and_scikit_learn] * RUNS
            runs = list(fresh.map(_run, contenders, [path] * len(contenders)))
            ours, theirs = min(runs[::2]), min(runs[1::2])
            if abs(ours[2] - theirs[2]) > 1e-9:
                raise SystemExit(f"The AUCs differ: {ours[2]} and {theirs[2]}.")
            shown = " | ".join(f"{run[0]:.2f} s, {run[1]:.0f} MB" for run in (ours, theirs))
            print(f"| {rows:,} | {shown} | {ours[0] / theirs[0]:.2f} |")


if __name__ == "__main__":
    main()
