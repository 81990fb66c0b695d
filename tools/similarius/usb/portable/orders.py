"""The code that a board is given to run at its raw REPL."""

# Ctrl-C stops a program; Ctrl-B leaves the raw REPL, where a broken connection may have left it.
KNOCK = "\r\x03\x02"
# What the ROM or the bootloader prints when the flash holds no program to wait for.
NO_PROGRAM = ("invalid header: 0x", "flash read err", "No bootable app")

# The firmware does this on Ctrl-C too, but a second Ctrl-C may have cut it short.
# Its mark in RTC memory goes with it, or the reset that ends our work would pass for a panic.
STRETCH_WATCHDOG = """
import sys
if sys.platform == 'esp32':
    import machine
    machine.WDT(timeout=3600000)
    try:
        from companion.device.power import Watchdog
        Watchdog().stretch()
    except Exception:
        pass
    for name in [name for name in sys.modules if name.startswith('companion')]:
        del sys.modules[name]
"""

RESTART = "import machine, time\ntime.sleep_ms(100)\nmachine.reset()"

# This one and the next two also run on an old MicroPython, whose data is wanted before an erase.
IDENTIFY = """
import json, os, sys
python, serial = sys.implementation, b''
if sys.platform == 'esp32':
    import machine
    serial = machine.unique_id()
print(json.dumps([
    sys.platform, python.name, list(python.version[:3]), getattr(python, '_machine', ''),
    getattr(python, '_mpy', 0) & 255, ''.join('%02x' % byte for byte in serial),
    os.statvfs('/')[2] > 0,
]))
"""

# After a power cut inside a move, littlefs hides the next file until it is asked to write.
# A file that cannot be read has no digest.
SURVEY = """
import binascii, hashlib, json, os
try:
    os.remove('~')
except OSError:
    pass
def pieces(path):
    with open(path, 'rb') as file:
        while True:
            piece = file.read(1536)
            if not piece:
                return
            yield piece
def digest(pieces):
    total = hashlib.sha256()
    for piece in pieces:
        total.update(piece)
    return binascii.hexlify(total.digest()).decode()
def show(path):
    for piece in pieces(path):
        print(binascii.b2a_base64(piece).decode(), end='')
def examine(path):
    try:
        print(json.dumps(['file', path, digest(pieces(path))]))
    except OSError:
        return print(json.dumps(['file', path, '']))
    if path in ('boot.py', 'main.py'):
        with open(path, 'rb') as file:
            code = [b'companion' in line for line in file if line.strip()[:1] not in b'#']
        if code and not any(code):
            print(json.dumps(['foreign', path]))
def survey(prefix, entries):
    for entry in list(entries):
        path = prefix + entry[0]
        if not entry[1] & 0x4000:
            examine(path)
        else:
            print(json.dumps(['folder', path]))
            if path.split('/')[0] in ('companion', 'saves') or path == 'lib':
                survey(path + '/', os.ilistdir(path))
survey('', os.ilistdir())
"""

# Saves that the flash refused wait in RTC memory. Without the firmware, none does.
WAITING = """
import binascii, json
try:
    from companion.device import retained
    kept = retained.load()
except Exception:
    kept = {}
print(json.dumps({name: binascii.hexlify(data).decode() for name, data in kept.items()}))
"""

# Follows SURVEY. `apply` takes a batch of `batches.py`, deflated and in base 64. Its dots
# show that it is still at work.
# A commit that does not fit after the last one makes littlefs rewrite that folder's log, so a
# `remount` with a large program size compacts each folder that is then written to.
APPLY = """
import deflate, io, machine, vfs
def remount(size):
    try:
        from flashbdev import bdev
        flash = vfs.VfsLfs2(bdev, progsize=int(size))
    except (ImportError, OSError):
        return
    vfs.umount('/')
    vfs.mount(flash, '/')
def take(batch, action, *operands):
    global file, path
    if action == 'piece':
        file.write(batch.read(operands[0]))
    elif action == 'close':
        file.close()
        if digest(pieces(path)) != operands[0]:
            raise ValueError('garbled')
    elif action == 'forget':
        machine.RTC().memory(b'')
    elif action == 'remount':
        remount(*operands)
    else:
        path = operands[0]
        if action == 'open':
            file = open(path, 'wb')
        else:
            getattr(os, action)(*operands)
def apply(size, sha256, text):
    try:
        packed = io.BytesIO(binascii.a2b_base64(text))
        batch = deflate.DeflateIO(packed, deflate.RAW, 13).read(size)
    except (OSError, ValueError, EOFError):
        batch = b''
    if digest([batch]) != sha256:
        raise ValueError('garbled')
    batch = io.BytesIO(batch)
    try:
        while line := batch.readline():
            take(batch, *json.loads(line))
            print(end='.')
    except OSError as error:
        raise ValueError('refused %d %s' % (error.errno, path))
"""

# The new code starts with a clean record, or the old code's faults would bring up the safe screen.
FIRST_BREATH = """
import companion.app
from companion.device import board, faults, probes
faults.forgive()
"""
PANEL_ANSWERS = "probes.panel_answers(board.Board(board.installed_pin_map()))"

LOAD_SELFTEST = """
from companion.device import mounts
mounts.install()
from companion.device.board import installed_pin_map
from companion.runner import Runner
from companion.selftest import SelfTest
"""
# Not through a restart, where a MENU button that is stuck down would start USB mode instead.
START_SELFTEST = """
import machine, time
runner = Runner()
test = runner.program = SelfTest(runner.board)
try:
    while runner.program is test and not test.finished:
        runner.turn()
finally:
    runner.hand_over()
time.sleep_ms(100)
machine.reset()
"""


def show(path: str) -> str:
    """Follows SURVEY."""
    return f"show({path!r})"
