"""The commands on large inputs. Each runs in a new process, so its imports count.

Run `python -m benchmarks.commands [CASE…] [--scale 0.1]`. The scale multiplies each case's size.
`site` and `scorm` fetch Python for the browser once, before the clock starts. Not for Windows.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
import pandas as pd

from benchmarks.class_work import hand_ins, long_sheet, submissions_zip, write_sheets
from benchmarks.large_files import entity_tags, label_sets
from evallab.site.runtime import runtime_files

EVALLAB = ("-m", "evallab")
# It has no intervals and no paired tests, which evallab's report adds.
PANDAS_AND_SCIKIT_LEARN = """
import pandas as pd
from sklearn import metrics
frame = pd.read_csv("results.csv")
gold = frame.pop("label")
for name, scores in frame.items():
    print(metrics.confusion_matrix(gold, scores >= 0.5))
    print(metrics.classification_report(gold, scores >= 0.5))
    print(metrics.roc_auc_score(gold, scores), metrics.average_precision_score(gold, scores))
"""


class Case(NamedTuple):
    title: str
    # Python's arguments.
    command: tuple[str, ...]
    # The name and the arguments of what it is compared with.
    alternative: tuple[str, tuple[str, ...]] | None = None
    runs: int = 1


def usage(_scale: float) -> Case:
    return Case("--help", (*EVALLAB, "--help"), ("--version", (*EVALLAB, "--version")), runs=5)


def report(scale: float) -> Case:
    rows, generator = round(200_000 * scale), np.random.default_rng(0)
    gold = (generator.random(rows) < 0.3).astype(int)
    scores = 1 / (1 + np.exp(1 - 2 * gold - generator.normal(size=(20, rows))))
    columns = {f"score_m{number}": each.round(6) for number, each in enumerate(scores)}
    pd.DataFrame({"label": gold, **columns}).to_csv("results.csv", index=False)
    alternative = ("pandas with scikit-learn", ("-c", PANDAS_AND_SCIKIT_LEARN))
    command = (*EVALLAB, "report", "results.csv")
    return Case(f"report, 20 systems, {rows:,} rows", command, alternative)


def entities(scale: float) -> Case:
    tokens = round(1_000_000 * scale)
    Path("entities.txt").write_bytes(entity_tags(tokens))
    return Case(f"report, entities, {tokens:,} tokens", (*EVALLAB, "report", "entities.txt"))


def labels(scale: float) -> Case:
    rows = round(200_000 * scale)
    Path("labels.csv").write_bytes(label_sets(rows))
    return Case(f"report, several labels, {rows:,} rows", (*EVALLAB, "report", "labels.csv"))


def _export(form: str, scale: float) -> Case:
    variants = round(300 * scale)
    options = ("--format", form, "--variants", str(variants), "-o", f"{form}.pdf")
    return Case(
        f"export --format {form}, {variants} variants", (*EVALLAB, "export", "handout", *options)
    )


def key(scale: float) -> Case:
    return _export("key", scale)


def handout(scale: float) -> Case:
    return _export("pdf", scale)


def mark(scale: float) -> Case:
    count, folder = round(1_000 * scale), Path("class")
    folder.mkdir()
    for student, content in enumerate(hand_ins(count)):
        (folder / f"{student}.json").write_text(content)
    command = (*EVALLAB, "mark", "handout", str(folder), "-o", "marks.csv")
    return Case(f"mark, {count:,} hand-ins, each of another variant", command)


def submissions(scale: float) -> Case:
    count = round(1_000 * scale)
    Path("submissions.zip").write_bytes(submissions_zip(count))
    options = ("submissions.zip", "--format", "moodle", "-o", "grades.csv")
    return Case(f"mark, a zip of {count:,} submissions", (*EVALLAB, "mark", "handout", *options))


def site(scale: float) -> Case:
    runtime_files(None, print)
    count, folder = round(30 * scale), Path("sheets")
    write_sheets(folder, count)
    command = (*EVALLAB, "site", "site", "--worksheets", str(folder))
    return Case(f"site, with {count} sheets of your own", command)


def scorm(scale: float) -> Case:
    runtime_files(None, print)
    count = round(50 * scale)
    Path("long.toml").write_text(long_sheet(count))
    command = (*EVALLAB, "export", "long.toml", "--format", "scorm", "-o", "package.zip")
    return Case(f"export --format scorm, {count} exercises", command)


CASES = {
    case.__name__: case
    for case in (usage, report, entities, labels, key, handout, mark, submissions, site, scorm)
}


def _children_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _seconds(arguments: tuple[str, ...]) -> tuple[float, float]:
    """CPU time and wall time."""
    used, started = _children_seconds(), time.perf_counter()
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stderr)
    return _children_seconds() - used, time.perf_counter() - started


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(CASES)))
@click.option("--scale", default=1.0)
@click.option("--keep", type=click.Path(exists=True), help="Leave the files in this empty folder.")
def main(names: tuple[str, ...], scale: float, keep: str | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(keep or folder)
        for name in names or CASES:
            title, command, alternative, runs = CASES[name](scale)
            cpu, wall = min(_seconds(command) for _ in range(runs))
            line = f"{title}: {cpu:.2f} s of CPU, {wall:.2f} s of wall time"
            if alternative:
                theirs, _ = min(_seconds(alternative[1]) for _ in range(runs))
                line += f"; {cpu / theirs:.2f} of {alternative[0]} ({theirs:.2f} s of CPU)"
            print(line, flush=True)


if __name__ == "__main__":
    main()
