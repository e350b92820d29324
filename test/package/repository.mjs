import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** Makes a bare repository of the checkout as it is now, without what git ignores: what a user would clone. */
export function commitCheckout(repository) {
  const git = (...args) => execFileSync("git", args, { cwd: root, env: { PATH: process.env.PATH } });
  git("init", "--quiet", "--bare", "--initial-branch=main", repository);
  const here = [`--git-dir=${repository}`, `--work-tree=${root}`];
  git(...here, "add", "--all");
  git(...here, "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "-m", "Checkout");
}
