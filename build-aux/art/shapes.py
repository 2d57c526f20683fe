# SPDX-License-Identifier: GPL-3.0-or-later
"""An SVG file as a flat list of shapes. What this cannot draw is an error, never left out."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cascade import PROPERTIES, Cascade, Context
from outlines import NUMBER, Outline, find_box, place, read_numbers, trace

FIGURES = {
    "path": "d",
    "rect": "x y width height rx",
    "circle": "cx cy r",
    "ellipse": "cx cy rx ry",
}
ATTRIBUTES = FIGURES | {
    "svg": "viewBox data-variants",
    "style": "",
    "defs": "",
    "g": "",
    "use": "href transform",
    "linearGradient": "x1 y1 x2 y2 gradientUnits",
    "radialGradient": "r",
    "stop": "offset",
}

Color = tuple[float, float, float, float]


class Paint(NamedTuple):
    """As BridgePaint in src/ui/bridge-drawing.h."""

    kind: str
    stops: tuple[tuple[float, Color], ...]
    axes: tuple[complex, complex, complex] = (1, 1j, 0)  # x, y and their origin


class Stroke(NamedTuple):
    paint: Paint
    width: float
    cap: str
    join: str
    dashes: tuple[float, ...]


class Shape(NamedTuple):
    outline: Outline
    fill: Paint | None
    stroke: Stroke | None


def read_color(text: str, opacity: float) -> Color:
    if not re.fullmatch(r"#([0-9a-f]{3}){1,2}", text):
        raise ValueError(f"the colour “{text}” is not like #rgb or #rrggbb")
    digits = text[1:] if len(text) == 7 else "".join(2 * digit for digit in text[1:])
    red, green, blue = (value / 255 for value in bytes.fromhex(digits))
    return red, green, blue, opacity


def find_axes(gradient: Element, outline: Outline) -> tuple[complex, complex, complex]:
    corner, size = (0j, 1 + 1j) if gradient.get("gradientUnits") else find_box(outline)
    if gradient.tag == "radialGradient":
        origin, x = 0.5 + 0.5j, complex(float(gradient.get("r", 0.5)))
    else:
        origin = complex(float(gradient.get("x1", 0)), float(gradient.get("y1", 0)))
        x = complex(float(gradient.get("x2", 1)), float(gradient.get("y2", 0))) - origin

    def stretch(point: complex) -> complex:
        return complex(point.real * size.real, point.imag * size.imag)

    if x == 0 or size.real * size.imag == 0:
        raise ValueError("a gradient needs a length, and its shape a width and a height")
    return stretch(x), stretch(x * 1j), corner + stretch(origin)


def move_shape(shape: Shape, transform: str) -> Shape:
    found = re.fullmatch(rf"translate\(({NUMBER}) ({NUMBER})\) scale\(({NUMBER})\)", transform)
    if found is None or float(found[3]) <= 0:
        raise ValueError(f"<use> needs translate(x y) scale(s) with s above 0, not “{transform}”")
    x, y, scale = map(float, found.groups())

    def move_paint(paint: Paint) -> Paint:
        x_axis, y_axis, origin = (axis * scale for axis in paint.axes)
        moved = paint._replace(axes=(x_axis, y_axis, origin + complex(x, y)))
        return paint if paint.kind == "SOLID" else moved

    outline, fill, stroke = shape
    if stroke is not None:
        dashes = tuple(dash * scale for dash in stroke.dashes)
        stroke = Stroke(
            move_paint(stroke.paint), stroke.width * scale, stroke.cap, stroke.join, dashes
        )
    outline = place(outline, complex(x, y), complex(scale, scale))
    return Shape(outline, move_paint(fill) if fill else None, stroke)


def check_element(element: Element) -> None:
    if element.tag not in ATTRIBUTES:
        raise ValueError(f"<{element.tag}> is not supported")
    known = {"id", *ATTRIBUTES[element.tag].split()}
    if element.tag not in ("defs", "use"):  # these pass on a style in ways of their own
        known |= {"class", "style", *PROPERTIES}
    for name in element.attrib.keys() - known:
        raise ValueError(f"the attribute “{name}” of <{element.tag}> is not supported")
    units = element.get("gradientUnits")
    if units is not None and (units != "userSpaceOnUse" or element.get("x2") is None):
        raise ValueError("gradientUnits must be left out, or be userSpaceOnUse with an x2")


def check_places(root: Element) -> None:
    """Anywhere else, these would take a style or a scale from what is around them."""
    for group in root.iterfind(".//*"):
        if group.tag == "svg":
            raise ValueError("<svg> must be the root")
        for child in group:
            if child.tag.endswith("Gradient") and group.tag != "defs":
                raise ValueError("a gradient must be in the root or in <defs>")


class Drawing:
    def __init__(self, path: Path) -> None:
        self.root = ElementTree.parse(path).getroot()
        for element in self.root.iter():
            element.tag = element.tag.rpartition("}")[2]
            check_element(element)
        check_places(self.root)
        self.variants = [name.strip() for name in self.root.get("data-variants", "").split(",")]
        self.cascade = Cascade("".join(sheet.text or "" for sheet in self.root.iter("style")))
        self.top = Context(PROPERTIES, ())

    def list_shapes(self, classes: str) -> tuple[Shape, ...]:
        """What the file shows when its root has these classes."""
        self.root.set("class", classes)
        return tuple(self.visit(self.root, self.top))

    def find(self, name: str) -> Element:
        element = self.root.find(f".//*[@id='{name}']")
        if element is None:
            raise ValueError(f"nothing has the id “{name}”")
        return element

    def visit(self, element: Element, parent: Context) -> Iterator[Shape]:
        context = self.cascade.enter(element, parent)
        if context.style["display"] == "none":
            return
        if element.tag in ("svg", "g"):
            for child in element:
                yield from self.visit(child, context)
        elif element.tag == "use":
            for shape in self.visit(self.find(element.get("href", "")[1:]), context):
                yield move_shape(shape, element.get("transform", ""))
        elif element.tag in FIGURES:
            outline = trace(element.tag, element.attrib)
            fill = self.make_paint("fill", context, outline)
            yield Shape(outline, fill, self.make_stroke(context, outline))

    def make_stroke(self, context: Context, outline: Outline) -> Stroke | None:
        paint = self.make_paint("stroke", context, outline)
        style = context.style
        if paint is None:
            return None
        cap, join = style["stroke-linecap"].upper(), style["stroke-linejoin"].upper()
        dashes = tuple(read_numbers(style["stroke-dasharray"].replace("none", "")))
        if dashes and (min(dashes) < 0 or max(dashes) == 0):
            raise ValueError("dashes need a length")
        return Stroke(paint, float(style["stroke-width"]), cap, join, dashes)

    def make_paint(self, part: str, context: Context, outline: Outline) -> Paint | None:
        value, opacity = context.style[part], float(context.style[f"{part}-opacity"])
        if value == "none":
            return None
        if not value.startswith("url(#"):
            return Paint("SOLID", ((0, read_color(value, opacity)),))
        gradient = self.find(value[5:-1])
        stops = tuple(self.list_stops(gradient, opacity))
        kind = gradient.tag.removesuffix("Gradient").upper()
        return Paint(kind, stops, find_axes(gradient, outline))

    def list_stops(self, gradient: Element, opacity: float) -> Iterator[tuple[float, Color]]:
        context = self.cascade.enter(gradient, self.cascade.enter(self.root, self.top))
        for stop in gradient:
            style = self.cascade.enter(stop, context).style
            color = read_color(style["stop-color"], opacity * float(style["stop-opacity"]))
            yield float(stop.get("offset", 0)), color
