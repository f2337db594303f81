import type { Gen2ModHost } from 'gen2vm';

// prettier-ignore
const PHYSICAL = [
  'Barrage', 'Beat Up', 'Bide', 'Bind', 'Bite', 'Body Slam', 'Bone Club', 'Bone Rush', 'Bonemerang', 'Clamp',
  'Comet Punch', 'Constrict', 'Counter', 'Crabhammer', 'Cross Chop', 'Crunch', 'Cut', 'Dig', 'Dizzy Punch',
  'Double Kick', 'Double Slap', 'Double-Edge', 'Drill Peck', 'Dynamic Punch', 'Earthquake', 'Egg Bomb', 'Explosion',
  'Extreme Speed', 'False Swipe', 'Feint Attack', 'Fire Punch', 'Fissure', 'Flail', 'Flame Wheel', 'Fly', 'Frustration',
  'Fury Attack', 'Fury Cutter', 'Fury Swipes', 'Guillotine', 'Headbutt', 'High Jump Kick', 'Horn Attack', 'Horn Drill',
  'Hyper Fang', 'Ice Punch', 'Iron Tail', 'Jump Kick', 'Karate Chop', 'Leech Life', 'Lick', 'Low Kick', 'Mach Punch',
  'Magnitude', 'Mega Kick', 'Mega Punch', 'Megahorn', 'Metal Claw', 'Outrage', 'Pay Day', 'Peck', 'Pin Missile',
  'Poison Sting', 'Pound', 'Present', 'Pursuit', 'Quick Attack', 'Rage', 'Rapid Spin', 'Razor Leaf', 'Return',
  'Reversal', 'Rock Slide', 'Rock Smash', 'Rock Throw', 'Rolling Kick', 'Rollout', 'Sacred Fire', 'Scratch',
  'Seismic Toss', 'Self-Destruct', 'Skull Bash', 'Sky Attack', 'Slam', 'Slash', 'Spark', 'Spike Cannon', 'Steel Wing',
  'Stomp', 'Strength', 'Struggle', 'Submission', 'Super Fang', 'Tackle', 'Take Down', 'Thief', 'Thrash',
  'Thunder Punch', 'Triple Kick', 'Twineedle', 'U-turn', 'Vine Whip', 'Vise Grip', 'Vital Throw', 'Waterfall',
  'Wing Attack', 'Wrap',
];

// prettier-ignore
const SPECIAL = [
  'Absorb', 'Acid', 'Aeroblast', 'Ancient Power', 'Aurora Beam', 'Blizzard', 'Bubble', 'Bubble Beam', 'Confusion',
  'Dragon Breath', 'Dragon Rage', 'Dream Eater', 'Ember', 'Fire Blast', 'Fire Spin', 'Flamethrower', 'Future Sight',
  'Giga Drain', 'Gust', 'Hidden Power', 'Hydro Pump', 'Hyper Beam', 'Ice Beam', 'Icy Wind', 'Mega Drain', 'Mirror Coat',
  'Moonblast', 'Mud-Slap', 'Night Shade', 'Octazooka', 'Petal Dance', 'Powder Snow', 'Psybeam', 'Psychic', 'Psywave',
  'Razor Wind', 'Shadow Ball', 'Sludge', 'Sludge Bomb', 'Smog', 'Snore', 'Solar Beam', 'Sonic Boom', 'Surf', 'Swift',
  'Thunder', 'Thunder Shock', 'Thunderbolt', 'Tri Attack', 'Twister', 'Water Gun', 'Whirlpool', 'Zap Cannon',
];

/** Every attack states its category. A status move has no use for one. */
export function split(host: Gen2ModHost): void {
  for (const move of PHYSICAL) host.patchContent('move', move, { category: 'physical' });
  for (const move of SPECIAL) host.patchContent('move', move, { category: 'special' });
}
