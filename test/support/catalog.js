import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const fixture = (path) => fileURLToPath(new URL(`../../fixtures/${path}`, import.meta.url));

/** Installs the sample skills, agents and knowledge contexts. */
export function installCatalog(user) {
  cpSync(fixture("catalog/claude"), user.path(".claude"), { recursive: true });
  cpSync(fixture("catalog/contexts"), user.path(".cuelog/contexts"), { recursive: true });
  return user;
}

/** Prompts that plainly ask for one of the sample skills. */
export const ASKS = {
  sql: "review this SQL migration for table locks",
  docker: "shrink the docker image with a multi-stage build",
  notes: "write the release notes and changelog since the last tag",
  pods: "debug the kubernetes pods that crash",
  refund: "how do refunds and chargebacks reach the ledger?",
  stock: "which couriers collect returns from the warehouse, and how is stock reserved?",
};
