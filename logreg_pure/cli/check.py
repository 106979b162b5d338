"""The `check` command: try a learner's functions, and say what went wrong."""

from ..teaching.checker import check
from .arguments import parser


def run(arguments: list[str]) -> int:
    """Print the report. Return 0 if all that was attempted is right, or else 1."""
    command = parser("check", "Run your functions, and say what went wrong.")
    command.add_argument("file", metavar="FILE", help="the file that holds them")
    passed, report = check(command.parse_args(arguments).file)
    print(report)
    return 0 if passed else 1
