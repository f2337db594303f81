import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { Argument, Command, Option } from 'commander';
import type { BenchOptions, Row, Section } from './measure.js';
import { formatTable } from './table.js';

const SECTIONS = readdirSync(new URL('sections', import.meta.url)).map((file) => basename(file, '.ts'));
const DEFAULT_SECTIONS = ['engine', 'memory', 'effects'];

interface Report {
  readonly name: string;
  readonly title: string;
  readonly rows: readonly Row[];
}

async function runSection(name: string, options: BenchOptions): Promise<Report> {
  const { section } = (await import(`./sections/${name}.js`)) as { section: Section };
  return {
    name,
    title: options.against ? `Against the build in ${options.against}` : section.title,
    rows: await section.run(options),
  };
}

/** Each section has a process to itself, so that what V8 learnt in one cannot help or hurt the next. */
function runApart(name: string, options: BenchOptions): Report {
  const args = [...process.execArgv, process.argv[1]!, name, '--here', JSON.stringify(options)];
  return JSON.parse(
    execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }),
  ) as Report;
}

const collect = (value: string, values: string[]): string[] => [...values, value];

const program = new Command('npm run bench --')
  .addArgument(
    new Argument('[sections...]', `the default is ${DEFAULT_SECTIONS.join(', ')}`).choices([...SECTIONS, 'all']),
  )
  .option('--json', 'print the figures as JSON')
  .option('--mod <path>', 'also measure what this mod costs (repeatable)', collect, [])
  .option('--against <checkout>', 'engine, bots: measure against this built checkout of gen2vm')
  .option('--teams <folder>', 'bots: play the teams in this folder')
  .option('--row <name>', 'engine, bots --against: measure only this row (repeatable)', collect, [])
  .option('--rounds <count>', 'rounds to take each median over', Number, 7)
  .option('--seconds <time>', 'length of one side of one round', Number, 0.5)
  .addOption(new Option('--here <options>').hideHelp())
  .parse();

interface Flags {
  readonly json?: true;
  readonly here?: string;
  readonly mod: string[];
  readonly against?: string;
  readonly teams?: string;
  readonly row: string[];
  readonly rounds: number;
  readonly seconds: number;
}

const { json, here, mod: mods, against, teams, row: rows, rounds, seconds } = program.opts<Flags>();
const options: BenchOptions = { rounds, seconds, mods, rows, teams, against: against && resolve(against) };
const compares = against !== undefined || rows.length > 0;
const defaults = compares ? ['engine'] : mods.length > 0 ? ['mods', 'effects'] : DEFAULT_SECTIONS;
const names = program.args.includes('all') ? SECTIONS : program.args.length > 0 ? program.args : defaults;
if (compares && !['engine', 'bots'].includes(names.join()))
  program.error('--against and --row are for the engine section or the bots section alone.');

if (here) {
  console.log(JSON.stringify(await runSection(names[0]!, JSON.parse(here) as BenchOptions)));
} else {
  const machine = `${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`;
  if (!json) console.log(`${machine}. Medians of ${rounds} rounds.`);
  const sections = names.map((name) => {
    const report = runApart(name, options);
    if (!json) console.log(`\n${report.title}\n\n${formatTable(report.rows)}`);
    return report;
  });
  if (json) console.log(JSON.stringify({ machine, rounds, sections }, null, 2));
}
