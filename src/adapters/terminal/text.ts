import pc from "picocolors";

/** Colours, on a terminal only. */
export const paint = pc.createColors(Boolean(process.stdout.isTTY) && pc.isColorSupported);

/** Users' text, with nothing left that a terminal would act on. Line breaks and tabs stay. */
export const inert = (text: string): string =>
  text.replace(/\r\n/g, "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");

/** Users' text on one line of at most `width` characters. */
export const oneLine = (text: string, width = Number.POSITIVE_INFINITY): string => {
  const line = inert(text.replace(/\s+/g, " ").trim());
  return line.length <= width ? line : `${line.slice(0, width - 1).replace(/[\ud800-\udbff]$/, "")}…`;
};

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** A share from 0 to 1, as a bar of `width` cells. */
export const bar = (share: number, width = 10): string =>
  "█".repeat(Math.round(Math.min(1, Math.max(0, share)) * width)).padEnd(width, "░");

export const columns = (): number => process.stdout.columns || 120;
