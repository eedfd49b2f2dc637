"""Template filters for the pages and pictures that share plays."""

from django.template import Library

from assistant.sharing.bgstats_link import bgstats_url
from assistant.web.icons import icon_files

register = Library()
register.filter("bgstats_url", bgstats_url)


@register.filter
def game_icon_file(slug: str) -> str:
    """The game's icon as a path in static/, or nothing if it has none."""
    return f"icons/game-{slug}.svg" if f"game-{slug}" in icon_files() else ""
