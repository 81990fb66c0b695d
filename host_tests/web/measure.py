"""Prints the table view's figures: PYTHONPATH=host_tests .venv/bin/python -m web.measure"""

import json
import statistics
import sys

from playwright.sync_api import sync_playwright

from similarius.animateur import deck_files
from similarius.web import build
from similarius.web.server import PageServer
from support import GAMES, worked_game
from web import driver, household, tapping
from web.test_table_games import seed_that_deals_in_order

SLOWDOWN = 4
VISITS = 5
# Event Timing runs from the input to the next paint, in steps of 8 ms, and hides what is under 16.
WATCH = """
window.slowest = new Map();
new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
        if (id) slowest.set(id, Math.max(duration, slowest.get(id) ?? 0));
    }
}).observe({ type: "event", durationThreshold: 16 });
new MutationObserver(() => {
    if (!document.querySelector("[data-step]")) return;
    window.playable ??= new Promise((done) => {
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    });
}).observe(document, { subtree: true, attributeFilter: ["data-step"] });
"""


class RealTime(tapping.Table):
    def touch(self, target):
        """Playwright's own tap runs checks in the page, which would be timed with it."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def wait(self, ms):
        self.page.wait_for_timeout(ms)

    def sit_out_the_minute(self):
        self.press("t")


def slowed(browser, url, files, seed=None):
    context = driver.new_context(browser, "upright", seed, still=False, locale="fr-FR")
    context.add_init_script(f"{tapping.storing(files)}; {WATCH}")
    table = RealTime(context, url)
    table.page.evaluate("navigator.serviceWorker.ready")
    context.new_cdp_session(table.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return table


def tap_times(browser, url, name):
    """The history is full, since every save writes the whole flash."""
    worked = worked_game(name)
    files = deck_files(worked) | {"history.sav": household.files(8, 100)["history.sav"]}
    table = slowed(browser, url, files, seed_that_deals_in_order(worked))
    game = json.loads((GAMES / f"{name}.json").read_text())
    family = tapping.Family(table, game)
    family.play()
    table.wait(1000)
    seen = table.page.evaluate("[...slowest.values()]")
    table.page.context.close()
    return sorted(seen + [16] * (table.taps - len(seen))), family.taps


def visit_times(browser, url):
    table, times = slowed(browser, url, household.files(8, 100)), []
    for _ in range(VISITS):
        table.reload()
        times.append(table.page.evaluate("playable"))
    return times


def main():
    site = build.site({})
    print(f"page: {sum(map(len, site.values())):,} bytes")
    server = PageServer(site, "127.0.0.1", 0)
    with sync_playwright() as playwright, driver.running(server):
        browser = driver.launch(playwright) or sys.exit(driver.NO_BROWSER)
        for name in sys.argv[1:] or ("plain", "family"):
            times, taps = tap_times(browser, server.url, name)
            high = times[round(0.95 * len(times)) - 1]
            print(f"{name}: {statistics.mean(taps):.1f} taps a round; {len(times)} taps shown in")
            print(f"  {statistics.median(times)} ms (median), {high} (95%), {times[-1]} (worst)")
        print(f"repeat visit: {max(visit_times(browser, server.url)):.0f} ms, worst of {VISITS}")


if __name__ == "__main__":
    main()
