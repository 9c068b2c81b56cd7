"""A visitor's jobs. Each is known by its inputs, so no result outlasts what it was made from."""

import time
from collections.abc import Callable
from typing import Any

import streamlit as st

from evallab.ui.bridge.job_queue import BUSY, Job, JobQueue, Refusal
from evallab.ui.elements import html, tag
from evallab.ui.pages.teach.sheet import SheetFile
from evallab.ui.pages.teach.visit import visit
from evallab.ui.pages.teach.work import ExportSettings, on_sheet

# Apart, so that a long export holds up no preview. Only previews are worth a warm worker.
# An export may take minutes, and the students' pages come first.
FOR_ANYONE = {
    "preview": JobQueue(30, uses=25),
    "mark": JobQueue(120),
    "export": JobQueue(600, niceness=5),
    "long export": JobQueue(600, niceness=15),
}
FOR_LECTURERS = {
    "preview": JobQueue(30, uses=25),
    "mark": JobQueue(120),
    "export": JobQueue(600, niceness=2),
}
# Without the key nobody can be told from a student, but a handout need not wait behind 500.
_MOST_VARIANTS_IF_SHORT = 4
_WAITING = "Waiting for its turn…"
_WAITING_WITHOUT_KEY = f"{_WAITING} The lecturer's key, entered under Published, skips this line."
_SECONDS_BETWEEN_LOOKS = 0.4


def forget(kind: str) -> None:
    if job := visit().jobs.pop(kind, None):
        job.end(Refusal(""))


def _queue(kind: str, inputs: tuple[object, ...]) -> JobQueue:
    if visit().is_lecturer:
        return FOR_LECTURERS[kind]
    variants = (each.edition.variants for each in inputs if isinstance(each, ExportSettings))
    return FOR_ANYONE["long export" if sum(variants) > _MOST_VARIANTS_IF_SHORT else kind]


def _submit(kind: str, inputs: tuple[object, ...]) -> None:
    forget(kind)
    visit().jobs[kind] = _queue(kind, inputs).submit(on_sheet, *inputs)


def _move_up(kind: str) -> None:
    """The key may be shown after a job has joined everybody's line, or has found it full."""
    job = visit().jobs[kind]
    is_held_up = not job.has_begun and job.outcome in (None, BUSY)
    if is_held_up and job.queue is not _queue(kind, job.arguments):
        _submit(kind, job.arguments)


def job_for(kind: str, sheet: SheetFile, task: Callable[..., object], *more: object) -> Job[Any]:
    """The job that does `task(sheet, *more)`. One with other inputs is stopped."""
    jobs, inputs = visit().jobs, (sheet, task, *more)
    if kind in jobs and jobs[kind].arguments == inputs:
        _move_up(kind)
    elif sheet.problem:
        forget(kind)
        jobs[kind] = Job(on_sheet, inputs)
        jobs[kind].end(Refusal(sheet.problem))
    else:
        _submit(kind, inputs)
    return jobs[kind]


@st.fragment(run_every=_SECONDS_BETWEEN_LOOKS)
def wait_for(kind: str, doing: str) -> None:
    """Shows that the job is under way, and runs the page again once it is over."""
    held = visit()
    if kind not in held.jobs or held.jobs[kind].done.is_set():
        st.rerun()
    _move_up(kind)
    job = held.jobs[kind]
    seconds = int(time.monotonic() - job.made_at)
    waiting = _WAITING if held.is_lecturer else _WAITING_WITHOUT_KEY
    words = waiting if seconds and not job.has_begun else doing
    html(
        tag("progress", aria_label="Working"),
        tag("span", words),
        tag("span", f"{seconds} s" if seconds else "", class_="note"),
        style="row busy needs-server",
    )
