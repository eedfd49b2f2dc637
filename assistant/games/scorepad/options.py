"""What can be chosen when a pad is set up. A ready-made or saved pad gives its own defaults."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from assistant.engine import Choice, Malformed, Option, Options, limits
from assistant.engine.i18n import _
from assistant.engine.pads.pad import Layout, Pad, SideKind, Wins
from assistant.engine.sums import as_json, read_figure
from assistant.engine.words import comma_list


@dataclass(frozen=True)
class PadOption(Option):
    """Besides its choices, the slug of any pad that the group has saved."""

    def read(self, value: object) -> str:
        return limits.clean_id(value, "options.pad")


@dataclass(frozen=True)
class NumberOption(Option):
    """Empty for none."""

    allowed: range | None = None

    def read(self, value: object) -> str | float:
        if value == "":
            return ""
        field = f"options.{self.name}"
        number = as_json(read_figure(value, field).value) or 0
        if self.allowed and not (isinstance(number, int) and number in self.allowed):
            raise Malformed(
                field,
                _(
                    "Must be a whole number from {first} to {last}.",
                    first=self.allowed[0],
                    last=self.allowed[-1],
                ),
            )
        return number


@dataclass(frozen=True)
class VariantsOption(Option):
    """The ids of the pad's variants that are switched on, as a list or with spaces between them."""

    def read(self, value: object) -> str:
        ids = value.split() if isinstance(value, str) else value
        if not isinstance(ids, list) or len(ids) > limits.PAD_ROWS:
            raise Malformed("options.variants", _("Must be a list of the ids of the pad's variants."))
        return " ".join(limits.clean_id(each, "options.variants") for each in ids)


PLAIN_PADS = (
    Choice(Layout.TOTAL.value, _("Final scores")),
    Choice(Layout.TALLY.value, _("Running tally")),
    Choice(Layout.ROUNDS.value, _("Rounds")),
    Choice(Layout.WINNER.value, _("Winner only")),
)
WINS = (Choice(Wins.HIGHEST.value, _("Highest wins")), Choice(Wins.LOWEST.value, _("Lowest wins")))
SIDES = (
    Choice(SideKind.PLAYERS.value, _("Each alone")),
    Choice(SideKind.TEAMS.value, _("Teams")),
    Choice(SideKind.TOGETHER.value, _("Co-op or solo")),
)


def offered(ready_made: Iterable[Choice]) -> tuple[Option, ...]:
    return (
        Option("name", _("Which game?"), ""),
        PadOption("pad", _("Pad"), Layout.TOTAL.value, (*PLAIN_PADS, *ready_made)),
        Option("wins", _("Winner"), Wins.HIGHEST.value, WINS),
        Option("sides", _("Who plays with whom?"), SideKind.PLAYERS.value, SIDES),
        NumberOption("rounds", _("Rounds to play"), "", allowed=range(1, limits.ROUNDS + 1)),
        NumberOption("target", _("Target score"), ""),
        VariantsOption("variants", _("Options and expansions"), "", rare=True),
        Option.one_of(
            "ask_before_ending", _("A doubtful ending"), {True: _("Ask"), False: _("End")}, rare=True
        ),
    )


# Tables stored before an option existed do not have it.


def side_kind(options: Options) -> SideKind:
    return SideKind(options.get("sides", SideKind.PLAYERS))


def target(options: Options) -> Decimal | None:
    return None if options.get("target", "") == "" else read_figure(options["target"], "options.target").value


def lowest_wins(options: Options) -> bool:
    return bool(options["wins"] == Wins.LOWEST)


def asks_before_ending(options: Options) -> bool:
    return bool(options.get("ask_before_ending"))


def variants(options: Options, pad: Pad) -> frozenset[str]:
    chosen, known = frozenset(options.get("variants", "").split()), [variant.id for variant in pad.variants]
    if not chosen <= set(known):
        raise Malformed("options.variants", _("This pad has: {items}.", items=comma_list(known) or _("none")))
    return chosen
