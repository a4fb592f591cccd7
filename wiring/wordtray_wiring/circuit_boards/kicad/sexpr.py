"""KiCad's files: nested lists of bare words and quoted strings."""

import re
from collections.abc import Iterator
from typing import Any

Node = list[Any]

_TOKEN = re.compile(r'[()]|"(?:[^"\\]|\\.)*"|[^\s()]+')


class Quoted(str):
    """A string as it stands between the quotes, escapes included."""


def parse(text: str) -> Node:
    stack: list[Node] = [[]]
    for token in _TOKEN.findall(text):
        if token == "(":
            stack.append([])
        elif token == ")":
            done = stack.pop()
            stack[-1].append(done)
        else:
            stack[-1].append(Quoted(token[1:-1]) if token[0] == '"' else token)
    root: Node = stack[0][0]
    return root


def dump(node: Any) -> str:
    if isinstance(node, list):
        return f"({' '.join(map(dump, node))})"
    return f'"{node}"' if isinstance(node, Quoted) else str(node)


def children(node: Node, kind: str) -> Iterator[Node]:
    return (child for child in node if isinstance(child, list) and child[0] == kind)


def child(node: Node, kind: str) -> Node:
    return next(children(node, kind))
