"""Manifests, tapped in card by card: at the end of a tracked game, and in Score only."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.engine import Person, Row, listed
from assistant.engine.edit_actions import Correct
from assistant.engine.i18n import _
from assistant.engine.people import people
from assistant.engine.score_only import Score
from assistant.engine.sums import show
from assistant.engine.ui import (
    FINISH,
    HOME,
    Board,
    Button,
    Confirmation,
    Key,
    KeyRow,
    Panel,
    Prompt,
    Tap,
    Taps,
)
from assistant.engine.ui.score_grid import Cell
from assistant.games.guilds.pieces import BLANK, CARD_VALUES, GEMS, cards_in_words
from assistant.games.guilds.rules.manifest import CloseManifest, EraseCard, ShowCard
from assistant.games.guilds.rules.scoring import MANIFEST
from assistant.games.guilds.rules.state import Guild, Sector

CARD_NAMES = {BLANK: _("other"), **GEMS}
ROW = 7


@dataclass(frozen=True)
class Manifest:
    who: Person
    cards: tuple[int, ...]
    total: int
    progress: str
    is_shown: bool


@dataclass(frozen=True)
class ScoreRow:
    cell: Cell
    terms: str
    leads: bool


def _card_keys(prefix: str, with_tap: Callable[[Key, int], Key]) -> tuple[Key, ...]:
    keys = (
        Key(f"{prefix}-{n}", str(n), note=CARD_NAMES.get(n, ""), style="figure card") for n in CARD_VALUES
    )
    return tuple(map(with_tap, keys, CARD_VALUES))


def manifests(sector: Sector, seat: int | None) -> tuple[Manifest, ...]:
    """The seat's own comes first, so that it is visible without scrolling."""
    return tuple(
        Manifest(
            sector.who(guild.seat),
            guild.manifest if guild.seat in sector.playing else (),
            sum(guild.manifest) if guild.seat in sector.playing else 0,
            _progress(sector, guild),
            guild.seat == seat,
        )
        for guild in sorted(sector.guilds, key=lambda guild: guild.seat != seat)
        if not guild.left
    )


def _progress(sector: Sector, guild: Guild) -> str:
    if guild.seat not in sector.playing:
        return _("No ships left")
    return (
        _("Counted")
        if guild.counted
        else _("{count} of {cards}", count=len(guild.manifest), cards=cards_in_words(guild.cards))
    )


def waiting(sector: Sector) -> Prompt:
    if sector.is_over:
        return Prompt(_("Every manifest is counted."), buttons=(FINISH,))
    return Prompt(
        _("Waiting for {items}.", items=listed([sector.guild(seat).name for seat in sector.uncounted]))
    )


def prompt(sector: Sector, seat: int, taps: Taps) -> Prompt:
    if seat not in sector.playing:
        return waiting(sector)
    if sector.guild(seat).counted:
        recount = Tap.action(Correct.type, seat, field="counted", value="no")
        return replace(
            waiting(sector), controls=[KeyRow((Key("recount", _("Change this manifest"), recount),))]
        )
    keys = _card_keys("card", lambda key, value: replace(key, tap=taps(ShowCard(value)), queues=True))
    done = Button(
        _("That is all"), taps(CloseManifest()), primary=True, confirm=_uncounted(sector.guild(seat))
    )
    erase = Key(
        "erase", _("Erase the last card"), taps(EraseCard()), icon="erase", style="plain", queues=True
    )
    return Prompt(_("Tap each card in your manifest."), "", [KeyRow(keys, ROW), KeyRow((erase,))], [done])


def _uncounted(guild: Guild) -> Confirmation | None:
    if len(guild.manifest) >= guild.cards:
        return None
    text = _(
        "{name} holds {cards}, and has entered {count}. The manifest will be worth {manifest}.",
        name=guild.name,
        cards=cards_in_words(guild.cards),
        count=len(guild.manifest) or _("none"),
        manifest=sum(guild.manifest),
    )
    return Confirmation(_("Stop counting?"), text, _("Score it as it is"))


def score_board(rows: Sequence[Row], grid: Board) -> Board:
    seated = people(tuple(row.name for row in rows))
    entered = tuple(
        ScoreRow(
            Cell(seated[row.seat - 1], MANIFEST, row.typed, show(row.score)),
            row.lines[0].detail.replace("+", " + "),
            row.winner,
        )
        for row in rows
    )
    following = (*rows[1:], None)
    is_complete = all(row.score is not None for row in rows)
    return replace(
        grid,
        template="guilds/score_only.html",
        view=entered,
        subtitle=_("Score only · a house rule"),
        prompt=grid.prompt if is_complete else _("Tap a name, and then its cards."),
        hint="" if is_complete else _("Or tap a box to type the total."),
        controls=tuple(map(_score_panel, rows, following)),
    )


def _score_panel(row: Row, after: Row | None) -> Panel:
    """The browser recalculates each key's sum from its own last tap, which may not have arrived yet."""
    panel, box = f"guild-{row.seat}", f"cell-{row.seat}-{MANIFEST.name}"

    def writing(text: str) -> Tap:
        return Tap.action(Score.type, row.seat, field=MANIFEST.name, value=text or None, seen=row.typed)

    def adding(key: Key, value: int) -> Key:
        text = f"{row.typed}+{value}" if row.typed else str(value)
        return replace(key, tap=writing(text), box=box, term=str(value))

    cards = KeyRow(
        _card_keys(panel, adding), ROW, title=_("Tap each card in {name}'s manifest.", name=row.name)
    )
    erasing = writing(row.typed.rpartition("+")[0])
    erase = Key(f"{panel}-erase", _("Erase"), erasing, icon="erase", box=box, style="plain")
    text, opens = (_("Next guild"), f"guild-{after.seat}") if after else (_("Done"), HOME)
    return Panel(panel, (cards, KeyRow((erase, Key(f"{panel}-next", text, opens=opens, style="primary")))))
