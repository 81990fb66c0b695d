"""Draws docs/pictures/page*.png: .venv/bin/python host_tests/web/take_pictures.py"""

import io
import sys
from pathlib import Path

import driver
from PIL import Image
from playwright.sync_api import sync_playwright

from similarius.web import build
from similarius.web.server import PageServer

FOLDER = Path(__file__).parents[2] / "docs/pictures"
# The file, the size, the keys to press, and the milliseconds to wait after them.
PICTURES = (
    ("page.png", "desktop", f"{driver.TO_JUDGE} all ok 1 2 4 ok 1 2", 0),
    ("page-phone.png", "phone", driver.TO_OBSERVE, 18_000),
    ("page-sideways.png", "sideways", f"2 {driver.TO_JUDGE} all ok 1 3", 0),
)


def main():
    server = PageServer(build.site({}), "127.0.0.1", 0)
    with sync_playwright() as playwright, driver.running(server):
        browser = driver.launch(playwright) or sys.exit(driver.NO_BROWSER)
        for name, size, keys, wait_ms in PICTURES:
            tab = driver.Tab(driver.new_context(browser, size, seed=1), server.url)
            tab.do(keys)
            tab.wait(wait_ms)
            Image.open(io.BytesIO(tab.page.screenshot())).save(FOLDER / name, optimize=True)


if __name__ == "__main__":
    main()
