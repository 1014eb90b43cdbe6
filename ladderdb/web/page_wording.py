"""Messages as one page shows them: in its own words, with links, and with no useless advice."""

from collections.abc import Mapping
from string import Formatter

from ladderdb.commands.shared.wording import Wording
from ladderdb.core.messages import Advice, Alternatives, Call, Message, Option, Reworded, Suggested

# A run of `text`. A link also has the `list` to ask, or the word that it would stand `instead_of`.
Part = dict[str, str]


def text_of(parts: list[Part]) -> str:
    """The parts' text, without their links."""
    return "".join(part["text"] for part in parts).strip()


class PageWording:
    """Words messages for a page that has these controls. It leaves out only items of advice.

    >>> from ladderdb.core.messages import remedies
    >>> page = PageWording(Wording(), {"size": "Width"})
    >>> wait, shrink = Message("raise {}", Option("timeout")), Message("lower {}", Option("size"))
    >>> page.say(remedies(wait, shrink))
    'Lower “Width”.'
    """

    def __init__(self, wording: Wording, labels: Mapping[str, str]) -> None:
        self._wording, self._labels = wording, labels
        self.said_with_links: dict[str, list[Part]] = {}

    def say(self, message: object) -> str:
        """A message's text. If it has links, its parts are kept in `said_with_links`."""
        parts = self.parts(message)
        if any("list" in part or "instead_of" in part for part in parts):
            self.said_with_links[text_of(parts)] = parts
        return text_of(parts)

    def parts(self, said: object) -> list[Part]:
        """A message or one of its values, without the advice that cannot be followed here."""
        match said:
            case Message():
                return self._filled(said)
            case Advice():
                return self.parts(said.message) if self._can_follow(said.message) else []
            case Alternatives():
                offered = list(filter(self._can_follow, said.choices)) or said.choices
                return self.parts(type(said)(*offered).message)
            case Reworded():
                return self.parts(said.on_a_page)
            case Suggested():
                return [{"text": said.word, "instead_of": said.instead_of}]
            case Option() if _names_a_list(said):
                return [{"text": f"the {said.value} list", "list": str(said.value)}]
            case Option():
                return [{"text": self._wording.as_label(said, self._label(said))}]
            case Call():
                return [{"text": self._wording.as_label(said)}]
        return [{"text": str(said)}]

    def _can_follow(self, said: object) -> bool:
        """Whether the page has the controls that some advice needs. Inner items stand alone."""
        match said:
            case Message():
                return all(map(self._can_follow, said.values))
            case Alternatives():
                return any(map(self._can_follow, said.choices))
            case Reworded():
                return self._can_follow(said.on_a_page)
            case Option():
                return _names_a_list(said) or self._label(said) is not None
        return True

    def _label(self, option: Option) -> str | None:
        return self._labels.get(self._wording.parameter(option.name).name)

    def _filled(self, message: Message) -> list[Part]:
        parts: list[Part] = []
        values = iter(message.values)
        for text, field, _, _ in Formatter().parse(message.template):
            if field is None:
                parts.append({"text": text})
            elif value := self.parts(message.values[int(field)] if field else next(values)):
                parts += [{"text": text}, *value]
            else:  # the space before an item goes with it
                parts.append({"text": text.removesuffix(" ")})
        return [part for part in parts if part["text"]]


def _names_a_list(option: Option) -> bool:
    """Every page can follow this, because it is shown as a link."""
    return option.name == "db" and bool(option.value)
