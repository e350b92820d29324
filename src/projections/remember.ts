/** A pure function of a text, which keeps up to `limit` of its results. They are shared, and must not be changed. */
export const remembering = <Result>(limit: number, compute: (text: string) => Result) => {
  const known = new Map<string, Result>();
  return (text: string): Result => {
    let result = known.get(text);
    if (result === undefined && !known.has(text)) {
      if (known.size === limit) known.clear();
      result = compute(text);
      known.set(text, result);
    }
    return result as Result;
  };
};
