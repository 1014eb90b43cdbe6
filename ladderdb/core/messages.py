"""Text for people. A message may name options, which each front end spells in its own way."""

from collections.abc import Callable, Sequence
from typing import Self

_WRITTEN_OUT = {code: repr(chr(code))[1:-1] for code in (*range(0x20), *range(0x7F, 0xA0))}


class Option:
    """A parameter of the public API, and perhaps a value to give it."""

    def __init__(self, name: str, value: object = None) -> None:
        self.name, self.value = name, value

    def __str__(self) -> str:
        return f"`{self.name}`" if self.value is None else f"{self.name}={self.value!r}"


class Call:
    """A function of the public API, with some arguments."""

    def __init__(self, name: str, *arguments: str, **options: object) -> None:
        self.name, self.arguments = name, arguments
        self.options = [Option(*option) for option in options.items()]

    def __str__(self) -> str:
        return f"{self.name}({', '.join(map(str, (*self.arguments, *self.options)))})"


Spell = Callable[[Option | Call], str]
# Gives the text of a whole message, as a front end shows it.
Say = Callable[[object], str]


class Message(str):
    """A template filled with values. As a string, it spells its options as Python does.

    Users' text goes in the values, never in the template, so no front end can alter it.

    >>> message = Message("{} is kept; {} drops it.", quoted("{a}"), Option("header", True))
    >>> print(message)
    '{a}' is kept; header=True drops it.
    >>> print(spelled(message, lambda option: option.name.upper()))
    '{a}' is kept; HEADER drops it.
    """

    template: str
    values: tuple[object, ...]

    def __new__(cls, template: str, *values: object) -> Self:
        message = super().__new__(cls, template.format(*values))
        message.template, message.values = template, values
        return message

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.template, *self.values)


class Suggested:
    """A word that may have been meant in place of another. A page makes it a link."""

    def __init__(self, word: str, *, instead_of: str) -> None:
        self.word, self.instead_of = word, instead_of

    def __str__(self) -> str:
        return self.word


class Reworded:
    """A phrase that a page puts in another way."""

    def __init__(self, usual: str, on_a_page: object) -> None:
        self.usual, self.on_a_page = usual, on_a_page

    def __str__(self) -> str:
        return str(self.usual)


class Advice:
    """One item of advice. A page leaves it out whole if it names a control that the page lacks."""

    def __init__(self, message: object) -> None:
        self.message = message

    def __str__(self) -> str:
        return str(self.message)


class Alternatives:
    """Things to try, within some advice. A page keeps those that it has controls for.

    >>> print(Alternatives("this", "that", "the other"))
    this, that or the other
    """

    def __init__(self, *choices: object) -> None:
        self.choices = choices

    @property
    def message(self) -> Message:
        """The choices as a phrase."""
        all_but_last = ", ".join(["{}"] * (len(self.choices) - 1))
        return Message(f"{all_but_last} or {{}}" if all_but_last else "{}", *self.choices)

    def __str__(self) -> str:
        return str(self.message)


class _Remedies(Alternatives):
    @property
    def message(self) -> Message:
        """The choices as a sentence, which any of them may have to begin."""
        first, *others = self.choices
        if isinstance(first, Message):
            first = Message(_with_capital(first.template), *first.values)
        else:
            first = _with_capital(str(first))
        return Message("{}" + ", or {}" * len(others) + ".", first, *others)


def _with_capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def advice(template: str, *values: object) -> Message:
    """A message that is one item of advice. `joined` puts it after the facts."""
    return Message("{}", Advice(Message(template, *values)))


def with_advice(fact: str, template: str, *values: object) -> Message:
    """One sentence, of a fact and then an item of advice.

    >>> print(with_advice("Some are hidden", "{} shows them", Option("limit", 0)))
    Some are hidden; limit=0 shows them.
    """
    return Message("{}{}.", fact, advice("; " + template, *values))


def remedies(*things_to_do: str) -> Message:
    """A sentence of advice in which each thing to do is an item.

    >>> print(remedies(Message("lower {}", Option("size")), "use a larger list"))
    Lower `size`, or use a larger list.
    """
    return advice("{}", _Remedies(*things_to_do))


def spelled(text: object, spell: Spell) -> str:
    """Any text, with its options spelled in a front end's way."""
    if isinstance(text, Message):
        return text.template.format(*(spelled(value, spell) for value in text.values))
    if isinstance(text, Reworded):
        return spelled(text.usual, spell)
    if isinstance(text, Advice | Alternatives):
        return spelled(text.message, spell)
    return spell(text) if isinstance(text, Option | Call) else str(text)


def joined(*sentences: str) -> Message:
    """The sentences that are not empty, as one message."""
    said = list(filter(None, sentences))
    return Message(" ".join(["{}"] * len(said)), *said)


def quoted(text: object) -> str:
    """A user's text made fit for a one-line message: quoted, escaped and cut short."""
    shown = str(text)
    return repr(shown if len(shown) <= 70 else shown[:69] + "…")


def printable(text: str) -> str:
    """A user's text with its control characters written out, so that no terminal obeys them."""
    return text if text.isprintable() else text.translate(_WRITTEN_OUT)


def first_few(names: Sequence[str], most: int = 12) -> str:
    """Some names for a note, with a count in place of the rest if they are many.

    >>> first_few(["1A", "4A", "5A", "1D"], 2)
    '1A, 4A and 2 more'
    """
    more = len(names) - most
    return ", ".join(names[:most]) + (f" and {more:,} more" if more > 0 else "")


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun.

    >>> counted(1, "step"), counted(1420, "entry", "entries")
    ('1 step', '1,420 entries')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
