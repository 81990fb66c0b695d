"""Checks backups, and writes each out again, on the interpreter that the page has."""

import json
import os
import sys

from companion import store
from similarius.owner.portable import backups


def outcome(whole):
    try:
        files = backups.Checker(os.listdir(store.__path__)).files(whole)
    except ValueError as refusal:
        return refusal.args[0]
    return backups.document(files, whole["created"])


print(json.dumps([outcome(whole) for whole in json.loads(sys.stdin.read())]))
