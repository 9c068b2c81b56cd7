"""Marks a class's hand-ins afresh: a row for each, what went wrong most, and what needs a look."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from pathlib import PurePosixPath

from evallab.worksheets.export.edition import MAX_VARIANTS
from evallab.worksheets.export.outline import question_name, question_numbers
from evallab.worksheets.export.submissions import File, Participant, is_zip, participant_of
from evallab.worksheets.marking.answers import mark
from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.handins import (
    HandIn,
    HandInError,
    SavedAnswer,
    read_hand_in,
    restore,
)
from evallab.worksheets.model.questions import Paper, RawAnswer, TextInput
from evallab.worksheets.variants.worksheet import Worksheet, freeze

# What comes before it tells who sent a file: its folder, or another LMS's "Name_2_". The name that
# evallab gives a hand-in has no "_".
_FILE_NAME = re.compile(r"[^/\\_]*$")
_UNOPENED_ZIP = "This zip file could not be unpacked here. Unpack it yourself, and mark its files."


class Trouble(StrEnum):
    # These files have no row, unless they are a Moodle participant's.
    DAMAGED = "damaged"
    OTHER_SHEET = "for another sheet"
    # This one shares the row of an earlier file, and is named there.
    DUPLICATE = "duplicate"
    # These have their own.
    SAME_NAME = "same name"
    NO_NAME = "no name"
    SET_ASIDE = "answers set aside"
    # Only of a Moodle participant.
    NOT_COUNTED = "not counted"
    SAME_FILE = "same file"


@dataclass(frozen=True)
class Problem:
    file: str
    kind: Trouble
    message: str

    def __str__(self) -> str:
        return f"{self.file}: {self.kind}. {self.message}"


@dataclass(frozen=True)
class Row:
    name: str
    file: str
    # Both are None for a participant none of whose files could be marked.
    seed: int | None = None
    score: int | None = None
    # By question id, for the questions that were answered.
    answers: Mapping[str, RawAnswer] = field(default_factory=dict)
    feedback: Mapping[str, Feedback] = field(default_factory=dict)
    prompts: Mapping[str, str] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()
    # Moodle's number. The name is then Moodle's too.
    participant: int | None = None

    def has(self, kind: Trouble) -> bool:
        return any(problem.kind is kind for problem in self.problems)

    def flagged(self, *problems: Problem) -> "Row":
        return replace(self, problems=(*self.problems, *problems))


@dataclass(frozen=True)
class QuestionSummary:
    id: str
    # As on the printed sheet: "2b".
    number: str
    # With the sheet's own numbers.
    prompt: str
    # Follow-through counts as right.
    right: int
    wrong: int
    # Unreadable, too few digits or a bare percentage. On screen the student is asked again.
    unclear: int
    unanswered: int


@dataclass(frozen=True)
class MistakeSummary:
    key: str
    name: str
    students: int
    # The numbers of the questions in which it was made, the most frequent first.
    questions: tuple[str, ...]


@dataclass(frozen=True)
class ClassMarks:
    # By name.
    rows: tuple[Row, ...]
    # The number of every question, the open ones too, by id and in the sheet's order.
    numbers: Mapping[str, str]
    # The heading of each one's column, likewise.
    labels: Mapping[str, str]
    # The questions that are marked, in the sheet's order. Each is worth one point.
    questions: tuple[QuestionSummary, ...]
    # The most common first.
    mistakes: tuple[MistakeSummary, ...]
    # Of the files that have no row, then those of the rows.
    problems: tuple[Problem, ...]

    @property
    def out_of(self) -> int:
        return len(self.questions)

    @property
    def open_numbers(self) -> list[str]:
        marked = {question.id for question in self.questions}
        return [number for name, number in self.numbers.items() if name not in marked]

    @property
    def scores(self) -> list[int]:
        return [row.score for row in self.rows if row.score is not None]

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(self.scores), len(self.scores))

    @property
    def hardest(self) -> list[QuestionSummary]:
        """The questions that someone did not get right, the fewest right first."""
        marked = len(self.scores)
        failed = (question for question in self.questions if question.right < marked)
        return sorted(failed, key=lambda question: (question.right, -question.wrong))


# A participant's files, each by its path.
_Sent = list[tuple[str, HandIn | Problem]]


def _read(sheet: Worksheet, file: str, content: bytes) -> HandIn | Problem:
    try:
        hand_in = read_hand_in(content)
    except HandInError as error:
        return Problem(file, Trouble.DAMAGED, _UNOPENED_ZIP if is_zip(file) else str(error))
    message = f'It is for "{hand_in.sheet}", not for "{sheet.name}".'
    return hand_in if hand_in.sheet == sheet.name else Problem(file, Trouble.OTHER_SHEET, message)


def mark_class(sheet: Worksheet, files: Iterable[File]) -> ClassMarks:
    """Every file ends up in a row, a problem, or both. Each Moodle participant gets one row."""
    paper = freeze(sheet).paper
    numbers = question_numbers(paper)
    by_work: dict[object, Row] = {}
    senders: dict[int, Participant] = {}
    sent: dict[Participant, _Sent] = {}
    problems: list[Problem] = []
    for file, content in files:
        found = _read(sheet, file, content)
        if sender := participant_of(file):
            sent.setdefault(senders.setdefault(sender.number, sender), []).append((file, found))
        elif isinstance(found, Problem):
            problems.append(found)
        elif first := by_work.get(work := _work(found, file)):
            message = (
                f"{file} has the same name and answers as {first.file}, and they share a row. "
                "If they are from two students, both have its score."
            )
            by_work[work] = first.flagged(Problem(file, Trouble.DUPLICATE, message))
        else:
            by_work[work] = _row(sheet, found, file)
    rows = [*_with_same_names_flagged(by_work.values()), *_participants_rows(sheet, sent)]
    rows.sort(key=lambda row: (_person(row.name), row.file))
    problems += [problem for row in rows for problem in row.problems]
    marked = [row for row in rows if row.score is not None]
    questions = tuple(
        _summary(question.id, numbers[question.id], question.prompt, marked)
        for question in paper.questions
        if not isinstance(question.input, TextInput)
    )
    labels = {q.id: f"{numbers[q.id]} {question_name(q.id, q.prompt)}" for q in paper.questions}
    mistakes = _mistakes(rows, numbers)
    return ClassMarks(tuple(rows), numbers, labels, questions, mistakes, tuple(problems))


def _person(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _work(hand_in: HandIn, file: str) -> object:
    """What makes a duplicate. Files with no name, or from two senders, may be two students'."""
    answers = frozenset(
        (name, saved.fingerprint, repr(sorted(a.items()) if isinstance(a, dict) else a))
        for name, saved in hand_in.answers.items()
        if _is_answered(a := saved.answer)
    )
    return _FILE_NAME.sub("", file), _person(hand_in.name) or (file,), hand_in.seed, answers


