"""The owner's deck and box files."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds --deck and --box."""


def files(options: argparse.Namespace) -> dict[str, bytes]:
    """The files for the device's flash that --deck and --box ask for."""
    return {}
