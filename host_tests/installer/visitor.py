"""Somebody at the installer's page."""

import json
import os
from pathlib import Path

from support import ROOT
from web import driver

STAND_IN = Path(__file__).with_name("serial.js")
AXE = ROOT / "node_modules/axe-core/axe.min.js"
_FAULTS = """async () => {
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const wide = document.documentElement.scrollWidth > innerWidth ? ["wider than the window"] : [];
    return wide.concat(grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + html)));
}"""
_SCREEN = "(selector) => document.querySelector(selector)?.dataset.screen"
_PASSING = ("working", "asleep", "testing")
_checked = set()


class Visitor:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.downloads = []
        self.page.on("download", lambda download: self.downloads.append(download))
        self.page.goto(url)

    @classmethod
    def context(cls, browser, **options):
        context = browser.new_context(viewport={"width": 900, "height": 700}, **options)
        context.set_default_timeout(driver.PATIENCE_MS)
        context.add_init_script(path=STAND_IN)
        return context

    @property
    def text(self):
        return " ".join(self.page.inner_text("main").split())

    def plug(self, board):
        self.page.evaluate("(address) => { window.cable = address }", board and board.port)

    def click(self, label):
        self.page.get_by_role("button", name=label).first.click(force=True)  # nothing moves

    def sees(self, screen):
        """The next screen that waits for a person must be that one. Axe checks each, once."""
        passing = "".join(f':not([data-screen="{name}"])' for name in _PASSING if name != screen)
        found = self.page.wait_for_function(
            _SCREEN, arg=f"main{passing}:not([data-seen])", polling=20
        )
        assert found.json_value() == screen, self.page.text_content("main")
        self._check(screen)
        return self.text

    def does(self, label, screen):
        self.leaves()
        self.click(label)
        return self.sees(screen)

    def leaves(self):
        """So that `sees` waits until the screen has changed."""
        self.page.evaluate("""() => {
            const main = document.querySelector("main");
            main.dataset.seen = "";
            new MutationObserver(() => delete main.dataset.seen)
                .observe(main, { attributeFilter: ["data-screen"] });
        }""")

    def downloaded(self, number=1):
        while len(self.downloads) < number:
            self.page.wait_for_timeout(20)
        return self.downloads[number - 1].path()

    def stored(self):
        return self.page.evaluate("({...localStorage})")

    def _check(self, screen):
        key = (screen, self.page.get_attribute("html", "lang"))
        if key in _checked:
            return
        _checked.add(key)
        if folder := os.environ.get("SIMILARIUS_SHOTS"):
            self.page.screenshot(path=f"{folder}/{'-'.join(key)}.png", full_page=True)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        assert self.page.evaluate(_FAULTS) == [], screen


def with_plan(site, **changes):
    plan = json.loads(site["installer/plan.json"]) | changes
    return site | {"installer/plan.json": json.dumps(plan).encode()}
