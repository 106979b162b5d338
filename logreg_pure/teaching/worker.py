"""The process in which a learner's file runs. learner.py starts it and talks to it."""

from __future__ import annotations

import ast
import inspect
import io
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from functools import partial, update_wrapper
from types import ModuleType
from typing import Any

from .exercises import EXERCISES
from .outcome import Outcome, plain
from .watchdog import last_line, watch


class Silence(io.TextIOWrapper):
    """An output that keeps nothing but the first line of the file that printed."""

    def __init__(self, path: str) -> None:
        super().__init__(open(os.devnull, "wb"), "utf-8", "replace")  # noqa: SIM115
        self.path = path
        self.line: int | None = None

    def write(self, text: str) -> int:
        if self.line is None:
            stack = list(traceback.walk_stack(sys._getframe()))
            self.line = last_line(stack[::-1], self.path)
        return len(text)


def is_placeholder(statement: ast.stmt) -> bool:
    """Tell whether a statement only holds the place of work still to be done."""
    text = ast.unparse(statement)
    return (
        text in ("pass", "return", "return None", "return ...")
        or text.startswith("raise NotImplementedError")
        or (isinstance(statement, ast.Expr) and type(statement.value) is ast.Constant)
    )


def stand_in(name: str, theirs: Any, /, *arguments: Any, **named: Any) -> Any:
    """Call the package's function, and allow the arrays that NumPy code expects."""
    right = EXERCISES[name].right
    if named and callable(theirs):  # they may have renamed its parameters
        arguments, named = inspect.signature(theirs).bind(*arguments, **named).args, {}
    numpy = sys.modules.get("numpy")
    if numpy is None:
        return right(*arguments, **named)
    shapes = {"sigmoid": "()->()", "hypothesis": "(n),(n)->()"}
    if name in shapes and not named:
        right = numpy.vectorize(right, signature=shapes[name])
    return numpy.asarray(right(*arguments, **named))[()]  # [()] unwraps a number


class Solution:
    """A learner's file, with its functions by name."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.module = sys.modules["__learner__"] = ModuleType("__learner__")
        self.module.__file__ = path
        self.functions: dict[str, Any] = {}
        self.called: set[str] = set()

    def first_line(self, name: str) -> int | None:
        """Return the line of a function's def, if that is in this file."""
        code = getattr(self.functions[name], "__code__", None)
        return code.co_firstlineno if code and code.co_filename == self.path else None

    def load(self, source: bytes) -> Outcome:
        """Run the file. The value says why each unattempted function counts as such."""
        tree = ast.parse(source, self.path)
        exec(compile(tree, self.path, "exec", dont_inherit=True), vars(self.module))
        empty = [
            node.lineno
            for node in ast.walk(tree)
            if isinstance(node, ast.FunctionDef) and all(map(is_placeholder, node.body))
        ]
        unattempted = {}
        for name in EXERCISES:
            self.functions[name] = getattr(self.module, name, None)
            if self.functions[name] is None:
                unattempted[name] = "no function has this name"
            elif self.first_line(name) in empty:
                unattempted[name] = f"empty, at line {self.first_line(name)}"
        return Outcome(unattempted)

    def call(self, name: str, arguments: list[Any], replaced: list[str]) -> Outcome:
        """Call one function, with the package's in place of those in `replaced`."""
        if not callable(self.functions[name]):
            return Outcome(error=f"{name} is not a function. Is it also a variable?")
        self.called.clear()
        for other, function in self.functions.items():
            if other in replaced:
                function = partial(stand_in, other, function)
            recorder = update_wrapper(partial(self.record, other, function), function)
            setattr(self.module, other, recorder)
        value = plain(self.functions[name](*arguments))
        return Outcome(value, line=self.first_line(name), arguments=plain(arguments))

    def record(
        self, name: str, function: Callable[..., Any], /, *arguments: Any, **named: Any
    ) -> Any:
        """Note that one exercise was called by another."""
        self.called.add(name)
        return function(*arguments, **named)

    def attempt(self, action: str, *details: Any) -> Outcome:
        """Load or call, and describe whatever is raised."""
        try:
            outcome: Outcome = getattr(self, action)(*details)
            return outcome
        except BaseException as error:  # even sys.exit()
            line = last_line(list(traceback.walk_tb(error.__traceback__)), self.path)
            text = str(error)
            if isinstance(error, SyntaxError) and error.filename == self.path:
                line, text = error.lineno, error.msg
            return Outcome(error=f"{type(error).__name__}: {text[:200]}", line=line)


def serve(path: str) -> None:
    """Answer requests until the checker ends this process."""
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        # The learner's input() and print() must not reach those two pipes.
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        sys.stdout = silence = Silence(path)
        os.environ["MPLBACKEND"] = "Agg"  # a plot must not wait for a click
        sys.dont_write_bytecode = True
        sys.argv = [path]
        sys.path.insert(0, os.path.dirname(path))

        solution = Solution(path)
        while True:
            seconds, *request = pickle.load(requests)
            outcome = watch(partial(solution.attempt, *request), path, seconds)
            called = list(solution.called)
            pickle.dump(outcome._replace(called=called, printed=silence.line), replies)
            replies.flush()
