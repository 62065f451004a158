const [playButton, resetButton, timeBox] = ["#play", "#reset", "#time"].map((id) => document.querySelector(id));
// The pointer is kept from 0 to 1, so that it stays in its place when the canvas is resized.
let time, pointer, click, isPlaying, isStale, lastFrame;

function play(wanted) {
  isPlaying = wanted;
  playButton.textContent = wanted ? "Pause" : "Play";
}

function reset() {
  timeBox.value = time = 0;
  pointer = [0.5, 0.5];
  click = { place: pointer, time: 0, isHeld: false };
  resetControls();
}

function point({ clientX, clientY }) {
  const { left, bottom, width, height } = canvas.getBoundingClientRect();
  pointer = [(clientX - left) / width, (bottom - clientY) / height];
}

function frame(now) {
  if (isPlaying) {
    time += (now - (lastFrame ?? now)) / 1000;
    time %= LOOP || Infinity;
    timeBox.value = time.toFixed(2);
  }
  lastFrame = now;
  const size = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio) || 1);
  const isResized = canvas.width !== size[0] || canvas.height !== size[1];
  if (isResized) [canvas.width, canvas.height] = size;
  if (isPlaying || isStale || isResized) {
    const width = gl.drawingBufferWidth, height = gl.drawingBufferHeight, inPixels = ([u, v]) => [u * width, v * height];
    const [epoch, seconds] = splitTime(time), [clickEpoch, clickSeconds] = splitTime(click.time);
    values.set("u_resolution", [[width, height]]).set("u_time", [[seconds]]).set("u_mouse", [inPixels(pointer)]);
    values.set("u_click", [[...inPixels(click.place), clickSeconds, +click.isHeld]]).set("u_epoch", [[epoch, clickEpoch]]);
    gl.viewport(0, 0, width, height);
    draw();
  }
  isStale = false;
  requestAnimationFrame(frame);
}

playButton.onclick = () => play(!isPlaying);
resetButton.onclick = reset;
timeBox.onfocus = () => play(false);
timeBox.oninput = () => (time = timeBox.valueAsNumber || 0);
form.onsubmit = (event) => event.preventDefault();
canvas.onpointerdown = (event) => {
  point(event);
  if (event.button === 0) click = { place: pointer, time, isHeld: true };
};
onpointermove = (event) => (event.target === canvas || click.isHeld) && point(event);
onpointerup = onpointercancel = () => (click.isHeld = false);
for (const type of ["input", "click", "pointerdown", "pointermove", "pointerup", "pointercancel"]) {
  addEventListener(type, () => (isStale = true));
}

reset();
play(true);
requestAnimationFrame(frame);
