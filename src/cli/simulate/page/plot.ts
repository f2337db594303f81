import type { Estimate } from '../../../index.js';
import { countText } from '../../layout.js';
import type { Compared } from '../arms.js';
import { intervalText, isClear, type Lean, type Measure, PERCENT, valueText } from '../figures.js';
import { clearIf, figureTable } from './cells.js';
import { type Markup, markup } from './markup.js';

const TICKS = [0, 0.25, 0.5, 0.75, 1];
/** How far an axis of changes may reach each way, such that its ticks are round. */
const REACHES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1];

export interface Axis {
  readonly least: number;
  readonly most: number;
  readonly isChange: boolean;
}

const RATE_AXIS: Axis = { least: 0, most: 1, isChange: false };

export function changeAxis(values: readonly number[]): Axis {
  const reach = REACHES.find((limit) => values.every((value) => Math.abs(value) <= limit))!;
  return { least: -reach, most: reach, isChange: true };
}

function tickText({ least, most, isChange }: Axis, tick: number): string {
  return valueText({ value: least + tick * (most - least), interval: null }, PERCENT, isChange).replace('.0', '');
}

/** From 0 at the axis's start to 1 at its end. */
const placeOn = ({ least, most }: Axis, value: number): number => (value - least) / (most - least);

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

function marks(estimate: Estimate, axis: Axis, lean: Lean): Markup {
  const [low, high] = (estimate.interval ?? [axis.least, axis.most]).map((end) => placeOn(axis, end)) as [
    number,
    number,
  ];
  const ticks = TICKS.map(
    (tick) => markup`<i class="tick${axis.isChange && tick === 0.5 && ' zero'}" style="left:${percent(tick)}"></i>`,
  );
  return markup`<div class="scale ${lean}">${ticks}
<i class="span" style="left:${percent(low)};width:${percent(high - low)}"></i>
<i class="dot" style="left:${percent(placeOn(axis, estimate.value))}"></i></div>`;
}

/** A table with a row for each measure, whose rates are also drawn as a dot on their interval. */
export function intervalPlot<Figures>(run: Compared<Figures>, measures: readonly Measure<Figures>[]): Markup {
  const { comparison } = run;
  const shown = comparison?.change ?? run;
  const rates = measures.filter(({ unit }) => unit === PERCENT);
  const axis = comparison ? changeAxis(rates.flatMap(({ estimate }) => estimate(shown).interval ?? [])) : RATE_AXIS;

  const row = ({ label, unit, estimate, count, lean }: Measure<Figures>): Markup => {
    const figure = estimate(shown);
    const context = comparison
      ? [run, comparison].map((results) => valueText(estimate(results), unit))
      : [count ? countText(count(run)) : ''];
    return markup`<tr><th scope="row">${label}</th>${context.map((text) => markup`<td>${text}</td>`)}
<td${clearIf(!comparison || isClear(figure))}>${valueText(figure, unit, axis.isChange)}</td>
<td>${intervalText(figure, unit, axis.isChange)}</td>
<td>${unit === PERCENT && marks(figure, axis, lean?.(shown) ?? 'level')}</td></tr>\n`;
  };

  const headings = ['', ...(comparison ? ['Without', 'With', 'Change'] : ['Count', 'Result']), '95% interval'];
  const ticks = TICKS.map((tick) => markup`<span style="left:${percent(tick)}">${tickText(axis, tick)}</span>`);
  return figureTable('plot', [...headings, markup`<div class="scale">${ticks}</div>`], measures.map(row));
}
