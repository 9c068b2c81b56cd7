"""CPU seconds of the functions behind an upload, on a small and a ten times larger input.

They run in this process, so the network and the start of a worker do not count.
"""

import asyncio
import time
from collections.abc import Callable
from inspect import signature
from typing import Any

from benchmarks.class_work import HANDOUT, submissions_zip
from benchmarks.large_files import entity_tags, label_sets
from evallab.api.request import Caller
from evallab.api.uploads import UPLOADS
from evallab.teach import hand_ins, marks
from evallab.teach.sheet import SheetFile
from evallab.your_data import requests


def _call(function: Callable[..., Any], token: str, **body: object) -> Any:
    model = signature(function).parameters["body"].annotation
    return function(model(**body), Caller(token))


def _read(token: str, name: str, content: bytes) -> None:
    async def until_done() -> None:
        change = {"control": "file", "value": name}
        reply = await _call(requests.change, token, number=1, change=change)
        while reply["work"]:
            reply = await _call(requests.progress, token)

    UPLOADS.put(token, ("upload", "your-data"), content, len(content))
    asyncio.run(until_done())
    _call(requests.tables, token, part="results", form="csv")


def _mark(token: str, name: str, content: bytes) -> None:
    UPLOADS.put(token, ("upload", "hand-ins"), content, len(content))
    _call(hand_ins.add, token, files=[(name, len(content))])
    marks.mark(SheetFile(name="handout", text=HANDOUT), hand_ins.stored_files(token), None)


def main() -> None:
    for name, make, work, small in (
        ("entities.txt", entity_tags, _read, 100_000),
        ("labels.csv", label_sets, _read, 20_000),
        ("submissions.zip", submissions_zip, _mark, 100),
    ):
        work("first use", name, make(small // 10))
        UPLOADS.pop("first use", "hand-ins")
        for size in (small, 10 * small):
            content, start = make(size), time.process_time()
            work(f"{name} {size}", name, content)
            print(f"{name}, {size:,}: {time.process_time() - start:.2f} s", flush=True)


if __name__ == "__main__":
    main()
