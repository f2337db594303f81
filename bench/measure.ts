/** A figure from several rounds: the median, with the least and the most as its spread. */
export interface Figure {
  readonly median: number;
  readonly least: number;
  readonly most: number;
}

export interface Row {
  readonly measure: string;
  /** What `ours` and `peer` count, such as `turns/s`. */
  readonly unit: string;
  readonly ours: Figure;
  readonly peer?: Figure;
  /** How many times better ours is. Each round's ratio is taken apart, so that drift in the machine cancels. */
  readonly ratio?: Figure;
  readonly must?: number;
  readonly goal?: number;
}

export interface BenchOptions {
  readonly rounds: number;
  /** How long one side of one round runs. */
  readonly seconds: number;
  /** The folders given with `--mod`. */
  readonly mods: readonly string[];
  /** The built checkout given with `--against`, which takes Showdown's place. */
  readonly against?: string;
  /** The folder given with `--teams`. */
  readonly teams?: string;
  /** The names given with `--row`. None means all. */
  readonly rows: readonly string[];
}

/** A file in `sections/` exports this as `section`. */
export interface Section {
  readonly title: string;
  run(options: BenchOptions): Promise<Row[]> | Row[];
}

/** How many units of work were done, with the time that counts if only part of it does. */
type Batch = number | Timed;

export interface Timed {
  readonly units: number;
  readonly milliseconds: number;
}

export type Work = () => Batch | Promise<Batch>;

export function figureOf(samples: readonly number[]): Figure {
  const sorted = samples.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
  return { median, least: sorted[0]!, most: sorted.at(-1)! };
}

/** Does at least one batch, and goes on until `seconds` have counted. */
export async function workFor(work: Work, seconds: number): Promise<Timed> {
  let units = 0;
  let milliseconds = 0;
  do {
    const start = performance.now();
    const batch = await work();
    milliseconds += typeof batch === 'number' ? performance.now() - start : batch.milliseconds;
    units += typeof batch === 'number' ? batch : batch.units;
  } while (milliseconds < seconds * 1000);
  return { units, milliseconds };
}

export function perSecond(...batches: readonly Timed[]): number {
  const total = (key: keyof Timed): number => batches.reduce((sum, batch) => sum + batch[key], 0);
  return (total('units') * 1000) / total('milliseconds');
}

export const rateOf = async (work: Work, seconds: number): Promise<number> => perSecond(await workFor(work, seconds));

export type Heading = Pick<Row, 'measure' | 'unit' | 'must' | 'goal'>;

/** From each side's rate in each round. */
export function rowOf(heading: Heading, ours: readonly number[], peer: readonly number[] = []): Row {
  if (peer.length === 0) return { ...heading, ours: figureOf(ours) };
  const ratios = ours.map((rate, round) => rate / peer[round]!);
  return { ...heading, ours: figureOf(ours), peer: figureOf(peer), ratio: figureOf(ratios) };
}

/** Warms up, then times `ours` and any `peer` by the clock in alternate rounds. Another library needs a `duel`. */
export async function race(heading: Heading, { rounds, seconds }: BenchOptions, ours: Work, peer?: Work): Promise<Row> {
  const ourRates: number[] = [];
  const peerRates: number[] = [];
  await rateOf(ours, 2 * seconds);
  if (peer) await rateOf(peer, 2 * seconds);
  for (let round = 0; round < rounds; round++) {
    ourRates.push(await rateOf(ours, seconds));
    if (peer) peerRates.push(await rateOf(peer, seconds));
  }
  return rowOf(heading, ourRates, peerRates);
}
