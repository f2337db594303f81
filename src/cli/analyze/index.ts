export { Analyst } from './analyst.js';
export { describeReview, describeTurn } from './describe.js';
export { readGame } from './game.js';
export { formatPage } from './page.js';
export { headingOf, reviewOf } from './review.js';
export { linesOf } from './source.js';
