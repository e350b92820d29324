import * as Effect from "effect/Effect";
import { onDisk } from "../errors.ts";
import { Shelf } from "./shelf.ts";

/** The shelf at a path, if there is one, open until the scope closes. */
export const openShelf = (path: string) =>
  Effect.acquireRelease(
    onDisk("open", path, () => Shelf.open(path)),
    (shelf) => Effect.sync(() => shelf?.close()),
  );

/** Uses the shelf at a path, if there is one, and closes it. */
export const withShelf = <A>(path: string, use: (shelf: Shelf | undefined) => A): A => {
  const shelf = Shelf.open(path);
  try {
    return use(shelf);
  } finally {
    shelf?.close();
  }
};
