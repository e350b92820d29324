import { describe, expect, test } from "vitest";
import { symbolsEdited } from "../../src/adapters/recall/edited.ts";
import { mentionsIn } from "../../src/adapters/recall/mentions.ts";
import { anchorOf } from "../../src/adapters/recall/selected.ts";

/** A line that ends in `@name` lies in that symbol; `@` alone, in none. */
const SOURCES = {
  "a.ts": `import x from "x"; @
export const MAX_TRIES = 3; @MAX_TRIES
/** Sums. */ @Cart
export abstract class Cart<T> { @Cart
  private items = []; @Cart
  // In cents. @Cart.total
  async total(): Promise<number> { @Cart.total
    const sum = this.items.map((item) => { @Cart.total
      return item.price; @Cart.total
    });
  }
  #clear = () => { @Cart.#clear
  };
}
export interface Item { price: number } @Item
export const api = {
  load() {}, @api.load
  save: async () => {}, @api.save
};
namespace Tax {
  export function rate() {} @Tax.rate
}`,
  "a.tsx": `export default function App() {
  const onClick = () => {}; @App.onClick
  return <b onClick={onClick} />; @App
}`,
  "a.JS": `Cart.prototype.total = function () { @Cart.total
};
exports.load = () => {}; @load
class Shop {
  open = () => {}; @Shop.open
}
function* ids() {} @ids`,
  "a.py": `import os @
LIMIT = 3 @LIMIT
class Cart:
    size = 0 @Cart
    @property @Cart.total
    async def total(self): @Cart.total
        value = 1 @Cart.total
        def inner(): @Cart.total.inner
            pass
def größe(): @größe
    pass`,
  "a.go": `package shop @
const Limit = 3 @Limit
type Cart[T any] struct{} @Cart
// Total sums. @Cart.Total
func (c *Cart[T]) Total() int {
	var sum int @Cart.Total
}
func New() {} @New`,
  "a.rs": `use std::fmt; @
#[derive(Debug)] @Cart
struct Cart<T>(T);
impl<T> fmt::Display for Cart<T> {
    fn fmt(&self) { @Cart.fmt
    }
}
mod tax {
    pub fn rate() {} @tax.rate
}`,
  "A.java": `package shop; @
public class Cart {
  static final int LIMIT = 3; @Cart.LIMIT
  @Override @Cart.total
  public int total() {
    int sum = 0; @Cart.total
  }
  record Line(int price) {
    int tax() { return 0; } @Cart.Line.tax
  }
}`,
};

const REPOSITORY = { place: "/shop", root: "/shop" };
const MARK = / @(\S*)$/;
const unmarked = (source) => source.replace(new RegExp(`(?<=\\S)${MARK.source}`, "gm"), "");
const within = (file, text, start, end = start, code = "") =>
  anchorOf(REPOSITORY, { file, start, end, text: code }, text).within;

describe.each(Object.entries(SOURCES))("%s", (file, source) => {
  test.each([
    ["as it is", (text) => text],
    ["with a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ])("each line lies in its symbol, %s", (_, saved) => {
    for (const [index, line] of source.split("\n").entries()) {
      const name = MARK.exec(line)?.[1];
      if (name !== undefined)
        expect(within(file, saved(unmarked(source)), index + 1), line).toEqual(name ? [name] : []);
    }
  });
});

const CART = unmarked(SOURCES["a.ts"]);

test("a whole class stands for its members, and code that has moved is followed", () => {
  expect(within("a.ts", CART, 4, 14)).toEqual(["Cart"]);
  expect(within("a.ts", CART, 9, 12)).toEqual(["Cart.total", "Cart.#clear"]);
  expect(within("a.ts", CART, 2, 2, "return item.price;")).toEqual(["Cart.total"]);
});

test("an edit counts for what it changed, not for the lines around it", () => {
  const edited = (removed, added, original = CART) => symbolsEdited({ file: "/shop/a.ts", original, removed, added });
  expect(edited("item.price;", "item.cents;")).toEqual(["Cart.total"]);
  expect(edited("export interface Item", "function tax() {}\nexport interface Item")).toEqual(["tax"]);
  expect(edited("load()", "fetch()")).toEqual(["api.fetch", "api.load"]);
  expect(edited(undefined, CART.replace("= 3", "= 4"))).toEqual(["MAX_TRIES"]);
  expect(symbolsEdited({ file: "/shop/gone.py", removed: "", added: "def fresh():\n  pass\n" })).toEqual(["fresh"]);
});

test("a text names symbols and files, but not every word", () => {
  const text =
    "In src/cart.ts, e.g. `total` calls round() and Tax::rate on Node.js. See https://x.example/aB\n```\nfooBar\n```";
  expect(mentionsIn(text)).toEqual({ files: ["src/cart.ts"], symbols: ["total", "round", "Tax.rate"] });
});
