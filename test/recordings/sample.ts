import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

export const SAMPLE_PATH = fileURLToPath(new URL('../fixtures/recordings.jsonl.gz', import.meta.url));
export const SAMPLE_LINES = gunzipSync(readFileSync(SAMPLE_PATH)).toString().trim().split('\n');
export const SAMPLE = SAMPLE_LINES.map((line) => JSON.parse(line));
