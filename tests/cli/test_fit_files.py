"""Files as people save them give the clean file's answer, or a message."""

import csv
import io
import random
import time

import numpy as np
import pytest

from .test_fit_support import CLEAN, FILES, THETA, Command

PAIRS = [line.split(",") for line in CLEAN.split()[1:]]
NEED_OPTIONS = {"missing-values.csv", "text-and-two-candidates.csv", ".gitattributes"}


@pytest.fixture
def fit(tmp_path, capsys):
    return Command(tmp_path, capsys)


def table(header, row, labels=("0", "1")):
    """Write the clean data again. A row may use i, x, its whole part w, and y."""
    return header + "".join(
        row.format(i=i, x=x, w=x[0], y=labels[int(y)]) + "\n"
        for i, (x, y) in enumerate(PAIRS, 1)
    )


@pytest.mark.parametrize(
    "name", sorted({f.name for f in FILES.iterdir()} - NEED_OPTIONS)
)
def test_each_case(fit, name):
    result = fit.json((FILES / name).read_bytes())
    assert (result["theta"], result["rows"]) == (THETA, 6)


@pytest.mark.parametrize(
    "text",
    [
        table('"hours" "passed"\n', '"{i}" {x} {y}'),  # R's write.table
        table('"hours" "passed"\n', "{w},5 {y}"),
        table("", "{w},5 {y}", ["no", "yes"]),
        table("# hours passed\n", "{x}e+00 {y}.000e+00"),  # numpy.savetxt
        table(",0,1\n", "{i},{x},{y}"),  # pandas, with no names
        table("Unnamed: 0,hours,passed\n", "{i},{x},{y}"),
        table("sep=;\nTime, in hours;passed\n", "{w},5;{y}"),
        table("study hours\tpassed it\n", "{x}\t{y}", ["not yet", "at once"]),
        table("hours\t\tpassed\n", "{x}\t \t{y}"),
        table("hours\tpassed\n", "{x}\t\t{y}"),
        table("Our spring survey\n", "{x}\t{y}", ["not yet", "at once"]),
        table("hours,,passed,,\n", "{x},,{y},,"),
        table("hours, passed\n", '"{w},5", "{y}"'),
        table("Exported by,Ann\nRows,6\n\nhours,passed\n", "{x},{y}"),
        table("Rows: 6\nResults, 2024\nhours;passed\n", "{w},5;{y}"),
        table("My results\n", "{x},{y}"),
        table('"hours\nstudied",spam\n', "{x},{y}", ["ham", "spam"]),
        table("2024,passed\n", "{x},{y}"),
        table("price,passed\n", "${x}0,{y}"),
        table("share;passed\n", "{w},5\xa0%;{y}"),
    ],
)
def test_other_layouts(fit, text):
    result = fit.json(text)
    assert (result["theta"], result["rows"]) == (THETA, 6)


@pytest.mark.parametrize(
    "labels",
    ["no YES", "FALSE True", "1 2", "\u22121 +1", "9 10", "nein ja", "- +", "ham spam"],
)
def test_which_value_counts_as_one(fit, labels):
    result = fit.json(table("hours,y\n", "{x},{y}", labels.split()))
    assert (result["theta"], result["positive"]) == (THETA, labels.split()[1])


@pytest.mark.parametrize(
    ("row", "options"),
    [
        ('"{w},500.00",{y}', []),
        ("{w}.500,00;{y}", []),
        ("{w}\u202f500;{y}", []),
        ("{w}'500;{y}", []),
        ('"{w},500",{y}', ["--decimal", "point"]),
        ("{w}.500;{y}", ["--decimal", "comma"]),
        ("{w}.500\t{y}", ["--decimal", "comma"]),
    ],
)
def test_thousands_marks(fit, row, options):
    intercept, slope = fit.json(table("", row), *options)["theta"]
    assert [intercept, slope * 1000] == THETA
    if options:
        fit.refuses(table("", row), ["Line 1", "ambiguous", "--decimal"])


def test_another_column_can_settle_the_decimal_mark(fit):
    text = table("hours;other;y\n", "{w},500;0,{i};{y}")
    assert fit.json(text, "--exclude", "other")["theta"] == THETA
    assert fit.json(table("hours,y\n", "{w}.500,{y}"))["theta"] == THETA


def test_a_first_row_of_rare_words_is_not_a_header(fit):
    text = "West,red,0.5,0\n" + table("", "East,blue,{x},{y}")
    assert fit.json(text, "--target", "column4", "--l2", "1")["rows"] == 7


def test_other_encodings(fit):
    text = CLEAN.replace("passed", "Prüfung")
    for encoding in ["cp1252", "utf-16", "utf-16-le"]:
        fit.refuses(text.encode(encoding), ["--encoding"])
        result = fit.json(text.encode(encoding), "--encoding", encoding)
        assert (result["theta"], result["target"]) == (THETA, "Prüfung")


