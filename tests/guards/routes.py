"""Every route, who may use it, and what they get. A route that is missing here fails test_routes.py."""

from typing import NamedTuple

HOST = {"host"}
MEMBERS = HOST | {"invitation"}
SCORERS = MEMBERS | {"sheet"}
PLAYERS = MEMBERS | {"guest"}
WATCHERS = PLAYERS | {"watch", "screen"}
TOKEN = {"token"}
OUTSIDERS = {"stranger", "neighbour", "neighbour's token"}
ANYBODY = WATCHERS | SCORERS | TOKEN | OUTSIDERS | {"next table's guest"}


class Row(NamedTuple):
    allowed: set[str]
    request: str
    status: int = 200  # A 400 or 422 shows that the request got past the door.
    body: dict | None = None


GROUP, TABLE, API = "/g/{group}", "/t/{table}", "/api/v1/groups/{group}"
PLAY, API_TABLE = GROUP + "/plays/{play}", "/api/v1/tables/{table_key}"
TAP = {"id": "9", "action": '{{"type": "pass", "seat": 1}}'}

ROWS = [
    # With no group
    Row(ANYBODY, "GET /healthz"),
    Row(ANYBODY, "GET /", 0),  # 0 is a page for some, and a redirect to their own group for others.
    Row(ANYBODY, "GET /games"),
    Row(ANYBODY, "GET /new/voyage"),
    Row(ANYBODY, "POST /new/scorepad", 302, {"name": "Cy"}),
    Row(ANYBODY, "GET /go/history", 302),
    Row(ANYBODY, "GET /join"),
    Row(ANYBODY, "POST /join", 400, {"code": "0"}),
    Row(ANYBODY, "GET /j/unknown", 404),
    Row(ANYBODY, "GET /rules/voyage"),
    Row(ANYBODY, "GET /manifest.webmanifest"),
    Row(ANYBODY, "GET /import"),
    Row(ANYBODY, "POST /import", 400),
    Row(ANYBODY, "GET /pads/"),
    Row(ANYBODY, "GET /pads/new"),
    Row(ANYBODY, "POST /pads/preview"),
    Row(ANYBODY, "GET /pads/azul/"),
    Row(ANYBODY, "GET /pads/azul/edit"),
    Row(ANYBODY, "GET /pads/azul/export"),
    Row(ANYBODY, "POST /pads/azul/delete", 422),
    Row(ANYBODY, "GET /pads/{pad}/export", 404),
    Row(ANYBODY, "GET /service-worker.js"),
    Row(ANYBODY, "GET /offline"),
    Row(ANYBODY, "GET /offline/away"),
    Row(ANYBODY, "GET /offline/wanted?rules"),
    Row(ANYBODY, "GET /offline/table/voyage"),
    Row(ANYBODY, "GET /offline/pack"),
    Row(ANYBODY, "GET /offline/files/none/secret-key", 404),
    Row(ANYBODY, "GET /offline/worker.js"),
    Row(ANYBODY, "GET /api/docs"),
    # A table
    Row(WATCHERS, f"GET {TABLE}/"),
    Row(WATCHERS, f"GET {TABLE}/log"),
    Row(WATCHERS, f"GET {TABLE}/events"),
    Row(WATCHERS, f"GET {TABLE}/tools"),
    Row(PLAYERS, f"GET {TABLE}/invite"),
    Row(PLAYERS, f"GET {TABLE}/players"),
    Row(PLAYERS, f"GET {TABLE}/newcomer"),
    Row(PLAYERS, f"GET {TABLE}/details?seat=1"),
    Row(PLAYERS, f"GET {TABLE}/move?seat=1&type=none", 404),
    Row(PLAYERS, f"POST {TABLE}/act", 303, TAP),
    Row(PLAYERS, f"POST {TABLE}/sit", 302, {"me": "1"}),
    Row(PLAYERS, f"POST {TABLE}/rematch", 302),
    Row(PLAYERS, f"GET {TABLE}/rematch", 302),
    Row(PLAYERS, f"GET {TABLE}/sit?me=1"),
    Row(WATCHERS, f"POST {TABLE}/next", 302),
    Row(PLAYERS, f"GET {TABLE}/correct?seat=1&field=gold"),
    Row(PLAYERS, f"GET {TABLE}/box"),
    Row(PLAYERS, f"GET {TABLE}/learn?path=ports.B"),
    Row(PLAYERS, f"GET {TABLE}/records"),
    Row(MEMBERS, f"POST {TABLE}/keep", 302),
    Row(HOST, f"GET {TABLE}/links/guest/replace?done"),
    Row(HOST, f"POST {TABLE}/links/all/replace", 302),
    Row(MEMBERS, f"POST {TABLE}/start", 200, {"group": "{group}", "set_up": "{{}}"}),
    # A group
    Row(MEMBERS, f"GET {GROUP}/"),
    Row(SCORERS, f"GET {GROUP}/games"),
    Row(SCORERS, f"GET {GROUP}/new/voyage"),
    Row(SCORERS, f"POST {GROUP}/new/voyage", 302, {"name": "Cy", "mode": "score"}),
    Row(MEMBERS, f"POST {GROUP}/new/voyage", 302, {"name": "Cy", "mode": "track"}),
    Row(MEMBERS, f"GET {GROUP}/me"),
    Row(MEMBERS, f"POST {GROUP}/me", 302, {"name": "Cy"}),
    Row(MEMBERS, f"POST {GROUP}/leave"),
    Row(MEMBERS, f"GET {GROUP}/group"),
    Row(HOST, f"POST {GROUP}/name", 302, {"name": "Mondays"}),
    Row(HOST, f"POST {GROUP}/time-zone", 302, {"zone": "UTC"}),
    Row(HOST, f"POST {GROUP}/token"),
    Row(HOST, f"POST {GROUP}/tokens/{{token}}/replace"),
    Row(HOST, f"POST {GROUP}/tokens/{{token}}/revoke", 302),
    Row(HOST, f"GET {GROUP}/links/host/replace?done"),
    Row(HOST, f"POST {GROUP}/links/all/replace", 302),
    Row(HOST, f"GET {GROUP}/delete"),
    Row(HOST, f"POST {GROUP}/delete", 200, {"confirm": "{name}"}),
    # Editions and pads
    Row(MEMBERS, f"GET {GROUP}/editions/"),
    Row(MEMBERS, f"GET {GROUP}/editions/voyage/{{edition}}/"),
    Row(MEMBERS, f"POST {GROUP}/editions/voyage/{{edition}}/", 302, {"name": "Box"}),
    Row(MEMBERS, f"GET {GROUP}/editions/voyage/{{edition}}/value?path=ports.B"),
    Row(MEMBERS, f"GET {GROUP}/editions/voyage/{{edition}}/export"),
    Row(MEMBERS, f"POST {GROUP}/editions/voyage/{{edition}}/copy", 302),
    Row(HOST, f"POST {GROUP}/editions/voyage/{{edition}}/delete", 302),
    Row(MEMBERS, f"GET {GROUP}/pads/"),
    Row(MEMBERS, f"POST {GROUP}/pads/new", 302, {"do": "add"}),
    Row(MEMBERS, f"POST {GROUP}/pads/preview"),
    Row(MEMBERS, f"GET {GROUP}/pads/{{pad}}/"),
    Row(MEMBERS, f"GET {GROUP}/pads/{{pad}}/edit"),
    Row(MEMBERS, f"GET {GROUP}/pads/{{pad}}/export"),
    Row(HOST, f"POST {GROUP}/pads/{{pad}}/delete", 302),
    # History
    Row(MEMBERS, f"GET {GROUP}/history"),
    Row(MEMBERS, f"GET {GROUP}/history/report.pdf?paper=none", 400),
    Row(MEMBERS, f"GET {GROUP}/plays"),
    Row(HOST, f"GET {GROUP}/plays?deleted=1"),
    Row(MEMBERS, f"POST {GROUP}/plays/new", 302, {"game": "Go", "who.1": "guest"}),
    Row(MEMBERS, f"GET {PLAY}"),
    Row(MEMBERS, f"GET {PLAY}/edit"),
    Row(MEMBERS, f"GET {PLAY}/log"),
    Row(MEMBERS, f"GET {PLAY}/replay"),
    Row(MEMBERS, f"GET {PLAY}/replay/0/1/details"),
    Row(MEMBERS, f"POST {PLAY}/ignore", 302),
    Row(MEMBERS, f"POST {PLAY}/count", 302),
    Row(HOST, f"POST {PLAY}/delete", 302),
    Row(HOST, f"POST {PLAY}/restore", 302),
    Row(MEMBERS, f"GET {GROUP}/roster"),
    Row(MEMBERS, f"GET {GROUP}/players/{{player}}"),
    Row(HOST, f"POST {GROUP}/players/{{player}}/name", 302, {"name": "Anna"}),
    Row(HOST, f"POST {GROUP}/players/{{player}}/edit", 302, {"name": "Anna"}),
    Row(HOST, f"POST {GROUP}/players/{{player}}/merge", 400),
    Row(MEMBERS, f"GET {GROUP}/games/{{title}}"),
    Row(HOST, f"POST {GROUP}/games/{{title}}/edit", 302, {"name": "Tiles"}),
    Row(HOST, f"POST {GROUP}/games/{{title}}/merge", 400),
    Row(MEMBERS, f"GET {GROUP}/transfer"),
    Row(MEMBERS, f"POST {GROUP}/transfer", 400),
    Row(HOST, f"POST {GROUP}/transfer/{{import_id}}/undo", 302),
    Row(HOST, f"GET {GROUP}/transfer/{{import_id}}/undo"),
    Row(HOST, f"POST {GROUP}/transfer/{{import_id}}/restore", 302),
    Row(MEMBERS, f"GET {GROUP}/export/json"),
    # Printing. No copies are asked for, which spares making the PDF.
    Row(ANYBODY, "GET /print/"),
    Row(ANYBODY, "GET /print/voyage"),
    Row(ANYBODY, "GET /print/progress/ticket"),
    Row(ANYBODY, "POST /print/voyage/link", 302),
    Row(MEMBERS, "GET /print/?group={group}"),
    Row(MEMBERS, "GET /print/voyage?group={group}&edition={edition}"),
    Row(MEMBERS, "GET /print/scorepad?group={group}&pad={pad}"),
    Row(MEMBERS, "GET /print/group?group={group}"),
    Row(MEMBERS, "GET /print/group/preview?group={group}", 400),
    Row(MEMBERS, "GET /print/group/tent.pdf?group={group}&copies=0", 400),
    Row(MEMBERS, "GET /print/group/tent.png?group={group}&copies=0", 400),
    Row(PLAYERS, f"GET {TABLE}/print"),
    Row(PLAYERS, "GET /print/table/sheet.pdf?table={table}&copies=0", 400),
    # Printed sheets. A photo belongs to the phone that sent it, so nobody finds this one.
    Row(SCORERS, f"GET {GROUP}/sheets/{{sheet}}"),
    Row(SCORERS, f"POST {GROUP}/sheets/{{sheet}}", 302, {"name.1": "Cy"}),
    Row(SCORERS, f"GET {GROUP}/scans"),
    Row(SCORERS, f"POST {GROUP}/scans", 400),
    Row(SCORERS, f"POST {GROUP}/scans/none", 404),
    Row(SCORERS, f"GET {GROUP}/scans/none/photo", 404),
    Row(SCORERS, f"POST {GROUP}/scans/none/discard", 302),
    # The API
    Row(ANYBODY, "GET /api/v1/schema"),
    Row(ANYBODY, "GET /api/v1/games"),
    Row(ANYBODY, "POST /api/v1/groups", 201, {"name": "Club"}),
    Row(TOKEN, f"GET {API}"),
    Row(TOKEN, f"PATCH {API}", 200, {"name": "Mondays"}),
    Row(TOKEN, f"DELETE {API}?confirm={{name}}"),
    Row(TOKEN, f"GET {API}/links"),
    Row(TOKEN, f"POST {API}/links/all/replace"),
    Row(TOKEN, f"GET {API}/tokens"),
    Row(TOKEN, f"POST {API}/tokens", 201),
    Row(TOKEN, f"DELETE {API}/tokens/{{token}}"),
    Row(TOKEN, f"POST {API}/tokens/{{token}}/replace", 201),
    Row(TOKEN, f"GET {API}/players"),
    Row(TOKEN, f"GET {API}/players/{{player}}"),
    Row(TOKEN, f"PATCH {API}/players/{{player}}", 200, {"name": "Anna"}),
    Row(TOKEN, f"GET {API}/players/{{player}}/merge", 400),
    Row(TOKEN, f"POST {API}/players/{{player}}/merge", 400),
    Row(TOKEN, f"GET {API}/titles"),
    Row(TOKEN, f"GET {API}/titles/{{title}}"),
    Row(TOKEN, f"PATCH {API}/titles/{{title}}", 200, {"name": "Tiles"}),
    Row(TOKEN, f"GET {API}/titles/{{title}}/merge", 400),
    Row(TOKEN, f"POST {API}/titles/{{title}}/merge", 400),
    Row(TOKEN, f"GET {API}/plays"),
    Row(TOKEN, f"POST {API}/plays", 400),
    Row(TOKEN, f"GET {API}/plays/{{play}}"),
    Row(TOKEN, f"PATCH {API}/plays/{{play}}", 200, {"notes": "Close"}),
    Row(TOKEN, f"DELETE {API}/plays/{{play}}"),
    Row(TOKEN, f"POST {API}/plays/{{play}}/restore"),
    Row(TOKEN, f"GET {API}/standings"),
    Row(TOKEN, f"GET {API}/editions"),
    Row(TOKEN, f"POST {API}/editions", 400),
    Row(TOKEN, f"GET {API}/editions/voyage/{{edition}}"),
    Row(TOKEN, f"GET {API}/pads"),
    Row(TOKEN, f"POST {API}/pads", 400),
    Row(TOKEN, f"GET {API}/pads/{{pad}}"),
    Row(TOKEN, f"GET {API}/imports"),
    Row(TOKEN, f"POST {API}/imports", 400),
    Row(TOKEN, f"POST {API}/imports/{{import_id}}/undo"),
    Row(TOKEN, f"GET {API}/imports/{{import_id}}/undo"),
    Row(TOKEN, f"POST {API}/imports/{{import_id}}/restore"),
    Row(TOKEN, f"GET {API}/export"),
    Row(TOKEN, f"GET {API}/scans"),
    Row(TOKEN, f"POST {API}/scans", 400),
    Row(TOKEN, f"GET {API}/prints"),
    Row(TOKEN, f"GET {API}/prints/voyage/sheet?copies=0", 400),
    Row(TOKEN, f"GET {API}/print-progress/ticket"),
    Row(TOKEN, f"GET {API}/tables"),
    Row(TOKEN, f"POST {API}/tables", 400),
    Row(TOKEN, f"GET {API_TABLE}"),
    Row(TOKEN, f"GET {API_TABLE}/links"),
    Row(TOKEN, f"POST {API_TABLE}/links/all/replace"),
    Row(TOKEN, f"GET {API_TABLE}/moves?seat=1"),
    Row(TOKEN, f"GET {API_TABLE}/actions"),
    Row(TOKEN, f"POST {API_TABLE}/actions", 201, {"id": "9", "type": "abandon"}),
    Row(TOKEN, f"GET {API_TABLE}/events"),
    Row(TOKEN, f"GET {API_TABLE}/prints/sheet?copies=0", 400),
]

# Time. Once a table's evening is over, its guests get a 403 for these.
REMATCH = {f"GET {TABLE}/rematch", f"POST {TABLE}/rematch"}
# If it has also ended, they get a 403 for all that only players may do, except these.
LOOKING = {f"GET {TABLE}/records", f"GET {TABLE}/print", "GET /print/table/sheet.pdf?table={table}&copies=0"}
# The rows that ask something else of a table that has ended.
ONCE_ENDED = {
    row.request: row
    for row in (
        Row(PLAYERS, f"POST {TABLE}/act", 303, {"id": "9", "action": '{{"type": "reopen"}}'}),
        Row(TOKEN, f"POST {API_TABLE}/actions", 201, {"id": "9", "type": "reopen"}),
    )
}
