"""The table's picture as pixels, for Gymnasium's videos."""

import io

import numpy as np
from numpy.typing import NDArray

from .._errors import missing_extra
from .._svg import Drawable, svg

SIDE = 640
"""A video needs frames of one size, and a picture's height changes with the game."""
# Installed on Linux, where the renderer's own choice for `sans-serif` often is not.
_LAST_FONT = "DejaVu Sans"


def frame_of(thing: Drawable) -> NDArray[np.uint8]:
    try:
        from PIL import Image, ImageOps
        from resvg_py import svg_to_bytes
    except ModuleNotFoundError as error:
        raise missing_extra("rl", error) from None
    png = svg_to_bytes(svg(thing, width=SIDE), background="black", sans_serif_family=_LAST_FONT)
    return np.array(ImageOps.pad(Image.open(io.BytesIO(png)).convert("RGB"), (SIDE, SIDE)))
