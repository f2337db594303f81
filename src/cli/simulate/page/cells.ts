import type { Estimate } from '../../../index.js';
import type { Arms } from '../arms.js';
import { intervalText, isClear, type Unit, valueText } from '../figures.js';
import { type Markup, markup } from './markup.js';

export const clearIf = (condition: boolean): Markup | false => condition && markup` class="clear"`;

/** Such as `6.0 → 3.0`, with a dash for rules under which there is no such figure. */
function beforeAndAfter({ before, after }: Arms<Estimate>, unit: Unit): string {
  // The arrow stays with the second figure when a narrow cell breaks the line.
  return [before, after].map((estimate) => (estimate ? valueText(estimate, unit) : '–')).join(' →\u202f');
}

/** A figure over its interval. In a comparison that is the change, under the figure before and after. */
export function figureCell(arms: Arms<Estimate>, unit: Unit, isComparison: boolean): Markup {
  const { before, after, change } = arms;
  if (!before && !after) return markup`<td></td>`;
  const shown = isComparison ? change : before;
  const context = isComparison && markup`<span>${beforeAndAfter(arms, unit)}</span>`;
  if (!shown) return markup`<td>${context}</td>`;
  const value = markup`<span${clearIf(isComparison && isClear(shown))}>${valueText(shown, unit, isComparison)}</span>`;
  return markup`<td>${context}${value}<small>${intervalText(shown, unit, isComparison)}</small></td>`;
}

/** A table whose rows each start with a name. On a narrow screen the name goes above its figures. */
export function figureTable(kind: string, headings: readonly (string | Markup)[], rows: readonly Markup[]): Markup {
  return markup`<table class="figures ${kind}">
<thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table>\n`;
}
