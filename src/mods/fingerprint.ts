import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { ModStamp } from '../battle/rule-set.js';
import type { Mod } from './host.js';

const DIGITS = 16;

function hashOf(value: unknown): string {
  const text = JSON.stringify(value, (_, part: unknown) => (typeof part === 'function' ? String(part) : part));
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, DIGITS);
}

export function stampOf({ id, version, hash, options }: Mod, calls: readonly unknown[]): ModStamp {
  return Object.freeze({
    id,
    ...(version !== undefined && { version }),
    hash: hashOf([hash ?? calls, options ?? null]),
  });
}

export function fingerprintOf(mods: readonly ModStamp[]): string {
  return mods.length === 0 ? 'cartridge' : hashOf(mods.map(({ id, hash }) => [id, hash]));
}

const nameOf = ({ id, version }: ModStamp): string => (version === undefined ? id : `${id} ${version}`);

/** Says, for a refusal, how the mods that something was made with differ from those in use. */
export function describeModDifference(saved: readonly ModStamp[], current: readonly ModStamp[]): string {
  const differences = [
    ...saved.flatMap((mod) => {
      const loaded = current.find(({ id }) => id === mod.id);
      if (!loaded) return [`it needs mod ${nameOf(mod)}`];
      return loaded.hash === mod.hash ? [] : [`mod ${nameOf(mod)} had other files or options`];
    }),
    ...current
      .filter(({ id }) => !saved.some((mod) => mod.id === id))
      .map((mod) => `it was made without mod ${nameOf(mod)}`),
  ];
  return differences.join('; ') || 'its fingerprint does not fit its list of mods';
}
