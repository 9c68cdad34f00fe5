"""Pasting ready-made faces on a backdrop. They share a palette, so that encoding is quick."""

from functools import cache
from io import BytesIO
from pathlib import Path

from django.contrib.staticfiles import finders
from PIL import Image, ImageDraw

from game.engine.position import Position
from game.views.parts.preview import layout

SITE_PICTURE = "img/preview.png"
SHEET = "img/preview-sheet.png"
CORNER = 0.085  # of a card's width, as in deck.css


def _file(name: str) -> Path:
    return Path(str(finders.find(name)))


@cache
def site_picture() -> bytes:
    return _file(SITE_PICTURE).read_bytes()


@cache
def _sheet() -> Image.Image:
    with Image.open(_file(SHEET)) as sheet:
        return sheet.copy()


@cache
def _card_shape(width: int) -> Image.Image:
    height = layout.card_height(width)
    shape = Image.new("1", (width, height))
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, width - 1, height - 1), CORNER * width, fill=1)
    return shape


def picture_of(position: Position) -> bytes:
    sheet = _sheet()
    picture = sheet.crop((0, 0, layout.WIDTH, layout.HEIGHT))
    for face, left, top, width in layout.lay_out(position):
        picture.paste(sheet.crop(layout.box_on_sheet(face, width)), (left, top), _card_shape(width))
    png = BytesIO()
    picture.save(png, "PNG", compress_level=1)
    return png.getvalue()
