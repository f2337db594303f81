export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f3f2ee; --card: #fff; --ink: #1d2127; --soft: #636b76; --line: #dfdeda; --wash: #f0efe9;
  --p1: #1f66c9; --p2: #b8500b; --high: #2f9e5b; --middle: #dba510; --low: #d63b3b;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14161a; --card: #1e2127; --ink: #e8eaed; --soft: #99a1ad; --line: #343942; --wash: #2a2e36;
    --p1: #6fb0ff; --p2: #ffa45c;
  }
}
* { box-sizing: border-box; margin: 0; padding: 0; }
body {
  display: flex; flex-direction: column; gap: 12px; max-width: 1280px; height: 100vh; min-height: 700px;
  margin: auto; padding: 16px 20px; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
}
.p1 { --side: var(--p1); }
.p2 { --side: var(--p2); }
header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 16px; }
header, .about, .hint, .legend, #weather, #no-trace { color: var(--soft); font-size: 13px; }
h1 { font-size: 22px; font-weight: 400; }
h1 span { color: var(--side); font-weight: 700; }
h2, h3, thead th { color: var(--soft); font-size: 12px; font-weight: 600; letter-spacing: .04em; }
h1 span, h2, .name, td, .labels li { unicode-bidi: isolate; }
main {
  display: grid; flex: 1; gap: 12px; min-height: 0;
  grid-template: 'arena arena' auto 'timeline timeline' auto 'log trace' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
}
.card { padding: 12px 16px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.row { display: flex; align-items: center; gap: 8px; }
.row > :last-child { margin-left: auto; }

#arena { display: grid; grid-area: arena; grid-template-columns: subgrid; gap: 12px; }
.side { display: grid; align-content: start; gap: 4px; border-top: 3px solid var(--side); }
.side h2 { color: var(--side); }
.name { font-size: 20px; }
.hp { flex: none; align-self: start; font-weight: 600; }
[data-health=high] { --fill: var(--high); }
[data-health=middle] { --fill: var(--middle); }
[data-health=low] { --fill: var(--low); }
.bar { height: 12px; border-radius: 6px; background: var(--line); overflow: hidden; }
.bar div { width: var(--share); height: 100%; background: var(--fill); }
@media (prefers-reduced-motion: no-preference) { .bar div { transition: width .3s, background .3s; } }
.party, .labels { display: flex; gap: 5px; list-style: none; }
.party li {
  width: 13px; height: 13px; border-radius: 50%;
  background: conic-gradient(var(--fill, var(--line)) var(--share), var(--line) 0);
}
.party .out { outline: 2px solid var(--side); outline-offset: 1px; }
.labels { flex-wrap: wrap; }
.labels li, .status { padding: 1px 7px; border-radius: 5px; background: var(--wash); font-size: 12px; }
.status { flex: none; background: #636b76; color: #fff; font-weight: 700; }
.status:empty { display: none; }
[data-status=psn], [data-status=tox] { background: #8a3fb8; }
[data-status=brn] { background: #c43c1c; }
[data-status=par] { background: #8f7000; }
[data-status=frz] { background: #12799e; }

#timeline { grid-area: timeline; }
nav { display: flex; flex: none; gap: 4px; margin-right: 8px; }
button {
  min-width: 36px; height: 30px; border: 1px solid var(--line); border-radius: 6px;
  background: var(--wash); color: inherit; font: inherit; cursor: pointer;
}
button:hover { border-color: var(--soft); }
#play { width: 68px; background: var(--ink); color: var(--card); }
kbd { padding: 0 5px; border: 1px solid var(--line); border-radius: 4px; font: inherit; }
.legend { gap: 14px; margin-top: 8px; }
.legend > :last-child { margin-left: 0; }
.legend span::before { content: ''; display: inline-block; width: 16px; margin: 0 5px 4px 0; border-top: 2px solid var(--side); }
.legend .p2::before { border-top-style: dashed; }
#chart { position: relative; height: 84px; margin: 12px 8px 16px 38px; cursor: pointer; }
#chart svg { width: 100%; height: 100%; overflow: visible; }
#chart path { fill: none; stroke: var(--side); stroke-width: 2; vector-effect: non-scaling-stroke; }
#chart .p2 { stroke-dasharray: 6 2; }
#chart .grid { stroke: var(--line); stroke-width: 1; }
#chart span { position: absolute; color: var(--soft); font-size: 11px; white-space: nowrap; }
.level { right: calc(100% + 6px); translate: 0 -50%; }
.tick { top: calc(100% + 3px); translate: -50% 0; }
#cursor { position: absolute; top: -4px; bottom: -4px; border-left: 1px solid var(--ink); }

#log { position: relative; grid-area: log; overflow-y: auto; }
#log h3 { margin: 10px 0 2px; }
#log p { padding: 3px 10px; border-left: 3px solid transparent; color: var(--soft); cursor: pointer; }
#log p:hover { background: var(--wash); }
#log p[aria-current] { border-color: var(--ink); background: var(--wash); color: var(--ink); }
#trace { grid-area: trace; overflow-y: auto; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding-right: 14px; text-align: left; vertical-align: top; }
thead th:first-child { width: 36%; }
thead th:nth-child(2) { width: 76px; }
tr > :nth-child(2) { text-align: right; }
tbody th { padding-top: 4px; font-size: 14px; }
td { color: var(--soft); font: 13px/1.4 ui-monospace, monospace; }
.acted td { color: var(--ink); }
#no-trace { margin-top: 8px; }
#spoken { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

@media (max-width: 720px) {
  body { height: auto; padding: 12px; }
  main { grid-template: 'arena' 'timeline' 'log' 260px 'trace' / minmax(0, 1fr); }
  .hint { display: none; }
}
`;
