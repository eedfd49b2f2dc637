"""Finds the numbered rules that answer a question, with SQLite's full-text search and BM25.

English is matched by Porter stems. Other languages are matched by runs of letters, which need no stemmer, and
find a word inside a German compound or in Japanese, which has no spaces.
"""

import re
import sqlite3
import unicodedata
from contextlib import closing
from typing import Any

from assistant.engine.game import Game, Rule
from assistant.engine.i18n import ENGLISH, join, language, translate

RESULTS = 3
LONGEST_QUESTION = 200
# Words that shape a question, and say nothing about its subject.
STOP_WORDS = re.compile(
    r"a|about|allowed|already|am|an|and|are|at|be|can|could|did|didn|do|does|don|for|get|happens|has|have|how"
    r"|i|if|in|is|it|many|may|me|much|my|of|on|or|our|s|should|t|that|the|there|to|we|what|when|who|will|with"
    r"|you|your"
)
# From a player's word to those that rules use. A game's guide adds its own.
SYNONYMS = {
    "again": "another twice",
    "anytime": "whenever",
    "begin": "start",
    "color": "colour",
    "colors": "colour",
    "finish": "end win",
    "opponent": "rival",
    "people": "players",
    "pick": "choose take",
    "refuse": "must",
    "skip": "miss without",
    "someone": "somebody rival",
    "start": "begin",
    "twice": "once two second",
    "two": "second 2",
}


def search(game: Game[Any], question: str) -> list[Rule]:
    """The best few rules, best first."""
    is_english, question = language() == ENGLISH, question[:LONGEST_QUESTION]
    if not (words := _words(game, question) if is_english else _runs(question)):
        return []
    rules = [(rule, chapter.title) for chapter in game.reference for rule in chapter.rules]
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE rules USING fts5(id, text, chapter, tokenize=porter)")
        rows = [(rule.id, join(" ", (rule.text, rule.reading)), chapter) for rule, chapter in rules]
        if not is_english:
            rows = [(id, " ".join(_runs(text)), " ".join(_runs(chapter))) for id, text, chapter in rows]
        index.executemany("INSERT INTO rules VALUES (?, ?, ?)", rows)
        found = index.execute(
            "SELECT rowid FROM rules(?) ORDER BY bm25(rules, 10, 1, 0.5) LIMIT ?",
            (" OR ".join(f'"{word}"' for word in words), RESULTS),
        )
        return [rules[row - 1][0] for (row,) in found]


def _words(game: Game[Any], question: str) -> list[str]:
    """Only letters and digits are kept, so nothing typed can be read as the syntax of a query."""
    typed = re.findall(r"[^\W_]+", question.lower())
    words = [word for word in typed if not STOP_WORDS.fullmatch(word)]
    synonyms = SYNONYMS | dict(game.guide.synonyms if game.guide else {})
    others = [other for word in words for other in synonyms.get(word, "").split()]
    return list(dict.fromkeys([*words, *others]))


def _runs(text: str) -> list[str]:
    """Every four letters in a row, or every two in a script whose letters are whole syllables or words."""
    runs = []
    for word in re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", translate(text)).casefold()):
        size = 2 if unicodedata.east_asian_width(max(word)) == "W" else 4
        runs += [word[at : at + size] for at in range(max(1, len(word) - size + 1))]
    return runs
