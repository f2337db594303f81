import type { Edit } from '../../../index.js';
import { oneLine } from '../../../render/words.js';
import { count } from '../../layout.js';
import { editHeading, type Fact } from '../figures.js';
import { type Markup, markup } from './markup.js';
import { STYLE } from './style.js';

/** The rest are folded away, so that they do not push the results off the screen. */
const EDITS_IN_VIEW = 8;

export function editList(edits: readonly Edit[]): Markup {
  const items = edits.map((edit) => {
    const fields = edit.fields.map(
      ({ field, before, after }) => markup`<div>${oneLine(field)}: ${oneLine(before)} → <b>${oneLine(after)}</b></div>`,
    );
    return markup`<li><span>${editHeading(edit)}</span><div>${fields}</div></li>\n`;
  });
  const rest = items.splice(EDITS_IN_VIEW);
  return markup`<h2>What the mod edits</h2>
${items.length > 0 ? markup`<ul class="edits">${items}</ul>` : markup`<p>Nothing.</p>`}
${rest.length > 0 && markup`<details><summary>${count(rest.length, 'more edit')}</summary><ul class="edits">${rest}</ul></details>`}`;
}

export const factList = (facts: readonly Fact[]): Markup =>
  markup`<dl>${facts.map(([label, text]) => markup`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>`;

/** One page with no script, which loads nothing. */
export function pageOf(title: string, isPartial: boolean, body: Markup, moreStyle?: Markup): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}${moreStyle}</style>
</head>
<body>
<h1>${title}</h1>
${isPartial && markup`<p class="partial">This run was stopped early, so its results are partial.</p>`}
${body}
</body>
</html>`.text;
}
