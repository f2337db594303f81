// As `hot.js`, for a story battle's turn and the trainers' AI.

export const STORY_ROOTS = `
  playStoryTurn chooseMove pickMove pickAction estimateDamage goForKnockOut dismissHarmless
  safety threat bestAttack threatens weighTypes pickFavourite preferStrongest playToPlayersChoice
`;

export const STORY_HELPERS = `
  leaveMenu selectFoeMove takeFoeAction takePlace isMove consult askForMove chooseAction askForAction .move .knownMove waitsForFoe amendChoices
  standing believedOnMember chartOnMember isJudgedByEstimate isReckless fixedDamageOf measureOf
  chooseAsTrainer firstFavour forgetEstimates estimateInSlot shrinksFrom chooseSwitch chooseItem stocked wanted
  runFormula markTrainer ignoresAskedType believed typeLookedUp identifiedOf chart matchupTenths againstPlayer shownMove
`;
