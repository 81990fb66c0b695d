"""The page's libraries and the command line's must make the same of every sample."""

import base64

import pytest

from owner import bad_samples, samples
from similarius import owner
from similarius.builders.page import build, bundling
from similarius.sim.server import PageServer
from support import in_the_soak
from web import driver

PARTS = b'export * from "./python.js"; export * from "./files/keeper.js";'
CHECK_ALL = """async ([app, files]) => {
    const { loadFirmware, Keeper } = await import(`${app}parts.js`);
    window.keeper ??= new Keeper(await loadFirmware());
    const outcomes = [];
    for (const [name, data] of files) {
        const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
        const file = new File([bytes], name);
        const { owned, isBackup, ...outcome } = await keeper.checkOwnerFile(file);
        outcomes.push(outcome);
    }
    return outcomes;
}"""
SETS = {
    "good": [("deck.csv", data) for data in samples.SAME_DECK.values()]
    + [("box.toml", data) for data in samples.SAME_BOX.values()]
    + [("deck.csv", samples.with_column(*case[:2])) for case in samples.NINTH_COLUMNS]
    + [("box.toml", data) for data, _ in samples.NAMED],
    "refused": [(name, data) for name, data, _ in bad_samples.REFUSED],
}


def on_the_command_line(name, data):
    def said(words):
        return dict(zip(("en", "fr"), words, strict=True))

    try:
        loaded = owner.read(name, data)
    except ValueError as refusal:
        return {"refusal": said(refusal.args)}
    notes = list(map(said, loaded.notes))
    return {
        "name": loaded.name,
        "data": loaded.content.hex(),
        "parts": loaded.parts,
        "notes": notes,
    }


@pytest.fixture(scope="module")
def on_the_page(browser, site):
    """In a tab without the device, since two interpreters cannot share one."""
    app = next(name for name in site if name.endswith("/main.js")).removesuffix("main.js")
    (parts,) = bundling.bundle(build.sources() | {"parts.js": PARTS}, ("parts.js",)).values()
    server = PageServer(site | {f"{app}parts.js": parts}, "127.0.0.1", 0)

    def check_all(files):
        order = [(name, base64.b64encode(data).decode()) for name, data in files]
        return page.evaluate(CHECK_ALL, [server.url + app, order])

    with driver.running(server), browser.new_page() as page:
        page.goto(server.url + "licences.txt")
        yield check_all


@pytest.mark.parametrize("kind", SETS)
def test_both_hosts_agree_to_the_byte_and_to_the_word(on_the_page, kind):
    for file, outcome in zip(SETS[kind], on_the_page(SETS[kind]), strict=True):
        assert outcome == on_the_command_line(*file), file[1][:400]
        assert ("refusal" in outcome) == (kind == "refused")


def test_a_slip_in_a_box_file_is_told_with_its_line(on_the_page):
    for outcome in on_the_page([("box.toml", data) for data in bad_samples.NOT_TOML]):
        assert outcome["refusal"]["en"].startswith("line 2, ")


@pytest.mark.parametrize("count", [100, *in_the_soak(2000)])
def test_no_damaged_file_is_read_one_way_here_and_another_there(on_the_page, count):
    """With bytes that belong to no encoding, one host may refuse what the other still reads."""
    files = list(bad_samples.damaged(count))
    read = [
        (file, outcome["data"], on_the_command_line(*file).get("data"))
        for file, outcome in zip(files, on_the_page(files), strict=True)
        if "data" in outcome
    ]
    assert len(read) > count / 10
    assert [file for file, here, there in read if there not in (here, None)] == []
