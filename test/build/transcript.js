// Plain JavaScript, because Node runs it as it is beside the built package.

function play(rules, { options, picks }, isWatched) {
  const battle = options.teams ? rules.createBattle(options) : rules.createStoryBattle(options);
  const lines = [];
  if (isWatched) battle.subscribe((event) => lines.push(JSON.stringify(event)));
  for (const pick of picks) {
    if (battle.result) break;
    const offered = [battle.choices(0), battle.choices(1)];
    lines.push(JSON.stringify(offered));
    battle.step(...offered.map((choices, side) => choices[pick[side] % choices.length]));
  }
  return [...lines, JSON.stringify(battle.save())];
}

/** Every event, every offer of choices and the last state. It plays again unwatched, which takes faster paths. */
export function transcriptOf(rules, plan) {
  return [...play(rules, plan, true), ...play(rules, plan, false)].join('\n');
}
