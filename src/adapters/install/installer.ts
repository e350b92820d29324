import type { Place } from "../catalog/stamp.ts";

/** One entry of a host's `hooks` setting. */
export interface Handler {
  readonly type: "command";
  readonly name?: string;
  readonly command: string;
  readonly args?: readonly string[];
  readonly timeout: number;
}

/** Something that `doctor` found. An `error` stops cuelog from working; a `warning` loses a part. */
export interface Finding {
  readonly level: "ok" | "note" | "warning" | "error";
  readonly topic: string;
  readonly message: string;
  readonly fix?: string;
}

/** How the hook is put into one host's settings. */
export interface Installer {
  readonly host: string;
  readonly title: string;
  /** The name of its program on the PATH. */
  readonly program: string;
  readonly settingsPath: (place: Place) => string;
  /** Whether the host reads comments in that file. */
  readonly comments: boolean;
  /** The events to hook, each with its matcher or an empty text. */
  readonly events: Readonly<Record<string, string>>;
  readonly handler: (launcher: readonly [node: string, script: string], place: Place) => Handler;
  /** The script that the handler runs, if it does not run cuelog directly. */
  readonly script?: (launcher: readonly [node: string, script: string], place: Place) => { path: string; text: string };
  /** Writes that script. */
  readonly prepare?: (launcher: readonly [node: string, script: string], place: Place) => void;
  /** The folder of our plugin, if this host has it installed and on. */
  readonly plugin?: (settings: Readonly<Record<string, unknown>>, place: Place) => string | undefined;
  /** What the user has to do once it is installed. */
  readonly nextStep: string;
  /** What would keep this host from running a hook that is installed. */
  readonly obstacles: (settings: Readonly<Record<string, unknown>>, place: Place) => Finding[];
}
