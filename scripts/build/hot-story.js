// As `hot.js`, for a story battle's turn and the trainers' AI.

export const STORY_ROOTS = `
  playStoryTurn chooseMove chooseAction chooseAsTrainer estimateDamage goForKnockOut dismissHarmless avoidLateStarts
  safety threat chooseSwitch bestAttack threatens weighTypes pickFavourite preferStrongest playToPlayersChoice
`;

export const STORY_HELPERS = `
  leaveMenu selectFoeMove takeFoeAction takePlace isMove consult askForMove askForAction .move .knownMove waitsForFoe amendChoices
  standing believedOnMember chartOnMember isJudgedByEstimate isReckless fixedDamageOf measureOf
  runFormula markActor isPlayers ignoresAskedType believed typeLookedUp identifiedOf chart matchupTenths againstPlayer shownMove
`;
