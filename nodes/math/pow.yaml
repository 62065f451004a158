title: Power
summary: x multiplied by itself so many times. Between 0 and 1, a high power darkens and a low one lightens.
also: [exponent, square, cube, raise, gamma, exp2]
inputs:
  x: {type: number, default: 0.5, range: [-1, 1], help: "If it is negative, a power that is not whole gives the real part."}
  power: {type: number, default: 2, range: [-2, 8], help: 2 squares it and 0.5 takes its root.}
outputs: {result: number}
start: {result: {x: value, power: 1}}
keeps_alpha: true
example: {x: length, power: 4}
body: |
  number size = min(pow(max(abs(x), 1e-30), power), 1e38);
  number below_zero = cos(PI * mod(power, 2.0));
  number at_zero = step(power, 0.0);
  result = size * (max(sign(x), 0.0) + max(-sign(x), 0.0) * below_zero + (1.0 - abs(sign(x))) * at_zero);
