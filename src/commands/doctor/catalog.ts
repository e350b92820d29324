import * as Effect from "effect/Effect";
import { scanCatalog } from "../../adapters/catalog/scan.ts";
import { INSTALLERS } from "../../adapters/install/index.ts";
import type { Finding } from "../../adapters/install/installer.ts";
import { placeHere } from "../../adapters/offer/place.ts";
import { plural } from "../../adapters/terminal/text.ts";

export const checkCatalog = Effect.gen(function* () {
  const counts: string[] = [];
  // Hosts share some folders, and a file is named once.
  const problems = new Map<string, Finding>();
  for (const { host, title } of INSTALLERS) {
    const scan = scanCatalog(yield* placeHere(host));
    if (scan.found.some(({ card }) => card.kind !== "knowledge") || host === INSTALLERS[0].host) {
      counts.push(`${plural(scan.found.length, "context")} for ${title}`);
    }
    for (const { path, fault, fix, loaded } of scan.problems) {
      problems.set(path, { level: loaded ? "note" : "warning", topic: "catalog", message: `${path} ${fault}`, fix });
    }
  }
  return [{ level: "ok", topic: "catalog", message: counts.join(", ") } satisfies Finding, ...problems.values()];
});
