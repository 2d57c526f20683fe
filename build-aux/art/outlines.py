# SPDX-License-Identifier: GPL-3.0-or-later
"""SVG's shapes and path data, as the moves, lines and curves that cairo draws.

A point is a complex number.
"""

import cmath
import math
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)"
ARGUMENT_COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7, "z": 0}


class Segment(NamedTuple):
    verb: str  # as in CAIRO_PATH_MOVE_TO
    points: tuple[complex, ...]


Outline = tuple[Segment, ...]


class Pen:
    """Follows path data, one command at a time."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self.start = self.here = 0j
        self.handles: dict[str, complex] = {}  # the last control point, by who may mirror it

    def add(self, verb: str, *points: complex) -> None:
        self.segments.append(Segment(verb, points))
        self.here = points[-1] if points else self.start
        self.handles = {}

    def cubic(self, first: complex, second: complex, end: complex) -> None:
        self.add("CURVE_TO", first, second, end)
        self.handles = {"s": second}

    def quadratic(self, handle: complex, end: complex) -> None:
        self.add("CURVE_TO", (self.here + 2 * handle) / 3, (end + 2 * handle) / 3, end)
        self.handles = {"t": handle}

    def arc(self, values: list[float], end: complex) -> None:
        radius, other_radius, _, large, clockwise = values
        if radius != other_radius or radius <= 0 or end == self.here:
            raise ValueError("an arc must be part of a circle")
        half = (end - self.here) / 2
        aside = 1j * half * math.sqrt(max(radius**2 / abs(half) ** 2 - 1, 0))
        centre = self.here + half + (aside if large != clockwise else -aside)
        turn = cmath.phase((end - centre) / (self.here - centre)) % math.tau
        self.turn_about(centre, turn if clockwise else turn - math.tau)

    def turn_about(self, centre: complex, angle: float) -> None:
        """A curve follows a circle closely for up to a quarter of it."""
        count = math.ceil(abs(angle) / (math.tau / 4) - 1e-9)
        reach = 4j / 3 * math.tan(angle / count / 4)
        for _ in range(count):
            start = self.here - centre
            end = start * cmath.rect(1, angle / count)
            self.add(
                "CURVE_TO", centre + start * (1 + reach), centre + end * (1 - reach), centre + end
            )

    def follow(self, command: str, values: list[float]) -> None:
        origin = self.here if command.islower() else 0j
        kind = command.lower()
        pairs = zip(values[::2], values[1::2], strict=False)
        points = [origin + complex(x, y) for x, y in pairs]
        if kind in "st":
            points.insert(0, 2 * self.here - self.handles.get(kind, self.here))
        if kind == "m":
            self.start = points[0]
            self.add("MOVE_TO", self.start)
        elif kind == "l":
            self.add("LINE_TO", *points)
        elif kind == "h":
            self.add("LINE_TO", complex(origin.real + values[0], self.here.imag))
        elif kind == "v":
            self.add("LINE_TO", complex(self.here.real, origin.imag + values[0]))
        elif kind in "cs":
            self.cubic(*points)
        elif kind in "qt":
            self.quadratic(*points)
        elif kind == "a":
            self.arc(values[:5], origin + complex(*values[5:]))
        else:
            self.add("CLOSE_PATH")


def read_numbers(text: str) -> list[float]:
    if re.sub(NUMBER, "", text).strip(", \t\n"):
        raise ValueError(f"“{text}” is not plain numbers")
    return [float(number) for number in re.findall(NUMBER, text)]


def split_commands(data: str) -> Iterator[tuple[str, list[float]]]:
    if re.search(r"\d[eE]", data):
        raise ValueError("a number in a path cannot have an exponent")
    if not data.lstrip().startswith(("M", "m")):
        raise ValueError("a path must start with a move")
    for command, text in re.findall(r"([a-zA-Z])([^a-zA-Z]*)", data):
        values = read_numbers(text)
        count = ARGUMENT_COUNTS.get(command.lower())
        if count is None or (len(values) % count or not values if count else values):
            raise ValueError(f"“{command}{text}” is not a path command")
        yield command, values[:count]
        for start in range(count, len(values), count or 1):
            yield {"M": "L", "m": "l"}.get(command, command), values[start : start + count]


def trace_path(data: str) -> Outline:
    pen = Pen()
    for command, values in split_commands(data):
        pen.follow(command, values)
    return tuple(pen.segments)


def trace_rectangle(corner: complex, size: complex, radius: float) -> Outline:
    if not 0 <= 2 * radius <= min(size.real, size.imag) or size.real * size.imag == 0:
        raise ValueError("a rectangle needs a width and a height, each at least twice its rx")
    pen = Pen()
    pen.add("MOVE_TO", corner + radius)
    for side in (complex(size.real), size.imag * 1j, complex(-size.real), size.imag * -1j):
        heading = side / abs(side)
        pen.add("LINE_TO", pen.here + side - 2 * radius * heading)
        if radius > 0:
            pen.turn_about(pen.here + 1j * heading * radius, math.tau / 4)
    pen.add("CLOSE_PATH")
    return tuple(pen.segments)


def trace_ellipse(centre: complex, radii: complex) -> Outline:
    if min(radii.real, radii.imag) <= 0:
        raise ValueError("a circle or an ellipse needs its radii")
    return place(trace_path("M1 0A1 1 0 0 1-1 0 1 1 0 0 1 1 0z"), centre, radii)


def trace(tag: str, attributes: Mapping[str, str]) -> Outline:
    def pair(x: str, y: str) -> complex:
        return complex(float(attributes.get(x, 0)), float(attributes.get(y, 0)))

    if tag == "path":
        return trace_path(attributes.get("d", ""))
    if tag == "rect":
        return trace_rectangle(pair("x", "y"), pair("width", "height"), pair("rx", "rx").real)
    return trace_ellipse(pair("cx", "cy"), pair("r", "r") if tag == "circle" else pair("rx", "ry"))


def place(outline: Outline, origin: complex, scale: complex) -> Outline:
    def move(point: complex) -> complex:
        return origin + complex(point.real * scale.real, point.imag * scale.imag)

    return tuple(Segment(verb, tuple(map(move, points))) for verb, points in outline)


def sample(outline: Outline) -> Iterator[complex]:
    here = 0j
    for _, points in outline:
        if len(points) == 3:
            for t in (step / 32 for step in range(32)):
                weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
                yield sum((w * p for w, p in zip(weights, (here, *points), strict=True)), 0j)
        if points:
            here = points[-1]
            yield here


def find_box(outline: Outline) -> tuple[complex, complex]:
    """The upper left corner and the size."""
    xs = [point.real for point in sample(outline)]
    ys = [point.imag for point in sample(outline)]
    return complex(min(xs), min(ys)), complex(max(xs) - min(xs), max(ys) - min(ys))
