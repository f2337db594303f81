import { Option } from 'commander';

export interface PartyOption {
  readonly party?: readonly string[];
}

export function partyOption(whose = 'the party'): Option {
  const description = `pick and order ${whose} by nickname or species, from the party and boxes, as in Pip,Geodude#2`;
  return new Option('--party <names>', description).argParser((text, earlier: string[] = []) => [
    ...earlier,
    ...text.split(',').flatMap((name) => name.trim() || []),
  ]);
}
