from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from assistant.groups.access import Right, authorise
from assistant.groups.models import Group
from assistant.groups.visitors import visitor_of


def group_for(request: HttpRequest, group_id: str, right: Right) -> Group:
    """The group in a page's address, if this phone has that right in it."""
    authorise(visitor_of(request), right, group_id)
    return get_object_or_404(Group, id=group_id)
