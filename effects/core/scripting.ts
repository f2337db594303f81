import type { Condition, Gen2ModHost, Operand } from 'gen2vm';
import { takeAttackerDown } from '../moves/destiny-bond.js';

// Commands that none of the game's lists needs. They let a list branch and keep state, so that a mod can be data alone.

type Who = 'user' | 'target';

const WHO: Operand = { name: 'who', type: ['user', 'target'] };
const CONDITION: Operand = { name: 'condition', type: 'condition' };
const LABEL: Operand = { name: 'label', type: 'label' };
const DIVISOR: Operand = { name: 'divisor', type: 'integer', min: 1, max: 256 };

function branching(host: Gen2ModHost): void {
  host.registerEffectCommand('skipTo', {
    doc: 'Goes on from the label, which may be ahead or behind.',
    operands: [LABEL],
    run: (turn, label: number) => turn.jump(label),
  });
  host.registerEffectCommand('skipIf', {
    doc: 'Goes on from the label if the condition is set.',
    operands: [CONDITION, WHO, LABEL],
    run(turn, condition: Condition, who: Who, label: number) {
      if (condition.has(turn[who])) turn.jump(label);
    },
  });
  host.registerEffectCommand('skipUnless', {
    doc: 'Goes on from the label if the condition is not set.',
    operands: [CONDITION, WHO, LABEL],
    run(turn, condition: Condition, who: Who, label: number) {
      if (!condition.has(turn[who])) turn.jump(label);
    },
  });
  host.registerEffectCommand('skipIfEffectFailed', {
    doc: 'Goes on from the label if `effectChance` failed.',
    operands: [LABEL],
    run(turn, label: number) {
      if (turn.effectFailed) turn.jump(label);
    },
  });
  host.registerEffectCommand('skipIfMissed', {
    doc: 'Goes on from the label if the move has missed.',
    operands: [LABEL],
    run(turn, label: number) {
      if (turn.missed) turn.jump(label);
    },
  });
  host.registerEffectCommand('skipIfKnockedOut', {
    doc: 'Is `checkFaint`, but goes on from the label where that would end the move.',
    operands: [LABEL],
    run(turn, label: number) {
      if (turn.target.hp > 0) return;
      takeAttackerDown(turn);
      turn.jump(label);
    },
  });
  host.registerEffectCommand('fail', {
    doc: 'Reports that the move failed, and ends it.',
    run(turn) {
      turn.fail();
      turn.end();
    },
  });
}

function acting(host: Gen2ModHost): void {
  host.registerEffectCommand('setFlag', {
    doc: 'Starts a condition, if it is not set already.',
    operands: [CONDITION, WHO],
    run: (turn, condition: Condition, who: Who) => void condition.start(turn, turn[who]),
  });
  host.registerEffectCommand('clearFlag', {
    doc: 'Ends a condition, if it is set.',
    operands: [CONDITION, WHO],
    run: (turn, condition: Condition, who: Who) => void condition.end(turn, turn[who]),
  });
  host.registerEffectCommand('say', {
    doc: 'Shows a message. `{user}` and `{target}` stand for their names.',
    operands: [{ name: 'text', type: 'text' }],
    run: (turn, text: string) => turn.say(text),
  });
  host.registerEffectCommand('scaleDamage', {
    doc: 'Multiplies the damage by a percentage, rounding down.',
    operands: [{ name: 'percent', type: 'integer', min: 0, max: 10_000 }],
    run(turn, percent: number) {
      turn.damage = Math.floor((turn.damage * percent) / 100);
    },
  });
  host.registerEffectCommand('hurtFraction', {
    doc: 'Takes one part in `divisor` of its maximum HP.',
    operands: [WHO, DIVISOR],
    run: (turn, who: Who, divisor: number) => void turn.hurt(turn[who], turn[who].fraction(divisor), turn.move.name),
  });
  host.registerEffectCommand('healFraction', {
    doc: 'Restores one part in `divisor` of its maximum HP, unless it has none left.',
    operands: [WHO, DIVISOR],
    run(turn, who: Who, divisor: number) {
      if (turn[who].hp > 0) turn.heal(turn[who], turn[who].fraction(divisor), turn.move.name);
    },
  });
  host.registerEffectCommand('switchOut', {
    doc: "Pauses for the user's side to choose who comes in, if there is anybody. The list then goes on.",
    run: (turn) => void turn.requestSwitch(),
  });
}

export function scripting(host: Gen2ModHost): void {
  branching(host);
  acting(host);
}
