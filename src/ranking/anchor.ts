// From a selection and a question to the exchanges that they ask for.
import type { EventOf } from "../events/event.ts";
import { mayGiveOneOf } from "../projections/exchange-terms.ts";
import { termsIn } from "../projections/terms.ts";
import type { Matches } from "./matches.ts";
import { isDistinctive, type Recollection } from "./recollect.ts";

/** What a selection was resolved to. The log keeps all of it, so a replay needs no file. */
export type Anchor = Pick<EventOf<"selection">, "named" | "within" | "unparsed"> & { readonly path: string };

export const symbolOf = ({ named, within = [] }: Anchor): string | undefined =>
  named ?? (within.length === 1 ? within[0] : undefined);

/** A longer question is searched by its first so many terms. */
const MAX_TERMS = 32;

export const queryTerms = (words: string): string[] => [...new Set(termsIn(words))].slice(0, MAX_TERMS);

/** Words that ask about code and its past without saying which code. Nearly any exchange would match them. */
const ASKING = `add added ago agree agreed approach ask background behind block change check choose chose chosen class code come
came consider conversation decide decided decision delete design discuss discussed discussion earlier end explain file forget
forgot function happen history idea implement implementation intent intentional last line logic look mean method original
originally pick previous previously purpose put rationale reason recall redesign remember remind remove revert rewrite safe select
selected story talk thought time went write written wrote`;
const ASKING_IN_CJK = `実装 理由 経緯 背景 以前 前回 処理 変更 追加 削除 設計 意図 議論 関数 部分 必要 大丈夫 コード メソッド
为什么 為什麼 为啥 为何 怎么 这么写 那么写 原因 当时 当初 當初 之前 上次 代码 函数 方法 逻辑 设计 設計 实现 讨论 决定 记得 考虑 删除 删掉 可以 需要`;

const topicTerms = (question: string): string[] => {
  const terms = new Set(
    termsIn(question.replace(/(?:为什么|為什麼|怎么|[这這那][么麼样樣里裡个個段]|我[们們])/g, " ")),
  );
  const words = /[\u3040-\u9fff]/.test(question) ? `${ASKING} ${ASKING_IN_CJK}` : ASKING;
  const asking = new Set(termsIn(words, mayGiveOneOf([...terms])));
  return [...terms].filter((term) => !asking.has(term)).slice(0, MAX_TERMS);
};

type Lookup = [by: "symbol" | "file" | "words", find: () => Matches];

/** The first lookup that finds something: the named symbol, the enclosing one, the file, the question's words. */
export const lookUp = (recollection: Recollection, anchor: Anchor, question: string) => {
  const { path, named, within = [], unparsed } = anchor;
  const terms = topicTerms(question);
  const here = (file: string) => file === path;
  const lookups: (Lookup | false)[] = [
    named !== undefined && ["symbol", () => recollection.bySymbol(named, here)],
    // A name that is only used here is defined somewhere else.
    named !== undefined &&
      !within.includes(named) &&
      (isDistinctive(named) || within.length === 0) && ["symbol", () => recollection.bySymbol(named)],
    within.length === 1 && ["symbol", () => recollection.bySymbol(within[0]!, here)],
    (unparsed === "language" || unparsed === "parser") && ["file", () => recollection.byFile(path)],
    // One shared word is enough for a short question only.
    ["words", () => recollection.byTerms(terms, Math.min(3, Math.ceil(terms.length / 4)))],
  ];
  for (const [by, find] of lookups.filter((lookup) => lookup !== false)) {
    const matches = find();
    if (matches.size > 0) return { by, matches: by === "words" ? matches : recollection.favouring(matches, terms) };
  }
  return undefined;
};
