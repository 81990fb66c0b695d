"""The command's model of a board, behind the WebSocket that serial.js takes for a port."""

import contextlib
import json
import os
import queue
import threading

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from usb import rom
from usb.bridge import PtyBoard


class WebBoard(PtyBoard):
    """It has the usual two transistors: RTS alone pulls EN low, and DTR alone GPIO0."""

    has_a_helper = False
    has_wires = True

    def _open_port(self):
        self._line, self._bell = os.pipe()
        self._messages, self._page = queue.SimpleQueue(), None
        self._is_in_reset = self._owes_an_acknowledgement = False
        self._server = serve(self._attend, "127.0.0.1", 0, compression=None, close_timeout=0.1)
        threading.Thread(target=self._server.serve_forever).start()
        return f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}"

    def _close_port(self):
        page, self._page = self._page, None
        if page:
            page.close()
        self._server.shutdown()
        os.close(self._line)
        os.close(self._bell)

    def _attend(self, page):
        self._page = page
        with contextlib.suppress(ConnectionClosed):
            for message in page:
                if self._page is page:
                    self._messages.put(message)
                    os.write(self._bell, b"!")

    def _from_computer(self):
        os.read(self._line, 1)
        message = self._messages.get()
        if isinstance(message, str):
            self._follow_wires(**json.loads(message))
            self._send("done")
            return b""
        if message.startswith(rom.END):
            if self._in_bootloader:
                self._owes_an_acknowledgement = True  # once it has answered
            else:
                self._send("done")
        return message

    def _to_computer(self, data):
        if data:
            self._send(data)
        if self._owes_an_acknowledgement:
            self._owes_an_acknowledgement = False
            self._send("done")

    def _send(self, message):
        if self._page:
            with contextlib.suppress(ConnectionClosed):
                self._page.send(message)

    def _follow_wires(self, dtr, rts):
        if rts and not dtr:
            self._is_in_reset = self.has_wires
        elif self._is_in_reset:
            self._is_in_reset = False
            self.resets_by_wire += 1
            self.reset(into_bootloader=dtr and not rts)
            if not self._in_bootloader:
                self._send("noise")  # as a real reset garbles a byte


class NoisyBoard(WebBoard):
    _fault = None

    def spoil(self, sent, heard):
        """The next time that those bytes pass, either way, these take their place on the line."""
        self._fault = sent, heard

    def _from_computer(self):
        return self._spoilt(super()._from_computer())

    def _to_computer(self, data):
        super()._to_computer(self._spoilt(data))

    def _spoilt(self, data):
        if not self._fault or self._fault[0] not in data:
            return data
        (sent, heard), self._fault = self._fault, None
        at = data.index(sent)
        return data[:at] + heard + data[at + len(heard) :]
