"""The ways in which an action can fail. Each message is written for a player."""

import re

from assistant.engine.i18n import _, format_lazy, join, message, translate

_PATH = re.compile(r"([a-z][\w-]*(?:\.[\w-]+)*): (.+)", re.DOTALL)
# Fields that have no label on any page. Their errors are clear without the field's name.
_UNLABELLED = {"action", "args", "confirm", "field", "file", "id", "into", "me", "move", "seat", "value"}
_LABELS = {
    "board": _("Board"),
    "code": _("Code"),
    "column": _("Column"),
    "copies": _("Copies"),
    "date": _("Date"),
    "edition": _("Edition"),
    "encoding": _("Encoding"),
    "expansions": _("Expansions"),
    "game": _("Game"),
    "label": _("Label"),
    "location": _("Location"),
    "max_players": _("Max players"),
    "min_players": _("Min players"),
    "minutes": _("Minutes"),
    "name": _("Name"),
    "notes": _("Notes"),
    "offset": _("Offset"),
    "pad": _("Pad"),
    "page": _("Page"),
    "paper": _("Paper"),
    "period": _("Period"),
    "pitch": _("Pitch"),
    "place": _("Place"),
    "player": _("Player"),
    "players": _("Players"),
    "quantity": _("Quantity"),
    "role": _("Role"),
    "rounds": _("Rounds"),
    "score": _("Score"),
    "start": _("Start"),
    "stock": _("Stock"),
    "target": _("Target"),
    "team": _("Team"),
    "time_zone": _("Time zone"),
    "year": _("Year"),
}


def field_label(name: str) -> str:
    """A field that only programs and files have is called by its own name, in English."""
    return _LABELS.get(name) or name.replace("_", " ").capitalize()


def _without_path(text: str) -> str:
    return translate(text).partition(": ")[2]


class Rejection(Exception):
    """The base of all errors for a request that cannot be carried out. Nothing has changed."""

    status = 400

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    @property
    def user_message(self) -> str:
        """For a page. The API and the commands give `message`, which may begin with a field's path."""
        if not (found := _PATH.fullmatch(self.message)):
            return self.message
        path, problem = found.groups()
        name = [name for name in path.split(".") if not name.isdecimal()][-1]
        problem = message(problem, _without_path, self.message)
        return problem if name in _UNLABELLED else format_lazy("{}: {}", field_label(name), problem)


class Malformed(Rejection):
    """The input does not have the shape asked for."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__("malformed", format_lazy("{}: {}", field, problem) if field else problem)
        self.field = field
        self.problem = problem

    @property
    def file_message(self) -> str:
        """For a page that was sent a JSON file. It gives the field's full path, so that it can be fixed."""
        if self.field in ("", "file"):
            return self.problem
        return _(
            "{problem} In the file, look under {path}.",
            problem=self.problem,
            path=join(_(", then "), self.field.split(".")),
        )


class Stale(Rejection):
    """The move answers a decision that the seat no longer faces."""

    status = 409

    def __init__(self) -> None:
        super().__init__("stale", _("The game had already moved on, so that tap was not used."))


class Refusal(Rejection):
    """A well-formed action that is not allowed now. `rule` names the game's rule, if one forbids it."""

    status = 422

    def __init__(self, code: str, message: str, rule: str | None = None) -> None:
        super().__init__(code, message)
        self.rule = rule


class NeedsValue(Refusal):
    """Play cannot go on until somebody reads a value off the box, and supplies it with `learn`."""

    def __init__(self, path: str, title: str) -> None:
        super().__init__("needs_value", _("{title} must be entered first, from your box.", title=title))
        self.path = path
