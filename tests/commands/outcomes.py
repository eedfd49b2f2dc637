import sqlite3
from contextlib import closing


def complaint(run):
    """A failure is one line on standard error."""
    assert run.returncode == 1, run.stderr
    [line] = run.stderr.splitlines()
    assert line.startswith("tableside: ")
    return line


def sql(database, statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement).fetchall()
