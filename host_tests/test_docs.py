import re
import subprocess

import pytest

from support import ROOT

PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/**/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    links = re.findall(r'\]\(([^)\s]+)\)|src="([^"]+)"', page.read_text())
    for link in (one or other for one, other in links):
        if not link.startswith("http"):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_no_link_is_broken(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_would_be_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A title\n[1](#a-title) [2](#other) ![3](gone.png) [4](page.md)")
    assert list(broken_links(page)) == ["#other", "gone.png"]


def test_the_docs_name_every_make_target_and_no_other():
    listed = subprocess.check_output(["make", "-s", "help"], cwd=ROOT, text=True)
    targets = {line.split()[0] for line in listed.splitlines()}
    used = {
        name
        for page in PAGES
        for name in re.findall(r"(?m)(?:`|^)make ([a-z-]+)", page.read_text())
    }
    assert used <= targets
    assert all(f"`{target}`" in (ROOT / "docs/commands.md").read_text() for target in targets)
