import type { Frame, SideFrame } from './frames.js';

const MOST_TICKS = 8;

function shareLeft({ party }: SideFrame): number {
  const sum = (of: 'hp' | 'maxHp'): number => party.reduce((total, pokemon) => total + pokemon[of], 0);
  return sum('hp') / sum('maxHp');
}

const round = (value: number): number => Math.round(value * 100) / 100;

/** Each team's HP, in a box of 100 by 100 that the page stretches. Its labels are HTML, so they keep their shape. */
export function chartOf(frames: readonly Frame[]): string {
  const across = (index: number): number => round((100 * index) / Math.max(1, frames.length - 1));
  const paths = [0, 1].map((side) => {
    const heights = frames.map(({ sides }) => round(100 - 100 * shareLeft(sides[side]!)));
    const steps = heights.map((height, index) => (height === heights[index - 1] ? '' : `H${across(index)}V${height}`));
    return `<path class="p${side + 1}" d="M0 ${heights[0]}${steps.join('')}H100"/>`;
  });

  const turns = frames.at(-1)!.turn;
  const rough = Math.max(1, turns / MOST_TICKS);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const every = magnitude * [1, 2, 5, 10].find((factor) => factor * magnitude >= rough)!;
  const ticks = frames.map(({ turn }, index) => {
    const isTick = turn > 0 && turn % every === 0 && turn !== frames[index - 1]?.turn;
    return isTick ? `<span class="tick" style="left:${across(index)}%">${turn}</span>` : '';
  });

  return `<div id="chart">
<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="Each team's HP over the battle">
<path class="grid" d="M0 0H100M0 50H100M0 100H100"/>${paths.join('')}</svg>
${[100, 50, 0].map((share) => `<span class="level" style="top:${100 - share}%">${share}%</span>`).join('')}
${ticks.join('')}<div id="cursor"></div>
</div>`;
}
