import type { Gen2ModHost, Gen2Turn } from 'gen2vm';

/** Quirk: each Transform backs up the DVs that it replaces, so a second one loses a wild Pokémon's own for good. */
export function backUpDvs({ story, user }: Gen2Turn): void {
  if (!story?.wild || !user.side.gamesSide || !user.transform) return;
  const { attack, defense, speed, special } = user.dvs;
  user.pokemon.backupDvs = 1 + ((attack << 12) | (defense << 8) | (speed << 4) | special);
}

export function catching(host: Gen2ModHost): void {
  host.declareField({
    name: 'backupDvs',
    scope: 'pokemon',
    doc: 'After a second Transform, one more than the DVs that a wild Pokémon is caught with, four bits each.',
    max: 0x10000,
  });
}
