/**
 * The part of `effect/Schema` that stored events and payloads use, as plain predicates. The build puts it in that
 * module's place in the small bundles, where loading and interpreting the real one costs a third of a Node start.
 * The build fails on a part that is missing here, and a property test holds the two to the same verdicts.
 */
// biome-ignore-all lint/suspicious/noShadowRestrictedNames: the names are those of the module that it stands in for

type Test<Value = unknown> = (value: Value) => boolean;

class Plain {
  constructor(readonly test: Test) {}

  check(more: Test<never>): Plain {
    return new Plain((value) => this.test(value) && more(value as never));
  }

  annotate(): Plain {
    return this;
  }
}

const isList = globalThis.Array.isArray;
const isObject = (value: unknown): value is { [key: string]: unknown } =>
  typeof value === "object" && value !== null && !isList(value);

export const is = ({ test }: Plain): Test => test;

export const Unknown = new Plain(() => true);
export const String = new Plain((value) => typeof value === "string");
export const Boolean = new Plain((value) => typeof value === "boolean");
export const Finite = new Plain(Number.isFinite);
export const Int = new Plain(Number.isSafeInteger);
export const Natural = Int.check((value: number) => value >= 0);

export const Literal = (literal: unknown) => new Plain((value) => value === literal);
export const Literals = (literals: readonly unknown[]) => new Plain((value) => literals.includes(value));
export const Union = (members: readonly Plain[]) => new Plain((value) => members.some(({ test }) => test(value)));
export const NullOr = ({ test }: Plain) => new Plain((value) => value === null || test(value));
export const optional = ({ test }: Plain) => new Plain((value) => value === undefined || test(value));
export const Array = ({ test }: Plain) => new Plain((value) => isList(value) && value.every((item) => test(item)));

/** A key that does not fit is passed over, as one that a struct does not name is. */
export const Record = (keys: Plain, values: Plain) =>
  new Plain(
    (value) => isObject(value) && Object.keys(value).every((key) => !keys.test(key) || values.test(value[key])),
  );

export const Struct = (fields: { readonly [key: string]: Plain }) =>
  new Plain((value) => {
    if (!isObject(value)) return false;
    for (const key in fields) if (!fields[key]!.test(value[key])) return false;
    return true;
  });

export const isPattern = (pattern: RegExp) => (text: string) => pattern.test(text);

export const isBetweenLength = (least: number, most: number) => (text: string) =>
  text.length >= least && text.length <= most;

export const isBetween =
  ({ minimum, maximum }: { minimum: number; maximum: number }) =>
  (value: number) =>
    value >= minimum && value <= maximum;
