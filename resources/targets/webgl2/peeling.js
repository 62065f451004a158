if (!gl.getExtension("EXT_color_buffer_float")) throw new Error("This browser cannot sort partly clear faces.");
const OPAQUE = 0, PEEL = 1, BLEND = 2;
const peelDepth = gl.createRenderbuffer();
const peelStates = [0, 1].map(() => ({ texture: gl.createTexture(), framebuffer: gl.createFramebuffer() }));
let peelSize, rounds = LAYERS;

function fitPeelStates(width, height) {
  peelSize = `${width} ${height}`;
  gl.bindRenderbuffer(gl.RENDERBUFFER, peelDepth);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, width, height);
  for (const { texture, framebuffer } of peelStates) {
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, null);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, peelDepth);
  }
}

function drawStep(step) {
  for (const { program, draw, isStroke } of parts) {
    // Lines that meet at one depth are one stroke, so their joints are no darker.
    const merges = step === BLEND && isStroke;
    gl.depthFunc(step === PEEL ? gl.GEQUAL : merges ? gl.LESS : gl.LEQUAL);
    gl.depthMask(merges || step !== BLEND);
    gl.useProgram(program);
    gl.uniform1i(gl.getUniformLocation(program, "u_peel_step"), step);
    draw();
  }
  gl.depthMask(true);
}

/** WebGL tells only after a frame which of its rounds found a layer. Later frames take one more than that. */
function adoptRounds(queries) {
  if (!gl.getQueryParameter(queries.at(-1), gl.QUERY_RESULT_AVAILABLE)) return setTimeout(adoptRounds, 10, queries);
  const found = queries.filter((query) => gl.getQueryParameter(query, gl.QUERY_RESULT)).length;
  const wanted = found < queries.length ? found + 1 : LAYERS;
  isStale ||= wanted > rounds;
  rounds = wanted;
  queries.forEach((query) => gl.deleteQuery(query));
}

/** Depth peeling. The last round blends all that is left, in the order of its faces. */
function drawMesh() {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  let [state, following] = peelStates;
  gl.activeTexture(gl.TEXTURE0 + samplers.length);
  if (peelSize !== `${width} ${height}`) fitPeelStates(width, height);
  for (const program of [advance, ...parts.map((part) => part.program)]) {
    use(program);
    gl.uniform1i(gl.getUniformLocation(program, "u_peel_state"), samplers.length);
  }
  gl.bindFramebuffer(gl.FRAMEBUFFER, state.framebuffer);
  gl.clearBufferfv(gl.COLOR, 0, Array(4).fill(UNPEELED));
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.bindTexture(gl.TEXTURE_2D, state.texture);
  drawStep(OPAQUE);

  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  const queries = [];
  for (let layer = 0; layer <= rounds; layer++) {
    gl.bindFramebuffer(gl.FRAMEBUFFER, following.framebuffer);
    gl.clearBufferfv(gl.DEPTH, 0, [0]);
    gl.disable(gl.BLEND);
    gl.disable(gl.DEPTH_TEST);
    gl.useProgram(advance);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.enable(gl.DEPTH_TEST);
    if (layer < rounds) {
      gl.beginQuery(gl.ANY_SAMPLES_PASSED, (queries[layer] = gl.createQuery()));
      drawStep(PEEL);
      gl.endQuery(gl.ANY_SAMPLES_PASSED);
    }

    [state, following] = [following, state];
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.bindTexture(gl.TEXTURE_2D, state.texture);
    gl.enable(gl.BLEND);
    if (layer > 0) drawStep(BLEND);
  }
  adoptRounds(queries);
}
