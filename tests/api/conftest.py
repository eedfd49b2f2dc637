import pytest

from tests.api.client import Api


@pytest.fixture
def api(db):
    return Api.for_new_group()


@pytest.fixture
def stranger(db):
    return Api()
