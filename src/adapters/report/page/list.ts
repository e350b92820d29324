import { button, count, el } from "./dom.ts";

const [FIRST, STEP] = [10, 100];

interface Options<Item> {
  readonly noun: string;
  readonly items: readonly Item[];
  /** What a search looks through. */
  readonly textOf: (item: Item) => string;
  /** The first is chosen at the start. */
  readonly filters: readonly (readonly [label: string, keeps: (item: Item) => boolean])[];
  readonly holder: HTMLElement;
  readonly render: (item: Item) => HTMLElement;
}

const folded = (text: string) => text.normalize("NFKC").toLowerCase();

/** A list with a search box and a filter. Only a page of it is in the document, which keeps thousands of items quick. */
export const searchable = <Item>({ noun, items, textOf, filters, holder, render }: Options<Item>) => {
  const all = items.map((item) => ({ item, text: folded(textOf(item)) }));
  const search = el("input", { type: "search", placeholder: `Search ${noun}`, "aria-label": `Search ${noun}` });
  const filter = el("select", { "aria-label": `Filter ${noun}` }, ...filters.map(([label]) => el("option", {}, label)));
  const status = el("span", { role: "status", class: "muted" });
  let found = all;

  const add = (many: number) => {
    const from = holder.childElementCount;
    const added = found.slice(from, from + many).map(({ item }) => render(item));
    holder.append(...added);
    status.textContent =
      found.length > 0 ? `Showing ${count(holder.childElementCount)} of ${count(found.length)}` : `No ${noun}`;
    more.hidden = holder.childElementCount === found.length;
    return added;
  };
  const more = button(`Show more ${noun}`, () => add(STEP)[0]?.querySelector("summary")?.focus());
  const refresh = () => {
    const words = folded(search.value).split(/\s+/);
    const [, keeps] = filters[filter.selectedIndex]!;
    found = all.filter(({ item, text }) => keeps(item) && words.every((word) => text.includes(word)));
    holder.replaceChildren();
    add(FIRST);
  };
  search.addEventListener("input", refresh);
  filter.addEventListener("change", refresh);
  refresh();

  const sort = (compare: (a: Item, b: Item) => number) => {
    all.sort((a, b) => compare(a.item, b.item));
    refresh();
  };
  return { controls: el("div", { class: "controls" }, search, filter, status), more, sort };
};
