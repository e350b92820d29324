import type { Draft } from "../../events/event.ts";
import type { Turn } from "../transcripts/turn.ts";

/** The selection and exchange events of a finished turn, each with its key. */
export const memoryOf = (_turn: Turn): Draft[] => [];
