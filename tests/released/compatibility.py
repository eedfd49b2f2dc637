"""Says what a program written for an earlier interface would trip over. Additions are no break."""

import inspect
from importlib import import_module
from inspect import Parameter

from tests.released.interface import arguments_of, members_of

BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
ANY_NUMBER = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
PROSE = {"description", "summary", "title", "tags", "examples"}
NAMED_BY_US = {"properties", "responses", "content", "headers"}  # Their keys are never prose or keywords.
UPPER_LIMITS, LOWER_LIMITS = {"maximum", "maxLength", "maxItems"}, {"minimum", "minLength", "minItems"}


def in_module(module, names):
    """Names are looked up as a program would, so an alias for one that has moved will do."""
    found = import_module(module)
    for name, then in names.items():
        first, _, member = name.partition(".")
        value = getattr(found, first, None)
        if not hasattr(found, first) or (member and not _has(value, member)):
            yield f"{name} is gone"
        elif not takes_the_same(then, now := arguments_of(getattr(value, member, None) if member else value)):
            yield f"{name} took {then}, and takes {now}"


def _has(cls, member):
    return hasattr(cls, member) or (inspect.isclass(cls) and member in members_of(cls))


def takes_the_same(then, now):
    """Whether every call that fitted the arguments `then` means the same `now`."""
    if then is None or now is None:
        return then == now
    old, new = (
        list(inspect.signature(eval(f"lambda {it[1:-1]}: 0")).parameters.values()) for it in (then, now)
    )
    successors = [_successor(each, place, new) for place, each in enumerate(old)]
    if None in successors:
        return False
    added = [each for each in new if each not in successors and each.kind not in ANY_NUMBER]
    return all(each.default is not each.empty for each in added) and all(
        was.default in (was.empty, it.default) for was, it in zip(old, successors, strict=True)
    )


def _successor(old, place, new):
    for at, each in enumerate(new):
        if old.kind in ANY_NUMBER:
            fits = each.kind == old.kind and (old.kind == old.VAR_KEYWORD or at == place)
        else:
            by_position = old.kind not in BY_POSITION or (each.kind in BY_POSITION and at == place)
            fits = by_position and (
                old.kind not in BY_NAME or (each.kind in BY_NAME and each.name == old.name)
            )
        if fits:
            return each
    return None


def in_command(then, now):
    for flag, old in then.items():
        if not (new := now.get(flag)):
            yield f"{flag} is gone"
            continue
        yield from (f"{flag}: {it} changed" for it in ("values", "default") if new[it] != old[it])
        if old["repeats"] and not new["repeats"]:
            yield f"{flag} cannot be repeated"
        if new["choices"] and not set(old["choices"] or [None]) <= set(new["choices"]):
            yield f"{flag} has fewer choices"
    for flag, new in now.items():
        if new["required"] and not then.get(flag, {}).get("required"):
            yield f"{flag} is required"


def in_openapi(then, now):
    old, new = _operations(then), _operations(now)
    for name, operation in old.items():
        if name not in new:
            yield f"{name} is gone"
            continue
        for part in operation.keys() - PROSE:
            yield from _in_schema(operation[part], new[name].get(part), f"{name} {part}", part != "responses")
        for part in ("parameters", "requestBody"):
            if _demanded(new[name], part) - _demanded(operation, part):
                yield f"{name} {part}: more is required"


def _operations(document):
    """With references followed, and parameters by name."""

    def expanded(node):
        if isinstance(node, list):
            return [expanded(each) for each in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return expanded(document["components"]["schemas"][node["$ref"].rpartition("/")[2]])
        return {key: expanded(value) for key, value in node.items()}

    return {
        f"{method.upper()} {path}": operation
        | {"parameters": {f"{it['name']} in {it['in']}": it for it in operation.get("parameters", ())}}
        for path, methods in expanded(document["paths"]).items()
        for method, operation in methods.items()
    }


def _demanded(operation, part):
    found = operation["parameters"] if part == "parameters" else {part: operation.get(part, {})}
    return {name for name, each in found.items() if each.get("required")}


def _in_schema(old, new, where, is_sent):
    """What a program sends may be asked less of, and what it gets may promise more."""
    if isinstance(old, list) and isinstance(new, list):
        for each in old:
            if all(any(_in_schema(each, other, where, is_sent)) for other in new):
                yield f"{where}: {each} is gone or changed"
    elif isinstance(old, dict) and isinstance(new, dict):
        has_keywords = where.rpartition(" ")[2] not in NAMED_BY_US
        checked = PROSE | {"required", *UPPER_LIMITS, *LOWER_LIMITS} if has_keywords else set()
        for key in old.keys() - checked:
            yield from _in_schema(old[key], new.get(key), f"{where} {key}", is_sent)
        if has_keywords:
            yield from (f"{where}: {fault}" for fault in _in_constraints(old, new, is_sent))
    elif old != new:
        yield f"{where} was {old}, and is {new}"


def _in_constraints(old, new, is_sent):
    was, now = (set(it["required"]) if isinstance(it.get("required"), list) else set() for it in (old, new))
    if not is_sent:
        yield from (f"{name} may be missing" for name in was - now)
        if isinstance(new.get("type"), list) and new["type"] != old.get("type"):
            yield f"it may be {new['type']}"
        return
    yield from (f"{name} is required" for name in now - was)
    yield from (f"{it} is lower" for it in UPPER_LIMITS & new.keys() if new[it] < old.get(it, float("inf")))
    yield from (f"{it} is higher" for it in LOWER_LIMITS & new.keys() if new[it] > old.get(it, -float("inf")))
    yield from (f"{it} is new" for it in ("enum", "pattern") if it in new and it not in old)
