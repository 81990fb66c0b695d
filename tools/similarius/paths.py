"""Where our own files are, in a checkout and in an installed wheel alike."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_CHECKOUT_FIRMWARE = PACKAGE.parent.parent / "firmware"
FIRMWARE = PACKAGE / "firmware" if (PACKAGE / "firmware").is_dir() else _CHECKOUT_FIRMWARE
