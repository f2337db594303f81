import { stepOdds } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { movesUsed, ofType } from '../support/game.js';
import { addMove, lost, mon, refusal, rulesWith, start } from './support.js';

const withAbility = (hooks, more = () => {}) =>
  rulesWith((host) => {
    host.registerAbility({ name: 'Gift', hooks });
    more(host);
  });
const gifted = (species, moves, rest) => mon(species, moves, { ability: 'Gift', ...rest });
const dealt = (game, ...step) => ofType(game.play(...step), 'damage').map(({ amount }) => amount);

describe('effectiveness', () => {
  it('Scrappy lifts an immunity, for a fixed amount too', () => {
    const rules = rulesWith((host) =>
      host.on('effectiveness', (turn, _, tenths) => (tenths === 0 && turn.type.name === 'Normal' ? 10 : tenths)),
    );
    const game = start(rules, mon('Mew', ['Pound', 'Sonic Boom']), mon('Gengar'));
    expect([...dealt(game, 'Pound', 'Splash'), ...dealt(game, 'Sonic Boom', 'Splash')]).toEqual([48, 20]);
  });

  it('a changed multiplier is dealt and told', () => {
    const rules = withAbility({ effectiveness: (_turn, _self, tenths) => tenths * 2 });
    const [plain, weak] = [mon, gifted].map((make) => start(rules, mon('Mew', ['Pound']), make('Snorlax')));
    expect(dealt(weak, 'Pound', 'Splash')[0]).toBe(2 * dealt(plain, 'Pound', 'Splash')[0]);
    expect(weak.events).toContainEqual({ type: 'effectiveness', side: 1, multiplier: 2 });
  });

  it.each(['Thunderbolt', 'Thunder Wave', 'Seismic Toss', 'Double Kick', 'Horn Drill', 'Rollout', 'Flail'])(
    'an immunity to %s is told as one, and beats Lock-On',
    (move) => {
      const game = start(withAbility({ effectiveness: () => 0 }), mon('Mew', [move, 'Lock-On']), gifted('Snorlax'));
      game.play('Lock-On', 'Splash');
      expect(ofType(game.play(move, 'Splash'), 'fail')[0].reason).toBe('immune');
      expect([lost(game.p2), game.p2.status]).toEqual([0, '']);
    },
  );
});

describe('targeted', () => {
  const rulesFor = (answer) => withAbility({ targeted: (_turn, _self, { name }) => name !== 'Lock-On' && answer });
  const blocking = rulesFor('block');
  const { dex } = start(blocking, mon('Mew'), mon('Mew')).battle.field;
  const OWN_DOING = { lastMove: 0, lastSeenMove: 0, selectedMove: 0, pp: 0 };
  const sideOf = ({ p2: { active, hp, status, item, spikes } }) => ({
    ...active,
    ...OWN_DOING,
    hp,
    status,
    item,
    spikes,
  });

  it('a block keeps every move from touching its owner, but those that take in the whole field', () => {
    const touches = dex.move.all.filter(({ name }) => {
      if (name === 'Struggle' || name === 'Lock-On') return false;
      const target = [gifted('Snorlax', [], { item: 'Leftovers' }), mon('Ditto')];
      const game = start(blocking, mon('Gengar', name === 'Splash' ? [] : [name]), target);
      const before = sideOf(game);
      for (let turn = 0; turn < 4 && game.battle.next === 'turn'; turn++) {
        if (!game.battle.choices(0).some((choice) => choice === 0 || choice === 10)) break;
        game.play(game.battle.choices(0)[0], 'Splash');
      }
      return JSON.stringify(sideOf(game)) !== JSON.stringify(before);
    });
    expect(touches.map(({ name }) => name)).toEqual(['Perish Song', 'Sandstorm']);
  });

  it('is not asked for a move on the user, nor behind Protect', () => {
    const asked = [];
    const rules = withAbility({ targeted: (_turn, _self, { name }) => void asked.push(name) });
    const game = start(rules, mon('Mew', ['Harden', 'Rain Dance', 'Double Kick']), gifted('Snorlax', ['Protect']));
    game.play('Harden', 'Splash');
    game.play('Rain Dance', 'Splash');
    game.play('Double Kick', 'Protect');
    game.play('Double Kick', 'Splash');
    expect(asked).toEqual(['Double Kick']);
  });

  it.each(['Pound', 'Double Kick', 'Seismic Toss', 'Mega Drain', 'Toxic', 'Thrash'])(
    'a bounced %s falls on its user, and leaves the bouncer free',
    (move) => {
      const game = start(rulesFor('bounce'), mon('Mew', [move]), gifted('Snorlax'));
      game.play(move, 'Splash');
      expect([lost(game.p1) > 0 || game.p1.status !== '', lost(game.p2), game.p2.status]).toEqual([true, 0, '']);
      expect([game.p2.active.lastMove, game.battle.choices(1)]).toEqual(['Splash', [0]]);
    },
  );

  it('two bouncers pass a move back once', () => {
    const game = start(rulesFor('bounce'), gifted('Mew', ['Growl']), gifted('Snorlax'));
    expect(movesUsed(game.play('Growl', 'Splash'))).toEqual(['Growl', 'Growl', 'Splash']);
  });

  it('refuses any other answer', () => {
    const game = start(rulesFor(true), mon('Mew', ['Growl']), gifted('Snorlax'));
    expect(refusal(() => game.play('Growl', 'Splash'))).toMatch(/must be one of \["block","bounce"\]/);
  });
});

