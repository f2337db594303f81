import { type Gen2ModHost, type Quirk, QUIRKS } from 'gen2vm';

export function register(host: Gen2ModHost): void {
  for (const quirk of Object.keys(QUIRKS)) host.setQuirk(quirk as Quirk, false);

  // The cartridge gives Dragon Fang's boost to Dragon Scale.
  host.patchContent('item', 'Dragon Fang', { held: 'typeBoost', type: 'Dragon', amount: 10 });
  host.patchContent('item', 'Dragon Scale', { held: null, type: null, amount: 0 });
}
