"""Lists what programs can rely on, in the form in which a release's folder keeps it."""

import argparse
import ast
import dis
import inspect
import pkgutil
import re
from importlib import import_module

from django.urls import URLResolver, get_resolver

import assistant
from assistant import cli

PUBLIC_MODULES = re.compile(
    r"assistant\.(engine(\..+)?|games\.\w+\.(game|rules(\..+)?|edition|bot)|.+\.(models|services)"
    r"|printing\.(tags|imposition)|cli|asgi|settings)"
)
TAG_LIBRARIES = {"screens": "assistant.web.components", "paper": "assistant.printing.tags"}
LITERALS = (type(None), bool, int, float, str)


def python_names():
    """By module, each public name with its arguments, or with None if it is not called."""
    found = pkgutil.walk_packages(assistant.__path__, "assistant.")
    modules = [import_module(each.name) for each in found if PUBLIC_MODULES.fullmatch(each.name)]
    return {module.__name__: dict(_names_in(module)) for module in modules}


def _names_in(module):
    for name in sorted({*_defined_in(module), *getattr(module, "__all__", ())}):
        value = getattr(module, name)
        yield name, arguments_of(value)
        if inspect.isclass(value):
            for member in members_of(value):
                yield f"{name}.{member}", arguments_of(getattr(value, member, None))


def _defined_in(module):
    """What a module only imports is not its own."""
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names = [node.name]
        else:
            stored = (each for each in ast.walk(node) if isinstance(getattr(each, "ctx", None), ast.Store))
            names = [each.id for each in stored if isinstance(each, ast.Name)]
        yield from (name for name in names if not name.startswith("_") and hasattr(module, name))


def members_of(cls):
    """Its own and those that it inherits from our classes, with the attributes that `__init__` sets."""
    names = set()
    for ours in (each for each in cls.__mro__ if each.__module__.startswith("assistant.")):
        names |= {*vars(ours), *inspect.get_annotations(ours)}
        if inspect.isfunction(init := vars(ours).get("__init__")):
            names |= {each.argval for each in dis.get_instructions(init) if each.opname == "STORE_ATTR"}
    return sorted(name for name in names if not name.startswith("_"))


def _is_literal(value):
    return type(value) in LITERALS or type(value).__name__ == "Message"  # Which equals its English.


def arguments_of(value):
    """Such as `(seat, *, name='')`. A default that is not a plain literal is written as `Ellipsis`."""
    target = value.__init__ if inspect.isclass(value) else inspect.unwrap(value) if callable(value) else None
    if not (inspect.isfunction(target) or inspect.ismethod(target)):
        return None
    parameters = [
        each.replace(
            annotation=each.empty,
            default=each.default if each.default is each.empty or _is_literal(each.default) else ...,
        )
        for each in inspect.signature(target).parameters.values()
    ]
    return str(inspect.Signature(parameters))


def template_tags():
    """Those that a game's templates can use."""
    found = {}
    for where, module in TAG_LIBRARIES.items():
        library = import_module(module).register
        found[where] = {
            f"{kind} {name}": arguments_of(function)
            for kind, functions in (("tag", library.tags), ("filter", library.filters))
            for name, function in sorted(functions.items())
        }
    return found


def commands():
    """By subcommand, each flag, and each argument by its position."""
    [subcommands] = (each for each in cli._parser()._actions if isinstance(each, argparse._SubParsersAction))
    return {name: dict(_flags_of(parser)) for name, parser in subcommands.choices.items()}


def _flags_of(parser):
    positional = [action for action in parser._actions if not action.option_strings]
    for action in parser._actions:
        described = {
            "values": action.nargs,
            "repeats": isinstance(action, argparse._AppendAction),
            "required": action.required,
            "default": action.default,
            "choices": action.choices and list(action.choices),
        }
        for name in action.option_strings or [f"argument {positional.index(action) + 1}"]:
            yield name, described


def routes(patterns=None, prefix="/"):
    """With `*` for each part that varies, since what a view calls it is no part of the address."""
    found = set()
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + re.sub(r"<[\w:]+>", "*", str(each.pattern))
        if isinstance(each, URLResolver):
            found.update(routes(each.url_patterns, route))
        elif choice := re.fullmatch(r"(.*)\^(.*)\((.*)\)\$", route):
            found.update(choice[1] + choice[2] + ending for ending in choice[3].split("|"))
        else:
            found.add(route)
    return sorted(found)
