"""A failed allocation is called that, whichever library made it, and never leaves a wrong picture."""

import subprocess
import sys

import numpy as np
import pytest
from image_writers import png
from pictures import showing
from PIL import Image

from shadergraph import save

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It caps the address space, as Linux lets it.")

# Tries with more and more megabytes to spare, in one process, and prints what each try came to.
SQUEEZE = """
import resource, sys
from pathlib import Path
import shadergraph

def work(graph):
    if sys.argv[1] == "export":
        return len(shadergraph.export(graph, "out.frag"))
    return shadergraph.render(graph, (8, 8))[4, 4].tolist()

small, large = map(shadergraph.load, ["small.yaml", "large.yaml"])
if sys.argv[1] == "upload":
    assert not shadergraph.check(large)
for spare in range(16, 1000, 32):
    shadergraph.render(small, (8, 8))
    used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + spare * 2**20, resource.RLIM_INFINITY))
    try:
        print(work(large))
        break
    except shadergraph.ShadergraphError as error:
        print(error)
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY,) * 2)
"""


def outcomes(command, folder):
    done = subprocess.run([sys.executable, "-c", SQUEEZE, command], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def save_images(folder, suffix):
    for name, side in (("small", 8), ("large", 4096)):
        Image.new("RGB", (side, side), "white").save(folder / f"{name}.{suffix}")
        save(showing(f"it: {{type: image, values: {{file: '{folder / name}.{suffix}'}}}}"), folder / f"{name}.yaml")


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp"])
def test_a_render_is_right_or_says_so_and_can_be_tried_again(suffix, tmp_path):
    save_images(tmp_path, suffix)
    *failures, last = outcomes("render", tmp_path)
    assert failures and all("Out of memory" in each for each in failures) and last == "[255, 255, 255, 255]"


def test_an_export_says_so(tmp_path):
    save_images(tmp_path, "png")
    *failures, last = outcomes("export", tmp_path)
    assert failures and all("Out of memory" in each for each in failures) and last == "2"


def test_a_texture_that_the_driver_has_no_room_for_is_not_drawn_blank(tmp_path):
    """The image is read before memory is capped, so only the upload can fail."""
    save_images(tmp_path, "png")
    *failures, last = outcomes("upload", tmp_path)
    assert failures and all("Out of memory" in each for each in failures) and last == "[255, 255, 255, 255]"


def test_the_command_prints_no_library_s_complaints_about_a_deep_image(tmp_path):
    (tmp_path / "a.png").write_bytes(png(np.zeros((2, 2, 3), np.uint16)))
    save(showing(f"it: {{type: image, values: {{file: '{tmp_path / 'a.png'}'}}}}"), tmp_path / "a.yaml")
    done = subprocess.run([sys.executable, "-m", "shadergraph", "check", tmp_path / "a.yaml"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
