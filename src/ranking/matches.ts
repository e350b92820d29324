/** A relevance above zero for some of a place's exchanges, by their numbers. A `Map` of 50,000 takes 10 ms to fill. */
export class Matches {
  readonly numbers: number[] = [];
  readonly relevance: Float64Array;

  constructor(exchanges = 0) {
    this.relevance = new Float64Array(exchanges);
  }

  get size(): number {
    return this.numbers.length;
  }

  /** Raises an exchange's relevance to this, unless it is higher. */
  raise(number: number, relevance: number): void {
    const known = this.relevance[number]!;
    if (known === 0) this.numbers.push(number);
    if (known < relevance) this.relevance[number] = relevance;
  }
}
