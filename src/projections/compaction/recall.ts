import { dayOf } from "../../events/time.ts";
import type { MakePass } from "./pass.ts";

/** Exchanges are kept for `windows.recallDays`. */
export const recallPass: MakePass = ({ recalledUntil }) => ({
  takes: ["exchange"],
  keeps: (event) => dayOf(event.at) > recalledUntil,
});
