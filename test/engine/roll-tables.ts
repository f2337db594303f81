import { rules } from '../support/game.js';

// Each of the game's rolls: a short battle that draws it, its odds as the cartridge has them, and how the outcome
// shows afterwards. p1 is a Mew unless `user` says more, and uses its moves in order, one a turn.
// `outcome` returns undefined where the roll was not reached, as after a miss.

const below = (threshold, outOf = 256) => ({ true: threshold, false: outOf - threshold });
const evenly = (values) => Object.fromEntries(values.map((value) => [value, 1]));
const between = (low, high) => evenly(Array.from({ length: high - low + 1 }, (_, at) => low + at));

/** The cartridge's percentages are bytes. */
const percent = (figure) => Math.floor((figure * 255) / 100);

/** A table gives each outcome the bytes up to and including its limit. */
const upTo = (limits) =>
  Object.fromEntries(limits.map(([outcome, limit], row) => [outcome, limit - (limits[row - 1]?.[1] ?? -1)]));

// prettier-ignore
const NEVER_BY_METRONOME = [
  'Metronome', 'Struggle', 'Sketch', 'Mimic', 'Counter', 'Mirror Coat', 'Protect', 'Detect', 'Endure', 'Destiny Bond',
  'Sleep Talk', 'Thief',
];

const FAST = { species: 'Jolteon' };
const numberOf = (kind, name) => rules.content[kind].get(name).number;
const saw = (type) => (seen) => seen.event(type) !== undefined;
const critical = (odds, turns, user?) => ({ roll: 'critical', odds, turns, user, outcome: saw('critical') });
const asleep = ({ p1 }) => Object.assign(p1.active.pokemon, { status: 'slp', sleepTurns: 5 });
const calledMove = ({ events }) => events.find(({ move }) => move && !['Metronome', 'Sleep Talk'].includes(move)).move;

