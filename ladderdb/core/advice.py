"""Phrases of advice that stand for an option without naming it."""

from ladderdb.core.messages import Alternatives, Message, Option, Reworded, advice

WIDER_FILTER = Reworded("a wider word filter", Message("a wider choice of {}", Option("min_score")))
ANOTHER_TOPIC = Reworded("another topic", Message("another {}", Option("topic")))
OTHER_STEPS = Reworded("other steps", Message("other {}", Option("steps")))
ANOTHER_LENGTH = Reworded("another length", Message("another number of {}", Option("length")))
WITHOUT_THE_FILTER = Reworded(
    "The word filter is the reason: without it", "Some words are being left out, and with them"
)

FOR_MORE_LADDERS = advice("Try {}.", Alternatives(OTHER_STEPS, ANOTHER_LENGTH, WIDER_FILTER))
