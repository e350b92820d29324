/** A flag, `-`, `--` or a negative number. */
const FLAG = /^(?:--?[a-z][\w-]*(?:=.*)?|--?|-[\d.]+)$/is;

const isText = (arg: string): boolean => arg.startsWith("-") && !FLAG.test(arg);

/** The parser takes `"- fix the list"` or `-----BEGIN` for flags. This puts such texts where it reads them as texts. */
export const withTextsMarked = (args: readonly string[]): readonly string[] => {
  if (args.includes("--") || !args.some(isText)) return args;
  const [rest, texts] = [[] as string[], [] as string[]];
  for (const arg of args) {
    if (isText(arg) && ["--match", "--description"].includes(rest.at(-1)!)) rest.push(`${rest.pop()}=${arg}`);
    else (isText(arg) ? texts : rest).push(arg);
  }
  return texts.length > 0 ? [...rest, "--", ...texts] : rest;
};
