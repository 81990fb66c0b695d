import json

import pytest

import model
from similarius.cli.main import main
from similarius.sim.animateur import Animateur, deck_files
from similarius.sim.remote import RUNTIMES, RemoteDevice
from support import GAME_NAMES, GAMES, expected_result, in_the_soak, without_presses, worked_game


def replay(capsys, paths, *options):
    assert main(["replay", *options, *map(str, paths)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("runtime", ["micropython", *in_the_soak("cpython")])
def test_the_worked_games_give_their_expected_results(capsys, runtime):
    paths = [GAMES / f"{name}.json" for name in GAME_NAMES]
    results = dict(zip(GAME_NAMES, replay(capsys, paths, "--runtime", runtime), strict=True))
    assert len(results) == 7
    for name, result in results.items():
        assert without_presses(result) == expected_result(name)
    assert results["plain"]["rounds"][1]["presses"] == 26
    assert results["surprises"]["rounds"][1]["presses"] == 35


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_model_agrees_with_the_worked_games(name):
    assert model.result(json.loads((GAMES / f"{name}.json").read_text())) == expected_result(name)


@pytest.mark.parametrize("seeds", [range(2), *in_the_soak(range(2, 40))])
@pytest.mark.parametrize(
    "make", [model.random_game, model.random_family_game, model.random_turnover_game]
)
def test_random_games_give_the_models_results(capsys, tmp_path, make, seeds):
    games = {tmp_path / f"{n}.json": make(n) for n in seeds}
    for path, game in games.items():
        path.write_text(json.dumps(game))
    for game, result in zip(games.values(), replay(capsys, games), strict=True):
        assert without_presses(result) == model.result(game)


def test_the_longest_plain_round_takes_under_30_presses(capsys, tmp_path):
    # Two seats of four is the worst case: TOUS and two seats is longer, and any other is as short.
    game = json.loads((GAMES / "plain.json").read_text())
    groups = [[seat for seat in (1, 2, 3, 4) if mask >> seat - 1 & 1] for mask in range(16)]
    paths = []
    for start in range(0, 16, 5):
        for this, group in zip(game["rounds"], groups[start:], strict=False):
            this["matches"] = dict.fromkeys(model.FEATURES, group)
            this["predictions"] = {"1": 1, "2": 1, "3": 4, "4": 4}
        paths.append(tmp_path / f"{start}.json")
        paths[-1].write_text(json.dumps(game))
    results = replay(capsys, paths, "--runtime", "cpython")
    assert max(this["presses"] for result in results for this in result["rounds"]) == 29


def test_a_round_of_eight_takes_at_most_twice_the_presses_of_a_round_of_four(capsys, tmp_path):
    four = json.loads((GAMES / "plain.json").read_text())
    eight = json.loads((GAMES / "plain.json").read_text()) | {"players": list(range(1, 9))}
    for this in eight["rounds"]:
        for seats in this["matches"].values():
            seats += [seat + 4 for seat in seats]
        this["predictions"] |= {str(int(seat) + 4): n for seat, n in this["predictions"].items()}
    for name, game in (("four", four), ("eight", eight)):
        (tmp_path / name).write_text(json.dumps(game))
    small, large = replay(capsys, [tmp_path / "four", tmp_path / "eight"], "--runtime", "cpython")
    for one, other in zip(small["rounds"], large["rounds"], strict=True):
        assert one["presses"] < other["presses"] <= 2 * one["presses"]


class Camera:
    def __init__(self, device):
        self.device, self.pictures = device, []
        device.wanted = {"picture": True}

    def press(self, key):
        return self.keep(self.device.press(key))

    def wait(self, ms):
        return self.keep(self.device.wait(ms))

    def keep(self, view):
        # Only littlefs takes time, so a moving picture is caught at another instant.
        still = self.device.wait(700) if view["screen"] == "sentier" else view
        self.pictures.append(still["picture"])
        return view


@pytest.mark.parametrize("name", ["surprises", *in_the_soak("plain", "ties")])
def test_both_runtimes_draw_the_same_pictures(name):
    game, albums = worked_game(name), []
    for runtime in RUNTIMES:
        with RemoteDevice(runtime) as device:
            device.start(deck_files(game), deal_in_order=True)
            camera = Camera(device)
            Animateur(camera).play(game)
            albums.append(camera.pictures)
    assert albums[0] == albums[1] and len(set(albums[0])) > 60


def family(lines, retouched="mouth"):
    game = json.loads((GAMES / "family.json").read_text()) | {"lines": lines}
    game["rounds"][1]["surprises"][1]["feature"] = retouched
    return json.dumps(game)


def changed(path, value):
    game = json.loads((GAMES / "novice.json").read_text())
    *way, last = path
    place = game
    for key in way:
        place = place[key]
    place[last] = value
    return json.dumps(game)


def with_play(**play):
    return changed(("rounds", 0, "surprises"), [play])


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "line 1, column 1"),
        ('{"players": [1, 2],\n oops}', "line 2"),
        ("[]", "the game: must be an object"),
        ("[" * 100_000, "not a game file"),
        ('{"level": 1, "level": 2}', '"level" comes twice'),
        (changed(("players",), [1]), "players: at least two"),
        (changed(("players",), [1, 2, 2]), "comes twice"),
        (changed(("players",), [True, 2, 3]), "true is not one of the seats"),
        (changed(("level",), "Expert"), 'level: "Expert" is not one of'),
        (changed(("level",), ["expert"]), "level"),
        (changed(("rounds",), []), "rounds: must have 1 to 5 items, not 0"),
        (changed(("rounds",), [{}] * 6), "rounds: must have 1 to 5 items, not 6"),
        (changed(("players",), [1, 9]), "9 is not one of the seats"),
        (changed(("lines",), [4]), "lines: must be an object"),
        (changed(("lines",), {"8": 4}), 'lines: unknown key "8"'),
        (changed(("lines",), {"1": 7}), "lines, 1: 7 is not a whole number from 4 to 6"),
        (family({"3": 4, "5": 4}), "round 1, matches, extra: seat 5 is judged on the first 4"),
        (family({"3": 4}, "hair"), "round 2, surprise 2, feature: seat 3 is judged on the first 4"),
        (changed(("colour\n",), 1), "unknown key"),
        (changed(("rounds", 1, "card", "points", 2), 10), "round 2, card, points: 10"),
        (changed(("rounds", 1, "card", "points", 2), 1.5), "whole number"),
        (changed(("rounds", 0, "card", "star"), "hair"), "round 1, card, star"),
        (changed(("rounds", 0, "matches", "name"), [1]), 'unknown key "name"'),
        (changed(("rounds", 4, "matches", "head"), [4]), "round 5, matches, head: 4"),
        (changed(("rounds", 0, "predictions"), {"1": 1, "2": 1}), '"3" is missing'),
        (changed(("rounds", 0, "surprises"), [3]), "surprise 1: must be an object"),
        (with_play(play="joker"), "joker"),
        (with_play(play="bonus", player=1, value=100), "1 to 99"),
        (with_play(play="bonus", player=1, value=1, doubled=1), "true or false"),
        (with_play(play="sabotage", targets=[1]), "must have 2 items"),
        (
            with_play(play="retouche", player=1, feature="head", take="card"),
            "only the starred line",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_malformed_game_gets_one_line_and_status_2_before_any_is_played(
    capsys, tmp_path, text, told
):
    (tmp_path / "bad.json").write_text(text)
    assert main(["replay", str(GAMES / "ties.json"), str(tmp_path / "bad.json")]) == 2
    out, err = capsys.readouterr()
    assert out == "" and err.count("\n") == 1 and "bad.json" in err and told in err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_game_saved_by_windows_is_read(capsys, tmp_path, encoding):
    (tmp_path / "game.json").write_text((GAMES / "ties.json").read_text(), encoding, newline="\r\n")
    assert replay(capsys, [tmp_path / "game.json"])[0]["winners"] == [2, 4]


def test_a_missing_game_is_named(capsys, tmp_path):
    assert main(["replay", str(tmp_path / "absent.json")]) == 2
    assert "absent.json: No such file" in capsys.readouterr().err
