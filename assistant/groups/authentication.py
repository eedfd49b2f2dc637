"""Authenticating a phone by its cookie and an API client by its token, and changing a phone's grants."""

import secrets
from dataclasses import dataclass
from hashlib import sha256

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from assistant.groups import device_cookies
from assistant.groups.access import Permit, Right, Visitor, authorise
from assistant.groups.models import Device, Grant, Group, Link, LinkKind, Token
from assistant.web.database import write_transaction
from assistant.web.htmx import is_htmx
from assistant.web.middleware import View
from assistant.web.prepared_queries import PreparedQuery

A_YEAR = 365 * 24 * 60 * 60

_token = PreparedQuery(lambda hashed: Token.objects.filter(id=hashed).values_list("id", "group"))
_permits = PreparedQuery(
    lambda device: (
        Grant.objects.filter(device=device)
        .order_by("-opened_at")
        .values_list("link__kind", "link__group", "link__table_id", "player")
    )
)


@dataclass
class _DeviceState:
    """The requesting phone's secret and visitor, cached for one request."""

    secret: str = ""
    cookie: str | None = None  # The name of the cookie that holds the secret, or None if it needs a new one.
    visitor: Visitor | None = None


def remember_devices(view: View) -> View:
    """Middleware that sets and renews the device cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        phone = _device_state(request)
        is_new = phone.secret != request.COOKIES.get(phone.cookie or "", "")
        # Also sent with every whole page, so that the year counts from the last visit.
        if is_new or (phone.visitor and phone.visitor.permits and not is_htmx(request)):
            name = phone.cookie or device_cookies.free_name(request)
            response.set_cookie(name, phone.secret, max_age=A_YEAR, httponly=True, samesite="Lax")
        return response

    return middleware


def visitor_of(request: HttpRequest) -> Visitor:
    phone = _device_state(request)
    if phone.visitor is None and phone.secret:
        phone.visitor = _recognise(phone.secret)
    elif phone.visitor is None:
        phone.secret, phone.visitor = _recognise_among(device_cookies.secrets_sent(request))
        phone.cookie = device_cookies.name_holding(request, phone.secret)
    return phone.visitor


def group_for(request: HttpRequest, group_id: str, right: Right) -> Group:
    """The group, if this phone has that right in it. Otherwise raises 403 or 404."""
    authorise(visitor_of(request), right, group_id)
    return get_object_or_404(Group, id=group_id)


def grant_link(request: HttpRequest, link: Link) -> Visitor:
    """Grants this phone what `link` allows. It keeps its player in that group."""
    phone, known = _device_state(request), visitor_of(request)
    if not known.permits:  # A cookie that we did not set is never adopted.
        phone.secret = secrets.token_urlsafe(32)
    with write_transaction():
        if not Link.objects.filter(secret=link.secret).exists():  # It has only just been replaced.
            raise Http404
        device, _ = Device.objects.get_or_create(id=_hashed(phone.secret))
        Grant.objects.update_or_create(
            device=device, link=link, defaults={"player_id": known.player_in(link.group_id)}
        )
    phone.visitor = None
    return visitor_of(request)


def set_device_player(request: HttpRequest, group_id: str, player_id: str | None) -> None:
    """Records which of the group's players uses this phone."""
    with write_transaction():
        Grant.objects.filter(device=visitor_of(request).id, link__group=group_id).update(player=player_id)
    _device_state(request).visitor = None


def revoke_grants(request: HttpRequest, group_id: str) -> None:
    """Removes all of this phone's access to a group."""
    with write_transaction():
        Grant.objects.filter(device=visitor_of(request).id, link__group=group_id).delete()
    _device_state(request).visitor = None


def issue_token(group: Group) -> str:
    return create_token(group)[1]


def create_token(group: Group, name: str = "") -> tuple[Token, str]:
    """Creates an API token. Returns its row, and the secret, of which only a hash is stored."""
    token = f"ts_{secrets.token_urlsafe(32)}"
    with write_transaction():
        return Token.objects.create(id=_hashed(token), group=group, name=name, ending=token[-4:]), token


def visitor_for_token(token: str) -> Visitor | None:
    """The visitor for an API token, which has the rights of its group's host."""
    for token_id, group_id in _token.rows(_hashed(token)):
        return Visitor(token_id, (Permit(LinkKind.HOST, group_id),), is_program=True)
    return None


def visitor_for_device(device_id: str) -> Visitor:
    """For a phone that has already shown its cookie, with the permits that it has now."""
    return Visitor(device_id, tuple(Permit(*row) for row in _permits.rows(device_id)))


def _recognise_among(sent: list[str]) -> tuple[str, Visitor]:
    """The first secret that this database knows, and its visitor. The others belong to other servers."""
    if sent and (visitor := _recognise(sent[0])).permits:  # The usual case, in one query.
        return sent[0], visitor
    known = set(
        Device.objects.filter(id__in=[_hashed(secret) for secret in sent]).values_list("id", flat=True)
    )
    secret = next((secret for secret in sent if _hashed(secret) in known), "")
    return secret, _recognise(secret)


def _recognise(secret: str) -> Visitor:
    return visitor_for_device(_hashed(secret)) if secret else Visitor()


def _device_state(request: HttpRequest) -> _DeviceState:
    phone: _DeviceState = request.META.setdefault("tableside.device", _DeviceState())
    return phone


def _hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
