import type { Restored } from "../parking/parking.ts";
import { oneLine, paint, plural } from "./text.ts";

export interface Parking {
  readonly name: string;
  readonly how: "switch" | "move" | "already" | "refused";
  readonly saving: number;
  readonly to?: string | undefined;
  readonly why?: string | undefined;
}

export const isDone = ({ how }: Pick<Parking, "how">): boolean => how === "switch" || how === "move";

export const savingOf = (rows: readonly Parking[]): number => rows.reduce((sum, { saving }) => sum + saving, 0);

/** One line for each context that is or will be parked, and the saving. */
export const describeParking = (rows: readonly Parking[], verb: "Parked" | "Would park"): string => {
  const done = rows.filter(isDone);
  const width = rows.reduce((widest, { name }) => Math.max(widest, oneLine(name).length), 0);
  const line = ({ name, how, saving, to, why }: Parking) => {
    const what = {
      switch: "listed by name only, through skillOverrides",
      move: `moved to ${to}`,
      already: "already parked",
      refused: `cannot be parked: ${why}`,
    }[how];
    const saved = isDone({ how }) ? plural(saving, "token") : "";
    return `  ${oneLine(name).padEnd(width)}  ${saved.padStart(10)}  ${paint.dim(oneLine(what))}`;
  };
  const lines = [...done, ...rows.filter((row) => !isDone(row))].map(line);
  if (done.length === 0) return lines.join("\n");
  return [
    `${verb} ${plural(done.length, "context")}, saving about ${plural(savingOf(rows), "token")} in every session:`,
    ...lines,
    ...(done.some(({ saving }) => saving === 0)
      ? ["One that saves nothing had its description cut already; parked, it leaves the room to those that you use."]
      : []),
  ].join("\n");
};

export const describeRestored = (results: readonly Restored[]): string[] => {
  const names = [...new Set(results.flatMap(({ name, restored }) => (restored ? oneLine(name) : [])))];
  return names.length > 0
    ? [`Unparked ${names.length > 10 ? plural(names.length, "context") : names.join(", ")}.`]
    : [];
};
