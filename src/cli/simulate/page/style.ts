import { Markup } from './markup.js';

/** The heat map as a block for each team: its name, then cells that wrap and say whom they are against. */
const wrappedMap = (map: string): string => `
${map}, ${map} tbody { display: block; }
${map} thead, ${map} td:empty { display: none; }
${map} tbody tr { display: grid; grid-template-columns: repeat(auto-fill, minmax(var(--cell), 1fr)); gap: 2px; }
${map} tbody th { grid-column: 1 / -1; padding: 0.8rem 0 0.15rem; width: auto; font-size: 15px; }
${map} td[data-foe] { padding: 0.2rem 0; width: auto; }
${map} td::before { content: 'v ' attr(data-foe); display: block; font-size: 0.68rem; font-weight: 400; opacity: 0.75; }`;

/** Blue and orange stay apart for readers who confuse red and green. */
export const STYLE = new Markup(`
:root { color-scheme: light dark; --page: #fcfcfa; --ink: #1d2126; --soft: #626a73; --line: #dfe1e3; --level: #f0f0ec; --up: #2b6cb8; --down: #d26a1b; }
@media (prefers-color-scheme: dark) {
  :root { --page: #16181c; --ink: #e9ebee; --soft: #9ba3ad; --line: #33373e; --level: #24272d; --up: #4f94e0; --down: #dd7d33; }
}
body { margin: 0 auto; padding: 2.5rem 1rem 4rem; max-width: 70rem; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; print-color-adjust: exact; }
h1, dd, li, summary, tbody th { overflow-wrap: anywhere; }
h1 { margin: 0 0 1rem; font-size: clamp(1.3rem, 4vw, 1.9rem); line-height: 1.2; }
h2 { margin: 2.75rem 0 0.2rem; font-size: 1.2rem; }
p { margin: 0 0 1rem; max-width: 46rem; color: var(--soft); }
.partial { padding: 0.6rem 0.9rem; max-width: none; border-left: 4px solid var(--down); background: var(--level); color: var(--ink); }
dl { display: flex; flex-wrap: wrap; gap: 0.6rem 2.25rem; margin: 0; }
dt, thead, small { color: var(--soft); font-size: 0.82rem; }
dd { margin: 0; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { box-sizing: border-box; padding: 0.35rem 0.6rem; font-weight: inherit; text-align: right; }
tr > :first-child { padding-left: 0; text-align: left; }
thead { position: sticky; top: 0; z-index: 1; background: var(--page); }
td > span, td > small { display: block; }
td > small { font-size: 0.72rem; font-weight: 400; }
.figures tbody tr { border-top: 1px solid var(--line); }
.clear { font-weight: 700; }

.edits { margin: 0.5rem 0 0; padding: 0; list-style: none; }
.edits li { display: flex; flex-wrap: wrap; gap: 0 1rem; padding: 0.3rem 0; border-top: 1px solid var(--line); }
.edits li > span { flex: 0 1 17rem; }
.edits li > div { flex: 1 1 20rem; color: var(--soft); }
.edits b { color: var(--ink); font-weight: 600; }
.verdict { color: var(--ink); font-size: 1.15rem; }
.notes { margin: 0.5rem 0 1rem; padding-left: 1.3rem; max-width: 46rem; }
.notes li { padding: 0.15rem 0; }
code { color: var(--ink); overflow-wrap: anywhere; }

.plot td, .plot thead { white-space: nowrap; }
.plot tr > :last-child { position: relative; padding: 0; width: 40%; }
.scale { position: absolute; inset: 0 1.6rem; }
.scale > * { position: absolute; top: 50%; transform: translateY(-50%); }
.scale span { transform: translate(-50%, -50%); }
.scale .tick { height: 100%; border-left: 1px solid var(--line); }
.scale .zero { border-color: var(--soft); }
.scale .span { height: 6px; border-radius: 3px; background: var(--mark); opacity: 0.45; }
.scale .dot { margin-left: -4px; width: 8px; height: 8px; border-radius: 50%; background: var(--mark); }
.up { --mark: var(--up); }
.down { --mark: var(--down); }
.level { --mark: var(--soft); }

.map { --cell: 4.25rem; border-collapse: separate; border-spacing: 2px; }
.map:not(.dense) { width: auto; }
.map td, .map thead th { padding: 0.5rem 0.2rem; border-radius: 3px; text-align: center; }
.map td[data-foe] { width: var(--cell); background: color-mix(in oklab, var(--mark) calc(var(--heat) * 0.7%), var(--level)); }
.map tbody th { min-width: 11rem; }
.map small { color: inherit; }
.dense { --cell: 2rem; border-spacing: 1px; font-size: 0.75rem; line-height: 1.2; }
.dense td, .dense thead th { padding: 0.2rem 0; }
.map small + small::before { content: '→'; }
${wrappedMap('.map.wrapped')}
.key { display: flex; align-items: center; gap: 0.6rem; font-size: 0.82rem; }
.key i { flex: 0 1 10rem; height: 0.6rem; border-radius: 3px; background: linear-gradient(in oklab to right, color-mix(in oklab, var(--down) 70%, var(--level)), var(--level), color-mix(in oklab, var(--up) 70%, var(--level))); }

details { padding: 0.6rem 0; border-top: 1px solid var(--line); }
summary { font-weight: 600; cursor: pointer; }
details table { margin: 0.5rem 0 1rem; }
details td { vertical-align: top; }
.pokemon { background: var(--level); }
.party .pokemon th { padding-left: 0.6rem; font-weight: 600; }
.party .move th { padding-left: 1.6rem; }

@media (max-width: 68rem) { ${wrappedMap('.map.dense')} }
@media (max-width: 60rem) { ${wrappedMap('table.map')} }
@media (max-width: 52rem) {
  .figures, .figures thead, .figures tbody { display: block; }
  .figures tr { display: flex; flex-wrap: wrap; }
  .figures tr > * { flex: 1 1 0; padding: 0.15rem 0.15rem 0.3rem; min-width: 0; }
  .figures tr > :first-child { flex-basis: 100%; padding-block: 0.35rem 0; }
  .plot td { white-space: normal; }
  .plot tr > :nth-last-child(2) { flex-grow: 1.9; }
  .plot tr > :last-child { flex-basis: 100%; height: 1.2rem; }
  .plot td:last-child:empty { display: none; }
  .party td, .party thead { font-size: min(0.75rem, 3.05vw); }
  .party tr > :is(:nth-child(2), :last-child) { flex-grow: 1.15; }
  .party td small { font-size: 0.66rem; }
}
`);
