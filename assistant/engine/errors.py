"""The ways in which an action can fail. Each message is written for a player."""


class Rejection(Exception):
    """Something was asked that cannot be done, and nothing has changed."""

    status = 400

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Malformed(Rejection):
    """The input does not have the shape asked for."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__("malformed", f"{field}: {problem}" if field else problem)
        self.field = field
        self.problem = problem


class Stale(Rejection):
    """The move answers a decision that the seat no longer faces."""

    status = 409

    def __init__(self) -> None:
        super().__init__("stale", "The game had already moved on, so that tap was not used.")


class Refusal(Rejection):
    """A well-formed action that is not allowed now. `rule` names the game's rule, if one forbids it."""

    status = 422

    def __init__(self, code: str, message: str, rule: str | None = None) -> None:
        super().__init__(code, message)
        self.rule = rule


class NeedsValue(Refusal):
    """Play cannot go on until somebody reads a value off the box, and supplies it with `learn`."""

    def __init__(self, path: str, title: str) -> None:
        super().__init__("needs_value", f"{title} must be entered first, from your box.")
        self.path = path
