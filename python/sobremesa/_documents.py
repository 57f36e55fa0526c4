"""Pickles from the first release name `from_document`, so it keeps its name and its module."""

import json
from typing import Any

from . import _native
from ._kinds import Saved


def from_document(document: dict[str, Any]) -> Saved:
    """`document` is a JSON save as a dict, whose metadata may be anything."""
    return _native.unpickle(json.dumps({**document, "metadata": {}}), document["metadata"])
