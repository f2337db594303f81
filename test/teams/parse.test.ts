import { readdirSync, readFileSync } from 'node:fs';
import { Sets } from '@pkmn/sets';
import { TeamValidator, Teams } from '@pkmn/sim';
import { describe, expect, test } from 'vitest';
import { MAX_JSON_DEPTH, MAX_LINE_LENGTH, MAX_TEAMS, MAX_TEXT_LENGTH } from '../../src/teams/limits.js';
import { parseTeam, parseTeams } from '../../src/teams/parse.js';
import { content, contentWith } from './content.js';

const read = (text: string) => parseTeam(content, text);

describe('one team, however it was saved', () => {
  const paste = 'Snorlax @ Leftovers\nLevel: 55\nEVs: 252 HP / 8 Atk\n- Body Slam\n\nZapdos\n- Hidden Power [Ice]\n';
  const sets = [
    {
      species: 'Snorlax',
      item: 'Leftovers',
      level: 55,
      evs: { hp: 252, atk: 8, def: 0, spa: 0, spd: 0, spe: 0 },
      moves: ['Body Slam'],
    },
    { species: 'Zapdos', moves: ['Hidden Power Ice'] },
  ];
  const packed = sets.map((set) => Sets.pack(set)).join(']');

  test.each(
    Object.entries({
      'a byte order mark and CRLF': `\uFEFF${paste.replaceAll('\n', '\r\n')}`,
      'CR alone': paste.replaceAll('\n', '\r'),
      'non-breaking spaces': paste.replaceAll(' ', '\u00A0'),
      'indents and trailing spaces': paste.replaceAll('\n', '  \n\t'),
      'no blank lines': paste.replaceAll('\n\n', '\n'),
      'double spacing': paste.replaceAll('\n', '\n\n'),
      'en dashes': paste.replaceAll('- ', '– '),
      'tildes with no space': paste.replaceAll('- ', '~'),
      bullets: paste.replaceAll('-', '•'),
      'lower case': paste.toLowerCase(),
      'upper case': paste.toUpperCase(),
      'a Markdown fence': `# My team\n\`\`\`text\n${paste}\`\`\`\n`,
      'a quoted reply': paste.replace(/^/gm, '> '),
      'modern lines': paste.replace('Level', 'Ability: Thick Fat\nTera Type: Ghost\nAdamant Nature\nLevel'),
      'a note on one Pokémon': paste.replace('Zapdos', '# The sweeper\nZapdos'),
      'a Pokémon commented out': `# Mine\n${paste.replace('Zapdos', '# Mew\n# - Pound\nZapdos')}`,
      "Showdown's newer layout": paste
        .replace(' @', '\n[(select ability)] @')
        .replace('8 Atk', '8+ Atk / - SpA (Adamant)'),
      'an empty move slot': `${paste}-\n`,
      'a short Hidden Power': paste.replace('Hidden Power [Ice]', 'HP Ice'),
      packed,
      'a packed backup': `gen2ou]Folder/Mine|${packed}\n`,
      'JSON sets': JSON.stringify(sets, null, 2),
      'fenced JSON': `\`\`\`json\n${JSON.stringify(sets)}\n\`\`\``,
      'JSON with a comment': `// Mine\n${JSON.stringify(sets)}`,
      'JSON with numbers as text': JSON.stringify(sets).replace(/\d+/g, '"$&"'),
      'a named JSON team': JSON.stringify({ name: 'Mine', team: sets }),
    }),
  )('%s', (_, text) => {
    expect(read(text)).toStrictEqual(read(paste));
  });
});

