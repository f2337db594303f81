import { type Bot, type Choice, type Decision, isSwitch } from 'gen2vm';

/** The foe's HP, in percent, after a trial of this choice. */
function foeHpAfter(decision: Decision, choice: Choice): number {
  const { side } = decision;
  const trial = decision.fork();
  const reply = trial.choices(side === 0 ? 1 : 0)[0]!;
  if (side === 0) trial.step(choice, reply);
  else trial.step(reply, choice);
  return trial.observe(side).foe.party.reduce((sum, pokemon) => sum + (pokemon?.hpPercent ?? 100), 0);
}

/** Takes the move that hurts most in one trial, and never switches unless it must. */
export default {
  name: 'slugger',
  choose(decision) {
    const moves = decision.choices.filter((choice) => !isSwitch(choice));
    if (moves.length === 0) return decision.choices[0]!;
    const hpLeft = moves.map((choice) => foeHpAfter(decision, choice));
    return moves[hpLeft.indexOf(Math.min(...hpLeft))]!;
  },
} satisfies Bot;
