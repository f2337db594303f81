import type { Cue, Portrayal } from './types.js';

const SWITCHES: readonly Cue[] = [{ type: 'switch' }];
const PASSES: readonly Cue[] = [{ type: 'switch', cause: 'batonPass' }];
const LEAVES_WITHOUT_PASSING = (['choice', 'replacement', 'forced', 'uTurn'] as const).map((cause): Cue => ({
  type: 'switch',
  cause,
}));
const LOSES_ITS_TURN: readonly Cue[] = [{ type: 'cant' }, { type: 'damage', cause: 'confusion' }];
const ACTS: readonly Cue[] = [
  ...LOSES_ITS_TURN,
  { type: 'move' },
  { type: 'charge' },
  { type: 'switch', cause: 'choice' },
  { type: 'fail', reason: 'noPp' },
  { type: 'activate', effect: 'bide' },
  { type: 'conditionEnd', condition: 'bide' },
];

const HEALS_FROM_ITEM = '-heal|{who}|{health}|[from] item: {name}';
const HURTS_SILENTLY = '-damage|{who}|{health}|[silent]';
const SHARES_PAIN = {
  showdown: '-sethp|{who}|{health}|[from] move: Pain Split',
  showdownAgain: '-sethp|{who}|{health}|[from] move: Pain Split|[silent]',
};

