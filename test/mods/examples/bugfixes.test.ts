import { createRules, QUIRKS, STORY_QUIRKS } from 'gen2vm';
import { loadRules } from 'gen2vm/node';
import { scenario } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { ofType } from '../../support/game.js';
import { lost, mon, rulesWith } from '../support.js';

const cartridge = createRules();
const fixed = await loadRules(['bugfixes']);

/** The damage of p1's first move. */
function damage(rules, attacker, defender, position, rolls) {
  const battle = scenario({ rules, p1: [attacker], p2: [defender], position });
  battle.play(attacker.moves[0], 'Splash', rolls);
  return lost(battle.p2);
}

/** Plays a step in which a roll is forced if it is drawn at all. */
function playWith(battle, p1, p2, rolls) {
  try {
    return battle.play(p1, p2, rolls);
  } catch (error) {
    if (error.code !== 'unused_roll') throw error;
    return battle.play(p1, p2);
  }
}

function beatUpFlinches(rules, party, position) {
  const p1 = [mon('Sneasel', ['Beat Up'], { item: "King's Rock" }), ...party];
  const battle = scenario({ rules, p1, p2: [mon('Snorlax')], position });
  return ofType(playWith(battle, 'Beat Up', 'Splash', { kingsRock: true }), 'cant').length > 0;
}

