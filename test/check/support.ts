import { checkedScenario, scenario } from 'gen2vm/testing';

/** Runs a finding's scenario as the test that it is pasted into would. */
export function paste(finding, { mod, against, mods, settings }) {
  const names = { scenario, checkedScenario, mod, against, mods, settings };
  return () => new Function(...Object.keys(names), finding.scenario)(...Object.values(names));
}
