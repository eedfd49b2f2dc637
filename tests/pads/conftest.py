import pytest

from tests.pages.conftest import _known_host, holder, pad, table

__all__ = ["_known_host", "holder", "pad", "table"]


@pytest.fixture
def host(holder):
    return holder("host")


@pytest.fixture
def shelf(group):
    return f"/g/{group.id}/pads/"
