// Makes a knowledge context out of a folder of notes.
import { cpSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { stringify } from "yaml";
import { parseMarkdown } from "./catalog/front-matter.ts";
import { makePrivateFolder, PRIVATE_FILE, readAt, withFile } from "./files.ts";
import { oneLine } from "./terminal/inert.ts";

const MAX_NOTES = 5000;
const MAX_BYTES = 200 << 20;
const NOTE = /\.(md|markdown|mdx|txt|rst|adoc|org)$/i;

/** The text files below a folder. Hidden files, links to folders and installed packages are not notes. */
export const notesIn = (folder: string, found: string[] = []): string[] => {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    if (entry.isDirectory()) notesIn(path, found);
    else if (NOTE.test(entry.name) && statSync(path, { throwIfNoEntry: false })?.isFile()) found.push(path);
    if (found.length > MAX_NOTES) throw new Error(`it holds more than ${MAX_NOTES} notes`);
  }
  return found.sort();
};

const outlineOf = (path: string) => {
  const { body } = parseMarkdown(withFile(path, "r", (fd) => readAt(fd, 0, 1 << 18).toString()));
  const headings = (body.match(/^#{1,3} .*/gm) ?? []).map((line) => oneLine(line.replace(/^#+/, ""), 80));
  const opening = body.split(/\n\s*\n|^#.*$/m).find((paragraph) => paragraph.trim()) ?? "";
  const title = headings[0] ?? oneLine(basename(path).replace(NOTE, "").replace(/[-_]/g, " "));
  return { title, topics: headings.slice(1, 9), opening: oneLine(opening, 240) };
};

/** Copies the notes into `target` under a profile that outlines them. The folder appears whole or not at all. */
export const createContext = (target: string, from: string, notes: readonly string[], description?: string): void => {
  if (existsSync(target)) throw new Error("it exists already");
  if (notes.reduce((sum, path) => sum + statSync(path).size, 0) > MAX_BYTES)
    throw new Error("the notes are larger than 200 MB");
  const outlines = notes.map((path) => ({ path, file: join("notes", relative(from, path)), ...outlineOf(path) }));
  const summary =
    description ?? oneLine(`Notes on ${[...new Set(outlines.map(({ title }) => title))].join("; ")}`, 600);
  const list = outlines.map(({ file, title, topics, opening }) =>
    [
      `## ${title}`,
      `In ${oneLine(file.replaceAll(sep, "/"))}. ${opening}`,
      topics.length > 0 && `Covers: ${topics.join("; ")}.`,
    ]
      .filter(Boolean)
      .join("\n"),
  );

  makePrivateFolder(dirname(target));
  const draft = mkdtempSync(join(dirname(target), ".new-"));
  try {
    for (const { path, file } of outlines) cpSync(path, join(draft, file), { dereference: true });
    const profile = `---\n${stringify({ description: summary })}---\n# ${basename(target)}\n\n${list.join("\n\n")}\n`;
    writeFileSync(join(draft, "CONTEXT.md"), profile, { mode: PRIVATE_FILE });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
};
