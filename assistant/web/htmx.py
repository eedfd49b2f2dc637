from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


def is_htmx(request: HttpRequest) -> bool:
    """Whether a page that is already open asked, and wants only a fragment."""
    return bool(HtmxDetails(request))
