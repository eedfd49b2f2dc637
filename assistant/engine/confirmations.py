"""The questions that several games ask before a tap that is probably a slip."""

from dataclasses import replace

from assistant.engine.boards import FINISH, Button, Confirmation
from assistant.engine.errors import Rejection


class Unconfirmed(Rejection):
    """Raised by an entry's `read`. The screen shows the message, with a button that sends the move anyway."""

    status = 409

    def __init__(self, message: str, button: Button) -> None:
        super().__init__("unconfirmed", message)
        self.button = button


def finish_button(unfinished: str = "") -> Button:
    """It asks first if anything is `unfinished`, which is a sentence that says what."""
    if not unfinished:
        return FINISH
    text = f"{unfinished} The game will end for everybody, and be scored as it stands."
    return replace(FINISH, primary=False, confirm=Confirmation("Finish now?", text, "Finish anyway"))


def empty_boxes(count: int) -> str:
    """A sentence for `finish_button`, or nothing if no box is empty."""
    return "" if not count else "1 box is still empty." if count == 1 else f"{count} boxes are still empty."
