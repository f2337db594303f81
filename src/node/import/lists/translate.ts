import type { Instruction } from '../../../vm/commands.js';

/** What the cartridge's commands have to know besides their own place. */
interface Context {
  /** The retail effect whose place the list has. Some commands act by it. */
  readonly effect: string | undefined;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

type Translation = readonly Instruction[] | ((context: Context) => readonly Instruction[]);

export interface Translated {
  readonly list: readonly Instruction[];
  /** Why the list is not the hack's. */
  readonly problem?: string;
}

const words = (text: string): string[] => text.split(/\s+/);
const lowerFirst = (name: string): string => name[0]!.toLowerCase() + name.slice(1);

/** They animate or narrate, or the engine does their work for every move. */
const SILENT = words(`CheckObedience LowerSub LowerSubNoAnim RaiseSub RaiseSubNoAnim MoveAnim MoveAnimNoSub MoveDelay
  ClearText StatUpAnim StatDownAnim StatUpMessage StatDownMessage StatUpFailText StatDownFailText BeatUpFailText
  KickCounter StartLoop Dummy_SkipToTrapTarget Dummy_Swagger`);

const SAME_NAME = words(`UsedMoveText DoTurn DamageStats DamageVariation CheckHit FailureText CriticalText CheckFaint
  DrainTarget Selfdestruct MirrorMove PayDay Conversion ForceSwitch FlinchTarget Recoil Mist FocusEnergy Confuse
  ConfuseTarget Heal Transform Substitute RechargeNextTurn Mimic Metronome LeechSeed Disable Encore PainSplit Snore
  Conversion2 LockOn SleepTalk DestinyBond Spite FalseSwipe HealBell TripleKick Thief Nightmare Curse Spikes Foresight
  PerishSong RolloutPower FuryCutter Attract CheckSafeguard BatonPass FakeOut BellyDrum PsychUp Rage ThunderAccuracy
  RageDamage ClearMissDamage Curl Swagger`);

const STATS = {
  Attack: 'attack',
  Defense: 'defense',
  Speed: 'speed',
  SpecialAttack: 'spAttack',
  SpecialDefense: 'spDefense',
  Accuracy: 'accuracy',
  Evasion: 'evasion',
};

const STAGE_CHANGES = Object.entries(STATS).flatMap(([label, stat]): [string, Translation][] => [
  [`${label}Up`, [['raiseStat', stat, 1]]],
  [`${label}Up2`, [['raiseStat', stat, 2]]],
  [`${label}Down`, [['lowerStat', stat, 1]]],
  [`${label}Down2`, [['lowerStat', stat, 2]]],
]);

const FIXED_DAMAGE: Readonly<Record<string, string>> = {
  levelDamage: 'level',
  psywave: 'psywave',
  superFang: 'halfHp',
};
const HITS: Readonly<Record<string, string>> = { doubleHit: 'twice', twineedle: 'twice', tripleKick: 'oneToThree' };

/** The cartridge skips to just after a certain command, where the engine has a label. */
const SKIPS: Readonly<Record<string, readonly [command: string, past: string]>> = {
  CheckCharge: ['checkCharge', 'Charge'],
  SkipSunCharge: ['skipInSun', 'Charge'],
  CheckRampage: ['checkRampage', 'Rampage'],
  CheckRollout: ['checkRollout', 'DoTurn'],
  StoreEnergy: ['checkBide', 'UnleashEnergy'],
  CheckFutureSight: ['checkFutureSight', 'FutureSight'],
};
const labelAfter = (command: string): string => `after${command}`;

export const COMMANDS = new Map<string, Translation>([
  ...SILENT.map((name): [string, Translation] => [name, []]),
  ...SAME_NAME.map((name): [string, Translation] => [name, [lowerFirst(name)]]),
  ...STAGE_CHANGES,
  ...Object.entries(SKIPS).map(([name, [command, past]]): [string, Translation] => [
    name,
    [[command, labelAfter(past)]],
  ]),
  ...Object.entries<Translation>({
    AllStatsUp: Object.values(STATS)
      .slice(0, 5)
      .map((stat) => ['raiseStat', stat, 1]),
    ApplyDamage: ['dealDamage'],
    ArenaTrap: ['meanLook'],
    BeatUp: [['beatUp', 'next']],
    BideFailText: ['missText'],
    BuildOpponentRage: ['buildRage'],
    BurnTarget: [['inflict', 'brn']],
    Charge: ({ effect, after }) => {
      const firstTurn =
        effect === 'skullBash' && after.includes('EndTurn') ? after.slice(after.indexOf('EndTurn') + 1) : [];
      return ['charge', ...translate(firstTurn, effect).list, 'endMove'];
    },
    ClearHazards: ['rapidSpin'],
    ConstantDamage: ({ effect = '' }) =>
      effect === 'reversal'
        ? ['reversalPower', 'damageStats', 'damageFormula']
        : [['fixedDamage', FIXED_DAMAGE[effect] ?? 'power']],
    Counter: [['counter', 'physical']],
    Critical: ({ before, after }) =>
      after.includes('EndLoop') && !before.includes('Critical') ? [['label', 'hit'], 'critical'] : ['critical'],
    DamageCalc: ({ before }) => [before.includes('Present') ? 'presentDamageFormula' : 'damageFormula'],
    Defrost: ['thawUser'],
    DefrostOpponent: ['thawTarget', ['raiseStat', 'attack', 1]],
    DoubleFlyingDamage: [['doubleAgainst', 'flying']],
    DoubleMinimizeDamage: [['doubleAgainst', 'minimized']],
    DoubleUndergroundDamage: [['doubleAgainst', 'underground']],
    EatDream: ['drainTarget'],
    EffectChance: ({ before }) => [before.includes('EffectChance') ? 'rerollEffect' : 'effectChance'],
    EndLoop: ({ effect = '', before }) => [
      ...(before.includes('BeatUp') ? [['label', 'next'] as const] : []),
      effect === 'beatUp' ? ['repeatForParty', 'hit'] : ['repeatHit', HITS[effect] ?? 'twoToFive', 'hit'],
    ],
    Endure: [['guard', 'endure']],
    FreezeTarget: [['inflict', 'frz']],
    FrustrationPower: [['happinessPower', 'unhappy']],
    FutureSight: ['futureSight', 'endMove'],
    GetMagnitude: ['magnitude'],
    HappinessPower: [['happinessPower', 'happy']],
    HealDay: [['healByTimeOfDay', 'day']],
    HealMorn: [['healByTimeOfDay', 'morning']],
    HealNite: [['healByTimeOfDay', 'night']],
    HeldFlinch: ['kingsRock'],
    HiddenPower: ['hiddenPower', 'damageStats'],
    MirrorCoat: [['counter', 'special']],
    OHKO: ['oneHitKnockOut'],
    Paralyze: [['induce', 'par']],
    ParalyzeTarget: [['inflict', 'par']],
    Poison: ({ effect }) => [['induce', effect === 'toxic' ? 'tox' : 'psn']],
    PoisonTarget: [['inflict', 'psn']],
    Present: ['present', 'failureText'],
    Protect: [['guard', 'protect']],
    Pursuit: [['doubleAgainst', 'switching']],
    Rampage: ['rampage'],
    ResetStats: ['haze'],
    ResetTypeMatchup: ['checkImmunity'],
    Safeguard: [['raiseScreen', 'safeguard']],
    Screen: ({ effect }) => [['raiseScreen', effect === 'lightScreen' ? 'lightScreen' : 'reflect']],
    Sketch: ['learnBySketch'],
    SleepTarget: [['induce', 'slp']],
    Splash: ['nothingHappens'],
    Stab: ({ after }) => [after.includes('OHKO') ? 'checkImmunity' : 'typeEffect'],
    StartRain: [['startWeather', 'rain']],
    StartSandstorm: [['startWeather', 'sand']],
    StartSun: [['startWeather', 'sun']],
    SuperEffectiveLoopText: ['matchupText'],
    SuperEffectiveText: ['matchupText'],
    Teleport: ['teleportFromWild'],
    TrapTarget: ['wrap'],
    TriStatusChance: ['effectChance', 'triAttack'],
    UnleashEnergy: ['bide', 'endMove'],
  }),
]);

/** Runs of the cartridge's commands that stand for something else. The engine has no command that swaps the sides. */
const IDIOMS = [
  ['SwitchTurn AttackUp2 SwitchTurn', 'Swagger'],
  ['SwitchTurn StatUpMessage SwitchTurn', 'StatUpMessage'],
] as const;
/** The cartridge's own, but with nothing to stand for them by themselves. */
const UNTRANSLATED = ['SwitchTurn', 'StatUp', 'StatDown', 'CheckTurn'];

const FETCH_STATS = ['DamageStats', 'HiddenPower', 'BeatUp'];

const MACROS = {
  damageCalc: ['critical', 'damageStats', 'damageFormula', 'typeEffect', 'damageVariation'],
  applyDamage: ['failureText', 'dealDamage', 'criticalText', 'matchupText'],
};

function withMacros(spelt: readonly Instruction[]): Instruction[] {
  const list = [...spelt];
  for (let at = 0; at < list.length; at++) {
    for (const [macro, parts] of Object.entries(MACROS))
      if (parts.every((part, index) => list[at + index] === part)) list.splice(at, parts.length, macro);
  }
  return list;
}

function problemWith(commands: readonly string[]): string | undefined {
  const unknown = [...new Set(commands.filter((name) => !COMMANDS.has(name) && name !== 'EndTurn'))];
  const own = unknown.filter((name) => !UNTRANSLATED.includes(name));
  if (own.length > 0) return `it has the hack's own ${own.length > 1 ? 'commands' : 'command'} ${own.join(' and ')}`;
  if (unknown.length > 0) return `it uses ${unknown.join(' and ')} as no retail list does`;
  // Then the hack has made another command fetch them, and the retail one of that name would not.
  const fetched = commands.findIndex((name) => FETCH_STATS.includes(name));
  if (commands.includes('DamageCalc') && (fetched < 0 || fetched > commands.indexOf('DamageCalc')))
    return 'it works out damage with no command that fetches the stats';
  const isStranded = (name: string, at: number): boolean =>
    Object.hasOwn(SKIPS, name)
      ? !commands.includes(SKIPS[name]![1], at)
      : (name === 'EndLoop' && (commands.indexOf(name) < at || !commands.slice(0, at).includes('Critical'))) ||
        (name === 'BeatUp' && !commands.includes('EndLoop', at));
  const stranded = commands.find(isStranded);
  return stranded && `its ${stranded} has nowhere to go on from`;
}

/** Turns the cartridge's commands, by the labels of their routines, into the engine's. */
export function translate(written: readonly string[], effect: string | undefined): Translated {
  const text = IDIOMS.reduce((joined, [idiom, name]) => joined.replaceAll(idiom, name), written.join(' '));
  const commands: string[] = text.match(/\S+/g) ?? [];
  const problem = problemWith(commands);
  if (problem) return { list: [], problem };
  const skippedTo = new Set(commands.flatMap((name) => (Object.hasOwn(SKIPS, name) ? [SKIPS[name]![1]] : [])));
  const end = commands.includes('EndTurn') ? commands.indexOf('EndTurn') : commands.length;
  const list = commands.slice(0, end).flatMap((name, at): Instruction[] => {
    const translation = COMMANDS.get(name)!;
    const context = {
      effect,
      before: commands.slice(0, at),
      after: commands.slice(at + 1, name === 'Charge' ? undefined : end),
    };
    const own = typeof translation === 'function' ? translation(context) : translation;
    return skippedTo.delete(name) ? [...own, ['label', labelAfter(name)]] : [...own];
  });
  return { list: withMacros(list) };
}
