import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CHOICE_COUNT, PASS } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { rules } from '../support/game.js';
import { eventsOf, forAll, plans, playOn, start, throughJson } from '../support/random.js';

const stateOf = (battle) => JSON.stringify(battle.save());

describe('any battle', () => {
  test('keeps HP and PP in range', () => {
    forAll(150, plans, (plan) => {
      const battle = start(plan);
      playOn(battle, plan.picks, () => {
        for (const { party, active } of battle.snapshot().sides) {
          for (const { hp, maxHp } of party) assert(hp >= 0 && hp <= maxHp);
          // Three PP Ups on a 40-PP move give the most that any move has.
          for (const pp of [...active.pp, ...party.flatMap(({ pp }) => pp)]) assert(pp >= 0 && pp <= 61);
        }
      });
    });
  });

  test('offers each side a choice until the end, asks at least one, and never throws', () => {
    forAll(1000, plans, (plan) => {
      const battle = start(plan);
      playOn(battle, plan.picks, () => {
        const offered = [battle.choices(0), battle.choices(1)];
        if (battle.result) return assert.deepEqual(offered, [[], []]);
        for (const choices of offered) {
          assert(choices.length > 0 && choices.every((choice) => choice >= 0 && choice < CHOICE_COUNT));
          assert(choices.length === 1 || !choices.includes(PASS));
        }
        assert(offered.some(([first]) => first !== PASS));
      });
    });
  });

  test('is the same under the same seed, as a number or as text', () => {
    forAll(150, plans, (plan) => {
      const again = start({ ...plan, seed: String(plan.seed) });
      assert.equal(stateOf(playOn(again, plan.picks)), stateOf(playOn(start(plan), plan.picks)));
    });
  });

  test('is the same whether or not anybody subscribes', () => {
    forAll(300, plans, (plan) => {
      const watched = start(plan);
      const events = eventsOf(watched);
      assert.equal(stateOf(playOn(watched, plan.picks)), stateOf(playOn(start(plan), plan.picks)));
      assert(events.length > 0);
    });
  });
});

describe('a copy taken at any decision continues as the original does', () => {
  const COPIERS = {
    clone: (battle) => battle.clone(),
    'copyFrom, into a played battle of other teams': (battle, other) => {
      const copy = playOn(start(other), other.picks.slice(0, 8));
      copy.copyFrom(battle);
      return copy;
    },
    'a save, through JSON': (battle) => rules.restoreBattle(throughJson(battle.save())),
  };

  test.each(Object.entries(COPIERS))('%s', (_, copyOf) => {
    const decisions = new Set();
    forAll(80, fc.tuple(plans, plans), ([plan, other]) => {
      const original = start(plan);
      const events = eventsOf(original);
      const copies = [];
      playOn(original, plan.picks, (_, rest) => {
        // Whole turns are the common case, so only some of them are tried.
        if (original.next === 'turn' && rest.length % 8 !== 0) return;
        decisions.add(original.snapshot().pause || original.next);
        copies.push({ copy: copyOf(original, other), rest, from: events.length });
      });
      const ending = stateOf(original);
      for (const { copy, rest, from } of copies) {
        const later = eventsOf(copy);
        assert.equal(stateOf(playOn(copy, rest)), ending);
        assert.equal(JSON.stringify(later), JSON.stringify(events.slice(from)));
      }
    });
    expect(decisions).toEqual(new Set(['turn', 'replacement', 'batonPass', 'end']));
  });
});

/** What a spectator knows, from events alone. */
function spectate(battle) {
  const sides = [0, 1].map(() => ({ slot: 0, stages: {}, party: [] }));
  const view = { weather: '', turn: 0, result: null, sides };
  battle.subscribe((event) => {
    const side = sides[event.side];
    const pokemon = side?.party[event.slot ?? side.slot];
    if (event.type === 'switch') {
      const left = side.party[side.slot];
      if (left?.status === 'tox') left.status = 'psn';
      if (event.cause !== 'batonPass') side.stages = {};
      side.slot = event.slot;
      side.party[event.slot] = { hp: event.hp, status: event.status };
    }
    if (event.type === 'damage') pokemon.hp -= event.amount;
    if (event.type === 'heal') pokemon.hp += event.amount;
    if (event.type === 'status') pokemon.status = event.status;
    if (event.type === 'cure') pokemon.status = '';
    if (event.type === 'stage') side.stages[event.stat] = (side.stages[event.stat] ?? 0) + event.change;
    if (event.type === 'weather') view.weather = event.weather;
    if (event.type === 'turn') view.turn = event.turn;
    if (event.type === 'end') view.result = event.result;
  });
  return view;
}

test('events rebuild HP, status, stages, weather, the turn and the result', () => {
  forAll(250, plans, (plan) => {
    const battle = start(plan);
    const view = spectate(battle);
    playOn(battle, plan.picks, () => {
      const { weather, turn, result, sides } = battle.snapshot();
      assert.deepEqual([view.weather, view.turn, view.result], [weather, turn, result]);
      sides.forEach(({ active, party }, index) => {
        const seen = view.sides[index];
        assert.equal(seen.slot, active.slot);
        for (const [stat, stage] of Object.entries(active.stages)) assert.equal(seen.stages[stat] ?? 0, stage);
        party.forEach(({ hp, maxHp, status }, slot) => {
          const known = seen.party[slot] ?? { hp: maxHp, status: '' };
          assert.deepEqual([known.hp, known.hp > 0 ? known.status : ''], [hp, status]);
        });
      });
    });
  });
});
