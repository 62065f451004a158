title: Grid Repeat
summary: Tiles all that is upstream in rows and columns. However many there are, a small shape costs as much as four, or eight in 3D.
also: [tile, grid, array, pattern, wallpaper, repeat]
inputs:
  input: {type: any, help: "A shape, wherever it lies. Of a colour or a number, the cell around the origin."}
  spacing: {type: point, default: [0.6, 0.6], depth: 0.6, range: [0, 2], handle: size, help: The width and height of a cell.}
  cells: {type: point, default: [0, 0], depth: 1, range: [0, 12], help: "How many columns, rows and, in 3D, layers there are. 0 is without end."}
  k: {type: float, default: 0, range: [0, 1], help: How far apart shapes start to melt.}
  seed: {type: float, default: 0, range: [0, 100], help: Each number gives the copies other random numbers.}
space: any
outputs: {result: any}
example: {input: {circle: {radius: 0.2}}}
body: |
  // A cell's copy. Its index counts along the rows, from the bottom left.
  vec3 copy_in(vec3 cell, vec3 counts, vec3 outer, float seed) {
      float own = cell_hash(cell + vec3(0.0, 0.0, outer.z), salt_of(seed));
      vec3 sides = max(counts, 1.0);
      return vec3(cell.x + counts.x * (cell.y + counts.y * cell.z), sides.x * sides.y * sides.z, 4096.0 * own);
  }

  number period = max(abs(spacing), 1e-6);
  number counts = max(round(cells), 0.0);
  number endless = 1e6 * step(counts, 0.5);
  number middle = 0.5 * max(counts - 1.0, 0.0);
  number at = p / period + middle;
  if (width(input) == 0.0) {
      // Where the shape lies, in cells. One that is endless is taken to be around the origin.
      number low = as_wide(first(bounding_box(input)), p);
      number high = as_wide(last(bounding_box(input)), p);
      number size = step(-1e5, low - high) * (high - low) / period;
      number home = step(-1e5, low - high) * 0.5 * (low + high) / period;
      // It looks at the nearest cells on all sides, so that it is not cut off at the edge of its own.
      number spare = step(1.001, abs(home) + 0.5 * size);
      number looks = min(max(ceil(spare * (size + 0.5)), 2.0), min(counts + endless, 64.0));
      float crowding = looks.x * looks.y * (width(p) == 3.0 ? looks.z : 1.0) / 64.0;
      if (crowding > 1.0) looks = min(looks, width(p) == 3.0 ? 4.0 : 8.0);
      number corner = clamp(floor(at - home + 1.0 - 0.5 * looks), -endless, max(counts - looks, 0.0) + endless);
      vec3 strides = vec3(1.0, looks.x, looks.x * looks.y);
      Shape all = nothing_like(input);
      for (int i = 0; i < clamp(strides.z * (width(p) == 3.0 ? looks.z : 1.0), 1.0, 64.0); i++) {
          number cell = corner + floor(mod((i + 0.5) / as_wide(strides, p), looks));
          all = gathered(all, input(p - (cell - middle) * period, 1.0, copy_in(four_parts(cell).xyz, four_parts(counts).xyz, copy, seed)), k);
      }
      number beyond = middle * period + 1e3 * endless;
      result = Shape(lies_within(all.distance, beyond_box(p, low - beyond, high + beyond)), all.color);
  } else {
      number cell = clamp(round(at), -endless, counts - 1.0 + endless);
      result = input(p - (cell - middle) * period, 1.0, copy_in(four_parts(cell).xyz, four_parts(counts).xyz, copy, seed));
  }
