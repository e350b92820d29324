type Child = Node | string | false | undefined;

/** An element. A string among its children becomes a text node, so nothing here ever parses markup. */
export const el = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] => {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
};

export const button = (label: string, act: () => void): HTMLButtonElement => {
  const element = el("button", { type: "button" }, label);
  element.addEventListener("click", act);
  return element;
};

export const section = (id: string, title: string, about: string, ...children: Child[]) =>
  el(
    "section",
    { id, "aria-labelledby": `${id}-title` },
    el("h2", { id: `${id}-title` }, title),
    el("p", { class: "muted" }, about),
    ...children,
  );

/** Its content is made when it is first opened. */
export const disclosure = (summary: readonly Child[], content: () => Child[]) => {
  const details = el("details", {}, el("summary", {}, ...summary));
  details.addEventListener("toggle", () => details.append(el("div", { class: "more" }, ...content())), { once: true });
  return details;
};

export const count = (value: number): string => value.toLocaleString("en-US");

export const plural = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

export const percent = (part: number, whole = 1): string => (whole > 0 ? `${Math.round((100 * part) / whole)}%` : "–");