test.each([
  ['Big (Boy) (Snorlax) (M) @ Leftovers', { nickname: 'Big (Boy)', species: 'Snorlax', item: 'Leftovers' }],
  ['Mew @ Home (Snorlax)', { nickname: 'Mew @ Home', species: 'Snorlax' }],
  ['-=Level: 9|=- (Mew)@Berry', { nickname: '-=Level: 9|=-', species: 'Mew', item: 'Berry' }],
  ['[Boss] (Mew)', { nickname: '[Boss]', species: 'Mew' }],
  ['Nidoran (F)', { species: 'Nidoran-F' }],
  ['Unown-A', { species: 'Unown', dvs: { attack: 9, defense: 9, speed: 13, special: 11 } }],
  ['Unown-Z', { species: 'Unown', dvs: { attack: 15, defense: 15, speed: 15, special: 15 } }],
  ['Mew\nIVs: 14 HP', { dvs: { attack: 14, defense: 15, speed: 15, special: 15 } }],
  ['Mew\nIVs: 20 SpD', { dvs: { special: 10 } }],
  ['Mew\nIVs: 20 Spa / 20 Spd / 2 Spe', { dvs: { special: 10, speed: 1 } }],
  ['Mew\nDVs: 3 SPD / 4 SPC', { dvs: { speed: 3, special: 4 } }],
  ['Mew\nStat Exp: 65,535 HP, 1,000 Spc', { statExp: [65535, 0, 0, 0, 1000] }],
  ['Mew\nShiny: Yes\nIVs: 0 Atk', { dvs: { attack: 0, defense: 15 } }],
  ['Tauros (F)', { dvs: { attack: 15 } }],
  ['Mew [Synchronize] @ Berry', { species: 'Mew', item: 'Berry' }],
  ['Mew\nLevel: 5\nStats: 26 HP / 15 Atk / 16 Def / 17 SpA / 17 SpD / 18 Spe', { stats: [26, 15, 16, 18, 17, 17] }],
  ['Pikachu (F)\nShiny: Yes\n- Hidden Power Grass', { dvs: { attack: 6, defense: 10, speed: 10, special: 10 } }],
])('%j is understood', (start, member) => {
  expect(read(`${start}\n- Pound`)).toMatchObject([member]);
});

test.each([
  ['Mew\nLevel: 101\n- Pound', 2, 'from 1 to 100'],
  ['Mew\nLevel: 5O\n- Pound', 2, '"5O"'],
  ['Mew\nLevel: 5\nLevel: 6\n- Pound', 3, 'twice'],
  ['Mew\nIVs: 32 Atk\n- Pound', 2, 'from 0 to 31'],
  ['Mew\nIVs: 0 HP / 31 Atk\n- Pound', 2, 'HP DV 15'],
  ['Mew\nEVs: 252 Luck\n- Pound', 2, '252 Luck'],
  ['Mew\n- Surf\n- SURF', 3, 'Surf is listed twice'],
  ['Mew\n- Surf / Fly', 2, 'Keep one'],
  ['Mew\nSurf', 2, '"- "'],
  ['Mew\n- Hidden Power Fairy', 2, 'no type'],
  ['Mew @ Leftoverz\n- Pound', 1, 'Leftovers'],
  ['Pikachu (F)\nIVs: 30 Atk\n- Pound', 1, 'female'],
  ['Mew\nIVs: 0 SPD\n- Pound', 2, 'Speed or Special Defense'],
  ['Mew\nEVs: 252 HP / 2520 Atk\n- Pound', 2, 'from 0 to 255'],
  ['Mew\nEVs: 256 Atk\n- Pound', 2, 'from 0 to 255'],
  ['Mew\nEVs: 9000 HP\n- Pound\nAbra\nIVs: 9 Atk\n- Pound', 5, '"DVs:"'],
  ['Mew\nIVs: 13 Def\n- Hidden Power Ice', 3, 'write "DVs:"'],
  ['Mew\nIVs: 20 Atk\nDVs: 9 Atk\n- Pound', 3, 'disagree'],
  ['Mew\nEVs: 100 Atk\nStat Exp: 100 Atk\n- Pound', 2, 'disagree'],
  ['Mew\nDVs: 16 Atk\n- Pound', 2, 'from 0 to 15'],
  ['Mew\nLevel: 50\n- Pound\nStats: 403 HP / 298 Atk / 298 Def / 298 Spe / 298 SpA / 298 SpD', 4, 'from 160 to 206'],
  ['Mew\nStats: 403 HP\n- Pound', 2, 'all six'],
  ['Mew\n- Pound\n// Abra\n- Teleport', 4, 'commented out on line 3'],
  ['## Rain\nMew\n- Pound\nAbra\n- Cut\n## Sun\nDitto\n- Cut', 6, '==='],
  ['=== [gen9ou] New ===\nGarchomp\n- Earthquake', 1, 'Generation 9'],
  ['Snorlax (F)\nShiny: Yes\n- Pound', 1, 'female and its colouring shiny'],
  ['Mew\n\nDitto\n- Transform', 1, 'no moves'],
  ['- Pound', 1, 'no Pokémon'],
  ['Mew||||pound||||,x,,,,|||', 1, '"x"'],
  ['\nMew||||pound|', 2, '12 fields'],
  ['[{"species":"Mew","moves":["Cut"]},\n{"species":"Abra","level":0,"moves":["Cut"]}]', 2, 'Pokémon 2 (Abra)'],
  ['[\n{"species":"Mew",}]', 2, 'no comma after the last item'],
  ['[\n{"species":"Mew",\n"level": NaN}]', 3, 'NaN is not JSON'],
  ['[\n{"species":"Mew", "moves": ["Pound"],\n"moves": ["Surf"]}]', 3, '"moves" stands twice'],
  ['[\n{"species":"Mew" "level": 5}]', 2, 'not valid JSON'],
])('%j is refused at line %i', (text, line, message) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({ code: 'invalid_team', line, message: expect.stringContaining(message) }),
  );
});

