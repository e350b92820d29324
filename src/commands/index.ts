import { alias } from "./alias.ts";
import { append } from "./append.ts";
import { compact } from "./compact.ts";
import { completions } from "./completions.ts";
import { config } from "./config.ts";
import { connect } from "./connect.ts";
import { create } from "./create.ts";
import { decline } from "./decline.ts";
import { disconnect } from "./disconnect.ts";
import { doctor } from "./doctor/index.ts";
import { evalCommand } from "./eval.ts";
import { forget } from "./forget.ts";
import { get } from "./get.ts";
import { grades } from "./grades.ts";
import { hookHelp } from "./hook/help.ts";
import { importCommand } from "./import.ts";
import { init } from "./init.ts";
import { list } from "./list.ts";
import { log } from "./log.ts";
import type { Mcp } from "./mcp/index.ts";
import { mute } from "./mute.ts";
import { park } from "./park.ts";
import { prime } from "./prime.ts";
import { recall } from "./recall/index.ts";
import { refresh } from "./refresh.ts";
import { replay } from "./replay.ts";
import { reportCommand } from "./report.ts";
import { route } from "./route.ts";
import { schema } from "./schema.ts";
import { search } from "./search.ts";
import { simulate } from "./simulate.ts";
import { tune } from "./tune.ts";
import { uninstall } from "./uninstall.ts";
import { unpark } from "./unpark.ts";
import { why } from "./why.ts";

/** Every command, in the groups and the order of `cuelog --help`. */
export const commandsWith = (mcp: Mcp) =>
  [
    { group: "Setting up", commands: [init, importCommand, doctor, config, completions, uninstall] },
    { group: "Routing", commands: [why, route, list, search, get] },
    { group: "Steering", commands: [connect, disconnect, decline, mute, alias, create] },
    { group: "Weeding", commands: [grades, reportCommand, park, unpark] },
    { group: "Recall", commands: [recall, prime] },
    { group: "The log", commands: [log, replay, simulate, tune, evalCommand, compact, forget] },
    { group: "For other programs", commands: [hookHelp, mcp, append, schema, refresh] },
  ] as const;
