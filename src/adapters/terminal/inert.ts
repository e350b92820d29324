/** Users' text, with nothing left that a terminal would act on. Line breaks and tabs stay. */
export const inert = (text: string): string =>
  text.replace(/\r\n/g, "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");

/** Users' text on one line of at most `width` characters. */
export const oneLine = (text: string, width = Number.POSITIVE_INFINITY): string => {
  const line = inert(text.replace(/\s+/g, " ").trim());
  return line.length <= width ? line : `${line.slice(0, width - 1).replace(/[\ud800-\udbff]$/, "")}…`;
};