/** The game's portrayals, by the names that its events use. */
export const PORTRAYALS: Readonly<Record<string, Portrayal>> = {
  // Statuses.
  brn: {
    showdownId: 'brn',
    label: 'BRN',
    colour: '#c43c1c',
    inflicted: { text: '{who} is burned.' },
    cured: { text: "{who}'s burn heals." },
    damage: {
      text: '{who} loses {detail} HP to its burn',
      showdown: '-damage|{who}|{health}|[from] brn',
      step: 'upkeep',
    },
  },
  frz: {
    showdownId: 'frz',
    label: 'FRZ',
    colour: '#12799e',
    inflicted: { text: '{who} is frozen.' },
    cured: { text: '{who} thaws.' },
    cant: { text: '{who} is frozen and cannot move.', showdown: 'cant|{who}|frz' },
  },
  par: {
    showdownId: 'par',
    label: 'PAR',
    colour: '#8f7000',
    inflicted: { text: '{who} is paralyzed.' },
    cured: { text: '{who} is no longer paralyzed.' },
    cant: { text: '{who} is paralyzed and cannot move.', showdown: 'cant|{who}|par' },
  },
  psn: {
    showdownId: 'psn',
    label: 'PSN',
    colour: '#8a3fb8',
    inflicted: { text: '{who} is poisoned.' },
    cured: { text: '{who} is no longer poisoned.' },
    damage: {
      text: '{who} loses {detail} HP to poison',
      showdown: '-damage|{who}|{health}|[from] psn',
      step: 'upkeep',
    },
  },
  slp: {
    showdownId: 'slp',
    label: 'SLP',
    inflicted: { text: '{who} falls asleep.', showdown: '-status|{who}|slp|[from] move: {justUsed}' },
    cured: { text: '{who} wakes up.' },
    cant: { text: '{who} sleeps on.', showdown: 'cant|{who}|slp' },
    activate: { text: '{who} is asleep.', showdown: 'cant|{who}|slp', step: 'prelude' },
  },
  tox: { showdownId: 'tox', label: 'TOX', colour: '#8a3fb8', inflicted: { text: '{who} is badly poisoned.' } },
  wake: { cures: { step: 'prelude' } },

  // Weathers.
  rain: {
    showdownId: 'RainDance',
    weather: { text: 'Rain begins to fall.' },
    weatherGoesOn: { text: 'The rain goes on.' },
  },
  sand: {
    showdownId: 'Sandstorm',
    label: 'Sandstorm',
    weather: { text: 'A sandstorm blows up.' },
    weatherGoesOn: { text: 'The sandstorm goes on.' },
    damage: {
      text: '{who} loses {detail} HP to the sandstorm',
      showdown: '-damage|{who}|{health}|[from] Sandstorm',
      step: 'upkeep',
    },
  },
  sun: {
    showdownId: 'SunnyDay',
    weather: { text: 'The sun comes out.' },
    weatherGoesOn: { text: 'The sun beats down.' },
  },

  // Conditions of the active Pokémon.
  attract: {
    lifetime: { endsOnFoe: SWITCHES, viewerDropsOn: PASSES },
    start: { text: '{who} falls for {foe}.' },
    cant: { text: '{who} is too smitten to move.' },
  },
  bide: {
    lifetime: {
      batonPass: true,
      endsOn: [
        ...LOSES_ITS_TURN,
        { type: 'status', status: 'slp' },
        { type: 'status', status: 'frz' },
        { type: 'cure', cause: 'wake' },
      ],
    },
    start: { text: '{who} bides its time.' },
    activate: { text: '{who} keeps biding its time.', step: 'action' },
    end: { text: '{who} lets loose.', step: 'prelude' },
  },
  confusion: {
    lifetime: { batonPass: true },
    start: { text: '{who} becomes confused.', showdown: '-start|{who}|confusion', step: 'prelude' },
    activate: { text: '{who} is confused.', showdown: '-activate|{who}|confusion', step: 'prelude' },
    damage: { text: '{who} hits itself for {detail} HP', showdown: '-damage|{who}|{health}|[from] confusion' },
    end: { text: '{who} is no longer confused.', showdown: '-end|{who}|confusion', step: 'prelude' },
  },
  curse: {
    lifetime: { batonPass: true },
    start: { text: '{who} is cursed.', showdown: '-start|{who}|Curse|[of] {foe}' },
    cost: { text: '{who} gives up {detail} HP' },
    damage: { text: '{who} loses {detail} HP to the curse', step: 'upkeep' },
  },
  destinyBond: {
    lifetime: {
      endsOn: ACTS,
      fadesOnFoe: ACTS,
      viewerDropsOn: [{ type: 'move' }, { type: 'charge' }, { type: 'cant' }],
    },
    start: { text: '{who} ties its fate to {foe}.', showdown: '-singlemove|{who}|Destiny Bond' },
    activate: { text: '{who} drags {foe} down too.' },
    damage: { showdown: HURTS_SILENTLY },
  },
  disable: {
    lifetime: { keeps: 'move', endsOn: [{ type: 'transform' }], viewerDropsOn: PASSES },
    start: { text: "{who}'s last move is disabled.", showdown: '-start|{who}|Disable|{kept}' },
    cant: { text: '{who} cannot use its disabled move.', showdown: 'cant|{who}|Disable|{kept}' },
    end: { text: "{who}'s move is no longer disabled.", step: 'prelude' },
  },
  encore: {
    lifetime: { keeps: 'move', viewerDropsOn: PASSES },
    start: { text: '{who} must repeat its last move.' },
    end: { text: '{who} may choose its moves again.' },
  },
  endure: {
    lifetime: false,
    start: { text: '{who} digs in.', showdown: '-singleturn|{who}|move: Endure' },
    activate: { text: '{who} withstands the hit.' },
  },
  focusEnergy: { lifetime: { batonPass: true }, start: { text: '{who} sharpens its focus.' } },
  foresight: { lifetime: { batonPass: true, viewerDropsOn: PASSES }, start: { text: '{who} is exposed.' } },
  leechSeed: {
    lifetime: { batonPass: true },
    start: { text: 'A seed takes root on {who}.' },
    damage: { showdown: '-damage|{who}|{health}|[from] Leech Seed|[of] {foe}', step: 'upkeep' },
    heal: { showdown: '-heal|{who}|{health}|[silent]', step: 'upkeep' },
    end: { text: '{who} throws off the seed.' },
  },
  lockOn: {
    lifetime: false,
    start: { text: '{foe} has {who} in its sights.', showdown: '-activate|{foe}|move: {foeMove}|[of] {who}' },
  },
  meanLook: {
    label: 'Trapped',
    lifetime: { isOnFoe: true, keeps: 'foeMove', batonPass: true, endsOnFoe: LEAVES_WITHOUT_PASSING },
    start: { text: '{foe} is trapped.', showdown: '-activate|{foe}|trapped' },
    end: { showdown: '-end|{who}|trapped' },
  },
  mimic: {
    lifetime: { startsOnActivate: true, keeps: 'detail', endsOn: [{ type: 'transform' }], viewerDropsOn: PASSES },
    activate: { text: '{who} copies {detail}.', showdown: '-start|{who}|Mimic|{detail}' },
  },
  mist: { lifetime: { batonPass: true }, start: { text: 'Mist gathers around {who}.' } },
  nightmare: {
    lifetime: {
      batonPass: { status: 'slp' },
      endsOn: [{ type: 'cure' }, { type: 'activate', effect: 'healBell' }],
      viewerDropsOn: PASSES,
    },
    start: { text: '{who} sinks into a nightmare.' },
    damage: { text: '{who} loses {detail} HP to its nightmare', step: 'upkeep' },
  },
  perishSong: {
    lifetime: { keeps: 'detail', batonPass: true },
    start: {
      text: '{who} hears the song.',
      showdown: '-fieldactivate|move: Perish Song\n|-start|{who}|perish3|[silent]',
      showdownAgain: '-start|{who}|perish3|[silent]',
    },
    activate: { text: "{who}'s perish count is {detail}.", showdown: '-start|{who}|perish{detail}', step: 'upkeep' },
    damage: { showdown: HURTS_SILENTLY, step: 'upkeep' },
  },
  protect: { lifetime: false, start: { text: '{who} puts up its guard.', showdown: '-singleturn|{who}|Protect' } },
  substitute: {
    lifetime: { batonPass: true },
    start: { text: '{who} sets up a substitute.' },
    cost: { text: '{who} gives up {detail} HP' },
    activate: { text: "{who}'s substitute takes the hit.", showdown: '-activate|{who}|Substitute|[damage]' },
    end: { text: "{who}'s substitute breaks." },
  },
  transform: {
    lifetime: { keeps: 'detail' },
    start: { text: '{who} takes the shape of {detail}.', showdown: '-transform|{who}|{foe}' },
    end: { showdown: '' },
  },
  typeChange: {
    label: 'Type',
    lifetime: { keeps: 'detail', endsOn: [{ type: 'transform' }] },
    start: { text: "{who}'s type is now {detail}.", showdown: '-start|{who}|typechange|{detail}' },
    end: { showdown: '' },
  },
  wrapped: {
    label: 'Held',
    lifetime: { keeps: 'foeMove', endsOnFoe: SWITCHES },
    start: { text: '{who} is held fast.', showdown: '-activate|{who}|move: {kept}|[of] {foe}' },
    damage: { showdown: '-damage|{who}|{health}|[from] move: {kept}|[partiallytrapped]' },
    end: { text: '{who} breaks free.', showdown: '-end|{who}|{kept}|[partiallytrapped]' },
  },

  // Conditions of a side.
  futureSight: {
    scope: 'side',
    lifetime: { startsOnActivate: true, endsOnFoe: [{ type: 'activate', effect: 'futureHit' }] },
    activate: { text: '{who} sends an attack into the future.', showdown: '-start|{who}|Future Sight' },
  },
  futureHit: { activate: { text: '{detail} strikes {who}.', showdown: '-end|{who}|{detail}', step: 'action' } },
  lightScreen: { scope: 'side', start: { text: "Light Screen goes up on {player}'s side." } },
  reflect: {
    scope: 'side',
    start: { text: "Reflect goes up on {player}'s side.", showdown: '-sidestart|{player}|Reflect' },
  },
  safeguard: {
    scope: 'side',
    start: { text: "Safeguard goes up on {player}'s side.", showdown: '-sidestart|{player}|Safeguard' },
  },
  spikes: {
    scope: 'side',
    start: { text: "Spikes litter {player}'s side.", showdown: '-sidestart|{player}|Spikes' },
    end: { text: "The Spikes are swept from {player}'s side." },
  },

  // What moves do in passing.
  move: {
    damage: { text: '{who} loses {detail} HP', showdown: '-damage|{who}|{health}' },
    heal: { text: '{who} regains {detail} HP', showdown: '-heal|{who}|{health}' },
  },
  beatUp: { activate: { text: '{detail} joins in.', showdown: '-activate|{who}|move: Beat Up|[of] {detail}' } },
  bellyDrum: { damage: { text: '{who} gives up {detail} HP', showdown: '-damage|{who}|{health}' } },
  crash: { damage: { text: '{who} crashes and loses {detail} HP', showdown: '-damage|{who}|{health}|[from] {move}' } },
  drain: { heal: { text: '{who} drains {detail} HP', showdown: '-heal|{who}|{health}|[from] drain|[of] {foe}' } },
  flinch: { cant: { text: '{who} flinches.', showdown: 'cant|{who}|flinch' } },
  haze: { activate: { text: 'Every stat goes back to normal.', showdown: '-clearallboost' } },
  healBell: {
    activate: { text: "A bell rings for {player}'s team.", showdown: '-cureteam|{who}|[from] move: Heal Bell' },
    cures: { showdown: '' },
  },
  magnitude: { activate: { text: 'Its magnitude is {detail}.', showdown: '-activate|{who}|move: Magnitude|{detail}' } },
  nothing: { activate: { text: 'Nothing comes of it.', showdown: '-nothing' } },
  painSplit: { damage: SHARES_PAIN, heal: SHARES_PAIN },
  payDay: { activate: { text: 'Coins spill across the ground.', showdown: '-fieldactivate|move: Pay Day' } },
  present: { heal: { showdown: '-heal|{who}|{health}' } },
  rage: { activate: { text: "{who}'s rage grows." } },
  recharge: { cant: { text: '{who} needs this turn to recover.', showdown: 'cant|{who}|recharge' } },
  recoil: {
    damage: { text: '{who} loses {detail} HP to recoil', showdown: '-damage|{who}|{health}|[from] Recoil|[of] {foe}' },
  },
  rest: { heal: { text: '{who} regains {detail} HP', showdown: '-heal|{who}|{health}|[silent]' } },
  selfdestruct: { damage: { text: '{who} blows itself up', showdown: HURTS_SILENTLY } },
  spite: {
    activate: { text: "{who}'s last move loses {detail} PP.", showdown: '-activate|{who}|move: Spite|{move}|{detail}' },
  },
  'Baton Pass': { pauses: true },
  Dig: { charge: { text: '{who} burrows underground.' } },
  Fly: { charge: { text: '{who} soars out of reach.' } },
  'Razor Wind': { charge: { text: '{who} stirs up the air.' } },
  'Skull Bash': { charge: { text: '{who} tucks in its head.' } },
  'Sky Attack': { charge: { text: '{who} begins to shine.' } },
  'Solar Beam': { charge: { text: '{who} gathers light.' } },

  // Items.
  restorePp: {
    activate: { text: '{who} regains PP for {detail}.', showdown: '-activate|{who}|item: Mystery Berry|{detail}' },
  },
  Berry: { heal: { showdown: HEALS_FROM_ITEM } },
  'Berry Juice': { heal: { showdown: HEALS_FROM_ITEM } },
  'Gold Berry': { heal: { showdown: HEALS_FROM_ITEM } },
  Leftovers: { heal: { showdown: HEALS_FROM_ITEM, step: 'upkeep' } },
};
