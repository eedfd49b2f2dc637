"""What a heading suggests, in the languages that we know. The cells under it have the last word."""

import re
from functools import lru_cache

from assistant.transfer.formats import text_values

OF_A_SEAT = ("player", "score", "place", "team", "winner", "loser", "role")
# These lose to a more specific heading for the same role, as Timestamp does to Date.
VAGUE = frozenset({"day", "timestamp", "when", "name", "title", "id", "round", "session", "result"})

ROUND = frozenset({"round", "hand", "hole", "runde", "ronda", "manche"})
OPPONENT = frozenset({"opponent", "against", "vs", "versus", "gegner", "adversaire", "oponente"})

_HEADINGS = {
    "date": "date|play date|date played|played|played on|played at|when|day|timestamp|datum|fecha|data",
    "game": "game|game name|game title|game played|board game|boardgame|title"
    "|spiel|jeu|juego|gioco|jogo|spel|spil|spill|gra",
    "play": "play id|play|play no|play number|game id|game no|game number|match|match id|session|session id"
    "|id|round|partie|partida|partita|runde",
    "player": "player|player name|name|who|spieler|joueur|jugador|giocatore|jogador|speler|spelare|spiller"
    "|gracz|nom|nombre|nome|naam",
    "id": "player id",
    "players": "players|participants|who played|player count|number of players|no of players|num players"
    "|mitspieler|spieleranzahl|spielerzahl|anzahl spieler|joueurs|nombre de joueurs|jugadores|giocatori"
    "|jogadores|spelers|aantal spelers",
    "score": "score|scores|points|pts|vp|victory points|final score|total score|total points|winning score"
    "|winner score|winner s score|losing score|loser score|loser s score"
    "|punkte|siegpunkte|puntos|puntuación|punti|punteggio|pontos|pontuação"
    "|punten|poäng|poeng|punkty",
    "typed": "score as typed",
    "winner": "winner|winners|winner s|won|win|won by|who won|is winner|result|outcome|resultado"
    "|sieger|gewinner|gagnant|vainqueur|ganador|vincitore|vencedor|winnaar|vinnare|vinder|vinner|zwycięzca",
    "loser": "loser|losers",
    "place": "place|rank|position|placement|platz|platzierung|rang|classement|posición|puesto|posizione"
    "|posição|plaats|miejsce",
    "team": "team|équipe|equipo|squadra|equipe",
    "role": "role|faction|character|corporation|civilization|leader|commander|deck|rolle|fraktion",
    "quantity": "quantity",
    "cooperative": "cooperative|co operative|coop|co op",
    "lowest": "lowest wins",
    "ignored": "ignored",
    "location": "location|where|venue|ort|lieu|lugar|luogo|locatie",
    "minutes": "minutes|mins|duration|duration min|length|play time|playtime|dauer|spieldauer|minuten|durée"
    "|duración|durata|duração|duur",
    "notes": "notes|note|comments|comment|remarks|notiz|notizen|kommentar|bemerkung|bemerkungen|commentaire"
    "|commentaires|remarques|notas|comentarios|observações|opmerking|opmerkingen|uwagi",
    "total": "total|sum|summe|gesamt|totale|totaal|razem",
    "ignore": "no|nr|number|index|unnamed 0|year|month|week|season|rounds|runden|jahr|année|año|rating"
    "|average|difference|diff|margin|time|start time|turns|seat|order|turn order",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split("|")}
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
_NUMBER = re.compile(r"(?<![0-9])([0-9]{1,3})(?![0-9])(?:st|nd|rd|th)?|(?<= )([a-h])\b")
_SCORE = re.compile(r"\b(?:s )?(?:scores?|points|pts|vp|punkte|puntos|punti|pontos|punten)\b")
_SUMMING = re.compile(
    rf"\b(?:{_HEADINGS['total']}|totals|subtotal|summa|suma|totaux|gesamtpunkte|average|avg|mean|median|durchschnitt"
    "|schnitt|mittelwert|moyenne|promedio|media|média|gemiddelde|wins|losses|siege|victoires|victorias"
    "|vittorie|vitórias|best|high|highest|low|lowest|max|min|games|plays|win)\\b"
)
_FILLING = re.compile(r"\b(?:grand|overall|running|of|all|played|won|rate|[0-9]+)\b")
_BESIDE_A_NAME = re.compile(
    r"(?i)(?:(?:['’]s)?[ _.]\(?(?:final|total|score|points|pts|place|rank)\)?)+$"
    r"|^(?:score|points|punkte)[ _:]+"
)


