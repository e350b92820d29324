// Ten sample days. Each is a session: what was typed, and what the agent then loaded, if anything.
export const DAYS = [
  [
    ["review this SQL migration for table locks", "sql-review"],
    ["thanks, now rename the column to shipped_at"],
    ["the docker image is 2 GB, can we shrink it?", "docker-slim"],
  ],
  [
    ["how do refunds and chargebacks reach the ledger?"],
    ["yes, do that"],
    ["write unit tests for the edge cases in cart.ts", "test-writer"],
  ],
  [["the orders page takes forever to load", "postgres-tuning"], ["fix the typo in the README"]],
  [["deal with the review comments on my PR", "review-replies"], ["write the release notes since the last tag"]],
  [
    ["checkout is sluggish again and the report times out", "postgres-tuning"],
    ["is this migration safe, or does it lock the table?", "sql-review"],
  ],
  [["draft the changelog and release notes"], ["the api pods crash and fail their probes", "k8s-debug"]],
  [["sluggish search endpoint, it takes forever", "postgres-tuning"], ["run the linter"]],
  [["release notes for this tag please"], ["add a log line to the importer"]],
  [["use a multi-stage build in the docker image", "docker-slim"], ["thanks and good night"]],
  [["what does this regex match?"], ["check the SQL migration for missing indexes", "sql-review"]],
];

export const PAYMENTS = `export async function retryPayment(order) {
  for (let attempt = 0; attempt < 3; attempt++) {
    await gateway.charge(order);
  }
}
`;

/** What the user's history says that the description of postgres-tuning should be. */
export const BETTER_DESCRIPTION =
  "Diagnose slow Postgres queries when a page or endpoint is sluggish, takes forever to load or times out.";
