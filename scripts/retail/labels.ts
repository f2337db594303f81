// Which of the retail game's labels an import knows.

/** The sources whose routines and tables decide a battle. A folder stands for the files in it. */
export const BATTLE_SOURCES = `
  engine/battle/core.asm engine/battle/effect_commands.asm engine/battle/misc.asm engine/battle/hidden_power.asm
  engine/battle/consume_held_item.asm engine/battle/used_move_text.asm engine/battle/move_effects engine/battle/ai
  engine/items/item_effects.asm engine/pokemon/experience.asm home/battle_vars.asm
  data/battle/ai data/battle/accuracy_multipliers.asm data/battle/critical_hit_chances.asm
  data/battle/held_consumables.asm data/battle/held_heal_status.asm data/battle/held_stat_up.asm
  data/battle/weather_modifiers.asm data/types/badge_type_boosts.asm data/moves/flail_reversal_power.asm
  data/moves/magnitude_power.asm data/moves/present_power.asm data/items/heal_hp.asm data/items/heal_status.asm
  data/items/x_stats.asm data/items/mail_items.asm data/events/happiness_changes.asm data/growth_rates.asm
`.match(/\S+/g)!;

/** From files that are mostly about other things. */
export const OTHER_BATTLE_LABELS = ['CalcMonStats', 'CalcMonStatC', 'ChangeHappiness', 'UsedMoveText'];

/** What those sources hold for pictures, sound, menus, link cables and the world outside a battle. */
export const NOT_BATTLE = new RegExp(
  `Anim HUD Hud HPBar ExpBar HPPal [Pp]ic(?!k) (?<!Failure|Result|UsedMove|BideFail)Text$ ^Text Textbox Message$ Music Sound SFX Mobile (?<!Fled_)Link Stubbed
  Appear Disappear Dummy StatsScreen MoveInfoBox PartyMenu Shininess BGMap Display CheckDanger ClearEnemyMonBox Money
  Roam Unown DropPlayerSub DropEnemySub MinimizeDropSub (Raise|Lower)Sub MoveDelay BattleIntro BattleScene GetStatName
  (TownMap|Bicycle|EvoStone|Vitamin|RareCandy|EscapeRope|Repel|BlueCard|CoinCase|Rod|Itemfinder|Squirtbottle|Key|SacredAsh|Box)Effect
  ^RareCandy ^Use(Rod|Repel)$ ^OpenBox$ ^StatStrings$ ^(Get)?StatExp ^UpdateStatsAfterItem$ ^Softboiled ^Print ^CantGetOn
  ^LoadBattleMenu2$ ^ReturnToBattle ^_LoadBattleFonts ^MoveGrammar ^GetMoveGrammar Palettes`
    .match(/\S+/g)!
    .join('|'),
);

/** The routines that an import calls. */
export const READERS = `
  GetBaseData GetMoveData GetMovePriority GetItemHeldEffect GetPokemonName GetMoveName GetItemName GetTypeName GetName
  FillMoves ReadTrainerParty GetTrainerName CopyTrainerName GetTrainerClassName GetTrainerDVs GetTrainerAttributes
`.match(/\S+/g)!;

/** The tables and RAM that it reads. The label after each is kept too, since that gives its length. */
export const TABLES = `
  BaseData Moves TypeNames TypeMatchups TypeBoostItems ItemAttributes EvosAttacksPointers TMHMMoves CriticalHitMoves
  MetronomeExcepts SometimesFleeMons OftenFleeMons AlwaysFleeMons GymLeaders TrainerGroups TrainerClassAttributes
  MoveEffectsPointers MoveEffects BattleCommandPointers hROMBank hRandomAdd hRandomSub wNamedObjectIndex wStringBuffer1
  wCurSpecies wCurPartySpecies wCurPartyLevel wCurBaseData wCurBaseDataEnd wBaseHP wBaseType1 wBaseCatchRate wBaseExp
  wBaseItem1 wBaseGender wBaseGrowthRate wBaseTMHM wEnemyMonSpecies wPlayerMoveStruct wEnemyMoveStruct wBattleMonAttack
  wBattleMonSpclAtk wPlayerAttack wPlayerSpAtk wOtherTrainerClass wOtherTrainerID wTrainerClass wOTPartyCount
  wOTPartyMon1 wOTPartyMon2 wOTPartyMon1Item wOTPartyMon1Moves wOTPartyMon1StatExp wOTPartyMon1DVs
  wOTPartyMon1Happiness wOTPartyMon1Level wOTPartyMonNicknames wJohtoBadges wKantoBadges wPlayerName wPlayerID
  wLinkMode wInBattleTowerBattle wBattleMode wEnemyTrainerBaseReward wPartyCount wPartyMonNicknamesEnd
  sOptions sCheckValue1 sCheckValue2 sChecksum sBackupOptions sBackupCheckValue1 sBackupCheckValue2 sBackupChecksum
  sGameData sGameDataEnd sPlayerData sPokemonData sBackupGameData sBackupPokemonData wPlayerData wPokemonData wNumItems
  wItems wNumBalls wBalls wPartyMon1 wPartyMon2 wPartyMon1Item wPartyMon1Moves wPartyMon1Exp wPartyMon1StatExp
  wPartyMon1DVs wPartyMon1PP wPartyMon1Happiness wPartyMon1Level wPartyMon1Status wPartyMon1HP wPartyMon1MaxHP sBox1Mon1
  sBox1MonNicknames sBox1 sBox2 sBox3 sBox4 sBox5 sBox6 sBox7 sBox8 sBox9 sBox10 sBox11 sBox12 sBox13 sBox14
`.match(/\S+/g)!;
