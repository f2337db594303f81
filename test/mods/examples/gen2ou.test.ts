import { loadRules } from 'gen2vm/node';
import { scenario } from 'gen2vm/testing';
import { describe, expect, it } from 'vitest';
import { mon, refusal } from '../support.js';

const rules = await loadRules(['gen2ou']);
const start = () =>
  scenario({
    rules,
    p1: [mon('Jolteon', ['Spore', 'Ice Beam', 'Dragon Rage'])],
    p2: [mon('Snorlax', ['Rest']), mon('Chansey', ['Rest'])],
  });
const statuses = (battle) => battle.p2.party.map(({ status }) => status);

describe('Sleep Clause', () => {
  it('keeps a second Pokémon awake, but lets it Rest', () => {
    const battle = start();
    battle.play('Spore', 'Splash');
    expect(battle.play('Spore', 'switch 2')).toContainEqual({
      type: 'message',
      text: 'Sleep Clause keeps Chansey awake.',
    });
    expect(statuses(battle)).toEqual(['slp', '']);
    battle.play('Dragon Rage', 'Rest');
    expect(statuses(battle)).toEqual(['slp', 'slp']);
  });

  it('does not count a Pokémon that used Rest', () => {
    const battle = start();
    battle.play('Dragon Rage', 'Rest');
    battle.play('Spore', 'switch 2');
    expect(statuses(battle)).toEqual(['slp', 'slp']);
  });

  it('counts one that woke from Rest and was then put to sleep', () => {
    const battle = start();
    battle.play('Dragon Rage', 'Rest');
    while (battle.p2.status === 'slp') battle.play('Splash', 'Splash');
    battle.play('Spore', 'Splash');
    battle.play('Spore', 'switch 2');
    expect(statuses(battle)).toEqual(['slp', '']);
  });
});

it('Freeze Clause keeps a second Pokémon from freezing', () => {
  const battle = start();
  battle.play('Ice Beam', 'Splash', { effectChance: true });
  battle.play('Ice Beam', 'switch 2', { effectChance: true });
  expect(statuses(battle)).toEqual(['frz', '']);
});

it.each([
  [[mon('Snorlax'), mon('Snorlax')], 'It has more than one Snorlax (Species Clause).'],
  [[mon('Rhydon', ['Horn Drill'])], 'Rhydon has Horn Drill (OHKO Clause).'],
  [[mon('Chansey', ['Minimize'])], 'Chansey has Minimize (Evasion Clause).'],
  [[mon('Zapdos', [], { item: 'BrightPowder' })], 'Zapdos has Bright Powder (Evasion Clause).'],
  [[mon('Ho-Oh'), mon('Celebi')], 'Ho-Oh is banned. Celebi is banned.'],
  [[mon('Gengar', ['Hypnosis', 'Mean Look'])], 'Gengar may not have both Mean Look and Hypnosis.'],
  [[mon('Ariados', ['Spider Web', 'Baton Pass'])], 'Ariados may not have both Spider Web and Baton Pass.'],
])('refuses team %#', (team, problem) => {
  expect(refusal(() => rules.buildTeam(team))).toContain(`Mod "gen2ou" refuses this team: ${problem}`);
});

it('does not check which moves a species can learn', () => {
  expect(rules.buildTeam([mon('Magikarp', ['Spore'])])).toHaveLength(1);
});
