"""Ask the room: a question is posed, phones answer, and the worksheets' marking groups the answers.

Each module imports only those listed after it.

    store.py      rooms, polls and answers, and their limits
    database.py   the SQLite file
    tally.py      answers -> groups
    answers.py    what a phone sent -> what is kept
    posing.py     what a presenter asked for -> a worksheet's question
    requests.py   what a presenter may ask for
"""

from evallab.api.request import RefusedError


class PollError(RefusedError):
    status = 400


class NoRoomError(PollError):
    status = 404


class NotPresenterError(PollError):
    status = 403


class ConflictError(PollError):
    """Nothing is wrong with the request, but a limit is reached or the poll has moved on."""

    status = 409
