"""What the builder calls each setting of a pad, and the sections that it puts them in."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Field:
    label: str
    placeholder: str = ""
    widget: str = "text"  # Or "formula", "lines", "checkbox", "select" or "radio".
    options: Mapping[str, str] = field(default_factory=dict)
    help: str = ""
    is_narrow: bool = False
    labels_by_kind: Mapping[str, str] = field(default_factory=dict)


LAYOUTS = {
    "categories": "Categories",
    "rounds": "Rounds",
    "tally": "Tally",
    "total": "One total",
    "winner": "Winner only",
}
ROW_KINDS = {
    "number": "Points, as entered",
    "count": "A count times a value",
    "lookup": "A look-up: 1, 3, 6, 10…",
    "tick": "A tick",
    "majority": "A majority award",
    "choice": "A choice from a list",
    "formula": "A formula over other rows",
}
TIE_RULES = {
    "pool": "Share the awards of the places filled",
    "split": "Share the best award",
    "full": "Each get the best award",
}
WINS = {"highest": "Highest wins", "lowest": "Lowest wins"}
SIDES = {"players": "Each alone", "teams": "Teams", "together": "Co-op or solo"}

PAD_SECTIONS = {
    "main": {"name": Field("Which game?"), "kind": Field("Kind of pad", widget="select", options=LAYOUTS)},
    "length": {
        "rounds": Field("Rounds to play", "No limit", is_narrow=True),
        "start": Field("Start from", "0", is_narrow=True),
        "target": Field("Target score", "None", is_narrow=True),
        "steps": Field("Quick steps, up to four", "-1 1 5"),
    },
    "winning": {
        "wins": Field("Winner", widget="radio", options=WINS),
        "sides": Field("Who plays with whom", widget="radio", options=SIDES),
    },
    "teams": {
        "teams": Field("The teams' names", "One a line", "lines"),
        "moderator": Field("Who runs it without playing", "Nobody, or the Storyteller, say"),
    },
    "ending": {
        "rounds_formula": Field("Rounds, if they depend on the players", "60 // players", "formula"),
        "ends_when": Field("It ends when this is true for anybody", "a >= 10", "formula"),
    },
    "about": {
        "note": Field("A note for the players", "Optional"),
        "source": Field("Where its scoring comes from", "Optional"),
        "aliases": Field("The game's other names", "One a line", "lines"),
        "bgg_id": Field("Its id at BoardGameGeek", "Optional"),
    },
}
ROW_SECTIONS = {
    "main": {
        "label": Field("Name", "Coins, say"),
        "kind": Field("How it scores", widget="select", options=ROW_KINDS),
        "formula": Field("Formula", "a * b + min(a, b)", "formula"),
        "choices": Field(
            "Choices", "One a line", "lines", help="Add any points or team: “Gold = 3”, “Spy = team 2”."
        ),
        "role": Field("It is each player's role", widget="checkbox"),
        "points": Field(
            "Points",
            "With spaces between",
            labels_by_kind={"lookup": "Points for 1, 2, 3…", "majority": "Points for first, second…"},
        ),
        "zero": Field("Points for none", "0", is_narrow=True),
        "worth": Field(
            "Points",
            is_narrow=True,
            labels_by_kind={
                "count": "Points for each",
                "tick": "Points for a tick",
                "lookup": "Each one more",
            },
        ),
        "ties": Field("Those who tie", widget="select", options=TIE_RULES),
        "fewest": Field("Fewest wins", widget="checkbox", is_narrow=True),
        "round_down": Field("Round down", widget="checkbox", is_narrow=True),
    },
    "entering": {
        "hint": Field("A hint under its name", "Optional"),
        "least": Field("At least", "No limit", is_narrow=True),
        "most": Field("At most", "No limit", is_narrow=True),
        "start": Field("Start from", "0", is_narrow=True),
        "steps": Field("Quick steps", "The pad's", is_narrow=True),
        "up_to": Field("One key for each number up to", "A formula, such as round", "formula"),
        "fills_to": Field("Everybody's figures add up to", "A formula, such as round", "formula"),
        "step": Field("Step in the round", "1", help="Everybody fills in step 1, then step 2."),
        "once": Field("Once for the whole game", widget="checkbox"),
        "optional": Field("It can stay empty", widget="checkbox"),
        "only_with": Field("Only with", widget="select", is_narrow=True),
        "not_with": Field("Not with", widget="select", is_narrow=True),
    },
    "scoring": {
        "thresholds": Field("Ranges begin at", "1 2 3…", help="One figure for each of its points."),
        "fed_by": Field("Take its figure from other rows", "A formula, such as a + b", "formula"),
        "points_formula": Field(
            "Replace its points with",
            "A formula",
            "formula",
            help="Here, this row stands for its usual points.",
        ),
        "unscored": Field("Leave it out of the total", widget="checkbox"),
        "shown": Field("Show it even so, if calculated", widget="checkbox"),
    },
}
CHECK_FIELDS = {
    "formula": Field("This should be true", "sum(a) == round", "formula"),
    "message": Field("If not, say", "The tricks do not add up."),
}
VARIANT_FIELDS = {"label": Field("Name", "Seafarers, say")}
# The labels of a list's first item and of the others, and what choosing no row means.
RANKINGS = {
    "tie_breaks": ("A tie goes to", "And then to", "Nobody: it is shared"),
    "ranked_by": ("Before the total, compare", "And then compare", "Nothing"),
}

# What can be put in a formula, apart from rows. The caret goes where the "…" is.
FORMULA_PARTS = {
    "Conditions": {
        " if … else 0": "If…, otherwise 0",
        " == ": "Is equal to",
        " != ": "Is not equal to",
        " >= ": "Is at least",
        " <= ": "Is at most",
        " and ": "And",
        " or ": "Or",
    },
    "Arithmetic": {
        "min(…, )": "The lesser of two",
        "max(…, )": "The greater of two",
        "abs(…)": "Without its sign",
        "floor(…)": "Rounded down",
        "ceil(…)": "Rounded up",
        "round(…)": "Rounded to the nearest",
    },
    "A row": {"figure(…)": "What was entered in…", "empty(…)": "Whether … is empty"},
    "All the players": {
        "players": "Number of players",
        "sum(…)": "Everybody's sum of…",
        "highest(…)": "Anybody's highest…",
        "lowest(…)": "Anybody's lowest…",
        "count(…)": "Number of players with…",
    },
    "On a pad of rounds": {
        "round": "Round number",
        "rounds": "Number of rounds",
        "total": "Score so far",
        "previous(…)": "Last round's…",
        "before(…)": "Earlier rounds' sum of…",
        "total(…)": "Sum so far of…",
    },
}
