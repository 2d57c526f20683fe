# SPDX-License-Identifier: GPL-3.0-or-later
"""Turn the SVG files of data/art into the tables that src/ui/bridge-drawing.h describes.

Usage: to_c.py OUTPUT.c DRAWING.svg...
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import ParseError

from outlines import Outline
from shapes import Drawing, Paint, Shape, Stroke

STYLES = ("day", "day contrast", "night", "night contrast")


def braces(*values: object) -> str:
    words = (f"{value:.6g}" if isinstance(value, float) else str(value) for value in values)
    return "{ " + ", ".join(words) + " }"


class Tables:
    """Styles and variants have most things in common, so each array is written once."""

    def __init__(self) -> None:
        self.names: dict[tuple[str, str], str] = {}

    def array(self, c_type: str, items: Iterable[object]) -> str:
        return self.names.setdefault((c_type, braces(*items)), f"table_{len(self.names)}")

    def counted(self, c_type: str, items: list[object]) -> str:
        return f"{self.array(c_type, items)}, {len(items)}" if items else "NULL, 0"

    def path(self, outline: Outline) -> str:
        data: list[object] = []
        for verb, points in outline:
            data.append(braces(f".header = {braces(f'CAIRO_PATH_{verb}', len(points) + 1)}"))
            data.extend(braces(f".point = {braces(p.real, p.imag)}") for p in points)
        return self.counted("cairo_path_data_t", data)

    def paint(self, paint: Paint | None) -> str:
        if paint is None:
            return "NULL"
        stops = self.counted("BridgeStop", [braces(at, braces(*rgba)) for at, rgba in paint.stops])
        matrix = braces(*(part for axis in paint.axes for part in (axis.real, axis.imag)))
        return self.array("BridgePaint", [braces(f"BRIDGE_PAINT_{paint.kind}", stops, matrix)])

    def stroke(self, stroke: Stroke | None) -> str:
        if stroke is None:
            return "NULL"
        ends = f"CAIRO_LINE_CAP_{stroke.cap}, CAIRO_LINE_JOIN_{stroke.join}"
        dashes = self.counted("double", list(stroke.dashes))
        return self.array(
            "BridgeStroke", [braces(self.paint(stroke.paint), stroke.width, ends, dashes)]
        )

    def shape(self, shape: Shape) -> str:
        return braces(self.path(shape.outline), self.paint(shape.fill), self.stroke(shape.stroke))

    def list_drawings(self, path: Path) -> Iterator[str]:
        drawing = Drawing(path)
        for variant in drawing.variants:
            for style in STYLES:
                shapes = drawing.list_shapes(f"{style} {variant}")
                table = self.counted("BridgeShape", [self.shape(shape) for shape in shapes])
                yield braces(f'"{path.stem}"', f'"{variant}"', f'"{style}"', table)

    def list_lines(self, drawings: list[str]) -> Iterator[str]:
        yield "/* Generated from data/art by build-aux/art/to_c.py. */"
        yield '#include "bridge-drawing.h"'
        for (c_type, items), name in self.names.items():
            yield f"static const {c_type} {name}[] = {items};"
        yield f"const BridgeDrawing bridge_drawings[] = {braces(*drawings, '{ 0 }')};"


def main(output: Path, sources: list[Path]) -> None:
    tables = Tables()
    drawings: list[str] = []
    for source in sources:
        try:
            drawings.extend(tables.list_drawings(source))
        except (ValueError, OSError, ParseError) as error:
            sys.exit(f"[ERROR] {source}: {error}")
    output.write_text("\n".join(tables.list_lines(drawings)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
