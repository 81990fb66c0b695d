"""The menu, as data: what fits the present screen comes first."""

from companion.game import flow
from companion.game.cards import ROUNDS
from companion.game.flow import Game
from companion.game.sheet import ADJUSTMENT, CORBEILLE, RETOUCHE_POINTS, Play
from companion.ui import tunes
from companion.ui.labels import describe
from companion.ui.screens.lists import ListScreen, bound, open_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.interface import Interface
    from companion.ui.screens.lists import Content, Item


def main_menu(ui: "Interface") -> ListScreen:
    game = None if ui.overlays else ui.game()
    return ListScreen(ui, "menu", lambda: _main(ui, game))


def _main(ui: "Interface", game: Game | None) -> "Content":
    words = ui.words
    items: list[Item] = []
    if game:
        # An unconfirmed entry must be finished or taken back before the game moves on.
        items = [] if game.entry else _plays(ui, game)
        items.append((words.SCORES, "", bound(_visit, ui, "scores", game)))
    items.append((words.HELP, "", bound(_visit, ui, "surprises")))
    if game and not game.entry:
        items += _table_life(ui, game)
    items += [
        (words.SETTINGS, "", bound(_visit, ui, "settings")),
        (words.HISTORY, "", bound(_visit, ui, "history")),
        (words.NEW_GAME, "", ui.ask_for_new_game),
    ]
    if ui.status.can_sleep:
        items.append((words.SWITCH_OFF, "", ui.switch_off))
    items += [(words.SELFTEST, "", ui.start_selftest), (words.USB, "", bound(_visit, ui, "usb"))]
    return words.MENU_TITLE, items


def _plays(ui: "Interface", game: Game) -> "list[Item]":
    words = ui.words
    items = _line_plays(ui, game, game.line) if game.step == flow.JUDGE else []
    if game.step >= flow.JUDGE:
        label = words.OTHER_LINE if game.step == flow.JUDGE else words.FIX_LINE
        items.append((label, "", bound(open_list, ui, "lines", _lines, game)))
    if game.sheet.length < ROUNDS and game.rounds_counted() == game.sheet.length:
        items.append((words.UNDO.format(words.THE_ENDING), "", bound(_play_on, ui, game)))
    last = game.last_play()
    if last:
        items.append(
            (words.UNDO.format(describe(ui.words, last)), "", bound(_undo, ui, game, last))
        )
    return items


def _table_life(ui: "Interface", game: Game) -> "list[Item]":
    words, counted = ui.words, game.rounds_counted()
    items: list[Item] = []
    between_rounds = game.step in (flow.CARD, flow.POINTAGE, flow.SENTIER)
    if between_rounds and counted < game.sheet.length and not game.sheet.rounds[counted].judged:
        items.append((words.JOIN_OR_LEAVE, "", bound(_visit, ui, "seats", game)))
    if counted:
        items.append((words.ADJUST, "", bound(_begin_entry, ui, game, (ADJUSTMENT,))))
    if flow.POINTAGE < game.step < flow.PODIUM or (
        game.step == flow.POINTAGE and game.this_round().judged
    ):
        ask = bound(ui.confirm, words.RESTART, words.RESTART_WARNING, game.restart_round)
        items.append((words.RESTART, "", ask))
    if 0 < counted < game.sheet.length:
        warning = words.FINISH_WARNING.format(counted)
        ask = bound(ui.confirm, words.FINISH, warning, bound(_finish, ui, game))
        items.append((words.FINISH, "", ask))
    return items


def _visit(ui: "Interface", name: str, game: Game | None = None) -> None:
    """Opens one of the rarer screens, which are imported only now."""
    if name == "settings":
        from companion.ui.screens.settings import settings

        open_list(ui, name, settings)
    elif name == "usb":
        from companion.ui.screens.notices import Usb

        ui.open(Usb(ui))
    elif game and name == "seats":
        from companion.ui.screens.setup import JoinOrLeave

        ui.open(JoinOrLeave(ui, game))
    else:
        from companion.ui.screens.reference import Scores, history, surprise_cards

        if game:
            ui.open(Scores(ui, game))
        else:
            open_list(ui, name, history if name == "history" else surprise_cards)


def _lines(ui: "Interface", game: Game) -> "Content":
    return ui.words.WHICH_LINE, [
        (
            ui.words.FEATURES[line],
            "✗" if game.sheet.corbeille(game.round, line) else "",
            bound(open_list, ui, "line", _line, game, line),
        )
        for line in range(game.sheet.lines)
    ]


def _line(ui: "Interface", game: Game, line: int) -> "Content":
    visit: Item = (ui.words.GO_TO_LINE, "", bound(_go_to_line, ui, game, line))
    return ui.words.FEATURES[line], _line_plays(ui, game, line) + [visit]


def _line_plays(ui: "Interface", game: Game, line: int) -> "list[Item]":
    words, binned = ui.words, game.sheet.corbeille(game.round, line)
    retouche: Item = (words.RETOUCHE, "", bound(_begin_entry, ui, game, (RETOUCHE_POINTS, line)))
    if binned:
        return [retouche, (words.LIFT_CORBEILLE, "", bound(_undo, ui, game, binned))]
    return [retouche, (words.CORBEILLE, "", bound(_corbeille, ui, game, line))]


def _begin_entry(ui: "Interface", game: Game, keys: tuple[int, ...]) -> None:
    ui.close_all()
    game.entry = bytes(keys)


def _corbeille(ui: "Interface", game: Game, line: int) -> None:
    ui.close_all()
    ui.record(game, Play(CORBEILLE, game.round, 0, line))


def _go_to_line(ui: "Interface", game: Game, line: int) -> None:
    ui.close_all()
    game.go(flow.JUDGE, line=line)


def _undo(ui: "Interface", game: Game, play: Play) -> None:
    ui.close_all()
    game.take_back(play)
    ui.tune = tunes.UNTICK
    ui.status.say(ui.words.UNDONE.format(describe(ui.words, play)))


def _finish(ui: "Interface", game: Game) -> None:
    game.finish_early()
    ui.tune = tunes.VICTORY


def _play_on(ui: "Interface", game: Game) -> None:
    ui.close_all()
    game.play_on()
    ui.history.forget(game.sheet)
    ui.status.say(ui.words.UNDONE.format(ui.words.THE_ENDING))
