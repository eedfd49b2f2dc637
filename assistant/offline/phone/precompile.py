"""Compiles the rules once on the phone, since compiling is most of the time that they take to start.

The server cannot do it: its Python is seldom the same version as Pyodide's.
"""

import io
import py_compile
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.offline.phone import renderer


def compiled_zips(bundle: memoryview) -> list[bytes]:
    """Python's own zip and the bundle, each with a `.pyc` beside every module that the games load."""
    for slug in renderer.game_slugs():
        renderer.load_game(slug)
    renderer.render("components/avatar.html")
    library = Path(zipfile.__file__).parents[1]
    return [_with_bytecode(library.read_bytes(), library), _with_bytecode(bytes(bundle), renderer.ROOT)]


def _with_bytecode(zipped: bytes, imported_from: Path) -> bytes:
    packed = io.BytesIO(zipped)
    with zipfile.ZipFile(packed, "a") as archive:
        for name in _loaded_from(imported_from):
            archive.writestr(f"{name}c", _compiled(archive.read(name), name))
    return packed.getvalue()


def _loaded_from(folder: Path) -> list[str]:
    files = {Path(getattr(module, "__file__", None) or "") for module in list(sys.modules.values())}
    return sorted(str(it.relative_to(folder)) for it in files if it.suffix == ".py" and folder in it.parents)


def _compiled(source: bytes, name: str) -> bytes:
    """Never checked against its source, which cannot change."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "module.py")
        file.write_bytes(source)
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(file), f"{file}c", name, doraise=True, invalidation_mode=unchecked)
        return Path(f"{file}c").read_bytes()
