// What lets an older save open. Any variable that is not listed here is left out of a save while it is not set.

const names = (text: string): string[] => text.trim().split(/\s+/);

/** Those that format 1 began with. Every snapshot shows them, and a save that lacks one is damaged. */
export const ALWAYS_WRITTEN: ReadonlySet<string> = new Set(
  names(`
    sleepTurns seen itemSeen movesSeen

    selectedSlot lastMove lastSeenMove attract disableTurns disabledSlot encoreTurns transform wrapTurns bideTurns
    bideDamage charging confusion curse defenseCurl destinyBond endure flinch focusEnergy foresight furyCutterHits hiding
    inLoop leechSeed lockOn meanLook minimized mist nightmare perishTurns protect protectStreak rage rageHits rampageTurns
    recharge rolloutHits substitute toxic selectedMove calledMove effectErased confusionTurns toxicTurns justFrozen wrapMove

    lightScreen reflect safeguard spikes futureTurns futureDamage futureMove choice

    weatherTurns damage critical turn turnLimit result endReason firstSide pause resumeAt pausedSide
  `),
);
