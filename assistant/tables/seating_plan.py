"""Who sits where at a new table, and with which role. Phones run this module offline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.datastructures import MultiValueDict

from assistant.engine import limits
from assistant.engine.actions import Seat
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.position import Position

TYPED = "name:"  # With the name after it, the key of a seat whose player was typed and not ticked.


@dataclass(frozen=True)
class Seating:
    """What a set-up says about its seats, besides who sits in them."""

    roles: tuple[str, ...] = ()  # By seat. Empty if nobody has one.
    in_order: bool = False  # Somebody chose the order.

    @classmethod
    def read(cls, data: Mapping[str, Any], seats: int) -> "Seating":
        """From `roles` and `seats_in_order`, both of which may be missing."""
        roles, in_order = data.get("roles"), data.get("seats_in_order")
        if roles is not None and not (isinstance(roles, list) and len(roles) in (0, seats)):
            raise Malformed("roles", _("Must be a list with one role for each player."))
        if not isinstance(in_order, bool | None):
            raise Malformed("seats_in_order", _("Must be true or false."))
        cleaned = tuple(
            "" if role in ("", None) else limits.clean_name(role, "roles") for role in roles or ()
        )
        return cls(cleaned if any(cleaned) else (), bool(in_order))

    def as_json(self) -> dict[str, Any]:
        return {"roles": list(self.roles), "seats_in_order": self.in_order}

    @classmethod
    def for_rematch(cls, position: Position, seats: Sequence[Seat], *, in_order: bool) -> "Seating":
        """Whoever had a role at set-up keeps the one they ended with. Others may have been dealt theirs."""
        roles = tuple(seat.role and position.result[seat.number - 1].role for seat in seats)
        return cls(roles if any(roles) else (), in_order)


def has_latecomer(seats: Sequence[Seat], began_with: int) -> bool:
    """A latecomer did not choose their seat."""
    return any(seat.number > began_with for seat in seats)


@dataclass(frozen=True)
class FormSeat:
    """A seat on the set-up form."""

    key: str  # A player's id, or a name after `TYPED`.
    player: dict[str, str] | str  # As `find_players` takes it.
    role: str = ""


def seats_in(form: "MultiValueDict[str, Any]") -> list[FormSeat]:
    """Everybody ticked as `player` or typed as `name`.

    The fields `seat` and `role` come in pairs, and put them in order. Anybody with no `seat` sits last.
    """
    roles = dict(zip(form.getlist("seat"), form.getlist("role"), strict=False))
    places = {key: place for place, key in enumerate(form.getlist("seat"))}
    entered = [
        *((player, {"id": player}) for player in form.getlist("player")),
        *((TYPED + name, name) for name in form.getlist("name") if name.strip()),
    ]
    seats = [FormSeat(key, player, roles.get(key, "").strip()) for key, player in entered]
    return sorted(seats, key=lambda seat: places.get(seat.key, len(places)))


def seating_in(form: "MultiValueDict[str, Any]") -> Seating:
    """Without scripts, a newly ticked name has no `seat`, and so its place was not chosen."""
    seats = seats_in(form)
    in_order = "seats_in_order" in form and set(form.getlist("player")) <= set(form.getlist("seat"))
    return Seating.read({"roles": [seat.role for seat in seats], "seats_in_order": in_order}, len(seats))
