# Each case is a formula's arguments and its result, worked out from the definitions in docs/scores.md.
share:
  - [[[1]], 1]
  - [[[0, 0]], 0]
  - [[[1, 0, 1, 1]], 0.75]
factual:
  - [[2, 3, f1], 0.5714286]
  - [[2, 3, ratio], 0.4]
  - [[4, 0, f1], 1]
  - [[0, 2, f1], 0]
  - [[0, 0, ratio], 0]
overall:
  - [[{a: 1, b: 0.5, c: 0}, {a: 0.5, b: 0.25, c: 0.25}], 0.625]
  - [[{a: 1, b: 0}, {a: 3, b: 1}], 0.75]
  - [[{a: 0.5, unweighted: null}, {a: 2}], 0.5]
  - [[{a: 1, b: null}, {a: 1, b: 1}], null]
  - [[{a: 1}, {a: 1, absent: 1}], null]
