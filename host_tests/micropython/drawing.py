"""Runs drawing calls on the real `framebuf`."""

import binascii
import json
import sys

from framebuf import MONO_VLSB, FrameBuffer

pictures = []
for calls in json.loads(sys.stdin.read()):
    pixels = bytearray(40 * 3)
    frame = FrameBuffer(pixels, 40, 21, MONO_VLSB)
    for name, *arguments in calls:
        if name == "blit":
            arguments[0][0] = binascii.unhexlify(arguments[0][0])
        getattr(frame, name)(*arguments)
    pictures.append(binascii.hexlify(pixels).decode())
print(json.dumps(pictures))
