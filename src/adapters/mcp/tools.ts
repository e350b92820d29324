// The tools as a client sees them. Their descriptions are paid for in every conversation, so they are short.
import * as Tool from "effect/ai/Tool";
import * as Toolkit from "effect/ai/Toolkit";
import * as Schema from "effect/Schema";
import { Kind } from "../../events/catalog.ts";
import { Outcome } from "../../events/routing.ts";

const { Array: List, Boolean: Flag, Finite, NullOr, optionalKey, String: Text, Struct } = Schema;

/** A client sees only its message. */
export class Refusal extends Schema.TaggedError<Refusal>()("Refusal", { message: Text }) {}

const text = (description: string) => Text.annotate({ description });
const name = text("A context's name or alias");
const session = optionalKey(text("Only if a cuelog message named a session"));
const limit = optionalKey(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 100 })));

const tool = <const Name extends string, In extends Schema.Struct.Fields, Out extends Schema.Struct.Fields>(
  called: Name,
  description: string,
  { takes, gives, logs = false }: { takes: In; gives: Out; logs?: boolean },
) =>
  Tool.make(called, { description, parameters: Struct(takes), success: Struct(gives), failure: Refusal })
    .annotate(Tool.Readonly, !logs)
    .annotate(Tool.Destructive, false)
    .annotate(Tool.OpenWorld, false);

const card = { name: Text, kind: Kind, path: Text, description: Text };

export const TOOLS = Toolkit.make(
  tool("search", "Find the user's skills, subagents and knowledge contexts that fit a task, best first.", {
    takes: { query: text("The task, in a few words"), limit },
    gives: { results: List(Struct({ ...card, score: Finite })) },
  }),
  tool("get", "Load the instructions of a skill or subagent.", {
    takes: { name, session },
    gives: { ...card, text: Text },
    logs: true,
  }),
  tool("connect", "Connect this session to a knowledge context, and load its profile.", {
    takes: { name, session },
    gives: { connected: Text, session: Text, path: Text, documents: Schema.optional(Text), text: Text },
    logs: true,
  }),
  tool("decline", "Record that the user does not want a context.", {
    takes: { name, session },
    gives: { declined: Text, session: NullOr(Text), disconnected: Flag },
    logs: true,
  }),
  tool("recall", "Find past conversations about a symbol, a file or a topic.", {
    takes: {
      query: optionalKey(text("Words to look for")),
      symbol: optionalKey(text("A function, class or method")),
      file: optionalKey(Text),
      at: optionalKey(text("FILE:LINE")),
      limit,
    },
    gives: {
      results: List(Struct({ id: Text, at: Text, prompt: Text, answer: Text, symbols: List(Text), files: List(Text) })),
    },
  }),
  tool("why", "Explain what the cuelog hook suggested for a prompt, or why it was silent.", {
    takes: {
      id: optionalKey(text("A decision's id; the latest by default")),
      not: optionalKey(text("A context that was not suggested")),
      session,
    },
    gives: {
      id: Text,
      prompt: NullOr(Text),
      outcome: Outcome,
      reason: Text,
      suggested: List(Text),
      connected: NullOr(Text),
      candidates: List(
        Struct({
          name: Text,
          score: Finite,
          words: Schema.Record(Text, List(Text)),
          hints: Schema.Record(Text, Finite),
        }),
      ),
      text: Text,
    },
  }),
);