def _is_answered(answer: RawAnswer) -> bool:
    return bool("".join(answer.values() if isinstance(answer, dict) else answer).strip())


def _why_set_aside(name: str, saved: SavedAnswer, paper: Paper) -> str:
    prompt = next((one.prompt for one in paper.questions if one.id == name), "")
    # An older file does not say which number its question had, so it gets today's.
    number = saved.number or question_numbers(paper).get(name, "")
    label = f"{number} {question_name(name, prompt)}".strip()
    what = "has changed since it was answered" if prompt else "is no longer there"
    return f"Question {label} {what}." if label else f"A question {what}."


def _row(sheet: Worksheet, hand_in: HandIn, file: str) -> Row:
    variant = freeze(sheet, hand_in.seed)
    restored = restore(hand_in, variant.paper)
    answers = {name: answer for name, answer in restored.answers.items() if _is_answered(answer)}
    feedback = mark(variant, answers)
    name, problems = " ".join(hand_in.name.split()), []
    if not (name or participant_of(file)):
        problems.append(Problem(file, Trouble.NO_NAME, "The file's name may show who sent it."))
    if lost := [item for item in restored.set_aside.items() if _is_answered(item[1].answer)]:
        reasons = (_why_set_aside(*item, variant.paper) for item in lost)
        message = " ".join([*reasons, "To count them, mark with the sheet as it was."])
        problems.append(Problem(file, Trouble.SET_ASIDE, message))
    score = sum(one.credited for one in feedback.values())
    prompts = {question.id: question.prompt for question in variant.paper.questions}
    return Row(name, file, hand_in.seed, score, answers, feedback, prompts, tuple(problems))


