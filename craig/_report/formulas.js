// The scores' arithmetic, as in the components' formulas.py. tests/formula_cases.yaml holds both to the same results.

const formulas = {
  share: (verdicts) => sum(verdicts) / verdicts.length,
  factual: (right, wrong, factuality) => right && right / (right + (factuality === "f1" ? wrong / 2 : wrong)),
  overall(scores, weights) {
    const parts = Object.entries(weights).map(([metric, weight]) => (scores[metric] ?? NaN) * weight);
    return parts.some(Number.isNaN) ? null : Math.min(1, sum(parts) / sum(Object.values(weights)));
  },
};