@lru_cache(maxsize=2048)
def plain(cell: str) -> str:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})|(?<=[0-9])(?=[A-Z][a-z])", " ", cell[:200])  # gameDate
    return " ".join(re.sub(r"[!-/:-@\[-`{-~’]", " ", text_values.fold(spaced)).split())


@lru_cache(maxsize=2048)
def role_of(cell: str) -> str:
    """The role of a heading that we know, or of one such as "Score 2", "Player B's score" and "P2"."""
    if role := _ROLES.get(plain(cell)) or _ROLES.get(text_values.fold(cell.partition("(")[0] or cell)):
        return "play" if role == "game" and "#" in cell else role
    if not _NUMBER.search(plain(cell)):
        return "winner" if _ROLES.get(re.sub(" (?:id|name)$", "", plain(cell))) == "winner" else ""
    rest = " ".join(_NUMBER.sub(" ", plain(cell)).split()).removesuffix(" id")
    role = _ROLES.get(re.sub(r"^(?:player|p|team) (?:s )?", "", rest), "") if rest != "p" else "player"
    return role if role in OF_A_SEAT else "score" if role == "total" else ""


def hint_of(cell: str) -> str:
    """The role that a word in a longer heading suggests, as in "Final points" and "Home player"."""
    words = plain(cell).split()
    roles = [_ROLES.get(word, "") for word in (words[-1:] + words[:1])]
    role = role_of(cell) or next((role for role in roles if role in (*OF_A_SEAT, "total")), "")
    return "score" if role == "total" or (not role and _SCORE.search(plain(cell))) else role


def place_in(cell: str) -> int | None:
    """2 for "2nd", "Second place", "Runner-up" and "Platz 2"."""
    words = [word for word in plain(cell).split() if _ROLES.get(word) != "place"]
    if words == ["runner", "up"]:
        return 2
    if len(words) == 1 and words[0] in _ORDINALS:
        return _ORDINALS.index(words[0]) + 1
    found = re.fullmatch(r"([1-9][0-9]?)(st|nd|rd|th|o|er|e|位)?", " ".join(words))
    return int(found[1]) if found and (found[2] or plain(cell) != found[1]) else None


def number_in(cell: str) -> int | None:
    """Which of a row's seats the column is about. A winner's columns come before a loser's."""
    if found := _NUMBER.search(plain(cell)):
        return int(found[1] or ord(found[2]) - ord("a") + 1)
    starts = {"win": 1, "los": 2, "run": 2} | {word[:3]: at for at, word in enumerate(_ORDINALS, 1)}
    return starts.get(plain(cell)[:3])


@lru_cache(maxsize=1024)
def is_total_label(cell: str) -> bool:
    """True for "Total points" and "Games played", but not for "Total Recall"."""
    label = plain(cell)
    rest = _FILLING.sub("", _SCORE.sub("", _SUMMING.sub("", label)))
    return bool(_SUMMING.search(label)) and not rest.strip()


def player_in(cell: str) -> str:
    """Whose results a column holds: Ana's under "Ana" or "Ana's score"."""
    return _BESIDE_A_NAME.sub("", cell[:200]) or cell


def is_about(cell: str, score: str) -> bool:
    """Whether a heading begins with the side that a score's heading names, as Red 1 does with Red score."""
    side = " ".join(_SCORE.sub("", plain(score)).split())
    return plain(cell).startswith(f"{side} ")


def is_statistic(cell: str) -> bool:
    """True for "Ana wins" and "High score". Max and Min are also names, and Best and Low are surnames."""
    is_counted = re.search(
        r"\b(?:total|wins|losses|average|avg|rank|place|year|winning|losing)\b", plain(player_in(cell))
    )
    return bool(is_counted) or (" " in plain(cell) and is_total_label(cell))
