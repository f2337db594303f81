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
  display: flex; flex-direction: column; gap: 8px; max-width: 1400px; height: 100vh; min-height: 740px;
  margin: auto; padding: 10px 20px; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
}
.p1 { --side: var(--p1); }
.p2 { --side: var(--p2); }
header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 16px; }
header, .about, .hint, .legend, #no-trace { color: var(--soft); font-size: 13px; }
h1 { font-size: 22px; font-weight: 400; }
h1 span { color: var(--side); font-weight: 700; }
h2, h3, thead th { color: var(--soft); font-size: 12px; font-weight: 600; letter-spacing: .04em; }
h1 span, h2, strong, td, li { unicode-bidi: isolate; }
main {
  display: grid; flex: 1; gap: 8px; min-height: 0;
  grid-template:
    'side1 side2' auto 'team1 team2' auto 'controls controls' auto 'timeline timeline' auto
    'log trace' minmax(160px, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
}
.card { padding: 8px 14px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.row { display: flex; align-items: center; gap: 8px; }
.side .row > :last-child { margin-left: auto; }

.side.p1 { grid-area: side1; }
.side.p2 { grid-area: side2; }
.side { display: grid; align-content: start; gap: 4px; border-top: 3px solid var(--side); }
.side h2, .team h2 { color: var(--side); }
.side .row:first-child { flex-wrap: wrap; row-gap: 0; }
.name { font-size: 20px; }
.hp { flex: none; align-self: start; font-weight: 600; }
[data-health=high] { --fill: var(--high); }
[data-health=middle] { --fill: var(--middle); }
[data-health=low] { --fill: var(--low); }
.bar { height: 12px; border-radius: 6px; background: var(--line); overflow: hidden; }
.bar div { width: var(--share); height: 100%; background: var(--fill); }
@media (prefers-reduced-motion: no-preference) { .bar div { transition: width .3s, background .3s; } }
.labels { display: flex; flex-wrap: wrap; gap: 4px; }
ol, ul { list-style: none; }
.labels li, .status { padding: 1px 7px; border-radius: 5px; background: var(--wash); font-size: 12px; }
.status, .badge { flex: none; background: #636b76; color: #fff; font-weight: 700; }
.badge { padding: 0 3px; border-radius: 3px; font-size: 10px; }
.status:empty, .badge:empty { display: none; }

.team { padding: 6px; }
.team.p1 { grid-area: team1; }
.team.p2 { grid-area: team2; }
.team h2 { display: none; margin: 0 6px 4px; }
.party { display: grid; grid-template-columns: repeat(auto-fill, minmax(max(90px, 16%), 1fr)); font-size: 11px; line-height: 1.35; }
.party > li { padding: 3px 4px; border: 1px solid transparent; border-radius: 6px; }
.party > .out { border-color: var(--side); }
.party strong { font-size: 12px; }
.party .bar { height: 5px; margin: 2px 0; }
.party .fainted, .moves { color: var(--soft); }
.fainted strong { text-decoration: line-through; }
.item { font-style: italic; }

#controls { display: flex; flex-wrap: wrap; align-items: center; grid-area: controls; gap: 6px 16px; }
#controls .row { flex-wrap: wrap; row-gap: 0; }
#turn { width: 68px; padding-left: 6px; background: var(--card); cursor: text; }
#link { min-width: 88px; padding: 0 8px; }
#field { font-weight: 600; }
#result { padding: 4px 12px; border-radius: 6px; background: var(--ink); color: var(--card); }
.hint { margin-left: auto; }
#result:not([hidden]) + .hint { display: none; }

#timeline { grid-area: timeline; }
nav { display: flex; flex: none; gap: 4px; }
button, select, input {
  min-width: 36px; height: 30px; border: 1px solid var(--line); border-radius: 6px;
  background: var(--wash); color: inherit; font: inherit; cursor: pointer;
}
button:hover { border-color: var(--soft); }
#play { width: 68px; background: var(--ink); color: var(--card); }
kbd { padding: 0 5px; border: 1px solid var(--line); border-radius: 4px; font: inherit; }
.legend { flex-wrap: wrap; gap: 0 14px; }
.legend small { font-size: inherit; }
.legend span::before { content: ''; display: inline-block; width: 16px; margin: 0 5px 4px 0; border-top: 2px solid var(--side); }
.legend .p2::before { border-top-style: dashed; }
#chart { position: relative; height: 72px; margin: 10px 8px 16px 38px; cursor: pointer; }
#chart svg { width: 100%; height: 100%; overflow: visible; }
#chart path { fill: none; stroke: var(--side); stroke-width: 2; vector-effect: non-scaling-stroke; }
#chart path.p2 { stroke-dasharray: 6 2; }
#chart .grid { stroke: var(--line); stroke-width: 1; }
#chart span { position: absolute; color: var(--soft); font-size: 11px; white-space: nowrap; }
.level { right: calc(100% + 6px); translate: 0 -50%; }
.tick { top: calc(100% + 3px); translate: -50% 0; }
#cursor { position: absolute; top: -4px; bottom: -4px; border-left: 1px solid var(--ink); }
.knock-out {
  position: absolute; width: 14px; min-width: 0; height: 14px; translate: -50% -50%; border-color: var(--card);
  border-radius: 50%; background: var(--side); color: var(--card); font: 700 12px/1 sans-serif;
}

#log { position: relative; grid-area: log; overflow-y: auto; }
#log h3 { margin: 10px 0 2px; }
#log p { padding: 3px 10px; border-left: 3px solid transparent; color: var(--soft); white-space: pre-line; cursor: pointer; }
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

@media (max-width: 1240px) {
  body { height: auto; }
  main {
    grid-template:
      'side1 side2' auto 'controls controls' auto 'log trace' 280px 'timeline timeline' auto
      'team1 team2' auto / minmax(0, 1fr) minmax(0, 1fr);
  }
  .team h2 { display: block; }
  .party { grid-template-columns: repeat(3, minmax(0, 1fr)); font-size: 13px; }
  .party strong { font-size: inherit; }
}
@media (max-width: 720px) {
  body { padding: 8px; }
  main { display: flex; flex-direction: column; }
  /* Room for two rows of labels, so that the buttons below stay under the thumb. */
  .labels { align-content: start; min-height: 44px; }
  #controls { position: sticky; top: 0; z-index: 1; }
  #controls nav, #result { width: 100%; }
  nav > * { flex: auto; height: 38px; }
  #log { height: 190px; }
  th, td { padding-right: 8px; }
  td { font-size: 11px; }
  thead th:nth-child(2) { width: 64px; }
  .hint { display: none; }
}
`;
