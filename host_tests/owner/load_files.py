"""Loads files as the page does. A script for MicroPython, and a module for CPython."""

import json
import sys

from similarius.owner.portable.load import flash_file


def outcome(name, hex_data):
    try:
        flash_name, content = flash_file(name, bytes.fromhex(hex_data))
    except ValueError as error:
        english, french = error.args
        return {"english": english, "french": french}
    return {"name": flash_name, "content": content.hex()}


if __name__ == "__main__":
    print(json.dumps([outcome(*file) for file in json.loads(sys.stdin.read())]))
