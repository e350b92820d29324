import { rmSync } from "node:fs";
import { inject, onTestFinished } from "vitest";
import { makeUser } from "./user.js";

/** A user for the running test; the home is removed when it ends. */
export function newUser(options) {
  const user = makeUser(inject("dist"), options);
  onTestFinished(() => rmSync(user.root, { recursive: true, force: true, maxRetries: 5 }));
  return user;
}

/** Options that make a property test repeatable and quick. */
export const seeded = (numRuns = 100) => ({ seed: 20261225, numRuns });
