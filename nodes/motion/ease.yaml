title: Ease
summary: Reshapes a move from 0 to 1 so that it speeds up, slows down, overshoots or bounces.
also: [easing, tween, smooth, elastic, overshoot, anticipate]
inputs:
  x: {type: float, unwired: "cycle(time, loop, 0.5, 0.0)", help: "How far along, from 0 to 1. Unwired, it plays every two seconds."}
  style: {type: choice, options: [cubic, sine, quadratic, exponential, circular, back, elastic, bounce], help: Its character.}
  ends: {type: choice, options: [both, start, finish], help: Where it eases.}
  low: {type: number, default: 0, range: [-1, 1], help: The result at 0.}
  high: {type: number, default: 1, range: [-1, 1], help: The result at 1.}
outputs: {result: number}
start: {result: {low: value, high: peak}}
example: {x: {linear_gradient: {start: [-1, 0], end: [1, 0]}}, style: bounce, ends: finish}
body: |
  // The height of a ball that is dropped from 1 and loses half its speed at each of three bounces.
  float dropped(float t) {
      vec4 tops = vec4(0.0, 1.5, 2.25, 2.625);
      vec4 heights = vec4(1.0, 0.25, 0.0625, 0.015625) - (2.75 * t - tops) * (2.75 * t - tops);
      return max(max(heights.x, heights.y), max(heights.z, heights.w));
  }

  float slow_start(float t, Choice style) {
      float doubling = (exp2(10.0 * t) - 1.0) / 1023.0;
      if (style.sine) return 1.0 - cos(0.5 * PI * t);
      if (style.quadratic) return t * t;
      if (style.cubic) return t * t * t;
      if (style.exponential) return doubling;
      if (style.circular) return 1.0 - sqrt(max(1.0 - t * t, 0.0));
      if (style.back) return t * t * (2.7 * t - 1.7);
      if (style.elastic) return doubling * cos((1.0 - t) * 3.25 * TAU);
      return dropped(1.0 - t);
  }

  float t = clamp(x, 0.0, 1.0);
  float half_way = 0.5 * slow_start(1.0 - abs(2.0 * t - 1.0), style);
  float eased = ends.start ? slow_start(t, style)
      : ends.finish ? 1.0 - slow_start(1.0 - t, style)
      : t < 0.5 ? half_way : 1.0 - half_way;
  result = mix(low, high, eased);
