"""Run a learner's file in another process, which can be ended whatever it does."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from .outcome import Outcome

# The worker must import this very package, even if it is not installed.
ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
START = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from logreg_pure.teaching.worker import serve; serve(sys.argv[2])"
)
NO_ANSWER = "It gave no answer: one step took far too long, or it ended Python itself."


class Learner:
    """A learner's file, whose functions get `seconds` for each call."""

    def __init__(self, path: str, source: bytes, seconds: float) -> None:
        self.path, self.source, self.seconds = os.path.abspath(path), source, seconds
        self.process: subprocess.Popen[bytes] | None = None
        self.printed: int | None = None

    def load(self) -> Outcome:
        """Start a worker, and run the file in it."""
        self.process = subprocess.Popen(
            [sys.executable, "-c", START, ROOT, self.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        # Longer than for a call, because the file may train a model as it loads.
        return self.ask(3 * self.seconds, "load", self.source)

    def call(self, name: str, arguments: list[Any], replaced: list[str]) -> Outcome:
        """Call one function, in a new worker if the last one had to end."""
        if self.process is None and (loaded := self.load()).error:
            return loaded._replace(stopped=True)
        return self.ask(self.seconds, "call", name, arguments, replaced)

    def ask(self, seconds: float, *request: Any) -> Outcome:
        """Send one request, and wait for its outcome."""
        process = self.process
        assert process and process.stdin and process.stdout
        # The worker's own watchdog cannot interrupt one long step, like 9**9**9.
        timer = threading.Timer(5 * seconds, process.kill)
        timer.start()
        try:
            pickle.dump((seconds, *request), process.stdin)
            process.stdin.flush()
            outcome: Outcome = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            outcome = Outcome(error=NO_ANSWER, stopped=True)
        finally:
            timer.cancel()
        self.printed = self.printed or outcome.printed
        if outcome.stopped:
            self.close()
        return outcome

    def close(self) -> None:
        """End the worker."""
        if self.process:
            with suppress(OSError), self.process:  # closes its pipes, and waits for it
                self.process.kill()
            self.process = None
