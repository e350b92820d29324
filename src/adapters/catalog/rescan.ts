import { join } from "node:path";
import { withShelf } from "../cache/open.ts";
import { cacheFolder } from "../folders.ts";
import { type Memo, type Scan, scanCatalog } from "./scan.ts";
import type { Place } from "./stamp.ts";

/** A scan that stores nothing, and reads only the files that have changed since the last offer was built. */
export const scanAgain = (place: Place): Scan =>
  scanCatalog(
    place,
    withShelf(join(cacheFolder(place.data), `${place.host}.memo`), (shelf) => shelf?.json<Memo>("memo")),
  );
