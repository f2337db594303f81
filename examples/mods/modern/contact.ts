import type { Gen2ModHost } from 'gen2vm';

// prettier-ignore
const CONTACT = [
  'Bide', 'Bind', 'Bite', 'Body Slam', 'Clamp', 'Comet Punch', 'Constrict', 'Counter', 'Crabhammer', 'Cross Chop',
  'Crunch', 'Cut', 'Dig', 'Dizzy Punch', 'Double Kick', 'Double Slap', 'Double-Edge', 'Drill Peck', 'Dynamic Punch',
  'Extreme Speed', 'False Swipe', 'Feint Attack', 'Fire Punch', 'Flail', 'Flame Wheel', 'Fly', 'Frustration',
  'Fury Attack', 'Fury Cutter', 'Fury Swipes', 'Guillotine', 'Headbutt', 'High Jump Kick', 'Horn Attack', 'Horn Drill',
  'Hyper Fang', 'Ice Punch', 'Iron Tail', 'Jump Kick', 'Karate Chop', 'Leech Life', 'Lick', 'Low Kick', 'Mach Punch',
  'Mega Kick', 'Mega Punch', 'Megahorn', 'Metal Claw', 'Outrage', 'Peck', 'Petal Dance', 'Pound', 'Pursuit',
  'Quick Attack', 'Rage', 'Rapid Spin', 'Return', 'Reversal', 'Rock Smash', 'Rolling Kick', 'Rollout', 'Scratch',
  'Seismic Toss', 'Skull Bash', 'Slam', 'Slash', 'Spark', 'Steel Wing', 'Stomp', 'Strength', 'Struggle', 'Submission',
  'Super Fang', 'Tackle', 'Take Down', 'Thief', 'Thrash', 'Thunder Punch', 'Triple Kick', 'U-turn', 'Vine Whip',
  'Vise Grip', 'Vital Throw', 'Waterfall', 'Wing Attack', 'Wrap',
];

export function contact(host: Gen2ModHost): void {
  host.registerContent('property', { name: 'contact', on: 'move', type: 'boolean', default: false });
  for (const move of CONTACT) host.patchContent('move', move, { properties: { contact: true } });
}
