import os

import pytest

# What a machine without Pango does: WeasyPrint is installed, and fails as it opens the library.
NO_PANGO = """
import cffi

opens = cffi.FFI.dlopen

def dlopen(self, name, *flags):
    if "pango" in name:
        raise OSError(f"cannot load library {name!r}")
    return opens(self, name, *flags)

cffi.FFI.dlopen = dlopen
"""


@pytest.fixture
def without_pango(tmp_path):
    """The environment of such a machine. Deleting `sitecustomize.py` installs Pango."""
    (tmp_path / "sitecustomize.py").write_text(NO_PANGO)
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))}
