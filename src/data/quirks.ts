/** The quirks that only story battles come to. */
export const STORY_QUIRKS = {
  aiMatchupType: 'The AI judges matchups for switching by the type of its own selected move.',
  aiCautiousStops: 'The `cautious` layer stops at the first move that it spares.',
  aiConversion2: "The `smart` layer weighs Conversion 2 against the player's last move only when there is none.",
  aiFutureSight: 'The `basic` layer does not see that Future Sight is already on its way.',
  aiMeanLook: 'The `smart` layer favours Mean Look when its own Pokémon is badly poisoned.',
  aiNightmare: 'The `basic` layer takes any status for sleep when it weighs Nightmare.',
  aiSunnyDay: 'The `smart` layer sees no use in Sunny Day for Solar Beam, Flame Wheel or Moonlight.',
  aiPartialCure: "A trainer's cure leaves a nightmare and a status's penalty, and its Full Heal leaves confusion.",
  aiSkipsFirstItem: 'A trainer that passes over its second item does not try its first.',
  aiWastedBoost: "A trainer's X item does nothing after a miss, or an estimate against an immune target.",
  glacierBadge: "The Glacier Badge's boost to Sp. Def depends on the boosted Sp. Atk.",
  catchStatus: 'A burn, poison or paralysis does not make a Pokémon easier to catch.',
  caughtAsDitto: 'A Pokémon that has used Transform is caught as a Ditto.',
  fastBall: 'The Fast Ball helps only with Magnemite, Grimer and Tangela.',
  loveBall: 'The Love Ball helps with a Pokémon of the same gender, not the other.',
  moonBall: 'The Moon Ball helps with nothing.',
  pursuitKeepsStatus: 'A Pokémon that Pursuit knocks out as it leaves has its old status when it is revived.',
  wildTeleport: "A wild Pokémon's Teleport works whatever the levels.",
} as const;

/** The cartridge's bugs that have a known fix. Each is on until a mod calls `host.setQuirk(name, false)`. */
export const QUIRKS = {
  lingeringFaint: 'A replacement knocked out by Spikes after Perish Song starts the next turn at 0 HP.',
  statWrap: 'Attack or Defense of 1,024 or more (Thick Club, Light Ball, screens) wraps around.',
  metalPowderOverflow: 'Metal Powder can raise the damage taken when Defense is already high.',
  sureEffectMiss: 'A side effect with a 100% chance fails once in 256 uses.',
  bellyDrumBoost: 'Belly Drum raises Attack two stages even when it fails for lack of HP.',
  berserkGeneConfusion: "Berserk Gene's confusion lasts 256 turns, or as long as the side's last one had left.",
  confusionBoosts: 'Confusion damage is raised by a type item and by a chosen Explosion or Self-Destruct.',
  defenseDropReroll: 'Moves that may lower Defense roll again, so they can do so after breaking a substitute.',
  lockOnHidden: 'Lock-On does not let some status moves reach a target that is using Fly or Dig.',
  beatUpAlone: "Beat Up from a party of one never triggers King's Rock.",
  beatUpKingsRock: "Beat Up can trigger King's Rock when no party member attacked.",
  beatUpLoop: 'A missed Beat Up can make the next moves cost no PP, and a multi-hit move strike on and on.',
  presentDamage: 'Present uses type numbers in place of Attack, Defense and level.',
  zeroHappinessPower: 'Return at the lowest happiness and Frustration at the highest deal no damage.',
  noBoostAfterKnockOut: "A move that may raise its user's stats does not do so after a knock-out.",
  ...STORY_QUIRKS,
} as const;

export type Quirk = keyof typeof QUIRKS;

export type Quirks = Readonly<Record<Quirk, boolean>>;
