import subprocess

import pytest

from .test_demo import run


@pytest.mark.parametrize(
    "name", ["cost", "partial_theta0", "partial_theta1", "gradient"]
)
def test_debug_stops_at_the_top_of_the_loop(name):
    done = run("debug", name, input="p m, theta\nc\n", stdout=subprocess.PIPE)
    assert f"{name}()\n-> for i in range(m):\n(Pdb) (5, [-3.0, 1.0])" in done.stdout
    assert f"{name} returned" in done.stdout


def test_quitting_is_quiet():
    done = run("debug", input="q\n", stdout=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, "")
