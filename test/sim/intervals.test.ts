import { expect, test } from 'vitest';
import { mean, meanChange, rate, rateChange } from '../../src/sim/intervals.js';

const momentsOf = (values) => ({
  count: values.length,
  sum: values.reduce((sum, value) => sum + value, 0),
  squares: values.reduce((sum, value) => sum + value * value, 0),
  most: Math.max(0, ...values),
});

const factorial = (n) => (n === 0 ? 1 : n * factorial(n - 1));

test.each([
  [81, 263],
  [15, 148],
  [4, 29],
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

test.each([20, 100, 1000])('a rate out of %i is held at least 92%% of the time, however rare', (count) => {
  for (let expected = 0.02; expected < 10; expected += 0.02) {
    for (const flip of [false, true]) {
      const chance = expected / count;
      const truth = flip ? 1 - chance : chance;
      let coverage = 0;
      for (let times = 0, share = (1 - chance) ** count; times <= Math.min(count, 40); times++) {
        const [low, high] = rate({ count, sum: flip ? count - times : times }).interval;
        if (low <= truth && truth <= high) coverage += share;
        share *= ((count - times) / (times + 1)) * (chance / (1 - chance));
      }
      expect(coverage).toBeGreaterThan(0.92);
    }
  }
});

test.each([
  [5, 2.571],
  [9, 2.262],
  [29, 2.045],
])("the mean of %i ones reaches as low as Student's t of %f does with a 0 among them", (count, t) => {
  const { value, interval } = mean(momentsOf(Array(count).fill(1)));
  expect(value).toBe(1);
  expect(count - interval[0] * (count + 1)).toBeCloseTo(t, 2);
});

test('an average that never varied, or never changed, is not reported as certain', () => {
  const [sixes, zeros] = [6, 0].map((value) => momentsOf(Array(100).fill(value)));
  expect(mean(sixes).interval).toEqual([expect.closeTo(5.82, 2), expect.closeTo(6.18, 2)]);
  expect(meanChange(zeros, sixes, sixes).interval).toEqual([expect.closeTo(-0.18, 2), expect.closeTo(0.18, 2)]);
});

test('too few battles give no interval', () => {
  expect(mean(momentsOf([7]))).toEqual({ value: 7, interval: null });
  const rare = momentsOf([...Array(98).fill(0), 50, 50]);
  expect(mean(rare)).toEqual({ value: 1, interval: null });
  expect(meanChange(rare, momentsOf(Array(100).fill(0)), rare)).toEqual({ value: 1, interval: null });
  const none = momentsOf([]);
  for (const estimate of [mean, meanChange, rate, rateChange])
    expect(estimate(none, none, none)).toEqual({ value: 0, interval: null });
});
