"""Datasets as the reader gives them, built without it."""

import numpy as np

from evallab.cli.report_json import as_json
from evallab.cli.report_text import as_text
from evallab.core.data.dataset import NO_CLASS, Dataset, Grouping, LabellingSystem, ScoredSystem
from evallab.core.data.projects import Annotators, Entities, LabelSets, Queries
from evallab.core.display.notation import TRUTH_ROWS
from evallab.report import build_report
from evallab.report.tables import summary_tables


def labelled(gold, systems, **more):
    """None is an answer that names no class."""
    answers = {label for said in (gold, *systems.values()) for label in said}
    classes = (*sorted(answers - {None}), *[NO_CLASS] * (None in answers))

    def codes(labels):
        return np.array([classes.index(label or NO_CLASS) for label in labels], np.int8)

    labelling = tuple(LabellingSystem(name, codes(said)) for name, said in systems.items())
    return Dataset("yours", "a.csv", "", "", classes, codes(gold), labelling=labelling, **more)


def grouped(codes):
    return (Grouping("fold", tuple(map(str, range(max(codes) + 1))), np.array(codes)),)


def tagged(gold, predicted, **more):
    """Both are lists of sentences."""
    starts = np.array([at == 0 for sentence in gold for at in range(len(sentence))])
    gold, predicted = ([tag for each in side for tag in each] for side in (gold, predicted))
    return labelled(gold, {"tagger": predicted}, project=Entities(starts), **more)


def with_label_sets(gold, predicted, **more):
    """Both have a row of 0 and 1 for each item."""
    project = LabelSets(tuple("abcdef"[: len(gold[0])]))
    gold, predicted = (np.ravel(side).astype(np.int8) for side in (gold, predicted))
    more = {"labelling": (LabellingSystem("model", predicted),), "project": project, **more}
    return Dataset("yours", "a.csv", "", "", ("no", "yes"), gold, **more)


def ranked(queries, relevant, scores, lower=False, **more):
    gold = np.array(relevant, np.int8)
    system = ScoredSystem("bm25", "1", gold == 1, np.array(scores, float), 0.5, lower)
    project = Queries(tuple(map(str, range(max(queries) + 1))), np.array(queries))
    return Dataset("yours", "a.csv", "", "", ("0", "1"), gold, (system,), project=project, **more)


def annotated(people, **more):
    return labelled(next(iter(people.values())), people, project=Annotators(), **more)


def metrics(dataset, positive=None):
    return as_json(build_report(dataset, positive))["systems"][0]["metrics"]


def text(report, notation=TRUTH_ROWS):
    return as_text(report, "label", [], notation, summary_tables(report))
