"""The routes under /api/, each made from a command's declaration."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from ladderdb import commands
from ladderdb.commands.shared.declaration import Command
from ladderdb.commands.shared.parameter import REQUIRED, Parameter
from ladderdb.commands.shared.values import wrong_value
from ladderdb.commands.shared.wording import Wording
from ladderdb.core import limits
from ladderdb.core.arguments import check
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.files.reading import SentText, read_raw

_YES, _NO = ("", "1", "true", "yes", "on"), ("0", "false", "no", "off")
_TYPE_NAMES = {bool: "boolean", int: "integer", float: "number"}


class Route:
    """A command as a request reaches it."""

    def __init__(self, command: Command) -> None:
        self.command, self.parameters = command, command.parameters("route")
        self.wording = Wording(self.parameters)

    def values(self, sent: Mapping[str, list[str]], body: bytes) -> dict[str, Any]:
        """Each parameter's value, by its keyword. Nothing that was sent is ignored."""
        unused = sorted(sent.keys() - {parameter.name for parameter in self.parameters})
        if body and not any(parameter.given_as is bytes for parameter in self.parameters):
            unused.append("the request's body")
        if unused:
            raise no_use_for(*unused)
        return {
            parameter.keyword: parameter.value_of(_given(parameter, sent, body))
            for parameter in self.parameters
        }

    def described(self) -> dict[str, object]:
        """What /api/commands says about it."""
        return {
            "name": self.command.name,
            "route": self.command.route,
            "help": self.command.help.partition("\n")[0],
            "parameters": list(map(_described, self.parameters)),
        }


@cache
def routes() -> dict[str, Route]:
    """Every route, by its path."""
    offered = (one for one in map(commands.load, commands.names()) if one.only != "command line")
    return {command.route: Route(command) for command in offered}


def no_use_for(*names: str) -> InputError:
    """The error for parts of a request that would otherwise be ignored."""
    return InputError(f"This route has no use for {quoted(', '.join(names))}.", parameter=names[0])


def _given(parameter: Parameter, sent: Mapping[str, list[str]], body: bytes) -> Any:
    """What was sent for a parameter, as its type; or else its default."""
    if body and parameter.given_as is bytes:
        # A small body can unpack to a vast file, and no result could hold the answer to that.
        sheet = sent.get("sheet", [""])[0] or None
        read_raw(SentText(body), sheet=sheet, most=limits.WEB_RESULT_BYTES)
        return body
    texts = sent.get(parameter.name, [])
    if texts and parameter.repeatable:
        return texts
    if len(texts) > 1:
        raise _refused(parameter, "{} was given more than once.")
    given = _parsed(parameter, texts[0]) if texts else None
    if given is None and parameter.default is REQUIRED:
        raise _refused(parameter, "Give {}.")
    return parameter.default if given is None else given


def _parsed(parameter: Parameter, text: str) -> Any:
    """One value. A page's empty field leaves a number or a choice unset."""
    if parameter.value_type is bool:
        if text.lower() not in _YES + _NO:
            raise wrong_value(parameter.library_name, "true or false", text)
        return text.lower() in _YES
    if parameter.value_type is int:
        return _whole_number(parameter, text) if text else None
    if parameter.value_type is bytes:
        return text.encode(errors="replace")
    if parameter.choices:
        check(parameter.library_name, text or None, parameter.value_type | None)
        return text or None
    return text


def _whole_number(parameter: Parameter, text: str) -> int:
    if not re.fullmatch(r"\s*-?[0-9]{1,15}\s*", text):
        raise wrong_value(parameter.library_name, "a whole number", text)
    if parameter.lowest is not None:
        limits.check_range(parameter.library_name, int(text), parameter.lowest, parameter.highest)
    return int(text)


def _refused(parameter: Parameter, template: str) -> InputError:
    name = parameter.library_name
    return InputError(Message(template, Option(name)), parameter=name)


def _described(parameter: Parameter) -> dict[str, object]:
    menu = parameter.menu or {choice: choice for choice in parameter.choices}
    is_required = parameter.default is REQUIRED
    return {
        "name": parameter.name,
        "type": _TYPE_NAMES.get(parameter.value_type, "string"),
        "default": None if is_required else parameter.default,
        "label": parameter.label,
        "help": parameter.help,
        "required": is_required,
        "repeatable": parameter.repeatable,
        "minimum": parameter.lowest,
        "maximum": parameter.highest,
        "choices": [{"value": value, "label": label} for value, label in menu.items()],
    }
