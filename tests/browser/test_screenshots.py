import os
import subprocess
import sys

import pytest
from django.conf import settings
from PIL import Image

from tests.databases import SQLITE


@pytest.mark.slow
@pytest.mark.full
def test_the_command_takes_a_tour_in_light_and_dark(tmp_path):
    command = [sys.executable, "-m", "tests.browser.screenshots", "--into", tmp_path, "score_pads"]
    subprocess.run(command, cwd=settings.ASSETS_DIR, env=os.environ | SQLITE, check=True)
    assert {path.name.split("-")[0] for path in tmp_path.iterdir()} == {"light", "dark"}
    assert {Image.open(path).size for path in tmp_path.iterdir()} == {(720, 1280)}
