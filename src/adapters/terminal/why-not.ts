import type { WhyNot } from "../../ranking/why-not.ts";
import { shellWord } from "../shell.ts";
import { oneLine } from "./inert.ts";

/** What kept a context out, and what would have changed that, each as a sentence. */
export const wordingOf = (not: WhyNot): { because: string; remedy: string } => {
  const name = shellWord(oneLine(not.name));
  if (not.factors === undefined) {
    return {
      because: "The host did not offer it then: it was not installed, was switched off, or belongs to another project.",
      remedy: "Install or enable it; `cuelog list` shows what is on offer, and `cuelog doctor` what could not be read.",
    };
  }
  const { outrankedBy: leader, factors, confidence } = not;
  const add = not.lacks.length > 0 ? `add words such as ${oneLine(not.lacks.join(", "))} to its description` : "";
  const words = `Name it in the request${add && `, or ${add}`}`;
  const [because, remedy] = {
    suggested: ["It was suggested.", ""],
    asked: ["The user was asked about it.", ""],
    connected: ["It was connected.", ""],
    "no-shared-words": ["It shares no words with the prompt.", `${words}.`],
    "below-gate": [
      `It was under the gate, with a confidence of ${confidence.toFixed(2)}.`,
      `${words}, or lower the gate: cuelog config set gate.confidence ${Math.max(0, Math.floor(confidence * 100 - 0.01) / 100)}`,
    ],
    outranked: [
      leader?.named
        ? `It was outranked by ${oneLine(leader.name)}, which the request names.`
        : `It was outranked by ${oneLine(leader?.name ?? "")}, by ${leader?.margin.toFixed(2)} (${leader?.score.toFixed(2)} against ${factors.score.toFixed(2)}).`,
      `${words}.`,
    ],
    "already-shown": [
      "It was already shown to, or loaded by, this session.",
      "It is suggested again in a new session, or after the host compacts or clears this one.",
    ],
    "already-asked": ["This session had already been asked about it.", `cuelog connect ${name}`],
    muted: [`It was muted (event ${oneLine(not.mute ?? "")}).`, `cuelog mute ${name} --undo`],
    refused: ["The request said not to use it.", ""],
    declined: ["It was declined in this session.", "Name it in the request, or start a new session."],
    "manual-only": [
      "The host does not offer it to the model: only you may start it.",
      `Type /${oneLine(not.name)}, or remove disable-model-invocation (or its skillOverrides entry).`,
    ],
    "manual-mode": ["The mode was manual.", "cuelog config set mode auto"],
  }[not.reason];
  return { because: because!, remedy: remedy! };
};
