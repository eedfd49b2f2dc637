"""What the builder calls each setting of a pad, and the sections that it puts them in."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.engine.i18n import _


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
    "categories": _("Categories"),
    "rounds": _("Rounds"),
    "tally": _("Tally"),
    "total": _("One total"),
    "winner": _("Winner only"),
}
ROW_KINDS = {
    "number": _("Points, as entered"),
    "count": _("A count times a value"),
    "lookup": _("A look-up: 1, 3, 6, 10…"),
    "tick": _("A tick"),
    "majority": _("A majority award"),
    "choice": _("A choice from a list"),
    "formula": _("A formula over other rows"),
}
TIE_RULES = {
    "pool": _("Share the awards of the places filled"),
    "split": _("Share the best award"),
    "full": _("Each get the best award"),
}
WINS = {"highest": _("Highest wins"), "lowest": _("Lowest wins")}
SIDES = {"players": _("Each alone"), "teams": _("Teams"), "together": _("Co-op or solo")}

PAD_SECTIONS = {
    "main": {
        "name": Field(_("Which game?")),
        "kind": Field(_("Kind of pad"), widget="select", options=LAYOUTS),
    },
    "length": {
        "rounds": Field(_("Rounds to play"), _("No limit"), is_narrow=True),
        "start": Field(_("Start from"), "0", is_narrow=True),
        "target": Field(_("Target score"), _("None"), is_narrow=True),
        "steps": Field(_("Quick steps, up to four"), "-1 1 5"),
    },
    "winning": {
        "wins": Field(_("Winner"), widget="radio", options=WINS),
        "sides": Field(_("Who plays with whom"), widget="radio", options=SIDES),
    },
    "teams": {
        "teams": Field(_("The teams' names"), _("One a line"), "lines"),
        "moderator": Field(_("Who runs it without playing"), _("Nobody, or the Storyteller, say")),
    },
    "ending": {
        "rounds_formula": Field(_("Rounds, if they depend on the players"), "60 // players", "formula"),
        "ends_when": Field(_("It ends when this is true for anybody"), "a >= 10", "formula"),
    },
    "about": {
        "note": Field(_("A note for the players"), _("Optional")),
        "source": Field(_("Where its scoring comes from"), _("Optional")),
        "aliases": Field(_("The game's other names"), _("One a line"), "lines"),
        "bgg_id": Field(_("Its id at BoardGameGeek"), _("Optional")),
    },
}
ROW_SECTIONS = {
    "main": {
        "label": Field(_("Name"), _("Coins, say")),
        "kind": Field(_("How it scores"), widget="select", options=ROW_KINDS),
        "formula": Field(_("Formula"), "a * b + min(a, b)", "formula"),
        "choices": Field(
            _("Choices"),
            _("One a line"),
            "lines",
            help=_("Add any points or team: “Gold = 3”, “Spy = team 2”."),
        ),
        "role": Field(_("It is each player's role"), widget="checkbox"),
        "points": Field(
            _("Points"),
            _("With spaces between"),
            labels_by_kind={"lookup": _("Points for 1, 2, 3…"), "majority": _("Points for first, second…")},
        ),
        "zero": Field(_("Points for none"), "0", is_narrow=True),
        "worth": Field(
            _("Points"),
            is_narrow=True,
            labels_by_kind={
                "count": _("Points for each"),
                "tick": _("Points for a tick"),
                "lookup": _("Each one more"),
            },
        ),
        "ties": Field(_("Those who tie"), widget="select", options=TIE_RULES),
        "fewest": Field(_("Fewest wins"), widget="checkbox", is_narrow=True),
        "round_down": Field(_("Round down"), widget="checkbox", is_narrow=True),
    },
    "entering": {
        "hint": Field(_("A hint under its name"), _("Optional")),
        "least": Field(_("At least"), _("No limit"), is_narrow=True),
        "most": Field(_("At most"), _("No limit"), is_narrow=True),
        "start": Field(_("Start from"), "0", is_narrow=True),
        "steps": Field(_("Quick steps"), _("The pad's"), is_narrow=True),
        "up_to": Field(_("One key for each number up to"), _("A formula, such as round"), "formula"),
        "fills_to": Field(_("Everybody's figures add up to"), _("A formula, such as round"), "formula"),
        "step": Field(_("Step in the round"), "1", help=_("Everybody fills in step 1, then step 2.")),
        "once": Field(_("Once for the whole game"), widget="checkbox"),
        "optional": Field(_("It can stay empty"), widget="checkbox"),
        "only_with": Field(_("Only with"), widget="select", is_narrow=True),
        "not_with": Field(_("Not with"), widget="select", is_narrow=True),
    },
    "scoring": {
        "thresholds": Field(_("Ranges begin at"), "1 2 3…", help=_("One figure for each of its points.")),
        "fed_by": Field(_("Take its figure from other rows"), _("A formula, such as a + b"), "formula"),
        "points_formula": Field(
            _("Replace its points with"),
            _("A formula"),
            "formula",
            help=_("Here, this row stands for its usual points."),
        ),
        "unscored": Field(_("Leave it out of the total"), widget="checkbox"),
        "shown": Field(_("Show it even so, if calculated"), widget="checkbox"),
    },
}
CHECK_FIELDS = {
    "formula": Field(_("This should be true"), "sum(a) == round", "formula"),
    "message": Field(_("If not, say"), _("The tricks do not add up.")),
}
VARIANT_FIELDS = {"label": Field(_("Name"), _("Seafarers, say"))}
# The labels of a list's first item and of the others, and what choosing no row means.
RANKINGS = {
    "tie_breaks": (_("A tie goes to"), _("And then to"), _("Nobody: it is shared")),
    "ranked_by": (_("Before the total, compare"), _("And then compare"), _("Nothing")),
}

# What can be put in a formula, apart from rows. The caret goes where the "…" is.
FORMULA_PARTS = {
    _("Conditions"): {
        " if … else 0": _("If…, otherwise 0"),
        " == ": _("Is equal to"),
        " != ": _("Is not equal to"),
        " >= ": _("Is at least"),
        " <= ": _("Is at most"),
        " and ": _("And"),
        " or ": _("Or"),
    },
    _("Arithmetic"): {
        "min(…, )": _("The lesser of two"),
        "max(…, )": _("The greater of two"),
        "abs(…)": _("Without its sign"),
        "floor(…)": _("Rounded down"),
        "ceil(…)": _("Rounded up"),
        "round(…)": _("Rounded to the nearest"),
    },
    _("A row"): {"figure(…)": _("What was entered in…"), "empty(…)": _("Whether … is empty")},
    _("All the players"): {
        "players": _("Number of players"),
        "sum(…)": _("Everybody's sum of…"),
        "highest(…)": _("Anybody's highest…"),
        "lowest(…)": _("Anybody's lowest…"),
        "count(…)": _("Number of players with…"),
    },
    _("On a pad of rounds"): {
        "round": _("Round number"),
        "rounds": _("Number of rounds"),
        "total": _("Score so far"),
        "previous(…)": _("Last round's…"),
        "before(…)": _("Earlier rounds' sum of…"),
        "total(…)": _("Sum so far of…"),
    },
}
