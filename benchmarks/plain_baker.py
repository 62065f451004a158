"""What one would write by hand to bake a blob: a dense numpy grid, scikit-image's marching cubes, and trimesh.

It is told the box, and it blends colours only at the vertices. Usage: plain_baker.py BALLS RESOLUTION FILE
"""

import sys

import numpy as np

K = 0.2
REACH = 1.05


def balls(count):
    """Each one's centre, radius and colour."""
    random = np.random.default_rng(0)
    radius = 0.5 / count ** (1 / 3)
    centers = random.uniform(-1, 1, (count, 3))
    centers = (centers - (centers.min(0) + centers.max(0)) / 2) / np.ptp(centers, axis=0) * 2 * (1 - radius)
    return [
        (center, radius, color)
        for center, color in zip(centers.tolist(), random.integers(256, size=(count, 3)), strict=True)
    ]


def blob(count, x, y, z, is_colored=False):
    distance, color = np.float32(1e9), 0.0
    for (a, b, c), radius, own in balls(count):
        ball = np.sqrt((x - a) ** 2 + (y - b) ** 2 + (z - c) ** 2) - radius
        overlap = np.maximum(K - abs(distance - ball), 0) / K
        if is_colored:
            share = np.where(ball < distance, 1 - overlap**2 / 2, overlap**2 / 2)
            color = color + (own - color) * share[:, None]
        distance = np.minimum(distance, ball) - overlap**2 * (K / 4)
    return distance, color


def bake(count, resolution, path):
    import trimesh
    from skimage.measure import marching_cubes

    axis = np.linspace(-REACH, REACH, resolution + 1, dtype=np.float32)
    distances, _ = blob(count, *np.ix_(axis, axis, axis))
    vertices, triangles, normals, _ = marching_cubes(distances, 0, spacing=(2 * REACH / resolution,) * 3)
    vertices -= REACH
    colors = blob(count, *vertices.T, is_colored=True)[1].round().astype(np.uint8)
    trimesh.Trimesh(vertices, triangles, vertex_normals=-normals, vertex_colors=colors, process=False).export(path)


if __name__ == "__main__":
    bake(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
