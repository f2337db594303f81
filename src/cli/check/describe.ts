import type { CheckReport, Finding } from '../../testing/check/types.js';
import { count } from '../layout.js';

const indent = (text: string): string => text.replace(/^(?=.)/gm, '    ');

function describeFinding({ kind, message, at, ran, seed, narration, scenario }: Finding, index: number): string {
  const heading = [
    `Finding ${index + 1} (${kind}, seed ${seed}): ${message}`,
    at && `At ${at}`,
    ran.length > 0 && `In that step the mod ran: ${ran.join(', ')}.`,
  ];
  const parts = [
    heading.filter(Boolean).join('\n'),
    indent(narration),
    scenario && 'As a test (docs/checking-mods.md shows its imports):',
    indent(scenario),
  ];
  return parts.filter(Boolean).join('\n\n');
}

export function describeReport({ mod, seed, runs, refused, steps, findings, neverRan }: CheckReport): string {
  const idle = [...neverRan.commands, ...neverRan.effects, ...neverRan.hooks];
  const verdict = findings.length === 0 ? 'no findings' : count(findings.length, 'finding');
  const summary = [
    idle.length > 0 && `Never ran in these battles: ${idle.join(', ')}.`,
    refused > 0 && `Team checks refused ${count(refused, 'other battle')}.`,
    `${mod}: ${verdict} in ${count(runs, 'battle')} (${count(steps, 'step')}), seed ${seed}.`,
  ];
  return [...findings.map(describeFinding), summary.filter(Boolean).join('\n')].join('\n\n');
}