// prettier-ignore
export const ROLL_TABLES = [
  critical(below(17), ['Pound']),
  critical(below(32), ['Focus Energy', 'Pound']),
  critical(below(64), ['Slash']),
  critical(below(85), ['Focus Energy', 'Slash']),
  critical(below(128), ['Focus Energy', 'Slash'], { item: 'Scope Lens' }),
  { roll: 'accuracy', odds: below(percent(75)), turns: ['Slam'], outcome: saw('damage') },
  { roll: 'effectChance', odds: below(percent(30)), turns: ['Body Slam'], outcome: saw('status') },
  { roll: 'quickClaw', odds: below(60), turns: ['Splash'], foe: { item: 'Quick Claw' },
    outcome: ({ event }) => event('move').side === 1 },
  { roll: 'focusBand', odds: below(30), turns: ['Seismic Toss'], foe: { item: 'Focus Band', level: 5 },
    outcome: saw('item') },
  { roll: 'kingsRock', odds: below(30), turns: ['Pound'], user: { item: "King's Rock" }, outcome: saw('cant') },
  { roll: 'thaw', odds: below(percent(10)), turns: ['Splash'], arrange: ({ p2 }) => (p2.active.pokemon.status = 'frz'),
    outcome: saw('cure') },
  { roll: 'paralysis', odds: below(percent(25)), turns: ['Thunder Wave'], outcome: saw('cant') },
  { roll: 'confusion', odds: below(128), turns: ['Confuse Ray'], outcome: saw('damage') },
  { roll: 'attract', odds: below(128), turns: ['Attract'], user: { species: 'Miltank' },
    outcome: ({ event }) => !event('cant') },
  { roll: 'speedTie', odds: below(128), turns: ['Splash'], foe: { species: 'Mew' },
    outcome: ({ event }) => event('move').side === 0 },
  { roll: 'switchOrder', odds: below(128), turns: ['switch'], outcome: ({ field }) => field.firstSide === 0 },
  { roll: 'magnitude', turns: ['Magnitude'], outcome: ({ event }) => event('activate').detail,
    odds: upTo([[4, percent(5) + 1], [5, percent(15)], [6, percent(35)], [7, percent(65) + 1], [8, percent(85) + 1],
      [9, percent(95)], [10, 255]]) },
  { roll: 'present', turns: ['Present'], foe: FAST,
    odds: upTo([[40, percent(40)], [80, percent(70) + 1], [120, percent(80)], [0, 255]]),
    outcome: ({ event, battle }) => (event('fail')?.reason === 'missed' ? undefined : battle.vm.power) },
  { roll: 'protect', odds: below(127, 255), turns: ['Protect', 'Protect'], outcome: saw('conditionStart') },
  // Double-Edge's most against Blissey is 259, so each roll gives a damage of its own.
  { roll: 'damage', odds: between(217, 255), turns: ['Double-Edge'], foe: { species: 'Blissey' },
    outcome: ({ event }) => (event('critical') ? undefined : Math.ceil((event('damage').amount * 255) / 259)) },
  { roll: 'psywave', odds: between(1, 149), turns: ['Psywave'], outcome: ({ event }) => event('damage')?.amount },
  { roll: 'sleepTurns', odds: between(1, 6), turns: ['Spore'], foe: FAST,
    outcome: ({ foe }) => foe.pokemon.sleepTurns - 1 },
  { roll: 'confusionTurns', odds: between(2, 5), turns: ['Confuse Ray'], foe: FAST,
    outcome: ({ foe }) => foe.confusionTurns },
  { roll: 'fatigueTurns', odds: between(2, 3), turns: ['Thrash', 'Thrash'],
    outcome: ({ user }) => (user.confusion ? user.confusionTurns : undefined) },
  { roll: 'rampageTurns', odds: between(1, 2), turns: ['Thrash'], outcome: ({ user }) => user.rampageTurns },
  { roll: 'bideTurns', odds: between(2, 3), turns: ['Bide'], outcome: ({ user }) => user.bideTurns },
  // These two have been counted down once by the end of the turn.
  { roll: 'trapTurns', odds: between(3, 6), turns: ['Wrap'],
    outcome: ({ foe }) => (foe.wrapTurns > 0 ? foe.wrapTurns + 1 : undefined) },
  { roll: 'encoreTurns', odds: between(3, 6), turns: ['Encore'], foe: FAST, outcome: ({ foe }) => foe.encoreTurns + 1 },
  { roll: 'disableTurns', odds: between(2, 8), turns: ['Disable'], foe: FAST,
    outcome: ({ foe }) => foe.disableTurns || undefined },
  { roll: 'spite', odds: between(2, 5), turns: ['Spite'], foe: FAST, outcome: ({ foe }) => 60 - foe.pp(0) },
  { roll: 'tripleKick', odds: between(1, 3), turns: ['Triple Kick'], outcome: ({ event }) => event('hits')?.count },
  { roll: 'triAttack', odds: between(0, 2), turns: ['Tri Attack'],
    outcome: ({ event }) => ({ par: 0, frz: 1, brn: 2 })[event('status')?.status] },
  { roll: 'multiHit', odds: { 2: 3, 3: 3, 4: 1, 5: 1 }, turns: ['Spike Cannon'],
    outcome: ({ event }) => event('hits').count },
  { roll: 'metronome', turns: ['Metronome'], user: { moves: ['Metronome', 'Surf'] },
    odds: evenly(rules.content.move.all.filter(({ name }) => ![...NEVER_BY_METRONOME, 'Surf'].includes(name))
      .map(({ number }) => number)),
    outcome: (seen) => numberOf('move', calledMove(seen)) },
  { roll: 'sleepTalk', odds: evenly([2, 4]), turns: ['Sleep Talk'], arrange: asleep,
    user: { moves: ['Sleep Talk', 'Pound', 'Fly', 'Surf'] },
    outcome: (seen) => ({ Pound: 2, Surf: 4 })[calledMove(seen)] ?? 'another' },
  { roll: 'conversion', odds: evenly([1, 4]), turns: ['Conversion'],
    user: { moves: ['Conversion', 'Psychic', 'Curse', 'Surf'] },
    outcome: ({ user }) => ({ Normal: 1, Water: 4 })[user.firstType.name] ?? 'another' },
  { roll: 'conversion2', turns: ['Conversion 2'], foe: FAST,
    odds: evenly(['Rock', 'Ghost', 'Steel'].map((name) => numberOf('type', name))),
    outcome: ({ user }) => user.firstType.number },
  { roll: 'forceSwitch', odds: between(2, 4), turns: ['Roar'], outcome: ({ foe }) => foe.pokemon.slot + 1 },
];
