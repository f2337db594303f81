// As `hot.js`, for a story battle's turn and the trainers' AI.

export const STORY_ROOTS = `
  playStoryTurn chooseMove pickMove pickAction estimateDamage goForKnockOut dismissHarmless
  safety threat bestAttack threatens weighTypes pickFavourite preferStrongest boostStats playToPlayersChoice
`;

export const STORY_HELPERS = `
  leaveMenu selectFoeMove takePlace isMove consult askForMove chooseAction askForAction .move .knownMove waitsForFoe amendChoices
  boost standing believedOnMember chartOnMember isJudgedByEstimate isReckless fixedDamageOf measureOf
  chooseAsTrainer firstFavour forgetEstimates estimateInSlot shrinksFrom chooseSwitch
  runFormula markTrainer ignoresAskedType believed typeLookedUp identifiedOf chart matchupTenths againstPlayer shownMove
`;
