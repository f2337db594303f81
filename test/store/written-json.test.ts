import { expect, test } from 'vitest';
import { parseJson } from '../../src/data/written-json.js';

function outcome(parse, refusal) {
  try {
    return parse();
  } catch (error) {
    return error.name === refusal ? 'refused' : error;
  }
}

test('any one slip of the keyboard is refused plainly, or read as JSON.parse reads it', () => {
  const whole = '{"one": [0, -1.5e+3, true, null, {}], "__proto__": "a\\n\\u00e9",\r\n\t"three": []}';
  for (let at = 1; at <= whole.length; at++) {
    for (const slip of ['', ...'{}[]",:\\/*-+.0e \n\t\v\0\u00a0\u2028\uFEFF']) {
      for (const text of [0, 1].map((lost) => whole.slice(0, at) + slip + whole.slice(at + lost)))
        expect(outcome(() => parseJson(text, 'a'), 'Gen2Error')).toEqual(
          outcome(() => JSON.parse(text), 'SyntaxError'),
        );
    }
  }
});

test.each([
  ['{"a": 1,\n"\\u0061": 2}', 'line 2: "a" stands twice'],
  ['{"a"\n: 1, "a"\n: 2}', 'line 2: "a" stands twice'],
  ['[1,\n2 3]', 'line 2: this is not valid JSON: comma expected at 3.'],
  ['{"a": [1\n', 'line 2: this is not valid JSON: close bracket expected at the end.'],
  ['[\u00a01]', 'U+00a0 is not JSON'],
  [`[${' '.repeat(2 ** 20 + 1)}]`, 'a gap of over 1048576 characters'],
])('a refusal names its cause (%#)', (text, message) => {
  expect(() => parseJson(text, 'a')).toThrow(message);
});
