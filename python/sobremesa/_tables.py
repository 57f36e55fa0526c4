"""Results as tables: plain text for a terminal, HTML for a notebook."""

from collections.abc import Iterable, Sequence

from ._native import printable


class Table:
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
        # The classes keep MathJax from reading a name with dollar signs as a formula.
        classes = "tex2jax_ignore mathjax_ignore"
        return f'<table class="{classes}">{caption}{head}<tbody>{body}</tbody></table>'


class Tabular:
    """Prints, and shows in a notebook, as its tables."""

    def _tables(self) -> list[Table]:
        raise NotImplementedError

    def __str__(self) -> str:
        return "\n\n".join(table.text() for table in self._tables())

    def _repr_html_(self) -> str:
        return "".join(table.html() for table in self._tables())
