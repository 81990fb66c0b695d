"""game.sav: the set-up, then the score sheet and the place, or the face game."""

from companion.game import cards, entry, steps
from companion.game.flow import Game
from companion.game.table import CHOOSING_LEVEL, PLAYING, Table
from companion.store import table_writer
from companion.store.record_reader import Reader, require, unseal
from companion.store.sheet_reader import read_sheet

NAME = table_writer.NAME
encode = table_writer.encode


def decode(data: bytes) -> Table:
    version, reader = unseal(table_writer.KIND, table_writer.VERSION, data)
    table = Table()
    if version == 1:
        from companion.store import first_release

        content = first_release.read_table(reader, table)
    else:
        content = _read_table(reader, table)
    require(table.setup <= CHOOSING_LEVEL and table.level <= cards.COPY_GAME)
    require(0 < table.length <= cards.ROUNDS and (table.seats or table.setup != CHOOSING_LEVEL))
    if table.game:
        _check_game(table.game)
    elif content == table_writer.FACES:
        _read_faces(reader, table, version)
    else:
        require(content == table_writer.NO_GAME and table.setup != PLAYING)
    return table


def _read_table(reader: Reader, table: Table) -> int:
    numbers = reader.numbers(table_writer.SET_UP)
    table.setup, table.seats, table.level, table.length, table.serial, content = numbers
    table.party = reader.party()
    if content == table_writer.SCORED:
        sheet = read_sheet(reader, reader.party() if table.setup else table.party)
        round_, step, line, filed = reader.numbers(table_writer.PLACE)
        require(round_ < sheet.length and step <= steps.PODIUM)
        game = table.game = Game(sheet, round_, step, line)
        game.filed, game.home, game.entry = filed, tuple(reader.counted()), reader.counted()
    return content


def _check_game(game: Game) -> None:
    sheet = game.sheet
    require(len(game.home) in (0, 3) and entry.is_valid(game.entry, sheet.lines))
    require(not game.home or steps.JUDGE <= game.step <= steps.SENTIER)
    for round_, step, line in ((game.round, game.step, game.line), game.home or (0, 0, 0)):
        require(round_ < sheet.length and step <= steps.PODIUM)
        require(line < (sheet.lines if step in (steps.CARD, steps.JUDGE) else 1))
    require(game.timer[1] or game.step not in (steps.OBSERVE, steps.LAST_MINUTE))
    game.paused = True


def _read_faces(reader: Reader, table: Table, version: int) -> None:
    from companion.game.faces import SIDES, FaceGame

    seats = reader.take(1)[0]
    level = reader.take(1)[0] if version > 1 else cards.FACE_GAME
    require(seats and level in (cards.FACE_GAME, cards.COPY_GAME))
    faces = table.faces = FaceGame(seats, level)
    faces.shown, faces.rolls = reader.numbers("<H")[0], reader.take(reader.left())
    last = len(faces.rolls) + 1 if level == cards.FACE_GAME else cards.DRAWN_FEATURES * SIDES
    require(faces.shown <= last and all(1 <= roll <= SIDES for roll in faces.rolls))
    require(len(faces.progress().variants) <= cards.DRAWN_FEATURES)