def test_a_table_of_nothing_but_text(fit):
    rows = ["red,yes", "red,yes", "Red,no", "blue,no", "blue,no", "blue,yes"]
    for header in [[], ["colour,liked"]]:
        result = fit.json(
            "\n".join(header + rows), "--target", ["column2", "liked"][len(header)]
        )
        assert result["theta"] == pytest.approx(np.log([1 / 2, 4]))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", ["no rows"]),
        ("hours,passed\n", ["no rows"]),
        ("hours\n1\n2\n", ["only one column"]),
        (CLEAN.replace("3.5", "3.5x"), ["Line 4", "'hours'", "'3.5x'"]),
        (CLEAN.replace("3.5", "3_5"), ["Line 4", "'3_5'"]),
        (CLEAN.replace("3.5", "1e999"), ["Line 4", "'1e999'"]),
        (CLEAN.replace("3.5", "3.5%"), ["Line 4", "'3.5%'"]),
        (CLEAN.replace("3.5", '"3,5"'), ["Line 4", "'3,5'"]),
        (CLEAN.replace("3.5", '"3,500"'), ["Line 4", "--decimal"]),
        (CLEAN.replace("3.5", "3,5"), ["Line 4", "one value for each"]),
        (CLEAN.replace("3.5", '"3.5'), ["Line 4", "quote"]),
        (CLEAN.replace("3.5,1", "3.5,l"), ["Line 4", "'l'"]),
        (CLEAN.replace("passed", "hours"), ["Two columns", "'hours'"]),
        (CLEAN.replace(".", ","), ["Line 1", "decimals"]),
        (table("hours,passed,\n", "{w},{i},{y}"), ["Line 1", "decimals"]),
        (CLEAN + "Total,3\n", ["Line 8"]),
        (CLEAN + CLEAN, ["Line 8"]),
        (table("", "{x},{y}").replace("1.5", "l.5"), ["Line 1", "'l.5'"]),
        (table("no,\n", "{y},{x}", ["no", "yes"]), ["Line 1", "missing"]),
        (table("0,1\n", "{x},{y}"), ["Line 1", "pandas"]),
        (table("pay,y\n900,0\n", "{w}.500,{y}"), ["Line 3", "--decimal"]),
        (table("day,y\n", "2024-01-0{i},{y}"), ["'day'", "--exclude"]),
    ],
)
def test_bad_files(fit, text, words):
    fit.refuses(text, words)


@pytest.mark.parametrize(
    ("line", "count"),
    [("1" * 999 + "\n", 100_001), ("1,0\n", 2**20 + 1), ("1," * 201 + "0\n", 50_000)],
    ids=["bytes", "lines", "features"],
)
def test_past_a_limit_it_refuses_at_once(fit, line, count):
    start = time.process_time()
    fit.refuses(line * count, ["scikit-learn"])
    assert time.process_time() - start < 2


def saved_somehow(rng, names, rows):
    """Write a table with a random mix of habits."""
    separator = rng.choice(",;\t ")
    mark = rng.choice(".,")
    rows = [[str(cell).replace(".", mark) for cell in row] for row in rows]
    if rng.random() < 0.8:
        rows = [names, *rows]
        if rng.random() < 0.3:
            rows = [[i or "", *row] for i, row in enumerate(rows)]
    if separator != " " and rng.random() < 0.3:
        rows = [[*row, ""] for row in rows]
    if rng.random() < 0.3:
        rows.insert(rng.randrange(len(rows)), [])
    if rng.random() < 0.3:
        rows.insert(0, ["Our survey, spring term"])
    file = io.StringIO()
    csv.writer(
        file,
        delimiter=separator,
        quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
        lineterminator=rng.choice(["\n", "\r\n", "\r"]),
    ).writerows(rows)
    return rng.choice(["", "\ufeff"]) + file.getvalue()


def draw(rng):
    """Return names and rows, with the target in any place."""
    m = rng.choice([12, 30, 72])
    kinds = [
        [round(rng.gauss(0, 50), 2) for _ in range(m)],
        [rng.randint(2, 999) for _ in range(m)],
        rng.sample(["18 to 25", "over 25; retired", "young, at school"] * (m // 3), m),
    ]
    columns = rng.sample(kinds, rng.randint(1, 3))
    labels = rng.choice([["0", "1"], ["no", "yes"]]) * (m // 2)
    columns.insert(rng.randint(0, len(columns)), labels)
    return ["mass, kg", "age band", "x3", "y"][: len(columns)], list(zip(*columns))


@pytest.mark.parametrize("seed", range(150))
def test_the_way_of_saving_never_changes_the_answer(fit, seed):
    rng = random.Random(seed)
    names, rows = draw(rng)
    plain = io.StringIO()
    csv.writer(plain).writerows([names, *rows])
    expected = fit.json(plain.getvalue(), "--l2", "1")
    found = fit.json(saved_somehow(rng, names, rows), "--l2", "1")
    assert (found["theta"], found["rows"]) == (expected["theta"], len(rows))


def test_a_damaged_file_never_gives_a_traceback(fit):
    rng = random.Random(0)
    for _ in range(400):
        text = list(saved_somehow(rng, *draw(rng))[: rng.choice([9, 40, 400])])
        for _ in range(rng.randint(0, 4)):
            text[rng.randrange(len(text))] = rng.choice(["", *'\n",;\t .-e\x1b'])
        status, out, err = fit.run("".join(text))
        assert (out + err).replace("\n", "").isprintable()
        assert status == 0 or err.endswith(".\n"), err  # our sentence, not Python's
