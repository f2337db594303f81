import { createRules, ModError } from 'gen2vm';
import { expect, it } from 'vitest';
import { eventsOf, forAll, throughJson } from '../support/random.js';
import { battleOf, choicesOf, modOf, modPlans } from './random-mods.js';

/** What `act` returns, or the message of the mod's failure. Any other error fails the test. */
function attempt(act) {
  try {
    return act();
  } catch (error) {
    if (error instanceof ModError && error.mod === 'alpha') return error.message;
    throw error;
  }
}

function outcomeOf(battle, choices) {
  const events = [];
  const stop = battle.subscribe((event) => events.push(event));
  const opening = battle.openingEvents().length;
  const failure = attempt(() => battle.step(...choices));
  stop();
  return JSON.stringify([failure, events.slice(opening), battle.choices(0), battle.choices(1), battle.save()]);
}

it('under any mod, a clone and a restored save go on as the battle does, and a step that fails is undone', () => {
  let failures = 0;
  forAll(150, modPlans, (plan) => {
    const rules = createRules({ mods: [modOf(plan)] });
    const battle = attempt(() => battleOf(rules, plan));
    for (const pick of plan.picks) {
      if (typeof battle === 'string' || battle.result) break;
      // Restoring checks every field's range, and how the fields fit together.
      const before = battle.save();
      const twins = [battle.clone(), rules.restoreBattle(throughJson(before))];
      const choices = choicesOf(battle, pick);
      const outcome = outcomeOf(battle, choices);
      for (const twin of twins) expect(outcomeOf(twin, choices)).toBe(outcome);
      if (outcome.startsWith('[null')) continue;
      failures++;
      expect(battle.save()).toEqual(before);
    }
  });
  expect(failures).toBeGreaterThan(10);
});

it('compiled lists and hooks play as the interpreter does', () => {
  forAll(150, modPlans, (plan) => {
    const playedBy = (compiled, options?) =>
      attempt(() => {
        const battle = battleOf(createRules({ mods: [modOf(plan)], compiled }), plan);
        const events = eventsOf(battle);
        const step = (pick) => battle.result ?? attempt(() => battle.step(...choicesOf(battle, pick), options));
        // A failure names the macro that it came in, or under a watcher the macro's part.
        const failures = plan.picks.map((pick) => step(pick)?.replace(/command "\w+"/, ''));
        return JSON.stringify([failures, events, battle.save()]);
      });
    const compiled = playedBy(true);
    expect(playedBy(false)).toBe(compiled);
    expect(playedBy(false, { watcher: (_step, _turn, run) => run() })).toBe(compiled);
  });
});
