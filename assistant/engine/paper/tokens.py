"""Square game tokens, each an icon over a caption, sized to the label stock."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.engine.errors import Refusal
from assistant.engine.i18n import _, translate
from assistant.engine.paper import Box, Drawing, Labels, PrintOrder, Size, TextBlock, fit_text, text_metrics

SMALLEST, LARGEST = 12, 25.4
DRIFT = 0.6  # A blank margin round a token, since printing and cutting are never exact.


@dataclass(frozen=True)
class Token:
    icons: tuple[str, ...]
    captions: tuple[str, ...]  # The first that fits is used. With none, the picture has all the room.
    kind: str  # Its CSS classes.
    figure: str = ""  # Beside the icons.
    colour: str = "1f2a37"  # Of those icons that have none of their own.


@dataclass(frozen=True)
class TokenFace:
    token: Token
    frame: Box
    icons: tuple[tuple[str, Box], ...]
    writings: tuple[TextBlock, ...]


def side_for(order: PrintOrder, on_plain_paper: float, largest: float = LARGEST) -> float:
    """The length of a token's side on the order's label stock."""
    if order.label and min(order.label.width, order.label.height) < SMALLEST:
        needed = Size(SMALLEST, SMALLEST)
        raise Refusal(
            "does_not_fit",
            "stock: "
            + _(
                "Its labels are {label}, and a token needs {needed} or more.",
                label=order.label,
                needed=needed,
            ),
        )
    return min(largest, *((order.label.width, order.label.height) if order.label else (on_plain_paper,)))


def labels(tokens: Sequence[Token], side: float, notice: str, advice: str) -> Labels:
    drawings = {token: Drawing("printing/items/token.html", face(token, side)) for token in set(tokens)}
    return Labels(tuple(drawings[token] for token in tokens), Size(side, side), notice, advice)


def face(token: Token, side: float) -> TokenFace:
    frame = Box(0, 0, side, side).inset(DRIFT)
    inner = frame.inset(max(side / 30, 0.8 if "heavy" in token.kind else 0.5))
    most = max(2 * text_metrics.SMALLEST_TYPE * text_metrics.LEADING, inner.height * 0.4)
    caption = next((text for text in token.captions if _fits(text, inner.width, most)), "")
    size = max(text_metrics.SMALLEST_TYPE, side / 8)
    lines, size = text_metrics.set_in(caption, inner.width, most, size)
    words = len(lines) * size * text_metrics.LEADING
    writings = [
        TextBlock(Box(inner.left, inner.bottom - words, inner.width, words), lines, size, "bold middle")
    ]
    room = Box(inner.left, inner.top, inner.width, inner.height - words)
    count = len(token.icons) + bool(token.figure)
    icon = min(room.height * 0.92, room.width / count * 0.94, side * 0.55)
    places = room.centred(icon * count, icon).columns(count)
    if token.figure:
        writings.append(fit_text(token.figure, places[-1], icon * 0.86, "bold middle"))
    return TokenFace(token, frame, tuple(zip(token.icons, places, strict=False)), tuple(writings))


def _fits(text: str, width: float, height: float) -> bool:
    """With every word whole."""
    longest = max(map(text_metrics.width_of, translate(text).split()), default=0) * text_metrics.SMALLEST_TYPE
    return longest <= width and text_metrics.height_for([text], width) <= height + 0.001
