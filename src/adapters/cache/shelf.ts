/**
 * A shelf is a file of values by key, written once and read one key at a time, so that opening it costs the same at
 * any size. Snapshots and indexes are shelves.
 *
 *   records   value, key, key's length (2 bytes)
 *   buckets   256 bytes each: 15 slots of [key's hash, record's checksum, offset, length], a count, a checksum
 *   footer    the number of buckets, a checksum
 *
 * A key is in the bucket of its hash or, if that is full, in the next. Every byte is checked as it is read.
 */
import { closeSync, fstatSync, openSync, writeFileSync } from "node:fs";
import { readAt, unlessMissing } from "../files.ts";
import { checksum } from "./checksum.ts";

const BUCKET = 256;
const SLOT = 16;
const SLOTS = 15;
const COUNT_AT = SLOTS * SLOT;
const SUM_AT = BUCKET - 4;
const FOOTER = 8;
const GROUP_AT = 24;

/** A cache file is truncated or garbled. Whoever catches this deletes the file and starts again. */
export class CacheDamaged extends Error {
  constructor(readonly path: string) {
    super(`${path} is damaged`);
  }
}

/** Its top bits come from the part before the first slash, so the buckets alone tell the keys of one group. */
const hashOf = (key: string): number => {
  const slash = key.indexOf("/");
  let hash = 0x811c9dc5;
  let group = 0;
  for (let i = 0; i < key.length; i++) {
    if (i === slash) group = hash;
    hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  }
  return ((group << GROUP_AT) | ((hash ^ (hash >>> 15)) & ~(-1 << GROUP_AT))) >>> 0;
};

export class Shelf {
  private readonly buckets: number;
  private readonly directory: number;
  private file: Buffer | undefined;
  private checked: Buffer[] | undefined;

  static open(path: string): Shelf | undefined {
    const fd = unlessMissing(() => openSync(path, "r"));
    return fd === undefined ? undefined : new Shelf(path, fd);
  }

  private constructor(
    readonly path: string,
    private readonly fd: number,
  ) {
    const { size } = fstatSync(fd);
    const footer = readAt(fd, Math.max(0, size - FOOTER), FOOTER);
    if (footer.length < FOOTER || footer.readUInt32LE(4) !== checksum(footer.subarray(0, 4), size)) {
      this.close();
      throw new CacheDamaged(path);
    }
    this.buckets = footer.readUInt32LE(0);
    this.directory = size - FOOTER - this.buckets * BUCKET;
  }

  /** Reads the whole file now, for a caller that wants thousands of keys. */
  preload(): void {
    this.file ??= readAt(this.fd, 0, this.directory + this.buckets * BUCKET);
    this.checked ??= new Array(this.buckets);
  }

  /** The value starts at a multiple of four bytes, so a typed array can lie over it. */
  get(key: string): Buffer | undefined {
    const hash = hashOf(key);
    for (let index = hash % this.buckets; ; index = (index + 1) % this.buckets) {
      const bucket = this.bucket(index);
      for (let slot = 0; slot < bucket[COUNT_AT]! * SLOT; slot += SLOT) {
        if (bucket[slot] !== (hash & 0xff) || bucket.readUInt32LE(slot) !== hash) continue;
        const [found, value] = this.record(bucket, slot);
        if (found === key) return value;
      }
      if (bucket[COUNT_AT]! < SLOTS) return undefined;
    }
  }

  json<Value>(key: string): Value | undefined {
    const value = this.get(key);
    return value && JSON.parse(value.toString());
  }

  /** Every entry, or those whose keys start with `prefix`, which ends in a slash. */
  *entries(prefix = ""): Generator<[key: string, value: Buffer]> {
    const group = hashOf(prefix) >>> GROUP_AT;
    for (let index = 0; index < this.buckets; index++) {
      const bucket = this.bucket(index);
      for (let slot = 0; slot < bucket[COUNT_AT]! * SLOT; slot += SLOT) {
        if (prefix && bucket[slot + GROUP_AT / 8] !== group) continue;
        const entry = this.record(bucket, slot);
        if (entry[0].startsWith(prefix)) yield entry;
      }
    }
  }

  close(): void {
    closeSync(this.fd);
  }

