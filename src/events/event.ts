import * as Schema from "effect/Schema";
import { CatalogEvent, ContextEvent } from "./catalog.ts";
import { AliasEvent, DeclineEvent, MuteEvent } from "./feedback.ts";
import { ListingEvent } from "./listing.ts";
import { ExchangeEvent, SelectionEvent } from "./memory.ts";
import { ParkEvent } from "./parking.ts";
import { ConnectionEvent, InjectionEvent, PickEvent, PromptEvent, SessionEvent } from "./routing.ts";
import { SettingsEvent } from "./settings.ts";
import { CarryEvent, CheckpointEvent, ErasedEvent, ForgetEvent, LessonEvent, TotalsEvent } from "./upkeep.ts";

/** Every stored event, by its `type`. */
export const EVENTS = {
  prompt: PromptEvent,
  injection: InjectionEvent,
  pick: PickEvent,
  connection: ConnectionEvent,
  selection: SelectionEvent,
  session: SessionEvent,
  decline: DeclineEvent,
  mute: MuteEvent,
  alias: AliasEvent,
  park: ParkEvent,
  exchange: ExchangeEvent,
  listing: ListingEvent,
  context: ContextEvent,
  catalog: CatalogEvent,
  settings: SettingsEvent,
  checkpoint: CheckpointEvent,
  totals: TotalsEvent,
  lesson: LessonEvent,
  carry: CarryEvent,
  erased: ErasedEvent,
  forget: ForgetEvent,
} as const;

export type EventType = keyof typeof EVENTS;
export type EventOf<Type extends EventType> = (typeof EVENTS)[Type]["Type"];
export type Event = EventOf<EventType>;

/** An event that the log has yet to stamp with a version and, unless given, an id and a time. */
export type Draft<E = Event> = E extends Event ? Omit<E, "v" | "id" | "at"> & { id?: string; at?: string } : never;

export const isEventType = (type: unknown): type is EventType =>
  typeof type === "string" && Object.hasOwn(EVENTS, type);

// Made on first use: a hook meets only a few of the types.
const guards: { [Type in EventType]?: (value: unknown) => boolean } = {};

export const isEvent = (value: unknown): value is Event => {
  const type = (value as { type?: unknown } | null)?.type;
  if (!isEventType(type)) return false;
  guards[type] ??= Schema.is(EVENTS[type]);
  return guards[type](value);
};
