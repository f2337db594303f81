import { Dex } from '@pkmn/sim';
import { loadRules } from 'gen2vm/node';
import { scenario } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { ofType } from '../../support/game.js';
import { example, lost, mon } from '../support.js';
import { twin } from './twin.js';

const rules = await loadRules(['later-gens', 'modern'].map(example));
const gen7 = Dex.forGen(7);
const both = (p1, p2) => twin(rules, p1, p2);
const alone = (p1, p2, position) => scenario({ rules, p1: [p1].flat(), p2: [p2].flat(), position });
const having = (ability, species, moves = []) => mon(species, moves, { ability });
/** The HP that p2 loses to p1's first move. */
const hit = (p1, p2, rolls) => both(p1, p2).play(p1.moves[0], 'Splash', rolls).hits[1];
const abilitiesIn = (events) => ofType(events, 'ability').map(({ ability }) => ability);

describe('the split', () => {
  it("gives all 251 moves, and the mods', Showdown's category and flags", () => {
    const moves = alone(mon('Mew'), mon('Mew')).battle.field.dex.move.all;
    expect(moves.length).toBeGreaterThan(251);
    for (const { name, isAttack, category, properties } of moves) {
      const { flags, ...theirs } = gen7.moves.get(name);
      expect({ name, category: isAttack ? category : 'status', ...properties }).toEqual({
        name,
        category: theirs.category.toLowerCase(),
        contact: Boolean(flags.contact),
        reflectable: Boolean(flags.reflectable),
      });
    }
  });

  it('picks the stats and the screen', () => {
    const { play } = both(mon('Machamp', ['Fire Punch', 'Shadow Ball']), mon('Starmie', ['Reflect', 'Light Screen']));
    const punch = play('Fire Punch', 'Splash').hits[1];
    const ball = play('Shadow Ball', 'Reflect').hits[1];
    expect(play('Fire Punch', 'Splash').hits[1]).toBeLessThan(punch * 0.6);
    expect(play('Shadow Ball', 'Light Screen').hits[1]).toBeLessThan(ball * 0.6);
  });

  it.each([
    ['Fire Punch', 'Counter', true],
    ['Fire Punch', 'Mirror Coat', false],
    ['Swift', 'Counter', false],
    ['Swift', 'Mirror Coat', true],
  ])('has %s answered by %s: %s', (move, answer, isReturned) => {
    const { hits } = both(mon('Mew', [move]), mon('Wobbuffet', [answer])).play(move, answer);
    expect(hits[0]).toBe(isReturned ? 2 * hits[1] : 0);
  });
});

describe('abilities', () => {
  it('go to the species that have them', () => {
    const names = rules.content.ability.all.map(({ name }) => name);
    for (const { name, abilities } of rules.content.species.all) {
      const { 0: first, 1: second } = gen7.species.get(name).abilities;
      expect([name, ...abilities]).toEqual([name, ...[first, second].filter((each) => names.includes(each))]);
    }
  });
});

describe('Intimidate', () => {
  const team = [mon('Snorlax', ['Explosion', 'Spikes']), having('Intimidate', 'Gyarados')];

  it('lowers Attack as a lead and after a switch', () => {
    const { game, play } = both(team.toReversed(), having('Intimidate', 'Tauros'));
    play('switch 2', 'Splash');
    play('switch 1', 'Splash');
    expect([game.p1.active.stages.attack, game.p2.active.stages.attack]).toEqual([0, -2]);
  });

  it.each(['Substitute', 'Mist'])('is stopped by %s', (move) => {
    const { game, play } = both(team, mon('Mew', [move]));
    play('Splash', move);
    play('switch 2', 'Splash');
    expect(game.p2.active.stages.attack).toBe(0);
  });

  it.each([0, 1])('meets the other replacement after a double knock-out, from side %i', (side) => {
    const parties = [team, [mon('Abra'), mon('Mew')]];
    const { game, play } = both(...(side ? parties.toReversed() : parties));
    play(...(side ? ['Splash', 'Explosion'] : ['Explosion', 'Splash']));
    play('switch 2', 'switch 2');
    expect(game[side ? 'p1' : 'p2'].active.stages.attack).toBe(-1);
  });

  it('does nothing from a Pokémon that the hazards knock out', () => {
    const frail = [mon('Snorlax'), having('Intimidate', 'Shedinja'), mon('Mew')];
    const { game, play } = both(frail, mon('Cloyster', ['Spikes']));
    play('Splash', 'Spikes');
    game.play('switch 2', 'Splash');
    expect([game.p1.hp, game.p2.active.stages.attack]).toEqual([0, 0]);
  });
});

