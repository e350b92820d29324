// A host's settings file, changed with the least possible edit: order, spacing, comments and line ends all stay.
import {
  existsSync,
  fchmodSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import * as Effect from "effect/Effect";
import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { InputError, onDisk } from "../errors.ts";
import { readBytes, replaceFile, unlessMissing } from "../files.ts";
import { withinLimits } from "../json.ts";
import { isObject } from "./entries.ts";

export { isObject };

const MARK = "\ufeff";

const bare = (text: string): string => (text.startsWith(MARK) ? text.slice(1) : text);

export const settingsIn = (text: string): Record<string, unknown> => parse(bare(text)) ?? {};

/** The file's text, or undefined if there is none. Anything but a JSON object is refused. */
export const readSettingsFile = Effect.fnUntraced(function* (path: string, comments: boolean) {
  const refuse = (fault: string) => new InputError({ message: `${path} ${fault}, so it was left untouched` });
  const { text, errors, value } = yield* onDisk("read", path, () => {
    // Fatal, because text that was not decoded exactly could not be written back.
    const text = unlessMissing(() =>
      new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readBytes(path)),
    );
    const errors: ParseError[] = [];
    const options = { disallowComments: !comments, allowEmptyContent: true };
    return { text, errors, value: parse(withinLimits(bare(text ?? "")), errors, options) as unknown };
  });
  if (errors[0]) {
    const line = text!.slice(0, errors[0].offset).split("\n").length;
    const fault = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    return yield* refuse(`is not valid JSON (line ${line}: ${fault})`);
  }
  if (value !== undefined && !isObject(value)) return yield* refuse("does not hold a JSON object");
  return text;
});

/** The text with one value set or, if it is undefined, removed. An index of -1 appends. */
export const withValue = (text: string, path: JSONPath, value: unknown): string => {
  const json = bare(text).trim() ? bare(text) : "{}\n";
  const indent = /^[ \t]+(?=")/m.exec(json)?.[0] ?? "  ";
  const formattingOptions = {
    insertSpaces: indent[0] === " ",
    tabSize: indent.length,
    eol: json.includes("\r\n") ? "\r\n" : "\n",
  };
  return (text.startsWith(MARK) ? MARK : "") + applyEdits(json, modify(json, path, value, { formattingOptions }));
};

/** Where a path leads, even if it is a link to a file that is not there yet. */
const targetOf = (path: string): string =>
  unlessMissing(() => realpathSync(path)) ?? resolve(dirname(path), unlessMissing(() => readlinkSync(path)) ?? path);

/** Replaces the file behind any link, keeping its mode, unless someone else changed it since it was read. */
export const writeSettingsFile = (path: string, before: string | undefined, after: string) =>
  onDisk("write", path, () => {
    const target = targetOf(path);
    if (unlessMissing(() => readFileSync(target, "utf8")) !== before)
      throw new Error("it changed meanwhile; try again");
    const mode = unlessMissing(() => statSync(target).mode);
    mkdirSync(dirname(target), { recursive: true });
    replaceFile(target, (fd) => {
      writeFileSync(fd, after);
      if (mode !== undefined) fchmodSync(fd, mode);
    });
  });

export const backupPath = (path: string, number: number): string =>
  `${path}.cuelog-backup${number > 1 ? `-${number}` : ""}`;

/** Keeps a text beside its file, without overwriting an earlier backup. */
export const backUp = (path: string, text: string) =>
  onDisk("back up", path, () => {
    for (let number = 1; ; number++) {
      const backup = backupPath(path, number);
      if (!existsSync(backup)) replaceFile(backup, text);
      if (readFileSync(backup, "utf8") === text) return backup;
    }
  });
