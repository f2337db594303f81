import type { Gen2ModHost } from 'gen2vm';
import { clearBody } from './abilities/clear-body.js';
import { flashFire } from './abilities/flash-fire.js';
import { intimidate } from './abilities/intimidate.js';
import { levitate } from './abilities/levitate.js';
import { naturalCure } from './abilities/natural-cure.js';
import { speciesAbilities } from './abilities/species.js';
import { speedBoost } from './abilities/speed-boost.js';
import { staticAbility } from './abilities/static.js';
import { swiftSwim } from './abilities/swift-swim.js';
import { wonderGuard } from './abilities/wonder-guard.js';
import { burn } from './burn.js';
import { contact } from './contact.js';
import { criticalHits } from './critical-hits.js';
import { frostbite } from './frostbite.js';
import { hail } from './hail.js';
import { lifeOrb } from './life-orb.js';
import { magicCoat } from './magic-coat.js';
import { split } from './split.js';

// prettier-ignore
const MECHANICS = [
  split, contact, criticalHits, burn, frostbite, hail, lifeOrb, magicCoat,
  intimidate, levitate, staticAbility, speedBoost, wonderGuard, clearBody, naturalCure, flashFire, swiftSwim,
  speciesAbilities,
];

export function register(host: Gen2ModHost): void {
  for (const mechanic of MECHANICS) mechanic(host);
}