describe('afterMove', () => {
  const moxie = withAbility({
    afterMove: (turn, self) => void (self.foe.hp === 0 && self.hp > 0 && turn.changeStage(self, 'attack', 1)),
  });

  it('Moxie sees a knock-out before the faint', () => {
    const game = start(moxie, gifted('Mew', ['Pound']), [mon('Abra'), mon('Abra')], (draft) => {
      draft.sides[1].party[0].hp = 1;
    });
    expect(game.play('Pound', 'Splash').map(({ type }) => type)).toEqual(['move', 'damage', 'stage', 'faint']);
  });

  it('runs once for a miss, several hits or a called move, and not for a lost turn', () => {
    const moves = [];
    const rules = withAbility({ afterMove: (_turn, _self, { name }) => void moves.push(name) });
    const game = start(rules, gifted('Slowbro', ['Slam', 'Double Kick', 'Metronome']), mon('Mew', ['Headbutt']));
    game.play('Slam', 'Splash', { accuracy: false });
    game.play('Double Kick', 'Splash');
    game.play('Metronome', 'Splash', { metronome: 'Surf' });
    game.play('Slam', 'Headbutt', { effectChance: true });
    expect(moves).toEqual(['Slam', 'Double Kick', 'Surf']);
  });
});

describe('indirectDamage', () => {
  it('is told the cause of all that is no hit', () => {
    const causes = new Set();
    const guard = withAbility({ indirectDamage: (_turn, _self, _amount, cause) => (causes.add(cause), 0) });
    const game = start(guard, gifted('Mew', ['Take Down']), mon('Gastly', ['Fire Spin']), (draft) => {
      draft.weather = 'sand';
      draft.sides[1].active.types = ['Normal', 'Normal'];
      draft.sides[0].party[0].status = 'psn';
      Object.assign(draft.sides[0].active, { leechSeed: true, curse: true });
    });
    const events = game.play('Take Down', 'Fire Spin');
    expect([...causes].sort()).toEqual(['Fire Spin', 'curse', 'leechSeed', 'psn', 'recoil', 'sand']);
    expect(ofType(events, 'damage').flatMap(({ side, cause }) => (side === 0 ? [cause] : []))).toEqual(['move']);
    expect(ofType(events, 'heal')).toEqual([]);
  });
});

