import { MAX_PARTY } from '../../data/member.js';
import type { SaveCopy, SaveLayoutRow } from '../../data/save-layout.js';
import { listAt } from './bytes.js';

const CHECK_VALUES = [99, 127];

/** What a file holds where one layout expects one of its copies. */
export interface FoundCopy {
  readonly layout: SaveLayoutRow;
  readonly isBackup: boolean;
  readonly options: number;
  readonly data: Uint8Array;
  /** The game has written this copy or another. */
  readonly isWritten: boolean;
  readonly addsUp: boolean;
  readonly hasParty: boolean;
}

/** Every layout's copies, in the order to try them: mods' layouts first, and each layout's backup last. */
export function findCopies(layouts: readonly SaveLayoutRow[], file: Uint8Array): FoundCopy[] {
  const isMarked = ({ checkValues }: SaveCopy): boolean => checkValues.every((at, i) => file[at] === CHECK_VALUES[i]);
  return layouts.toReversed().flatMap((layout) =>
    layout.copies.map(({ options, checksum, blocks }, index) => {
      const data = Uint8Array.from(blocks.flatMap(([start, length]) => [...file.subarray(start, start + length)]));
      const sum = data.reduce((total, byte) => total + byte, 0);
      return {
        layout,
        isBackup: index > 0,
        options: file[options] ?? 0,
        data,
        isWritten: layout.copies.some(isMarked),
        addsUp: sum > 0 && file[checksum] === (sum & 0xff) && file[checksum + 1] === ((sum >> 8) & 0xff),
        hasParty: listAt(data, layout.party, MAX_PARTY) !== undefined,
      };
    }),
  );
}
