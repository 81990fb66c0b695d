"""As much of an ESP32's bootloader as the real esptool needs, on a loopback socket."""

import contextlib
import hashlib
import socketserver
import struct
import threading
import zlib

from esptool.targets import ESP32ROM

COMMANDS = {code: name for name, code in ESP32ROM.ESP_CMDS.items()}
END = b"\xc0"
OLD_CONTENTS = b"\x5a"
READ_FLASH_ID = 0x9F
SPI = ESP32ROM.SPI_REG_BASE


class Chip:
    def __init__(self, magic=ESP32ROM.MAGIC_VALUE, megabytes=4, cores=2, fastest_baud=10**6):
        self.flash = bytearray(OLD_CONTENTS * (megabytes << 20))
        self._flash_id = (19 + megabytes.bit_length()) << 16 | 0x40EF
        self._fastest_baud = fastest_baud
        self._registers = {
            ESP32ROM.CHIP_DETECT_MAGIC_REG_ADDR: magic,
            ESP32ROM.EFUSE_BLK0_RDATA3_REG_OFFS: int(cores == 1),
            ESP32ROM.EFUSE_RD_REG_BASE + 0x10: 160,  # with the next two: a 40 MHz crystal
            ESP32ROM.RTCCALICFG1: 409_600 << 7,
            ESP32ROM.UART_CLKDIV_REG: 347,
        }

    def is_untouched(self):
        return self.flash == OLD_CONTENTS * len(self.flash)

    def answer(self, packet):
        code, body = packet[1], packet[8:]
        words = struct.unpack_from(f"<{min(4, len(body) // 4)}I", body)
        value, data, status, more = 0, b"", b"\0\0", []
        match COMMANDS[code]:
            case "SYNC":
                return [struct.pack("<BBHI", 1, code, 4, 0x20120707) + bytes(4)] * 8
            case "GET_SECURITY_INFO":
                status = b"\x01\x05"
            case "READ_REG":
                value = self._registers.get(words[0], 0)
            case "WRITE_REG":
                self._write_register(*words[:2])
            case "MEM_END":
                more = [b"OHAI"]  # the stub's greeting
            case "CHANGE_BAUDRATE" if words[0] > self._fastest_baud:
                raise ConnectionAbortedError
            case "ERASE_FLASH":
                self.flash[:] = b"\xff" * len(self.flash)
            case "FLASH_DEFL_BEGIN":
                self._at, self._inflater = words[3], zlib.decompressobj()
            case "FLASH_DEFL_DATA":
                piece = self._inflater.decompress(body[16:])
                self.flash[self._at : self._at + len(piece)] = piece
                self._at += len(piece)
            case "SPI_FLASH_MD5":
                data = hashlib.md5(self.flash[words[0] : words[0] + words[1]]).digest()
        return [struct.pack("<BBHI", 1, code, len(data) + 2, value) + data + status, *more]

    def _write_register(self, address, value):
        if address == SPI:  # runs a flash command, at once
            command = self._registers[SPI + ESP32ROM.SPI_USR2_OFFS] & 0xFF
            reply = self._flash_id if command == READ_FLASH_ID else 0
            self._registers[SPI + ESP32ROM.SPI_W0_OFFS] = reply
        else:
            self._registers[address] = value


@contextlib.contextmanager
def plugged(chip):
    """Gives the port's URL. With no chip, the port opens and hangs up."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            pending = b""
            with contextlib.suppress(ConnectionError):
                while chip and (data := self.request.recv(65536)):
                    *frames, pending = (pending + data).split(END)
                    for frame in filter(None, frames):
                        self.request.sendall(b"".join(map(_framed, chip.answer(_unframed(frame)))))

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield f"socket://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
            thread.join()


def _framed(packet):
    return END + packet.replace(b"\xdb", b"\xdb\xdd").replace(END, b"\xdb\xdc") + END


def _unframed(frame):
    return frame.replace(b"\xdb\xdc", END).replace(b"\xdb\xdd", b"\xdb")
