// What `inline.js` pastes where, chosen by profile. `.name` is a method and `=name` a setter.

import { STORY_HELPERS, STORY_ROOTS } from './hot-story.js';

const names = (text) => text.trim().split(/\s+/);

/** Each is compiled on its own, with the helpers that it reaches pasted in. */
export const ROOTS = names(`
  .step playTurn act sendOut finishTurn runBetweenTurns stopsInStages choicesUnderHooks
  aimMacro aimAttackMacro announceMacro damageCalcMacro applyDamageMacro landHitMacro landPlainHitMacro afterHitMacro
  checkHit typeEffect .playUndoably
  ${STORY_ROOTS}
`);

export const HELPERS = names(`
  isLegal .play playStep playActions isSwitch playMoves playSwitchAndMove playSwitches
  selectMove .select .moveNumber .ownMove checkMoveSlot firstMover priorityOf speedOf tossForFirst
  standBy finishAction endAction endsInFaint useMove canMove obeys readyMove .face .beginMove runList runUnwatched endMove
  replace place .enter .copyStats .applyStatusPenalty .clearBySwitch
  startTurn askForTurn offerTurnChoices turnChoices isFreeToLeave choiceMask nonZeroBytes

  isDue isDueForEither notify earlierOf notifyBoth allows ask modify
  .modifyCritical .modifyCriticalOdds .modifyDamage .modifyWeatherBoost .modifyEffectiveness .modifyAccuracy
  .modifyDamageTaken .notifyAnnounced .notifyScaledStats .notifyDamage .reachesTarget .statOf

  .chance .range .rollChance .rollRange .isUnattended .nextWord .nextFraction .nextBelow
  Gen2Turn=damage Gen2Turn=critical .rawStat checkInteger saturate checkFlag checkText atMost atLeast .stat statIn .stage stageIn shiftOf

  announceMacro usedMoveText rememberMove .rememberSelectedMove doTurn costsNoPp isBorrowedSlot .spendPp byteAt lessOneAt
  critical damageStats scaleStats quarter damageFormula baseDamage typeEffect applyChart settleMatchup scale tenthsOf
  damageVariation checkHit hits stagedAccuracy
  applyDamageMacro afterHitMacro failureText dealDamage .hurt criticalText matchupText checkFaint buildRage kingsRock

  startBackup backUpSide dropBackup .watchBench .copyMember .copyAllButParty .clearWorkingValues

  ${STORY_HELPERS}
`);
