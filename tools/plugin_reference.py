"""Write docs/plugin-reference.md from the source of the names in `wordtray.plugin`."""

import ast
import importlib
import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from wordtray import plugin

PAGE = Path(__file__).parent.parent / "docs/plugin-reference.md"
HEAD = """# Plug-in reference

Every name of `wordtray.plugin`, without `self`. [Adding a game](new-game.md) shows them at work.
A class with no `__init__` takes its fields as arguments, in order, its base's first.
`make reference` writes this page from the source.
"""
# Only the board calls these, so they are not promised.
INTERNAL = {
    "Canvas": ("__init__", "writings", "secret_boxes"),
    "Game": ("codec", "report", "context_class"),
    "GameContext": ("__init__",),
    "Lexicon": ("__init__", "summary"),
    "Match": ("__init__", "begin", "resume", "pause_menu"),
    "PackedWords": ("__init__", "without"),
    "Section": ("__init__", "file", "name"),
    "dice_legend": ("open_file", "load_legend", "read_legend"),
    "stock_words": ("DATA", "SPEAKABLE", "UNSPOKEN"),
}
SCREEN_METHODS = {name for name in vars(plugin.Screen) if name[0] != "_"}  # listed once
LONGEST_VALUE = 48  # characters of a constant that are shown


def page() -> str:
    groups: dict[str, list[str]] = {"Classes": [], "Functions": [], "Modules": [], "Constants": []}
    for name, (module, node) in sorted(_definitions().items()):
        lines = inspect.getsource(module).splitlines()
        if isinstance(node, ast.ClassDef):
            groups["Classes"] += [*_class(node, lines), ""]
        elif isinstance(node, ast.FunctionDef):
            groups["Functions"].append(_function(node))
        elif isinstance(node, ast.Module):
            members = _members(name, node.body, lines)
            groups["Modules"] += [_noted(name, _summary(node)), *members, ""]
        else:
            groups["Constants"].append(_variable(name, node, lines))
    blocks = {title: "\n".join(lines).strip() for title, lines in groups.items()}
    return HEAD + "".join(f"\n## {title}\n\n```text\n{it}\n```\n" for title, it in blocks.items())


def _definitions() -> dict[str, tuple[ModuleType, ast.AST]]:
    """Return the module and the statement that define each exported name."""
    found: dict[str, tuple[ModuleType, ast.AST]] = {}
    for statement in _parse(plugin).body:
        if isinstance(statement, ast.ImportFrom):
            for alias in statement.names:
                found[alias.asname or alias.name] = _find(str(statement.module), alias.name)
    bases = {"Question": _find(plugin.Menu.__module__, "Question")}
    return {name: found[name] for name in plugin.__all__} | bases


def _find(module_name: str, name: str) -> tuple[ModuleType, ast.AST]:
    module = importlib.import_module(module_name)
    if inspect.ismodule(value := getattr(module, name)):
        return value, _parse(value)
    for node in _parse(module).body:
        if isinstance(node, ast.ImportFrom) and name in (it.name for it in node.names):
            return _find(str(node.module), name)
        if name in _names(node):
            return module, node
    raise LookupError(f"{module_name} does not define {name}")


def _parse(module: ModuleType) -> ast.Module:
    return ast.parse(inspect.getsource(module))


def _names(node: ast.AST) -> list[str]:
    """Return the names that a statement defines, with those of `self`'s attributes."""
    if isinstance(node, ast.ClassDef | ast.FunctionDef):
        return [node.name]
    if not isinstance(node, ast.Assign | ast.AnnAssign):
        return []
    target = node.targets[0] if isinstance(node, ast.Assign) else node.target
    return ast.unparse(target).strip("()").replace("self.", "").replace("*", "").split(", ")


def _class(node: ast.ClassDef, lines: list[str]) -> Iterator[str]:
    bases = ", ".join(map(ast.unparse, node.bases))
    yield _noted(f"class {node.name}({bases}):".replace("()", ""), _summary(node))
    attributes = [
        statement
        for method in node.body
        if _names(method) == ["__init__"] and isinstance(method, ast.FunctionDef)
        for statement in method.body
        if ast.unparse(statement).startswith("self.")
    ]
    yield from _members(node.name, [*attributes, *node.body], lines)


def _members(owner: str, body: list[ast.stmt], lines: list[str]) -> Iterator[str]:
    hidden = INTERNAL.get(owner, ())
    for node in body:
        for name in _names(node):
            if name in hidden or (name.startswith("_") and name != "__init__"):
                continue
            if isinstance(node, ast.FunctionDef):
                if owner == "Screen" or _summary(node) or name not in SCREEN_METHODS:
                    yield f"    {_function(node)}"
            elif not isinstance(node, ast.ClassDef):
                yield f"    {_variable(name, node, lines)}"


def _function(node: ast.FunctionDef) -> str:
    result = ast.unparse(node.returns or ast.Constant(None)).strip("'")
    if "property" in map(ast.unparse, node.decorator_list):
        return _noted(f"{node.name}: {result}", _summary(node))
    arguments = ast.unparse(node.args).removeprefix("self").removeprefix(", ").replace("'", '"')
    return _noted(f"{node.name}({arguments}) -> {result}".removesuffix(" -> None"), _summary(node))


def _variable(name: str, node: ast.AST, lines: list[str]) -> str:
    assert isinstance(node, ast.Assign | ast.AnnAssign)
    text = f"{name}: {ast.unparse(node.annotation)}" if isinstance(node, ast.AnnAssign) else name
    value = ast.unparse(node.value) if node.value else ""
    is_attribute = lines[node.lineno - 1].lstrip().startswith("self.")
    is_plain = 0 < len(value) <= LONGEST_VALUE and not re.search(r"\b_\w", value)
    if is_plain and len(_names(node)) == 1 and not is_attribute:
        text += f" = {value}"
    return _noted(text, lines[node.lineno - 1].partition("  # ")[2])


def _summary(node: ast.Module | ast.ClassDef | ast.FunctionDef) -> str:
    return (ast.get_docstring(node) or "").partition("\n")[0]


def _noted(code: str, note: str) -> str:
    return f"{code}  # {note}" if note else code


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
