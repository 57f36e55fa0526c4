"""Results as tables: plain text for a terminal, HTML for a notebook."""

import re
from collections.abc import Callable, Iterable, Sequence

from ._language import Words
from ._native import printable

_WIDTH = 79
# These keep MathJax from reading a name with dollar signs as a formula.
_NO_FORMULAS = 'class="tex2jax_ignore mathjax_ignore"'


class Grid:
    """The first column is text and lies left; the others lie right."""

    def __init__(self, title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        self._title = printable(title)
        self._header = [printable(cell) for cell in header]
        self._rows = [[printable(cell) for cell in row] for row in rows]

    def text(self) -> str:
        rows = [self._header, *self._rows] if self._header else self._rows
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [self._title]
        for first, *rest in rows:
            cells = (cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True))
            lines.append("  ".join(["", first.ljust(widths[0]), *cells]).rstrip())
        return "\n".join(lines)

    def html(self) -> str:
        from html import escape

        def row(cells: Sequence[str], tag: str) -> str:
            sides = ["left", *["right"] * (len(cells) - 1)]
            pairs = zip(sides, cells, strict=True)
            inner = (
                f'<{tag} style="text-align:{side}">{escape(cell)}</{tag}>' for side, cell in pairs
            )
            return f"<tr>{''.join(inner)}</tr>"

        head = f"<thead>{row(self._header, 'th')}</thead>" if self._header else ""
        body = "".join(row(cells, "td") for cells in self._rows)
        style = "caption-side:top;text-align:left;font-weight:bold;white-space:nowrap"
        caption = f'<caption style="{style}">{escape(self._title)}</caption>'
        return f"<table {_NO_FORMULAS}>{caption}{head}<tbody>{body}</tbody></table>"


class Prose:
    """Paragraphs, which may follow a picture: `draw` gives its SVG, and `sketch` is its text."""

    def __init__(
        self,
        paragraphs: Iterable[str],
        draw: Callable[[], str] = str,
        sketch: Iterable[str] = (),
    ) -> None:
        self._paragraphs = [printable(paragraph) for paragraph in paragraphs]
        self._draw, self._sketch = draw, list(sketch)

    def text(self) -> str:
        from textwrap import fill

        paragraphs = (*self._sketch, *self._paragraphs)
        return "\n".join(
            fill(it, _WIDTH, subsequent_indent="  ", break_on_hyphens=False) for it in paragraphs
        )

    def html(self) -> str:
        from html import escape

        paragraphs = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in self._paragraphs)
        # A tile's name stays on one line.
        paragraphs = re.sub(
            r"\b\d-\d\b", r'<span style="white-space:nowrap">\g<0></span>', paragraphs
        )
        return f"<div {_NO_FORMULAS}>{self._draw()}{paragraphs}</div>"


class Tabular:
    """Prints, and shows in a notebook, as its tables."""

    def _tables(self, say: Words) -> Sequence[Grid | Prose]:
        raise NotImplementedError

    def text(self, lang: str | None = None) -> str:
        """What `print` shows, in English (`en`) or Spanish (`es`)."""
        return "\n\n".join(table.text() for table in self._tables(Words(lang)))

    def html(self, lang: str | None = None) -> str:
        """What a notebook shows, in English (`en`) or Spanish (`es`)."""
        return "".join(table.html() for table in self._tables(Words(lang)))

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        return self.html()
