// As `hot.js`, for a story battle's turn and the trainers' AI.

export const STORY_ROOTS = `
  playStoryStep chooseMove pickMove pickFavourite pickAction preferStrongest goForKnockOut dismissHarmless weighTypes
  estimateDamage safety threat bestAttack threatens boostStats noteMove .playAnyStep
`;

export const STORY_HELPERS = `
  playStoryTurn leaveMenu selectPlayersMove selectFoeMove takePlace isMove goesOn consult askForMove chooseAction askForAction
  estimateOnce estimateDamage runFormula fixedDamageOf measureOf isJudgedByEstimate isReckless shrinksFrom markTrainer
  chooseSwitch standing believed believedOnMember chartOnActive againstPlayer typeLookedUp
  ignoresAskedType identifiedOf shownMove .move .knownMove boost countTurn =movesBegun .setStat storeStat
`;
