import pc from "picocolors";

export { inert, oneLine } from "./inert.ts";

/** Colours, on a terminal only. */
export const paint = pc.createColors(Boolean(process.stdout.isTTY) && pc.isColorSupported);

/** With commas. `toLocaleString` would take 10 ms to load its tables. */
export const grouped = (count: number): string => String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ",");

export const plural = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** A share from 0 to 1, as a bar of `width` cells. */
export const bar = (share: number, width = 10): string =>
  "█".repeat(Math.round(Math.min(1, Math.max(0, share)) * width)).padEnd(width, "░");

export const columns = (): number => process.stdout.columns || 120;

/** A share in percent to one place, or a dash if there is none. */
export const points = (share: number | null): string => (share === null ? "-" : `${(share * 100).toFixed(1)}%`);

export const size = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
