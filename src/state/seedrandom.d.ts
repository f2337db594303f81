/** Importing the one generator spares start-up the other six, and a browser bundle Node's crypto. */
declare module 'seedrandom/lib/tychei.js' {
  import type seedrandom from 'seedrandom';
  const tychei: typeof seedrandom.tychei;
  export default tychei;
}
