"""Imports that wait until they are needed, because start-up is most of a command's time.

A module writes them as ordinary imports under `if TYPE_CHECKING:`, where editors and type checkers
see them. Its `else:` then reads that block with `late_imports`, so nothing is listed twice.
"""

import ast
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any


def late_imports(file: str) -> dict[str, Callable[[], Any]]:
    """For each name in a module's block, a function that imports it."""
    source = Path(file).read_text(encoding="utf-8")
    block = source[source.index("\nif TYPE_CHECKING:") : source.index("\nelse:")]
    return {
        alias.asname or alias.name: partial(_imported, str(statement.module), alias.name)
        for statement in ast.iter_child_nodes(ast.parse(block).body[0])
        if isinstance(statement, ast.ImportFrom)
        for alias in statement.names
    }


def _imported(module: str, name: str) -> Any:
    return getattr(import_module(module), name)
