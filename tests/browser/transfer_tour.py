"""Bringing plays in and taking them out, for `make screenshots`."""

from playwright.sync_api import expect

from tests.transfer import files

# Forty columns, of which Rank is the order of turns.
WIDE = "".join(
    f"{start},{','.join(f'Roll {n}' if start[0] == 'D' else str(n % 7) for n in range(34))}\n"
    for start in (
        "Date,Player,Rank,Winner,Score,Guild",
        "2023-05-19,Mira,1,Noé,30,Weavers",
        "2023-05-19,Noé,2,Noé,41,Smiths",
        "2023-05-26,Mira,1,Otto,8,Smiths",
        "2023-05-26,Otto,2,Otto,44,Weavers",
    )
)


def choose(phone, name, text):
    phone("#file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    phone.tap("Preview")


def tour(phone, server):
    phone.open("/").tap("Bring the plays")
    yield "import-first-visit"
    choose(phone, "BGStatsExport.json", files.ODD)
    yield "import-preview"
    phone.tap("Import")
    expect(phone(".done")).to_contain_text("7 plays added")
    yield "import-done"
    choose(phone, "fridays.csv", files.BY_PLAYER.replace("27.5", "lots").replace("2023-05-26,T", "soon,T"))
    yield "import-bad-rows"
    phone.tap("Cancel")
    choose(phone, "golf.csv", "Date,Kit,Mira,Otis\n01/02/2023,71,80,77\n03/02/2023,75,69,\n")
    yield "import-questions"
    phone("#game").fill("Garden Golf")
    phone.page.get_by_label("1 February").check()
    phone("[name^=player-]").first.check()
    phone.tap("Continue")
    phone.page.get_by_text("Read it differently").tap()
    phone("[name=lowest_wins]").check()
    phone(".who").get_by_role("combobox", name="Otis").select_option(label="Otto")
    phone.tap("Preview again")
    expect(phone(".won").first).to_contain_text("Mira 69")
    yield "import-answered"
    phone.tap("Import")
    phone.tap("Undo the import of golf.csv")
    expect(phone(".effects")).to_contain_text("2 plays will be removed")
    yield "import-undo"
    phone.tap("Undo the import")
    expect(phone(".done")).to_contain_text("has been undone")
    yield "import-undone"
    choose(phone, "BGStatsExport.json", files.ODD)
    yield "import-nothing-new"
    phone.tap("Done")
    choose(
        phone, "together.csv", "Date,Game,Mira,Otto\n2023-06-09,Storm Watch,W,W\n2023-06-16,Storm Watch,L,L\n"
    )
    expect(phone("main")).to_contain_text("2 plays, because everybody always wins or loses together")
    yield "import-co-operative"
    phone.tap("Cancel")
    choose(phone, "wide.csv", WIDE)
    yield "import-wide-sheet"
    phone("#column-3").select_option(label="Not read")
    expect(phone("main")).not_to_contain_text("is not in first place")
    phone.page.get_by_text("more columns").tap()
    phone("#column-6").select_option(label="Role or faction")
    expect(phone("main")).to_contain_text("34 more columns")
    expect(phone("#column-6")).to_have_value("#6=role")
    phone("#columns").evaluate("heading => heading.scrollIntoView()")
    yield "import-columns"
    phone("#game").fill("Lantern Row")
    phone.tap("Continue")
    expect(phone(".won").first).to_contain_text("Otto 44")
    phone("#latest").evaluate("heading => heading.scrollIntoView({block: 'center'})")
    yield "import-columns-read"
    phone.tap("Import")
    expect(phone(".done")).to_contain_text("2 plays added")
