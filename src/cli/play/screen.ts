import { styleText } from 'node:util';
import { FIRST_SWITCH, FORCED, isSwitch } from '../../battle/choice.js';
import { type Battle, type Conditions, FIRST_ITEM, type FoeActive, type Observation, STAY } from '../../index.js';
import { Portrayer } from '../../render/portrayals/portray.js';
import { STAT_NAMES } from '../../render/text/phrases.js';
import { oneLine } from '../../render/words.js';
import type { Battler } from '../../state/battler.js';
import { STAGES } from '../../state/declarations.js';
import type { Pokemon } from '../../state/pokemon.js';
import type { Side } from '../../state/side.js';
import { shownStatus } from '../../vm/status.js';
import type { MenuItem } from './menu.js';

const BAR_WIDTH = 24;
const SMALL_BAR_WIDTH = 10;
const NAME_WIDTH = 14;

type Style = 'bold' | 'dim' | 'green' | 'yellow' | 'red';

function describeStages({ stages }: FoeActive): string[] {
  const changed = STAGES.filter((stat) => stages[stat] !== 0);
  return changed.map((stat) => `${STAT_NAMES[stat]} ${stages[stat] > 0 ? '+' : ''}${stages[stat]}`);
}

function describeMove(active: Battler, slot: number): string {
  const move = active.move(slot)!;
  const { type, power } = move.originalName === 'Hidden Power' ? active.hiddenPower : move;
  // The game gives a power of 1 to moves whose damage is worked out some other way.
  const strength = power > 1 ? `${String(power).padStart(3)} power` : ' '.repeat(9);
  return `${oneLine(type.name).padEnd(9)} ${strength}  ${String(active.pp(slot)).padStart(2)} PP  ${move.statedCategory ?? ''}`;
}

/** Draws the battle for p1. Of the foe's party it shows only what p1 has seen. */
export class Screen {
  constructor(
    private readonly battle: Battle,
    private readonly hasColour: boolean,
    private readonly portrayer = new Portrayer(),
  ) {}

  draw(menu: readonly MenuItem[]): string {
    const { p1, p2 } = this.battle.field;
    const { own, foe, weather, conditions } = this.battle.observe(0);
    const overall = [...(weather ? [this.portrayer.label(weather)] : []), ...this.labels(conditions)];
    const moves = this.battle.next === 'turn' ? menu.filter(({ choice }) => !isSwitch(choice) && choice < STAY) : [];
    const blocks = [
      [...this.panel('Foe', p2, foe), ...this.panel('You', p1, own), ...this.notes(overall)],
      moves.map((item) => this.entry(item, item.choice === FORCED ? '' : describeMove(p1.active, item.choice))),
      menu
        .filter(({ choice }) => isSwitch(choice))
        .map((item) => this.entry(item, this.health(p1.party[item.choice - FIRST_SWITCH]!, SMALL_BAR_WIDTH))),
      menu.filter(({ choice }) => choice >= STAY && choice < FIRST_ITEM).map((item) => this.entry(item, '')),
    ];
    return blocks.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).join('\n');
  }

  private panel(label: string, side: Side, seen: Observation['foe' | 'own']): string[] {
    const { pokemon, name, level } = side.active;
    const balls = side.party.map(({ hp }) => (hp > 0 ? '●' : '○')).join('');
    const heading = `${this.paint('bold', oneLine(name).padEnd(NAME_WIDTH))} L${String(level).padEnd(3)}`;
    const item = seen.party[pokemon.slot]?.item;
    return [
      `  ${label} ${heading} ${this.health(pokemon, BAR_WIDTH)}`,
      ...this.notes([
        `${balls.padEnd(NAME_WIDTH)} ${seen.active.types.join('/')}`,
        ...(item ? [item] : []),
        ...describeStages(seen.active),
        ...this.labels(seen.active.conditions),
        ...this.labels(seen.conditions),
      ]),
    ];
  }

  private labels(conditions: Conditions): string[] {
    return Object.keys(conditions).map((name) => this.portrayer.label(name));
  }

  private notes(notes: readonly string[]): string[] {
    return notes.length > 0 ? [`      ${oneLine(notes.join(' · '))}`] : [];
  }

  private entry({ number, names, refusal }: MenuItem, details: string): string {
    const name = oneLine(names[0]!).padEnd(NAME_WIDTH);
    const label = refusal
      ? this.paint('dim', `   - ${name}`)
      : `${this.paint('bold', String(number).padStart(4))} ${name}`;
    return ` ${label} ${details}`.trimEnd();
  }

  private health(pokemon: Pokemon, width: number): string {
    const { hp, profile } = pokemon;
    const share = hp / profile.maxHp;
    const filled = Math.ceil(share * width);
    const bar = this.paint(share > 0.5 ? 'green' : share > 0.2 ? 'yellow' : 'red', '█'.repeat(filled));
    const rest = this.paint('dim', '░'.repeat(width - filled));
    const status = hp === 0 ? 'fainted' : this.portrayer.label(shownStatus(pokemon));
    return `${bar}${rest} ${String(hp).padStart(3)}/${profile.maxHp} ${status}`.trimEnd();
  }

  private paint(style: Style, text: string): string {
    return this.hasColour ? styleText(style, text, { validateStream: false }) : text;
  }
}
