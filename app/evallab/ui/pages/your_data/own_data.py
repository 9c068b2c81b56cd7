"""What one visitor has brought. It stays in their session while they move between pages."""

import logging
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from typing import Any

from evallab.data.dataset import Dataset
from evallab.importing import MatrixError, Question, ReadingError, footprint, join, read_table
from evallab.importing.grid import Progress
from evallab.importing.limits import check_size
from evallab.importing.matrices import PastedMatrix
from evallab.ui.bridge.budget import NoRoomError, budget
from evallab.ui.bridge.interruptions import uninterrupted
from evallab.ui.bridge.leaving import free_memory_soon
from evallab.ui.pages.your_data.attempt import NO_CHOICES, Attempt, Source, attempt
from evallab.ui.pages.your_data.room import keep, room_to_read

# Claims that many bytes for its block.
Room = Callable[[int], AbstractContextManager[None]]
Work = Callable[[Progress, Room], Attempt]
Outcome = Attempt | PastedMatrix | str

_LONGEST_NAME = 120
_SECONDS_BETWEEN_LOOKS = 0.1


@dataclass(eq=False)
class Task:
    """What a control has asked for, and the page has yet to finish."""

    name: str
    # None once a run of the page has begun it.
    work: Work | None
    brings_a_table: bool
    share_read: float
    # For its turn, behind another visitor's file.
    is_waiting: bool = False


class _StoppedError(Exception):
    pass


def _to_read(content: bytes | str) -> int:
    check_size(len(content))
    return footprint.to_read(content)


def _outcome(work: Work, progress: Progress, room: Room) -> Outcome | NoRoomError:
    """A refusal comes back without its frames, which would keep the file alive."""
    try:
        return work(progress, room)
    except NoRoomError as error:
        return NoRoomError(str(error))
    except MatrixError as error:
        return error.matrix
    except (ReadingError, _StoppedError) as error:
        return str(error)
    except Exception:
        logging.getLogger(__name__).exception("An upload could not be read.")
        return "evallab failed on it. The fault is ours, and the server's log has the details."


