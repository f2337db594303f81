// What `inline.js` pastes where, chosen by profile. `.name` is a method and `=name` a setter.

import { STORY_HELPERS, STORY_ROOTS } from './hot-story.js';

const names = (text) => text.trim().split(/\s+/);

/** Each is compiled on its own, with the helpers that it reaches pasted in. */
export const ROOTS = names(`
  .step playTurn act mayAct finishAction switchIn sendOut finishTurn stopsInStages choicesUnderHooks
  handleFaints resumePausedTurn
  aimMacro aimAttackMacro announceMacro damageCalcMacro applyDamageMacro landHitMacro
  checkHit typeEffect .playUndoably .backUpMember Battle.advance shiftStage Gen2Turn.recalculateStats
  ${STORY_ROOTS}
`);

export const HELPERS = names(`
  isLegal .play playStep playActions switchBit isSwitch playMoves playSwitchAndMove playSwitches finishTurn runBetweenTurns
  selectMove .select .moveNumber .ownMove checkMoveSlot firstMover priorityOf speedOf tossForFirst
  standBy isCalm bothStand stopsAfter endAction endsInFaint mayUseMove readyMove .face .beginMove runList runUnwatched
  sendOut replace place .enter .copyStats .applyStatusPenalty .clearOwn .hasAnyToClearOrHeed =seen
  announceFaint offerSwitchChoices switchChoices .endPause resumeBetweenTurns
  startTurn askForTurn offerTurnChoices turnChoices isFreeToLeave freeChoices choiceMask nonZeroBytes

  isDue isDueForEither notify earlierOf notifyBoth allows ask modify
  .modifyCritical .modifyCriticalOdds .modifyDamage .modifyWeatherBoost .modifyEffectiveness .modifyAccuracy
  .modifyDamageTaken .announceMove .notifyScaledStats .notifyDamage .reachesTarget .statOf

  .chance .range .rollChance .rollRange .isUnattended .nextWord .nextFraction .nextBelow
  Gen2Turn=damage Gen2Turn=critical .rawStat checkInteger saturate checkFlag checkText atMost atLeast .stat statIn .stage stageIn shiftOf
  .end .interrupt tryShift .modifyStageChange .moveStage .replaceStage .storeStage withStage .applyStages stagedStat leaveMissFlag

  usedMoveText rememberMove .rememberSelectedMove doTurn costsNoPp isBorrowedSlot .spendPp byteAt lessOneAt
  critical damageStats scaleStats quarteringsOf quarter damageFormula baseDamage typeEffect applyChart .firstMatchup .secondMatchup matchupIn scale tenthsOf
  criticalDamage .modifyCriticalMultiplier damageVariation hits stagedAccuracy atStage reportFailure
  applyDamageMacro failureText dealDamage .hurt criticalText matchupText checkFaint buildRage kingsRock

  startBackup backUpSide dropBackup .watchBench fieldCells sideCells battlerCells pokemonCells .clearWorkingValues

  ${STORY_HELPERS}
`);
