# SPDX-License-Identifier: GPL-3.0-or-later
"""The style of each element of an SVG file. Selectors may name classes and ancestors only."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

INHERITED = {
    "fill": "#000",
    "fill-opacity": "1",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "none",
}
NOT_INHERITED = {"display": "inline", "stop-color": "#000", "stop-opacity": "1"}
PROPERTIES = INHERITED | NOT_INHERITED
KEYWORDS = {
    "display": ("inline", "none"),
    "stroke-linecap": ("butt", "round", "square"),
    "stroke-linejoin": ("miter", "round", "bevel"),
}
RULE = r"([^{}]+)\{([^{}]*)\}"

Style = dict[str, str]
Classes = frozenset[str]


class Rule(NamedTuple):
    selector: list[Classes]
    style: Style


class Context(NamedTuple):
    """An element's style, and the classes from the root down to it."""

    style: Style
    lineage: tuple[Classes, ...]


def read_declarations(text: str) -> Style:
    pairs = (part.split(":", 1) for part in text.split(";") if part.strip())
    style = {name.strip(): value.strip() for name, value in pairs}
    for name in style.keys() - PROPERTIES:
        raise ValueError(f"the property “{name}” is not supported")
    return style


def read_rules(sheet: str) -> Iterator[Rule]:
    sheet = re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL)
    if re.sub(RULE, "", sheet).strip():
        raise ValueError("a style sheet must be a plain list of rules")
    for selectors, declarations in re.findall(RULE, sheet):
        for selector in map(str.strip, selectors.split(",")):
            if not re.fullmatch(r"(\.[\w-]+\s*)+", selector):
                raise ValueError(f"the selector “{selector}” is not supported")
            steps = [frozenset(step.split(".")[1:]) for step in selector.split()]
            yield Rule(steps, read_declarations(declarations))


def matches(selector: list[Classes], lineage: tuple[Classes, ...]) -> bool:
    ancestors = iter(lineage[:-1])  # used up as they match, which keeps their order
    return selector[-1] <= lineage[-1] and all(
        any(step <= ancestor for ancestor in ancestors) for step in selector[:-1]
    )


class Cascade:
    def __init__(self, sheet: str) -> None:
        self.rules = sorted(read_rules(sheet), key=lambda rule: sum(map(len, rule.selector)))

    def enter(self, element: Element, parent: Context) -> Context:
        lineage = (*parent.lineage, frozenset(element.get("class", "").split()))
        style = parent.style | NOT_INHERITED
        style |= {name: value for name, value in element.items() if name in PROPERTIES}
        for rule in self.rules:
            if matches(rule.selector, lineage):
                style |= rule.style
        style |= read_declarations(element.get("style", ""))
        for name, keywords in KEYWORDS.items():
            if style[name] not in keywords:
                raise ValueError(f"“{name}: {style[name]}” is not supported")
        return Context(style, lineage)