describe('stageChange', () => {
  const contrary = withAbility({ stageChange: (_turn, _self, by) => -by });

  it.each([
    ['Swords Dance', 'Splash', { attack: -2 }],
    ['Splash', 'Screech', { defense: 2 }],
    ['Splash', 'Swagger', { attack: -2 }],
    ['Curse', 'Splash', { attack: -1, defense: -1, speed: 1 }],
    ['Belly Drum', 'Splash', { attack: -6 }],
  ])('Contrary turns round %s and %s', (own, foes, stages) => {
    const game = start(contrary, gifted('Mew', [own]), mon('Snorlax', [foes]));
    game.play(own, foes);
    expect(game.p1.active.stages).toMatchObject(stages);
  });

  it.each([
    [6, 4],
    [-6, -6],
  ])('Contrary takes a Swords Dance at %i to %i', (before, after) => {
    const game = start(contrary, gifted('Abra', ['Swords Dance']), mon('Snorlax'), ({ sides }) => {
      sides[0].active.stages.attack = before;
    });
    const [event] = ofType(game.play('Swords Dance', 'Splash'), 'stage');
    expect(event).toMatchObject({ stage: after, change: after - before });
  });

  it('is asked at a stat of 1, where the game would move the stage and fail', () => {
    const game = start(withAbility({ stageChange: () => 0 }), gifted('Abra'), mon('Mew', ['Screech']), ({ sides }) => {
      sides[0].active.stats.defense = 1;
    });
    game.play('Splash', 'Screech');
    expect(game.p1.active.stages.defense).toBe(0);
  });
});

describe('leaving', () => {
  it('Regenerator heals for every kind of switch, after Pursuit, and not for a faint', () => {
    const causes = [];
    const rules = withAbility({ leaving: (turn, self, cause) => void causes.push([cause, turn.heal(self, 9, 'x')]) });
    const team = [gifted('Mew', ['Baton Pass', 'Explosion']), gifted('Ditto')];
    const game = start(rules, team, mon('Steelix', ['Pursuit', 'Roar']));
    game.play('switch 2', 'Pursuit');
    game.play('Splash', 'Roar');
    game.play('Baton Pass', 'Splash');
    game.play('switch 2', 'pass');
    game.play('switch 1', 'Splash');
    game.play('Explosion', 'Splash');
    game.play('switch 2', 'pass');
    expect(causes).toEqual([
      ['choice', 9],
      ['forced', 0],
      ['batonPass', 9],
      ['choice', 0],
    ]);
  });
});

describe('priority', () => {
  it.each([
    ['Prankster', (_turn, _self, priority, move) => priority + (move.isAttack ? 0 : 1), 'Slowbro', 'Growl', 0],
    ['Prankster', (_turn, _self, priority, move) => priority + (move.isAttack ? 0 : 1), 'Slowbro', 'Bubble', 1],
    ['Stall', () => -1, 'Jolteon', 'Growl', 1],
  ])('%s orders the turn', (_, priority, species, move, first) => {
    const game = start(withAbility({ priority }), gifted(species, [move]), mon('Mew'));
    expect(game.play(move, 'Splash')[0].side).toBe(first);
  });
});

describe('maxHp', () => {
  const rules = withAbility({ maxHp: (_member, hp) => hp * 2 }, (host) => {
    host.registerHeldEffect('vigour', { maxHp: (_member, hp) => hp + 7 });
    host.registerContent('item', { name: 'Vigour', held: 'vigour' });
  });

  it('goes by ability and item, counts for fractions, and is not applied twice by a save', () => {
    const team = [gifted('Mew', ['Substitute'], { item: 'Vigour' }), mon('Mew')];
    const game = start(rules, team, mon('Ditto'));
    game.play('Substitute', 'Splash');
    expect([game.p1.party.map(({ maxHp }) => maxHp), lost(game.p1)]).toEqual([[820, 403], 205]);
    expect(rules.restoreBattle(game.battle.save()).snapshot()).toEqual(game.snapshot());
  });

  it('refuses 0, and a wait for what only a battle has', () => {
    expect(refusal(() => withAbility({ maxHp: () => 0 }).buildTeam([gifted('Mew')]))).toMatch(/failed for Mew.*from 1/);
    expect(refusal(() => rulesWith((host) => host.on('maxHp', () => 1, { while: 'status' })))).toMatch(/before any/);
  });
});

