"""A label for each of a group's players: for boxes, bags, cups and shirts."""

from collections.abc import Sequence

from assistant.engine.errors import Refusal
from assistant.engine.i18n import _
from assistant.engine.paper import Box, Drawing, Labels, Printable, PrintOrder, Size
from assistant.engine.people import person
from assistant.printing.marks import Mark, drawing, fitting, text

PLAIN_LABEL = Size(64, 30)


def name_labels(group: str, players: Sequence[str]) -> Printable:
    """Prints the names in the order, or else all the `players`."""

    def draw(order: PrintOrder) -> Labels:
        size, names = order.label or PLAIN_LABEL, order.names or players
        if not names:
            raise Refusal("no_names", "name: " + _("This group has no players yet. Give the names to print."))
        labels = tuple(_label(number, name, group, size) for number, name in enumerate(names, 1))
        return Labels(labels, size, advice=_("For boxes, bags, cups and shirts. Cut along the lines."))

    return Printable("names", _("Name labels"), _("One for each player."), draw, takes_names=True)


def _label(number: int, name: str, group: str, size: Size) -> Drawing:
    """For a long name, the initial and the group's name are dropped. If it still cannot fit, refuses."""
    whole = Box(0, 0, size.width, size.height)
    room = whole.inset(min(3, min(size.width, size.height) / 10))
    if marks := _with_initial(number, name, group, room):
        return drawing(marks)
    if alone := fitting(name, room, 8, "bold centre") or fitting(name, whole.inset(0.5), 8, "bold centre"):
        return drawing([alone])
    raise Refusal(
        "does_not_fit",
        "name: "
        + _("{name} cannot be read on a label of {size}. Choose larger labels.", name=name, size=size),
    )


def _with_initial(number: int, name: str, group: str, room: Box) -> list[Mark]:
    if room.width >= 1.5 * room.height:
        side, align = min(room.height, room.width / 4), ""
        disc = Box(room.left, room.top, side, room.height).centred(side, side)
        rest = Box(disc.right + side / 5, room.top, room.width - 1.2 * side, room.height)
    else:
        side, align = min(room.width, room.height) * 0.42, "centre"
        disc = Box(room.left, room.top, room.width, side).centred(side, side)
        rest = Box(room.left, disc.bottom + 0.5, room.width, room.height - side - 0.5)
    below = 4.5 if group and rest.height >= 15 else 0
    above = Box(rest.left, rest.top, rest.width, rest.height - below)
    if side < 5 or not (
        words := fitting(name, above, min(rest.width / 6.5, rest.height / 2), f"bold {align}")
    ):
        return []
    who = person(number, name)
    marks = [Mark(disc, f"disc colour-{who.colour}"), text(who.initial, disc, side / 2, "initial")]
    if not below:
        return [*marks, words]
    both = rest.centred(rest.width, words.box.height + below)
    name_box = Box(both.left, both.top, both.width, words.box.height)
    group_box = Box(both.left, name_box.bottom, both.width, below)
    return [
        *marks,
        Mark(name_box, words.kind, words.lines, words.size),
        text(group, group_box, 3, f"quiet {align}"),
    ]
