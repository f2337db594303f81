import { createHash } from 'node:crypto';
import type { Place } from './game/places.js';
import data from './retail.json' with { type: 'json' };

/** How a reference is written: a whole address, a `jr`'s distance, or one byte, such as a bank's number. */
export type ReferenceKind = 'word' | 'near' | 'byte';

/** Bytes of a routine that the linker fills in, and that so differ between builds of the same code. */
export interface Reference {
  readonly offset: number;
  readonly kind: ReferenceKind;
  /** What it leads to, where that is a label, or so many bytes from one. */
  readonly label?: string;
  readonly plus: number;
}

/** Enough to tell a routine or table from any other, wherever it is in a game, and too little to rebuild it. */
export interface Fingerprint {
  readonly length: number;
  /** Of its bytes, with the references as zeros. */
  readonly hash: string;
  readonly references: readonly Reference[];
  /** The label that it runs on into. */
  readonly next?: string;
}

/** A fingerprint as the file has it. Labels are given by their index. */
export type StoredFingerprint = [length: number, hash: string, references: string, next?: number];

/** What `scripts/retail/main.ts` writes. It holds names, addresses, lengths and hashes alone. */
export interface RetailFile {
  /** Each with its place in English Crystal, unless only Gold has it. */
  readonly labels: Readonly<Record<string, Place | null>>;
  /** Crystal's routines and tables that decide a battle. */
  readonly battle: Readonly<Record<string, StoredFingerprint>>;
  /** Those of Gold that differ from Crystal's, and null for those that it lacks. */
  readonly gold: Readonly<Record<string, StoredFingerprint | null>>;
  /** The routines that an import calls. */
  readonly readers: Readonly<Record<string, StoredFingerprint>>;
  /** By byte: the label of its list, and the hash of that list's commands. */
  readonly effects: readonly (readonly [label: string, hash: string])[];
  /** The label of each class's parties, from the first class on. */
  readonly groups: readonly string[];
}

export const RETAIL = data as unknown as RetailFile;
export const KIND_MARKS: Readonly<Record<ReferenceKind, string>> = { word: 'w', near: 'n', byte: 'b' };

const KINDS = Object.fromEntries(Object.entries(KIND_MARKS).map(([kind, mark]) => [mark, kind as ReferenceKind]));

export function shortHash(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 10);
}

export function maskedHash(bytes: Uint8Array, references: readonly Reference[]): string {
  const masked = Uint8Array.from(bytes);
  for (const { offset, kind } of references) masked.fill(0, offset, offset + (kind === 'word' ? 2 : 1));
  return shortHash(masked);
}

/** A reference is stored as its offset, its kind's mark, its label's index and what it adds: `12w340+1`. */
function fingerprintOf([length, hash, stored, next]: StoredFingerprint, labels: readonly string[]): Fingerprint {
  const references = Array.from(stored.matchAll(/(\d+)(\w)(\d+)?([+-]\d+)?/g), ([, offset, mark, label, plus]) => ({
    offset: Number(offset),
    kind: KINDS[mark!]!,
    label: labels[Number(label)],
    plus: Number(plus ?? 0),
  }));
  return { length, hash, references, next: next === undefined ? undefined : labels[next] };
}

/** The retail game's routines, by label. */
export interface RetailRoutines extends Record<'battle' | 'gold' | 'readers', ReadonlyMap<string, Fingerprint | null>> {
  readonly labels: ReadonlyMap<string, Place | null>;
}

export function routinesOf(file: Pick<RetailFile, keyof RetailRoutines>): RetailRoutines {
  const labels = Object.keys(file.labels);
  const unpack = (part: RetailFile['gold']): RetailRoutines['gold'] =>
    new Map(Object.entries(part).map(([name, stored]) => [name, stored && fingerprintOf(stored, labels)]));
  return {
    labels: new Map(Object.entries(file.labels)),
    battle: unpack(file.battle),
    gold: unpack(file.gold),
    readers: unpack(file.readers),
  };
}

export const RETAIL_ROUTINES = routinesOf(RETAIL);
