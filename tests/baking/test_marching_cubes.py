from collections import Counter

import numpy as np
import pytest

from shadergraph.baking.marching_cubes import marching_cubes


def volume(vertices, triangles):
    return np.linalg.det(vertices[triangles].astype(float)).sum() / 6


def test_an_ellipsoid_has_its_volume_and_its_vertices_lie_on_it():
    radii, middle = np.array([9.0, 14.0, 11.0]), np.array([10.3, 15.6, 12.2])
    points = np.moveaxis(np.mgrid[:22, :32, :26], 0, -1)
    vertices, triangles = marching_cubes(np.linalg.norm((points - middle) / radii, axis=-1).astype(np.float32) - 1)
    assert volume(vertices, triangles) == pytest.approx(4 / 3 * np.pi * radii.prod(), rel=0.01)
    assert np.linalg.norm((vertices - middle) / radii, axis=1) == pytest.approx(1, abs=0.002)


def test_noise_with_every_kind_of_cube_gives_a_closed_surface_that_faces_one_way():
    noise = np.pad(np.random.default_rng(0).normal(size=(24, 22, 23)), 1, constant_values=1).astype(np.float32)
    cubes = np.lib.stride_tricks.sliding_window_view(noise < 0, (2, 2, 2)).reshape(-1, 8)
    assert len(np.unique(cubes, axis=0)) == 256
    vertices, triangles = marching_cubes(noise)
    sides = Counter(side for a, b, c in triangles.tolist() for side in ((a, b), (b, c), (c, a)))
    assert set(sides.values()) == {1} and all((b, a) in sides for a, b in sides)
    assert len(np.unique(triangles)) == len(vertices) and volume(vertices, triangles) > 0
