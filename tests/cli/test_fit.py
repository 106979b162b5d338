"""The fit command's answers, options and reports."""

import json
import math
import os
import random
import select
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from .test_fit_support import CLEAN, FILES, THETA, Command

ROOT = Path(__file__).parents[2]
FIT = [sys.executable, "-m", "logreg_pure", "fit"]
TOWNS = ["East", "North", "South"]


@pytest.fixture
def fit(tmp_path, capsys):
    return Command(tmp_path, capsys)


def survey(seed, m=80):
    """Return a file with a text feature, and its coding done apart."""
    rng = random.Random(seed)
    people = [(rng.randint(18, 70), rng.choice(TOWNS)) for _ in range(m)]
    y = [int(rng.random() < age / 90) for age, _ in people]
    lines = [f"{a},{t},{['no', 'yes'][b]}\n" for (a, t), b in zip(people, y)]
    rows = [[age, town == "North", town == "South"] for age, town in people]
    return "age,town,bought\n" + "".join(lines), np.array(rows, float), y


def peer(rows, y, C=np.inf):
    return LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12).fit(rows, y)


@pytest.mark.parametrize("seed", range(6))
def test_theta_and_predictions_match_scikit_learn(fit, seed):
    text, rows, y = survey(seed)
    l2 = seed % 3
    model = peer(rows, y, 1 / l2 if l2 else np.inf)
    new = fit.save("Town;note;age\nsouth;a, b;30,5\nEast;;60\n", "new.csv")
    result = fit.json(text, "--l2", str(l2), "--predict", new)
    assert result["features"] == ["age", "town=North", "town=South"]
    assert result["theta"] == pytest.approx([*model.intercept_, *model.coef_[0]])
    expected = model.predict_proba([[30.5, 0, 1], [60, 0, 0]])[:, 1]
    assert result["probabilities"] == pytest.approx(expected)
    assert (result["target"], result["positive"]) == ("bought", "yes")


def test_the_report_matches_scikit_learn(fit):
    text, rows, y = survey(1)
    model, share = peer(rows, y), np.mean(y)
    cost = -np.log(model.predict_proba(rows)[range(len(y)), y]).mean()
    plain = -np.log(np.where(y, share, 1 - share)).mean()
    report = fit(text)
    assert f"'yes' counts as 1 ({sum(y)} of the rows)" in report
    assert "Rows used: 80." in report
    assert "baseline, 'East'" in report
    assert f" {math.exp(model.coef_[0][2]):.4g}  town=South\n" in report
    assert f"Cost: {cost:.4f}, against {plain:.4f} " in report
    assert f"{model.score(rows, y):.1%}, against {max(share, 1 - share):.1%}" in report
    assert "y = 1 |" not in report


def test_one_feature_is_plotted(fit):
    lines = {line[:7].strip(): line[9:66] for line in fit(CLEAN).splitlines()}
    for label, hours in [("y = 0", [1.5, 2.5, 4.5]), ("y = 1", [3.5, 5.5, 6.5])]:
        marks = [1.5 + i * 5 / 56 for i, c in enumerate(lines[label]) if c == "o"]
        assert marks == pytest.approx(hours, abs=0.05)


def test_an_odds_ratio_past_a_float_is_still_shown(fit):
    assert "e^1214 " in fit(CLEAN.replace(".5,", ".5e-3,"))


def test_missing_values_stop_it_unless_they_are_dropped(fit):
    text = (FILES / "missing-values.csv").read_text()
    fit.refuses(text, ["Line 8", "'hours'", "--drop-missing"])
    assert fit.json(text, "--drop-missing")["theta"] == THETA
    assert "3 rows dropped" in fit(text, "--drop-missing")


@pytest.mark.parametrize(
    "options",
    [
        "--target passed --features hours",
        "--target PASSED --exclude name tutored",
        "--exclude name,tutored",
        "--exclude name --exclude tutored",
    ],
)
def test_choosing_columns(fit, options):
    text = (FILES / "text-and-two-candidates.csv").read_text()
    assert fit.json(text, *options.split())["theta"] == THETA


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("", ["'passed'", "'tutored'", "--target"]),
        ("--target passed", ["'name'", "--exclude"]),
        ("--target pased", ["no column 'pased'", "'passed'"]),
        ("--target hours", ["exactly two values", "'hours'"]),
        ("--target passed --features passed", ["is the target"]),
        ("--target passed --exclude name tutored hours", ["No column is left"]),
        ("--l2 -1", ["--l2", "0 or more"]),
        ("--encoding klingon", ["no encoding 'klingon'"]),
        ("--exclude name tutored --predict absent.csv", ["Cannot read 'absent.csv'"]),
    ],
)
def test_bad_choices(fit, options, words):
    text = (FILES / "text-and-two-candidates.csv").read_text()
    fit.refuses(text, words, *options.split())


def test_ids_stop_it_unless_they_are_asked_for(fit):
    lines = survey(0)[0].splitlines()
    for name, step in [("PersonId", 7), ("person", 1)]:
        firsts = [name, *range(1, 81 * step, step)]
        text = "".join(f"{a},{b}\n" for a, b in zip(firsts, lines))
        fit.refuses(text, [repr(name), "ID", "--exclude"])
        assert fit.json(text, "--features", name)["features"] == [name]


