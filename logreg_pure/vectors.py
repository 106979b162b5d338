"""The names that annotations use: a Vector is a list of numbers, a Matrix of rows."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Vector = Sequence[float]
    Matrix = Sequence[Vector]
    Function = Callable[[list[float]], float]
    Watcher = Callable[[Vector], None]
else:
    # MicroPython can evaluate none of the above.
    Vector = Matrix = list
    Function = Watcher = object