describe('Levitate', () => {
  const weezing = having('Levitate', 'Weezing');

  it.each(['Earthquake', 'Mud-Slap', 'Bonemerang', 'Magnitude'])('is immune to %s, Lock-On or no', (move) => {
    const { game, play } = both(mon('Marowak', [move, 'Lock-On']), weezing);
    play('Lock-On', 'Splash');
    expect(play(move, 'Splash').hits).toEqual([0, 0]);
    expect(game.narration).toMatch(/Weezing's Levitate is at work\.\n +Weezing is not affected\./);
  });

  it('floats over Spikes, but not over Stealth Rock or Sand Attack', () => {
    const { game, play } = both(mon('Mew', ['Spikes', 'Stealth Rock', 'Sand Attack']), [mon('Ditto'), weezing]);
    play('Spikes', 'Splash');
    play('Stealth Rock', 'Splash');
    play('Sand Attack', 'switch 2');
    expect([lost(game.p2), game.p2.active.stages.accuracy]).toEqual([game.p2.maxHp >> 3, -1]);
  });

  it('is immune to a Hidden Power of the Ground type', () => {
    const game = alone(mon('Mew', ['Hidden Power'], { dvs: { attack: 12, defense: 15 } }), weezing);
    expect(abilitiesIn(game.play('Hidden Power', 'Splash'))).toEqual(['Levitate']);
  });
});

describe('Static', () => {
  const ampharos = having('Static', 'Ampharos', ['Substitute']);

  it.each([true, false])('paralyzes on contact if its roll is %s', (roll) => {
    const { game, play } = both(mon('Mew', ['Pound']), ampharos);
    play('Pound', 'Splash', { static: roll });
    expect(game.p1.status).toBe(roll ? 'par' : '');
  });

  it("goes through the attacker's substitute, and a berry cures it at once", () => {
    const game = alone(mon('Mew', ['Pound', 'Substitute'], { item: 'Miracle Berry' }), ampharos);
    game.play('Substitute', 'Splash');
    const types = game.play('Pound', 'Splash', { static: true }).map(({ type }) => type);
    expect(types.slice(1, 7)).toEqual(['damage', 'ability', 'status', 'item', 'cure', 'move']);
  });

  it.each([
    ['a move with no contact', 'Mew', 'Swift', 'Splash', 'Splash'],
    ['an Electric type', 'Jolteon', 'Pound', 'Splash', 'Splash'],
    ['a side under Safeguard', 'Mew', 'Pound', 'Safeguard', 'Splash'],
    ['a hit on its substitute', 'Mew', 'Pound', 'Splash', 'Substitute'],
  ])('spares %s', (_, species, move, first, answer) => {
    const { game, play } = both(mon(species, [move, 'Safeguard']), ampharos);
    play(first, answer);
    play(move, 'Splash', {}, { static: true });
    expect(game.p1.status).toBe('');
  });
});

describe('Speed Boost', () => {
  it('gains a stage each turn but the one it comes in on, up to six', () => {
    const { game, play } = both([mon('Mew'), having('Speed Boost', 'Yanma')], having('Speed Boost', 'Snorlax'));
    play('switch 2', 'Splash');
    expect([game.p1.active.stages.speed, game.p2.active.stages.speed]).toEqual([0, 1]);
    for (let turn = 0; turn < 7; turn++) play('Splash', 'Splash');
    expect(abilitiesIn(game.events)).toHaveLength(12);
  });
});

describe('Wonder Guard', () => {
  const shedinja = having('Wonder Guard', 'Shedinja');

  it('gives Shedinja 1 HP at any level', () => {
    const team = rules.parseTeam('Shedinja\n- Splash\n\nShedinja\nLevel: 5\n- Splash');
    expect(team.map(({ ability }) => ability)).toEqual(['Wonder Guard', 'Wonder Guard']);
    expect(alone(team, mon('Mew')).p1.party.map(({ maxHp }) => maxHp)).toEqual([1, 1]);
  });

  it.each([
    ['Surf', 0],
    ['Dragon Rage', 0],
    ['Pin Missile', 0],
    ['Ember', 1],
    ['Night Shade', 1],
    ['Beat Up', 1],
  ])('lets %s take %i HP', (move, hp) => {
    expect(hit(mon('Mew', [move]), shedinja)).toBe(hp);
  });

  it.each(['Toxic', 'Hail', 'Leech Seed'])('falls to %s', (move) => {
    const { game, play } = both(mon('Mew', [move]), shedinja);
    play(move, 'Splash');
    expect(game.p2.hp).toBe(0);
  });

  it('falls to Struggle', () => {
    const game = alone(mon('Mew'), shedinja, ({ sides }) => (sides[0].active.pp[0] = 0));
    game.play('Struggle', 'Splash');
    expect(game.p2.hp).toBe(0);
  });
});

describe('Clear Body', () => {
  it("keeps off the foe's moves, side effects and Intimidate, but not its own Curse or a Swagger", () => {
    const foes = [mon('Mew', ['Screech', 'Icy Wind', 'Swagger']), having('Intimidate', 'Tauros')];
    const { game, play } = both(foes, having('Clear Body', 'Slowbro', ['Curse']));
    play('Screech', 'Splash');
    play('Icy Wind', 'Splash', { effectChance: true });
    play('switch 2', 'Curse');
    play('switch 1', 'Splash');
    play('Swagger', 'Splash');
    expect(game.p2.active.stages).toMatchObject({ attack: 3, defense: 1, speed: -1 });
    expect(abilitiesIn(game.events)).toEqual(['Clear Body', 'Intimidate', 'Clear Body']);
  });
});

describe('Natural Cure', () => {
  it.each([
    ['Splash', 'switch 2'],
    ['Roar', 'Splash'],
  ])('cures it as it leaves by %s and %s', (p1, p2) => {
    const { game, play } = both(mon('Mew', ['Thunder Wave', 'Roar']), [
      having('Natural Cure', 'Blissey'),
      mon('Ditto'),
    ]);
    expect(play('Thunder Wave', 'Splash').sides[1].statuses.Blissey).toBe('par');
    play(p1, p2);
    expect(game.p2.party[0].status).toBe('');
  });
});

describe('Flash Fire', () => {
  it('takes nothing from Fire, and burns hotter until it leaves', () => {
    const team = [having('Flash Fire', 'Ninetales', ['Fire Punch', 'Swift']), mon('Ditto')];
    const { play } = both(team, mon('Slowbro', ['Ember']));
    const before = play('Fire Punch', 'Ember').hits;
    const after = play('Fire Punch', 'Ember').hits;
    expect([before[0], after[0]]).toEqual([0, 0]);
    expect(after[1]).toBeGreaterThan(before[1] * 1.3);
    play('Swift', 'Splash');
    play('switch 2', 'Splash');
    play('switch 1', 'Splash');
    expect(play('Fire Punch', 'Splash').hits[1]).toBe(before[1]);
  });
});

describe('Swift Swim', () => {
  it('doubles Speed in rain alone', () => {
    const { play } = both(having('Swift Swim', 'Kingdra', ['Rain Dance', 'Hail']), mon('Jolteon'));
    const firsts = ['Rain Dance', 'Hail', 'Splash'].map((move) => play(move, 'Splash').moves[0].slice(0, 2));
    expect(firsts).toEqual(['p2', 'p1', 'p2']);
  });
});

describe('Hail', () => {
  it('takes a sixteenth from all but Ice types for four turns, and cannot be renewed', () => {
    const { game, play } = both(mon('Lapras', ['Hail']), mon('Snorlax'));
    const weathers = ['Hail', 'Hail', 'Splash', 'Splash', 'Splash'].map((move) => play(move, 'Splash').weather);
    expect(weathers).toEqual(['hail', 'hail', 'hail', 'hail', '']);
    expect([lost(game.p1), lost(game.p2)]).toEqual([0, 4 * (game.p2.maxHp >> 4)]);
  });

  it('replaces rain, spares one that is underground, and gives way to the sun', () => {
    const { game, play } = both(mon('Lapras', ['Hail', 'Rain Dance', 'Sunny Day']), mon('Dugtrio', ['Dig']));
    play('Rain Dance', 'Splash');
    play('Hail', 'Dig');
    expect([game.snapshot().weather, lost(game.p2)]).toEqual(['hail', 0]);
    // Dig's power has changed since.
    game.play('Sunny Day', 'Dig');
    expect(game.snapshot().weather).toBe('sun');
  });

  it('keeps Blizzard from missing', () => {
    const powdered = mon('Lapras', [], { item: 'Bright Powder' });
    const { play } = both(mon('Jynx', ['Hail', 'Blizzard']), powdered);
    expect(play('Blizzard', 'Splash', { accuracy: false }).hits[1]).toBe(0);
    play('Hail', 'Splash');
    expect(play('Blizzard', 'Splash', {}, { accuracy: false }).hits[1]).toBeGreaterThan(0);
    const game = alone(mon('Jynx', ['Blizzard']), powdered, (draft) => (draft.weather = 'hail'));
    expect(() => game.play('Blizzard', 'Splash', { accuracy: false })).toThrow(/accuracy/);
  });

  it('halves Solar Beam, and leaves Moonlight a quarter', () => {
    const outcome = (weather) => {
      const game = alone(
        mon('Jynx', ['Solar Beam']),
        mon('Lapras', ['Moonlight']),
        (draft) => (draft.weather = weather),
      );
      game.play('Solar Beam', 'Splash');
      const events = game.play('Solar Beam', 'Moonlight');
      return [ofType(events, 'damage')[0].amount, ofType(events, 'heal')[0].amount, game.p2.maxHp];
    };
    const [[clear], [beam, healed, maxHp]] = [outcome(''), outcome('hail')];
    expect(beam / clear).toBeCloseTo(0.5, 1);
    expect(healed).toBe(Math.min(beam, maxHp >> 2));
  });
});

describe('Frostbite', () => {
  const chilled = (target) => {
    const game = alone(mon('Jolteon', ['Powder Snow']), target);
    game.play('Powder Snow', 'Splash', { effectChance: true });
    return game;
  };

  // Showdown has no Frostbite. It is a burn with the categories changed over, and the burn is compared below.
  it('comes in place of a freeze, halves special damage and takes a sixteenth', () => {
    const mew = mon('Mew', ['Swift', 'Pound']);
    const [healthy, game] = [alone(mon('Jolteon'), mew), chilled(mew)];
    const damage = (each, move) => ofType(each.play('Splash', move), 'damage').map(({ amount }) => amount);
    expect(game.p2.status).toBe('frostbite');
    expect(damage(game, 'Pound')).toEqual([...damage(healthy, 'Pound'), game.p2.maxHp >> 4]);
    expect(damage(game, 'Swift')[0] / damage(healthy, 'Swift')[0]).toBeCloseTo(0.5, 1);
  });

  it("spares Ice types, Tri Attack's too", () => {
    expect(chilled(mon('Lapras')).p2.status).toBe('');
    const statuses = ['Lapras', 'Mew'].map((species) => {
      const game = alone(mon('Jolteon', ['Tri Attack']), mon(species));
      game.play('Tri Attack', 'Splash', { effectChance: true, triAttack: 1 });
      return game.p2.status;
    });
    expect(statuses).toEqual(['', 'frostbite']);
  });

  it.each(['Burnt Berry', 'Miracle Berry'])('is cured by a %s', (item) => {
    const { p2 } = chilled(mon('Mew', [], { item }));
    expect([p2.status, p2.item, p2.active.stats.spAttack]).toEqual(['', null, p2.active.rawStats.spAttack]);
  });
});

describe('Life Orb', () => {
  const holder = (move) => mon('Mew', [move], { item: 'Life Orb' });

  it('adds 30%', () => {
    const ratio = hit(holder('Strength'), mon('Chansey')) / hit(mon('Mew', ['Strength']), mon('Chansey'));
    expect(ratio).toBeCloseTo(1.3, 1);
  });

  it.each([
    ['a hit', 'Pound', 'Snorlax', 'Splash', 1],
    ['two hits', 'Double Kick', 'Slowbro', 'Splash', 1],
    ['fixed damage', 'Seismic Toss', 'Snorlax', 'Splash', 1],
    ['a knock-out', 'Ember', 'Shedinja', 'Splash', 1],
    ['a hit on a substitute', 'Pound', 'Jolteon', 'Substitute', 1],
    ['a status move', 'Growl', 'Snorlax', 'Splash', 0],
    ['an immune target', 'Pound', 'Gengar', 'Splash', 0],
    ['Protect', 'Pound', 'Snorlax', 'Protect', 0],
  ])('costs, for %s, so many tenths', (_, move, species, answer, tenths) => {
    const { game, play } = both(holder(move), mon(species, answer === 'Splash' ? [] : [answer]));
    play(move, answer);
    expect(lost(game.p1)).toBe(tenths * Math.floor(game.p1.maxHp / 10));
  });

  it('is paid before U-turn leaves', () => {
    const { game, play } = both([holder('U-turn'), mon('Ditto')], mon('Snorlax'));
    play('U-turn', 'Splash');
    play('switch 2', 'pass');
    expect(game.p1.party.map(lost)).toEqual([Math.floor(game.p1.party[0].maxHp / 10), 0]);
  });

  it('adds nothing to a hit in confusion', () => {
    const [bare, held] = [mon('Mew', ['Pound']), holder('Pound')].map((p1) => {
      const game = alone(p1, mon('Snorlax'), ({ sides }) => (sides[0].active.confusion = true));
      game.play('Pound', 'Splash', { confusion: true });
      return lost(game.p1);
    });
    expect(held).toBe(bare);
  });
});

describe('Magic Coat', () => {
  const coated = [mon('Slowbro', ['Magic Coat']), mon('Ditto')];

  it.each(['Thunder Wave', 'Toxic', 'Screech', 'Leech Seed', 'Roar'])('sends back %s', (move) => {
    const { play } = both([mon('Jynx', [move]), mon('Mew')], coated);
    expect(play(move, 'Magic Coat').moves).toEqual(['p2 Magic Coat', `p1 ${move}`, `p2 ${move}`]);
  });

  it.each(['Spikes', 'Stealth Rock'])('sends back %s', (move) => {
    const { game, play } = both([mon('Jynx', [move]), mon('Mew')], coated);
    play(move, 'Magic Coat');
    expect(play('switch 2', 'switch 2').other).toEqual([game.p1.maxHp >> 3, 0]);
  });

  it('lasts one turn, lets attacks through, and costs the bouncer no PP', () => {
    const { game, play } = both(mon('Jynx', ['Pound', 'Growl']), coated);
    expect(play('Pound', 'Magic Coat').hits[1]).toBeGreaterThan(0);
    play('Growl', 'Magic Coat');
    play('Growl', 'Splash');
    expect([game.p1.active.stages.attack, game.p2.active.stages.attack]).toEqual([-1, -1]);
    expect(game.p2.active.pp[0]).toBe(24 - 2);
  });

  it('does not send back what has been sent back', () => {
    const game = alone(mon('Jynx', ['Growl']), coated, ({ sides }) => (sides[0].active.mods.magicCoat = 1));
    game.play('Growl', 'Magic Coat');
    expect([game.p1.active.stages.attack, game.p2.active.stages.attack]).toEqual([-1, 0]);
  });
});

describe('critical hits and burns', () => {
  it('a critical hit adds half', () => {
    const [plain, critical] = [false, true].map((roll) => {
      const { play } = both(mon('Mew', ['Strength']), mon('Chansey'));
      return play('Strength', 'Splash', { critical: roll }).hits[1];
    });
    expect(critical / plain).toBeCloseTo(1.5, 1);
  });

  it('a burn takes a sixteenth, and halves physical damage', () => {
    const { game, play } = both(mon('Jolteon', ['Ember']), mon('Machamp', ['Fire Punch']));
    const healthy = play('Splash', 'Fire Punch').hits[0];
    expect(play('Ember', 'Splash', { effectChance: true }).other).toEqual([0, game.p2.maxHp >> 4]);
    expect(play('Splash', 'Fire Punch').hits[0] / healthy).toBeCloseTo(0.5, 1);
  });

  it('poison still takes an eighth', () => {
    const { game, play } = both(mon('Jolteon', ['Poison Powder']), mon('Machamp'));
    expect(play('Poison Powder', 'Splash').other).toEqual([0, game.p2.maxHp >> 3]);
  });
});
