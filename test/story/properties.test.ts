import fc from 'fast-check';
import { BADGES, createRules, formatReplay, parseReplay, recordBattle, renderReplay, rerunReplay } from 'gen2vm';
import { expect, it } from 'vitest';
import { namesOf, rules } from '../support/game.js';
import { forAll, plans, playOn, throughJson } from '../support/random.js';

const LAYERS = [...new Set(rules.content.trainerClass.all.flatMap(({ ai }) => ai))];
const ITEMS = namesOf(rules.content.item.all.filter(({ use }) => use));

const trainer = fc.record({
  ai: fc.subarray(LAYERS),
  switching: fc.constantFrom('never', 'often'),
  items: fc.shuffledSubarray(['Full Restore', 'Full Heal', 'X Attack', 'Dire Hit'], { maxLength: 2 }),
});
const terms = fc.record({
  badges: fc.subarray([...BADGES]),
  style: fc.constantFrom('shift', 'set'),
  bag: fc.dictionary(fc.constantFrom(...ITEMS), fc.nat(3), { maxKeys: 4 }),
});
const stories = fc
  .tuple(plans, fc.option(trainer, { freq: 4 }), terms, fc.boolean())
  .map(([{ teams, seed, picks }, habits, rest, traded]) => {
    const { species, level, moves } = teams[1][0];
    const foe = habits ? { trainer: { ...habits, party: teams[1] } } : { wild: { species, level, moves } };
    return { options: { party: teams[0].map((member) => ({ ...member, traded })), ...foe, ...rest, seed }, picks };
  });

it('clones and restored saves continue identically, and the party that is left can fight again', () => {
  forAll(30, stories, ({ options, picks }) => {
    const battle = rules.createStoryBattle(options);
    const copies = [];
    playOn(battle, picks, (_, rest) => {
      copies.push([battle.clone(), rest]);
      if (rest.length % 3 === 0) copies.push([rules.restoreBattle(throughJson(battle.save())), rest]);
    });
    const end = JSON.stringify(battle.save());
    for (const [copy, rest] of copies) expect(JSON.stringify(playOn(copy, rest).save())).toBe(end);
    const { party } = battle.result ? battle.aftermath() : battle;
    expect(rules.buildParty(throughJson(party))).toEqual(party);
  });
});

it("a fork offers the same choices, and the trainer's odds add up to 1 and change nothing", () => {
  forAll(20, stories, ({ options, picks }) => {
    const battle = rules.createStoryBattle(options);
    playOn(battle, picks.slice(0, 12), () => {
      expect(battle.fork(0, 1).choices(0)).toEqual(battle.choices(0));
      if (battle.next !== 'turn' || battle.choices(0)[0] > 3) return;
      const before = JSON.stringify(battle.save());
      expect(battle.trainerOdds().reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 9);
      expect(JSON.stringify(battle.save())).toBe(before);
    });
  });
});

it('a replay comes back from its file, plays the same again, and shows in each format', () => {
  forAll(15, stories, ({ options, picks }) => {
    const { battle, step, replay } = recordBattle(rules, options);
    for (const [pick] of picks) if (!battle.result) step(battle.choices(0)[pick % battle.choices(0).length]);
    const again = rerunReplay(rules, parseReplay(formatReplay(replay())));
    expect(again.events).toEqual(replay().events);
    for (const format of ['text', 'showdown']) expect(renderReplay(again, { format })).not.toMatch(/undefined|NaN/);
    expect(renderReplay(again, { format: 'html' })).toContain('</html>');
  });
});

it('plays the same where the engine may not compile', () => {
  const interpreted = createRules({ compiled: false });
  forAll(20, stories, ({ options, picks }) => {
    const [one, other] = [rules, interpreted].map((under) => playOn(under.createStoryBattle(options), picks).save());
    expect(other).toEqual(one);
  });
});
