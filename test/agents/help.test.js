import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { newUser } from "../support/index.js";
import { hasProgram, onPath } from "./support.js";

test("every command's help has an example of it", () => {
  const user = newUser();
  const lacking = (path) => {
    const help = user.run([...path, "--help"]).stdout;
    const listed = help.split(/^GLOBAL FLAGS/m)[1].split(/^EXAMPLES/m)[0];
    const below = [...listed.matchAll(/^ {2}([a-z]+)\b/gm)].map(([, name]) => [...path, name]);
    if (path.length === 0) expect(below.length).toBeGreaterThan(30);
    const has = path.length === 0 || help.split(/^EXAMPLES/m)[1]?.includes(`cuelog ${path.join(" ")}`);
    return [...(has ? [] : [path.join(" ")]), ...below.flatMap(lacking)];
  };
  expect(lacking([])).toEqual([]);
});

/** Each asks a real shell what it would offer after a line. */
const ASK_SHELL = {
  bash: `source <(cuelog completions bash); COMP_LINE=$LINE; COMP_POINT=\${#LINE}; COMP_WORDS=($LINE)
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _cuelog cuelog "\${COMP_WORDS[-1]}"; echo "\${COMPREPLY[@]}"`,
  fish: 'cuelog completions fish | source; complete -C "$LINE"',
  zsh: `zmodload zsh/zpty; zpty z zsh -fi
    zpty -w z 'autoload -U compinit; compinit -uD; source <(cuelog completions zsh)'
    zpty -w -n z "$LINE"$'\\t\\C-aprint -r -- \\C-e; exit\\n'; zpty -r z`,
};

test.for(Object.keys(ASK_SHELL))("%s completes commands, flags, choices and paths", (shell, { skip }) => {
  skip(!hasProgram(shell), `${shell} is not installed`);
  const user = newUser();
  onPath(user);
  user.write("transcripts/one.jsonl", "");
  const options = { cwd: user.home, encoding: "utf8", timeout: 30_000 };
  const offers = (LINE) =>
    spawnSync(shell, ["-c", ASK_SHELL[shell]], { ...options, env: { ...user.env, LINE } }).stdout;
  expect(offers("cuelog doc")).toContain("doctor");
  expect(offers("cuelog init --dry")).toContain("--dry-run");
  expect(offers("cuelog init --host ge")).toContain("gemini");
  expect(offers("cuelog config set gate.conf")).toContain("gate.confidence");
  expect(offers("cuelog import transc")).toContain("transcripts");
  expect(offers("cuelog eval --prompts transcripts/o")).toContain("one.jsonl");
});

test("an unknown shell is a wrong call", () => {
  expect(newUser().run(["completions", "csh"])).toMatchObject({ status: 2, stdout: "" });
});
