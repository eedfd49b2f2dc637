"""What a game is, and everything that all games share. Pure Python: no Django, no clock, no I/O.

A game imports what its rules need from here, what its screen needs from `ui`, and the rest from `paper`.
"""

from assistant.engine.actions import Action, Event, Events, Move, Seat, filter_legal, passes
from assistant.engine.chance import Seed
from assistant.engine.corrections import NONE, Correctable, Corrections, Count, OneOf, SomeOf
from assistant.engine.edition_forms import EditionValue, ListedComponents
from assistant.engine.editions import (
    Components,
    Document,
    Part,
    house_notice,
    load_house,
    pieces_of,
    read_values,
)
from assistant.engine.errors import Malformed, Refusal
from assistant.engine.game import Chapter, Game, Rule, ScoreField
from assistant.engine.guide import LEARNER, Guide, GuideStep, keys_of
from assistant.engine.options import Choice, Option, Options
from assistant.engine.pads.game import PadGame
from assistant.engine.people import Person
from assistant.engine.ranking import Number, Row, ScoreLine, rank, rank_by
from assistant.engine.serialization import from_json, json_object, to_full_json, to_json
from assistant.engine.tuples import with_item, without
from assistant.engine.turns import ReplyChance, TurnGame, Turns, TurnSeating
from assistant.engine.words import counted, listed, shortened

__all__ = [
    "LEARNER",
    "NONE",
    "Action",
    "Chapter",
    "Choice",
    "Components",
    "Correctable",
    "Corrections",
    "Count",
    "Document",
    "EditionValue",
    "Event",
    "Events",
    "Game",
    "Guide",
    "GuideStep",
    "ListedComponents",
    "Malformed",
    "Move",
    "Number",
    "OneOf",
    "Option",
    "Options",
    "PadGame",
    "Part",
    "Person",
    "Refusal",
    "ReplyChance",
    "Row",
    "Rule",
    "ScoreField",
    "ScoreLine",
    "Seat",
    "Seed",
    "SomeOf",
    "TurnGame",
    "TurnSeating",
    "Turns",
    "counted",
    "filter_legal",
    "from_json",
    "house_notice",
    "json_object",
    "keys_of",
    "listed",
    "load_house",
    "passes",
    "pieces_of",
    "rank",
    "rank_by",
    "read_values",
    "shortened",
    "to_full_json",
    "to_json",
    "with_item",
    "without",
]