test('a backup keeps its names, and is refused where one team is wanted', () => {
  const backup = '=== [gen2ou] One ===\nMew\n- Pound\ngen2ou]Two|Ditto||||transform|||||||';
  expect(parseTeams(content, backup).map(({ name }) => name)).toEqual(['One', 'Two']);
  expect(() => read(backup)).toThrow('2 teams: "One", "Two"');
});

test('a long name is kept whole', () => {
  const name = `${'Snorlax and Zapdos offense, '.repeat(3)}version 2`;
  expect(parseTeams(content, `=== ${name} ===\nMew\n- Pound`)[0]!.name).toBe(name);
});

test("a backup's teams that cannot be played are named", () => {
  const backup = 'gen2ou]Untitled|\ngen9ou]New|Garchomp||||tackle|||||||\ngen2ou]Old|Ditto||||transform|||||||';
  const teams = parseTeams(content, `${backup}\n=== [gen2ou-box] Spares ===\n${'Mew\n- Pound\n'.repeat(7)}`);
  expect(teams.map(({ name }) => name)).toEqual(['Old']);
  expect(teams.skipped).toEqual([
    'Skipped team "Untitled": it is empty.',
    'Skipped team "New": its format is for Generation 9.',
    'Skipped team "Spares": it is a box.',
  ]);
});

test.each(['Type: Null', 'Mew (Armored)', 'ミュウ'])("a mod's species may be named %s", (name) => {
  const modded = contentWith({ ...content.species.get('Mew'), number: 256, name, aliases: [] });
  const team = parseTeam(modded, `${name}\n- Pound\nTank (${name}) @ Berry\n- Pound`);
  expect(team).toMatchObject([{ species: name }, { species: name, nickname: 'Tank' }]);
});

test.each([
  [MAX_TEXT_LENGTH, ' '],
  [MAX_LINE_LENGTH, 'x'],
  [MAX_TEAMS, '=== Team ===\n'],
  [MAX_JSON_DEPTH, '['],
])('more than %i of %j is refused', (limit, unit) => {
  expect(() => read(unit.repeat(limit + 1))).toThrow(`${limit}`);
});

const EXAMPLES = new URL('../../examples/teams/', import.meta.url);

test.each(readdirSync(EXAMPLES))('the example %s is a full team, legal in Gen 2 OU', (file) => {
  const text = readFileSync(new URL(file, EXAMPLES), 'utf8');
  expect(read(text)).toHaveLength(6);
  expect(new TeamValidator('gen2ou').validateTeam(Teams.import(text))).toBeNull();
});

test.each(['[{"species": \x1b]0;x\x07}]', '[{"\x1b": 1, "\x1b": 2}]', '[{}, , "\x1b"]'])(
  'a refusal of %j repeats none of its control characters',
  (text) => expect(() => read(text)).toThrow(/^\P{Cc}*(JSON|twice)\P{Cc}*$/u),
);
