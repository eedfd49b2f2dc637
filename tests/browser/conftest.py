import pytest

from tests.browser.phones import Phone, chromium
from tests.browser.proxy import Proxy
from tests.browser.tables import Laid


@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def phone(browser, server):
    """Makes phones. A script error or a breach of the content security policy on one fails the test."""
    made = []

    def new_phone(port=server.port, **options):
        made.append(Phone(browser, port, **options))
        return made[-1]

    yield new_phone
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors] == []


@pytest.fixture
def lay(server):
    """Lays a table through the API."""
    return lambda *args, **options: Laid(server, *args, **options)


@pytest.fixture
def link(browser, server):
    """A connection to the server that a test can cut. Phones reach it by `phone(link.port)`."""
    with Proxy(server.port) as proxy:
        yield proxy
        for context in browser.contexts:  # Or a request that its closing cuts would be logged as an error.
            context.close()
