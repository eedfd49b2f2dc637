from tests.history.conftest import _known_host, diary, host

__all__ = ["_known_host", "diary", "host"]