describe('critical hits', () => {
  const oddsUnder = (hooks) => {
    const game = start(withAbility(hooks), gifted('Mew', ['Pound']), mon('Snorlax'));
    const odds = stepOdds(game.battle, 'Pound', 'Splash', { given: { damage: 255 } });
    return odds.distribution(({ p2 }) => p2.active.maxHp - p2.active.hp);
  };

  it('take their odds and their multiplier from hooks', () => {
    expect(oddsUnder({ criticalOdds: () => 64, criticalMultiplier: () => 300 })).toEqual([
      { value: 43 + 2, probability: 0.75 },
      { value: 43 * 3 + 2, probability: 0.25 },
    ]);
  });

  it.each([0, 256, 1000])('at odds of %i are certain one way or the other', (odds) => {
    const game = start(withAbility({ criticalOdds: () => odds }), gifted('Mew', ['Pound']), mon('Snorlax'));
    expect(ofType(game.play('Pound', 'Splash'), 'critical')).toHaveLength(odds > 0 ? 1 : 0);
  });
});

describe('a double knock-out', () => {
  it('has each replacement meet its hazards as it comes out, and then face the other', () => {
    const rules = withAbility({ entering: (turn, self) => turn.say(`${self.name} sees ${self.foe.name}`) });
    const teams = [
      [mon('Electrode', ['Explosion']), gifted('Mew')],
      [mon('Abra'), gifted('Ditto')],
    ];
    const game = start(rules, ...teams, ({ sides }) => sides.forEach((side) => (side.spikes = true)));
    game.play('Explosion', 'Splash');
    expect(game.play('switch 2', 'switch 2').map(({ type, text, side }) => text ?? `${type} ${side}`)).toEqual([
      ...['switch 1', 'damage 1', 'switch 0', 'damage 0'],
      ...['Ditto sees Mew', 'Mew sees Ditto', 'turn undefined'],
    ]);
  });
});

describe('turn.runMove', () => {
  it("spends none of its runner's PP, and is not its last move", () => {
    const rules = withAbility({ endOfTurn: (turn) => turn.runMove(turn.dex.move.get('Ember')) });
    const game = start(rules, gifted('Mew', ['Harden', 'Ember']), mon('Snorlax'));
    const before = game.p1.pp;
    expect(movesUsed(game.play('Harden', 'Splash'))).toEqual(['Harden', 'Splash', 'Ember']);
    expect([game.p1.pp, game.p1.active.lastMove]).toEqual([before.with(0, before[0] - 1), 'Harden']);
  });

  it('runs for one whose chosen move has just run out, and for a move that calls another', () => {
    const rules = withAbility({ afterAction: (turn) => turn.runMove(turn.dex.move.get('Metronome')) }, (host) =>
      addMove(host, 'Last', [], { pp: 1 }),
    );
    const game = start(rules, gifted('Mew', ['Last']), mon('Snorlax'));
    const events = game.play('Last', 'Splash', { metronome: 'Pound' });
    expect([movesUsed(events), lost(game.p2) > 0]).toEqual([['Last', 'Metronome', 'Pound', 'Splash'], true]);
    expect(game.p1.active.selectedMove).toBe('Last');
  });

  it.each(['Petal Dance', 'Fly', 'Rollout', 'Bide'])('does not leave its runner in the middle of %s', (move) => {
    const rules = withAbility({ endOfTurn: (turn) => turn.runMove(turn.dex.move.get(move)) });
    const game = start(rules, gifted('Mew', ['Harden']), mon('Snorlax'));
    game.play('Harden', 'Splash');
    expect([game.battle.choices(0), game.p1.active.hiding]).toEqual([[0, 1], '']);
  });
});
