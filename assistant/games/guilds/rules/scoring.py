"""G13: a guild scores the value of the cards in its manifest."""

from assistant.engine import Row, ScoreField, rank
from assistant.engine.i18n import _
from assistant.games.guilds.rules.state import Guild, Phase, Sector

VALUES = range(10_000)
MANIFEST = ScoreField("manifest", _("Manifest"), VALUES)
FIELDS = (MANIFEST,)


def result(sector: Sector) -> tuple[Row, ...]:
    return rank(_row(sector, guild) for guild in sector.guilds)


def _row(sector: Sector, guild: Guild) -> Row:
    """Nobody has a score during play, or a guild that is out would lead with its 0."""
    score, detail, note = None, "", ""
    if sector.phase is Phase.COUNT and (guild.left or sector.fleet(guild.seat)):
        score = sum(guild.manifest)
        detail = " + ".join(map(str, guild.manifest)) if len(guild.manifest) > 1 else ""
    elif sector.phase is Phase.COUNT:
        score, note = 0, _("No ships left")
    return Row(guild.seat, guild.name, score, (MANIFEST.line(score, detail),), note=note)
