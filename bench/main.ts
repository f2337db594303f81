import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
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
  return { name, title: section.title, rows: await section.run(options) };
}

/** Each section has a process to itself, so that what V8 learnt in one cannot help or hurt the next. */
function runApart(name: string, { rounds, seconds, mods }: BenchOptions): Report {
  const options = ['--rounds', `${rounds}`, '--seconds', `${seconds}`, ...mods.flatMap((mod) => ['--mod', mod])];
  const args = [...process.execArgv, process.argv[1]!, name, '--here', ...options];
  return JSON.parse(
    execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }),
  ) as Report;
}

const program = new Command('npm run bench --')
  .addArgument(
    new Argument('[sections...]', `the default is ${DEFAULT_SECTIONS.join(', ')}`).choices([...SECTIONS, 'all']),
  )
  .option('--json', 'print the figures as JSON')
  .option(
    '--mod <path>',
    'also measure what this mod costs (repeatable)',
    (path, paths: string[]) => [...paths, path],
    [],
  )
  .option('--rounds <count>', 'rounds to take each median over', Number, 7)
  .option('--seconds <time>', 'length of one side of one round', Number, 0.5)
  .addOption(new Option('--here').hideHelp())
  .parse();

const {
  json,
  here,
  mod: mods,
  rounds,
  seconds,
} = program.opts<{ json?: true; here?: true; mod: string[]; rounds: number; seconds: number }>();
const options = { rounds, seconds, mods };
const defaults = mods.length > 0 ? ['mods', 'effects'] : DEFAULT_SECTIONS;
const names = program.args.includes('all') ? SECTIONS : program.args.length > 0 ? program.args : defaults;

if (here) {
  console.log(JSON.stringify(await runSection(names[0]!, options)));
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
