const END_OF_NAME = 0x50;

/** The English games' characters, in runs from the byte of each run's first. */
const RUNS: readonly (readonly [first: number, characters: Iterable<string>])[] = [
  [0x24, ['POKé']],
  [0x4a, ['PKMN']],
  [0x54, ['POKé']],
  [0x5b, ['PC', 'TM', 'TRAINER', 'ROCKET']],
  [0x70, ['PO', 'Ké', '“', '”', '·', '…']],
  [0x7f, ' ABCDEFGHIJKLMNOPQRSTUVWXYZ():;[]abcdefghijklmnopqrstuvwxyz'],
  [0xc0, 'ÄÖÜäöü'],
  [0xd0, ["'d", "'l", "'m", "'r", "'s", "'t", "'v"]],
  [0xe0, ["'", 'PK', 'MN', '-']],
  [0xe6, '?!.&é→▷▶▼♂¥×./,♀0123456789'],
];
const CHARACTERS = new Map(RUNS.flatMap(([first, run]) => [...run].map((text, index) => [first + index, text])));

/** Text in the cartridge's character set, up to its end mark if it has one. */
export function decodeName(field: Uint8Array): string {
  const end = field.indexOf(END_OF_NAME);
  const characters = Array.from(end < 0 ? field : field.subarray(0, end), (byte) => CHARACTERS.get(byte) ?? '?');
  return characters.join('').trim();
}
