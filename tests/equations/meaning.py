"""What the LaTeX means: its value at a point, in high-precision arithmetic."""

import re
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from operator import mul
from pathlib import Path

from lark import Lark, LarkError, Token

from docs.builder import latex

from .pages import Unreadable
from .points import mp

PARSER = Lark(
    Path(__file__).with_name("grammar.lark").read_text("utf-8"),
    parser="lalr",
    maybe_placeholders=False,
)
NUDGE = mp.mpf(10) ** -40
PER_EXAMPLE = {"x", "y", "z", "h", "p"}
ANY_FUNCTIONS = {  # of t, for the rules that hold whatever the function
    "u": lambda t: mp.sin(t) + t,
    "v": lambda t: 3 + mp.cos(2 * t),
    "f": lambda t: t**3 - 2 * t,
}


class FreeIndex(Exception):
    """Nothing has bound this index, so every value of it must be tried."""


class Elsewhere(Exception):
    """The statement is not about this point, as when it needs only one feature."""


@cache
def parse(side):
    seen = latex.replace(side, "cancel", 1, lambda body: f" {body} ")
    seen = re.sub(r"\\left(?=[(\[])|\\right(?=[)\]])", "", seen)
    try:
        return PARSER.parse(re.sub(r" +\(", "(", seen))
    except LarkError as error:
        raise Unreadable(f"cannot read {side}: {str(error).splitlines()[0]}") from None


@cache
def spelling(symbol):
    r"""Split x_j^{(i)} into ("x", "j", True). J_\lambda and θ^new are whole names."""
    bare = symbol.replace("^{(i)}", "")
    found = re.search(r"_\{?(\w+)\}?", bare)
    name = bare.replace(found[0], "") if found else bare
    return name, found[1] if found else "", bare != symbol


@cache
def decimal(token):
    return mp.mpf(str(token))


def slope(f):
    return (f(NUDGE) - f(-NUDGE)) / (2 * NUDGE)


@dataclass
class Point:
    """Values for the symbols. Each method below evaluates the rule of its name."""

    values: dict
    definitions: dict  # name: (parameters, body), from the pages' := lines
    indices: dict = field(default_factory=dict)
    arguments: dict = field(default_factory=dict)
    entry: str = ""  # the index that picks one entry of a vector
    summing: bool = False
    known: dict = field(default_factory=dict)

    def __call__(self, tree):
        return getattr(self, tree.data)(*tree.children)

    def index(self, letter):
        if letter not in self.indices and letter in "ijk":
            raise FreeIndex(letter)
        return int(letter) if letter.isdigit() else self.indices[letter]

    def at(self, index, value, **changes):
        return replace(self, indices={**self.indices, index: value}, **changes)

    def moved(self, key, value):
        """Set one quantity. All that is defined from it follows."""
        if (key, value) not in self.known:  # the same nudges come up again and again
            self.known[key, value] = {**self.values, key: value}, {}
        values, known = self.known[key, value]
        return replace(self, values=values, known=known)

    def key(self, symbol):
        """Return a symbol's name, its example if it has one, and its subscripts."""
        name, subscripts, marked = spelling(symbol)
        numbers = [self.index(letter) for letter in subscripts]
        if self.entry and not numbers and name in ("x", "v", r"\theta"):
            numbers = [self.index(self.entry)]
        if name == "x" and not numbers:
            if self.values["n",] != 1:
                raise Elsewhere
            numbers = [1]
        if name not in PER_EXAMPLE:
            return (symbol if marked else name, *numbers)
        if self.summing and not marked:
            raise Unreadable(f"{symbol} needs its (i) inside a sum over i")
        return (name, self.index("i"), *numbers)

    def look_up(self, key):
        name, *numbers = key
        if key in self.values:
            return self.values[key]
        if name in ANY_FUNCTIONS and not numbers:
            return ANY_FUNCTIONS[name](self.values["t",])
        if name in self.definitions and len(numbers) == len(self.definitions[name][0]):
            if key not in self.known:
                letters, body = self.definitions[name]
                indices = dict(zip(letters, numbers))
                inside = Point(self.values, self.definitions, indices, known=self.known)
                self.known[key] = inside(body)
            return self.known[key]
        if name in ("x", "v", "s", r"\theta") and numbers:
            raise Elsewhere  # this point has too few features
        raise Unreadable(f"{name} is not defined")

    def symbol(self, token):
        if token in self.arguments:
            return self.arguments[token]
        return self.look_up(self.key(token))

    def number(self, token):
        return decimal(token)

    def number_raised(self, token, exponent):
        return self.number(token) ** self(exponent)

    def raised(self, base, exponent):
        return self(base) ** self(exponent)

    def fraction(self, top, bottom):
        return self(top) / self(bottom)

    def log(self, operand):
        return mp.log(self(operand))

    def struck(self):
        return 1

    def product(self, *factors):
        return reduce(mul, map(self, factors))

    def sum(self, *parts):
        if len(parts) == 1:
            return self(parts[0])
        terms, sign = [], 1
        for part in parts:
            if isinstance(part, Token):
                sign = -1 if part == "-" else 1
            elif len(parts) < 3 or [f.data for f in part.children] != ["struck"]:
                terms.append(sign * self(part))  # a struck-out term counts as 0
        total = mp.fsum(terms)
        # What is left when terms cancel to the last digits is 0, not rounding.
        return (
            0 if abs(total) < 1000 * mp.eps * max(map(abs, terms), default=0) else total
        )

    def big(self, kind, index, first, last, body):
        if index in self.indices:
            raise Unreadable(f"{index} is both counted and used outside its sum")
        summing = self.summing or index == "i"
        counted = range(int(self(first)), int(self(last)) + 1)
        terms = [self.at(index, k, summing=summing)(body) for k in counted]
        return mp.fsum(terms) if kind == r"\sum" else mp.fprod(terms)

    def by(self, key, body):
        value = self.look_up(key)
        return slope(lambda nudge: self.moved(key, value + nudge)(body))

    def derivative(self, body, variable):
        key = self.key(variable.children[0])
        if key[0] in self.definitions and not mp.isnan(self.moved(key, mp.nan)(body)):
            raise Unreadable(f"this is not written in terms of {key[0]}")
        return self.by(key, body)

    def derivative_of(self, variable, body):
        return self.derivative(body, variable)

    def prime(self, body):
        return self.by(("t",), body)

    def nabla(self, body):
        if not self.entry:
            raise Unreadable("a gradient stands where a number should")
        return self.by((r"\theta", self.index(self.entry)), body)

    def dot(self, row, column):
        entries = range(int(self.values["n",]) + 1)
        points = [self.at("entry", k, entry="entry") for k in entries]
        return mp.fsum(p.symbol(row.removesuffix(r"^\top")) * p(column) for p in points)

    def quadratic(self):
        entries = range(int(self.values["n",]) + 1)
        return mp.fsum(
            self.values["v", j] * self.look_up(("H", j, k)) * self.values["v", k]
            for j in entries
            for k in entries
        )

    def call(self, function, *operands):
        values = [self(operand) for operand in operands]
        if function == "J(":  # J with θⱼ moved
            [value] = values
            return self.moved((r"\theta", self.index("j")), value).look_up(("J",))
        parameters, body = self.definitions[function.replace("'", "")]

        def value(nudge):
            arguments = dict(zip(parameters, [values[0] + nudge, *values[1:]]))
            return Point(self.values, self.definitions, arguments=arguments)(body)

        if len(values) != len(parameters):
            raise Unreadable(f"{function}) takes {len(parameters)} values")
        return slope(value) if "'" in function else value(0)
