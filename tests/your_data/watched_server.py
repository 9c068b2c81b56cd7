"""`evallab`, telling in its log how much of an upload is alive, and of any file that it writes.

Its first argument is the seconds after which an upload expires.
"""

import gc
import os
import sys
import threading
import time
import weakref

from evallab.api.uploads import UPLOADS
from evallab.cli import main
from evallab.your_data import changes

alive = weakref.WeakValueDictionary()
unwatched = changes.attempt


def watched(*arguments):
    result = unwatched(*arguments)
    dataset = result.loaded.dataset
    for part in (result.table, result.table.lines, dataset, dataset.scored[0].scores):
        alive[id(part)] = part
    return result


def report():
    last = None
    while True:
        time.sleep(0.05)
        now = f"alive: {len(alive)}, room taken: {UPLOADS.used > 3_000}"
        if now != last:
            last = now
            print(now, flush=True)


def tell_of_writing(event, arguments):
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        print("writing", arguments[0], flush=True)


if __name__ == "__main__":
    # Release must not rest on a collection that happens to come by.
    gc.disable()
    sys.dont_write_bytecode = True
    sys.addaudithook(tell_of_writing)
    changes.attempt, UPLOADS.expiry = watched, float(sys.argv[1])
    threading.Thread(target=report, daemon=True).start()
    main(sys.argv[2:])
