"""Each of glTF's ways to place and store geometry, against values worked out from its specification."""

import DracoPy
import meshopt
import numpy as np
import pytest
import trimesh
from gltf_files import Gltf

from shadergraph import ShadergraphError
from shadergraph.geometry.models import read_model

TRIANGLE = np.array([[0, 0, 0], [0.4, 0, 0], [0, 1.8, 0]])
HALF = 0.5**0.5
DRACO, INSTANCING = "KHR_draco_mesh_compression", "EXT_mesh_gpu_instancing"


@pytest.fixture
def file():
    return Gltf()


@pytest.fixture
def read(file, tmp_path):
    return lambda: read_model(file.save(tmp_path / "a.gltf"), lambda _: None)


def corners(mesh, attribute="position"):
    return mesh.attribute(attribute)[mesh.faces]


def near(rows):
    return pytest.approx(np.array(rows, float), abs=1e-5)


def bound(file, joints, weights, n=0):
    return {f"JOINTS_{n}": file.accessor(joints, "uint8"), f"WEIGHTS_{n}": file.accessor(weights)}


def test_a_rig_as_blender_exports_one_stands_upright_at_its_own_size(file, read):
    skinned = file.node(file.primitive(TRIANGLE, attributes=bound(file, [[0] * 4] * 3, [[1, 0, 0, 0]] * 3)), skin=0)
    hips = file.add("nodes")
    file.add("nodes", rotation=[HALF, 0, 0, HALF], scale=[0.01] * 3, children=[skinned, hips])
    inverse = [100, 0, 0, 0, 0, 0, -100, 0, 0, 100, 0, 0, 0, 0, 0, 1]
    file.add("skins", joints=[hips], inverseBindMatrices=file.accessor([inverse]))
    assert corners(read()) == near([TRIANGLE])


def test_a_skin_is_in_its_stored_pose_by_all_its_sets_of_joints(file, read):
    attributes = bound(file, [[0] * 4] * 3, [[1, 0, 0, 0], [0.5, 0, 0, 0], [0] * 4])
    attributes |= bound(file, [[1] * 4] * 3, [[0] * 4, [0.5, 0, 0, 0], [0, 0, 0, 1]], n=1)
    attributes["NORMAL"] = file.accessor([[1, 0, 0]] * 3)
    file.node(file.primitive(TRIANGLE, attributes=attributes), skin=0, translation=[9, 9, 9])
    file.add("skins", joints=[file.add("nodes"), file.add("nodes", rotation=[0, 0, HALF, HALF], translation=[0, 0, 2])])
    mesh = read()
    assert corners(mesh) == near([[[0, 0, 0], [0.2, 0.2, 1], [-1.8, 0, 2]]])
    assert corners(mesh, "normal") == near([[[1, 0, 0], [HALF, HALF, 0], [0, 1, 0]]])


def test_morph_targets_take_the_nodes_weights_or_else_the_meshs(file, read):
    targets = [{"POSITION": file.accessor([shift] * 3)} for shift in ([0, 0, 1], [4, 0, 0])]
    targets[0]["NORMAL"] = file.accessor([[0, 1, 0]] * 3)
    file.node(file.primitive(TRIANGLE, attributes={"NORMAL": file.accessor([[0, 0, 1]] * 3)}, targets=targets))
    file["meshes"][0]["weights"] = [1, 0.25]
    file.add("nodes", mesh=0, weights=[0, -1], scale=[2, 2, 2])
    mesh = read()
    assert corners(mesh) == near([np.add(TRIANGLE, (1, 0, 1)), 2 * np.add(TRIANGLE, (-4, 0, 0))])
    assert corners(mesh, "normal")[:, 0] == near([[0, HALF, HALF], [0, 0, 1]])


@pytest.mark.parametrize("has_base", [True, False])
def test_a_sparse_accessor_replaces_only_the_rows_that_it_names(file, read, has_base):
    indices = {"bufferView": file.view(bytes([9, 1, 2])), "byteOffset": 1, "componentType": 5121}
    sparse = {"count": 2, "indices": indices, "values": {"bufferView": file.view(TRIANGLE[1:].astype("f4").tobytes())}}
    file.node({"attributes": {"POSITION": (file.accessor if has_base else file.declare)([[7] * 3] * 3, sparse=sparse)}})
    assert corners(read()) == near([[[7 * has_base] * 3, *TRIANGLE[1:]]])


