import { scenario } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { movesUsed, ofType } from '../../support/game.js';
import { exampleRules, lost, mon } from '../support.js';

const rules = await exampleRules('later-gens');
const start = (p1, p2, position) => scenario({ rules, p1, p2, position });

describe('U-turn', () => {
  const team = [mon('Jolteon', ['U-turn', 'Agility']), mon('Snorlax')];
  const atOneHp = ({ sides }) => (sides[1].party[0].hp = 1);

  it('hits, leaves its stages behind, and lets the newcomer take the blow', () => {
    const battle = start(team, [mon('Slowbro', ['Dragon Rage'])], ({ sides }) => (sides[0].active.stages.speed = 2));
    battle.play('U-turn', 'Dragon Rage');
    battle.play('switch 2', 'pass');
    expect(lost(battle.p2)).toBeGreaterThan(0);
    expect([battle.p1.species, lost(battle.p1), battle.p1.active.stages.speed]).toEqual(['Snorlax', 40, 0]);
  });

  it('works for both sides in one turn', () => {
    const battle = start(team, [mon('Slowbro', ['U-turn']), mon('Ditto')]);
    battle.play('U-turn', 'U-turn');
    battle.play('switch 2', 'pass');
    battle.play('pass', 'switch 2');
    expect([battle.p1.species, battle.p2.species, battle.battle.turn]).toEqual(['Snorlax', 'Ditto', 2]);
  });

  it('stays in when it is blocked, or has nobody to turn to', () => {
    const blocked = start(team, [mon('Slowbro', ['Protect'])]);
    const alone = start([team[0]], [mon('Slowbro')]);
    blocked.play('U-turn', 'Protect');
    alone.play('U-turn', 'Splash');
    expect([blocked.battle.next, alone.battle.next]).toEqual(['turn', 'turn']);
  });

  it('leaves after a knock-out, before the foe is replaced', () => {
    const battle = start(team, [mon('Slowbro', ['Pound']), mon('Ditto')], atOneHp);
    battle.play('U-turn', 'Pound');
    expect(battle.play('switch 2', 'pass').map(({ type }) => type)).toEqual(['switch', 'faint']);
    battle.play('pass', 'switch 2');
    expect([battle.p1.species, battle.p2.species, battle.battle.turn]).toEqual(['Snorlax', 'Ditto', 2]);
  });

  it('asks for no switch once it has won', () => {
    const battle = start(team, [mon('Slowbro')], atOneHp);
    battle.play('U-turn', 'Splash');
    expect(battle.battle.result).toBe('p1');
  });

  it('cannot run from Destiny Bond', () => {
    const battle = start(team, [mon('Electrode', ['Destiny Bond']), mon('Ditto')], atOneHp);
    expect(ofType(battle.play('U-turn', 'Destiny Bond'), 'faint')).toHaveLength(2);
  });
});

describe('Stealth Rock', () => {
  it.each([
    ['Charizard', 2],
    ['Lapras', 4],
    ['Snorlax', 8],
    ['Machamp', 16],
    ['Steelix', 32],
  ])('takes from %s one part in %i', (species, divisor) => {
    const battle = start([mon('Golem', ['Stealth Rock'])], [mon('Mew'), mon(species)]);
    battle.play('Stealth Rock', 'Splash');
    expect(ofType(battle.play('Stealth Rock', 'switch 2'), 'fail')).toHaveLength(1);
    expect(lost(battle.p2)).toBe(Math.floor(battle.p2.maxHp / divisor));
  });

  it('is swept away by Rapid Spin, which still clears Spikes', () => {
    const battle = start([mon('Mew', ['Stealth Rock', 'Spikes'])], [mon('Donphan', ['Rapid Spin']), mon('Lapras')]);
    battle.play('Spikes', 'Splash');
    battle.play('Stealth Rock', 'Rapid Spin');
    battle.play('Splash', 'switch 2');
    expect(lost(battle.p2)).toBe(0);
  });
});

