"""Rooms, polls and answers in one SQLite file, which the replicas on a host share."""

import hashlib
import json
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from evallab.polls import ConflictError, NoRoomError, PollError
from evallab.polls.answers import Form, clean_answer
from evallab.polls.database import FILE_NAME, Database
from evallab.polls.tally import Tally
from evallab.worksheets import RawAnswer

MOST_POLLS = 100
MOST_ANSWERS = 1000
# These two do not bind the rooms of whoever has the lecturer's key.
MOST_ROOMS = 500
MOST_BYTES = 200_000_000
# The rest of the file is kept for closing the polls that are open, so that they can be revealed.
_SHARE_FOR_NEW = 0.9
# Both are counted from a room's last question.
LIFETIME_SECONDS = 24 * 3600
UNANSWERED_SECONDS = 15 * 60

# No vowels, so that a code spells nothing, and no letter that passes for a digit.
_LETTERS = "CDFGHJKMNPQRTVWX"
_CODE_LENGTH = 6
_VISITORS = "code NOT IN (SELECT code FROM lecturers_room)"
_USE_KEY = "This limit does not apply with the lecturer's key. Paste the key on the Teach page."
_NO_ROOM = "No room has this code. Check the code on the screen."
_GONE = (
    f"The server no longer has this room. The room is too old, or {FILE_NAME} was deleted. Your "
    "next question starts a new room."
)

State = Literal["open", "closed", "revealed"]
Move = Literal["close", "reveal", "again"]
Json = Mapping[str, Any]


class Poll(NamedTuple):
    id: int
    # A question keeps its number through the rounds of "vote again".
    number: int
    round: int
    state: State
    form: Form
    # What the presenter asked for, and what phones get of it. Only the first can tell the key.
    spec: Json
    shown: Json
    # From the close on.
    results: Json | None


class Counted(NamedTuple):
    """Those in one poll who gave the same answer."""

    answer: RawAnswer
    label: str
    right: bool | None
    voters: int


Marker = Callable[[Poll, Sequence[RawAnswer]], Tally]


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def _poll(row: Sequence[Any]) -> Poll:
    poll_id, _, number, round_, state, *documents = row
    return Poll(poll_id, number, round_, state, *(text and json.loads(text) for text in documents))


