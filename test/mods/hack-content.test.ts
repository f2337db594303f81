import { expect, it } from 'vitest';
import { dataRules, lost, mon, rulesWith, start } from './support.js';

it("a hook reads a member's property and a move's, in a restored battle too", () => {
  const rules = rulesWith((host) => {
    host.registerContent('property', { name: 'spite', on: 'member', type: 'integer', default: 1, max: 9 });
    host.registerContent('property', { name: 'barbs', on: 'move', type: 'integer', default: 0 });
    host.patchContent('move', 'Growl', { properties: { barbs: 10 } });
    host.on('afterMove', (turn, self, move) => {
      turn.hurt(self.foe, move.properties.barbs * self.profile.member.properties.spite, 'barbs');
    });
  });
  const game = start(rules, rules.parseTeam('Mew\nSpite: 3\n- Growl'), mon('Mew', ['Growl']));
  const restored = rules.restoreBattle(JSON.parse(JSON.stringify(game.battle.save())));
  restored.step(0, 0);
  expect(restored.snapshot().sides.map(({ party }) => lost(party[0]))).toEqual([10, 30]);
});

it("a renamed move and a rematch's party play as the mod states them", async () => {
  const party = [{ species: 'Miltank', level: 20, nickname: 'Bessie', happiness: 255, statExp: [65535, 0, 0, 0, 0] }];
  const rules = await dataRules({
    patches: { move: { Stomp: { name: 'Trample' } }, trainer: { 'Joey#3': { party } } },
    content: { trainer: [{ name: 'Whitney', prefab: 'Whitney#1', party }] },
  });
  const [whitney, joey] = ['Whitney#2', 'Joey#3'].map((name) => rules.trainerTeam(name).members);
  expect([whitney[0].dvs, joey[0].dvs]).toEqual(
    ['Whitney#1', 'Joey#1'].map((name) => rules.trainerTeam(name).members[0].dvs),
  );
  expect(joey[0].moves).toEqual(['Growl', 'Defense Curl', 'Trample', 'Milk Drink']);
  const game = start(rules, whitney, mon('Snorlax'));
  game.play('Trample', 'Splash');
  expect(game.narration).toContain('Bessie uses Trample.');
});