def instanced(**attributes):
    return {INSTANCING: {"attributes": attributes}}


def test_instances_are_placed_inside_their_node(file, read):
    steps = instanced(
        TRANSLATION=file.accessor([[1, 0, 0], [0, 0, 3]]),
        ROTATION=file.accessor([[0, 0, 0, 32767], [0, 0, 23170, 23170]], "int16", normalized=True),
        SCALE=file.accessor([[1, 1, 1], [5, 1, 1]]),
    )
    file.node(file.primitive(TRIANGLE), scale=[2, 2, 2], extensions=steps)
    assert corners(read()) == near([2 * np.add(TRIANGLE, (1, 0, 0)), [[0, 0, 6], [0, 4, 6], [-3.6, 0, 6]]])


def test_instances_count_as_vertices_but_not_as_objects(file, read):
    file.node(file.primitive(TRIANGLE), extensions=instanced(TRANSLATION=file.declare(np.zeros((20_000, 3)))))
    assert len(read().faces) == 20_000
    file["accessors"][-1]["count"] = 10**12
    with pytest.raises(ShadergraphError, match="more than 1,000,000 vertices"):
        read()


@pytest.mark.parametrize("has_normals", [True, False])
@pytest.mark.parametrize("by", ["node", "instance"])
def test_a_mirrored_solid_still_winds_and_faces_outwards(file, read, has_normals, by):
    ball, scale = trimesh.creation.icosphere(1), [-2, 1, 1]
    normals = {"NORMAL": file.accessor(ball.vertices)} if has_normals else {}
    mirror = {"scale": scale} if by == "node" else {"extensions": instanced(SCALE=file.accessor([scale]))}
    file.node(file.primitive(ball.vertices, ball.faces, attributes=normals), **mirror)
    mesh = read()
    assert trimesh.Trimesh(mesh.attribute("position"), mesh.faces).volume == pytest.approx(2 * ball.volume)
    outwards = trimesh.unitize(mesh.attribute("position") / (4, 1, 1))
    assert (outwards * mesh.attribute("normal")).sum(axis=1).min() > (0.9999 if has_normals else 0.5)


def test_faces_with_no_normals_are_flat(file, read):
    ball = trimesh.creation.icosphere(2)
    file.node(file.primitive(ball.vertices, ball.faces))
    assert corners(read(), "normal") == near(ball.face_normals[:, None].repeat(3, axis=1))