def test_failures_of_the_fit_use_the_files_names(fit):
    separated = "age,dose,ill\n5,1,no\n3,2,no\n4,3,yes\n6,4,yes\n"
    fit.refuses(separated, ["separated", "in 'dose' splits", "--l2"])
    assert fit.json(separated, "--l2", "1")["rows"] == 4
    twice = "h,min,y\n1,60,0\n2,120,1\n3,180,0\n4,240,1\n"
    fit.refuses(twice, ["'min' can be worked out from 'h'", "--exclude"])
    for same in ["7", "red"]:
        text = "h,c,y\n" + "".join(f"{h},{same},{h % 2}\n" for h in range(2, 8))
        fit.refuses(text, ["'c' never varies", "--exclude"])


@pytest.mark.parametrize(
    "new",
    ["hours\n4\n2.5\n", "Hours\r4\r2,5\r", "passed,hours\n,4\n?,2.5\n"]
    + ["Next term\n\nhours\n4\n2.5\n"],
)
def test_predicting_from_one_column(fit, new):
    found = fit.json(CLEAN, "--predict", fit.save(new, "new.csv"))["probabilities"]
    assert found == pytest.approx([0.5, 1 / (1 + math.exp(1.5 * 1.2140275859))])


def test_a_gap_in_the_file_to_predict_keeps_its_place(fit):
    new = fit.save("hours\nNA\n4\n", "new.csv")
    fit.refuses(CLEAN, ["file to predict", "Line 2"], "--predict", new)
    report = fit(CLEAN, "--predict", new, "--drop-missing")
    assert report.split()[-4:] == ["2", "missing", "3", "0.5"]


@pytest.mark.parametrize(
    ("new", "words"),
    [
        ("age,town\n30,West\n", ["Line 2", "never saw 'West'"]),
        ("age\n30\n", ["no column 'town'"]),
        ("30,East\n40,East\n", ["line of names"]),
        ("age,town\nold,East\n", ["Line 2", "'old' is not a number"]),
    ],
)
def test_bad_files_to_predict(fit, new, words):
    fit.refuses(survey(0)[0], words, "--predict", fit.save(new, "new.csv"))


def test_control_characters_are_spelled_out(fit):
    text = CLEAN.replace("hours", "\x1b[2Jh\x9b").replace(",1\n", ",y\x07\u202e\n")
    for output in [fit(text), fit(text, "--json"), fit.refuses(text + "x,0", [])]:
        assert output.replace("\n", "").isprintable()
        assert "[2Jh" in output


def test_standard_input():
    done = subprocess.run(
        [*FIT, "-", "--json"], input=CLEAN.encode(), capture_output=True, cwd=ROOT
    )
    assert (json.loads(done.stdout)["theta"], done.stderr) == (THETA, b"")


def test_json_says_what_a_small_python_lacks(fit, monkeypatch):
    monkeypatch.setitem(sys.modules, "json", None)
    fit.refuses(CLEAN, ["no json module"], "--json")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_long_fit_shows_progress_and_ctrl_c_ends_it_quietly(fit):
    rng = random.Random(0)
    rows = [[rng.randrange(9) for _ in range(200)] + [i % 2] for i in range(3000)]
    path = fit.save("".join(",".join(map(str, row)) + "\n" for row in rows))
    screen, terminal = os.openpty()
    with subprocess.Popen([*FIT, path], stderr=terminal, cwd=ROOT) as process:
        shown = b""
        while b"Fitting" not in shown and select.select([screen], [], [], 30)[0]:
            shown += os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
    shown += os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 130
    assert b"Fitting 3,000 rows: " in shown
    assert b"\n" not in shown and shown.endswith(b"  \r")


def test_a_gap_in_a_lone_column_keeps_its_place(fit, tmp_path):
    (tmp_path / "new.csv").write_text('hours\n4\n""\n4\n')
    options = ["--predict", str(tmp_path / "new.csv"), "--drop-missing"]
    result = fit.json(CLEAN, *options)
    assert result["probabilities"] == [pytest.approx(0.5), None, pytest.approx(0.5)]
    assert result["predicted_lines"] == [2, 3, 4]


def test_the_file_to_predict_must_have_the_same_units(fit):
    percents = CLEAN.replace("5,", "5%,")
    for fitted, new in [(percents, "hours\n0.04\n"), (CLEAN, "hours\n4%\n")]:
        fit.refuses(fitted, ["Line 2", "units"], "--predict", fit.save(new, "new.csv"))


@pytest.mark.parametrize(
    "header, row, words",
    [
        ("weight,y", "{a} kg,{y}", ["'weight'", "delete the unit"]),
        (",Unnamed: 0,x,y", "{i},{b},{a},{y}", ["ID", "--exclude"]),
        ("Student No,x,y", "202300{i:02},{a},{y}", ["ID", "--exclude"]),
        ("region,x,y", "{region},{a},{y}", ["'NA' marks a missing value"]),
    ],
)
def test_columns_that_would_mislead_are_explained(fit, header, row, words):
    regions = ["EU", "NA", "APAC", "LATAM"]
    rows = [
        row.format(i=i, a=i % 5, b=7 * i % 24, y=i % 2, region=regions[i % 4])
        for i in range(24)
    ]
    fit.refuses("\n".join([header, *rows]), words)


def test_a_redundant_indicator_is_named_by_its_column(fit):
    rows = [f"{i % 3 == 0},{i % 3 != 0},{i % 2}" for i in range(12)]
    fit.refuses("\n".join(["a,b,y", *rows]), ["Leave 'b' out"], "--target", "y")
