import { homedir } from "node:os";
import { join, resolve } from "node:path";

export const dataFolder = (): string => resolve(process.env.CUELOG_HOME || join(homedir(), ".cuelog"));

export const logFolder = (data: string): string => join(data, "log");

export const cacheRoot = (data: string): string => join(data, "cache");

/** Each build has a cache of its own, so none ever reads another's formats. The bundler fills in the name. */
export const cacheFolder = (data: string): string => join(cacheRoot(data), process.env.CUELOG_BUILD ?? "source");

export const contextsFolder = (data: string): string => join(data, "contexts");

export const reportFile = (data: string): string => join(data, "report.html");
