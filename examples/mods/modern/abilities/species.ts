import type { Gen2ModHost } from 'gen2vm';

// prettier-ignore
const HOLDERS: Readonly<Record<string, readonly string[]>> = {
  'Intimidate': [
    'Ekans', 'Arbok', 'Growlithe', 'Arcanine', 'Tauros', 'Gyarados', 'Snubbull', 'Granbull', 'Stantler', 'Hitmontop',
  ],
  'Levitate': ['Gastly', 'Haunter', 'Koffing', 'Weezing', 'Misdreavus', 'Unown'],
  'Static': [
    'Pichu', 'Pikachu', 'Raichu', 'Voltorb', 'Electrode', 'Elekid', 'Electabuzz', 'Mareep', 'Flaaffy', 'Ampharos',
  ],
  'Speed Boost': ['Yanma'],
  'Clear Body': ['Tentacool', 'Tentacruel'],
  'Natural Cure': ['Chansey', 'Blissey', 'Staryu', 'Starmie', 'Corsola', 'Celebi'],
  'Flash Fire': [
    'Vulpix', 'Ninetales', 'Growlithe', 'Arcanine', 'Ponyta', 'Rapidash', 'Flareon', 'Houndour', 'Houndoom',
  ],
  'Swift Swim': [
    'Horsea', 'Kingdra', 'Goldeen', 'Seaking', 'Magikarp', 'Omanyte', 'Omastar', 'Kabuto', 'Kabutops', 'Qwilfish',
    'Mantine',
  ],
};

/** A Pokémon whose team states no ability has its species' first. A team may state any. */
export function speciesAbilities(host: Gen2ModHost): void {
  for (const species of new Set(Object.values(HOLDERS).flat())) {
    const abilities = Object.keys(HOLDERS).filter((ability) => HOLDERS[ability]!.includes(species));
    host.patchContent('species', species, { abilities });
  }
}