class Store:
    """Safe among threads and processes. A method that writes returns once it has committed."""

    def __init__(self, folder: Path, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._db = Database(folder)
        self._rows, self._writing = self._db.rows, self._db.writing

    def delete_old_rooms(self) -> None:
        self._rows("DELETE FROM room WHERE asked_at < ?", self._clock() - LIFETIME_SECONDS)

    def _free_a_room_for_visitor(self) -> None:
        visitors = f"SELECT code FROM room WHERE {_VISITORS}"
        if len(self._rows(visitors)) >= MOST_ROOMS:
            self._rows(
                f"""DELETE FROM room WHERE {_VISITORS} AND asked_at < ? AND NOT EXISTS (SELECT 1
                FROM poll JOIN answer ON answer.poll = poll.id WHERE poll.room = room.code)""",
                self._clock() - UNANSWERED_SECONDS,
            )
        if len(self._rows(visitors)) >= MOST_ROOMS:
            raise ConflictError(
                f"This server has reached its limit of {MOST_ROOMS} rooms. {_USE_KEY}"
            )

    def open_room(self, *, has_key: bool = False) -> tuple[str, str]:
        """Returns its code, and the secret that makes a browser its presenter."""
        with self._writing():
            self.delete_old_rooms()
            if not has_key:
                self._free_a_room_for_visitor()
            taken = {code for (code,) in self._rows("SELECT code FROM room")}
            code, secret = "", secrets.token_urlsafe(24)
            while not code or code in taken:
                code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
            self._rows("INSERT INTO room VALUES (?, ?, ?)", code, _digest(secret), self._clock())
            if has_key:
                self.mark_as_lecturers(code)
            self._check_space(code)
        return code, secret

    def _is_lecturers(self, code: str) -> bool:
        return bool(self._rows("SELECT 1 FROM lecturers_room WHERE code = ?", code))

    def mark_as_lecturers(self, code: str) -> None:
        """Frees a room from the limits that visitors share."""
        if not self._is_lecturers(code):
            self._rows("INSERT OR IGNORE INTO lecturers_room VALUES (?)", code)

    def _lacks_space(self, code: str, share: float = _SHARE_FOR_NEW) -> bool:
        return not self._is_lecturers(code) and self._db.used_bytes() >= share * MOST_BYTES

    def _check_space(self, code: str, share: float = _SHARE_FOR_NEW) -> None:
        if self._lacks_space(code, share):
            raise ConflictError(f"This server has no more space for polls. {_USE_KEY}")

    def why_full(self, code: str, poll: int) -> str:
        """Why the poll takes no further answers, or "" if it does."""
        if self.answered(poll) >= MOST_ANSWERS:
            return f"This poll is full. The limit is {MOST_ANSWERS:,} answers."
        return "This poll is full. The server has no more space." if self._lacks_space(code) else ""

    def end_room(self, code: str, marker: Marker) -> None:
        """Closes a room to questions and answers. Its results stay for its lifetime."""
        with self._writing():
            if last := self.latest(code):
                self._close(code, last, marker)
            self._rows("INSERT OR IGNORE INTO ended_room VALUES (?)", code)

    def check_not_ended(self, code: str) -> None:
        if self._rows("SELECT 1 FROM ended_room WHERE code = ?", code):
            raise NoRoomError("This room has ended.")

    def _presenter(self, code: str, if_gone: str = _NO_ROOM) -> str:
        alive = self._clock() - LIFETIME_SECONDS
        found = self._rows(
            "SELECT presenter FROM room WHERE code = ? AND asked_at >= ?", code, alive
        )
        if not found:
            raise NoRoomError(if_gone)
        return str(found[0][0])

    def check_presenter(self, code: str, secret: str) -> None:
        if not secrets.compare_digest(self._presenter(code, _GONE), _digest(secret)):
            raise PollError("Only the browser that opened this room can do that.", 403)

    def latest_state(self, code: str) -> tuple[int, State] | None:
        """Returns the latest poll's id and state. It reads little, as every phone calls it."""
        self._presenter(code)
        found = self._rows(
            "SELECT id, state FROM poll WHERE room = ? ORDER BY id DESC LIMIT 1", code
        )
        return found[0] if found else None

    def polls(self, code: str, count: int = MOST_POLLS) -> list[Poll]:
        """Returns the room's polls, the newest first."""
        self._presenter(code)
        query = "SELECT * FROM poll WHERE room = ? ORDER BY id DESC LIMIT ?"
        return [_poll(row) for row in self._rows(query, code, count)]

    def latest(self, code: str) -> Poll | None:
        return next(iter(self.polls(code, 1)), None)

    def _is_unused(self, poll: Poll) -> bool:
        return poll.state == "open" and not self.answered(poll.id)

    def rounds(self, code: str, poll: Poll) -> list[Json]:
        """The results of the earlier votes on its question that anyone answered, then its own."""
        query = "SELECT results FROM poll WHERE room = ? AND number = ? AND id < ? ORDER BY id"
        earlier = (json.loads(text) for (text,) in self._rows(query, code, poll.number, poll.id))
        return [*(one for one in earlier if one["answered"]), poll.results or {}]

    def _close(self, code: str, poll: Poll, marker: Marker) -> None:
        if poll.state != "open":
            return
        self._check_space(code, share=1)
        given = self._rows("SELECT voter, answer FROM answer WHERE poll = ?", poll.id)
        results, groups = marker(poll, [json.loads(answer) for _, answer in given])
        update = "UPDATE answer SET label = ?, is_right = ? WHERE poll = ? AND voter = ?"
        for group, (voter, _) in zip(groups, given, strict=True):
            self._rows(update, group.label, group.right, poll.id, voter)
        text = json.dumps({**results, "answered": len(given)})
        self._rows("UPDATE poll SET state = 'closed', results = ? WHERE id = ?", text, poll.id)

    def _add(self, code: str, number: int, round_: int, *documents: Json) -> None:
        self.check_not_ended(code)
        self._check_space(code)
        if len(self._rows("SELECT id FROM poll WHERE room = ?", code)) >= MOST_POLLS:
            raise ConflictError(
                f"A room can have at most {MOST_POLLS} polls. Download its results, and start a "
                "new room."
            )
        texts = (json.dumps(one, separators=(",", ":")) for one in documents)
        insert = "INSERT INTO poll VALUES (NULL, ?, ?, ?, 'open', ?, ?, ?, NULL)"
        self._rows(insert, code, number, round_, *texts)
        self._rows("UPDATE room SET asked_at = ? WHERE code = ?", self._clock(), code)

    def ask(self, code: str, form: Form, spec: Json, shown: Json, marker: Marker) -> None:
        """Opens a poll. It closes the one before, or takes its place if nobody had answered."""
        with self._writing():
            if (last := self.latest(code)) and self._is_unused(last):
                self._rows("DELETE FROM poll WHERE id = ?", last.id)
            if last := self.latest(code):
                self._close(code, last, marker)
            self._add(code, last.number + 1 if last else 1, 1, form, spec, shown)

    def move(self, code: str, poll: int, to: Move, marker: Marker) -> None:
        """Closes, reveals or repeats the latest poll. Sending the same move twice does no harm."""
        with self._writing():
            last = self.latest(code)
            if not last or last.id != poll or (to == "again" and self._is_unused(last)):
                return
            self._close(code, last, marker)
            if to == "reveal":
                self._rows("UPDATE poll SET state = 'revealed' WHERE id = ?", poll)
            if to == "again":
                self._add(code, last.number, last.round + 1, last.form, last.spec, last.shown)

    def answer(self, code: str, poll: int, browser: str, turn: int, sent: object) -> RawAnswer:
        """Stores an answer. `turn` counts a browser's answers, so a late one replaces no newer."""
        with self._writing():
            self.check_not_ended(code)
            if self.latest_state(code) != (poll, "open"):
                raise ConflictError("Voting on this question has closed.")
            (form,) = self._rows("SELECT form FROM poll WHERE id = ?", poll)[0]
            kept = clean_answer(json.loads(form), sent)
            if (why := self.why_full(code, poll)) and not self.own_answer(poll, browser):
                raise ConflictError(f"{why} Your answer is not counted.")
            self._check_space(code, share=1)
            # Another digest in each poll, so that nobody can be followed through a lecture.
            self._rows(
                """INSERT INTO answer VALUES (?, ?, ?, ?, NULL, NULL) ON CONFLICT (poll, voter)
                DO UPDATE SET turn = excluded.turn, answer = excluded.answer
                WHERE excluded.turn >= turn""",
                *(poll, _digest(poll, browser), turn, json.dumps(kept)),
            )
        return kept

    def answered(self, poll: int) -> int:
        return int(self._rows("SELECT count(*) FROM answer WHERE poll = ?", poll)[0][0])

    def _counted(self, where: str, *values: object) -> list[Counted]:
        rows = self._rows(
            f"""SELECT answer, label, is_right, count(*) FROM answer WHERE {where}
            GROUP BY answer ORDER BY is_right DESC, label, count(*) DESC""",
            *values,
        )
        return [
            Counted(json.loads(answer), label or "", None if right is None else bool(right), count)
            for answer, label, right, count in rows
        ]

    def own_answer(self, poll: int, browser: str) -> Counted | None:
        found = self._counted("poll = ? AND voter = ?", poll, _digest(poll, browser))
        return found[0] if found else None

    def answers(self, poll: int) -> list[Counted]:
        return self._counted("poll = ?", poll)
