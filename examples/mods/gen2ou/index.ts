import type { Gen2ModHost, Member, Team } from 'gen2vm';

const BANNED_SPECIES = ['Mewtwo', 'Mew', 'Lugia', 'Ho-Oh', 'Celebi'];
const ONE_HIT_KNOCK_OUTS = ['Fissure', 'Guillotine', 'Horn Drill'];
const EVASION = ['Double Team', 'Minimize', 'Bright Powder'];
const TRAPS = ['Mean Look', 'Spider Web'];
const BANNED_WITH_A_TRAP = ['Hypnosis', 'Lovely Kiss', 'Sing', 'Sleep Powder', 'Spore', 'Baton Pass'];

function bansBrokenBy({ species, moves, item }: Member): string[] {
  const among = (names: string[]): string[] => names.filter((name) => name === item || moves.includes(name));
  return [
    ...(BANNED_SPECIES.includes(species) ? [`${species} is banned.`] : []),
    ...among(ONE_HIT_KNOCK_OUTS).map((move) => `${species} has ${move} (OHKO Clause).`),
    ...among(EVASION).map((name) => `${species} has ${name} (Evasion Clause).`),
    ...among(TRAPS).flatMap((trap) =>
      among(BANNED_WITH_A_TRAP).map((move) => `${species} may not have both ${trap} and ${move}.`),
    ),
  ];
}

function repeatedSpecies(team: Team): string[] {
  const repeated = team.map(({ species }) => species).filter((name, index, all) => all.indexOf(name) !== index);
  return [...new Set(repeated)].map((species) => `It has more than one ${species} (Species Clause).`);
}

export function register(host: Gen2ModHost): void {
  // Neither check looks at which moves a species can learn.
  host.registerTeamCheck((team) => [...repeatedSpecies(team), ...team.flatMap(bansBrokenBy)]);

  const rested = host.declareField({ name: 'gen2ou.rested', scope: 'pokemon', max: 1 });

  host.on('allowStatus', (turn, self, status) => {
    if (status !== 'slp' && status !== 'frz') return;
    const isRest = self === turn.user && turn.move.traits.rests;
    const hasVictim = self.side.party.some(
      (member) => member.hp > 0 && member.status === status && (status === 'frz' || !rested.get(member)),
    );
    if (hasVictim && !isRest) {
      turn.say(status === 'slp' ? 'Sleep Clause keeps {target} awake.' : 'Freeze Clause keeps {target} from freezing.');
      return false;
    }
    if (status === 'slp') rested.set(self, isRest ? 1 : 0);
  });
}
