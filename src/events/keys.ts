import { digest } from "./digest.ts";

// Keys leave the session out, because a fork repeats its parent's records under a new one.

/** Text typed during a turn shares the turn's id, so the text is part of the key. */
export const promptKey = (turn: string, text: string): string => digest(`prompt\n${turn}\n${text}`);

export const pickKey = (call: string): string => digest(`pick\n${call}`);

export const selectionKey = (turn: string, file: string): string => digest(`selection\n${turn}\n${file}`);

export const exchangeKey = (turn: string, text: string): string => digest(`exchange\n${turn}\n${text}`);

export const listingKey = (session: string, at: string): string => digest(`listing\n${session}\n${at}`);

/** The id of the event that a transcript's record becomes. */
export const recordId = (record: string): string => digest(`record\n${record}`);