def test_only_the_chosen_scene_and_its_visible_nodes_are_shown(file, read):
    hidden = {"KHR_node_visibility": {"visible": False}}
    for z in range(3):
        file.node(file.primitive(TRIANGLE), translation=[0, 0, z])
    file |= {"scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1, file.add("nodes", children=[2], extensions=hidden)]}]}
    assert corners(read()) == near([np.add(TRIANGLE, (0, 0, 1))])


def test_quantised_data_is_scaled_back(file, read):
    transform = {"KHR_texture_transform": {"scale": [1 / 4095] * 2, "offset": [0, 0.25]}}
    file.add("materials", pbrMetallicRoughness={"baseColorTexture": {"index": 0, "extensions": transform}})
    file["extensionsUsed"] = file["extensionsRequired"] = ["KHR_mesh_quantization", "KHR_texture_transform"]
    attributes = {
        "POSITION": file.accessor(np.rint(1000 * TRIANGLE), "uint16"),
        "NORMAL": file.accessor([[-128, 0, 127]] * 3, "int8", normalized=True),
        "TEXCOORD_0": file.accessor([[4095, 0]] * 3, "uint16"),
    }
    file.node({"attributes": attributes, "material": 0}, scale=[0.001] * 3)
    mesh = read()
    assert corners(mesh) == near([TRIANGLE]) and mesh.table[0, 3:8] == near([-HALF, 0, HALF, 1, 0.75])


def draco_ball(file, **options):
    ball = trimesh.creation.icosphere(2)
    colors = np.tile(np.uint8([255, 0, 0, 255]), (len(ball.vertices), 1))
    data = DracoPy.encode(ball.vertices, ball.faces, quantization_bits=20, colors=colors, **options)
    ids = {each["num_components"]: each["unique_id"] for each in DracoPy.decode(data).attributes}
    packed = {"bufferView": file.view(data), "attributes": {"POSITION": ids[3], "COLOR_0": ids[4]}}
    attributes = {"POSITION": file.declare(ball.vertices), "COLOR_0": file.declare(colors, "uint8", normalized=True)}
    indices = file.declare(ball.faces.ravel(), "uint16")
    file.node({"attributes": attributes, "indices": indices, "extensions": {DRACO: packed}})
    file["extensionsRequired"] = [DRACO]
    return ball


@pytest.mark.parametrize("options", [{}, {"preserve_order": True}, {"create_metadata": True}])
def test_draco_is_unpacked(file, read, options):
    ball, mesh = draco_ball(file, **options), read()
    assert trimesh.Trimesh(mesh.attribute("position"), mesh.faces).volume == pytest.approx(ball.volume, 1e-4)
    assert mesh.attribute("color") == near([[1, 0, 0, 1]] * len(mesh.table))


@pytest.mark.parametrize("options", [{}, {"preserve_order": True}, {"create_metadata": True}])
def test_draco_is_held_to_the_limits_by_its_own_counts_before_it_is_unpacked(file, read, monkeypatch, options):
    draco_ball(file, **options)
    file["accessors"][-1]["count"] = 3
    monkeypatch.setattr("shadergraph.geometry.parts.MOST_TRIANGLES", 319)
    monkeypatch.delattr(DracoPy, "decode")
    with pytest.raises(ShadergraphError, match="more than 319 triangles"):
        read()


@pytest.mark.parametrize("name", ["EXT_meshopt_compression", "KHR_meshopt_compression"])
def test_meshopt_is_unpacked_and_its_fallback_is_not_needed(file, read, name):
    def packed(rows, mode):
        layout = {"count": len(rows), "byteStride": rows[0].nbytes, "mode": mode}
        found = file.span(meshopt.encode_gltf_buffer(rows, mode)) | layout
        view = file.add("bufferViews", buffer=1, byteLength=rows.nbytes, extensions={name: found})
        return file.declare(rows, rows.dtype.name, bufferView=view)

    box = trimesh.creation.box((1, 2, 3))
    position, indices = (
        packed(box.vertices.astype("f4"), "ATTRIBUTES"),
        packed(np.uint32(box.faces.ravel()), "TRIANGLES"),
    )
    file.node({"attributes": {"POSITION": position}, "indices": indices})
    file |= {"extensionsRequired": [name], "buffers": [{"uri": "absent.bin", "byteLength": 999}]}
    mesh = read()
    assert trimesh.Trimesh(mesh.attribute("position"), mesh.faces).volume == pytest.approx(6)
    file["bufferViews"][0]["extensions"][name]["count"] = 10**10
    with pytest.raises(ShadergraphError, match="unpacks to more than"):
        read()


@pytest.mark.parametrize(
    ("material", "color"),
    [
        ({"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0, 1, 0, 1]}}}, (0, 1, 0, 1)),
        ({"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.6]}}, (1, 1, 1, 1)),
        ({"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.4]}}, (1, 1, 1, 0)),
    ],
)
def test_a_material_gives_its_colour(file, read, material, color):
    file.node(file.primitive(TRIANGLE, material=file.add("materials", **material)))
    assert read().attribute("color")[0] == near(color)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"extensionsRequired": ["KHR_materials_unlit", "ACME_curved_faces"]}, "the extension ACME_curved_faces"),
        ({"asset": {"version": "1.0"}}, "is glTF 1.0"),
    ],
)
def test_what_cannot_be_read_is_named(file, read, more, cause):
    file.node(file.primitive(TRIANGLE))
    file |= more
    with pytest.raises(ShadergraphError, match=cause):
        read()
