/** Detects damage in a cache file. Four bytes a step, because the hook runs it before the code is optimised. */
export const checksum = (bytes: Uint8Array, seed = 0): number => {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
  let sum = Math.imul(seed + 1, 0x9e3779b1) ^ bytes.length;
  for (let i = 0; i < words.length; i++) sum = Math.imul(sum ^ words[i]!, 0x01000193) ^ (sum >>> 15);
  for (let i = words.length * 4; i < bytes.length; i++) sum = Math.imul(sum ^ bytes[i]!, 0x01000193);
  return (sum ^ (sum >>> 16)) >>> 0;
};
