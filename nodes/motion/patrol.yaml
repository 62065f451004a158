title: Patrol
summary: A point that tours a list of places on a smooth, closed path.
also: [follow path, waypoints, route, spline, travel, animate]
inputs:
  places: {type: list, default: [[-0.6, -0.3], [0, 0.5], [0.6, -0.3], [0, 0]], range: [-1, 1], help: The points that it passes through.}
  speed: {type: float, default: 0.25, range: [-1, 1], help: "Tours a second. In a graph with a loop, it is nudged to fit."}
  phase: {type: float, default: 0, range: [0, 360], help: "Where in its cycle it starts, in degrees."}
  time: {type: float, unwired: time, help: "Seconds. Unwired, it is the clock."}
outputs: {point: number, heading: float}
start: {point: {places: value}}
body: |
  number place(List places, float index) {
      return places[mod(index + 0.5, count(places))];
  }

  float along = cycle(time, loop, speed, phase) * count(places);
  float index = floor(along);
  float t = along - index;
  number from = place(places, index);
  number to = place(places, index + 1.0);
  // It passes each place in the direction from the one before to the one after.
  number leaving = 0.5 * (to - place(places, index - 1.0));
  number arriving = 0.5 * (place(places, index + 2.0) - from);
  number bow = 3.0 * (to - from) - 2.0 * leaving - arriving;
  number twist = leaving + arriving - 2.0 * (to - from);
  point = from + t * (leaving + t * (bow + t * twist));
  heading = 360.0 * turns_of(vec2(leaving + t * (2.0 * bow + 3.0 * t * twist)) * (speed < 0.0 ? -1.0 : 1.0));
