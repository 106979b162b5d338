"""Give up on code that runs too long or takes too much memory.

It uses a thread, because Windows has no alarm signal and no memory limit to set.
"""

from __future__ import annotations

import sys
import threading
import time
import traceback
import tracemalloc
from collections.abc import Callable
from types import FrameType

from .outcome import Outcome

MOST_BYTES = 200_000_000
TICK = 0.01  # seconds between looks
TOO_LONG = "It ran for too long. Is there a loop that never ends?"
TOO_LARGE = "It took more and more memory. Is there a loop that never ends?"

Stack = list[tuple[FrameType, int]]  # (frame, line), the outermost first


def last_line(stack: Stack, path: str) -> int | None:
    """Return the innermost line that is in one file."""
    lines = [line for frame, line in stack if frame.f_code.co_filename == path]
    return lines[-1] if lines else None


def watch(job: Callable[[], Outcome], path: str, seconds: float) -> Outcome:
    """Return the outcome of the job, or the line at which it is stuck."""
    finished = []
    thread = threading.Thread(target=lambda: finished.append(job()), daemon=True)
    thread.start()
    deadline = time.monotonic() + seconds
    earlier: list[FrameType] = []
    line = None
    while True:
        thread.join(TICK)
        frame = sys._current_frames().get(thread.ident or 0)
        if finished or frame is None:
            return finished[0]
        stack = list(traceback.walk_stack(frame))[::-1]
        if last_line(stack, "<frozen importlib._bootstrap>"):
            deadline = time.monotonic() + seconds  # a big library can be slow to load
            continue
        tracemalloc.start()  # not sooner, because it slows imports
        # The loop is in a frame that lasts, not in the short calls that it makes.
        line = last_line([call for call in stack if call[0] in earlier], path) or line
        earlier = [frame for frame, _ in stack]
        if tracemalloc.get_traced_memory()[0] > MOST_BYTES:
            return Outcome(error=TOO_LARGE, line=line, stopped=True)
        if time.monotonic() > deadline:
            return Outcome(error=TOO_LONG, line=line, stopped=True)
