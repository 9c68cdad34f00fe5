"""Draws the link previews' artwork from the deck: `python -m tests.support.artwork`.

Run it after changing the deck or the previews' layout. It looks best with Noto's fonts installed.
"""

import os
import shutil
from io import BytesIO
from pathlib import Path

import django
from PIL import Image
from playwright.sync_api import sync_playwright

STATIC = Path(__file__).parents[2] / "static"
STYLES = [STATIC / "css/site.css", STATIC / "css/deck.css", Path(__file__).with_suffix(".css")]
ICON = (STATIC / "img/icon.svg").read_text()


def site_picture():
    fan = "".join(
        f'<span class="sample"><svg><use href="#{code}"/></svg></span>'
        for code in ("AD", "KS", "QH")
    )
    return f"""
        <div class="site">
          <h1>ThreeCell</h1>
          <p>FreeCell with three cells.</p>
          <p class="offer">A new deal every day</p>
          <div class="fan">{fan}</div>
        </div>"""


def face_on_sheet(layout, face, width):
    left, top, _, bottom = layout.box_on_sheet(face, width)
    kind, symbol = "card", face
    if face == layout.CELL:
        kind, symbol = "vacant", ""
    elif face in layout.FOUNDATIONS:
        kind, symbol = "vacant", f"emblem-{face[1]}"
    box = f"left:{left}px;top:{top}px;--w:{width}px;height:{bottom - top}px"
    return f'<svg class="face {kind}" style="{box}"><use href="#{symbol}"/></svg>'


def sheet(layout):
    faces = [
        face_on_sheet(layout, face, width) for width in layout.CARD_WIDTHS for face in layout.FACES
    ]
    return f"""
        <div class="panel" style="width:{layout.PANEL}px">
          {ICON}
          <h1>ThreeCell</h1>
          <p class="offer">Can you win it?</p>
        </div>{"".join(faces)}"""


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from game.templatetags.deck import deck_symbols
    from game.views.parts.preview import drawing, layout

    head = f"<!DOCTYPE html><style>{''.join(path.read_text() for path in STYLES)}</style>"
    head += f"<body>{deck_symbols()}"
    sheet_height = layout.box_on_sheet(layout.FACES[-1], layout.CARD_WIDTHS[-1])[3]
    chromium = os.environ.get("THREECELL_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-lcd-text"])

        def photograph(body, height):
            page = browser.new_page(viewport={"width": layout.WIDTH, "height": height})
            page.set_content(head + body)
            return Image.open(BytesIO(page.screenshot())).convert("RGB")

        photograph(site_picture(), layout.HEIGHT).save(STATIC / drawing.SITE_PICTURE, optimize=True)
        parts = photograph(sheet(layout), sheet_height).quantize(256, Image.Quantize.MAXCOVERAGE)
        parts.save(STATIC / drawing.SHEET, optimize=True)


if __name__ == "__main__":
    main()
