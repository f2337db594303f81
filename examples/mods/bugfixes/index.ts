import { type Gen2ModHost, type Quirk, QUIRKS } from 'gen2vm';

export function register(host: Gen2ModHost): void {
  for (const quirk of Object.keys(QUIRKS)) host.setQuirk(quirk as Quirk, false);
}
