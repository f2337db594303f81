import type { BattleEvent } from '../../events/types.js';
import type { Battler } from '../../state/battler.js';
import { type Stage, STAGES, type Status, type Weather } from '../../state/declarations.js';
import type { Field } from '../../state/field.js';
import type { Site } from './probe.js';
import type { Subject } from './subject.js';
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
export class Spectator {
  private readonly accounts: Account[];
  private weather: Weather;
  /** Those who have left the field in this step, with HP. */
  private left: (Account & { readonly side: number })[] = [];
  /** The side whose move was the last to be announced. */
  private mover: number | undefined = undefined;

  constructor(
    private readonly subject: Subject,
    /** Undefined for a battle whose leads are yet to come out. */
    field: Field | undefined,
  ) {
    this.accounts = field?.sides.map(({ active }) => accountOf(active)) ?? [emptyAccount(), emptyAccount()];
    this.weather = field?.weather ?? '';
  }

  /** Takes in one step. */
  check(events: readonly BattleEvent[], field: Field): Fault | undefined {
    this.left = [];
    for (let at = 0; at < events.length; at++) {
      const fault = this.follow(events[at]!, this.subject.probe.authorOf(at));
      if (fault) return fault;
    }
    if (field.weather !== this.weather) return this.wrongWeather(field.weather);
    return this.compare(0, field) ?? this.compare(1, field) ?? this.compareLeavers(field);
  }

  private follow(event: BattleEvent, author: Site | undefined): Fault | undefined {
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
        this.mover = event.side;
        if (account.hp > 0 || this.lingers(account)) return undefined;
        return { kind: 'fainted_acts', topic: '', message: `${account.name} uses ${event.move} with no HP left.` };
      case 'faint':
        account.fainted = true;
        if (account.hp === 0) return undefined;
        return disagreement('hp', `The HP of ${account.name} as it faints`, account.hp, 0, HP_ADVICE);
      case 'status':
        return event.slot === account.slot ? this.afflict(account, event, author) : undefined;
      case 'cure':
        if (event.slot === account.slot) account.status = '';
        for (const leaver of this.left)
          if (leaver.side === event.side && leaver.slot === event.slot) leaver.status = '';
        return undefined;
      case 'level':
        for (const each of [account, ...this.left.filter(({ side }) => side === event.side)])
          if (each.slot === event.slot) each.hp = event.hp;
        return undefined;
      case 'stage':
        account.stages[event.stat] = event.stage;
        return this.checkStanding(account, author, `changes the ${event.stat} stage of`);
    }
    return undefined;
  }

  private afflict(
    account: Account,
    { side, status }: BattleEvent<'status'>,
    author: Site | undefined,
  ): Fault | undefined {
    const had = account.status;
    account.status = this.stored(status);
    const isRest = status === 'slp' && side === this.mover;
    const worsens = had === account.status && status !== had;
    // A status may turn itself into another, as drowsiness into sleep.
    if (!author || had === '' || isRest || worsens || author.owner === had)
      return this.checkStanding(account, author, `gives "${status}" to`);
    const problem = `${author.label} gives "${status}" to ${account.name}, who has "${had}" already`;
    const advice = 'Use turn.giveStatus or, to replace it on purpose, call turn.cureStatus first.';
    return { kind: 'status_overwritten', topic: author.label, message: `${problem}. ${advice}` };
  }

  /** The game's own commands may go on after a mod has knocked their user out, so only the mod's are held to this. */
  private checkStanding(account: Account, author: Site | undefined, deed: string): Fault | undefined {
    if (!author || account.hp > 0 || this.lingers(account)) return undefined;
    const message = `${author.label} ${deed} ${account.name}, who has no HP left. Test its HP first.`;
    return { kind: 'fainted_changed', topic: author.label, message };
  }

  private switchIn(account: Account, event: BattleEvent<'switch'>): Fault | undefined {
    const { side, name, slot, hp, status, cause } = event;
    if (account.hp === 0 && !account.fainted && !this.lingers(account))
      return missingFaint(`${account.name} is knocked out, but leaves the field without fainting.`, 'leaves');
    if (account.hp > 0) this.left.push({ ...account, side });
    this.left = this.left.filter((leaver) => leaver.side !== side || leaver.slot !== slot);
    const stages = cause === 'batonPass' ? account.stages : {};
    const mayLinger = cause === 'replacement';
    Object.assign(account, { name, slot, hp, status: this.stored(status), stages, fainted: false, mayLinger });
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
    if (status !== account.status) return wrongStatus(account, status);
    for (const stat of STAGES) {
      const told = account.stages[stat] ?? 0;
      if (active.stage(stat) !== told)
        return disagreement('stage', `The ${stat} stage of ${name}`, told, active.stage(stat), 'Use turn.changeStage.');
    }
    return undefined;
  }

  private compareLeavers(field: Field): Fault | undefined {
    for (const account of this.left) {
      const { hp, status } = field.side(account.side).party[account.slot]!;
      if (hp !== account.hp) return disagreement('hp', `The HP of ${account.name}`, account.hp, hp, HP_ADVICE);
      if (status !== account.status) return wrongStatus(account, status);
    }
    return undefined;
  }

  /** The status that a worse form is of. */
  private stored(shown: string): Status {
    return this.subject.rules.linked.program.layout.statuses.get(shown)?.name ?? shown;
  }

  private wrongWeather(actual: Weather): Fault {
    return disagreement('weather', 'The weather', this.weather, actual, 'Push a "weather" event when it changes.');
  }

  /** The cartridge lets a replacement that is knocked out as it enters play on at 0 HP. */
  private lingers({ mayLinger, fainted }: Account): boolean {
    return this.subject.rules.quirks.lingeringFaint && mayLinger && !fainted;
  }
}

const HP_ADVICE = 'Change it with turn.hurt or turn.heal.';

function wrongStatus({ name, status }: Account, actual: Status): Fault {
  const advice = 'Change it with turn.setStatus or turn.cureStatus.';
  return disagreement('status', `The status of ${name}`, status, actual, advice);
}

const missingFaint = (message: string, topic: string): Fault => ({ kind: 'missing_faint', topic, message });
