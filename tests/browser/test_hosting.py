import pytest
from playwright.sync_api import expect

from tests.browser import hosting_tour


@pytest.mark.full
def test_the_hosts_pages_and_the_apis_reference_are_sound(phone, server):
    ana = phone()
    for name in hosting_tour.tour(ana, server):
        assert ana.faults() == [], name
    expect(ana("[role=status]")).to_contain_text("has been deleted")


def test_a_link_is_never_a_referrer_and_a_phone_that_is_put_out_is_told_so(phone, lay):
    table, guest, requests = lay("scorepad", pad="tally"), phone(), []
    guest.page.on("request", lambda request: requests.append(request))
    guest.open(table.now()["url"]).connected()
    referrers = {request.headers.get("referer", "") for request in requests}
    assert len(referrers) > 1
    assert [referrer for referrer in referrers if "/j/" in referrer] == []
    assert table.api(f"/tables/{table.now()['id']}/links/guest/replace", {})[0] == 200
    expect(guest("#offline")).to_contain_text("Scan the table's code again")
