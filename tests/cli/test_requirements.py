"""Each platform is asked for releases that have wheels there."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
REQUIREMENTS = [*map(Requirement, PROJECT["dependencies"])]


@pytest.mark.parametrize(
    ("platform", "with_wheels", "without"),
    [
        ("win32 AMD64 11 3.14", "av=19.2 glcontext=3.3 moderngl=5.13", ""),
        ("win32 AMD64 2022Server 3.15", "av=19.2 glcontext=3.1", "glcontext=3.3"),
        ("linux x86_64 6.8.0-45-generic 3.14", "av=19.2 PySide6-Essentials=6.12.1", ""),
        ("darwin arm64 23.0.0 3.14", "av=19.2 PySide6-Essentials=6.12.1", ""),
        ("darwin arm64 22.6.0 3.14", "av=15.1 PySide6-Essentials=6.11.3", "av=19.2"),
        ("darwin arm64 20.6.0 3.12", "av=14.1 PySide6-Essentials=6.7.3 moderngl=5.13", "av=19.2"),
        ("darwin x86_64 20.6.0 3.12", "av=19.2 PySide6-Essentials=6.7.3 moderngl=5.12", "moderngl=5.13"),
    ],
)
def test_a_platform_may_have_the_releases_with_wheels_for_it(platform, with_wheels, without):
    keys = ("sys_platform", "platform_machine", "platform_release", "python_version")
    environment = dict(zip(keys, platform.split(), strict=True))
    asked = [each for each in REQUIREMENTS if not each.marker or each.marker.evaluate(environment)]

    def is_allowed(release):
        name, version = release.split("=")
        return all(version in each.specifier for each in asked if each.name == name)

    assert {each.name for each in asked} == {each.name for each in REQUIREMENTS}
    assert all(map(is_allowed, with_wheels.split())) and not any(map(is_allowed, without.split()))
