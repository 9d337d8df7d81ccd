"""Flow text down A4 pages, in points from the top left corner.

matplotlib draws them because it shapes any script, orders right-to-left text and falls back from
font to font, which no other PDF library does without a copyleft dependency.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from matplotlib.backends.backend_pdf import Name, Verbatim
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, fontManager
from matplotlib.ft2font import FT2Font
from matplotlib.patches import Rectangle
from matplotlib.text import Text
from matplotlib.textpath import text_to_path

from assistant.export.content import printable

WIDTH, HEIGHT = 595, 842
LEFT, RIGHT, TOP, BOTTOM = 54, WIDTH - 54, 84, HEIGHT - 64
LEADING = 1.45
INK, GREY = "#1c2430", "#5b6573"
# Both ship with matplotlib. The second has a sign for every script, and keeps the text beneath.
FONT, PLACEHOLDERS = "DejaVu Sans", "Last Resort High-Efficiency"


class Pages:
    def __init__(self) -> None:
        self.figures: list[Figure] = []
        self._turn()

    def room(self, height: float) -> None:
        """Turn the page unless this much fits below `y`."""
        if self.y + height > BOTTOM:
            self._turn()

    def paragraph(
        self, text: str, *, x: float = LEFT, size: float = 10, bold: bool = False
    ) -> None:
        text = re.sub(r"\n\s*\n", "\n\n", printable(text)).expandtabs(4)
        font = _font(text, size, bold)
        for line in (part for each in text.split("\n") for part in _wrap(each, font, RIGHT - x)):
            self.room(size * LEADING)
            write(self.page, line, x, self.y + size, size=size, bold=bold)
            self.y += size * LEADING

    def _turn(self) -> None:
        self.page = Figure(figsize=(WIDTH / 72, HEIGHT / 72), dpi=72)
        self.page.set_layout_engine("none")
        self.figures.append(self.page)
        self.y: float = TOP


def write(
    page: Figure,
    line: str,
    x: float,
    baseline: float,
    *,
    size: float,
    bold: bool = False,
    color: str = INK,
    align: str = "left",
) -> None:
    # Dollar signs would otherwise start a formula.
    text = _Line(x / WIDTH, 1 - baseline / HEIGHT, line, parse_math=False, usetex=False)
    text.set(fontproperties=_font(line, size, bold), color=color, horizontalalignment=align)
    page.add_artist(text)


def box(page: Figure, x: float, y: float, width: float, height: float, color: str) -> None:
    left, bottom, across, up = fractions(x, y, width, height)
    page.add_artist(Rectangle((left, bottom), across, up, facecolor=color, linewidth=0))


def fractions(x: float, y: float, width: float, height: float) -> tuple[float, float, float, float]:
    return x / WIDTH, 1 - (y + height) / HEIGHT, width / WIDTH, height / HEIGHT


class _Line(Text):
    def draw(self, renderer: Any) -> None:
        """Spell out a line with vowel signs, whose syllables would be copied once a glyph."""
        line = self.get_text()
        has_signs = any(unicodedata.category(each).startswith("M") for each in line)
        spelled = has_signs and {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, line))
        if spelled:
            renderer.file.output(Name("Span"), {"ActualText": line}, Verbatim(b"BDC"))
        super().draw(renderer)
        if spelled:
            renderer.file.output(Verbatim(b"EMC"))


def _wrap(text: str, font: FontProperties, width: float) -> Iterator[str]:
    @cache
    def measure(piece: str) -> float:
        return text_to_path.get_text_width_height_descent(piece, font, ismath=False)[0]

    line, used, space = "", 0.0, measure("n n") - measure("nn")
    for word in re.findall(r" |[^ ]+", text):
        # Chinese and Japanese have no spaces to break at.
        for piece in [word] if len(word) < 100 and measure(word) <= width else word:
            needed = space if piece == " " else measure(piece)
            if used + needed > width and piece != " ":
                yield line.rstrip()
                line, used = "", 0
            line, used = line + piece, used + needed
    yield line.rstrip()


def _font(text: str, size: float, bold: bool) -> FontProperties:
    others = sorted({_family_with(each) for each in set(text) - {"\n"}} - {FONT, PLACEHOLDERS})
    # Asking a fallback font for a weight that it lacks is logged as a warning.
    weight = "bold" if bold and text.isascii() else "normal"
    families = [FONT] if text.isascii() else [FONT, *others, PLACEHOLDERS]
    return FontProperties(family=families, size=size, weight=weight, style="normal")


def _family_with(character: str) -> str:
    """The bundled font where it has the character, else any installed one that does."""
    if character.isascii():
        return FONT
    names = (name for name in _families() if ord(character) in _characters(name))
    return next(names, PLACEHOLDERS)


@cache
def _families() -> list[str]:
    plain = {
        each.name for each in fontManager.ttflist if (each.style, each.weight) == ("normal", 400)
    }
    return [FONT, *sorted(plain - {PLACEHOLDERS}, key=lambda name: ("Sans" not in name, name))]


@cache
def _characters(family: str) -> frozenset[int]:
    with suppress(OSError, RuntimeError, ValueError):  # a font that was removed, or is damaged
        path = findfont(FontProperties(family=[family], weight="normal"), fallback_to_default=False)
        return frozenset(FT2Font(path.path, face_index=path.face_index).get_charmap())
    return frozenset()