/** For each quirk, whether some rules show its bug. */
const SHOWS = {
  lingeringFaint(rules) {
    const position = ({ sides: [side] }) => {
      side.spikes = true;
      side.active.perishTurns = side.party[1].hp = 1;
    };
    const battle = scenario({ rules, p1: [mon('Mew'), mon('Ditto'), mon('Abra')], p2: [mon('Snorlax')], position });
    battle.play('Splash', 'Splash');
    battle.play('switch 2', 'pass');
    return battle.battle.next === 'turn' && battle.p1.hp === 0;
  },
  statWrap(rules) {
    const marowak = mon('Marowak', ['Strength'], { item: 'Thick Club' });
    const atStage = (stage) =>
      damage(rules, marowak, mon('Cloyster'), ({ sides }) => (sides[0].active.stages.attack = stage));
    const behind = (reflect) =>
      damage(rules, mon('Tauros', ['Strength']), mon('Shuckle'), ({ sides }) => (sides[1].reflect = reflect));
    const wraps = [atStage(2) < atStage(0), behind(5) > behind(0)];
    expect(wraps[1]).toBe(wraps[0]);
    return wraps[0];
  },
  metalPowderOverflow(rules) {
    // A scaled Attack of 1 cannot be halved, though Defense is.
    const position = ({ sides }) => {
      sides[0].active.stats.attack = 4;
      sides[1].active.stats.defense = 700;
    };
    const against = (item) => damage(rules, mon('Mew', ['Explosion']), mon('Ditto', [], { item }), position);
    return against('Metal Powder') > against(undefined);
  },
  sureEffectMiss(rules) {
    const battle = scenario({ rules, p1: [mon('Mew', ['Zap Cannon'])], p2: [mon('Snorlax')] });
    playWith(battle, 'Zap Cannon', 'Splash', { effectChance: false });
    return battle.p2.status === '';
  },
  bellyDrumBoost(rules) {
    const position = ({ sides }) => (sides[0].party[0].hp = 10);
    const battle = scenario({ rules, p1: [mon('Snorlax', ['Belly Drum'])], p2: [mon('Mew')], position });
    battle.play('Belly Drum', 'Splash');
    return battle.p1.active.stages.attack > 0;
  },
  berserkGeneConfusion(rules) {
    const battle = scenario({ rules, p1: [mon('Mew', [], { item: 'Berserk Gene' })], p2: [mon('Snorlax')] });
    expect(battle.p1.active.confusion).toBe(true);
    for (let turn = 0; turn < 5; turn++) battle.play('Splash', 'Splash');
    return battle.p1.active.confusion;
  },
  confusionBoosts(rules) {
    function selfHit(move, item) {
      const battle = scenario({ rules, p1: [mon('Snorlax', [move], { item })], p2: [mon('Mew', ['Confuse Ray'])] });
      battle.play(move, 'Confuse Ray', { confusion: true });
      return lost(battle.p1);
    }
    const boosts = [selfHit('Explosion'), selfHit('Pound', 'Pink Bow')].map((amount) => amount > selfHit('Pound'));
    expect(boosts[1]).toBe(boosts[0]);
    return boosts[0];
  },
  defenseDropReroll(rules) {
    const position = ({ sides }) => (sides[1].active.substitute = 1);
    const battle = scenario({ rules, p1: [mon('Mew', ['Iron Tail'])], p2: [mon('Snorlax')], position });
    playWith(battle, 'Iron Tail', 'Splash', { effectChance: true });
    return battle.p2.active.stages.defense < 0;
  },
  lockOnHidden(rules) {
    const fails = ['Growl', 'Mean Look', 'Transform', 'Foresight'].map((move) => {
      const battle = scenario({ rules, p1: [mon('Snorlax', ['Lock-On', move])], p2: [mon('Mew', ['Fly'])] });
      battle.play('Lock-On', 'Splash');
      return ofType(battle.play(move, 'Fly'), 'fail').length > 0;
    });
    expect(new Set(fails).size).toBe(1);
    return fails[0];
  },
  beatUpAlone: (rules) => !beatUpFlinches(rules, []),
  beatUpKingsRock: (rules) =>
    beatUpFlinches(rules, [mon('Ditto')], ({ sides }) => sides[0].party.forEach((member) => (member.status = 'psn'))),
  beatUpLoop(rules) {
    const position = ({ sides }) => (sides[0].party[0].status = 'psn');
    const p1 = [mon('Sneasel', ['Beat Up', 'Pound']), mon('Ditto')];
    const battle = scenario({ rules, p1, p2: [mon('Snorlax', ['Protect'])], position });
    const pp = battle.p1.pp[1];
    battle.play('Beat Up', 'Protect');
    battle.play('Pound', 'Splash');
    return battle.p1.pp[1] === pp;
  },
  presentDamage: (rules) =>
    damage(rules, mon('Blissey', ['Present']), mon('Umbreon'), undefined, { present: 40 }) !==
    damage(rules, mon('Blissey', ['Pound']), mon('Umbreon')),
  zeroHappinessPower(rules) {
    const harmless = [
      ['Return', 0],
      ['Frustration', 255],
    ].map(([move, happiness]) => damage(rules, mon('Mew', [move], { happiness }), mon('Snorlax')) === 0);
    expect(harmless[1]).toBe(harmless[0]);
    return harmless[0];
  },
  noBoostAfterKnockOut(rules) {
    const position = ({ sides }) => (sides[1].party[0].hp = 1);
    const battle = scenario({ rules, p1: [mon('Mew', ['Metal Claw'])], p2: [mon('Snorlax'), mon('Ditto')], position });
    expect(ofType(battle.play('Metal Claw', 'Splash', { effectChance: true }), 'faint')).toHaveLength(1);
    return battle.p1.active.stages.attack === 0;
  },
};

// The story's are in test/story/quirks.test.ts.
describe.each(Object.keys(QUIRKS).filter((quirk) => !(quirk in STORY_QUIRKS)))('%s', (quirk) => {
  const shows = SHOWS[quirk];
  const without = (quirks) => rulesWith((host) => quirks.forEach((name) => host.setQuirk(name, false)));

  it('is a bug of the cartridge, which no other switch removes', () => {
    expect([shows(cartridge), shows(without(Object.keys(QUIRKS).filter((other) => other !== quirk)))]).toEqual([
      true,
      true,
    ]);
  });

  it('goes with its own switch, and with bugfixes', () => {
    expect([shows(without([quirk])), shows(fixed)]).toEqual([false, false]);
  });
});

it('gives the Dragon boost to Dragon Fang, in place of Dragon Scale', () => {
  const boosters = (rules) => {
    const holding = (item) => damage(rules, mon('Dragonite', ['Dragon Breath'], { item }), mon('Snorlax'));
    return ['Dragon Fang', 'Dragon Scale'].filter((item) => holding(item) > holding(undefined));
  };
  expect([boosters(cartridge), boosters(fixed)]).toEqual([['Dragon Scale'], ['Dragon Fang']]);
});
