"""The print page's template context. It offers only the options that affect each item."""

from functools import cache
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.db.models import Count

from assistant.editions.services import editions_of
from assistant.engine import limits
from assistant.engine.editions import house_notice
from assistant.engine.errors import Refusal
from assistant.engine.game import Game
from assistant.engine.i18n import _
from assistant.engine.pads.game import takes_pad
from assistant.engine.paper import SHEET, Labels, Pages, Printable, PrintOrder, Size
from assistant.engine.position import PLAYING
from assistant.groups.models import Group
from assistant.pads import services as pads
from assistant.printing import jobs, offset
from assistant.printing.choices import read_bool, read_int, read_text, several
from assistant.printing.layout.pages import PageGrid
from assistant.printing.print_request import PrintRequest, usual_paper
from assistant.printing.stock import A4, CUSTOM, PAPERS, STOCKS, Stock
from assistant.printing.topics import GROUP, PRINTER, SCORES, TABLE, Topic
from assistant.tables.visits import Visit

HEADINGS = {GROUP: _("Print for {name}"), PRINTER: _("Line up your printer")}
NAMES_SHOWN = 8

_SMALL_LABEL = Size(20, 20)
_LABEL_CHOICES = ("stock", "start", "run_on")


def choices_for(game: Game[Any] | Topic, item: Printable) -> tuple[str, ...]:
    """The options that apply to an item, besides paper, copies, ink-saver and offset."""
    if not isinstance(game, Topic):
        return _game_choices(game, item.name)
    if game.slug == PRINTER:
        return ()
    if game.slug == GROUP:
        return ("name", *_LABEL_CHOICES) if item.takes_names else ("per_page",)
    return ("per_page",) if item.name == SCORES else ("per_page", "seat")


def stocks_for(game: Game[Any] | Topic) -> tuple[Stock, ...]:
    if isinstance(game, Topic):
        return tuple(STOCKS.values()) if game.slug == GROUP else ()
    return jobs.usable_stocks(game)


@cache
def _game_choices(game: Game[Any], name: str) -> tuple[str, ...]:
    """Games do not declare their options, so this draws the item in several ways and compares them."""
    item = game.printables[name]

    def drawn(per_page: int = 1, label: Size | None = None) -> Pages | Labels | None:
        try:
            return item.draw(PrintOrder(game.house_edition(), PageGrid(A4, per_page).area, label))
        except Refusal:
            return None

    usual, halved = drawn(), drawn(per_page=2)
    sticky = isinstance(usual, Labels) and usual.sticky
    # Pieces that are sized to match a score sheet shrink when that sheet does.
    follows_sheet = name != SHEET and halved != usual and "per_page" in _game_choices(game, SHEET)
    offered = {
        "name": item.takes_names or item.for_each_player,
        "link": jobs.is_sheet(item),
        "per_page": halved is not None and (isinstance(usual, Pages) or follows_sheet),
        "stock": sticky or (isinstance(usual, Pages) and drawn(label=_SMALL_LABEL) != usual),
        "start": sticky,
        "run_on": isinstance(usual, Labels),
    }
    return tuple(choice for choice, matters in offered.items() if matters)


def form_context(print_request: PrintRequest) -> dict[str, Any]:
    source, choices, group = print_request.source, print_request.choices, print_request.group
    game = source.game
    items = {item.name: item for item in game.printables.values()}
    takes = {name: choices_for(game, item) for name, item in items.items()}
    names = several(choices, "name")[: limits.PLAYERS]
    players = _players(group)
    shown = [name for at, name in enumerate(players) if at < NAMES_SHOWN or name in names]
    shown += [name for name in names if name not in players]
    context: dict[str, Any] = {
        "slug": print_request.slug,
        "heading": HEADINGS.get(print_request.slug, _("Print {name}")).format(name=game.name),
        "game": game,
        "is_game": not isinstance(game, Topic) or print_request.slug == TABLE,
        "group": group,
        "source": source,
        "items": [(item, " ".join(takes[name])) for name, item in items.items()],
        "item": choices["item"] if choices.get("item") in items else next(iter(items)),
        "offered": {choice for each in takes.values() for choice in each},
        "chosen": {"paper": usual_paper(print_request.request), **print_request.usual_offset.choices}
        | _given(print_request),
        "link": read_bool(choices, "link", default=True),
        "ink_saver": read_bool(choices, "ink_saver"),
        "run_on": read_bool(choices, "run_on"),
        "players": [(name, name in names) for name in shown],
        "more_players": sorted((name for name in players if name not in shown), key=str.casefold),
        "may_create_group": not group and not isinstance(game, Topic) and settings.TAKES_NEW_GROUPS,
        "papers": PAPERS.values(),
        "per_page": jobs.PER_PAGE,
        "stocks": stocks_for(game),
        "custom": CUSTOM,
        "most_copies": jobs.MOST_COPIES,
        "furthest": offset.MAX_OFFSET,
        "house_notice": house_notice(source.document),
    }
    if not isinstance(game, Topic):
        context["editions"] = editions_of(group.id, game) if group else []
        context["pads"] = pads.pads_of(group.id if group else None) if takes_pad(game) else []
    return context | (_table_context(print_request.visit) if print_request.visit else {})


def preview_context(print_request: PrintRequest, item: str) -> dict[str, Any]:
    """Previews the page number in `look`, or the last page if there are now fewer."""
    job = print_request.job(item)
    pages = len(job.run.order)
    page = min(read_int(print_request.choices, "look", limits.LARGEST_NUMBER), pages)
    on_stock = job.stock if isinstance(job.artwork, Labels) and job.artwork.sticky else None
    return {
        "job": job,
        "page": page,
        "pages": pages,
        "picture": print_request.url("print-png", job, page=page),
        "size": jobs.grid_of(job).size,
        "stock": on_stock,
        "places": on_stock.places if on_stock else [],
        "lacks_values": bool(print_request.source.edition and print_request.source.edition.missing),
    }


def _players(group: Group | None) -> list[str]:
    """The active players' names. If there are too many to show at once, the most frequent come first."""
    if not group:
        return []
    players = group.players.filter(retired=False)
    if players.count() > NAMES_SHOWN:
        players = players.alias(played=Count("seats")).order_by("-played", "name")
    return list(players.values_list("name", flat=True))


def _given(print_request: PrintRequest) -> dict[str, str]:
    return {
        name: read_text(print_request.choices, name)
        for name in print_request.choices
        if read_text(print_request.choices, name)
    }


def _table_context(visit: Visit) -> dict[str, Any]:
    """While the game is being played, the seat defaults to the phone's own."""
    position = visit.timeline.position
    blanks = visit.viewer(position).print_path
    seated = urlencode([("name", seat.name) for seat in position.seats if seat.number not in position.left])
    return {
        "table": visit.table,
        "seats": position.seats,
        "own_seat": visit.own_seat(position) if position.status == PLAYING else None,
        "blanks": f"{blanks}{'&' if '?' in blanks else '?'}{seated}",
    }
