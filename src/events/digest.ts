const avalanche = (value: number): number => {
  const mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (again ^ (again >>> 16)) >>> 0;
};

/**
 * A 64-bit name for a text, in 14 characters. Digests are stored in the log, so this must never change.
 * It is not cryptographic: loading `node:crypto` would cost the hook more than ranking does.
 */
export const digest = (text: string): string => {
  let high = 0x9e3779b9;
  let low = text.length;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    high = Math.imul(high ^ unit, 0x01000193) ^ (low >>> 15);
    low = Math.imul(low ^ unit, 0x5bd1e995) ^ (high >>> 13);
  }
  return avalanche(high).toString(36).padStart(7, "0") + avalanche(low).toString(36).padStart(7, "0");
};