describe('Trick Room', () => {
  const room = (item) => start([mon('Slowbro', ['Trick Room'])], [mon('Jolteon', ['Quick Attack', 'Roar'], { item })]);
  const first = (events) => ofType(events, 'move')[0].side;

  it('goes last, and lets the slower move first for four more turns', () => {
    const battle = room();
    expect(movesUsed(battle.play('Trick Room', 'Roar'))).toEqual(['Roar', 'Trick Room']);
    expect([1, 2, 3, 4, 5].map(() => first(battle.play('Splash', 'Splash')))).toEqual([0, 0, 0, 0, 1]);
  });

  it('yields to priority and Quick Claw, and ends when used again', () => {
    const battle = room('Quick Claw');
    battle.play('Trick Room', 'Splash');
    expect(first(battle.play('Splash', 'Quick Attack'))).toBe(1);
    expect(first(battle.play('Splash', 'Splash', { quickClaw: true }))).toBe(1);
    battle.play('Trick Room', 'Splash');
    expect(first(battle.play('Splash', 'Splash'))).toBe(1);
  });
});

describe('Choice Band', () => {
  const banded = (species, moves) => mon(species, moves, { item: 'Choice Band' });
  const moves = ({ battle }) => battle.choices(0).filter((choice) => choice < 4);

  function damageOf(item, stage) {
    const battle = start(
      [mon('Machamp', ['Strength'], { item })],
      [mon('Cloyster')],
      ({ sides }) => (sides[0].active.stages.attack = stage),
    );
    battle.play('Strength', 'Splash');
    return lost(battle.p2);
  }

  it('adds half to Attack, and never wraps it at 1,024', () => {
    expect(damageOf('Choice Band', 0) / damageOf(undefined, 0)).toBeCloseTo(1.5, 1);
    expect(damageOf('Choice Band', 2)).toBe(damageOf(undefined, 6));
  });

  it('locks its holder into one move until it switches', () => {
    const battle = start([banded('Mew', ['Pound', 'Growl']), mon('Ditto')], [mon('Snorlax')]);
    battle.play('Growl', 'Splash');
    expect(moves(battle)).toEqual([1]);
    battle.play('switch 2', 'Splash');
    battle.play('switch 1', 'Splash');
    expect(moves(battle)).toEqual([0, 1, 2]);
  });

  it('does not lock a move that sleep kept it from using', () => {
    const battle = start([banded('Snorlax', ['Pound'])], [mon('Mew', ['Spore'])]);
    battle.play('Pound', 'Spore');
    expect(moves(battle)).toEqual([0, 1]);
  });

  it('leaves Struggle when the move runs out', () => {
    const battle = start([banded('Mew', ['Growl'])], [mon('Snorlax')], ({ sides }) => (sides[0].active.pp[0] = 1));
    for (const move of ['Growl', 'Struggle']) battle.play(move, 'Splash');
    expect(moves(battle)).toEqual([]);
  });

  it('locks into Metronome, and not into the two-turn move that it called', () => {
    const battle = start([banded('Mew', ['Metronome'])], [mon('Snorlax')]);
    battle.play('Metronome', 'Splash', { metronome: 'Fly' });
    battle.play('Fly', 'Splash');
    expect(moves(battle)).toEqual([0]);
  });

  it('frees a Pokémon that has transformed, and then locks it again', () => {
    const battle = start([banded('Ditto', ['Transform'])], [mon('Snorlax', ['Pound', 'Growl'])]);
    battle.play('Transform', 'Splash');
    expect(moves(battle)).toEqual([0, 1, 2]);
    battle.play('Growl', 'Splash');
    expect(moves(battle)).toEqual([1]);
  });

  it('lets go when stolen, and holds no old lock when stolen back', () => {
    const battle = start([banded('Mew', ['Growl', 'Thief'])], [mon('Snorlax', ['Thief'])]);
    battle.play('Growl', 'Thief');
    battle.play('Thief', 'Splash');
    expect([battle.p1.item, moves(battle)]).toEqual(['Choice Band', [0, 1, 2]]);
  });
});

describe('the Fairy type', () => {
  it('is immune to Dragon, and strikes it hard', () => {
    const battle = start([mon('Clefable', ['Moonblast'])], [mon('Dragonite', ['Dragon Breath'])]);
    const events = battle.play('Moonblast', 'Dragon Breath');
    expect(events).toContainEqual({ type: 'fail', side: 1, reason: 'immune' });
    expect(events).toContainEqual({ type: 'effectiveness', side: 1, multiplier: 2 });
  });

  it('combines with a second type', () => {
    const battle = start([mon('Togetic')], [mon('Machamp', ['Karate Chop'])]);
    expect(battle.play('Splash', 'Karate Chop')).toContainEqual({ type: 'effectiveness', side: 0, multiplier: 0.25 });
  });
});
