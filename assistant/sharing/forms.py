"""The query strings that choose an evening or a year."""

import datetime

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.plays.validators import read_date
from assistant.web.forms import Form, TextField

YEARS = range(datetime.MINYEAR + 1, datetime.MAXYEAR)  # Every day in these has a day before and after it.


class EveningForm(Form):
    date = TextField()

    def clean_date(self) -> datetime.date | None:
        if not (text := self.cleaned_data["date"]):
            return None
        with self.catching_rejections():
            if (date := read_date(text, "date")).year not in YEARS:
                raise Malformed("date", _("There was no such evening."))
            return date
        return None


class YearForm(Form):
    year = TextField()
    player = TextField()

    def clean_year(self) -> int | None:
        if not (text := self.cleaned_data["year"]):
            return None
        with self.catching_rejections():
            if not (len(text) <= 4 and text.isascii() and text.isdecimal() and int(text)):
                raise Malformed("year", _("Must be a year, written like 2024."))
            return int(text)
        return None
