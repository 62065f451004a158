title: List
summary: A list of points or numbers that the game can set. Upstream of Copies, each copy gets its own item.
also: [array, points, positions, particles, physics, table]
inputs:
  value:
    type: list
    default: [[-0.5, -0.2], [-0.1, 0.3], [0.2, -0.3], [0.55, 0.15]]
    range: [-1, 1]
    help: Its items, each of one to four numbers. The game can change them, or send fewer.
  index: {type: float, unwired: copy.x, help: "Which item to give, from 0. Unwired, it is the copy's index."}
outputs: {item: number, length: float}
start: {item: {value: value}}
body: |
  item = value[index];
  length = count(value);
