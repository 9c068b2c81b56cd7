"""Proposes the systems, and what their output means: its classes, and which way it runs."""

from collections.abc import Sequence

from evallab.importing.agreement import gini
from evallab.importing.answers import Answers, is_two_valued_code, meanings_of
from evallab.importing.class_scores import class_groups, group_by_class, proposed_classes
from evallab.importing.directions import Directions
from evallab.importing.label_sets import read_sets
from evallab.importing.labels import Classes, conventional_positive, is_yes, key_of, plain_key
from evallab.importing.limits import ReadingError, listed, quoted, sizes_listed, some_listed
from evallab.importing.names import ANNOTATOR, Role, says
from evallab.importing.profile import Profile
from evallab.importing.reading import Draft, names_of
from evallab.importing.systems import choose_systems, systems_of_sets
from evallab.importing.truth import NoTruthError

_MOST_ANSWERS = 20


def _set_systems(draft: Draft, scores: Sequence[Profile], predictions: Sequence[Profile]) -> None:
    given, truth = draft.given, draft.truth
    draft.choose(
        scores=names_of(scores) if given.scores is None else given.scores,
        predictions=names_of(predictions) if given.predictions is None else given.predictions,
    )
    if draft.chosen.scores or draft.chosen.predictions:
        return
    if any(says(name, ANNOTATOR) for name in draft.columns):
        raise ReadingError(
            "To measure agreement, the table needs a row for each item and a column of labels for "
            "each annotator. In pandas, pivot makes such a table."
        )
    if given.gold or draft.table.joined or truth.role in (Role.GOLD, Role.FLAGGED_GOLD):
        raise ReadingError(
            f"No column of scores or predictions was found to compare with {quoted(truth.name)}. "
            f"The columns are {some_listed(list(draft.columns))}."
        )
    raise NoTruthError(
        f"There is nothing to compare {quoted(truth.name)} with. If it holds predictions, the file "
        "has no true classes. If it holds the true classes, the file has no scores or predictions."
    )


def propose_for_label_sets(draft: Draft) -> None:
    reading, (labels, (marks,)) = draft.reading, read_sets([draft.truth])
    reading.classes = dict(zip(labels, marks.sum(axis=0).tolist(), strict=True))
    _set_systems(draft, *systems_of_sets(draft.free, labels))
    reading.class_scores = group_by_class(draft.named(draft.chosen.scores), labels, are_sets=True)
    if reading.scores:
        raise ReadingError(
            "Items have several labels, so each label needs its own column of scores: "
            f"{some_listed(labels)}. The name of the column must contain the label. "
            f"{quoted(reading.scores[0])} is not such a column."
        )
    draft.choose(positive="yes")


def _true_classes(truth: Profile) -> Classes:
    classes = Classes(truth.name, truth.whole)
    if not classes.names:
        raise NoTruthError(f"There are no true classes: the column {quoted(truth.name)} is empty.")
    if len(classes.names) < 2:
        raise ReadingError(
            f"The column {quoted(truth.name)} holds only one class, {quoted(classes.names[0])}. "
            "evallab needs at least two classes."
        )
    return classes


def _class_scores(draft: Draft, classes: Classes) -> None:
    reading, chosen = draft.reading, draft.chosen
    scores, said = draft.named(chosen.scores), draft.named(chosen.predictions)
    known = {name: classes.get(label) for name, label in chosen.score_classes.items()}
    if known and sorted(known.values()) != sorted(classes.names):
        raise ReadingError(f"Each of {listed(classes.names)} needs one column of scores.")
    reading.class_scores = class_groups(scores, said, classes.names, known)
    is_open = draft.given.scores is None and not known
    if is_open and (known := proposed_classes(draft.named(reading.scores), draft.truth, classes)):
        draft.ask(
            "classes",
            f"Which class belongs to each of the columns {some_listed(list(known))}? They seem to "
            "hold one system's score for each class, but their names do not say which class.",
        )
        reading.class_scores = class_groups(scores, said, classes.names, known)
    draft.choose(score_classes=known)


