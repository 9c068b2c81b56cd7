"""Step two: a whole proposal of how to read a table, with a question wherever it is a guess."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from evallab.data.dataset import NO_CLASS
from evallab.importing import companions
from evallab.importing.agreement import lead
from evallab.importing.answers import Answers, is_two_valued_code, meanings_of
from evallab.importing.choices import Cell, Choices, Question, resolved
from evallab.importing.class_scores import (
    ClassScores,
    class_groups,
    group_by_class,
    proposed_classes,
)
from evallab.importing.directions import Directions
from evallab.importing.items import Items
from evallab.importing.label_sets import holds_several, read_sets
from evallab.importing.labels import Classes, conventional_positive, is_yes, key_of, plain_key
from evallab.importing.limits import (
    MAX_CLASSES,
    ReadingError,
    listed,
    quoted,
    sizes_listed,
    some_listed,
)
from evallab.importing.names import ANNOTATOR, COUNT, QUERY, Role, says, says_only, says_part
from evallab.importing.profile import Profile, profiles
from evallab.importing.rows import rows_to_leave_out, select
from evallab.importing.systems import choose_systems, systems_of_sets
from evallab.importing.table import Table
from evallab.importing.truth import NoTruthError, choose_truth

_MOST_ANSWERS = 20
# Ratings have no more steps than this.
_MOST_STEPS = 11


@dataclass
class Reading:
    """No number may be shown while there are `questions`. To confirm, propose `choices` again."""

    choices: Choices
    questions: list[Question] = field(default_factory=list)
    # The true classes or labels, and their sizes.
    classes: Mapping[str, int] = field(default_factory=dict)
    class_scores: Sequence[ClassScores] = ()
    # Each column's most frequent answers that are not a class's name: answer, class and size.
    answers: dict[str, list[tuple[str, str, int]]] = field(default_factory=dict)
    # The columns that could split the items.
    groups: Sequence[str] = ()
    # What `only` could name in place of the part that it does.
    other_parts: Sequence[Cell] = ()
    notices: list[str] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)

    def choose(self, **changes: object) -> None:
        self.choices = replace(self.choices, **changes)  # type: ignore[arg-type]

    def asks(self, topic: str, column: str | None = None) -> bool:
        return any(q.topic == topic and column in (None, q.column) for q in self.questions)

    @property
    def scores(self) -> list[str]:
        """The score columns that are not one of a system's scores for each class."""
        grouped = {name for group in self.class_scores for name in group.columns.values()}
        return [name for name in self.choices.scores or () if name not in grouped]


def _names(columns: Iterable[Profile]) -> tuple[str, ...]:
    return tuple(column.name for column in columns)


