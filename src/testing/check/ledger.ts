import type { BattleEvent } from '../../events/types.js';
import type { Battler } from '../../state/battler.js';
import { type Stage, STAGES, type Status, type Weather } from '../../state/declarations.js';
import type { Field } from '../../state/field.js';
import type { Fault } from './types.js';

/** What the events say of one side's active Pokémon. */
interface Account {
  name: string;
  slot: number;
  hp: number;
  status: Status;
  stages: Partial<Record<Stage, number>>;
  /** Its faint has been announced. */
  fainted: boolean;
  /** It came in as a replacement, and has had no turn with HP. */
  mayLinger: boolean;
}

const stored = (status: Status | 'tox'): Status => (status === 'tox' ? 'psn' : status);

function emptyAccount(): Account {
  return { name: '', slot: 0, hp: 0, status: '', stages: {}, fainted: true, mayLinger: false };
}

function accountOf(active: Battler): Account {
  const { name, pokemon, hp, status } = active;
  const stages: Account['stages'] = {};
  for (const stat of STAGES) stages[stat] = active.stage(stat);
  return { name, slot: pokemon.slot, hp, status, stages, fainted: hp === 0, mayLinger: false };
}

function disagreement(topic: string, subject: string, told: unknown, actual: unknown, advice: string): Fault {
  const values = `${JSON.stringify(actual)}, but by the events it is ${JSON.stringify(told)}`;
  return { kind: 'events_disagree', topic, message: `${subject} is ${values}. ${advice}` };
}

/** Follows a battle by its events alone, as a spectator does, and holds that against the state. */
export class Ledger {
  private readonly accounts: Account[];
  private weather: Weather;

  constructor(
    /** Undefined for a battle whose leads are yet to come out. */
    field: Field | undefined,
    /** The cartridge lets a replacement that is knocked out as it enters play on at 0 HP. */
    private readonly lingeringFaint: boolean,
  ) {
    this.accounts = field?.sides.map(({ active }) => accountOf(active)) ?? [emptyAccount(), emptyAccount()];
    this.weather = field?.weather ?? '';
  }

  /** Takes in one step. */
  check(events: readonly BattleEvent[], field: Field): Fault | undefined {
    for (const event of events) {
      const fault = this.follow(event);
      if (fault) return fault;
    }
    if (field.weather !== this.weather) return this.wrongWeather(field.weather);
    return this.compare(0, field) ?? this.compare(1, field);
  }

  private follow(event: BattleEvent): Fault | undefined {
    if (event.type === 'weather') {
      if (event.continues && event.weather !== this.weather) return this.wrongWeather(event.weather);
      this.weather = event.weather;
    }
    if (event.type === 'turn') for (const account of this.accounts) account.mayLinger &&= account.hp === 0;
    if (!('side' in event)) return undefined;
    const account = this.accounts[event.side];
    if (!account) return { kind: 'invalid_value', topic: 'side', message: `A "${event.type}" event has a bad side.` };
    switch (event.type) {
      case 'switch':
        return this.switchIn(account, event);
      case 'damage':
      case 'heal':
        return this.changeHp(account, event);
      case 'move':
      case 'charge':
        if (account.hp > 0 || this.lingers(account)) return undefined;
        return { kind: 'fainted_acts', topic: '', message: `${account.name} uses ${event.move} with no HP left.` };
      case 'faint':
        account.fainted = true;
        if (account.hp === 0) return undefined;
        return disagreement('hp', `The HP of ${account.name} as it faints`, account.hp, 0, HP_ADVICE);
      case 'status':
      case 'cure':
        if (event.slot === account.slot) account.status = event.type === 'cure' ? '' : stored(event.status);
        return undefined;
      case 'stage':
        account.stages[event.stat] = event.stage;
    }
    return undefined;
  }

  private switchIn(account: Account, { name, slot, hp, status, cause }: BattleEvent<'switch'>): Fault | undefined {
    if (account.hp === 0 && !account.fainted && !this.lingers(account))
      return missingFaint(`${account.name} is knocked out, but leaves the field without fainting.`, 'leaves');
    const stages = cause === 'batonPass' ? account.stages : {};
    const mayLinger = cause === 'replacement';
    Object.assign(account, { name, slot, hp, status: stored(status), stages, fainted: false, mayLinger });
    return undefined;
  }

  private changeHp(account: Account, { type, amount, hp }: BattleEvent<'damage' | 'heal'>): Fault | undefined {
    const { name } = account;
    if (!Number.isInteger(amount) || amount < 0)
      return { kind: 'invalid_value', topic: 'amount', message: `A "${type}" event has an amount of ${amount}.` };
    const before = type === 'heal' ? hp - amount : hp + amount;
    if (before !== account.hp)
      return disagreement('hp', `The HP of ${name} before a "${type}" event`, account.hp, before, HP_ADVICE);
    if (before === 0 && hp > 0 && !this.lingers(account))
      return missingFaint(`${name} is knocked out, but is then healed. Heal only a Pokémon that has HP.`, 'healed');
    account.hp = hp;
    return undefined;
  }

  private compare(side: number, field: Field): Fault | undefined {
    const account = this.accounts[side]!;
    const { active } = field.side(side);
    const { name, hp, status } = active;
    if (active.pokemon.slot !== account.slot)
      return disagreement('slot', `The slot of ${name}`, account.slot, active.pokemon.slot, 'Use turn.forceSwitch.');
    if (hp !== account.hp) return disagreement('hp', `The HP of ${name}`, account.hp, hp, HP_ADVICE);
    if (hp === 0) {
      const isMidMove = field.pause === 'uTurn' || field.pause === 'batonPass';
      if (account.fainted || isMidMove || field.result || this.lingers(account)) return undefined;
      return missingFaint(`${name} is knocked out, but does not faint.`, 'stays');
    }
    if (status !== account.status) {
      const advice = 'Change it with turn.setStatus or turn.cureStatus.';
      return disagreement('status', `The status of ${name}`, account.status, status, advice);
    }
    for (const stat of STAGES) {
      const told = account.stages[stat] ?? 0;
      if (active.stage(stat) !== told)
        return disagreement('stage', `The ${stat} stage of ${name}`, told, active.stage(stat), 'Use turn.changeStage.');
    }
    return undefined;
  }

  private wrongWeather(actual: Weather): Fault {
    return disagreement('weather', 'The weather', this.weather, actual, 'Push a "weather" event when it changes.');
  }

  private lingers({ mayLinger, fainted }: Account): boolean {
    return this.lingeringFaint && mayLinger && !fainted;
  }
}

const HP_ADVICE = 'Change it with turn.hurt or turn.heal.';

const missingFaint = (message: string, topic: string): Fault => ({ kind: 'missing_faint', topic, message });
