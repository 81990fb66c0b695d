"""The project as someone gets it who has no checkout: from a wheel, and from a git URL."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import urllib.request
import venv

import openpyxl
import pytest

from owner import samples
from similarius.common import conda
from similarius.common.paths import FIRMWARE
from support import GAMES, ROOT, expected_result, in_the_soak, without_presses
from usb.bridge import PtyBoard

SOURCES = (
    "pyproject.toml",
    "README.md",
    ".gitignore",
    "firmware",
    "tools",
    "web",
    "hardware/pictures",
)
CLEAN = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=CLEAN, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_the_project(folder):
    """As it is now, committed or not."""
    folder.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    return folder


def wheel(project):
    offline = ("--no-deps", "--no-build-isolation", "--no-index")
    run(sys.executable, "-m", "pip", "wheel", *offline, "-w", "../dist", ".", cwd=project)
    (built,) = project.parent.glob("dist/similarius_companion-*-py3-none-any.whl")
    return built


def git_url(project):
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for order in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "All")):
        run(*git, *order, cwd=project)
    return f"git+{project.as_uri()}"


def first_pages(similarius, folder):
    command = [similarius, "sim", "--no-browser", "--port", "0"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=folder, env=CLEAN, **options) as server:
        try:
            found = (re.search(r"http://(127\.0\.0\.1|localhost):\d+/?", x) for x in server.stdout)
            address = next(filter(None, found))[0]
            for path in ("", "installer/"):
                with urllib.request.urlopen(address + path) as page:
                    yield page.read().decode()
        finally:
            server.kill()


@pytest.mark.parametrize("package", [wheel, *in_the_soak(git_url)])
def test_a_clean_install_replays_deploys_and_serves(package, tmp_path):
    project = copy_of_the_project(tmp_path / "project")
    venv.create(tmp_path / "env", symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python")
    install = (*pip, "install", "--no-compile", "--no-build-isolation")
    for lock in ("build", "run"):  # as `make run` does
        run(
            *install,
            "--require-hashes",
            "--no-deps",
            "-r",
            ROOT / f"locks/{lock}.txt",
            cwd=tmp_path,
        )
    run(*install, "--no-index", package(project), cwd=tmp_path)
    shutil.rmtree(project)
    similarius, elsewhere = tmp_path / "env/bin/similarius", tmp_path / "elsewhere"
    elsewhere.mkdir()

    game = shutil.copy(GAMES / "surprises.json", elsewhere)
    result = json.loads(run(similarius, "replay", game, cwd=elsewhere))
    assert without_presses(result) == expected_result("surprises")

    book = openpyxl.Workbook()
    for row in samples.ROWS:
        book.active.append(row)
    book.save(elsewhere / "deck.xlsx")
    assert json.loads(run(similarius, "box", "check", "deck.xlsx", cwd=elsewhere)) == samples.CARDS

    with PtyBoard(tmp_path) as board:
        run(similarius, "deploy", "--port", board.port, cwd=elsewhere)
        board.wait_for_start(1)
    modules = list(FIRMWARE.glob("companion/**/*.py"))
    assert len(list(board.flash.glob("companion/**/*.mpy"))) == len(modules)
    assert not (board.flash / "saves/faults.log").exists()

    assert ["Similarius" in page for page in first_pages(similarius, elsewhere)] == [True, True]


def test_the_locks_hold_what_the_project_asks_for_and_a_builders_no_test_tool():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    light, whole = (
        set(re.findall(r"(?m)^[\w.-]+==\S+", (ROOT / f"locks/{name}.txt").read_text()))
        for name in ("run", "dev")
    )
    assert set(project["dependencies"]) <= light <= whole, "run `make lock`"
    assert set(project["optional-dependencies"]["dev"]) <= whole - light, "run `make lock`"
    targets = ("run", "web", "flash", "deploy", "selftest", "backup", "restore")
    recipes = run("make", "--dry-run", "--always-make", *targets, cwd=ROOT)
    assert set(re.findall(r"locks/(\w+)|npm", recipes)) == {"build", "run"}


def test_a_conda_package_with_another_hash_is_not_installed(tmp_path):
    spec = "micropython ==1.29.0"
    lock = {spec: {platform: {spec: "0" * 64} for platform in conda.PLATFORMS}}
    (tmp_path / conda.LOCK.name).write_text(json.dumps(lock))
    script = shutil.copy(conda.__file__, tmp_path)
    command = [sys.executable, script, "install", spec, tmp_path / "prefix"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode and "SHA-256 differ" in done.stderr
    assert not (tmp_path / "prefix").exists()
