"""Says what a long command is doing. A quick one says nothing."""

import sys
from time import monotonic

_QUIET_SECONDS = 1.0


class Progress:
    def __init__(self) -> None:
        self._start = self._last = monotonic()

    def __call__(self, step: str) -> None:
        if (now := monotonic()) - self._last >= _QUIET_SECONDS:
            self._last = now
            print(f"{now - self._start:3.0f} s  {step}…", file=sys.stderr, flush=True)
