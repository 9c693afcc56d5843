"""Keeps the garbage collector off the model, which only grows: each pass would walk all of it and free nothing."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

# Otherwise Python takes the model apart piece by piece on its way out.
atexit.register(gc.freeze)


@contextmanager
def collector_paused() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        # This moves what was made to the oldest generation without walking it.
        gc.freeze()
        gc.unfreeze()
        gc.enable()
