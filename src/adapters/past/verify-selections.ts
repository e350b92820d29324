import type { Difference } from "../../ranking/record.ts";
import type { Located } from "../log/read.ts";
import type { Segment } from "../log/segments.ts";

/** One recorded result, worked out again. With an `obstacle` it could not be; without `differences` it held. */
export interface Check {
  readonly located: Located;
  readonly obstacle?: string;
  readonly differences: readonly Difference[];
}

export const checkSelections = (_segments: readonly Segment[]): Check[] => [];
