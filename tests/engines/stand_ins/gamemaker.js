// As much of GameMaker as an export uses. The companion keeps to the part of GML that is also JavaScript.
// A sprite is its size, the part that cropping has kept of it, and where that lies on its texture page.
const VERTEX_START = "#define MATRIX_WORLD_VIEW_PROJECTION 4\nuniform mat4 gm_Matrices[5];\n";
const FRAGMENT_START = "precision mediump float;\nuniform sampler2D gm_BaseTexture;\n";

const mb_left = 1, view_enabled = false;
const dsin = degrees => Math.sin(degrees * Math.PI / 180), dcos = degrees => dsin(degrees + 90), abs = Math.abs;
const array_length = array => array.length;
const variable_struct_get = (struct, name) => struct[name];
const variable_struct_set = (struct, name, value) => { struct[name] = value; };
const sprite_get_width = sprite => sprite.size[0], sprite_get_height = sprite => sprite.size[1];
const sprite_get_texture = sprite => sprite.page, surface_get_width = size => size[0];
const shader_get_uniform = (shader, name) => name, shader_get_sampler_index = shader_get_uniform;
const shader_set_uniform_f_array = send, shader_set_uniform_i = (name, number) => send(name, [number]);
const mouse_check_button = () => button != "up", mouse_check_button_pressed = () => button == "pressed";
let stages;

function sprite_get_uvs({size, kept, corner, page}) {
    const edges = [...corner, corner[0] + kept[2], corner[1] + kept[3]];
    const uvs = edges.map((edge, index) => edge / (index % 2 ? page.height : page.width));
    return [...uvs, kept[0], kept[1], kept[2] / size[0], kept[3] / size[1]];
}

function shader_set() {
    stages = 0;
    const [width, height] = application_surface.map(side => side * room_width / application_surface[0]);
    const matrix = [2 / width, 0, 0, 0, 0, -2 / height, 0, 0, 0, 0, 1, 0, -1, 1, 0, 1];
    gl.uniformMatrix4fv(gl.getUniformLocation(program, "gm_Matrices[4]"), false, matrix);
}

function shader_reset() {}

function gpu_set_tex_filter_ext() {}  // Every texture here is filtered.

function texture_set_stage(name, page) {
    bind(++stages, page);
    send(name, [stages]);
}

function draw_sprite_general(sprite, frame, left, top, width, height, x, y, xscale, yscale, angle, color, ...rest) {
    bind(0, sprite.page);
    const corners = [[0, 0], [width, 0], [0, height], [width, height]], {corner, kept, page} = sprite;
    drawStrip({
        in_Position: corners.map(([a, b]) => [a * xscale, b * yscale]).map(
            ([a, b]) => [x + a * dcos(angle) + b * dsin(angle), y - a * dsin(angle) + b * dcos(angle), 0]),
        in_Colour: corners.map(() => [...[0, 8, 16].map(shift => (color >> shift & 255) / 255), rest.at(-1)]),
        in_TextureCoord: corners.map(
            ([a, b]) => [(corner[0] + left - kept[0] + a) / page.width, (corner[1] + top - kept[1] + b) / page.height]),
    });
}

// `frames` has the variables that change. Another instance, with the graph's own parameters, is drawn before each.
function drawRoom({name, vertex, fragment, script, variables, frames, changes}) {
    Object.assign(window, variables, {[name]: name});
    const [parameters, draw] = new Function(`${script}; return [${name}_parameters, ${name}_draw];`)();
    const look = Object.assign(parameters(), changes), other = parameters();
    start(application_surface, VERTEX_START + vertex, FRAGMENT_START + fragment);
    for (const frame of frames) {
        Object.assign(window, frame);
        if (Object.keys(changes).length) draw(other);
        draw(look);
    }
    return readPixels(gl);
}
