"""Every screen of the table view: accessible, in its frame, and with targets for a finger."""

import pytest

from support import ROOT
from web.tour import tour

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# The steps of a round, which must be seen whole: by four on a phone, by eight on a television.
ROUND = ("pointage", "observe", "draw", "last minute", "predict", "judge", "total", "predictions")
ROUND += ("sentier", "podium", "cousins observe", "cousins draw", "cousins last minute")
ROUND += ("cousins judge", "practice observe", "practice choice", "practice verdict")
EVERY_SIZE = ["narrow", "on its side", "large tablet"]
FAULTS = """async () => {
    const runOnly = axe._audit.rules
        .filter(({ enabled, impact }) => enabled && ["serious", "critical"].includes(impact))
        .filter(({ tags }) => !tags.includes("experimental") && !tags.includes("deprecated"))
        .map(({ id }) => id);
    if (!runOnly.includes("color-contrast")) return ["axe-core no longer lists its rules so"];
    const options = { runOnly, preload: false, selectors: false, resultTypes: ["violations"] };
    const { violations } = await axe.run(options);
    return violations
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
}"""
MISFITS = """() => {
    const top = [...document.querySelectorAll("#table :is(.scene, dialog[open])")].at(-1);
    const targets = [...top.querySelectorAll("button, input")].filter((one) => one.offsetParent);
    const small = targets.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44);
    const cut = [...targets, ...top.querySelectorAll("h1, p, li, table")].filter((one) => {
        const { left, right } = one.getBoundingClientRect();
        return left < -0.5 || right > innerWidth + 0.5;
    });
    const spilt = [...top.querySelectorAll(".line .label")].filter(
        (one) => one.scrollWidth > one.clientWidth + 1);
    return [...small, ...cut, ...spilt].map((one) => one.outerHTML.slice(0, 150));
}"""
SCROLLS = "(stage) => stage.scrollHeight > stage.clientHeight"


@pytest.mark.parametrize(
    ("size", "theme", "players", "other_sizes"),
    [
        ("upright", "light", 4, []),
        ("television", "dark", 8, ["narrow"]),
        pytest.param("upright", "dark", 4, EVERY_SIZE, marks=pytest.mark.soak),
        pytest.param("television", "light", 8, EVERY_SIZE, marks=pytest.mark.soak),
    ],
)
def test_every_screen_passes_axe_cuts_nothing_and_keeps_its_targets(
    sit, size, theme, players, other_sizes
):
    if not AXE.exists():
        pytest.skip("axe-core is not installed: `make test` does that")
    found = {}
    for name, table in tour(lambda files: sit(size, files, color_scheme=theme), players):
        if not table.page.evaluate("'axe' in window"):
            own = "(act) => Promise.resolve().then(act)"  # the page's own timers stand still
            table.page.evaluate(f"(function (setTimeout) {{ {AXE.read_text()} \n}})({own})")
        found[name] = table.page.evaluate(FAULTS)
        if name in ROUND or (size == "television" and name == "level"):
            found[name] += ["scrolls"] * table.scene.locator(".stage").evaluate(SCROLLS)
        found[name] += table.page.evaluate(MISFITS)
        for each in other_sizes:
            table.resize(each)
            found[f"{name}, {each}"] = table.page.evaluate(MISFITS)
        table.resize(size)
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_the_page_is_light(site):
    assert sum(map(len, site.values())) < 1_500_000
