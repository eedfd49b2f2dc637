import pytest

from tests.editions.forms import phone_with


@pytest.fixture
def member(group, settings):
    settings.PUBLIC_URL = "http://testserver"
    return phone_with(group, "invitation")


@pytest.fixture
def shelf(group):
    return f"/g/{group.id}/editions/"
