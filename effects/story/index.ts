import type { Gen2ModHost } from 'gen2vm';
import { choosingAMove } from './ai/choosing-a-move.js';
import { choosingAnAction } from './ai/choosing-an-action.js';
import { aggressive } from './ai/layers/aggressive.js';
import { basic } from './ai/layers/basic.js';
import { cautious } from './ai/layers/cautious.js';
import { offensive } from './ai/layers/offensive.js';
import { opportunist } from './ai/layers/opportunist.js';
import { risky } from './ai/layers/risky.js';
import { setup } from './ai/layers/setup.js';
import { smart } from './ai/layers/smart.js';
import { status } from './ai/layers/status.js';
import { types } from './ai/layers/types.js';
import { memory } from './ai/memory.js';
import { replacing } from './ai/replacing.js';
import { badges } from './badges.js';
import { balls } from './bag/balls.js';
import { battleItems } from './bag/battle-items.js';
import { ethers } from './bag/ethers.js';
import { medicine } from './bag/medicine.js';
import { usingItems } from './bag/using.js';
import { catching } from './catching.js';
import { escaping } from './escaping.js';
import { evolution } from './evolution.js';
import { experience } from './experience.js';
import { foe } from './foe.js';
import { happiness } from './happiness.js';
import { leftoverFlags } from './leftover-flags.js';
import { obedience } from './obedience.js';
import { sides } from './sides.js';

/** A trainer's layers run in the order that they are registered, whatever order its class lists them in. */
const LAYERS = [basic, setup, types, offensive, smart, opportunist, aggressive, cautious, status, risky];
const AI = [choosingAMove, choosingAnAction, replacing, memory];
const BAG = [medicine, ethers, battleItems, balls, catching, usingItems];
const RULES = [sides, badges, happiness, experience, evolution, obedience, escaping, foe, leftoverFlags];

/** The rules that only battles against the game have. */
export function story(host: Gen2ModHost): void {
  for (const register of [...LAYERS, ...AI, ...BAG, ...RULES]) register(host);
}