class _Proposal:
    """Each step fills in some of the choices, and relies on those before it."""

    def __init__(self, table: Table, given: Choices) -> None:
        self._whole, self._given = table, given
        self.reading = Reading(given)
        self._select()

    def _select(self) -> None:
        self._table, _ = select(self._whole, self.reading.choices)
        roles = dict.fromkeys(self._given.scores or (), Role.SCORE)
        roles |= dict.fromkeys(self._given.predictions or (), Role.PREDICTION)
        self._columns = profiles(self._table, roles, self._given.gold)

    @property
    def _truth(self) -> Profile:
        return self._columns[self.reading.choices.gold or ""]

    def _besides(self, *uses: str) -> list[Profile]:
        taken = {name for name, use in self.reading.choices.uses() if use in uses or not uses}
        return [column for column in self._columns.values() if column.name not in taken]

    def finds_annotators(self) -> bool:
        free = [column for column in self._besides() if not column.is_bookkeeping]
        people = [column for column in free if says(column.name, ANNOTATOR) and column.classes]
        is_open = not (self._given.gold or self._given.scores or self._given.predictions)
        if is_open and len(people) > 1 and all(c in people or not c.role for c in free):
            self.reading.choose(annotators=self._given.annotators + _names(people))
        if len(self.reading.choices.annotators) == 1:
            raise ReadingError("It takes at least two annotators to measure their agreement.")
        return bool(self.reading.choices.annotators)

    def truth(self) -> None:
        if self._given.gold:
            return
        table, joined = self._table, self._table.joined.values()
        columns = [c for c in self._besides("gold") if not c.is_bookkeeping]
        eligible = [column for column in self._besides() if column in columns]
        # Beside a file of true classes, they are in that file, unless the files changed places.
        theirs = [c for c in eligible if c.name in joined and c.role is not Role.PREDICTION]
        flagged = [c for c in eligible if c.role is Role.FLAGGED_GOLD and c.name not in joined]
        is_exchanged = bool(joined) and bool(flagged or not theirs)
        eligible = theirs if joined and not is_exchanged else eligible
        outputs = [c for c in columns if is_exchanged or c.name not in joined]
        wanted = self._given.positive or table.stated_positive
        truth, question = choose_truth(eligible, outputs, wanted)
        if table.has_twins_in_doubt or is_exchanged:
            text = f"Which file holds the true classes? They may be in {quoted(truth.name)}."
            question = Question("truth", text)
        self.reading.choose(gold=truth.name)
        self.reading.questions += filter(None, [question])

    def rows(self) -> None:
        """Takes one sign at a time, since what is left may show another."""
        reading = self.reading
        if self._given.query is None:
            named = [c for c in self._besides() if says_only(c.name, QUERY) and c.recurs]
            is_ranked = any(c.has_fractions or c.is_rank for c in self._besides("gold"))
            reading.choose(query=named[0].name if named and is_ranked else "")
        while True:
            others, choices = self._besides("gold", "query", "text"), reading.choices
            signs = chain(
                rows_to_leave_out(self._table, self._truth, others, choices),
                Items(self._truth, others).signs(choices),
            )
            for sign in signs:
                if not (choices.all_rows or sign.column == choices.by != ""):
                    break
                reading.caveats += [f"{sign.seen} All rows are counted as they stand."]
            else:
                reading.caveats = list(dict.fromkeys(reading.caveats))
                return
            reading.choose(**sign.changes)
            if not sign.is_certain:
                reading.questions.append(Question("rows", f"{sign.seen} {sign.proposal}"))
            if sign.changes.keys() & {"only", "without", "visible_only"}:
                self._select()

    @property
    def _free(self) -> list[Profile]:
        """The columns that could still become systems."""
        joined = self._table.joined.values()
        is_theirs = self._truth.name in joined
        free = (c for c in self._besides() if not (is_theirs and c.name in joined))
        return [column for column in free if not column.is_bookkeeping]

    def _set_systems(self, scores: Iterable[Profile], predictions: Iterable[Profile]) -> None:
        given, truth = self._given, self._truth
        self.reading.choose(
            scores=_names(scores) if given.scores is None else given.scores,
            predictions=_names(predictions) if given.predictions is None else given.predictions,
        )
        if self.reading.choices.scores or self.reading.choices.predictions:
            return
        if given.gold or self._table.joined or truth.role in (Role.GOLD, Role.FLAGGED_GOLD):
            raise ReadingError(
                f"No column of scores or predictions was found beside {quoted(truth.name)}. "
                f"The columns are {some_listed(list(self._columns))}."
            )
        raise NoTruthError(
            f"There is nothing to compare {quoted(truth.name)} with. If it holds predictions, the "
            "file has no true classes. If it holds the true classes, the file has no scores or "
            "predictions."
        )

    def _named(self, names: Sequence[str] | None) -> list[Profile]:
        return [self._columns[name] for name in names or ()]

    def finds_label_sets(self) -> bool:
        reading, truth, several = self.reading, self._truth, self._given.several_labels
        if several is None and (several := holds_several(truth)) is None:
            text = f"Does a cell of {quoted(truth.name)} list several labels of one item?"
            reading.questions.append(Question("labels", text))
        reading.choose(several_labels=several is not False)
        if several is False:
            return False
        labels, (marks,) = read_sets([truth])
        reading.classes = dict(zip(labels, marks.sum(axis=0).tolist(), strict=True))
        self._set_systems(*systems_of_sets(self._free, labels))
        reading.class_scores = group_by_class(
            self._named(reading.choices.scores), labels, are_sets=True
        )
        if reading.scores:
            raise ReadingError(
                f"With several labels an item, scores need a column for each of "
                f"{some_listed(labels)}, named after it, unlike {quoted(reading.scores[0])}."
            )
        reading.choose(positive="yes")
        return True

    def _check_not_regression(self) -> None:
        truth, steps = self._truth, len(set(self._truth.values))
        is_continuous = truth.has_fractions and steps > min(len(truth.values) / 2, MAX_CLASSES)
        is_estimated = steps > _MOST_STEPS and any(
            c.role is Role.PREDICTION and c.has_fractions and not c.is_probability
            for c in self._free
        )
        if truth.is_numeric and not truth.is_probability and (is_continuous or is_estimated):
            raise ReadingError(
                f"The column {quoted(truth.name)} holds measurements, such as "
                f"{quoted(max(truth.cells[:5], key=len))}, and not classes. evallab evaluates "
                "classifiers, not regression."
            )

    def one_class_each(self) -> None:
        reading, truth, given = self.reading, self._truth, self._given
        if not given.gold:
            self._check_not_regression()
        classes = Classes(truth.name, truth.whole)
        reading.classes = classes.sizes
        if not classes.names:
            raise NoTruthError(
                f"There are no true classes: the column {quoted(truth.name)} is empty."
            )
        if len(classes.names) < 2:
            raise ReadingError(
                f"The column {quoted(truth.name)} holds only one class, "
                f"{quoted(classes.names[0])}. It takes at least two."
            )
        wanted = given.positive or self._table.stated_positive
        positive = classes.get(wanted) if wanted else conventional_positive(classes.names)
        found = choose_systems(self._free, truth, classes, positive)
        self._set_systems(found.scores, found.predictions)
        if given.scores is None or given.predictions is None:
            reading.notices += found.notices
            reading.questions += found.questions
        scores, said = map(self._named, (reading.choices.scores, reading.choices.predictions))
        self._class_scores(scores, said, classes)
        lone = self._named(reading.scores)
        unmapped = [c for c in said if all(column != c.name for column, _ in given.meanings)]
        codes = [column for column in unmapped if is_two_valued_code(column, classes)]
        if not positive and (lone or codes):
            positive = self._ask_positive(lone, codes, classes)
        reading.choose(positive=positive)
        directions = Directions(truth, classes, positive or "")
        turned = dict.fromkeys(_names(scores) * given.lower_is_positive, True) | {**given.lower}
        if positive:
            directions.choose(lone, unmapped, turned)
        # One system's scores for each class run the same way.
        for group in reading.class_scores:
            is_lower = any(turned.get(name) for name in group.columns.values())
            directions.lower |= dict.fromkeys(group.columns.values(), is_lower)
        reading.choose(lower=directions.lower)
        reading.notices += directions.notices
        reading.questions += directions.questions
        for column in said:
            self._answers(column, classes)

    def _class_scores(self, scores: list[Profile], said: list[Profile], classes: Classes) -> None:
        reading = self.reading
        known = {name: classes.get(label) for name, label in self._given.score_classes.items()}
        reading.class_scores = class_groups(scores, said, classes.names, known)
        lone = self._named(reading.scores)
        is_open = self._given.scores is None and not known
        if is_open and (known := proposed_classes(lone, self._truth, classes)):
            text = (
                f"Which class is each of {some_listed(list(known))} for? They look like one "
                "system's score for each class, but are not named after the classes."
            )
            reading.questions.append(Question("classes", text))
        if known and sorted(known.values()) != sorted(classes.names):
            raise ReadingError(f"Each of {listed(classes.names)} needs one column of scores.")
        reading.choose(score_classes=known)
        reading.class_scores = class_groups(scores, said, classes.names, known)

    def _ask_positive(self, scores: list[Profile], codes: list[Profile], classes: Classes) -> str:
        """Proposes the class that the first system says most about, or the lowest good grade."""
        truth = self._truth

        def fit(label: str) -> float:
            if scores:
                turned = self._given.lower.get(scores[0].name, self._given.lower_is_positive)
                return lead(scores[0], truth, label) * (-1 if turned or scores[0].is_rank else 1)
            said = codes[0].sampled_keys[truth.is_class(label)]
            return sum(is_yes(plain_key(key)) for key in said) / max(1, len(said))

        are_grades = self.reading.choices.query and truth.is_numeric
        meant = "a high score" if scores else "a prediction of 1"
        text = (
            f"Which class is positive, the one that {meant} stands for? The column "
            f"{quoted(truth.name)} holds {sizes_listed(classes.sizes)}."
        )
        self.reading.questions.append(Question("positive", text))
        return classes.names[1] if are_grades else max(classes.names, key=fit)

    def _answers(self, column: Profile, classes: Classes) -> None:
        reading = self.reading
        answers = Answers(column, classes, meanings_of(column, classes, reading.choices))
        if column.name not in reading.choices.lower:
            guess = Answers(column, classes, {}).proposed_meanings(classes)
            said = meanings_of(column, classes, reading.choices)
            if new := {(column.name, a): c for a, c in guess.items() if key_of(a) not in said}:
                kinds = {(True, False): "are numbers, but the true classes are words: "}
                kind = kinds.get(
                    (column.is_numeric, self._truth.is_numeric), "are not the classes "
                )
                text = (
                    f"Which class does each prediction in {quoted(column.name)} stand for? "
                    f"{some_listed(list(guess))} {kind}{some_listed(classes.names)}."
                )
                reading.questions.append(Question("classes", text, column.name))
                reading.choose(meanings={**new, **reading.choices.meanings})
                answers = Answers(column, classes, meanings_of(column, classes, reading.choices))
        # Those that name no class first, since they are the ones to look at.
        mapped = {answer for name, answer in reading.choices.meanings if name == column.name}
        unusual = sorted(
            answers.unusual(mapped), key=lambda a: a[1] != NO_CLASS and a[0] not in mapped
        )
        if unusual and column.name not in reading.choices.lower:
            reading.answers[column.name] = unusual[: max(_MOST_ANSWERS, len(classes.names))]

    def companions(self) -> None:
        reading, unused = self.reading, self._besides()
        text = companions.text_among(unused) if self._given.text is None else self._given.text
        splitting = companions.groups_among([column for column in unused if column.name != text])
        by = next(filter(says_part, splitting), "") if self._given.by is None else self._given.by
        reading.choose(by=by, text=text)
        reading.other_parts = [
            (name, value)
            for name, chosen in reading.choices.only
            for value in self._whole.columns[name].unique()[:_MOST_ANSWERS].to_pylist()
            if key_of(value) != key_of(chosen)
        ]
        reading.groups = list(dict.fromkeys(filter(None, (by, *splitting))))
        unused = [column for column in self._besides() if column.role is not Role.ONE_HOT]
        if unused and None in (self._given.scores, self._given.predictions):
            reading.notices.append(f"Columns not used: {some_listed(_names(unused))}.")
        reading.caveats += [
            f"The column {quoted(column.name)} does not weight the rows."
            for column in unused
            if says_only(column.name, COUNT) and column.is_numeric and len(set(column.values)) > 1
        ]


def _proposed(table: Table, given: Choices) -> Reading:
    proposal = _Proposal(table, given)
    if not proposal.finds_annotators():
        proposal.truth()
        proposal.rows()
        if not proposal.finds_label_sets():
            proposal.one_class_each()
    proposal.companions()
    return proposal.reading


def propose(table: Table, given: Choices = Choices()) -> Reading:  # noqa: B008
    """Keeps the choices that are given, and proposes the others."""
    reading = _proposed(table, resolved(given, table))
    # A question that only the answers would raise is asked at once.
    while reading.questions and (more := _proposed(table, reading.choices)).questions:
        reading = replace(more, questions=reading.questions + more.questions)
    return reading
