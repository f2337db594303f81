import fc from 'fast-check';
import { createRules, STAGES } from 'gen2vm';
import { POINTS } from '../../src/vm/hook-points.js';
import { mod, mon } from './support.js';

const LABELS = ['first', 'second'];
const SCOPES = ['pokemon', 'active', 'side', 'field'];
const GAME_CONDITIONS = ['leechSeed', 'substitute', 'reflect', 'confusion', 'perishSong', 'hiding', 'recharge'];
// prettier-ignore
const AWKWARD_MOVES = [
  'Substitute', 'Protect', 'Fly', 'Transform', 'Sleep Talk', 'Baton Pass', 'Destiny Bond', 'Mirror Move', 'Counter',
  'Spore', 'Encore', 'Disable', 'Pursuit', 'Roar', 'Spikes', 'Explosion', 'Mimic', 'Bide', 'Spite', 'Double Kick',
];
/** These only answer a question. */
const QUESTIONS = ['lockedIn', 'forceMove', 'allowMove', 'allowSwitch', 'allowFoeSwitch'];

function operand({ type, min, max }) {
  if (Array.isArray(type)) return fc.constantFrom(...type);
  if (type === 'integer') return fc.integer({ min, max });
  const words = { label: LABELS, condition: [...SCOPES, ...GAME_CONDITIONS], text: ['{user}'], boolean: [true, false] };
  return fc.constantFrom(...words[type]);
}

const { commands } = createRules();
const instruction = fc.oneof(
  ...commands.map(({ name, operands = [] }) => fc.tuple(fc.constant(name), ...operands.map(operand))),
  { arbitrary: fc.constantFrom('announce', 'damageCalc', 'checkHit', 'applyDamage', 'afterHit'), weight: 40 },
);
const list = fc
  .tuple(fc.array(instruction, { minLength: 1, maxLength: 8 }), fc.nat(8), fc.nat(8))
  .map(([steps, ...places]) =>
    LABELS.reduce((all, label, at) => all.toSpliced(places[at], 0, ['label', label]), steps),
  );

/** What a hook may do. `n` is a number that the hook was made with. */
const DEEDS = {
  nothing() {},
  start: (turn, self, n, conditions) => conditions[n % SCOPES.length].start(turn, self),
  end: (turn, self, n, conditions) => conditions[n % SCOPES.length].end(turn, self),
  markBench: (turn, { side }, n, conditions) => conditions[0].start(turn, side.party[n % side.partySize]),
  hurt: (turn, self, n) => turn.hurt(self, n, 'move'),
  sapBench({ user }, { side }, n) {
    for (const member of side.party) if (member !== user.pokemon && member.hp > n + 1) member.hp -= n;
  },
  stage: (turn, self, n) => turn.setStage(self, STAGES[n % STAGES.length], (n % 13) - 6),
  status: (turn, self, n) => turn.cureStatus(self.side.party[n % self.side.partySize], 'deed'),
  weather: (turn, _, n) => turn.setWeather(['rain', 'fog'][n % 2], 2),
  reselect: (turn, self, n) => (self.selectedMove = turn.dex.move.at(1 + (n % 165))),
  retype: (turn, self, n) => self.setTypes(turn.dex.type.all[n % 17]),
  swapItem: (turn, self, n) => (self.item = turn.dex.item.get(['Leftovers', 'Quick Claw', 'Berry'][n % 3])),
  swapAbility: (turn, self, n) => (self.ability = n % 2 ? turn.dex.ability.get('Whim') : undefined),
  lookBack: (turn) => turn.emit('saw', [turn.move.name, turn.power, turn.missed, turn.user.side.index]),
  fail(turn, self, n) {
    if (turn.chance('fails', 1, 8)) self.substitute = n + 0.5;
  },
};

function answerOf(point, turn, value, n) {
  if (point === 'forceMove') return n % 2 ? turn.dex.move.get('Pound') : undefined;
  if (point === 'targeted') return [undefined, 'block', 'bounce'][n % 3];
  if (POINTS[point].kind === 'shift') return (n % 5) - 2;
  return POINTS[point].kind === 'modifier' ? Math.floor((value * (n % 4)) / 2) : n % 2 === 0;
}

const hook = fc.record({
  point: fc.constantFrom(...Object.keys(POINTS).filter((point) => point !== 'maxHp')),
  gate: fc.constantFrom(undefined, undefined, ...SCOPES, 'status', 'weather', 'item', 'ability', 'substitute'),
  order: fc.constantFrom(-100, 0, 200),
  deed: fc.constantFrom(...Object.keys(DEEDS)),
  n: fc.noBias(fc.nat(200)),
});
const awkward = fc.uniqueArray(fc.constantFrom(...AWKWARD_MOVES), { minLength: 2, maxLength: 2 });

/** A mod with two moves of random commands and some random hooks, and a battle to play under it. */
export const modPlans = fc.record({
  lists: fc.tuple(list, list),
  hooks: fc.array(hook, { maxLength: 8 }),
  wrapped: fc.constantFrom(undefined, 'checkHit', 'dealDamage', 'raiseStat'),
  power: fc.constantFrom(0, 1, 80, 255),
  moves: fc.tuple(awkward, awkward),
  picks: fc.array(fc.noBias(fc.nat(0xffff)), { minLength: 14, maxLength: 14 }),
});

export function modOf({ lists, hooks, wrapped, power }) {
  return mod('alpha', (host) => {
    const conditions = SCOPES.map((scope) => host.registerCondition({ name: scope, scope, turns: 2 }));
    host.registerWeather({ name: 'fog' });
    host.registerAbility({ name: 'Whim' });
    ['One', 'Two'].forEach((name, at) => {
      host.registerMoveEffect(name, lists[at]);
      host.registerContent('move', { name, effect: name, power, accuracy: 90, chance: 50 });
    });
    for (const { point, gate, order, deed, n } of hooks) {
      const run = (turn, self, value) => {
        if (!QUESTIONS.includes(point)) DEEDS[deed](turn, self, n, conditions);
        return answerOf(point, turn, value, n);
      };
      host.on(point, run, { while: gate, order });
    }
    if (wrapped) host.wrapCommand(wrapped, (turn, run) => turn.chance('skips', 1, 4) || run());
  });
}

export function battleOf(rules, { moves, picks }) {
  const party = (others) => [
    mon('Mew', ['One', 'Two', ...others], { ability: 'Whim' }),
    mon('Gengar', ['One', 'Two', ...others], { item: 'Leftovers' }),
    mon('Ditto', others),
  ];
  return rules.createBattle({ teams: moves.map(party), seed: picks.join(), turnLimit: 12 });
}

export const choicesOf = (battle, pick) =>
  [0, 1].map((side) => battle.choices(side)[(pick >> (8 * side)) % battle.choices(side).length]);
