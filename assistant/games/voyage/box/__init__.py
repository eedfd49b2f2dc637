"""A group's own box: the values to be read off it, listed and asked for."""

from collections.abc import Iterator, Sequence
from typing import Any

from assistant.engine.editions import Components, Document, Part, value_at
from assistant.engine.entries import Entry
from assistant.engine.printables import Drawing
from assistant.games.voyage.box import entries
from assistant.games.voyage.edition import BASE, CARDS, DESTINATIONS, HOUSE, Edition, Side, read_edition
from assistant.games.voyage.goods import GOODS
from assistant.games.voyage.screen.cards import face


class VoyageComponents(Components):
    house = HOUSE
    empty: Document = {"sides": {}, "ports": {}}
    options = {"cards": "entered"}

    def check_values(self, document: Document) -> Edition:
        return read_edition(document)

    def parts(self, document: Document) -> list[Part]:
        edition = read_edition(document)
        sides = [part for name, side in edition.sides.items() for part in _side_parts(name, side)]
        letters = Part("cards", "The list of letters", "Cards", " ".join(edition.cards or ()))
        return [*sides, letters, *(_port_part(edition, letter) for letter in (BASE, *CARDS))]

    def entry(self, document: Document, path: str) -> Entry:
        edition = read_edition(document)
        match path.split("."):
            case ["ports", letter]:
                return entries.port(edition.ports.get(letter))
            case ["sides", side, "grid"]:
                return entries.grid(edition.sides[side].known)
            case ["sides", side, "lines"]:
                return entries.lines(edition.sides[side])
            case ["sides", side, "goods"]:
                return entries.starting_goods(edition.sides[side].known.goods)
            case ["sides", side, "tracks", good]:
                return entries.track(edition.sides[side].known.tracks.get(good))
        return entries.letters(edition.cards)

    def sample(self, document: Document, path: str) -> Any:
        match path.split("."):
            case ["ports", letter]:
                return HOUSE["ports"].get(letter, HOUSE["ports"]["B"])
            case ["sides", side, "lines"]:
                cells = set(read_edition(document).sides[side].cells)
                return [line for line in value_at(HOUSE, path) if cells >= set(line["cells"])]
            case ["cards"]:
                return [letter for letter in CARDS if letter in HOUSE["ports"]]
        return super().sample(document, path)

    def outdated(self, document: Document, path: str, value: Any) -> Sequence[str]:
        """Lines are drawn on a grid of one size."""
        if path.endswith(".grid") and entries.is_resized(value_at(document, path), value):
            return [path.removesuffix("grid") + "lines"]
        return ()


def _side_parts(name: str, side: Side) -> Iterator[Part]:
    known, at, chapter = side.known, f"sides.{name}", f"The sheet's {name}"
    grid = f"{side.columns} × {side.rows}, from {side.start} to {side.destination}"
    yield Part(f"{at}.grid", "The map", chapter, grid if known.grid else "")
    if known.grid:
        lines = (
            "; ".join(f"{line.name}: {line.discovery}, then {line.bonus}" for line in side.lines) or "none"
        )
        yield Part(f"{at}.lines", "The list of bonuses", chapter, "" if known.lines is None else lines)
    for good in GOODS:
        track = side.tracks[good]
        stones = "".join(f"; {stone.points} at box {stone.box}" for stone in track.milestones)
        summary = f"{track.length} boxes{stones}" if good in known.tracks else ""
        yield Part(f"{at}.tracks.{good}", f"The {good} track", chapter, summary)
    yield Part(f"{at}.goods", "What you start with", chapter, "" if known.goods is None else str(side.goods))


def _port_part(edition: Edition, letter: str) -> Part:
    title, chapter = f"Port {letter}", "Destinations" if letter in DESTINATIONS else "Ports"
    if not (port := edition.ports.get(letter)):
        is_expected = letter in (BASE, *(edition.cards or CARDS))
        in_box = is_expected or edition.is_inferred
        return Part(
            f"ports.{letter}", title, chapter, is_small=True, in_box=in_box, is_optional=not is_expected
        )
    summary = (
        f"now {port.instant}; visit {port.income}; cost {port.cost}; slot {port.effect}; worth {port.points}"
    )
    return Part(
        f"ports.{letter}",
        title,
        chapter,
        summary,
        Drawing("voyage/card.html", face(letter, port)),
        is_small=True,
    )
