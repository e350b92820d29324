import { dotted } from "../../projections/exchanges.ts";
import { isDistinctive } from "../../ranking/recollect.ts";

const EXTENSIONS =
  "[cm]?[jt]sx?|pyi?|go|rs|java|kts?|rb|php|cs|cc|cpp|hpp|[ch]|swift|scala|exs?|lua|dart|sh|sql|vue|svelte|s?css|html|json|ya?ml|toml|tf|proto|md";
const FILE = new RegExp(String.raw`^[\w./-]*\w\.(?:${EXTENSIONS})$`);
const PRODUCT = /^(?:[Nn]ode|Next|Vue|Nuxt|Chart|Three)\.js$/;
const NAME = /^[A-Za-z_$][\w$]*(?:(?:\.|::|#)[A-Za-z_$][\w$]*)*$/;
/** It skips plain words, which are most of any text and would be a tenth of an import's time. */
const TOKEN = /(?<![\w$./-])(?![a-z]+[\s,])[\w$./-]+(?:(?:::|#)[\w$.]+)*/g;
const MAX_TOKEN = 200;

/** The files and symbols that a text names. A plain word is a symbol only in backticks or before a parenthesis. */
export const mentionsIn = (text: string): { files: string[]; symbols: string[] } => {
  const prose = text.replace(/```.*?(?:```|$)|\bhttps?:\S+/gs, " ");
  const [files, symbols] = [new Set<string>(), new Set<string>()];
  for (const { 0: token, index } of prose.matchAll(TOKEN)) {
    if (token.length < 2 || token.length > MAX_TOKEN) continue;
    const word = token.replace(/\.+$/, "");
    if (PRODUCT.test(word)) continue;
    const [before, after] = [prose[index - 1], prose.slice(index + token.length, index + token.length + 3)];
    const isMarked = (after[0] === "(" && after !== "(s)") || (before === "`" && after[0] === "`");
    if (FILE.test(word) && after[0] !== "(") files.add(word);
    else if (NAME.test(word) && (isMarked || (isDistinctive(dotted(word)) && !/^\w\.\w$/.test(word)))) {
      symbols.add(dotted(word).replace(/^(?:this|self)\./, ""));
    }
  }
  return { files: [...files], symbols: [...symbols] };
};
