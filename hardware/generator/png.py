"""Saves a picture with its stamp."""

from pathlib import Path

from PIL import Image, PngImagePlugin


def save_png(picture: Image.Image, file: Path, stamp: str) -> None:
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", stamp)
    picture.save(file, pnginfo=notes, optimize=True)
