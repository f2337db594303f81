import type { Gen2ModHost, Gen2Turn, Operand, Pokemon, Portrayals } from 'gen2vm';
import { reportFailure } from '../core/checks.js';
import { ANNOUNCE } from '../recipes.js';
import { isGames, isPlayers } from '../story/sides.js';
import { repeat } from './multi-hit.js';

function canAttack({ user }: Gen2Turn, { hp, status }: Pokemon): boolean {
  // Quirk: the player's side picks out its active Pokémon by comparing that one's slot with each member's HP.
  const passesForActive = isPlayers(user) && (hp & 0xff) === user.pokemon.slot;
  return hp > 0 && (passesForActive ? user.status : status) === '';
}

function sendAttacker(turn: Gen2Turn, skip: number): void {
  const { user, target } = turn;
  const { party } = user.side;
  const attacker = party[user.inLoop ? (party.length - turn.hitsLeft) & 0xff : 0];
  turn.damage = 0;
  // Quirk: a wild Pokémon strikes as with any other move, whatever its status.
  if (turn.story?.wild && isGames(user)) return turn.run('damageStats');
  if (!attacker || !canAttack(turn, attacker)) return turn.jump(skip);
  // Quirk: a miss ends the move without clearing the loop flag that a skipped party member has set.
  if (turn.missed && !turn.quirks.beatUpLoop) user.inLoop = false;
  if (!turn.missed) turn.activated(user, 'beatUp', attacker.profile.name);
  turn.attack = attacker.profile.species.stats.attack;
  turn.defense = target.species.stats.defense;
  turn.level = attacker.profile.level;
}

function repeatForParty(turn: Gen2Turn, start: number): void {
  const { user, quirks } = turn;
  const length = user.side.partySize;
  // Quirk: with a party of one, the move ends here.
  const endsEarly = length === 1 && !user.inLoop && quirks.beatUpAlone;
  repeat(turn, start, length);
  if (user.inLoop) return;
  if (turn.hits === 0) reportFailure(turn);
  // Quirk: the failure does not count as a miss, so King's Rock still rolls.
  if (endsEarly || (turn.hits === 0 && !quirks.beatUpKingsRock)) turn.end();
}

const PORTRAYALS: Portrayals = {
  beatUp: { activate: { text: '{detail} joins in.', showdown: '-activate|{who}|move: Beat Up|[of] {detail}' } },
};

export function beatUp(host: Gen2ModHost): void {
  const operands: Operand[] = [{ name: 'label', type: 'label' }];
  host.registerEffectCommand('beatUp', {
    doc: "Takes the formula's figures from the next party member, or skips to the label if it cannot attack.",
    operands,
    run: sendAttacker,
  });
  host.registerEffectCommand('repeatForParty', {
    doc: 'Goes back to the label once for each party member.',
    operands,
    run: repeatForParty,
  });
  host.registerMoveEffect(
    0x9a,
    [
      ...ANNOUNCE,
      'checkHit',
      ['label', 'hit'],
      'critical',
      ['beatUp', 'next'],
      'damageFormula',
      'damageVariation',
      'clearMissDamage',
      'applyDamage',
      'checkFaint',
      'buildRage',
      ['label', 'next'],
      ['repeatForParty', 'hit'],
      'kingsRock',
    ],
    { name: 'beatUp' },
  );
  host.portray(PORTRAYALS);
}
