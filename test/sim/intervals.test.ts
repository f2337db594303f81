import { expect, test } from 'vitest';
import { mean, rate, rateChange } from '../../src/sim/intervals.js';

const momentsOf = (values) => ({
  count: values.length,
  sum: values.reduce((sum, value) => sum + value, 0),
  squares: values.reduce((sum, value) => sum + value * value, 0),
});

const factorial = (n) => (n === 0 ? 1 : n * factorial(n - 1));

test.each([
  [81, 263],
  [15, 148],
  [1, 29],
])(
  'the ends of the interval for %i in %i are where a score test just rejects, as Wilson defines them',
  (sum, count) => {
    for (const end of rate({ count, sum, squares: sum }).interval) {
      expect(Math.abs(sum / count - end) / Math.sqrt((end * (1 - end)) / count)).toBeCloseTo(1.96, 3);
    }
  },
);

test('never and always are not reported as certain', () => {
  expect(rate({ count: 20, sum: 0, squares: 0 })).toEqual({ value: 0, interval: [0, 0.161125] });
  expect(rate({ count: 20, sum: 20, squares: 20 })).toEqual({ value: 1, interval: [0.838875, 1] });
  expect(rateChange({ count: 98, sum: 0, squares: 0 })).toEqual({ value: 0, interval: [-0.027718, 0.027718] });
});

test.each([
  [0.1, 0.1],
  [0.3, 0.05],
  [0.02, 0],
  [0.2, 0.45],
])('a paired interval holds the true change 95%% of the time when %f gain and %f lose', (gain, loss) => {
  const count = 60;
  let coverage = 0;
  for (let up = 0; up <= count; up++) {
    for (let down = 0; up + down <= count; down++) {
      const same = count - up - down;
      const ways = factorial(count) / factorial(up) / factorial(down) / factorial(same);
      const [low, high] = rateChange({ count, sum: up - down, squares: up + down }).interval;
      if (low <= gain - loss && gain - loss <= high)
        coverage += ways * gain ** up * loss ** down * (1 - gain - loss) ** same;
    }
  }
  expect(coverage).toBeGreaterThan(0.94);
  // With so few pairs that change, any interval that is honest about none changing is wider than it need be.
  if (gain + loss > 0.1) expect(coverage).toBeLessThan(0.97);
});

test.each([
  [2, 12.706],
  [6, 2.571],
  [10, 2.262],
  [30, 2.045],
])("the mean of %i values has Student's t of %f", (count, t) => {
  const { value, interval } = mean(momentsOf(Array.from({ length: count }, (_, index) => index % 2)));
  expect(value).toBe(0.5);
  expect((interval[1] - value) / (0.5 / Math.sqrt(count - 1))).toBeCloseTo(t, 2);
});

test('too few battles give no interval', () => {
  expect(mean(momentsOf([7]))).toEqual({ value: 7, interval: null });
  for (const estimate of [mean, rate, rateChange])
    expect(estimate(momentsOf([]))).toEqual({ value: 0, interval: null });
});
