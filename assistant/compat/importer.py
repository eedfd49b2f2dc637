"""An import hook that serves the old names in `aliases`. Nothing is imported until it is asked for."""

import sys
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, TypeVar

from assistant.compat.aliases import HOOKS, METHODS, MODULES, NAMES

T = TypeVar("T")
PREFIX = "assistant."
MISSING = object()
WITH_OLD_NAMES = {path.rpartition(".")[0] for path in (*NAMES, *METHODS, *HOOKS)}


class MovedModule(ModuleType):
    """A proxy at an old import path. It forwards attribute reads and writes to the new module."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        vars(self)["_replaced"] = defaultdict(list)  # By name, the values that writes have replaced.

    def __getattr__(self, name: str) -> Any:
        path = self.__name__.removeprefix(PREFIX)
        if name == "__all__":
            new = import_module(PREFIX + MODULES[path])
            return [each for each in (*vars(new), *_within(path, NAMES)) if not each.startswith("_")]
        if name.startswith("__"):  # Such as `__path__`, which would make it a second copy of a package.
            raise AttributeError(name)
        return getattr(*_locate(path, name))

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("__") or isinstance(value, MovedModule):  # Set by the import system.
            return super().__setattr__(name, value)
        self._replaced[name].append(getattr(self, name, MISSING))
        return setattr(*_locate(self.__name__.removeprefix(PREFIX), name), value)

    def __delattr__(self, name: str) -> None:
        """Undo the last write. Patching tools end a patch this way when `vars()` did not have the name."""
        home = _locate(self.__name__.removeprefix(PREFIX), name)
        earlier = self._replaced[name].pop() if self._replaced[name] else MISSING
        return delattr(*home) if earlier is MISSING else setattr(*home, earlier)


class GuardedPackage(ModuleType):
    """Importing a module binds its name in its package. An old path must not replace a name in use there."""

    def __setattr__(self, name: str, value: object) -> None:
        if not (isinstance(value, MovedModule) and name in vars(self)):
            super().__setattr__(name, value)


class Importer(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not fullname.startswith(PREFIX):
            return None
        name = fullname.removeprefix(PREFIX)
        if name in MODULES:
            return ModuleSpec(fullname, self, is_package=any(old.startswith(f"{name}.") for old in MODULES))
        spec = PathFinder.find_spec(fullname, path) if name in WITH_OLD_NAMES else None
        if spec and spec.loader:
            spec.loader.exec_module = partial(_run_and_add_old_names, spec.loader.exec_module)  # type: ignore[method-assign]
        return spec

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        package, _, name = spec.name.rpartition(".")
        if type(sys.modules[package]) is ModuleType and name in vars(sys.modules[package]):
            sys.modules[package].__class__ = GuardedPackage
        return MovedModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """A `MovedModule` has no code of its own."""


def install() -> None:
    sys.meta_path.insert(0, Importer())


def _locate(module: str, name: str) -> tuple[ModuleType, str]:
    module, _, name = NAMES.get(f"{module}.{name}", f"{MODULES.get(module, module)}.{name}").rpartition(".")
    return import_module(PREFIX + module), name


def _within(module: str, table: Mapping[str, T]) -> dict[str, T]:
    """The table's entries for names in that module, by name."""
    return {key.rpartition(".")[2]: value for key, value in table.items() if key.rpartition(".")[0] == module}


def _run_and_add_old_names(run: Callable[[ModuleType], None], module: ModuleType) -> None:
    run(module)
    path = module.__name__.removeprefix(PREFIX)

    def find(name: str) -> Any:
        if f"{path}.{name}" not in NAMES:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return getattr(*_locate(path, name))

    vars(module)["__getattr__"] = find
    for name, renamed in _within(path, METHODS).items():
        _keep_old_methods(getattr(module, name), renamed)
    for name, hooks in _within(path, HOOKS).items():
        _keep_moved_hooks(getattr(module, name), hooks)


def _keep_old_methods(base: type, renamed: Mapping[str, str]) -> None:
    """In `base` and every subclass, both names are bound to whichever was defined last."""

    def bind_both(cls: type) -> None:
        for old, new in renamed.items():
            method = next(
                vars(each)[name] for each in cls.__mro__ for name in (new, old) if name in vars(each)
            )
            for name in (old, new):
                if getattr(cls, name, None) is not method:
                    setattr(cls, name, method)

    def init_subclass(cls: type, /, **kwargs: Any) -> None:
        super(base, cls).__init_subclass__(**kwargs)  # type: ignore[arg-type]
        bind_both(cls)

    bind_both(base)
    base.__init_subclass__ = classmethod(init_subclass)  # type: ignore[assignment]


def _keep_moved_hooks(home: type, hooks: Sequence[str]) -> None:
    """A class that overrides one of the hooks counts as a `home`, so the parent gets all of its defaults."""
    (parent,) = home.__bases__
    for name in [name for name in vars(home) if not name.startswith("_")]:
        setattr(parent, name, vars(home)[name])

    def subclass_hook(cls: type, other: type) -> Any:
        # An `__init__` may set a hook on the instance. If it does not, the defaults still apply.
        overrides = (getattr(other, name) is not getattr(parent, name) for name in (*hooks, "__init__"))
        return True if cls is home and parent in other.__mro__ and any(overrides) else NotImplemented

    home.__subclasshook__ = classmethod(subclass_hook)  # type: ignore[assignment,method-assign]
