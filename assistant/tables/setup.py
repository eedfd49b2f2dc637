"""Starting tables and rematches, and renaming a player at their tables."""

from dataclasses import replace
from typing import Any

from assistant.editions import services as editions
from assistant.editions.models import Edition
from assistant.engine import limits, registry
from assistant.engine.editions import HOUSE, Document
from assistant.engine.errors import Malformed, Refusal
from assistant.engine.game import MODES, Game
from assistant.engine.i18n import _, localize
from assistant.engine.pads.game import is_tracked, ready_made_pads
from assistant.engine.words import comma_list
from assistant.groups.models import Group, Player, new_id
from assistant.groups.services import find_players
from assistant.pads import services as pads
from assistant.plays.services import changed
from assistant.tables import forms, timeline_cache
from assistant.tables.models import Table
from assistant.tables.seating_plan import Seating
from assistant.tables.seats import reseat
from assistant.web.database import write_transaction
from assistant.web.languages import in_english


def start_table(
    group: Group,
    game: object,
    mode: object,
    players: object,
    options: object = None,
    key: object = None,
    *,
    table_id: str = "",
    copy: Document | None = None,
    seating: Seating | None = None,
) -> tuple[Table, bool]:
    """Returns the table, and whether it is new. Repeating a `key` returns the same table.

    The arguments are as the API takes them. If one is Malformed, nothing has been written. A table started
    offline passes its `table_id`. A caller that has already chosen the edition or pad passes it as `copy`.
    """
    table_id = table_id or new_id()
    key = table_id if key is None else _clean_key(key)
    with write_transaction():
        if existing := group.tables.filter(key=key).first():
            return existing, False
        check_room_for_tables(group.tables.count() + 1)
        rules = registry.find(game)
        if mode not in MODES:
            raise Malformed("mode", _("Must be one of: {items}.", items=comma_list(MODES)))
        given = {} if options is None else options
        if copy is None:
            chosen, copy = forms.set_up(rules, mode, given, _lookup(group.id, rules))
        else:
            chosen = forms.options_from(rules, given)
        seating = seating or Seating()
        if starter := ready_made_pads(rules).get(chosen.get("pad", "")):
            # The form offered these in the phone's language. The log and the history keep their English.
            chosen = {**chosen, "name": in_english(chosen["name"], [starter.name])}
            seating = replace(
                seating, roles=tuple(in_english(it, starter.labels.values()) for it in seating.roles)
            )
        table = Table.objects.create(
            id=table_id,
            key=key,
            group=group,
            game=rules.slug,
            rules_version=rules.rules_version,
            mode=mode,
            options=chosen,
            seats=[
                {"name": player.name, "player": player.id} for player in _find_players(group, rules, players)
            ],
            edition=copy,
            **seating.as_json(),
        )
        # This raises if the game cannot start from the set-up, which rolls the table back.
        timeline_cache.timeline_of(table)
    return table, True


def rematch(table: Table, fallback_edition: str = HOUSE) -> Table:
    """Starts the same game for those who stayed. Every phone that asks gets the same new table.

    If `has_lost_edition`, ask the players which `fallback_edition` to use.
    """
    position = timeline_cache.timeline_of(table).position
    game, lookup = position.game, _lookup(table.group_id, position.game)
    everybody = [seat for seat in position.seats if seat.player]  # A merge can leave a seat with nobody.
    stayed = forms.rematch_seats(position, everybody)
    players = [{"id": seat.player} for seat in stayed]
    seating = Seating.for_rematch(position, stayed, in_order=table.has_in_order(stayed))
    with write_transaction():
        options, copy = forms.set_up_rematch(
            game, table.mode, position.options_in_play, table.edition, lookup, fallback_edition
        )
        return start_table(
            table.group,
            game.slug,
            table.mode,
            players,
            options,
            rematch_key(table),
            copy=copy,
            seating=seating,
        )[0]


def rematch_key(table: Table) -> str:
    return f"rematch-{table.id}"


def existing_rematch(table: Table) -> Table | None:
    return Table.objects.filter(group=table.group_id, key=rematch_key(table)).first()


def has_lost_edition(table: Table) -> bool:
    """Whether it was tracked with an edition that has since been deleted."""
    game = registry.find(table.game)
    tracked = is_tracked(game, table.mode, table.options)
    return tracked and forms.lacks_edition(game, table.options, _lookup(table.group_id, game))


def rename_player(player: Player, name: object) -> None:
    """Renames them at their tables too, since a mistyped name is usually noticed during the game."""
    player.name = limits.clean_name(name, "name")
    with write_transaction():
        player.save(update_fields=["name"])
        reseat(player, player)
        changed(player.group_id)


def check_room_for_tables(total: int) -> None:
    if total > limits.TABLES_A_GROUP:
        raise Refusal(
            "too_many",
            _(
                "A group can have at most {tables_a_group} tables. Start another group.",
                tables_a_group=localize(f"{limits.TABLES_A_GROUP:,}"),
            ),
        )


def _clean_key(key: object) -> str:
    key = limits.clean_id(key, "id")
    if "/" in key or not key.strip("."):
        raise Malformed("id", _("Must be usable in an address: no slash, and not only dots."))
    return key


def _find_players(group: Group, game: Game[Any], players: object) -> list[Player]:
    if not isinstance(players, list):
        raise Malformed("players", _("Must be a list of names."))
    forms.check_player_count(game, players)
    return find_players(group.id, players, "players")


def _lookup(group_id: str, game: Game[Any]) -> forms.Lookup:
    return forms.Lookup(
        pad=lambda slug: pads.find(group_id, slug, "options.pad").document,
        edition=lambda key: editions.find(group_id, game, key, "options.edition").document,
    )


def edition_of(table: Table) -> Edition | None:
    """The group's edition from which the table took its copy, unless it is the house's or is gone."""
    found = editions.editions_of(table.group_id, registry.find(table.game))
    return next(
        (one for one in found if table.options["edition"] in (one.key, one.id) and not one.is_house), None
    )
