"""Records a Python program, which runs this text as a module. README.md gives the format."""

import os
from collections import deque
from enum import Enum

TYPE_CHECKING = False  # to import typing takes longer than a game
if TYPE_CHECKING:
    from typing import Any

ATOMS = {int, bool, str, float, type(None)}
left = {"events": 12000, "bytes": 600000}
last: "dict[int, str]" = {}


def describe_items(items: "list[Any]", depth: int, lists: int) -> str:
    shown = items[: 14 if lists else 64]
    if set(map(type, shown)) <= {int, bool}:
        texts = list(map(repr, shown))
    else:
        texts, size = [], 0
        while len(texts) < len(shown) and size < 1400:
            texts.append(describe(shown[len(texts)], depth + 1, lists + 1))
            size += len(texts[-1])
    return ", ".join(texts + ["..."] * (len(texts) < len(items)))


def describe(value: "Any", depth: int = 0, lists: int = 0) -> str:
    kind = type(value)
    if kind in ATOMS:
        return repr(value) if kind is not str or len(value) < 30 else "?"
    if depth > 3:
        return "?"
    if isinstance(value, (list, tuple, deque, set)):
        form = "(%s)" if isinstance(value, tuple) else "{%s}" if kind is set else "[%s]"
        return form % describe_items(
            value if isinstance(value, list) else list(value), depth, lists
        )
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, dict):
        pairs = [(describe(key, depth + 1, 1), item) for key, item in list(value.items())[:64]]
    elif kind.__module__ == "queue":
        return describe(getattr(value, "queue", ...), depth, lists)
    elif kind.__module__ == "__main__":
        names = getattr(value, "__dict__", getattr(kind, "__slots__", ()))
        pairs = [(name, getattr(value, name, ...)) for name in names]
    else:
        return "?"
    texts = [f"{key}: {describe(item, depth + 1, lists)}" for key, item in pairs]
    return "{%s}" % ", ".join(texts + ["..."] * (len(pairs) >= 64))


def log(lines: str) -> None:
    left["events"] -= 1
    left["bytes"] -= os.write(2, lines.encode(errors="replace"))
    if min(left.values()) < 0:
        os.write(2, b"\x1e!\n")
        os._exit(1)  # so that no handler of the program's runs


def step(node: int, scopes: "list[dict[str, Any]]", *variables: "tuple[int, str, int]") -> None:
    lines = ""
    for number, name, is_global in variables:
        if name in scopes[is_global]:
            text = describe(scopes[is_global][name])
            if last.get(number) != text:
                last[number] = text
                lines += f"\x1e={number} {text}\n"
    log(f"{lines}\x1es{node}\n")


def test(node: int, value: "Any") -> "Any":
    log(f"\x1et{node} {1 if value else 0}\n")
    return value


def operand(node: int, value: "Any") -> "Any":
    log(f"\x1eo{node} {describe(value)}\n")
    return value
