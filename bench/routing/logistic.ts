import type { Coefficients } from "../../src/ranking/gate.ts";

export interface Example {
  readonly evidence: Readonly<Record<string, number>>;
  readonly right: boolean;
  readonly weight: number;
}

/** Solves a positive definite system by elimination. The last column of each row is its right-hand side. */
const solve = (rows: Float64Array[]): number[] => {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at]! / pivot[at]!;
      for (let column = at; column < row.length; column++) row[column]! -= factor * pivot[column]!;
    }
  }
  return rows.map((row, at) => row.at(-1)! / row[at]!);
};

/** Weighted logistic regression by Newton's method. The penalty is on standardised coefficients, bar the bias. */
export const fitLogistic = (examples: readonly Example[], penalty: number): Coefficients => {
  const names = Object.keys(examples[0]!.evidence);
  const inputs = examples.map(({ evidence }) => Float64Array.from([1, ...names.map((name) => evidence[name]!)]));
  const size = names.length + 1;
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  const mean = (of: (input: Float64Array) => number) =>
    inputs.reduce((sum, input, at) => sum + examples[at]!.weight * of(input), 0) / total;
  const ridge = Array.from({ length: size }, (_, i) => {
    const variance = mean((input) => input[i]! ** 2) - mean((input) => input[i]!) ** 2;
    return total * (penalty * variance + 1e-9);
  });

  let weights: number[] = ridge.map(() => 0);
  for (let round = 0, moved = 1; round < 30 && moved > 1e-3; round++) {
    const system = ridge.map((strength, i) => {
      const row = new Float64Array(size + 1);
      row[i] = strength;
      row[size] = -strength * weights[i]!;
      return row;
    });
    for (const [at, input] of inputs.entries()) {
      const { right, weight } = examples[at]!;
      const chance = 1 / (1 + Math.exp(-input.reduce((sum, value, i) => sum + value * weights[i]!, 0)));
      for (let i = 0; i < size; i++) {
        const row = system[i]!;
        const curve = weight * chance * (1 - chance) * input[i]!;
        for (let j = 0; j < size; j++) row[j]! += curve * input[j]!;
        row[size]! += weight * (Number(right) - chance) * input[i]!;
      }
    }
    const step = solve(system);
    weights = weights.map((weight, i) => weight + step[i]!);
    moved = Math.max(...step.map(Math.abs));
  }
  return Object.fromEntries(["bias", ...names].map((name, i) => [name, Number(weights[i]!.toFixed(4))]));
};