class OwnData:
    def __init__(self) -> None:
        # The table on the page, and the last one that gave a dataset. Usually they are the same.
        self.shown: Attempt | None = None
        self.kept: Attempt | None = None
        self.task: Task | None = None
        self.refusal = ""
        # A confusion matrix that came in place of a table. It replaces no data.
        self.matrix: PastedMatrix | None = None
        self.system_shown = self.metric_drawn = ""
        # A file that was turned down while the visitor was on another page.
        self.unseen = ""
        # For keys: Streamlit resets an element whose key is new.
        self.tables_shown = self.inputs_emptied = 0
        # An interrupted run of the page may overlap with the next one.
        self._lock = threading.RLock()

    def read(self, content: bytes | str, name: str, sheet: str | None = None) -> None:
        name = name[:_LONGEST_NAME]

        def work(progress: Progress, room: Room) -> Attempt:
            with room(_to_read(content)):
                progress(0)
                table = read_table(content, name, sheet=sheet, progress=progress).packed()
                has_sheets = len(table.sheets) > 1
                workbook = content if has_sheets and isinstance(content, bytes) else None
                return attempt(table, Source(table, workbook), NO_CHOICES)

        self._bring(Task(name, work, brings_a_table=sheet is None, share_read=0), content)

    def add_truth(self, content: bytes, name: str) -> None:
        if not (shown := self.shown):
            return
        name, source = name[:_LONGEST_NAME], shown.source

        def work(progress: Progress, room: Room) -> Attempt:
            with room(_to_read(content) + 2 * footprint.to_read_again(source.table)):
                truth = read_table(content, name, progress=progress)
                joined = join(source.table.unpacked(), truth, is_named=False)
                return attempt(joined.packed(), source, NO_CHOICES)

        self._bring(Task(name, work, brings_a_table=True, share_read=0), content)

    def _bring(self, task: Task, content: bytes | str) -> None:
        """The content has its place in the budget while it waits to be read."""
        try:
            budget().hold(task, sys.getsizeof(content))
        except NoRoomError as error:
            self.refuse_for_room(task.name, error)
        else:
            self._ask_for(task)

    def turn_to(self, sheet: str) -> None:
        if (shown := self.shown) and shown.source.workbook:
            self.read(shown.source.workbook, shown.table.name, sheet)

    def turn(self, lower: dict[str, bool]) -> None:
        if shown := self.shown:
            self.revise(lower={**shown.choices.lower, **lower})

    def show_system(self, name: str) -> None:
        self.system_shown = name

    def draw_metric(self, key: str) -> None:
        self.metric_drawn = key

    def give_role(self, column: str, role: str) -> None:
        if shown := self.shown:
            change = self.choose if role == "gold" else self.revise
            change(**vars(shown.with_role(column, role)))

    def confirm(self) -> None:
        if self.shown and self.shown.reading:
            self.choose(**vars(self.shown.reading.choices))

    def revise(self, **changes: Any) -> None:
        """Like `choose`, but a proposal still waits to be confirmed."""
        reading = self.shown.reading if self.shown else None
        if (
            reading
            and reading.asks("positive")
            and (changes.keys() == {"lower"} or not reading.asks("truth"))
        ):
            # Or the change could move the proposal to the other class.
            changes["positive"] = reading.choices.positive
        self.choose(reading.questions if reading else (), **changes)

    def choose(self, asked: Sequence[Question] = (), **changes: Any) -> None:
        """Tries the table again with these of its `Choices` changed."""
        if not (shown := self.shown):
            return

        def work(_: Progress, room: Room) -> Attempt:
            with room(footprint.to_read_again(shown.table)):
                choices = replace(shown.choices, **changes)
                return attempt(shown.table, shown.source, choices, asked)

        self._ask_for(Task(shown.table.name, work, brings_a_table=False, share_read=1))

    def refuse(self, reason: str) -> None:
        self._ask_for(None, reason)

    def refuse_for_room(self, name: str, error: NoRoomError, is_new: bool = True) -> None:
        what = f"{name[:_LONGEST_NAME]} was not loaded." if is_new else "The change was not made."
        ways_on = "You can also bring fewer rows or columns, or run evallab on your own computer."
        self.refuse(f"{what} {error} {ways_on}")

    def stop(self) -> None:
        self._ask_for(None)

    def go_back(self) -> None:
        with self._lock:
            self.stop()
            self.shown = self.kept
            with suppress(NoRoomError):  # the claim so far then stands
                keep(self, self.shown, self.kept)
            self.tables_shown += 1
        free_memory_soon()

    def remove(self) -> None:
        with self._lock:
            self.kept = None
            self.go_back()

    def _ask_for(self, task: Task | None, refusal: str = "") -> None:
        with self._lock:
            self.refusal, self.matrix, self.task = refusal, None, task

    def finish(self, task: Task, on_progress: Callable[[], object]) -> None:
        """Returns when the task has ended, whether this run began it or an earlier one."""
        with uninterrupted(on_progress) as safely:
            self.carry_out(task, safely)
        while self.task is task:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            on_progress()

    def settled(self, on_progress: Callable[[], object]) -> tuple[Dataset | None, str]:
        """For the other pages: the data once all is read, and why it is not the last file's."""
        while task := self.task:
            self.finish(task, on_progress)
        shown, kept = self.shown, self.kept
        waiting = self.unseen or (shown.table.name if shown and shown is not kept else "")
        reason = waiting and f"{waiting} is not loaded: see Your data for what it needs."
        return kept.dataset if kept else None, reason

    def carry_out(self, task: Task, on_progress: Callable[[], None]) -> None:
        """Returns at once if an earlier run has begun it. Nothing changes until it has ended."""
        with self._lock:
            work, task.work = task.work, None
        if work is None:
            return

        def progress(share: float, is_waiting: bool = False) -> None:
            if self.task is not task:
                raise _StoppedError
            task.share_read, task.is_waiting = share, is_waiting
            on_progress()

        def room(size: int) -> AbstractContextManager[None]:
            return room_to_read(task, size, lambda: progress(task.share_read, is_waiting=True))

        outcome = _outcome(work, progress, room)
        with self._lock:
            if self.task is task:
                self._take(task, outcome)
        budget().release(task)
        free_memory_soon()

    def _take(self, task: Task, outcome: Outcome | NoRoomError) -> None:
        if isinstance(outcome, Attempt):
            kept = outcome if outcome.loaded else self.kept
            try:
                keep(self, outcome, kept, task)
            except NoRoomError as error:
                outcome = NoRoomError(str(error))
            else:
                self.shown, self.kept = outcome, kept
                self.tables_shown += task.brings_a_table
        self.unseen = "" if isinstance(outcome, Attempt) else task.name
        if isinstance(outcome, NoRoomError):
            self.refuse_for_room(task.name, outcome, is_new=task.brings_a_table)
        elif isinstance(outcome, str):
            self.refusal = f"{task.name} was not loaded. {outcome}"
        elif isinstance(outcome, PastedMatrix):
            self.matrix = outcome
        self.task = None
