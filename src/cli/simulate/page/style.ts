import { Markup } from './markup.js';

/** Blue and orange stay apart for readers who confuse red and green. */
export const STYLE = new Markup(`
:root { color-scheme: light dark; --page: #fcfcfa; --ink: #1d2126; --soft: #626a73; --line: #dfe1e3; --level: #f0f0ec; --up: #2b6cb8; --down: #d26a1b; }
@media (prefers-color-scheme: dark) {
  :root { --page: #16181c; --ink: #e9ebee; --soft: #9ba3ad; --line: #33373e; --level: #24272d; --up: #4f94e0; --down: #dd7d33; }
}
body { margin: 0 auto; padding: 2.5rem 1.25rem 4rem; max-width: 60rem; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; print-color-adjust: exact; }
h1 { margin: 0 0 1rem; font-size: 1.9rem; line-height: 1.2; overflow-wrap: anywhere; }
h2 { margin: 2.75rem 0 0.2rem; font-size: 1.2rem; }
p { margin: 0 0 1rem; max-width: 46rem; color: var(--soft); }
.partial { padding: 0.6rem 0.9rem; max-width: none; border-left: 4px solid var(--down); background: var(--level); color: var(--ink); }
dl { display: flex; flex-wrap: wrap; gap: 0.6rem 2.25rem; margin: 0; }
dt, thead, small { color: var(--soft); font-size: 0.82rem; }
dd { margin: 0; overflow-wrap: anywhere; }
.wide { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.6rem; font-weight: inherit; text-align: right; white-space: nowrap; }
tr > :first-child { padding-left: 0; max-width: 16rem; overflow: hidden; text-align: left; text-overflow: ellipsis; }
.clear { font-weight: 700; }

.plot tbody tr { border-top: 1px solid var(--line); }
.plot .track { position: relative; padding: 0; width: 50%; min-width: 14rem; }
.scale { position: absolute; inset: 0 1.6rem; }
.scale > * { position: absolute; top: 50%; transform: translateY(-50%); }
.scale span { transform: translate(-50%, -50%); }
.scale .tick { height: 100%; border-left: 1px solid var(--line); }
.scale .middle { border-color: var(--soft); }
.scale .span { height: 6px; border-radius: 3px; background: var(--mark); opacity: 0.45; }
.scale .dot { margin-left: -4px; width: 8px; height: 8px; border-radius: 50%; background: var(--mark); }
.up { --mark: var(--up); }
.down { --mark: var(--down); }
.level { --mark: var(--soft); }

.map { width: auto; border-collapse: separate; border-spacing: 2px; }
.map td { padding: 0.75rem 0.5rem; min-width: 4.5rem; border-radius: 3px; text-align: center; }
.map thead th + th { max-width: 5.5rem; overflow: hidden; text-align: center; text-overflow: ellipsis; }
.map td[title] { background: color-mix(in oklab, var(--mark) calc(var(--heat) * 0.7%), var(--level)); }
.map.dense { border-spacing: 1px; font-size: 0.75rem; line-height: 1; }
.map.dense td { padding: 0; min-width: 1.1rem; height: 1.1rem; border-radius: 0; }
.map.dense th { padding-block: 0; }
.map.dense thead th + th { padding: 0; font-size: 0.6rem; }
.key { display: flex; align-items: center; gap: 0.6rem; margin-top: 0.75rem; font-size: 0.82rem; }
.key i { width: 10rem; height: 0.6rem; border-radius: 3px; background: linear-gradient(in oklab to right, color-mix(in oklab, var(--down) 70%, var(--level)), var(--level), color-mix(in oklab, var(--up) 70%, var(--level))); }

details { padding: 0.6rem 0; border-top: 1px solid var(--line); }
summary { font-weight: 600; cursor: pointer; }
.pokemon { border-top: 1px solid var(--line); background: var(--level); }
.pokemon th { font-weight: 600; }
details tr.pokemon > :first-child { padding-left: 0.6rem; }
details tr.move > :first-child { padding-left: 1.6rem; }
.move > * { padding-block: 0.15rem; }
td small { display: inline-block; min-width: 2.9rem; font-size: 0.72rem; font-weight: 400; text-align: left; }
`);
