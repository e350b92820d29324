import { alias } from "./alias.ts";
import { append } from "./append.ts";
import { config } from "./config.ts";
import { connect } from "./connect.ts";
import { create } from "./create.ts";
import { decline } from "./decline.ts";
import { disconnect } from "./disconnect.ts";
import { doctor } from "./doctor/index.ts";
import { evalCommand } from "./eval.ts";
import { get } from "./get.ts";
import { hookHelp } from "./hook/help.ts";
import { init } from "./init.ts";
import { list } from "./list.ts";
import { log } from "./log.ts";
import { mute } from "./mute.ts";
import { refresh } from "./refresh.ts";
import { route } from "./route.ts";
import { schema } from "./schema.ts";
import { search } from "./search.ts";
import { uninstall } from "./uninstall.ts";
import { why } from "./why.ts";

/** Every command, in the groups and the order of `cuelog --help`. */
export const COMMANDS = [
  { group: "Setting up", commands: [init, doctor, config, uninstall] },
  { group: "Routing", commands: [why, route, list, search, get] },
  { group: "Steering", commands: [connect, disconnect, decline, mute, alias, create] },
  { group: "The log", commands: [log, evalCommand] },
  { group: "For other programs", commands: [hookHelp, append, schema, refresh] },
] as const;
