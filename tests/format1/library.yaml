# Every node type, with its ports, their defaults, its choices and its outputs. It has no picture.
shadergraph: 1
nodes:
  arc: {type: arc, values: {center: [0, 0], radius: 0.3, thickness: 0.1, sweep: 240, angle: -30, color: "#ffffff"}, outputs: [shape]}
  arch: {type: arch, values: {center: [0, 0], size: [0.44, 0.6], rounding: 0.03, angle: 0, color: "#ffffff"}, outputs: [shape]}
  arrow: {type: arrow, values: {start: [-0.3, 0], end: [0.3, 0], thickness: 0.12, head_length: 0.26, head_width: 0.34, color: "#ffffff"}, outputs: [shape]}
  bezier: {type: bezier, values: {start: [-0.3, 0.08], middle: [0, -0.14], end: [0.3, 0.08], radius: 0.04, color: "#ffffff"}, outputs: [shape]}
  box: {type: box, values: {center: [0, 0], size: [0.6, 0.4], angle: 0, rounding: 0.05, color: "#ffffff"}, outputs: [shape]}
  circle: {type: circle, values: {center: [0, 0], radius: 0.25, color: "#ffffff"}, outputs: [shape]}
  cloud: {type: cloud, values: {center: [0, 0], radius: 0.4, puffiness: 0.6, angle: 0, color: "#ffffff"}, outputs: [shape]}
  crescent: {type: crescent, values: {center: [0, 0], radius: 0.3, fullness: 0.27, sweep: 250, angle: 0, color: "#ffffff"}, outputs: [shape]}
  dome: {type: dome, values: {center: [0, 0], radius: 0.3, cut: 0.35, rounding: 0.05, angle: 0, color: "#ffffff"}, outputs: [shape]}
  drop: {type: drop, values: {center: [0, 0], radius: 0.22, height: 0.4, pinch: 0.15, rounding: 0.015, angle: 0, color: "#ffffff"}, outputs: [shape]}
  egg: {type: egg, values: {center: [0, 0], radius: 0.25, height: 0.39, bluntness: 0.55, angle: 0, color: "#ffffff"}, outputs: [shape]}
  ellipse: {type: ellipse, values: {center: [0, 0], size: [0.7, 0.44], angle: 0, color: "#ffffff"}, outputs: [shape]}
  flower: {type: flower, values: {center: [0, 0], radius: 0.34, petals: 5, plumpness: 0.96, hub: 0.95, angle: 0, color: "#ffffff"}, outputs: [shape]}
  free_polygon: {type: free_polygon, values: {points: [[0.12, 0.36], [-0.22, -0.05], [-0.02, -0.07], [-0.12, -0.36], [0.22, 0.05], [0.02, 0.07]], color: "#ffffff"}, outputs: [shape]}
  gear: {type: gear, values: {center: [0, 0], radius: 0.32, teeth: 8, depth: 0.22, hole: 0.45, angle: 0, color: "#ffffff"}, outputs: [shape]}
  ground: {type: ground, values: {center: [0, -0.5], angle: 0, color: "#ffffff"}, outputs: [shape]}
  heart: {type: heart, values: {center: [0, 0], radius: 0.3, cleft: 0.7, plumpness: 0.65, rounding: 0.02, angle: 0, color: "#ffffff"}, outputs: [shape]}
  lens: {type: lens, values: {center: [0, 0], size: [0.7, 0.34], angle: 0, color: "#ffffff"}, outputs: [shape]}
  line: {type: line, values: {start: [-0.25, -0.15], end: [0.25, 0.15], radius: 0.06, color: "#ffffff"}, outputs: [shape]}
  parallelogram: {type: parallelogram, values: {center: [0, 0], size: [0.55, 0.4], skew: 0.2, rounding: 0.03, angle: 0, color: "#ffffff"}, outputs: [shape]}
  path: {type: path, values: {points: [[-0.33, -0.15], [-0.11, 0.12], [0.09, -0.1], [0.33, 0.2]], radius: 0.04, closed: false, color: "#ffffff"}, outputs: [shape]}
  pie: {type: pie, values: {center: [0, 0], radius: 0.3, sweep: 290, angle: 35, color: "#ffffff"}, outputs: [shape]}
  plus: {type: plus, values: {center: [0, 0], radius: 0.3, thickness: 0.2, rounding: 0.04, angle: 0, color: "#ffffff"}, outputs: [shape]}
  polygon: {type: polygon, values: {center: [0, 0], radius: 0.3, sides: 6, rounding: 0.03, angle: 0, color: "#ffffff"}, outputs: [shape]}
  rhombus: {type: rhombus, values: {center: [0, 0], size: [0.5, 0.7], rounding: 0.02, angle: 0, color: "#ffffff"}, outputs: [shape]}
  ring: {type: ring, values: {center: [0, 0], radius: 0.3, thickness: 0.1, color: "#ffffff"}, outputs: [shape]}
  sparkle: {type: sparkle, values: {center: [0, 0], radius: 0.34, points: 4, depth: 0.9, angle: 0, color: "#ffffff"}, outputs: [shape]}
  spiral: {type: spiral, values: {center: [0, 0], radius: 0.32, turns: 2.5, thickness: 0.055, angle: 0, color: "#ffffff"}, outputs: [shape]}
  star: {type: star, values: {center: [0, 0], radius: 0.34, points: 5, depth: 0.45, rounding: 0.025, angle: 0, color: "#ffffff"}, outputs: [shape]}
  taper: {type: taper, values: {start: [-0.2, -0.12], end: [0.25, 0.15], start_radius: 0.15, end_radius: 0.06, color: "#ffffff"}, outputs: [shape]}
  trapezoid: {type: trapezoid, values: {center: [0, 0], size: [0.7, 0.4], top: 0.4, rounding: 0.03, angle: 0, color: "#ffffff"}, outputs: [shape]}
  triangle: {type: triangle, values: {a: [-0.3, -0.2], b: [0.3, -0.2], c: [0, 0.32], rounding: 0.02, color: "#ffffff"}, outputs: [shape]}
  bezier_tube: {type: bezier_tube, values: {start: [-0.45, -0.2, 0], middle: [0, 0.25, 0], end: [0.45, -0.2, 0], radius: 0.12, color: "#ffffff"}, outputs: [shape]}
  bowl: {type: bowl, values: {center: [0, 0, 0], radius: 0.5, thickness: 0.08, cut: 0.45, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  box_frame: {type: box_frame, values: {center: [0, 0, 0], size: [0.8, 0.8, 0.8], thickness: 0.1, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  capsule: {type: capsule, values: {start: [-0.3, -0.2, 0], end: [0.3, 0.2, 0], radius: 0.2, color: "#ffffff"}, outputs: [shape]}
  chain_link: {type: chain_link, values: {center: [0, 0, 0], radius: 0.25, stretch: 0.4, thickness: 0.18, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  cone: {type: cone, values: {center: [0, 0, 0], radius: 0.45, height: 0.9, rounding: 0.03, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  cube: {type: cube, values: {center: [0, 0, 0], size: [0.8, 0.8, 0.8], rounding: 0.06, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  cylinder: {type: cylinder, values: {center: [0, 0, 0], radius: 0.4, height: 0.8, rounding: 0.05, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  dodecahedron: {type: dodecahedron, values: {center: [0, 0, 0], radius: 0.55, rounding: 0.02, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  ellipsoid: {type: ellipsoid, values: {center: [0, 0, 0], size: [1.1, 0.7, 0.8], angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  extrude: {type: extrude, values: {depth: 0.3, rounding: 0.03}, wires: {shape: []}, outputs: [result]}
  fin: {type: fin, values: {a: [-0.45, -0.35, 0], b: [0.45, -0.35, 0], c: [0, 0.45, 0], radius: 0.08, color: "#ffffff"}, outputs: [shape]}
  frustum: {type: frustum, values: {center: [0, 0, 0], radius: 0.5, top: 0.3, height: 0.7, rounding: 0.04, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  gyroid: {type: gyroid, values: {center: [0, 0, 0], radius: 0.55, spacing: 0.5, thickness: 0.05, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  hemisphere: {type: hemisphere, values: {center: [0, 0, 0], radius: 0.5, cut: 0.5, rounding: 0.05, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  icosahedron: {type: icosahedron, values: {center: [0, 0, 0], radius: 0.55, rounding: 0.02, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  inflate: {type: inflate, values: {depth: 0.4, reach: 0.2}, wires: {shape: []}, outputs: [result]}
  octahedron: {type: octahedron, values: {center: [0, 0, 0], radius: 0.6, rounding: 0.02, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  plane: {type: plane, values: {center: [0, -0.5, 0], angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  prism: {type: prism, values: {center: [0, 0, 0], radius: 0.45, height: 0.8, sides: 6, rounding: 0.03, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  pyramid: {type: pyramid, values: {center: [0, 0, 0], radius: 0.45, height: 0.8, sides: 4, rounding: 0.02, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  revolve: {type: revolve, values: {offset: 0}, wires: {shape: []}, outputs: [result]}
  slice: {type: slice, values: {depth: 0, angles: [0, 0, 0]}, wires: {shape: []}, outputs: [result]}
  sphere: {type: sphere, values: {center: [0, 0, 0], radius: 0.5, color: "#ffffff"}, outputs: [shape]}
  tapered_capsule: {type: tapered_capsule, values: {start: [-0.2, -0.15, 0], end: [0.35, 0.3, 0], start_radius: 0.3, end_radius: 0.12, color: "#ffffff"}, outputs: [shape]}
  tetrahedron: {type: tetrahedron, values: {center: [0, 0, 0], radius: 0.65, rounding: 0.02, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  torus: {type: torus, values: {center: [0, 0, 0], radius: 0.4, thickness: 0.28, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  torus_arc: {type: torus_arc, values: {center: [0, 0, 0], radius: 0.4, thickness: 0.24, sweep: 240, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  tube: {type: tube, values: {center: [0, 0, 0], radius: 0.4, height: 0.8, thickness: 0.12, rounding: 0.03, angles: [0, 0, 0], color: "#ffffff"}, outputs: [shape]}
  camera: {type: camera, values: {eye: [0, 1, 3], target: [0, 0, 0], fov: 45}, wires: {mesh: []}, outputs: [mesh]}
  cube_mesh: {type: cube_mesh, values: {center: [0, 0, 0], size: [1.2, 1.2, 1.2], segments: 1, color: "#ffffff"}, outputs: [mesh]}
  disc_mesh: {type: disc_mesh, values: {center: [0, 0, 0], radius: 0.8, sides: 32, color: "#ffffff"}, outputs: [mesh]}
  draw_as: {type: draw_as, values: {mode: lines, size: 0.01}, wires: {mesh: []}, outputs: [mesh], options: {mode: [lines, points, line_strip, line_loop, triangles, strip, fan]}}
  facets: {type: facets, wires: {mesh: []}, outputs: [mesh]}
  mesh_file: {type: mesh_file, values: {file: "", fit: true}, outputs: [mesh]}
  place_mesh: {type: place_mesh, values: {scale: [1, 1, 1], turn: 0, tilt: 0, roll: 0, offset: [0, 0, 0]}, wires: {mesh: []}, outputs: [mesh]}
  plane_mesh: {type: plane_mesh, values: {center: [0, 0, 0], size: [2, 2], segments: 48, lies: level, color: "#ffffff"}, outputs: [mesh], options: {lies: [level, upright]}}
  rectangle_mesh: {type: rectangle_mesh, values: {center: [0, 0, 0], size: [1.6, 1.2], color: "#ffffff"}, outputs: [mesh]}
  sphere_mesh: {type: sphere_mesh, values: {center: [0, 0, 0], radius: 0.8, segments: 64, color: "#ffffff"}, outputs: [mesh]}
  torus_mesh: {type: torus_mesh, values: {center: [0, 0, 0], radius: 0.7, thickness: 0.28, segments: 64, color: "#ffffff"}, outputs: [mesh]}
  triangle_mesh: {type: triangle_mesh, values: {center: [0, 0, 0], radius: 0.8, color: "#ffffff"}, outputs: [mesh]}
  vertex_color: {type: vertex_color, outputs: [color]}
  vertex_index: {type: vertex_index, outputs: [index, along, count]}
  vertex_normal: {type: vertex_normal, outputs: [normal, unplaced]}
  vertex_position: {type: vertex_position, outputs: [position]}
  vertex_random: {type: vertex_random, values: {seed: 0}, outputs: [value]}
  vertex_uv: {type: vertex_uv, outputs: [coordinates]}
  vertices: {type: vertices, values: {points: [[-0.85, -0.7], [0.85, -0.7], [0, 0.8]], colors: [[0, "#ff0000"], [0.5, "#00ff00"], [1, "#0000ff"]]}, outputs: [mesh]}
  cut: {type: cut, values: {k: 0.05}, wires: {shape: [], holes: []}, outputs: [result]}
  displace: {type: displace, values: {amount: 0.1, level: 0.5}, wires: {shape: [], field: []}, outputs: [result]}
  elongate: {type: elongate, values: {center: [0, 0], size: [0.4, 0]}, wires: {shape: []}, outputs: [result]}
  exclude: {type: exclude, values: {k: 0}, wires: {shapes: []}, outputs: [shape]}
  groove: {type: groove, values: {thickness: 0.04, depth: 1, k: 0}, wires: {shape: [], guides: []}, outputs: [result]}
  grow: {type: grow, values: {amount: 0.05}, wires: {shape: []}, outputs: [result]}
  intersect: {type: intersect, values: {k: 0}, wires: {shape: [], bounds: []}, outputs: [result]}
  metaballs: {type: metaballs, values: {reach: 0.4, threshold: 1}, wires: {shapes: []}, outputs: [shape]}
  morph: {type: morph, values: {t: 0.5}, wires: {a: [], b: []}, outputs: [shape]}
  onion: {type: onion, values: {rings: 3, spacing: 0.08, thickness: 0.04}, wires: {shape: []}, outputs: [result]}
  recolor: {type: recolor, values: {color: "#ff6f91", amount: 1}, wires: {shape: []}, outputs: [result]}
  shell: {type: shell, values: {thickness: 0.04, side: 0}, wires: {shape: []}, outputs: [result]}
  smin: {type: smin, values: {k: 0.2}, wires: {shapes: []}, outputs: [shape]}
  split_shape: {type: split_shape, wires: {shape: []}, outputs: [distance, color]}
  union: {type: union, wires: {shapes: []}, outputs: [shape]}
  weld: {type: weld, values: {seam: circular, k: 0.2, steps: 3}, wires: {shapes: []}, outputs: [shape], options: {seam: [circular, cubic, exponential, chamfer, stairs]}}
  bend: {type: bend, values: {amount: 90, center: [0, 0], angle: 0}, wires: {input: []}, outputs: [result]}
  bulge: {type: bulge, values: {amount: 0.5, center: [0, 0], radius: 0.8}, wires: {input: []}, outputs: [result]}
  coil: {type: coil, values: {center: [0, 0], radius: 0.5, span: 3}, wires: {input: []}, outputs: [result]}
  flare: {type: flare, values: {bottom: 1.2, top: 0.6, height: 1, center: [0, 0, 0]}, wires: {input: []}, outputs: [result]}
  kaleidoscope: {type: kaleidoscope, values: {count: 6, center: [0, 0], angle: 0}, wires: {input: []}, outputs: [result]}
  mirror: {type: mirror, values: {center: [0, 0], angle: 0, k: 0, axis: z}, wires: {input: []}, outputs: [result], options: {axis: [z, "y"]}}
  move: {type: move, values: {offset: [0, 0]}, wires: {input: []}, outputs: [result]}
  pixelate: {type: pixelate, values: {size: 0.0625}, wires: {input: []}, outputs: [result]}
  place: {type: place, values: {center: [0, 0], angle: 0, factor: 1, axis: z}, wires: {input: []}, outputs: [result], options: {axis: [z, "y", x]}}
  rotate: {type: rotate, values: {angle: 0, axis: z}, wires: {input: []}, outputs: [result], options: {axis: [z, "y", x]}}
  sample: {type: sample, values: {at: [0, 0]}, wires: {input: []}, outputs: [result]}
  scale: {type: scale, values: {factor: 1}, wires: {input: []}, outputs: [result]}
  scroll: {type: scroll, values: {velocity: [0.25, 0], tile: [1, 1]}, wires: {input: []}, outputs: [result]}
  shockwave: {type: shockwave, values: {duration: 1.5, radius: 1.5, thickness: 0.25, strength: 0.15}, wires: {input: [], center: [], age: []}, outputs: [result]}
  skew: {type: skew, values: {slant: [0.4, 0], center: [0, 0]}, wires: {input: []}, outputs: [result]}
  squash: {type: squash, values: {factor: [1.3, 0.75], center: [0, 0]}, wires: {input: []}, outputs: [result]}
  twirl: {type: twirl, values: {amount: 180, center: [0, 0], radius: 1}, wires: {input: []}, outputs: [result]}
  twist: {type: twist, values: {amount: 90, center: [0, 0, 0]}, wires: {input: []}, outputs: [result]}
  warp: {type: warp, values: {amount: [0.1, 0.1], mode: free}, wires: {input: [], by: []}, outputs: [result], options: {mode: [free, straight]}}
  wave: {type: wave, values: {height: 0.06, length: 0.6, angle: 0, speed: 0.5, phase: 0}, wires: {input: []}, outputs: [result]}
  copies: {type: copies, values: {count: 12, k: 0.15, seed: 0}, wires: {input: []}, outputs: [result]}
  copy_index: {type: copy_index, outputs: [index, share, angle, count]}
  radial_repeat: {type: radial_repeat, values: {count: 6, center: [0, 0], angle: 0, k: 0, seed: 0, axis: z}, wires: {input: []}, outputs: [result], options: {axis: [z, "y"]}}
  random: {type: random, values: {low: 0, high: 1, seed: 0}, outputs: [result]}
  repeat: {type: repeat, values: {spacing: [0.6, 0.6], cells: [0, 0], k: 0, seed: 0}, wires: {input: []}, outputs: [result]}
  scatter: {type: scatter, values: {count: 16, center: [0, 0], size: [1.6, 1.6], shrink: 0.6, spin: 180, k: 0, seed: 0}, wires: {input: []}, outputs: [result]}
  trail: {type: trail, values: {count: 5, offset: [0.25, 0], curl: 0, growth: 0.85, k: 0.1}, wires: {input: []}, outputs: [result]}
  angular_gradient: {type: angular_gradient, values: {center: [0, 0], angle: 90, clockwise: true}, outputs: [value]}
  bricks: {type: bricks, values: {size: [0.5, 0.22], gap: 0.025, stagger: 0.5, seed: 0}, outputs: [mask, shape, random]}
  checker: {type: checker, values: {size: 0.25, angle: 0}, outputs: [mask]}
  dots: {type: dots, values: {spacing: 0.25, size: 0.6, staggered: true, angle: 0}, outputs: [mask, shape]}
  fractal: {type: fractal, values: {octaves: 4, roughness: 0.5, lacunarity: 2, style: smooth}, wires: {input: []}, outputs: [result], options: {style: [smooth, billowy, ridged]}}
  gradient_noise: {type: gradient_noise, values: {scale: 3, speed: 0, drift: [0, 0], seed: 0, dimensions: two, depth: 0}, outputs: [value, signed], options: {dimensions: [two, three]}}
  grid: {type: grid, values: {spacing: 0.25, thickness: 0.02, angle: 0}, outputs: [mask, shape]}
  hash: {type: hash, values: {scale: 8, speed: 0, seed: 0, dimensions: two, depth: 0}, outputs: [value, color], options: {dimensions: [two, three]}}
  hexagons: {type: hexagons, values: {spacing: 0.3, gap: 0.025, seed: 0}, outputs: [mask, shape, random, center]}
  linear_gradient: {type: linear_gradient, values: {start: [0, -1], end: [0, 1]}, outputs: [value]}
  radial_gradient: {type: radial_gradient, values: {center: [0, 0], radius: 1, falloff: smooth}, outputs: [value], options: {falloff: [smooth, straight, sharp]}}
  rays: {type: rays, values: {center: [0, 0], count: 12, width: 0.5, speed: 0}, outputs: [mask]}
  ripples: {type: ripples, values: {spacing: 0.2, width: 0.5, speed: 0}, wires: {distance: []}, outputs: [mask, wave]}
  simplex_noise: {type: simplex_noise, values: {scale: 3, speed: 0, drift: [0, 0], seed: 0, dimensions: two, depth: 0}, outputs: [value, signed], options: {dimensions: [two, three]}}
  stripes: {type: stripes, values: {spacing: 0.25, width: 0.5, angle: 0, speed: 0}, outputs: [mask, shape]}
  truchet: {type: truchet, values: {spacing: 0.25, thickness: 0.07, seed: 0}, outputs: [mask, shape]}
  value_noise: {type: value_noise, values: {scale: 3, speed: 0, drift: [0, 0], seed: 0, dimensions: two, depth: 0}, outputs: [value, signed], options: {dimensions: [two, three]}}
  voronoi: {type: voronoi, values: {scale: 3, jitter: 1, speed: 0, seed: 0, dimensions: two, depth: 0}, outputs: [distance, edge, random, center], options: {dimensions: [two, three]}}
  bounce: {type: bounce, values: {ground: [0, -0.4], height: 0.7, softness: 0.3, speed: 1, phase: 0}, outputs: [point, squash, lift]}
  ease: {type: ease, values: {style: cubic, ends: both, low: 0, high: 1}, wires: {x: []}, outputs: [result], options: {style: [cubic, sine, quadratic, exponential, circular, back, elastic, bounce], ends: [both, start, finish]}}
  keyframes: {type: keyframes, values: {keys: [[0, 0], [0.3, 1], [0.6, 0.25], [1, 0]], blend: smooth, length: 2, low: 0, high: 1}, wires: {time: []}, outputs: [result], options: {blend: [smooth, straight, stepped]}}
  orbit: {type: orbit, values: {center: [0, 0], reach: [0.5, 0.5], speed: 0.25, phase: 0, axis: z}, outputs: [point], options: {axis: [z, "y", x]}}
  oscillate: {type: oscillate, values: {wave: sine, low: 0, high: 1, speed: 0.5, phase: 0}, wires: {time: []}, outputs: [result], options: {wave: [sine, triangle, square, saw]}}
  patrol: {type: patrol, values: {places: [[-0.6, -0.3], [0, 0.5], [0.6, -0.3], [0, 0]], speed: 0.25, phase: 0}, wires: {time: []}, outputs: [point, heading]}
  pulse: {type: pulse, values: {speed: 1, attack: 0.1, decay: 0.6, low: 0, high: 1, phase: 0}, wires: {time: []}, outputs: [result]}
  spin: {type: spin, values: {speed: 0.25, phase: 0}, wires: {time: []}, outputs: [degrees, turns]}
  spring: {type: spring, values: {rest: 0, kick: 1, speed: 4, duration: 1}, wires: {age: []}, outputs: [result]}
  wiggle: {type: wiggle, values: {center: [0, 0], reach: [0.6, 0.6], speed: 0.15, seed: 0}, outputs: [point, value]}
  adjust_hsv: {type: adjust_hsv, values: {hue: 0, saturation: 1, value: 1}, wires: {input: []}, outputs: [color]}
  blend: {type: blend, values: {top: "#ff6633", mode: normal, opacity: 1}, wires: {background: []}, outputs: [color], options: {mode: [normal, multiply, screen, overlay, soft_light, hard_light, add, subtract, difference, exclusion, darken, lighten, dodge, burn, hue, saturation, color, luminosity]}}
  color: {type: color, values: {value: "#ff6633"}, outputs: [color]}
  color_wave: {type: color_wave, values: {middle: "#a08cb4", swing: [0.37, 0.35, 0.28], frequency: [1, 1, 1], phase: [0, 100, 190]}, wires: {x: []}, outputs: [color]}
  contrast: {type: contrast, values: {brightness: 0, contrast: 1.5}, wires: {input: []}, outputs: [result]}
  dither: {type: dither, values: {levels: 2, size: 2}, wires: {input: []}, outputs: [result]}
  fill: {type: fill, values: {background: "#1a1a1a"}, wires: {shape: []}, outputs: [color]}
  hsv: {type: hsv, values: {hue: 0.55, saturation: 0.8, value: 1, alpha: 1}, outputs: [color]}
  invert: {type: invert, values: {amount: 1}, wires: {input: []}, outputs: [result]}
  layers: {type: layers, values: {background: "#00000000"}, wires: {layers: []}, outputs: [color]}
  levels: {type: levels, values: {black: 0, white: 1, gamma: 1, darkest: 0, lightest: 1}, wires: {input: []}, outputs: [result]}
  linear_light: {type: linear_light, values: {direction: to_linear}, wires: {input: []}, outputs: [result], options: {direction: [to_linear, to_srgb]}}
  luminance: {type: luminance, wires: {color: []}, outputs: [lightness, grey]}
  mask: {type: mask, wires: {shape: []}, outputs: [mask]}
  mix: {type: mix, values: {a: 0, b: 1, t: 0.5}, outputs: [result]}
  oklab_mix: {type: oklab_mix, values: {a: "#2244ff", b: "#ffdd33", t: 0.5}, outputs: [color]}
  opacity: {type: opacity, values: {opacity: 0.5, mode: multiply}, wires: {input: []}, outputs: [color], options: {mode: [multiply, replace]}}
  output: {type: output, values: {color: "#000000", offset: [0, 0, 0], background: "#00000000"}, wires: {mesh: []}, outputs: [picture]}
  palette: {type: palette, values: {scheme: sunset, wrap: clamp}, wires: {x: []}, outputs: [color], options: {scheme: [sunset, fire, ocean, ice, slime, candy, gold, aurora], wrap: [clamp, mirror, repeat]}}
  posterize: {type: posterize, values: {levels: 4}, wires: {input: []}, outputs: [result]}
  ramp: {type: ramp, values: {stops: [[0, "#1b1464"], [0.5, "#ed4264"], [1, "#ffedbc"]], blend: straight}, wires: {x: []}, outputs: [color], options: {blend: [straight, smooth, stepped]}}
  replace_color: {type: replace_color, values: {old: "#19bfbf", new: "#ff6633", tolerance: 0.15, softness: 0.1}, wires: {input: []}, outputs: [color, mask]}
  split_hsv: {type: split_hsv, wires: {color: []}, outputs: [hue, saturation, value, alpha]}
  bevel: {type: bevel, values: {width: 0.3, angle: 125, shading: 0.7, gloss: 0.95, roughness: 0.15, translucency: 0.85, background: "#1a1a1a", taps: 8}, wires: {shape: []}, outputs: [color, normal]}
  blur: {type: blur, values: {radius: 0.1, falloff: soft, taps: 48}, wires: {input: []}, outputs: [result], options: {falloff: [soft, lens]}}
  fringe: {type: fringe, values: {amount: 0.04, center: [0, 0], offset: [0, 0], taps: 9}, wires: {input: []}, outputs: [color]}
  glow: {type: glow, values: {size: 0.3, strength: 3, light: "#ff7a2e", match: 0, source: body, background: "#1a1a1a"}, wires: {shape: []}, outputs: [color], options: {source: [body, edge]}}
  halftone: {type: halftone, values: {size: 0.06, angle: 45, marks: dots, ink: "#1b1440", background: "#fff3dc"}, wires: {input: []}, outputs: [color], options: {marks: [dots, lines]}}
  inner_shadow: {type: inner_shadow, values: {offset: [0.04, -0.06], softness: 0.15, spread: 0, paint: "#00000099", background: "#1a1a1a"}, wires: {shape: []}, outputs: [color]}
  motion_blur: {type: motion_blur, values: {length: 0.3, angle: 0, smear: even, taps: 24}, wires: {input: []}, outputs: [result], options: {smear: [even, trail]}}
  normal_map: {type: normal_map, values: {strength: 1, reach: 0, green: up}, wires: {height: []}, outputs: [color, normal], options: {green: [up, down]}}
  outline: {type: outline, values: {width: 0.04, paint: "#ffc53d", corners: round, taps: 48}, wires: {input: []}, outputs: [color, border], options: {corners: [round, square]}}
  radial_blur: {type: radial_blur, values: {center: [0, 0], zoom: 0.3, spin: 0, taps: 24}, wires: {input: []}, outputs: [result]}
  shadow: {type: shadow, values: {offset: [0.04, -0.06], softness: 0.15, spread: 0, paint: "#00000099", background: "#d9dde6"}, wires: {shape: []}, outputs: [color]}
  stroke: {type: stroke, values: {width: 0.03, side: center, paint: "#ffffff", background: "#1a1a1a"}, wires: {shape: []}, outputs: [color], options: {side: [center, inside, outside]}}
  supersample: {type: supersample, values: {samples: 4}, wires: {input: []}, outputs: [color]}
  vignette: {type: vignette, values: {background: "#d9dde6", paint: "#000000cc", radius: 0.5, softness: 1, center: [0, 0], form: oval}, outputs: [color], options: {form: [oval, circle]}}
  ambient: {type: ambient, values: {above: "#66738c", below: "#332b26"}, wires: {color: [], normal: []}, outputs: [lit]}
  diffuse: {type: diffuse, values: {light: [-0.55, 0.75, 0.55], light_color: "#ffffff", wrap: 0}, wires: {color: [], normal: []}, outputs: [lit, amount]}
  fog: {type: fog, values: {haze: "#b8c4d6", density: 0.25, start: 2}, wires: {input: [], distance: []}, outputs: [color]}
  fresnel: {type: fresnel, values: {rim: "#bfe8ff", power: 2.5}, wires: {color: [], normal: [], view: []}, outputs: [lit, amount]}
  jelly: {type: jelly, values: {light: [-0.55, 0.75, 0.55], density: 0.5, gloss: 0.9}, wires: {shape: [], color: [], normal: [], view: []}, outputs: [lit]}
  march: {type: march, values: {level: 0.5, inside: above, steps: 128, stride: 0.05, refine: true, paint: "#ffffff", eye: [0, 1, 3], target: [0, 0, 0], fov: 45, background: "#1a1a1a"}, wires: {field: [], material: []}, outputs: [picture, hit, normal, position, color, depth, view], options: {inside: [above, below]}}
  matcap: {type: matcap, wires: {ball: [], normal: [], view: []}, outputs: [color]}
  occlusion: {type: occlusion, values: {reach: 0.25}, wires: {shape: [], at: [], normal: []}, outputs: [open]}
  phong: {type: phong, values: {light: [-0.55, 0.75, 0.55], light_color: "#ffffff", ambient: 0.2, diffuse: 0.8, specular: 0.6, exponent: 32, shadow: 1}, wires: {color: [], normal: [], view: []}, outputs: [lit]}
  point_light: {type: point_light, values: {place: [-1, 1.2, 1.2], tint: "#fff4e0", strength: 1.5, reach: 3}, wires: {at: []}, outputs: [direction, color]}
  raymarch: {type: raymarch, values: {eye: [0, 1, 3], target: [0, 0, 0], fov: 45, background: "#1a1a1a", reach: 60}, wires: {shape: [], material: []}, outputs: [picture, hit, normal, position, color, depth, view]}
  reflection: {type: reflection, values: {strength: 0.3, metal: 0}, wires: {input: [], sky: [], normal: [], view: []}, outputs: [color]}
  sky: {type: sky, values: {zenith: "#2f6fd0", horizon: "#dcebf5", ground: "#5a5048", light: [-0.55, 0.75, 0.55], sun: 0.3}, wires: {direction: []}, outputs: [color]}
  soft_shadow: {type: soft_shadow, values: {light: [-0.55, 0.75, 0.55], softness: 0.15, reach: 6}, wires: {shape: [], at: [], normal: []}, outputs: [lit]}
  specular: {type: specular, values: {light: [-0.55, 0.75, 0.55], light_color: "#ffffff", exponent: 32}, wires: {normal: [], view: []}, outputs: [lit, amount]}
  studio: {type: studio, values: {light: [-0.55, 0.75, 0.55], gloss: 0.6, softness: 0.15, size: 1}, wires: {shape: [], color: [], normal: [], view: []}, outputs: [lit]}
  sun: {type: sun, values: {around: -45, height: 45, tint: "#fff4e0", strength: 1}, outputs: [direction, color]}
  surface: {type: surface, outputs: [normal, view, color, distance]}
  toon: {type: toon, values: {light: [-0.55, 0.75, 0.55], steps: 3, shade: "#6b5a9e", highlight: 0.25, ink: 0.3, shadow: 1}, wires: {color: [], normal: [], view: []}, outputs: [lit]}
  triplanar: {type: triplanar, values: {sharpness: 6}, wires: {input: [], normal: []}, outputs: [result]}
  click: {type: click, outputs: [position, held, age]}
  constant: {type: constant, values: {value: 0.5}, outputs: [result]}
  image: {type: image, values: {file: "", center: [0, 0], radius: 0.8, filter: smooth, wrap: clear}, wires: {uv: []}, outputs: [color, alpha, size], options: {filter: [smooth, sharp], wrap: [clear, clamp, repeat, mirror]}}
  list: {type: list, values: {value: [[-0.5, -0.2], [-0.1, 0.3], [0.2, -0.3], [0.55, 0.15]]}, wires: {index: []}, outputs: [item, length]}
  loop_time: {type: loop_time, values: {length: 4}, wires: {time: []}, outputs: [share, seconds, angle]}
  mouse: {type: mouse, outputs: [position]}
  parameter: {type: parameter, values: {value: 0.5}, outputs: [result]}
  pixel: {type: pixel, outputs: [coordinates]}
  position: {type: position, outputs: [position]}
  resolution: {type: resolution, outputs: [size, aspect, corner, pixel_width]}
  sprite: {type: sprite, values: {file: "", filter: smooth, wrap: clear}, wires: {uv: []}, outputs: [color, alpha, size], options: {filter: [smooth, sharp], wrap: [clear, clamp, repeat, mirror]}}
  time: {type: time, outputs: [seconds]}
  toggle: {type: toggle, values: {value: true}, outputs: [result]}
  uv: {type: uv, outputs: [coordinates]}
  abs: {type: abs, values: {x: 0}, outputs: [result]}
  acos: {type: acos, values: {x: 0}, outputs: [result]}
  add: {type: add, values: {a: 0, b: 0}, outputs: [result]}
  asin: {type: asin, values: {x: 0}, outputs: [result]}
  atan: {type: atan, values: {"y": 0, x: 1}, outputs: [result]}
  ceil: {type: ceil, values: {x: 0}, outputs: [result]}
  clamp: {type: clamp, values: {x: 0.5, low: 0, high: 1}, outputs: [result]}
  compare: {type: compare, values: {a: 0, test: less, b: 0.5, tolerance: 0.001}, outputs: [result], options: {test: [less, at_most, greater, at_least, equal, unequal]}}
  convert_angle: {type: convert_angle, values: {x: 90, from: degrees, to: radians}, outputs: [result], options: {from: [degrees, radians, turns], to: [radians, degrees, turns]}}
  cos: {type: cos, values: {x: 0}, outputs: [result]}
  curve: {type: curve, values: {keys: [[0, 0], [0.4, 0.8], [1, 1]], blend: smooth}, wires: {x: []}, outputs: [result], options: {blend: [smooth, straight, stepped]}}
  divide: {type: divide, values: {a: 1, b: 1}, outputs: [result]}
  exp: {type: exp, values: {x: 0}, outputs: [result]}
  floor: {type: floor, values: {x: 0}, outputs: [result]}
  fract: {type: fract, values: {x: 0}, outputs: [result]}
  fwidth: {type: fwidth, values: {x: 0}, outputs: [result]}
  hyperbolic: {type: hyperbolic, values: {x: 0, function: tanh}, outputs: [result], options: {function: [tanh, sinh, cosh]}}
  log: {type: log, values: {x: 1, base: 2.718281828}, outputs: [result]}
  logic: {type: logic, values: {a: 1, gate: and, b: 1}, outputs: [result], options: {gate: [and, or, xor, and_not, nand, nor]}}
  max: {type: max, values: {a: 0, b: 0}, outputs: [result]}
  min: {type: min, values: {a: 0, b: 1}, outputs: [result]}
  mod: {type: mod, values: {a: 0, b: 1}, outputs: [result]}
  multiply: {type: multiply, values: {a: 1, b: 1}, outputs: [result]}
  negate: {type: negate, values: {x: 0}, outputs: [result]}
  ping_pong: {type: ping_pong, values: {x: 0.5, limit: 1}, outputs: [result]}
  pow: {type: pow, values: {x: 0.5, power: 2}, outputs: [result]}
  remap: {type: remap, values: {x: 0, from_low: -1, from_high: 1, to_low: 0, to_high: 1, beyond: extend}, outputs: [result], options: {beyond: [extend, clamp]}}
  round: {type: round, values: {x: 0, towards: nearest}, outputs: [result], options: {towards: [nearest, zero]}}
  select: {type: select, values: {condition: true, when_true: 1, when_false: 0}, outputs: [result]}
  sign: {type: sign, values: {x: 0}, outputs: [result]}
  sin: {type: sin, values: {x: 0}, outputs: [result]}
  smoothstep: {type: smoothstep, values: {low: 0, high: 1, x: 0.5}, outputs: [result]}
  snap: {type: snap, values: {x: 0, size: 0.25, towards: nearest}, outputs: [result], options: {towards: [nearest, down, up]}}
  sqrt: {type: sqrt, values: {x: 1}, outputs: [result]}
  step: {type: step, values: {edge: 0.5, x: 0.5}, outputs: [result]}
  subtract: {type: subtract, values: {a: 0, b: 0}, outputs: [result]}
  tan: {type: tan, values: {x: 0}, outputs: [result]}
  combine: {type: combine, values: {x: 0, "y": 0, z: 0, w: 1}, outputs: [color, xyz, xyzw]}
  cross: {type: cross, values: {a: 1, b: 0}, outputs: [result]}
  distance: {type: distance, values: {a: 0, b: 0, measure: round}, outputs: [result], options: {measure: [round, diamond, square]}}
  dot: {type: dot, values: {a: 1, b: 1}, outputs: [result]}
  from_polar: {type: from_polar, values: {radius: 0.5, angle: 45, center: [0, 0]}, outputs: [point]}
  length: {type: length, values: {x: 0}, outputs: [result]}
  normalize: {type: normalize, values: {vector: [0.3, 0.4]}, outputs: [result]}
  project: {type: project, values: {vector: 1, onto: 1}, outputs: [along, across]}
  reflect: {type: reflect, values: {ray: 1, normal: 1}, outputs: [result]}
  refract: {type: refract, values: {ray: -1, normal: 1, index: 1.33}, outputs: [result]}
  rotate_vector: {type: rotate_vector, values: {angle: 45, center: [0, 0]}, wires: {vector: []}, outputs: [result]}
  split: {type: split, values: {vector: [0, 0]}, outputs: [x, "y", z, w]}
  swizzle: {type: swizzle, values: {vector: [0, 0], x: "y", "y": x, z: none, w: none}, outputs: [result], options: {x: [x, "y", z, w, zero, one], "y": [x, "y", z, w, zero, one, none], z: [x, "y", z, w, zero, one, none], w: [x, "y", z, w, zero, one, none]}}
  to_polar: {type: to_polar, values: {center: [0, 0]}, wires: {point: []}, outputs: [radius, angle, turns]}
  vector: {type: vector, values: {x: 0, "y": 0}, outputs: [vector]}
  code: {type: code, outputs: [result]}
  group_input: {type: group_input, wires: {value: []}, outputs: [value]}
  group_output: {type: group_output, wires: {value: []}, outputs: [value]}
  reroute: {type: reroute, wires: {input: []}, outputs: [result]}
