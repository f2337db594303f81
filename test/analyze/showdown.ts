import { Battle, extractChannelMessages } from '@pkmn/sim';
import { picker } from '../bots/support.js';

export const setOf = ({ species, moves, item, level = 100, nickname }) => ({
  species,
  name: nickname,
  moves,
  item,
  level,
  evs: { hp: 255, atk: 255, def: 255, spa: 255, spd: 255, spe: 255 },
  ivs: { hp: 30, atk: 30, def: 30, spa: 30, spd: 30, spe: 30 },
});

function choiceOf(side, pick) {
  const { wait, forceSwitch, active } = side.activeRequest;
  if (wait) return '';
  const bench = side.pokemon.flatMap(({ fainted }, at) => (at > 0 && !fainted ? [`switch ${at + 1}`] : []));
  if (forceSwitch) return pick(bench);
  const moves = active[0].moves.flatMap(({ disabled }, at) => (disabled ? [] : [`move ${at + 1}`]));
  return pick([...moves, ...moves, ...moves, ...(side.active[0].trapped ? [] : bench)]);
}

/** A game between random players on Showdown's simulator, with `truthOf(battle)` as each turn begins. */
export function playOnShowdown(teams, seed, truthOf = (battle) => battle.turn, mostTurns = 60) {
  const pick = picker(seed);
  const [p1, p2] = teams.map((team, at) => ({ name: ['Ann', 'Bo'][at], team: team.map(setOf) }));
  const battle = new Battle({ formatid: 'gen2ou', seed: `1,2,3,${seed}`, p1, p2 });
  const truths = [];
  const logs = { spectator: [], p1: [], p2: [] };
  for (let read = 0; ; battle.makeChoices(...battle.sides.map((side) => choiceOf(side, pick)))) {
    if (battle.turn > mostTurns) battle.tie();
    const channels = extractChannelMessages(battle.log.slice(read).join('\n'), [0, 1, 2]);
    read = battle.log.length;
    logs.spectator.push(...channels[0]);
    for (const side of battle.sides) {
      logs[side.id].push(...channels[side.n + 1]);
      if (!battle.ended) logs[side.id].push(`|request|${JSON.stringify(side.activeRequest)}`);
    }
    if (battle.ended) break;
    if (battle.requestState === 'move') truths[battle.turn] = truthOf(battle);
  }
  const [spectator, first, second] = Object.values(logs).map((lines) => lines.join('\n'));
  return { spectator, players: [first, second], whole: battle.log.join('\n'), truths };
}