def _participants_row(sheet: Worksheet, sender: Participant, files: _Sent) -> Row:
    """Of several hand-ins, the best counts: a file does not tell which is the latest."""
    unread = [found for _, found in files if isinstance(found, Problem)]
    rows = [_row(sheet, found, file) for file, found in files if isinstance(found, HandIn)]
    row = max(rows, key=lambda each: (each.score, len(each.answers)), default=Row("", files[0][0]))
    others = (
        Problem(
            other.file,
            Trouble.NOT_COUNTED,
            f"They also sent {PurePosixPath(other.file).name} with a score of {other.score}. "
            "The best hand-in counts.",
        )
        for other in rows
        if (other.seed, other.answers) != (row.seed, row.answers)
    )
    return replace(row, name=sender.name, participant=sender.number).flagged(*unread, *others)


def _telling_work(hand_in: HandIn) -> object:
    """What two students hardly share by chance: the answers with a name, or a drawn variant."""
    is_drawn = hand_in.seed > MAX_VARIANTS
    nameless = hand_in.model_copy(update={"name": ""}) if is_drawn else hand_in
    return _work(nameless, "") if is_drawn or hand_in.name else None


def _participants_rows(sheet: Worksheet, sent: Mapping[Participant, _Sent]) -> Iterator[Row]:
    """Flags those who sent the same hand-in."""
    senders: dict[object, dict[Participant, str]] = {}
    for sender, files in sent.items():
        for file, found in files:
            if isinstance(found, HandIn) and (work := _telling_work(found)):
                senders.setdefault(work, {})[sender] = file
    copies: dict[Participant, Problem] = {}
    for same in (each for each in senders.values() if len(each) > 1):
        for sender, file in same.items():
            other = next(each for each in same if each != sender)
            message = f"{other.name} (participant {other.number}) sent the same hand-in."
            copies[sender] = Problem(file, Trouble.SAME_FILE, message)
    for sender, files in sent.items():
        row = _participants_row(sheet, sender, files)
        yield row.flagged(copies[sender]) if sender in copies else row


def _with_same_names_flagged(rows: Iterable[Row]) -> Iterator[Row]:
    """Keeps every row, since a second try looks just like another student of that name."""
    people: dict[str, list[Row]] = {}
    for row in rows:
        people.setdefault(_person(row.name), []).append(row)
    for person, own in people.items():
        for row in own:
            if not person or len(own) == 1:
                yield row
                continue
            other = own[1] if row is own[0] else own[0]
            message = (
                f'"{row.name}" is on {len(own)} hand-ins, such as {other.file}. Each has a row: '
                "check whether one student handed in twice, or two students have one name."
            )
            yield row.flagged(Problem(row.file, Trouble.SAME_NAME, message))


def _summary(name: str, number: str, prompt: str, rows: Sequence[Row]) -> QuestionSummary:
    given = [row.feedback[name] for row in rows if name in row.feedback]
    right = sum(feedback.credited for feedback in given)
    wrong = sum(feedback.verdict is Verdict.WRONG for feedback in given)
    unclear, unanswered = len(given) - right - wrong, len(rows) - len(given)
    return QuestionSummary(name, number, prompt, right, wrong, unclear, unanswered)


def _mistakes(rows: Sequence[Row], numbers: Mapping[str, str]) -> tuple[MistakeSummary, ...]:
    """Where two mistakes give the same answer, it counts for both."""
    students: Counter[tuple[str, str]] = Counter()
    places: dict[str, Counter[str]] = {}
    for row in rows:
        made = [(m, numbers[name]) for name, one in row.feedback.items() for m in one.mistakes]
        students.update({(mistake.key, mistake.name): 1 for mistake, _ in made})
        for mistake, number in made:
            places.setdefault(mistake.name, Counter())[number] += 1
    return tuple(
        MistakeSummary(key, name, count, tuple(number for number, _ in places[name].most_common()))
        for (key, name), count in students.most_common()
    )
