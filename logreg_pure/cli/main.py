"""Choose a command, and turn its failures into one plain message."""

import io
import os
import sys

# Each name is a module here with a run(arguments), imported only when it is used.
COMMANDS = {
    "explain": "show the cost or a partial derivative, term by term",
    "debug": "step through one of those loops in pdb",
    "exercises": "write a starter file for you to fill in",
    "check": "run your functions, and say what went wrong",
    "fit": "fit a CSV file of your own",
}


def usage() -> str:
    """List the commands."""
    lines = [
        "usage: python -m logreg_pure [COMMAND] [--help]",
        "",
        "With no command, fit the Challenger data by gradient descent.",
        "",
    ]
    lines += [f"  {name:10} {summary}" for name, summary in COMMANDS.items()]
    return "\n".join(lines)


def run(arguments: list[str]) -> int:
    """Run the command that the arguments name, and return its exit status."""
    if not arguments:
        from .demo import demo

        print(demo())
        return 0
    name = arguments[0]
    if name in ("-h", "--help"):
        print(usage())
        return 0
    if name not in COMMANDS:
        raise ValueError(f"There is no command {name!r}: --help lists them.")
    command = __import__(name, globals(), fromlist=["run"], level=1)
    return int(command.run(arguments[1:]))


def main() -> int:
    """Run the command line."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Our own output is ASCII, but a user's column names may not be.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
        return status
    except ValueError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
