// Enough of a POSIX shell's grammar to see which files a command line names. It runs nothing.
import { basename, resolve } from "node:path";

const TOKEN = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\;&|()<>])+|[<>]+&?|[;&|()\n]/gs;
const QUOTED = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs;
/** A longer line writes a file or runs a script; what it reads first is still seen. */
const MAX_LINE = 8192;

const unquoted = (word: string): string =>
  word.replace(QUOTED, (_, single?: string, double?: string, escaped?: string) => {
    return single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? (escaped === "\n" ? "" : escaped!);
  });

/** The words of each simple command, without the files that it writes to. Nothing after a here-document counts. */
export const commandsOf = (line: string): string[][] => {
  const commands: string[][] = [[]];
  let previous = "";
  for (const [token] of line.slice(0, MAX_LINE).matchAll(TOKEN)) {
    if (token === "<<") break;
    if (/^[;&|()\n]$/.test(token)) commands.push([]);
    else if (!/^[<>]/.test(token) && !previous.startsWith(">")) commands.at(-1)!.push(unquoted(token));
    previous = token;
  }
  return commands.filter((words) => words.length > 0);
};

const READER = /^(?:cat|sed|head|tail|less|more|bat|nl|awk)$/;
const SHELL = /^(?:ba|z|da)?sh$/;

/** The skill files that a command line prints. Listing, searching and editing one is not loading it. */
export const skillFilesRead = (line: string, cwd: string, home: string): string[] => {
  const pathOf = (word: string) =>
    resolve(
      cwd,
      word.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, () => home),
    );
  return commandsOf(line).flatMap(([first, ...words]) => {
    const program = basename(first!);
    if (program === "cd") cwd = pathOf(words[0] ?? "~");
    if (SHELL.test(program) && /^-\w*c$/.test(words[0] ?? "")) return skillFilesRead(words[1] ?? "", cwd, home);
    if (!READER.test(program) || (program === "sed" && words.some((word) => /^-(?:[a-zA-Z]*i|-in-place)/.test(word))))
      return [];
    return words.filter((word) => basename(word).toLowerCase() === "skill.md").map(pathOf);
  });
};