  private read(start: number, length: number): Buffer {
    return this.file?.subarray(start, start + length) ?? readAt(this.fd, start, length);
  }

  private bucket(index: number): Buffer {
    const known = this.checked?.[index];
    if (known) return known;
    const bucket = this.read(this.directory + index * BUCKET, BUCKET);
    const whole =
      bucket.length === BUCKET && bucket.readUInt32LE(SUM_AT) === checksum(bucket.subarray(0, SUM_AT), index);
    if (!whole) throw new CacheDamaged(this.path);
    if (this.checked) this.checked[index] = bucket;
    return bucket;
  }

  private record(bucket: Buffer, slot: number): [key: string, value: Buffer] {
    const record = this.read(bucket.readUInt32LE(slot + 8), bucket.readUInt32LE(slot + 12));
    if (checksum(record) !== bucket.readUInt32LE(slot + 4)) throw new CacheDamaged(this.path);
    const keyAt = record.length - 2 - record.readUInt16LE(record.length - 2);
    return [record.toString("utf16le", keyAt, record.length - 2), record.subarray(0, keyAt)];
  }
}

export type ShelfEntry = readonly [key: string, value: string | ArrayBufferView];

/** Writes a shelf to an open, empty file, as its entries come. Each key must come once. */
export const shelfWriter = (fd: number) => {
  let slots = new Uint32Array(1024);
  let filled = 0;
  let chunk = Buffer.allocUnsafeSlow(1 << 20);
  let used = 0;
  let flushed = 0;
  return {
    put(key: string, value: ShelfEntry[1]): void {
      const isText = typeof value === "string";
      const room = (isText ? 3 * value.length : value.byteLength) + key.length * 2 + 6;
      if (used + room > chunk.length) {
        writeFileSync(fd, chunk.subarray(0, used));
        flushed += used;
        used = 0;
        if (room > chunk.length) chunk = Buffer.allocUnsafeSlow(room);
      }
      if (!isText) chunk.set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), used);
      const keyAt = used + (isText ? chunk.write(value, used) : value.byteLength);
      const end = chunk.writeUInt16LE(chunk.write(key, keyAt, "utf16le"), keyAt + key.length * 2);
      if (filled === slots.length) slots = doubled(slots);
      slots[filled++] = hashOf(key);
      slots[filled++] = checksum(chunk.subarray(used, end));
      slots[filled++] = flushed + used;
      slots[filled++] = end - used;
      for (used = end; used % 4 !== 0; ) chunk[used++] = 0;
    },
    finish(): void {
      writeFileSync(fd, chunk.subarray(0, used));
      writeFileSync(fd, directoryOf(slots.subarray(0, filled), flushed + used));
    },
  };
};

export const writeShelf = (fd: number, entries: Iterable<ShelfEntry>): void => {
  const { put, finish } = shelfWriter(fd);
  for (const [key, value] of entries) put(key, value);
  finish();
};

const doubled = (numbers: Uint32Array) => {
  const larger = new Uint32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
};

const directoryOf = (slots: Uint32Array, offset: number): Buffer => {
  // About half full, so that few buckets spill and a search always meets one with room.
  const buckets = Math.ceil(slots.length / 4 / 8) + 1;
  const directory = Buffer.alloc(buckets * BUCKET + FOOTER);
  for (let i = 0; i < slots.length; i += 4) {
    let at = (slots[i]! % buckets) * BUCKET;
    while (directory[at + COUNT_AT] === SLOTS) at = (at + BUCKET) % (buckets * BUCKET);
    const slot = at + directory[at + COUNT_AT]!++ * SLOT;
    for (let part = 0; part < 4; part++) directory.writeUInt32LE(slots[i + part]!, slot + part * 4);
  }
  for (let index = 0, at = 0; index < buckets; index++, at += BUCKET) {
    directory.writeUInt32LE(checksum(directory.subarray(at, at + SUM_AT), index), at + SUM_AT);
  }
  const footer = directory.subarray(buckets * BUCKET);
  footer.writeUInt32LE(buckets, 0);
  footer.writeUInt32LE(checksum(footer.subarray(0, 4), offset + directory.length), 4);
  return directory;
};
