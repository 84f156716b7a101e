"""The wheel serves alike, whether it was built with a C compiler or without."""

import shutil
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.odd_encodings import QUIRKS, OddEncoder
from tests.process import run, serving
from tests.server.varied import answer, varied_request

PROJECT = Path(__file__).parents[2]
CAN_COMPILE = (
    shutil.which(sysconfig.get_config_var("CC").split()[0])
    and Path(sysconfig.get_path("include"), "Python.h").exists()
)
needs_a_compiler = pytest.mark.skipif(not CAN_COMPILE, reason="no C compiler, or not Python's headers")


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Builds a copy of the project, with whatever an earlier build has left in it, and unpacks the wheel."""
    source = tmp_path / "source"
    for name in ("function", "tools"):
        shutil.copytree(PROJECT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(PROJECT / name, source)
    monkeypatch.chdir(source)

    def built(**env):
        before = sorted(source.glob("function/objects/*.*"))
        done = run("build", "--target=wheel", program=(sys.executable, "-m", "hatchling"), env=env)
        assert done.returncode == 0, done.stderr
        assert sorted(source.glob("function/objects/*.*")) == before
        (wheel,) = source.glob("dist/*.whl")
        shutil.unpack_archive(wheel, tmp_path / "installed", "zip")
        return wheel.name, done.stderr, {"PYTHONPATH": str(tmp_path / "installed")}

    return built


def assert_same_answers(one, other):
    sent = varied_request()
    for encoded in (sent.SerializeToString(), OddEncoder(0, QUIRKS).encode(sent)):
        assert answer(one, encoded) == answer(other, encoded)


def test_without_a_compiler_it_warns_and_answers_alike(build, server):
    name, warnings, env = build(CC="no-such-compiler")
    assert name.endswith("-py3-none-any.whl")
    assert "Objects will be read more slowly" in warnings
    with serving("--insecure", env=env) as installed:
        assert installed.started["compiled"] is False
        assert_same_answers(installed, server)


@needs_a_compiler
def test_with_a_compiler_the_wheel_is_compiled_and_names_its_platform(build, server):
    name, warnings, env = build(CFLAGS="-O0")
    assert not name.endswith("-any.whl")
    assert "more slowly" not in warnings
    with serving("--insecure", env=env) as installed:
        assert installed.started["compiled"] is True
        assert_same_answers(installed, server)


@needs_a_compiler
def test_an_editable_install_is_compiled(server):
    assert server.started["compiled"] is True
