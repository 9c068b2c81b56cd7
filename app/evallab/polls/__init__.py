"""Ask the room: a presenter asks, phones answer, and the worksheets' marking groups the answers.

Each module imports only those listed after it.

    requests.py           what a presenter and a phone can ask the server
    results_csv.py        a room's results as a file
    rooms.py              this server's store, and the marking of a stored poll
    store.py              rooms, polls and answers, and their limits
    database.py           the SQLite file
    tally.py              answers -> groups
    answers.py            what a phone sent -> what is stored
    question_payload.py   a question -> what the phones get
    build_question.py     a spec -> a worksheet's question
    questions.py          the specs: what a presenter may ask for

The browser's code is in projector/, phone/ and, for what both show, pictures/.
"""

from evallab.api.request import RefusedError


class PollError(RefusedError):
    status = 400


class NoRoomError(PollError):
    status = 404


class ConflictError(PollError):
    """Nothing is wrong with the request, but a limit is reached or the poll has moved on."""

    status = 409
