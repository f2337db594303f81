import type { Frame, SideFrame } from './frames.js';
import { text } from './text.js';

const MOST_TICKS = 8;

function shareLost({ party }: SideFrame): number {
  const sum = (of: 'hp' | 'maxHp'): number => party.reduce((total, pokemon) => total + pokemon[of], 0);
  return 1 - sum('hp') / sum('maxHp');
}

const percent = (share: number): number => Math.round(share * 10_000) / 100;

/** Each team's HP, in a box of 100 by 100 that the page stretches. Its labels are HTML, so they keep their shape. */
export class Chart {
  private readonly turns: number[] = [];
  /** For each side and frame, how far down the line is. */
  private readonly depths: readonly number[][] = [[], []];
  private readonly knockOuts: { frame: number; side: number; name: string }[] = [];

  add({ turn, sides, knockOuts }: Frame): void {
    const frame = this.turns.push(turn) - 1;
    for (const [side, depths] of this.depths.entries()) depths.push(percent(shareLost(sides[side]!)));
    for (const { side, slot } of knockOuts) this.knockOuts.push({ frame, side, name: sides[side]!.party[slot]!.name });
  }

  html(): string {
    return `<div id="chart">
<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="Each team's HP over the battle">
<path class="grid" d="M0 0H100M0 50H100M0 100H100"/>${this.line(0)}${this.line(1)}</svg>
${[100, 50, 0].map((share) => `<span class="level" style="top:${100 - share}%">${share}%</span>`).join('')}
${this.ticks()}<div id="cursor"></div>${this.marks()}
</div>`;
  }

  private across(frame: number): number {
    return percent(frame / Math.max(1, this.turns.length - 1));
  }

  private line(side: number): string {
    const depths = this.depths[side]!;
    const steps = depths.map((depth, frame) => (depth === depths[frame - 1] ? '' : `H${this.across(frame)}V${depth}`));
    return `<path class="p${side + 1}" d="M0 ${depths[0]}${steps.join('')}H100"/>`;
  }

  private ticks(): string {
    const { turns } = this;
    const rough = Math.max(1, turns.at(-1)! / MOST_TICKS);
    const magnitude = 10 ** Math.floor(Math.log10(rough));
    const every = magnitude * [1, 2, 5, 10].find((factor) => factor * magnitude >= rough)!;
    const ticks = turns.map((turn, frame) => {
      const isTick = turn > 0 && turn % every === 0 && turn !== turns[frame - 1];
      return isTick ? `<span class="tick" style="left:${this.across(frame)}%">${turn}</span>` : '';
    });
    return ticks.join('');
  }

  private marks(): string {
    const marks = this.knockOuts.map(({ frame, side, name }) => {
      const words = text(`${name} faints in turn ${this.turns[frame]}`);
      const place = `left:${this.across(frame)}%;top:${this.depths[side]![frame]}%`;
      return `<button class="knock-out p${side + 1}" data-frame="${frame}" style="${place}" title="${words}" aria-label="${words}">×</button>`;
    });
    return marks.join('');
  }
}