def _likely_positive(draft: Draft, output: Profile, classes: Classes) -> str:
    """The class that the output says most about, or in a search the lowest grade but one."""
    truth, given, is_score = draft.truth, draft.given, output.name in draft.reading.scores

    def fit(label: str) -> float:
        if is_score:
            is_lower = given.lower.get(output.name, given.lower_is_positive or output.is_rank)
            return gini(output, truth, label) * (-1 if is_lower else 1)
        said = output.sampled_keys[truth.is_class(label)]
        return sum(is_yes(plain_key(key)) for key in said) / max(1, len(said))

    draft.ask(
        "positive",
        f"Which class is positive? {'A high score' if is_score else 'A 1'} means the positive "
        f"class. The column {quoted(truth.name)} holds {sizes_listed(classes.sizes)}.",
    )
    are_grades = draft.chosen.query and truth.is_numeric
    return classes.names[1] if are_grades else max(classes.names, key=fit)


def _directions(draft: Draft, classes: Classes, positive: str | None) -> None:
    reading, given, scores = draft.reading, draft.given, draft.named(draft.reading.scores)
    mapped = {column for column, _ in given.meanings}
    said = [c for c in draft.named(draft.chosen.predictions) if c.name not in mapped]
    if not positive and (sided := scores or [c for c in said if is_two_valued_code(c, classes)]):
        positive = _likely_positive(draft, sided[0], classes)
    turned = dict.fromkeys((draft.chosen.scores or ()) * given.lower_is_positive, True)
    turned |= given.lower
    lower = Directions(draft, classes, positive).choose(scores, said, turned) if positive else {}
    # One system's scores for each class run the same way.
    for group in reading.class_scores:
        is_lower = any(turned.get(name) for name in group.columns.values())
        lower |= dict.fromkeys(group.columns.values(), is_lower)
    draft.choose(positive=positive, lower=lower)


def _answers(draft: Draft, column: Profile, classes: Classes) -> None:
    answers, said = Answers(column, classes, {}), meanings_of(column, classes, draft.chosen)
    guess = answers.proposed_meanings(classes)
    if new := {(column.name, a): meant for a, meant in guess.items() if key_of(a) not in said}:
        draft.ask(
            "classes",
            f"Which class does each prediction in {quoted(column.name)} mean? "
            f"It has {some_listed(list(guess))}, but the true classes are "
            f"{some_listed(classes.names)}.",
            column.name,
        )
        draft.choose(meanings=new | {**draft.chosen.meanings})
    elif not said and (unread := answers.unread()):
        draft.ask(
            "classes",
            f"Many answers in {quoted(column.name)} do not match exactly one class. Examples: "
            f"{some_listed(unread[:3])}. Are they wrong, or do some of them mean a class?",
            column.name,
        )
        new = {(column.name, answer): "" for answer in unread[:3]}
        draft.choose(meanings=new | {**draft.chosen.meanings})
    if said or new:
        answers = Answers(column, classes, meanings_of(column, classes, draft.chosen))
    mapped = {answer for name, answer in draft.chosen.meanings if name == column.name}
    found = sorted(answers.listed(), key=lambda each: each[0] not in mapped)
    draft.reading.answers[column.name] = found[: len(mapped) + _MOST_ANSWERS]


def propose_for_classes(draft: Draft) -> None:
    reading, given, classes = draft.reading, draft.given, _true_classes(draft.truth)
    reading.classes = classes.sizes
    wanted = given.positive or draft.table.stated_positive
    positive = classes.get(wanted) if wanted else conventional_positive(classes.names)
    is_open = None in (given.scores, given.predictions)
    scores, predictions = choose_systems(draft, classes, positive) if is_open else ([], [])
    _set_systems(draft, scores, predictions)
    _class_scores(draft, classes)
    _directions(draft, classes, positive)
    for column in draft.named(draft.chosen.predictions):
        if column.name not in draft.chosen.lower:
            _answers(draft, column, classes)
