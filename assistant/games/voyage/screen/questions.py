"""The keys with which a player copies one value from the box. Most answers take one tap."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from assistant.engine import to_json
from assistant.engine.i18n import _
from assistant.engine.paper import Drawing
from assistant.engine.ui import (
    Key,
    KeyRow,
    Panel,
    Prompt,
    answer_choice,
    answer_key,
    form_key,
    number_row,
    other_number_key,
    question_panel,
)
from assistant.games.voyage.edition import LINE_PIECES, Investment, Track
from assistant.games.voyage.pieces import (
    GOOD_NAMES,
    GOODS,
    NO_EFFECT,
    NOTHING,
    SHORT_WORDS,
    Bundle,
    Effect,
    Special,
)
from assistant.games.voyage.rules.state import Voyage
from assistant.games.voyage.rules.tracks import LONG_TRACK
from assistant.games.voyage.screen.glyphs import picture

KINDS = (*GOODS, "points", "any")
AMOUNTS = (1, 2, 3)
# These fill whole rows of seven keys, with those that follow them.
POINTS, LENGTHS, BOXES_SHOWN = range(13), range(LONG_TRACK, LONG_TRACK + 27), 19

Controls = list[KeyRow | Panel]


def question(voyage: Voyage, seat: int, path: str) -> Prompt | None:
    """None for the map and the list of cards, which need their forms."""
    keys, hint = _Keys(seat, path), _("Copy it from the card.")
    match path.split("."):
        case ["ports", letter, "instant"]:
            return Prompt(_("What is {letter}'s instant income?", letter=letter), hint, keys.effects())
        case ["ports", letter, "income"]:
            return Prompt(_("What is {letter}'s port income?", letter=letter), hint, keys.effects())
        case ["ports", letter, "investment"]:
            return Prompt(
                _("What does investing in {letter} cost?", letter=letter),
                _("Mark each good."),
                keys.investments(),
            )
        case ["ports", letter, "effect"]:
            return Prompt(
                _("What is {letter}'s investment effect?", letter=letter),
                hint,
                keys.effects(has_lasting=True),
            )
        case ["sides", _, "lines", _]:
            return _about_line(voyage, keys)
        case ["sides", _, "tracks", good, piece]:
            return _about_track(voyage.side.tracks[good], good, piece, keys)
        case ["sides", _, "goods"]:
            return Prompt(_("What do you start with?"), _("Mark what a new sheet has circled."), keys.goods())
    return None


def _about_line(voyage: Voyage, keys: "_Keys") -> Prompt:
    line = next(line for line in voyage.side.lines if keys.path in map(line.needs, LINE_PIECES))
    hint = _("Copy it from the sheet.")
    if keys.path == line.needs("discovery"):
        return Prompt(_("What does filling {name} give?", name=line.name), hint, keys.effects())
    return Prompt(
        _("How many points for investing in all of {name}?", name=line.name), hint, keys.numbers(POINTS)
    )


def _about_track(track: Track, good: str, piece: str, keys: "_Keys") -> Prompt:
    if piece == "length":
        return Prompt(
            _("How many boxes has the {good} track?", good=GOOD_NAMES[good]),
            _("Count them on the sheet."),
            keys.numbers(LENGTHS),
        )
    after = track.milestones[-1].box if track.milestones else 0
    if piece.startswith("points"):
        box = next(box for box in range(after, track.length + 1) if track.score_needs(box))
        return Prompt(
            _("How many points does {good} box {box} score?", good=GOOD_NAMES[good], box=box),
            controls=keys.numbers(POINTS),
        )
    text = (
        _("Which {good} box scores next, after box {after}?", good=GOOD_NAMES[good], after=after)
        if after
        else _("Which {good} box scores first?", good=GOOD_NAMES[good])
    )
    boxes = range(after + 1, track.length + 1)[:BOXES_SHOWN]
    return Prompt(text, controls=keys.numbers(boxes, keys.answer(Key("answer-none", _("None")), 0)))


@dataclass(frozen=True)
class _Keys:
    seat: int
    path: str

    def answer(self, key: Key, value: object, choices: str = "") -> Key:
        return answer_key(key, self.seat, self.path, to_json(value), choices)

    def numbers(self, numbers: Iterable[int], *more: Key) -> Controls:
        return [number_row(self.seat, self.path, numbers, *more, other_number_key(self.seat, self.path))]

    def goods(self) -> Controls:
        nothing = self.answer(Key("answer-nothing", _("Nothing"), style="plain"), NOTHING)
        return [_amounts(GOODS, ""), KeyRow((nothing, form_key(self.seat, self.path), self._save()))]

    def investments(self) -> Controls:
        """The points key sends the cost with it."""
        figures = {it: Key(f"answer-{it}", str(it), style="figure") for it in POINTS}
        keys = (self.answer(key, Investment(NOTHING, it), "goods") for it, key in figures.items())
        points = KeyRow((*keys, other_number_key(self.seat, self.path)), 7, title=_("Then tap its points"))
        return [_amounts(KINDS, "cost."), points]

    def effects(self, *, has_lasting: bool = False) -> Controls:
        """One of each icon, and two. Anything else is in a panel."""
        ones, twos = ([Effect(Bundle(**{kind: amount})) for kind in KINDS] for amount in (1, 2))
        plain = (*ones, NO_EFFECT, *twos, Effect(special=Special.SLOT))
        panels = {_("Several"): self._several(), _("Exchange"): self._exchange()}
        openers = [Key(f"open-{text.lower()}", text, opens=panel.name) for text, panel in panels.items()]
        return [
            KeyRow(tuple(self.answer(_drawn("answer", effect), effect) for effect in plain), 7),
            *([self._lasting()] if has_lasting else []),
            KeyRow((*openers, form_key(self.seat, self.path))),
            *panels.values(),
        ]

    def _several(self) -> Panel:
        return replace(
            self._panel("several", _("Mark each good"), _amounts(KINDS, "gain.")), aside=self._save()
        )

    def _exchange(self) -> Panel:
        bundles = [Bundle(**{kind: amount}) for amount in (1, 2) for kind in KINDS]
        paid = tuple(answer_choice(_drawn("pay", it), "exchange", "pay", to_json(it)) for it in bundles)
        gained = tuple(self.answer(_drawn("gain", it), Effect(it), "exchange") for it in bundles)
        return self._panel("exchange", _("You pay"), KeyRow(paid, 6), KeyRow(gained, 6, title=_("You get")))

    def _lasting(self) -> KeyRow:
        effects = {Effect(special=special): words for special, words in SHORT_WORDS.items()}
        return KeyRow(
            tuple(self.answer(replace(_drawn("answer", it), note=effects[it]), it) for it in effects)
        )

    def _panel(self, name: str, title: str, *rows: KeyRow) -> Panel:
        """It is named after the question, so that it is closed when the next one comes."""
        return question_panel(f"{name}-{self.path.replace('.', '-')}", title, *rows)

    def _save(self) -> Key:
        return self.answer(Key("answer-save", _("Save"), style="primary"), NOTHING, "goods")


def _amounts(kinds: tuple[str, ...], at: str) -> KeyRow:
    """A column for each kind, in which one amount can be marked. Petan has two, for larger sums."""
    columns = [(kind, more) for kind in kinds for more in ((0, len(AMOUNTS)) if kind == "petan" else (0,))]
    keys = (
        answer_choice(_drawn("mark", Bundle(**{kind: amount + more})), "goods", at + kind, amount + more)
        for amount in AMOUNTS
        for kind, more in columns
    )
    return KeyRow(tuple(keys), len(columns))


def _drawn(prefix: str, shown: Effect | Bundle) -> Key:
    drawn = picture(shown)
    name = "-".join(glyph.count + glyph.icon for glyph in drawn.glyphs)
    face = Drawing("voyage/picture.html", drawn)
    return Key(f"{prefix}-{name}", picture=face, label=drawn.words.capitalize(), style="figure")
