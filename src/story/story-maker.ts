import type { RuleSet } from '../battle/rule-set.js';
import type { SavedBattle } from '../battle/saved.js';
import { Gen2Error, refuseOption } from '../data/errors.js';
import { isRecord } from '../data/json.js';
import type { Member, Team } from '../data/member.js';
import type { Party, PartyMemberSpec, StorySetup } from '../data/story.js';
import { isWithin } from '../state/codec.js';
import { SIDES } from '../state/declarations.js';
import type { Seed } from '../state/generator.js';
import { type Roster, rosterOf } from '../state/roster.js';
import { buildParty, memberOf } from './party.js';
import { checkKeys, type Opponent, SETUP_KEYS, storyOf, type StoryRules, trainerOf, wildOf } from './setup.js';
import { StoryBattle, type StoryRuleSet } from './story-battle.js';

interface ReadyOpponent extends Opponent {
  readonly roster: Roster;
}

/** Makes the story battles of one rule set, and remembers the parties and trainers that it has checked. */
export class StoryMaker {
  private readonly ruleSet: StoryRuleSet;
  /** A party that a battle has left is linked only if it is used. */
  private readonly rosters = new WeakMap<readonly PartyMemberSpec[], Roster | undefined>();
  private readonly trainers = new Map<string, ReadyOpponent>();

  constructor(
    private readonly rules: StoryRules,
    ruleSet: RuleSet,
    /** Runs the mods' team checks. */
    private readonly admit: (team: Team) => void,
    /** Those are for players' teams, but no opponent may have a move that the rules cannot play. */
    private readonly admitOpponent: (team: Team, name: string) => void,
  ) {
    this.ruleSet = {
      ...ruleSet,
      checkMember: (saved) => {
        const member = memberOf(this.check([saved as Member])[0]!);
        return Object.freeze({ ...member, storedStats: member.stats });
      },
      vouchFor: (party) => (this.rosters.set(party, undefined), party),
    };
  }

  buildParty(members: readonly PartyMemberSpec[]): Party {
    const party = this.check(members);
    this.admit(party);
    return this.ruleSet.vouchFor(party);
  }

  /** Not yet opened. */
  emptyBattle(setup: StorySetup, seed: Seed): StoryBattle {
    const party = this.rosters.has(setup.party) ? (setup.party as Party) : this.buildParty(setup.party);
    const opponent = this.opponentOf(setup, seed);
    const story = storyOf(this.rules, setup, party, opponent);
    return new StoryBattle(this.ruleSet, this.rosterOf(party), opponent.roster, story);
  }

  /** An empty battle with a save's setup and bags, for its state to be loaded into. */
  restore({ setup, bags }: NonNullable<SavedBattle['story']>): StoryBattle {
    checkKeys('story.setup', setup, SETUP_KEYS);
    const battle = this.emptyBattle(setup as StorySetup, 0);
    const { field, vm } = battle;
    for (const side of SIDES) {
      const saved = Array.isArray(bags) && isRecord(bags[side]) ? bags[side] : {};
      for (const { item, count } of vm.story!.bags[side]) {
        const left = saved[item.name];
        if (!isWithin(left, 0, count))
          throw new Gen2Error('invalid_position', `story.bags[${side}] must hold 0 to ${count} of ${item.name}.`);
        field.side(side).spendItems(item, count - left);
      }
    }
    return battle;
  }

  private check(members: readonly PartyMemberSpec[]): Party {
    return buildParty(this.rules.content, this.ruleSet.program.layout.statuses, members);
  }

  private rosterOf(party: Party): Roster {
    let roster = this.rosters.get(party);
    if (!roster) this.rosters.set(party, (roster = this.link(Object.freeze(party.map(memberOf)))));
    return roster;
  }

  private link(team: Team): Roster {
    return rosterOf(team, this.ruleSet.program.layout);
  }

  private opponentOf({ trainer, wild }: StorySetup, seed: Seed): ReadyOpponent {
    if ((trainer === undefined) === (wild === undefined))
      refuseOption('A story battle needs either a trainer or a wild Pokémon.');
    const known = typeof trainer === 'string' && this.trainers.get(trainer);
    if (known) return known;
    const opponent = trainer === undefined ? wildOf(this.rules, wild!, seed) : trainerOf(this.rules, trainer);
    this.admitOpponent(opponent.team, typeof trainer === 'string' ? `the party of ${trainer}` : 'the opponent');
    const ready = { ...opponent, roster: this.link(opponent.team) };
    // One trainer has endless spellings.
    if (this.trainers.size > 2 * this.rules.content.trainer.all.length) this.trainers.clear();
    if (typeof trainer === 'string') this.trainers.set(trainer, ready);
    return ready;
  }
}
