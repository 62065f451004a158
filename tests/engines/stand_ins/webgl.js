// Draws one picture in plain WebGL, and gives its pixels.
function openContext(version) {
    window.program = null;
    window.gl = document.createElement("canvas").getContext(version, {antialias: false, premultipliedAlpha: false});
}

function start([width, height], vertex, fragment) {
    Object.assign(gl.canvas, {width, height});
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const program = gl.createProgram();
    for (const [type, source] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
        const shader = gl.createShader(type);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
        gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
    gl.deleteProgram(window.program);
    gl.useProgram(window.program = program);
}

function send(name, numbers) {
    const location = gl.getUniformLocation(program, name);
    for (let index = 0; location && index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
        const uniform = gl.getActiveUniform(program, index);
        if (uniform.name.replace("[0]", "") != name) continue;
        const width = {[gl.FLOAT]: 1, [gl.FLOAT_VEC2]: 2, [gl.FLOAT_VEC3]: 3, [gl.FLOAT_VEC4]: 4}[uniform.type];
        gl[width ? `uniform${width}fv` : "uniform1iv"](location, numbers);
    }
}

function bind(slot, {width, height, bytes, wrap}) {
    gl.activeTexture(gl.TEXTURE0 + slot);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, Uint8Array.fromBase64(bytes));
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, wrap ? gl.LINEAR_MIPMAP_LINEAR : gl.LINEAR);
    if (wrap) gl.generateMipmap(gl.TEXTURE_2D);
    const mode = wrap == "repeat" ? gl.REPEAT : gl.CLAMP_TO_EDGE;
    for (const side of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, side, mode);
}

function drawStrip(attributes) {
    for (const [name, rows] of Object.entries(attributes)) {
        const place = gl.getAttribLocation(program, name);
        gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
        gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(rows.flat()), gl.STATIC_DRAW);
        gl.enableVertexAttribArray(place);
        gl.vertexAttribPointer(place, rows[0].length, gl.FLOAT, false, 0, 0);
    }
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}

function drawViewport({size, vertex, fragment, uniforms, textures}) {
    start(size, vertex, fragment);
    for (const [name, numbers] of Object.entries(uniforms)) send(name, numbers);
    Object.entries(textures).forEach(([name, texture], slot) => { bind(slot, texture); send(name, [slot]); });
    drawStrip({corner: [[-1, -1], [1, -1], [-1, 1], [1, 1]]});
    return readPixels(gl);
}
